-- name: Visible :many
SELECT slug, title, summary FROM account_views WHERE only_for && @privileges::text[] ORDER BY id;

-- name: VisibleBySlug :one
SELECT * FROM account_views WHERE slug = @slug AND only_for && @privileges::text[];

-- name: Views :many
-- One, or with the id -1, all.
SELECT * FROM account_views WHERE @id::bigint IN (-1, id) ORDER BY id;

-- name: Add :one
INSERT INTO account_views (slug, title, summary, tabs, only_for) VALUES (@slug, @title, @summary, @tabs, @only_for) RETURNING *;

-- name: Change :one
UPDATE account_views SET slug = @slug, title = @title, summary = @summary, tabs = @tabs, only_for = @only_for, version = version + 1
WHERE id = @id AND version = @version RETURNING *;

-- name: Delete :one
DELETE FROM account_views WHERE id = @id AND version = @version RETURNING slug;
