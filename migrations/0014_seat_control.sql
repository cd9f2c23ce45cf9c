-- +goose Up

-- In a section that is off sale. On the seat's own row, so that the statement that frees it reads nothing more.
ALTER TABLE seats ADD off_sale boolean NOT NULL DEFAULT false;

-- The places that a performance sells in another band than its plan has them in.
CREATE TABLE seat_bands (
    performance_id bigint  NOT NULL,
    seat           integer NOT NULL,
    band           integer NOT NULL CHECK (band >= 0), -- index into the plan's bands
    PRIMARY KEY (performance_id, seat),
    FOREIGN KEY (performance_id, seat) REFERENCES seats ON DELETE CASCADE
);
-- Goes up with each change to seat_bands, so that nodes read them only then.
ALTER TABLE performances ADD bands_version bigint NOT NULL DEFAULT 0;

ALTER TABLE allocations ADD released_at timestamptz;
CREATE UNIQUE INDEX one_allocation_a_name ON allocations (performance_id, lower(name));
CREATE INDEX allocations_by_release ON allocations (release_at) WHERE release_at IS NOT NULL;
CREATE INDEX withheld_seats_by_allocation ON withheld_seats (allocation_id) WHERE allocation_id IS NOT NULL;

-- A seat that the box office took from an allocation. It counts for as long as the order has the seat.
CREATE TABLE allocation_sales (
    allocation_id  bigint  NOT NULL REFERENCES allocations ON DELETE CASCADE,
    performance_id bigint  NOT NULL,
    seat           integer NOT NULL,
    order_id       uuid    NOT NULL,
    PRIMARY KEY (allocation_id, seat)
);

-- A rush that staff have started from the live map. The node that runs it keeps the row current.
CREATE TABLE rehearsal_rushes (
    rehearsal_id bigint      PRIMARY KEY REFERENCES rehearsals ON DELETE CASCADE,
    state        text        NOT NULL DEFAULT 'running' CHECK (state IN ('running', 'stopping', 'ended')),
    progress     jsonb       NOT NULL,
    heard_at     timestamptz NOT NULL DEFAULT now()
);
