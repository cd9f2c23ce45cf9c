-- Every statement finds its rows by the rehearsal's id, so none can reach a real sale.

-- name: Lock :one
SELECT created_at FROM rehearsals WHERE id = @id FOR UPDATE;

-- name: CountBaskets :one
SELECT count(*) FROM rehearsal_baskets WHERE rehearsal_id = @id;

-- name: LockBaskets :exec
SELECT count(*) FROM (
    SELECT b.id FROM baskets b WHERE b.id IN (SELECT basket_id FROM rehearsal_baskets WHERE rehearsal_id = @id)
    ORDER BY b.id FOR NO KEY UPDATE
) locked;

-- name: LockOrders :exec
SELECT count(*) FROM (SELECT o.id FROM orders o WHERE o.rehearsal_id = @id::bigint FOR NO KEY UPDATE) locked;

-- name: LockAttempts :exec
SELECT count(*) FROM (
    SELECT a.id FROM payment_attempts a JOIN orders o ON o.id = a.order_id WHERE o.rehearsal_id = @id::bigint FOR NO KEY UPDATE OF a
) locked;

-- name: LockSandbox :exec
SELECT count(*) FROM (
    SELECT s.reference FROM sandbox_payments s JOIN payment_attempts a ON a.id = s.attempt_id JOIN orders o ON o.id = a.order_id
    WHERE o.rehearsal_id = @id::bigint FOR NO KEY UPDATE OF s
) locked;

-- name: DeleteSales :exec
-- One statement, at whose end the foreign keys are checked, so the order of its parts does not matter.
WITH o AS (
    DELETE FROM orders WHERE rehearsal_id = @id::bigint RETURNING orders.id
), a AS (
    DELETE FROM payment_attempts WHERE order_id IN (SELECT o.id FROM o) RETURNING payment_attempts.id
), s AS (
    DELETE FROM sandbox_payments WHERE attempt_id IN (SELECT a.id FROM a) RETURNING reference
), gone_lines AS (
    DELETE FROM order_lines WHERE order_id IN (SELECT o.id FROM o)
), gone_tickets AS (
    DELETE FROM tickets WHERE order_id IN (SELECT o.id FROM o)
), gone_receipts AS (
    DELETE FROM receipts WHERE order_id IN (SELECT o.id FROM o)
), gone_entries AS (
    DELETE FROM ledger_entries WHERE order_id IN (SELECT o.id FROM o)
), gone_refunds AS (
    DELETE FROM refunds WHERE attempt_id IN (SELECT a.id FROM a)
), gone_sandbox_refunds AS (
    DELETE FROM sandbox_refunds WHERE reference IN (SELECT s.reference FROM s)
)
DELETE FROM receipt_counters WHERE receipt_counters.series = @series;

-- name: EmptyBaskets :many
UPDATE baskets
SET version = version + 1, lines = '[]', details = '{}', held_until = NULL, extensions = 0, warned = false, attempt_id = NULL, ended = 'expired'
WHERE baskets.id IN (SELECT basket_id FROM rehearsal_baskets WHERE rehearsal_id = @id)
    AND (lines #>> '{0,claims,seats,0,performanceId}')::bigint = @id
RETURNING baskets.id, version, clock_timestamp()::timestamptz AS now;

-- name: DeleteSessions :exec
-- Only those that began during the rehearsal and have nothing else. A session comes before
-- its basket in the lock order, so one that is in use just now is left to grow old.
DELETE FROM sessions WHERE sessions.id IN (
    SELECT s.id FROM rehearsal_baskets r JOIN baskets b ON b.id = r.basket_id JOIN sessions s ON s.id = b.session_id
    WHERE r.rehearsal_id = @id AND s.created_at >= @since AND s.login_id IS NULL AND b.held_until IS NULL
        AND NOT EXISTS (SELECT FROM orders WHERE orders.basket_id = b.id)
    FOR UPDATE OF s SKIP LOCKED
);

-- name: OwnRoom :many
-- Not one that staff have given other performances too.
SELECT g.room_id FROM waiting_room_performances g
WHERE g.performance_id = @id
    AND NOT EXISTS (SELECT FROM waiting_room_performances other WHERE other.room_id = g.room_id AND other.performance_id <> @id);

-- name: Delete :exec
WITH forgotten AS (DELETE FROM rehearsal_baskets WHERE rehearsal_id = @id)
DELETE FROM rehearsals WHERE rehearsals.id = @id;

-- name: DeleteStrayPages :exec
-- Opened for a payment in the instant that it was deleted.
DELETE FROM sandbox_payments s WHERE s.rehearsal AND NOT EXISTS (SELECT FROM payment_attempts a WHERE a.id = s.attempt_id);
