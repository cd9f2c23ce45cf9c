-- name: Sellable :many
SELECT p.cancelled, (p.starts_at + make_interval(mins => e.minutes))::timestamptz AS ends_at, clock_timestamp()::timestamptz AS now
FROM performances p JOIN events e ON e.id = p.event_id WHERE p.id = ANY (@ids::bigint[]);

-- name: ShareLock :exec
SELECT FROM performances WHERE id = ANY (@ids::bigint[]) ORDER BY id FOR SHARE;

-- name: AddCounterPayment :exec
INSERT INTO counter_payments (id, order_id, method, amount, received, reference, seller_id, settled_at)
VALUES (@id, @order_id, @method, @amount, @received, @reference, nullif(@seller_id::bigint, 0), CASE WHEN @method <> 'invoice' THEN now() END);

-- name: SettleInvoice :execrows
UPDATE counter_payments SET settled_at = CASE WHEN @paid::boolean THEN now() END
WHERE order_id = @order_id AND method = 'invoice' AND (settled_at IS NULL) = @paid::boolean;

-- name: Unsettled :many
SELECT id, state FROM payment_attempts WHERE order_id = @order_id AND state IN ('open', 'abandoned');

-- name: Overdue :one
SELECT coalesce(hold_until <= clock_timestamp(), false)::boolean FROM orders WHERE id = @id;

-- name: OverdueReservations :many
-- Those being paid come last, so that they cannot keep the others waiting.
SELECT o.id, a.id AS attempt_id
FROM orders o LEFT JOIN payment_attempts a ON a.order_id = o.id AND a.state = 'open'
WHERE o.status = 'reserved' AND o.hold_until <= now() AND NOT EXISTS (SELECT FROM lent_orders WHERE order_id = o.id)
ORDER BY a.id IS NOT NULL, o.hold_until LIMIT @batch::integer;
