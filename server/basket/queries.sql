-- Times come from clock_timestamp(), not now(): a transaction may have waited for a lock.

-- name: Look :one
-- The visitor's basket, and the positions of the wanted seats that somebody else has, at one instant.
SELECT clock_timestamp()::timestamptz AS now, b.id, coalesce(b.version, 0) AS version, b.lines, b.details, b.held_until,
    coalesce(b.extensions, 0) AS extensions, coalesce(b.warned, false) AS warned, b.attempt_id, coalesce(b.ended, '') AS ended,
    coalesce(b.network, '') AS network, b.promo,
    ARRAY(
        SELECT i - 1 FROM generate_subscripts(@seats::integer[], 1) i
        WHERE (SELECT s.state <> 0 AND (s.owner = b.id) IS NOT TRUE FROM seats s
            WHERE s.performance_id = (@performance_ids::bigint[])[i] AND s.seat = (@seats::integer[])[i])
    )::integer[] AS taken,
    (b.id IS NULL AND EXISTS (SELECT FROM baskets other WHERE other.id = @fresh_id))::boolean AS fresh_id_used
FROM (SELECT) one
LEFT JOIN baskets b ON b.session_id = (SELECT sessions.id FROM sessions WHERE cookie_hash = @cookie_hash);

-- name: WaitBriefly :exec
SET LOCAL lock_timeout = '50ms';

-- name: Open :exec
INSERT INTO baskets (id, session_id, version, lines, held_until, network)
SELECT given.id, (SELECT sessions.id FROM sessions WHERE sessions.cookie_hash = given.cookie_hash), 1, given.lines, given.held_until, given.network
FROM (
    SELECT unnest(@ids::uuid[]) AS id, unnest(@cookie_hashes::bytea[]) AS cookie_hash, unnest(@lines::jsonb[]) AS lines,
        unnest(@deadlines::timestamptz[]) AS held_until, unnest(@networks::text[]) AS network
) given;

-- name: LockNetworks :exec
SELECT pg_advisory_xact_lock(hashtextextended('baskets of ' || unnest(@networks::text[]), 0));

-- name: MostOnANetwork :one
SELECT coalesce(max((
    SELECT count(*) FROM baskets b
    WHERE b.network = given.network AND b.network <> '' AND (b.held_until > clock_timestamp() OR b.attempt_id IS NOT NULL)
)), 0)::integer
FROM (SELECT unnest(@networks::text[]) AS network) given;

-- name: Create :exec
INSERT INTO baskets (id, session_id) VALUES (@id, @session_id) ON CONFLICT DO NOTHING;

-- name: Lock :one
WITH locked AS (SELECT * FROM baskets WHERE baskets.id = @id FOR NO KEY UPDATE)
SELECT locked.*, clock_timestamp()::timestamptz AS now FROM locked;

-- name: Save :exec
UPDATE baskets
SET version = @version, lines = @lines, held_until = @held_until, extensions = @extensions,
    warned = @warned, attempt_id = @attempt_id, ended = @ended, details = @details, network = @network, promo = @promo
WHERE id = @id;

-- name: Expire :many
WITH due AS (
    SELECT id, lines FROM baskets
    WHERE held_until <= now() AND attempt_id IS NULL
    ORDER BY held_until LIMIT @batch::integer
    FOR NO KEY UPDATE SKIP LOCKED
)
UPDATE baskets
SET version = version + 1, lines = '[]', details = '{}', held_until = NULL, extensions = 0, warned = false, ended = 'expired',
    network = ''
FROM due WHERE baskets.id = due.id
RETURNING baskets.id, baskets.version, due.lines, clock_timestamp()::timestamptz AS now;

-- name: Warn :many
WITH due AS (
    SELECT id FROM baskets
    WHERE held_until <= now() + make_interval(secs => @seconds::integer) AND NOT warned
    LIMIT @batch::integer
    FOR NO KEY UPDATE SKIP LOCKED
)
UPDATE baskets SET version = version + 1, warned = true
FROM due WHERE baskets.id = due.id
RETURNING baskets.id, baskets.version, baskets.held_until, clock_timestamp()::timestamptz AS now;

-- name: OverdueAttempts :many
SELECT attempt_id::uuid FROM baskets WHERE held_until <= now() AND attempt_id IS NOT NULL;
