-- name: SaveCard :execrows
INSERT INTO saved_cards (customer_id, provider, token, fingerprint, brand, last4, holder, address, expiry_month, expiry_year)
VALUES (@customer_id, @provider, @token, @fingerprint, @brand, @last4, @holder, @address, @expiry_month, @expiry_year)
ON CONFLICT DO NOTHING;

-- name: Cards :many
SELECT * FROM saved_cards WHERE customer_id = @customer_id ORDER BY preferred_at DESC NULLS LAST, created_at;

-- name: PreferCard :execrows
UPDATE saved_cards SET preferred_at = now() WHERE customer_id = @customer_id AND id::text = @id::text;

-- name: RemoveCard :one
DELETE FROM saved_cards WHERE customer_id = @customer_id AND id::text = @id::text RETURNING provider, token;

-- name: RemoveCards :many
DELETE FROM saved_cards WHERE customer_id = @customer_id RETURNING provider, token;

-- name: DisownAttempts :exec
UPDATE payment_attempts SET customer_id = NULL WHERE customer_id = @customer_id::uuid;
