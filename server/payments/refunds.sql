-- name: AddRefund :one
INSERT INTO refunds (id, attempt_id, amount, charge, method, reason, credited, part_id)
VALUES (gen_random_uuid(), @attempt_id, @amount, @charge, @method, @reason, @credited, @part_id)
RETURNING *;

-- name: Refund :one
SELECT * FROM refunds WHERE id = @id;

-- name: Refunds :many
SELECT * FROM refunds WHERE attempt_id = @attempt_id ORDER BY created_at;

-- name: Refunded :one
SELECT coalesce(sum(amount), 0)::bigint AS amount, coalesce(sum(charge), 0)::bigint AS charge
FROM refunds WHERE attempt_id = @attempt_id AND state <> 'replaced';

-- name: AdvanceRefund :exec
UPDATE refunds SET state = @state, reference = coalesce(nullif(@reference::text, ''), reference), failure = @failure,
    completed_at = CASE WHEN @state = 'succeeded' THEN now() ELSE completed_at END,
    credited = credited OR @state = 'succeeded'
WHERE id = @id;

-- name: ReplaceRefund :exec
UPDATE refunds SET state = 'replaced' WHERE id = @id;

-- name: LeasePendingRefunds :many
WITH due AS (
    SELECT r.id FROM refunds r WHERE r.state = 'pending' AND r.check_after <= now()
    ORDER BY r.check_after LIMIT 10 FOR NO KEY UPDATE SKIP LOCKED
)
UPDATE refunds SET check_after = now() + interval '1 hour' FROM due WHERE refunds.id = due.id
RETURNING refunds.attempt_id;

-- name: NoteDispute :one
INSERT INTO disputes (attempt_id, reference, amount, charge, reason) VALUES (@attempt_id, @reference, @amount, @charge, @reason)
ON CONFLICT (attempt_id, reference) DO UPDATE SET reason = excluded.reason
RETURNING *;

-- name: SetDisputeState :exec
UPDATE disputes SET state = @state WHERE id = @id;

-- name: Disputed :one
SELECT EXISTS (SELECT FROM disputes WHERE attempt_id = @attempt_id AND state IN ('open', 'lost'));

-- name: Attention :many
WITH matters AS (
    SELECT r.id, r.attempt_id, r.created_at, CASE r.reason WHEN 'unfulfilled' THEN 'automatic refund' ELSE 'refund' END AS kind,
        r.state, r.amount, r.charge, r.failure AS note
    FROM refunds r
    WHERE r.state = 'failed' OR (r.state IN ('requested', 'pending') AND r.created_at < now() - interval '1 hour')
        OR (r.reason = 'unfulfilled' AND r.state <> 'replaced' AND r.created_at >= @since::timestamptz)
    UNION ALL
    SELECT d.id, d.attempt_id, d.created_at, 'dispute', d.state, d.amount, d.charge, d.reason
    FROM disputes d WHERE d.state = 'open' OR d.created_at >= @since::timestamptz
)
SELECT m.id, a.order_id, m.created_at, m.kind::text AS kind, m.state, m.amount::bigint AS amount, a.currency, m.charge::bigint AS charge,
    a.charge_currency, a.payment, m.note
FROM matters m JOIN payment_attempts a ON a.id = m.attempt_id WHERE a.provider <> 'rehearsal' ORDER BY m.created_at;

-- name: Standing :one
SELECT a.method,
    (SELECT coalesce(sum(r.amount), 0) FROM refunds r WHERE r.attempt_id = a.id AND r.part_id IS NULL AND r.state <> 'replaced')::bigint AS refunded,
    (SELECT coalesce(sum(d.amount), 0) FROM disputes d WHERE d.attempt_id = a.id AND d.state = 'lost')::bigint AS charged_back,
    EXISTS (SELECT FROM disputes d WHERE d.attempt_id = a.id AND d.state = 'open') AS disputed
FROM payment_attempts a
WHERE a.order_id = @order_id AND a.state = 'paid' AND NOT EXISTS (SELECT FROM refunds r WHERE r.attempt_id = a.id AND r.reason = 'unfulfilled');

-- name: Abandoned :many
SELECT id, order_id, created_at, amount, currency, reference FROM payment_attempts
WHERE state = 'abandoned' AND provider <> 'rehearsal' ORDER BY created_at;

-- name: AttemptOfDispute :one
SELECT attempt_id FROM disputes WHERE id = @id;
