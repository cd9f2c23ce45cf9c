-- name: Dismissed :many
SELECT id, state FROM dismissed_matters WHERE id = ANY (@ids::uuid[]);

-- name: Dismiss :exec
INSERT INTO dismissed_matters (id, state) VALUES (@id, @state) ON CONFLICT DO NOTHING;

-- name: Orders :many
SELECT id, number, name, email, (customer_id IS NOT NULL OR booker_id IS NOT NULL)::boolean AS on_account FROM orders WHERE id = ANY (@ids::uuid[]);
