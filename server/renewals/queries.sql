-- name: AddPlan :exec
INSERT INTO membership_plans (mandate_id, membership_id, price) VALUES (@mandate_id, @membership_id, @price);

-- name: Plan :one
SELECT * FROM membership_plans WHERE mandate_id = @mandate_id;

-- name: OpenPlan :one
SELECT d.url FROM membership_plans p JOIN mandates d ON d.id = p.mandate_id
WHERE p.membership_id = @membership_id AND p.price = @price AND d.customer_id = @customer_id::uuid AND d.method = @method
    AND d.state = 'open' AND d.created_at > now() - interval '10 minutes'
LIMIT 1;

-- name: Due :many
SELECT m.id FROM memberships m
WHERE m.mandate_id IS NOT NULL AND m.expires_at <= now() + make_interval(hours => 24 * sqlc.arg(days)::integer) AND coalesce(m.retry_at, now()) <= now()
    AND NOT EXISTS (SELECT FROM membership_renewals r WHERE r.membership_id = m.id AND r.state = 'open')
ORDER BY random() LIMIT @batch::integer;

-- name: UnderWay :one
SELECT EXISTS (SELECT FROM membership_renewals WHERE membership_id = @membership_id AND state = 'open');

-- name: Begin :exec
INSERT INTO membership_renewals (attempt_id, membership_id, mandate_id, renews_from) VALUES (@attempt_id, @membership_id, @mandate_id, @renews_from);

-- name: Lease :many
WITH due AS (
    SELECT attempt_id FROM membership_renewals WHERE state = 'open' AND ask_after <= now()
    ORDER BY ask_after LIMIT @batch::integer FOR NO KEY UPDATE SKIP LOCKED
)
UPDATE membership_renewals r SET ask_after = now() + least(greatest((now() - r.created_at) / 4, interval '1 minute'), interval '1 hour')
FROM due WHERE r.attempt_id = due.attempt_id RETURNING r.*;

-- name: End :execrows
UPDATE membership_renewals SET state = @state WHERE attempt_id = @attempt_id AND state = 'open';
