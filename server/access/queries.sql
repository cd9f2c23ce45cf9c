-- name: AddMember :one
-- No row means that the address is taken.
INSERT INTO staff_members (email, name, role) VALUES (@email, @name, @role)
ON CONFLICT (email) WHERE removed_at IS NULL DO NOTHING
RETURNING *;

-- name: Members :many
SELECT * FROM staff_members WHERE removed_at IS NULL ORDER BY email;

-- name: MemberByEmail :one
SELECT * FROM staff_members WHERE email = @email AND removed_at IS NULL;

-- name: RemoveMember :exec
UPDATE staff_members SET removed_at = now(), password_hash = '', totp_secret = '', totp_pending = '' WHERE id = @id AND removed_at IS NULL;

-- name: AddToken :one
INSERT INTO staff_tokens (member_id, name, hash, expires_at)
VALUES (@member_id, @name, @hash, now() + make_interval(secs => nullif(@seconds::float8, 0)))
RETURNING id;

-- name: Tokens :many
SELECT t.id, m.email, t.name, t.created_at, t.expires_at, t.last_used_at, coalesce(t.expires_at <= now(), false)::boolean AS expired
FROM staff_tokens t JOIN staff_members m ON m.id = t.member_id
WHERE t.revoked_at IS NULL AND m.removed_at IS NULL
ORDER BY t.id;

-- name: RevokeToken :execrows
UPDATE staff_tokens SET revoked_at = coalesce(revoked_at, now()) WHERE id = @id;

-- name: UseToken :one
-- A use is noted once a minute at most, so that a screen that polls hardly ever writes.
WITH valid AS (
    SELECT t.id, t.member_id FROM staff_tokens t JOIN staff_members m ON m.id = t.member_id
    WHERE t.hash = @hash AND t.revoked_at IS NULL AND m.removed_at IS NULL AND (t.expires_at IS NULL OR t.expires_at > now())
), noted AS (
    UPDATE staff_tokens SET last_used_at = now() FROM valid
    WHERE staff_tokens.id = valid.id AND (last_used_at IS NULL OR last_used_at < now() - interval '1 minute')
)
SELECT sqlc.embed(staff_members), valid.id AS token_id FROM valid JOIN staff_members ON staff_members.id = valid.member_id;
