-- +goose Up

-- Stock that is counted and has no seat: mugs, parking places, a restaurant's covers.
CREATE TABLE pools (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    capacity integer NOT NULL,
    -- The sum of its holdings.
    taken    integer NOT NULL DEFAULT 0,
    CHECK (taken BETWEEN 0 AND capacity)
);

CREATE TABLE pool_holdings (
    pool_id bigint  NOT NULL REFERENCES pools,
    -- A basket or an order.
    owner   uuid    NOT NULL,
    units   integer NOT NULL CHECK (units > 0),
    PRIMARY KEY (pool_id, owner)
);

-- The performance that a line is bought for, if it does not itself admit to one.
ALTER TABLE order_lines ADD for_performance_id bigint;
CREATE INDEX order_lines_for_performance ON order_lines (for_performance_id) WHERE for_performance_id IS NOT NULL;

-- Swedish rates. A venue checks them against its own rules before it sells.
INSERT INTO vat_classes (name) VALUES ('standard'), ('food'), ('print'), ('exempt') ON CONFLICT DO NOTHING;
INSERT INTO vat_rates (class, valid_from, rate) VALUES
    ('standard', '2000-01-01', 2500), ('food', '2000-01-01', 1200), ('print', '2000-01-01', 600), ('exempt', '2000-01-01', 0)
ON CONFLICT DO NOTHING;

CREATE OR REPLACE VIEW line_movements AS
SELECT o.confirmed_at AS at, false AS returned, l.order_id, l.position, o.seller_id IS NOT NULL AS at_counter,
    l.performance_id, l.price_type_id, l.line #>> '{admission,band}' AS band, l.vat_rate, l.quantity, l.amount, l.vat,
    l.kind, l.line IS NULL AS fee, l.line -> 'title' AS title, l.for_performance_id
FROM order_lines l JOIN orders o ON o.id = l.order_id
WHERE o.status = 'confirmed' AND o.rehearsal_id IS NULL
UNION ALL
SELECT r.created_at, true, l.order_id, l.position, o.seller_id IS NOT NULL,
    l.performance_id, l.price_type_id, l.line #>> '{admission,band}', r.vat_rate, r.quantity, r.amount, r.vat,
    l.kind, l.line IS NULL, l.line -> 'title', l.for_performance_id
FROM returned_lines r JOIN order_lines l ON l.order_id = r.order_id AND l.position = r.position JOIN orders o ON o.id = l.order_id
WHERE o.rehearsal_id IS NULL;
