-- name: PriceTypes :many
SELECT * FROM price_types ORDER BY id;

-- name: LockPriceType :one
SELECT * FROM price_types WHERE id = @id FOR UPDATE;

-- name: AddPriceType :one
INSERT INTO price_types (id, name, modes, needs_proof, only_for) VALUES (nextval('price_type_ids'), @name, @modes, @needs_proof, @only_for) RETURNING *;

-- name: ChangePriceType :one
UPDATE price_types SET name = @name, modes = @modes, needs_proof = @needs_proof, only_for = @only_for, version = version + 1 WHERE id = @id RETURNING *;

-- name: MarkNeedsProof :exec
UPDATE price_types SET needs_proof = true WHERE id = @id;

-- name: UpcomingWithPriceType :many
SELECT p.id FROM performances p
WHERE p.starts_at > now() AND EXISTS (SELECT FROM prices WHERE performance_id = p.id AND price_type_id = @price_type_id);

-- name: PriceTypeUse :one
SELECT
    (SELECT count(DISTINCT t.price_table_id) FROM price_table_prices t WHERE t.price_type_id = @id::bigint)::integer AS tables,
    (SELECT count(*) FROM (
        SELECT p.performance_id FROM prices p WHERE p.price_type_id = @id::bigint
        UNION SELECT l.performance_id FROM ticket_limits l WHERE l.price_type_id = @id::bigint) priced)::integer AS performances,
    (SELECT count(*) FROM order_lines o WHERE o.price_type_id = @id::bigint)::integer AS ordered,
    (SELECT count(*) FROM baskets b WHERE b.held_until IS NOT NULL
        AND b.lines @> jsonb_build_array(jsonb_build_object('admission', jsonb_build_object('priceTypeId', @id::bigint))))::integer AS baskets;

-- name: DeletePriceType :exec
DELETE FROM price_types WHERE id = @id;

-- name: PriceTables :many
SELECT sqlc.embed(price_tables),
    (SELECT count(*) FROM performances p WHERE p.price_table_id = price_tables.id AND p.starts_at > now() AND NOT p.cancelled)::integer AS upcoming
FROM price_tables WHERE @id::bigint IN (-1, price_tables.id) ORDER BY lower(price_tables.name);

-- name: TablePrices :many
SELECT * FROM price_table_prices WHERE price_table_id = ANY (@ids::bigint[]) ORDER BY price_table_id, position, price_type_id;

-- name: LockPriceTable :one
SELECT version FROM price_tables WHERE id = @id FOR UPDATE;

-- name: SharePriceTable :exec
SELECT id FROM price_tables WHERE id = @id FOR SHARE;

-- name: AddPriceTable :one
INSERT INTO price_tables (name, vat_class, booking_fee) VALUES (@name, @vat_class, @booking_fee) RETURNING id;

-- name: PriceTableByName :one
SELECT id FROM price_tables WHERE lower(name) = lower(@name);

-- name: ChangePriceTable :exec
UPDATE price_tables SET name = @name, vat_class = @vat_class, booking_fee = @booking_fee, version = version + 1 WHERE id = @id;

-- name: ClearTablePrices :exec
DELETE FROM price_table_prices WHERE price_table_id = @id;

-- name: AddTablePrices :copyfrom
INSERT INTO price_table_prices (price_table_id, position, band, price_type_id, amount) VALUES ($1, $2, $3, $4, $5);

-- name: DeletePriceTable :exec
DELETE FROM price_tables WHERE id = @id;

-- name: Followers :many
SELECT id FROM performances WHERE price_table_id = @id::bigint AND starts_at > now() AND NOT cancelled;

-- name: LockFollowers :many
SELECT p.id, p.plan_hash, e.title FROM performances p JOIN events e ON e.id = p.event_id
WHERE p.price_table_id = @id::bigint AND p.starts_at > now() AND NOT p.cancelled
ORDER BY p.id FOR NO KEY UPDATE OF p;

-- name: Plan :one
SELECT document FROM plans WHERE hash = @hash;

-- name: OwnPrices :many
SELECT band, price_type_id, amount FROM prices WHERE performance_id = @performance_id ORDER BY band, price_type_id;

-- name: SetCharges :exec
WITH cleared AS (DELETE FROM prices WHERE performance_id = @id)
UPDATE performances SET price_table_id = @price_table_id, vat_class = @vat_class, booking_fee = @booking_fee WHERE performances.id = @id;

-- name: Unlink :exec
UPDATE performances SET price_table_id = NULL WHERE id = @id;

-- name: VATClasses :many
SELECT c.name, c.version, r.valid_from::text AS valid_from, r.rate,
    (EXISTS (SELECT FROM price_tables t WHERE t.vat_class = c.name) OR EXISTS (SELECT FROM performances p WHERE p.vat_class = c.name)
        OR EXISTS (SELECT FROM membership_levels m WHERE m.vat_class = c.name)
        OR EXISTS (SELECT FROM food_card f WHERE jsonb_path_exists(f.body, '$.**.vatClass ? (@ == $name)', jsonb_build_object('name', c.name)))
        OR EXISTS (SELECT FROM baskets b WHERE b.held_until IS NOT NULL AND b.lines @> jsonb_build_array(jsonb_build_object('vatClass', c.name))))::boolean AS in_use
FROM vat_classes c JOIN vat_rates r ON r.class = c.name ORDER BY c.name, r.valid_from;

-- name: HasVATClass :one
SELECT EXISTS (SELECT FROM vat_classes WHERE name = @name);

-- name: LockVATClass :one
SELECT version FROM vat_classes WHERE name = @name FOR UPDATE;

-- name: AddVATClass :execrows
INSERT INTO vat_classes (name) SELECT @name::text WHERE NOT EXISTS (SELECT FROM vat_classes WHERE lower(name) = lower(@name::text))
ON CONFLICT DO NOTHING;

-- name: BumpVATClass :exec
UPDATE vat_classes SET version = version + 1 WHERE name = @name;

-- name: SetVATRate :exec
INSERT INTO vat_rates (class, valid_from, rate) VALUES (@class, (@valid_from::text)::date, @rate)
ON CONFLICT (class, valid_from) DO UPDATE SET rate = excluded.rate;

-- name: DeleteVATRate :exec
DELETE FROM vat_rates WHERE class = @class AND valid_from = (@valid_from::text)::date;

-- name: DeleteVATClass :exec
DELETE FROM vat_classes WHERE name = @name;
