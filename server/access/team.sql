-- name: MemberByID :one
SELECT * FROM staff_members WHERE id = @id AND removed_at IS NULL;

-- name: Colleagues :many
SELECT sqlc.embed(m),
    (SELECT count(*) FROM staff_sessions WHERE member_id = m.id AND expires_at > now())::integer AS sessions,
    (SELECT count(*) FROM staff_tokens t WHERE t.member_id = m.id AND t.revoked_at IS NULL
        AND coalesce(t.expires_at > now(), true))::integer AS tokens,
    (SELECT count(*) FROM staff_tokens t WHERE t.issuer_id = m.id AND t.member_id <> m.id AND t.revoked_at IS NULL
        AND coalesce(t.expires_at > now(), true))::integer AS issued_tokens,
    (SELECT count(*) FROM staff_links l WHERE l.issuer_id = m.id AND l.member_id <> m.id AND l.expires_at > now())::integer AS issued_links,
    EXISTS (SELECT FROM staff_links l WHERE l.member_id = m.id AND l.expires_at > now()) AS has_link
FROM staff_members m WHERE m.removed_at IS NULL ORDER BY lower(m.name), m.id;

-- name: LockTeam :exec
SELECT FROM staff_rules FOR UPDATE;

-- name: HasOtherAdmin :one
-- One who has only been invited may never come.
SELECT EXISTS (
    SELECT FROM staff_members m WHERE m.role = 'admin' AND m.removed_at IS NULL AND m.id <> @id AND m.password_hash <> ''
);

-- name: ChangeMember :exec
UPDATE staff_members SET name = @name, role = @role, version = version + 1 WHERE id = @id;

-- name: WithdrawIssued :exec
WITH links AS (DELETE FROM staff_links l WHERE l.issuer_id = @id::bigint AND l.member_id <> @id::bigint)
UPDATE staff_tokens t SET revoked_at = now() WHERE t.issuer_id = @id::bigint AND t.member_id <> @id::bigint AND t.revoked_at IS NULL;

-- name: NoteIssuer :exec
UPDATE staff_tokens SET issuer_id = @issuer_id::bigint WHERE id = @id;

-- name: RequiresTOTP :one
SELECT EXISTS (SELECT FROM staff_rules WHERE require_totp);

-- name: RequireTOTP :exec
UPDATE staff_rules SET require_totp = @require_totp;

-- name: WasEverMember :one
SELECT EXISTS (SELECT FROM staff_members WHERE email = @email);
