-- +goose Up

-- Made by the door, so that it knows its own admission when it has to ask again.
ALTER TABLE admissions ADD request_id uuid NOT NULL DEFAULT gen_random_uuid();
-- By the order's line, so that a ticket's new number does not admit a second time.
CREATE UNIQUE INDEX one_admission_a_ticket ON admissions (order_id, position) WHERE undone_at IS NULL;

-- Every real sale and return of a line, at its own instant. A return's figures are positive.
CREATE VIEW line_movements AS
SELECT o.confirmed_at AS at, false AS returned, l.order_id, l.position, o.seller_id IS NOT NULL AS at_counter,
    l.performance_id, l.price_type_id, l.line #>> '{admission,band}' AS band, l.vat_rate, l.quantity, l.amount, l.vat
FROM order_lines l JOIN orders o ON o.id = l.order_id
WHERE o.status = 'confirmed' AND o.rehearsal_id IS NULL
UNION ALL
SELECT r.created_at, true, l.order_id, l.position, o.seller_id IS NOT NULL,
    l.performance_id, l.price_type_id, l.line #>> '{admission,band}', r.vat_rate, r.quantity, r.amount, r.vat
FROM returned_lines r JOIN order_lines l ON l.order_id = r.order_id AND l.position = r.position JOIN orders o ON o.id = l.order_id
WHERE o.rehearsal_id IS NULL;
