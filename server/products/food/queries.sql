-- name: Card :many
SELECT id, sort, (body || jsonb_build_object('id', id::text, 'version', version))::jsonb AS body FROM food_card
UNION ALL
SELECT 0, 'halls', coalesce(jsonb_object_agg(h.slug, h.id::text), '{}') FROM halls h
ORDER BY 1;

-- name: Halls :many
SELECT id, name FROM halls ORDER BY id;

-- name: VATClasses :many
SELECT name FROM vat_classes;

-- name: LockCard :exec
LOCK TABLE food_card IN SHARE ROW EXCLUSIVE MODE;

-- name: Version :one
SELECT version FROM food_card WHERE id = @id AND sort = @sort;

-- name: Add :one
INSERT INTO food_card (sort, body) VALUES (@sort, @body) RETURNING id;

-- name: Change :exec
UPDATE food_card SET body = @body, version = version + 1 WHERE id = @id;

-- name: Delete :one
DELETE FROM food_card WHERE id = @id RETURNING body;

-- name: HasSales :one
SELECT EXISTS (SELECT FROM servings WHERE entry_id = @entry_id);

-- name: PoolsAt :many
SELECT sitting_id, pool_id FROM sitting_pools WHERE performance_id = @performance_id;

-- name: ComingPools :many
SELECT s.pool_id FROM sitting_pools s JOIN performances p ON p.id = s.performance_id
WHERE s.sitting_id = @sitting_id AND p.starts_at > now() ORDER BY s.pool_id;

-- name: AddPool :exec
INSERT INTO sitting_pools (sitting_id, performance_id, pool_id) VALUES (@sitting_id, @performance_id, @pool_id);

-- name: Serve :exec
INSERT INTO servings (order_id, position, entry_id) VALUES (@order_id, @position, @entry_id);

-- name: Revoke :exec
UPDATE servings SET revoked_at = now() WHERE order_id = @order_id AND position = @position AND revoked_at IS NULL;

-- name: OrdersOf :many
SELECT id FROM orders
WHERE status = 'confirmed' AND (customer_id = sqlc.narg(customer_id) OR booker_id = sqlc.narg(customer_id)
    OR basket_id = @basket_id::uuid AND customer_id IS NULL);

-- name: Families :many
-- An order whose tickets were moved and the orders that they were moved to are one family, known by its first order.
WITH RECURSIVE earlier AS (
    SELECT o.id FROM orders o WHERE o.id = ANY (@ids::uuid[])
    UNION
    SELECT r.order_id FROM returns r JOIN earlier e ON r.new_order_id = e.id
), family AS (
    SELECT e.id AS root, e.id FROM earlier e WHERE NOT EXISTS (SELECT FROM returns r WHERE r.new_order_id = e.id)
    UNION
    SELECT f.root, r.new_order_id FROM family f JOIN returns r ON r.order_id = f.id AND r.new_order_id IS NOT NULL
)
SELECT f.root::uuid AS root, f.id::uuid AS id FROM family f;

-- name: Tickets :many
SELECT l.order_id, l.performance_id::bigint AS performance_id, (l.line #> '{admission,section}')::jsonb AS section,
    coalesce(o.details #>> '{notes,allergy}', '')::text AS allergy_note
FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN performances p ON p.id = l.performance_id
WHERE l.order_id = ANY (@ids::uuid[]) AND l.gone = '' AND o.status = 'confirmed' AND (p.id = @performance_id OR @performance_id = 0 AND p.starts_at > now())
ORDER BY l.order_id, l.position;

-- name: Resting :many
-- The food and tables, paid or being paid, that rest on some orders. The fourth part of a line's key names the order.
SELECT l.order_id, l.line, l.amount, l.vat_rate, l.vat, o.status, o.number, o.basket_id
FROM order_lines l JOIN orders o ON o.id = l.order_id
WHERE l.for_performance_id = @performance_id::bigint AND l.kind IN ('food', 'reservation') AND l.gone = ''
    AND o.status IN ('pending', 'reserved', 'confirmed')
    AND coalesce(nullif(split_part(l.line ->> 'key', ':', 4), 'own'), l.order_id::text) = ANY (@ids::text[])
ORDER BY l.order_id, l.position;

-- name: LockFamilies :exec
SELECT pg_advisory_xact_lock(26, key) FROM (SELECT DISTINCT hashtext(unnest(@roots::text[])) AS key ORDER BY 1) keys;

-- name: Served :many
SELECT l.order_id, l.line, o.number, o.name, coalesce(o.details #>> '{notes,allergy}', '')::text AS allergy_note
FROM servings s JOIN order_lines l ON (l.order_id, l.position) = (s.order_id, s.position) JOIN orders o ON o.id = l.order_id
WHERE l.for_performance_id = @performance_id::bigint AND l.kind = @kind AND s.revoked_at IS NULL
ORDER BY l.order_id, l.position;
