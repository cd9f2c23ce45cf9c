-- name: Record :one
INSERT INTO payment_attempts (id, order_id, provider, amount, currency, charge, charge_currency, methods,
    customer_id, card_token, save_card, title, email, return_url, back_url, language, unattended)
VALUES (@id, @order_id, @provider, @amount, @currency, @charge, @charge_currency, @methods,
    @customer_id, @card_token, @save_card, @title, @email, @return_url, @back_url, @language, @unattended)
RETURNING *;

-- name: ByID :one
SELECT * FROM payment_attempts WHERE id = @id;

-- name: Lock :one
SELECT * FROM payment_attempts WHERE id = @id FOR NO KEY UPDATE;

-- name: SetPage :execrows
UPDATE payment_attempts SET reference = @reference, url = @url, email = '' WHERE id = @id AND state = 'open' AND reference IN ('', @reference);

-- name: End :exec
UPDATE payment_attempts SET state = @state, email = '' WHERE id = @id;

-- name: Receive :one
UPDATE payment_attempts
SET state = 'paid', payment = @payment, method = @method, paid = @paid, paid_charge = @paid_charge, charge_currency = @charge_currency
WHERE id = @id RETURNING *;

-- name: LockPaid :one
-- A second payment of an order bought nothing, and so comes last.
SELECT * FROM payment_attempts a WHERE a.order_id = @order_id AND a.state = 'paid'
ORDER BY EXISTS (SELECT FROM refunds r WHERE r.attempt_id = a.id AND r.reason = 'unfulfilled') LIMIT 1 FOR NO KEY UPDATE;

-- name: NoteRejected :exec
UPDATE payment_attempts SET rejected = true WHERE id = @id;

-- name: LeavePage :many
UPDATE payment_attempts SET left_page = true WHERE order_id = @order_id AND state = 'open' AND NOT left_page RETURNING id;

-- name: NoteUnreachable :one
UPDATE payment_attempts SET unreachable_since = coalesce(unreachable_since, now()) WHERE id = @id
RETURNING extract(epoch FROM now() - unreachable_since)::integer;

-- name: NoteReachable :exec
UPDATE payment_attempts SET unreachable_since = NULL WHERE id = @id;

-- name: LeaseOfOrder :many
UPDATE payment_attempts SET ask_after = now() + least(2 << least(asks, 5), 60) * interval '1 second', asks = asks + 1
WHERE order_id = @order_id AND state IN ('open', 'abandoned') AND ask_after <= now()
RETURNING id;

-- name: LeaseOverdue :many
WITH due AS (
    SELECT a.id FROM payment_attempts a
    WHERE (a.state = 'abandoned' OR (a.state = 'open' AND a.id = ANY (@overdue::uuid[]))) AND a.close_after <= now()
    ORDER BY a.state DESC, a.close_after LIMIT @batch::integer
    FOR NO KEY UPDATE SKIP LOCKED
)
UPDATE payment_attempts
SET close_after = now() + CASE state WHEN 'open' THEN interval '10 seconds' ELSE interval '1 minute' END
FROM due WHERE payment_attempts.id = due.id
RETURNING payment_attempts.id;

-- name: EventSeen :one
SELECT EXISTS (SELECT FROM payment_events WHERE id = @id);

-- name: NoteEvent :exec
INSERT INTO payment_events (id) VALUES (@id) ON CONFLICT DO NOTHING;

-- name: DropOldEvents :exec
DELETE FROM payment_events WHERE received_at < now() - interval '7 days';
