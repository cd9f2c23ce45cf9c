-- name: AddLink :exec
INSERT INTO mailed_links (token_hash, purpose, customer_id, sent_to, next, expires_at)
VALUES (@token_hash, @purpose, @customer_id, @sent_to, @next, now() + make_interval(secs => @seconds::integer));

-- name: Link :one
SELECT * FROM mailed_links WHERE token_hash = @token_hash AND expires_at > now();

-- name: UseLink :execrows
DELETE FROM mailed_links WHERE id = @id AND customer_id = @customer_id AND purpose = @purpose;

-- name: OpenLinks :many
SELECT * FROM mailed_links WHERE customer_id = @customer_id AND purpose = @purpose AND expires_at > now() ORDER BY id;

-- name: DeleteInvitation :exec
DELETE FROM mailed_links WHERE customer_id = @customer_id AND purpose = 'invite' AND sent_to = @sent_to;

-- name: DeleteLinks :exec
-- A link that confirms the address the account already has gives nobody a way in, so it may stay.
DELETE FROM mailed_links WHERE customer_id = @customer_id AND NOT (purpose = 'confirm' AND sent_to = @spare_confirming);

-- name: DeleteExpiredLinks :exec
DELETE FROM mailed_links WHERE expires_at <= now();
