-- name: ByID :one
SELECT r.order_id, r.reason, ARRAY(
    SELECT x.position FROM returned_lines x JOIN order_lines l USING (order_id, position)
    WHERE x.return_id = r.id AND l.line IS NOT NULL AND (r.reason <> 'move' OR l.performance_id IS NOT NULL) ORDER BY x.position
)::integer[] AS positions
FROM returns r WHERE r.id = @id;

-- name: MovedFrom :many
SELECT o.id, o.number FROM returns r JOIN orders o ON o.id = r.order_id WHERE r.new_order_id = @order_id::uuid;

-- name: Add :exec
INSERT INTO returns (id, order_id, reason, new_order_id, amount, seller_id)
VALUES (@id, @order_id, @reason, @new_order_id, @amount, nullif(@seller_id::bigint, 0));

-- name: AddLine :exec
INSERT INTO returned_lines (return_id, order_id, position, quantity, amount, vat_rate, vat)
VALUES (@return_id, @order_id, @position, @quantity, @amount, @vat_rate, @vat);

-- name: AddPart :exec
INSERT INTO return_parts (id, return_id, fund, paid_on, way, amount) VALUES (@id, @return_id, @fund, @paid_on, @way, @amount);

-- name: Returned :many
SELECT position, sum(quantity)::integer AS quantity, sum(amount)::bigint AS amount, sum(vat)::bigint AS vat
FROM returned_lines WHERE order_id = @order_id GROUP BY position;

-- name: Funds :many
-- What an order was paid with, itself or through a move, less what its returns have drawn.
WITH moved AS (
    SELECT (CASE WHEN e.method IN ('cash', 'terminal', 'invoice', 'credit', 'voucher') THEN e.method ELSE 'provider' END)::text AS fund,
        e.order_id AS paid_on, e.amount
    FROM ledger_entries e
    WHERE e.order_id = @order_id AND e.kind = 'payment' AND e.method <> 'exchange'
        AND NOT EXISTS (SELECT FROM refunds f WHERE f.attempt_id = e.source_id AND f.reason = 'unfulfilled')
    UNION ALL
    SELECT p.fund, p.paid_on, p.amount FROM return_parts p JOIN returns r ON r.id = p.return_id
    WHERE r.new_order_id = @order_id AND p.way = 'exchange'
    UNION ALL
    SELECT p.fund, p.paid_on, -p.amount FROM return_parts p JOIN returns r ON r.id = p.return_id WHERE r.order_id = @order_id
)
SELECT m.fund, m.paid_on, sum(m.amount)::bigint AS amount,
    (SELECT coalesce(sum(p.amount), 0) FROM return_parts p WHERE p.paid_on = m.paid_on AND p.way = 'earlier')::bigint AS counted,
    EXISTS (SELECT FROM counter_payments c WHERE c.order_id = m.paid_on AND c.method = 'invoice' AND c.settled_at IS NULL) AS unpaid_invoice
FROM moved m GROUP BY m.fund, m.paid_on HAVING sum(m.amount) > 0
ORDER BY array_position(ARRAY['credit', 'voucher', 'invoice', 'provider', 'terminal', 'cash'], m.fund), m.paid_on DESC;

-- name: Admitted :many
SELECT DISTINCT a.position FROM admissions a
WHERE a.order_id = @order_id AND a.undone_at IS NULL
    AND (a.performance_id, a.seat) IN (SELECT t.performance_id, t.seat FROM tickets t WHERE t.order_id = @order_id);

-- name: History :many
SELECT r.id, r.reason, r.amount, r.created_at, r.new_order_id, n.number AS new_order_number, coalesce(m.name, '')::text AS seller,
    (SELECT count(*) FROM returned_lines x JOIN order_lines l USING (order_id, position)
     WHERE x.return_id = r.id AND l.line IS NOT NULL)::integer AS tickets
FROM returns r LEFT JOIN orders n ON n.id = r.new_order_id LEFT JOIN staff_members m ON m.id = r.seller_id
WHERE r.order_id = @order_id ORDER BY r.created_at;

-- name: Parts :many
SELECT p.return_id, p.way, p.amount, coalesce(f.state, '')::text AS refund_state, coalesce(f.method, '')::text AS refund_method
FROM return_parts p JOIN returns r ON r.id = p.return_id LEFT JOIN refunds f ON f.part_id = p.id AND f.state <> 'replaced'
WHERE r.order_id = @order_id ORDER BY p.way, p.id;

-- name: Owed :many
SELECT p.id, p.fund, p.amount, r.order_id, r.created_at FROM return_parts p JOIN returns r ON r.id = p.return_id
WHERE p.way = 'owed' ORDER BY r.created_at;

-- name: SettleOwed :one
UPDATE return_parts p SET way = @way FROM returns r WHERE p.id = @id AND p.way = 'owed' AND r.id = p.return_id
RETURNING p.paid_on, p.amount, r.order_id;

-- name: OrderNumbers :many
SELECT id, number FROM orders WHERE id = ANY (@ids::uuid[]);
