-- name: Items :many
SELECT * FROM merchandise ORDER BY id;

-- name: Variants :many
SELECT v.*, p.capacity, p.taken FROM merchandise_variants v JOIN pools p ON p.id = v.pool_id ORDER BY v.position;

-- name: OnSale :one
SELECT m.name, m.vat_class, v.name AS variant, v.price, v.pool_id
FROM merchandise_variants v JOIN merchandise m ON m.id = v.item_id WHERE v.id = @id AND m.on_sale;

-- name: HasUpsell :one
SELECT EXISTS (
    SELECT FROM merchandise m JOIN merchandise_variants v ON v.item_id = m.id JOIN pools p ON p.id = v.pool_id
    WHERE m.on_sale AND m.upsell AND p.taken < p.capacity);

-- name: Fulfil :exec
INSERT INTO merchandise_sales (order_id, position, variant_id) VALUES (@order_id, @position, @variant_id);

-- name: Revoke :exec
UPDATE merchandise_sales SET revoked_at = now() WHERE order_id = @order_id AND position = @position AND revoked_at IS NULL;

-- name: Sold :many
SELECT variant_id, count(*)::integer AS sold FROM merchandise_sales WHERE revoked_at IS NULL GROUP BY 1;

-- name: Known :one
SELECT EXISTS (SELECT FROM vat_classes WHERE name = @vat_class::text) AS vat_class,
    (@picture_hash::text = '' OR EXISTS (SELECT FROM pictures WHERE hash = @picture_hash::text))::boolean AS picture;

-- name: AddItem :one
INSERT INTO merchandise (name, description, picture_hash, vat_class, on_sale, upsell)
VALUES (@name, @description, nullif(@picture_hash::text, ''), @vat_class, @on_sale, @upsell) RETURNING id;

-- name: LockItem :one
SELECT name, version FROM merchandise WHERE id = @id FOR UPDATE;

-- name: ChangeItem :exec
UPDATE merchandise SET name = @name, description = @description, picture_hash = nullif(@picture_hash::text, ''),
    vat_class = @vat_class, on_sale = @on_sale, upsell = @upsell, version = version + 1
WHERE id = @id;

-- name: DeleteItem :exec
DELETE FROM merchandise WHERE id = @id;

-- name: VariantsOf :many
-- In the order that pools are locked in.
SELECT v.id, v.pool_id, EXISTS (SELECT FROM merchandise_sales s WHERE s.variant_id = v.id) AS has_sales
FROM merchandise_variants v WHERE v.item_id = @item_id ORDER BY v.pool_id;

-- name: AddVariant :exec
INSERT INTO merchandise_variants (item_id, position, name, price, pool_id) VALUES (@item_id, @position, @name, @price, @pool_id);

-- name: ChangeVariant :exec
UPDATE merchandise_variants SET position = @position, name = @name, price = @price WHERE id = @id;

-- name: AnyUpsell :one
SELECT EXISTS (
    SELECT FROM merchandise m JOIN merchandise_variants v ON v.item_id = m.id WHERE m.on_sale AND m.upsell AND v.id = ANY (@ids::bigint[]));
