-- name: Issue :exec
INSERT INTO tickets (number, order_id, position, performance_id, seat)
SELECT unnest(@numbers::text[]), unnest(@order_ids::uuid[]), unnest(@positions::integer[]),
    unnest(@performance_ids::bigint[]), unnest(@seats::integer[]);

-- name: Revoke :exec
UPDATE tickets SET revoked_at = now()
FROM (SELECT unnest(@order_ids::uuid[]) AS order_id, unnest(@positions::integer[]) AS position) given
WHERE tickets.order_id = given.order_id AND tickets.position = given.position AND tickets.revoked_at IS NULL;

-- name: OfOrder :many
SELECT number, position FROM tickets WHERE order_id = @order_id AND revoked_at IS NULL ORDER BY position;

-- name: Renumber :exec
WITH old AS (
    UPDATE tickets SET revoked_at = now() WHERE tickets.number = @number AND revoked_at IS NULL
    RETURNING order_id, position, performance_id, seat
)
INSERT INTO tickets (number, order_id, position, performance_id, seat)
SELECT @fresh, old.order_id, old.position, old.performance_id, old.seat FROM old;
