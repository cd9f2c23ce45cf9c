-- name: Reserve :exec
UPDATE orders SET status = 'reserved', hold_until = @hold_until::timestamptz, unreminded_since = now(),
    number = coalesce(number, nextval('order_numbers'))
WHERE id = @id;

-- name: SetCollected :exec
UPDATE orders SET collected_at = CASE WHEN @collected::boolean THEN now() END WHERE id = @id;

-- name: LatestPayment :one
SELECT coalesce((SELECT state FROM payment_attempts WHERE order_id = @order_id ORDER BY created_at DESC LIMIT 1), '')::text;

-- name: Note :exec
INSERT INTO order_events (id, order_id, kind, seller_id, tickets, other_id, until)
VALUES (@id, @order_id, @kind, nullif(@seller_id::bigint, 0), @tickets, @other_id, @until);

-- name: LockRequest :exec
SELECT pg_advisory_xact_lock(hashtextextended('order event ' || @id::text, 0));

-- name: Event :one
SELECT order_id, kind FROM order_events WHERE id = @id;
