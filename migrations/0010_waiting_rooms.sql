-- +goose Up

CREATE TABLE waiting_rooms (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name         text        NOT NULL,
    enabled      boolean     NOT NULL,
    -- It guards its performances from gathers_at to ends_at, and admits from opens_at.
    gathers_at   timestamptz NOT NULL,
    opens_at     timestamptz NOT NULL,
    ends_at      timestamptz,
    per_minute   integer     NOT NULL CHECK (per_minute >= 0),
    max_active   integer     NOT NULL CHECK (max_active > 0),
    pass_minutes integer     NOT NULL CHECK (pass_minutes > 0),

    -- The rest is the ticker's. ticked_at is null until the early places have been drawn.
    ticked_at        timestamptz,
    ranked_through   bigint  NOT NULL DEFAULT 0,
    admitted_through bigint  NOT NULL DEFAULT 0,
    -- The part of a person that the rate has earned and not yet let in.
    credit           float8  NOT NULL DEFAULT 0,
    -- Ranks a minute, lately.
    pace             float8  NOT NULL DEFAULT 0,
    stock            text    NOT NULL DEFAULT 'free' CHECK (stock IN ('free', 'notYet', 'allHeld', 'soldOut')),
    CHECK (gathers_at <= opens_at AND opens_at < ends_at)
);

CREATE TABLE waiting_room_performances (
    performance_id bigint PRIMARY KEY REFERENCES performances ON DELETE CASCADE,
    room_id        bigint NOT NULL REFERENCES waiting_rooms ON DELETE CASCADE
);
CREATE INDEX performances_by_waiting_room ON waiting_room_performances (room_id);

CREATE VIEW waiting_rooms_on AS
SELECT id FROM waiting_rooms WHERE enabled AND gathers_at <= now() AND (ends_at IS NULL OR now() < ends_at);

CREATE TABLE queue_places (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- No foreign key: every join would take a share of the lock on the room's one row.
    room_id    bigint      NOT NULL,
    -- The hash of the session cookie. It follows the cookie through login and logout.
    visitor    bytea       NOT NULL,
    joined_at  timestamptz NOT NULL DEFAULT now(),
    -- Given by the ticker, so that joins share no counter.
    rank       bigint,
    state      text        NOT NULL DEFAULT 'waiting'
        CHECK (state IN ('waiting', 'called', 'missed', 'admitted', 'used', 'expired')),
    -- When it was called, or its holder last showed themselves.
    seen_at    timestamptz NOT NULL DEFAULT now(),
    admitted_at timestamptz,
    expires_at timestamptz,
    -- Until it is called, a place from a limited network fills one of that network's numbered slots.
    network    text,
    slot       integer,
    UNIQUE (visitor, room_id)
);
CREATE INDEX queue_places_in_order ON queue_places (room_id, state, rank, id);
CREATE UNIQUE INDEX one_queue_place_a_slot ON queue_places (room_id, network, slot) WHERE network IS NOT NULL;

-- What has become of each admitted place. The gate and the ticker both read it,
-- so a pass ends with its purchase or its time however late the ticker is.
CREATE VIEW queue_passes AS
SELECT p.id, p.room_id, p.visitor, p.seen_at, basket.holding, (CASE
        WHEN basket.bought THEN 'used'
        WHEN p.expires_at <= now() AND NOT basket.holding THEN 'expired'
        ELSE 'admitted'
    END)::text AS state
FROM queue_places p
LEFT JOIN LATERAL (
    SELECT b.id, b.lines, b.held_until > now() OR b.attempt_id IS NOT NULL AS live
    FROM sessions s JOIN baskets b ON b.session_id = s.id WHERE s.cookie_hash = p.visitor LIMIT 1
) b ON true
CROSS JOIN LATERAL (
    SELECT coalesce(b.live, false) AND EXISTS (
        SELECT FROM waiting_room_performances g
        WHERE g.room_id = p.room_id
            AND b.lines @> format('[{"claims": {"seats": [{"performanceId": %s}]}}]', g.performance_id)::jsonb
    ) AS holding, b.id IS NOT NULL AND EXISTS (
        SELECT FROM orders o
        JOIN order_lines l ON l.order_id = o.id
        JOIN waiting_room_performances g ON g.performance_id = l.performance_id AND g.room_id = p.room_id
        WHERE o.basket_id = b.id AND o.confirmed_at >= p.admitted_at
    ) AS bought
) basket
WHERE p.state = 'admitted';
