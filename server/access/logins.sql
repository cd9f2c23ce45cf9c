-- name: CountAttempt :one
-- No row means that the address is locked. Once the limit is reached, each rest earns one more attempt.
INSERT INTO staff_attempts (email, factor, attempts) VALUES (@email, @factor, 1)
ON CONFLICT (email, factor) DO UPDATE SET attempts = staff_attempts.attempts + 1, last_at = now()
WHERE staff_attempts.attempts < @most::integer OR staff_attempts.last_at < now() - make_interval(secs => @rest_seconds::float8)
RETURNING attempts;

-- name: ForgetAttempts :exec
DELETE FROM staff_attempts WHERE email = @email AND factor = @factor;

-- name: LockMember :one
SELECT * FROM staff_members WHERE id = @id AND removed_at IS NULL FOR NO KEY UPDATE;

-- name: SetPassword :exec
UPDATE staff_members SET password_hash = @password_hash WHERE id = @id;

-- name: AddSession :exec
WITH noted AS (UPDATE staff_members SET last_login_at = now() WHERE id = @member_id)
INSERT INTO staff_sessions (hash, member_id, expires_at) VALUES (@hash, @member_id, now() + make_interval(secs => @seconds::float8));

-- name: Session :one
SELECT sqlc.embed(staff_members), EXISTS (SELECT FROM staff_rules WHERE require_totp) AS require_totp
FROM staff_sessions s JOIN staff_members ON staff_members.id = s.member_id
WHERE s.hash = @hash AND s.expires_at > now() AND staff_members.removed_at IS NULL;

-- name: EndSession :exec
DELETE FROM staff_sessions WHERE hash = @hash;

-- name: EndSessions :exec
DELETE FROM staff_sessions WHERE member_id = @member_id AND hash IS DISTINCT FROM @kept::bytea;

-- name: AddLink :one
INSERT INTO staff_links (hash, member_id, issuer_id, expires_at)
VALUES (@hash, @member_id, nullif(@issuer_id::bigint, 0), now() + make_interval(secs => @seconds::float8))
RETURNING expires_at;

-- name: MemberByLink :one
SELECT m.* FROM staff_links l JOIN staff_members m ON m.id = l.member_id
WHERE l.hash = @hash AND l.expires_at > now() AND m.removed_at IS NULL;

-- name: UseLink :execrows
DELETE FROM staff_links WHERE hash = @hash;

-- name: DeleteLinks :exec
DELETE FROM staff_links WHERE member_id = @member_id;

-- name: OfferTOTP :exec
UPDATE staff_members SET totp_pending = @secret WHERE id = @id;

-- name: SetTOTP :exec
WITH spent AS (DELETE FROM staff_recovery_codes WHERE member_id = @id)
UPDATE staff_members SET totp_secret = @secret, totp_pending = '', totp_step = @step WHERE id = @id;

-- name: SealTOTP :exec
UPDATE staff_members SET totp_secret = @sealed WHERE id = @id AND totp_secret = @bare;

-- name: UseStep :execrows
UPDATE staff_members SET totp_step = @step WHERE id = @id AND totp_secret = @secret AND totp_step < @step;

-- name: AddRecoveryCodes :exec
INSERT INTO staff_recovery_codes (member_id, hash) SELECT @member_id, unnest(@hashes::bytea[]);

-- name: UseRecoveryCode :execrows
DELETE FROM staff_recovery_codes WHERE member_id = @member_id AND hash = @hash;

-- name: RecoveryCodesLeft :one
SELECT count(*)::integer FROM staff_recovery_codes WHERE member_id = @member_id;

-- name: ClearOld :exec
WITH sessions AS (DELETE FROM staff_sessions WHERE expires_at < now()),
    links AS (DELETE FROM staff_links WHERE expires_at < now())
DELETE FROM staff_attempts WHERE last_at < now() - interval '1 day';
