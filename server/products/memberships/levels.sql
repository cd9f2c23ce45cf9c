-- name: Levels :many
SELECT sqlc.embed(l), coalesce(v.members, 0)::integer AS members
FROM membership_levels l LEFT JOIN (SELECT level_id, count(*) AS members FROM valid_memberships GROUP BY 1) v ON v.level_id = l.id
ORDER BY l.price, l.id;

-- name: LevelsOnSale :many
SELECT * FROM membership_levels WHERE on_sale ORDER BY price, id;

-- name: Level :one
SELECT * FROM membership_levels WHERE id = @id;

-- name: ShareLevel :one
SELECT * FROM membership_levels WHERE id = @id FOR KEY SHARE;

-- name: LockLevel :one
SELECT * FROM membership_levels WHERE id = @id FOR UPDATE;

-- name: NextLevelID :one
SELECT nextval('membership_levels_id_seq')::bigint;

-- name: SaveLevel :one
INSERT INTO membership_levels (id, name, summary, benefits, price, vat_class, months, on_sale, login_required, renewable)
VALUES (@id, @name, @summary, @benefits, @price, @vat_class, @months, @on_sale, @login_required, @renewable)
ON CONFLICT (id) DO UPDATE
SET version = membership_levels.version + 1, name = excluded.name, summary = excluded.summary, benefits = excluded.benefits,
    price = excluded.price, vat_class = excluded.vat_class, months = excluded.months, on_sale = excluded.on_sale,
    login_required = excluded.login_required, renewable = excluded.renewable
RETURNING *;

-- name: LevelSold :one
SELECT (EXISTS (SELECT FROM memberships WHERE level_id = @id) OR EXISTS (
    SELECT FROM orders o JOIN order_lines l ON l.order_id = o.id
    WHERE o.status IN ('pending', 'reserved') AND l.line ->> 'key' = @key::text))::boolean;

-- name: DeleteLevel :exec
DELETE FROM membership_levels WHERE id = @id;

-- name: Offerable :one
SELECT (EXISTS (SELECT FROM membership_levels l WHERE l.id = @id AND l.on_sale)
    AND NOT EXISTS (SELECT FROM memberships m WHERE m.customer_id = @customer_id::uuid AND (m.expires_at > now() OR m.mandate_id IS NOT NULL)))::boolean;
