-- +goose Up

-- While it is paused, customers can take no seats. Payments under way complete.
ALTER TABLE performances ADD paused boolean NOT NULL DEFAULT false;

-- Seats kept for the press, the artists and the like. Only the box office sells from them.
CREATE TABLE allocations (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    performance_id bigint NOT NULL REFERENCES performances ON DELETE CASCADE,
    name           text   NOT NULL,
    release_at     timestamptz,
    version        bigint NOT NULL DEFAULT 1
);
CREATE INDEX allocations_by_performance ON allocations (performance_id);

-- Why a seat is not for sale. Without an allocation, it is blocked.
CREATE TABLE withheld_seats (
    performance_id bigint      NOT NULL REFERENCES performances ON DELETE CASCADE,
    seat           integer     NOT NULL,
    allocation_id  bigint      REFERENCES allocations,
    reason         text        NOT NULL DEFAULT '',
    member_id      bigint      REFERENCES staff_members,
    created_at     timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (performance_id, seat)
);

-- A ticket let in at a door. An undone admission keeps its row.
CREATE TABLE admissions (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    number         text        NOT NULL,
    -- The order's line, which stays the same when its ticket gets a new number.
    order_id       uuid        NOT NULL,
    position       integer     NOT NULL,
    performance_id bigint      NOT NULL,
    seat           integer     NOT NULL,
    door           text        NOT NULL,
    member_id      bigint      NOT NULL REFERENCES staff_members,
    admitted_at    timestamptz NOT NULL DEFAULT now(),
    undone_at      timestamptz
);
CREATE INDEX admissions_by_performance ON admissions (performance_id, seat);

-- Who sold it, or took or gave the money, at the box office. No foreign keys, which every online order would pay for.
ALTER TABLE orders ADD seller_id bigint;
ALTER TABLE ledger_entries ADD seller_id bigint;
