-- name: CodeOf :one
SELECT sqlc.embed(c), coalesce(c.expires_at <= now(), false)::boolean AS expired FROM access_codes c WHERE customer_id = @customer_id::uuid;

-- name: LockCode :one
SELECT * FROM access_codes WHERE code = @code AND coalesce(expires_at > now(), true) FOR UPDATE;

-- name: Register :exec
UPDATE access_codes SET customer_id = @customer_id::uuid, registered_at = now() WHERE id = @id;

-- name: Unregister :exec
UPDATE access_codes SET customer_id = NULL, registered_at = NULL WHERE customer_id = @customer_id::uuid;

-- name: DeleteCodeOf :exec
DELETE FROM access_codes WHERE customer_id = @customer_id::uuid;

-- name: CountAttempt :one
-- No row means that the customer must wait. The count starts anew after a rest.
INSERT INTO access_attempts AS a (customer_id, attempts) VALUES (@customer_id, 1)
ON CONFLICT (customer_id) DO UPDATE
SET attempts = CASE WHEN a.last_at < now() - make_interval(secs => @rest_seconds::float8) THEN 1 ELSE a.attempts + 1 END, last_at = now()
WHERE a.attempts < @most::integer OR a.last_at < now() - make_interval(secs => @rest_seconds::float8)
RETURNING attempts;

-- name: ForgiveAttempt :exec
UPDATE access_attempts SET attempts = greatest(attempts - 1, 0) WHERE customer_id = @customer_id;

-- name: ForgetAttempts :exec
DELETE FROM access_attempts WHERE customer_id = @customer_id;

-- name: NeedsOf :one
SELECT needs, note FROM access_needs WHERE customer_id = @customer_id;

-- name: SetNeeds :exec
INSERT INTO access_needs (customer_id, needs, note) VALUES (@customer_id, @needs, @note)
ON CONFLICT (customer_id) DO UPDATE SET needs = excluded.needs, note = excluded.note;

-- name: DeleteNeeds :exec
DELETE FROM access_needs WHERE customer_id = @customer_id;

-- name: Issue :exec
INSERT INTO access_codes (id, code, first_name, last_name, search, expires_at) VALUES (@id, @code, @first_name, @last_name, @search, @expires_at)
ON CONFLICT (id) DO NOTHING;

-- name: CodeByID :one
SELECT sqlc.embed(c), coalesce(c.expires_at <= now(), false)::boolean AS expired FROM access_codes c WHERE id = @id;

-- name: SetExpiry :exec
UPDATE access_codes SET expires_at = @expires_at WHERE id = @id;

-- name: DeleteCode :execrows
DELETE FROM access_codes WHERE id = @id;

-- name: Search :many
SELECT sqlc.embed(c), coalesce(c.expires_at <= now(), false)::boolean AS expired FROM access_codes c
WHERE c.code = @code OR c.search LIKE ALL (@patterns::text[])
ORDER BY c.issued_at DESC, c.id LIMIT @most::integer;

-- name: CountCodes :one
SELECT count(*) FILTER (WHERE customer_id IS NOT NULL AND coalesce(expires_at > now(), true)) AS registered,
       count(*) FILTER (WHERE customer_id IS NULL AND coalesce(expires_at > now(), true)) AS unused,
       count(*) FILTER (WHERE expires_at <= now()) AS expired
FROM access_codes;

-- name: CountNeeds :many
SELECT need::text AS need, count(*) AS customers FROM access_needs, unnest(needs) AS need GROUP BY 1 ORDER BY 2 DESC, 1;
