-- name: MarkPayLater :exec
UPDATE orders SET pay_later_until = @until::timestamptz WHERE id = @id;

-- name: SetLocked :exec
UPDATE orders SET locked = @locked WHERE id = @id;

-- name: Lend :exec
UPDATE orders SET lent_to = @basket_id::uuid WHERE id = @id;

-- name: Borrower :one
SELECT basket_id FROM lent_orders WHERE order_id = @order_id;

-- name: Replace :exec
UPDATE orders SET status = 'cancelled', replaced = true, hold_until = NULL WHERE id = @id;

-- name: TakeUnreminded :many
WITH due AS (
    SELECT id FROM orders
    WHERE status = 'reserved' AND hold_until > now() AND hold_until <= now() + make_interval(hours => @hours::integer)
        AND now() - unreminded_since >= hold_until - now()
    ORDER BY hold_until LIMIT @most::integer
    FOR NO KEY UPDATE SKIP LOCKED
)
UPDATE orders SET unreminded_since = NULL FROM due WHERE orders.id = due.id RETURNING orders.id;
