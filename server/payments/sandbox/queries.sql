-- name: Open :one
INSERT INTO sandbox_payments (reference, attempt_id, amount, currency, return_url, method, save_card, card_token, rehearsal)
VALUES (@reference, @attempt_id, @amount, @currency, @return_url, @method, @save_card, @card_token, @rehearsal)
ON CONFLICT (attempt_id) DO UPDATE SET amount = sandbox_payments.amount
RETURNING reference;

-- name: Payment :one
SELECT * FROM sandbox_payments WHERE reference = @reference;

-- name: End :one
UPDATE sandbox_payments SET state = CASE state WHEN 'open' THEN @state::text ELSE state END,
    brand = CASE WHEN state = 'open' AND save_card THEN @brand::text ELSE brand END,
    holder = CASE WHEN state = 'open' AND save_card THEN @holder::text ELSE holder END
WHERE reference = @reference AND (rehearsal OR NOT @rehearsals_only::boolean) RETURNING *;

-- name: ForgetCard :exec
UPDATE sandbox_payments SET brand = '', holder = '' WHERE reference = @reference;

-- name: Refunds :many
SELECT * FROM sandbox_refunds WHERE reference = @reference;

-- name: Lock :one
SELECT * FROM sandbox_payments WHERE reference = @reference FOR NO KEY UPDATE;

-- name: AddRefund :exec
INSERT INTO sandbox_refunds (id, reference, amount) VALUES (@id, @reference, @amount) ON CONFLICT DO NOTHING;

-- name: Refunded :one
SELECT coalesce(sum(amount), 0)::bigint FROM sandbox_refunds WHERE reference = @reference;
