-- name: Supplements :many
SELECT * FROM supplements ORDER BY id;

-- name: Coming :many
-- With no ids, all that extras can be bought for.
SELECT p.id, p.event_id, p.starts_at, e.title, e.slug, h.name AS hall, (x.event_id IS NOT NULL)::boolean AS external
FROM performances p
JOIN published_performances shown ON shown.id = p.id
JOIN events e ON e.id = p.event_id
JOIN halls h ON h.id = p.hall_id
LEFT JOIN external_events x ON x.event_id = p.event_id
WHERE p.starts_at > now() AND NOT p.cancelled AND NOT p.rehearsal
  AND (coalesce(cardinality(@ids::bigint[]), 0) = 0 OR p.id = ANY (@ids::bigint[]))
ORDER BY p.starts_at, p.id LIMIT 500;

-- name: Pools :many
SELECT s.supplement_id, s.performance_id, s.pool_id, p.taken
FROM supplement_pools s JOIN pools p ON p.id = s.pool_id WHERE s.performance_id = ANY (@ids::bigint[]);

-- name: Pool :one
SELECT pool_id FROM supplement_pools WHERE supplement_id = @supplement_id AND performance_id = @performance_id;

-- name: AddPool :exec
INSERT INTO supplement_pools (supplement_id, performance_id, pool_id) VALUES (@supplement_id, @performance_id, @pool_id);

-- name: PoolsOf :many
-- In the order that pools are locked in.
SELECT s.pool_id, (p.starts_at > now() AND NOT p.cancelled)::boolean AS coming
FROM supplement_pools s JOIN performances p ON p.id = s.performance_id WHERE s.supplement_id = @id ORDER BY s.pool_id;

-- name: Standing :one
SELECT cancelled, (starts_at <= now())::boolean AS begun FROM performances WHERE id = @id;

-- name: Fulfil :exec
INSERT INTO supplement_sales (order_id, position, supplement_id, performance_id) VALUES (@order_id, @position, @supplement_id, @performance_id);

-- name: Revoke :exec
UPDATE supplement_sales SET revoked_at = now() WHERE order_id = @order_id AND position = @position AND revoked_at IS NULL;

-- name: OfOrder :many
SELECT s.name, s.instructions, e.title, p.starts_at, count(*)::integer AS quantity
FROM supplement_sales b
JOIN supplements s ON s.id = b.supplement_id
JOIN performances p ON p.id = b.performance_id
JOIN events e ON e.id = p.event_id
WHERE b.order_id = @order_id AND b.revoked_at IS NULL AND NOT p.cancelled
GROUP BY s.id, p.id, e.id ORDER BY p.starts_at, s.id;

-- name: Add :one
INSERT INTO supplements (type, name, description, instructions, price, vat_class, stock, event_ids, on_sale, upsell)
VALUES (@type, @name, @description, @instructions, @price, @vat_class, @stock, @event_ids, @on_sale, @upsell) RETURNING id;

-- name: Lock :one
SELECT name, version, stock FROM supplements WHERE id = @id FOR NO KEY UPDATE;

-- name: Change :exec
UPDATE supplements SET type = @type, name = @name, description = @description, instructions = @instructions, price = @price,
    vat_class = @vat_class, stock = @stock, event_ids = @event_ids, on_sale = @on_sale, upsell = @upsell, version = version + 1
WHERE id = @id;

-- name: HasSales :one
SELECT EXISTS (SELECT FROM supplement_sales WHERE supplement_id = @id);

-- name: Delete :exec
DELETE FROM supplements WHERE id = @id;

-- name: HasVATClass :one
SELECT EXISTS (SELECT FROM vat_classes WHERE name = @name);

-- name: Events :many
-- Those with dates to come or none yet, and those that an item names.
SELECT e.id, e.title, (x.event_id IS NOT NULL)::boolean AS external
FROM events e LEFT JOIN external_events x ON x.event_id = e.id LEFT JOIN performances p ON p.event_id = e.id
GROUP BY e.id, x.event_id
HAVING coalesce(max(p.starts_at) > now(), true) OR EXISTS (SELECT FROM supplements s WHERE e.id = ANY (s.event_ids))
ORDER BY min(p.starts_at), e.id;

-- name: CountEvents :one
SELECT count(*)::integer FROM events WHERE id = ANY (@ids::bigint[]);

-- name: LockEvent :one
SELECT title FROM events WHERE id = @id FOR KEY SHARE;

-- name: MarkExternal :exec
INSERT INTO external_events (event_id) VALUES (@id) ON CONFLICT DO NOTHING;

-- name: UnmarkExternal :exec
DELETE FROM external_events WHERE event_id = @id;
