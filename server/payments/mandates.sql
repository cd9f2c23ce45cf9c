-- name: AddMandate :one
INSERT INTO mandates (secret, customer_id, provider, method, reference, url)
VALUES (@secret, @customer_id, @provider, @method, @reference, @url) RETURNING *;

-- name: Mandate :one
SELECT * FROM mandates WHERE id = @id;

-- name: MandateBySecret :one
SELECT * FROM mandates WHERE secret = @secret;

-- name: LockMandate :one
SELECT * FROM mandates WHERE id = @id FOR NO KEY UPDATE;

-- name: SetMandate :one
UPDATE mandates SET state = @state, token = @token, last4 = @last4, url = '' WHERE id = @id RETURNING *;

-- name: LeaseMandate :execrows
UPDATE mandates SET ask_after = now() + least(greatest((now() - created_at) / 30, interval '2 seconds'), interval '1 hour')
WHERE id = @id AND state = 'open' AND ask_after <= now();

-- name: OpenMandates :many
SELECT * FROM mandates WHERE state = 'open' AND ask_after <= now() ORDER BY ask_after LIMIT 50;

-- name: DisownMandates :many
UPDATE mandates SET customer_id = NULL, last4 = '' WHERE customer_id = @customer_id::uuid RETURNING id;
