-- name: EnsureSession :one
-- The update changes nothing; it makes RETURNING see a row that another request has just inserted.
INSERT INTO sessions (cookie_hash) VALUES (@cookie_hash)
ON CONFLICT (cookie_hash) DO UPDATE SET created_at = sessions.created_at
RETURNING id;

-- name: OpenSessions :exec
INSERT INTO sessions (cookie_hash) SELECT unnest(@cookie_hashes::bytea[]) ON CONFLICT DO NOTHING;

-- name: Session :one
-- A login does not grow idle while its basket is being paid.
SELECT sessions.login_id, sessions.acting_id, sessions.staff_session, sessions.idled_out, now()::timestamptz AS now,
    (CASE WHEN baskets.attempt_id IS NULL THEN sessions.active_at ELSE now() END)::timestamptz AS active_at
FROM sessions LEFT JOIN baskets ON baskets.session_id = sessions.id
WHERE sessions.cookie_hash = @cookie_hash;

-- name: LogIn :exec
UPDATE sessions
SET cookie_hash = @cookie_hash, login_id = @login_id::uuid, acting_id = NULL, staff_session = @staff_session, active_at = now(), idled_out = false
WHERE id = @id;

-- name: Renew :exec
UPDATE sessions SET active_at = now() WHERE cookie_hash = @cookie_hash AND login_id IS NOT NULL;

-- name: SwitchAccount :exec
UPDATE sessions SET acting_id = @acting_id WHERE cookie_hash = @cookie_hash AND login_id = @login_id::uuid;

-- name: LogOut :exec
UPDATE sessions SET login_id = NULL, acting_id = NULL WHERE cookie_hash = @cookie_hash;

-- name: LogOutEverywhere :exec
UPDATE sessions SET login_id = NULL, acting_id = NULL WHERE login_id = @login_id::uuid;

-- name: EndIdleLogins :many
-- One with a payment under way is renewed instead, so that the buyer comes back logged in.
WITH due AS (
    SELECT sessions.id, EXISTS (SELECT FROM baskets WHERE session_id = sessions.id AND attempt_id IS NOT NULL) AS paying
    FROM sessions
    WHERE login_id IS NOT NULL AND active_at <= now() - make_interval(secs => @seconds::integer)
    LIMIT @batch::integer
    FOR NO KEY UPDATE SKIP LOCKED
)
UPDATE sessions
SET login_id = CASE WHEN paying THEN login_id END, acting_id = CASE WHEN paying THEN acting_id END,
    idled_out = NOT paying, active_at = now()
FROM due WHERE sessions.id = due.id
RETURNING sessions.cookie_hash, sessions.idled_out;

-- name: DeleteOldSessions :execrows
-- The basket goes with its session, so it must hold nothing.
DELETE FROM sessions WHERE id IN (
    SELECT old.id FROM sessions old
    WHERE old.active_at < now() - make_interval(secs => @seconds::integer)
        AND NOT EXISTS (SELECT FROM baskets WHERE session_id = old.id AND (held_until IS NOT NULL OR attempt_id IS NOT NULL))
    LIMIT @batch::integer
    FOR UPDATE SKIP LOCKED
);

-- name: CountAttempt :one
-- No row means that the address is locked.
INSERT INTO password_attempts (email, attempts) VALUES (@email, 1)
ON CONFLICT (email) DO UPDATE SET attempts = password_attempts.attempts + 1, last_at = now()
WHERE password_attempts.attempts < @most::integer
RETURNING attempts;

-- name: ForgetAttempts :exec
DELETE FROM password_attempts WHERE email = @email;

-- name: DeleteOldAttempts :exec
DELETE FROM password_attempts
WHERE last_at < now() - make_interval(secs => @seconds::integer)
    AND (attempts < @most::integer OR NOT EXISTS (SELECT FROM customers WHERE customers.email = password_attempts.email AND customers.email <> ''));
