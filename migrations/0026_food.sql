-- +goose Up

-- Menus, collection points and the restaurant's sittings. They are few, and are read all at once.
CREATE TABLE food_card (
    id      bigint  GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    sort    text    NOT NULL CHECK (sort IN ('menu', 'point', 'sitting')),
    version integer NOT NULL DEFAULT 1,
    body    jsonb   NOT NULL
);

-- A sitting's places at one performance. The first reservation makes the row.
CREATE TABLE sitting_pools (
    sitting_id     bigint NOT NULL REFERENCES food_card ON DELETE CASCADE,
    performance_id bigint NOT NULL REFERENCES performances ON DELETE CASCADE,
    pool_id        bigint NOT NULL UNIQUE REFERENCES pools,
    PRIMARY KEY (performance_id, sitting_id)
);

-- A dish, a drink or a place at a table that has been paid for.
CREATE TABLE servings (
    order_id   uuid    NOT NULL,
    position   integer NOT NULL,
    -- The menu or the sitting. No foreign key: it may be deleted while the first order is being paid.
    entry_id   bigint  NOT NULL,
    revoked_at timestamptz,
    PRIMARY KEY (order_id, position),
    FOREIGN KEY (order_id, position) REFERENCES order_lines
);
