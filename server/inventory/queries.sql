-- name: AddSeats :exec
INSERT INTO seats (performance_id, seat, state)
SELECT @performance_id, given.position - 1, given.state
FROM unnest(@states::smallint[]) WITH ORDINALITY AS given (state, position);

-- name: Move :many
-- Locks every seat in order, then changes all of them, or none if one that is to
-- be taken belongs to somebody else. The checks read `locked`, which has each
-- row as it is after the wait for its lock, not as it was when the statement began.
WITH wanted AS (
    SELECT unnest(@performance_ids::bigint[]) AS performance_id, unnest(@seats::integer[]) AS seat,
           unnest(@from_states::smallint[]) AS from_state, unnest(@states::smallint[]) AS state,
           unnest(@from_owners::uuid[]) AS from_owner, unnest(@to_owners::uuid[]) AS to_owner
), locked AS MATERIALIZED (
    SELECT s.performance_id, s.seat, s.state AS was, w.state, w.to_owner,
           (s.owner IS NOT DISTINCT FROM w.from_owner OR (s.state = w.from_state AND w.state <> 0)) AS allowed
    FROM wanted w JOIN seats s ON s.performance_id = w.performance_id AND s.seat = w.seat
    ORDER BY s.performance_id, s.seat
    FOR NO KEY UPDATE OF s
), moved AS (
    UPDATE seats s
    SET state = CASE WHEN l.state = 0 AND s.off_sale THEN 3 ELSE l.state END,
        owner = CASE WHEN l.state <> 0 THEN l.to_owner END, version = s.version + 1
    FROM locked l
    WHERE s.performance_id = l.performance_id AND s.seat = l.seat AND l.allowed
      AND NOT EXISTS (SELECT FROM locked other WHERE other.state <> 0 AND NOT other.allowed)
    RETURNING s.performance_id, s.seat, l.was, s.state, s.version
)
SELECT m.performance_id, m.seat, m.was, m.state, m.version, true AS done FROM moved m
UNION ALL
SELECT l.performance_id, l.seat, l.was, l.state, 0, false FROM locked l WHERE l.state <> 0 AND NOT l.allowed;

-- name: Taken :many
SELECT s.seat
FROM (SELECT unnest(@performance_ids::bigint[]) AS performance_id, unnest(@seats::integer[]) AS seat) w
JOIN seats s ON s.performance_id = w.performance_id AND s.seat = w.seat
WHERE s.state <> 0 AND s.owner IS DISTINCT FROM @owner::uuid
ORDER BY s.seat;

-- name: Seats :one
SELECT array_agg(state ORDER BY seat)::smallint[] AS states, array_agg(version ORDER BY seat)::bigint[] AS versions
FROM seats WHERE performance_id = @performance_id AND EXISTS (SELECT FROM published_performances WHERE id = @performance_id);

-- name: VersionSums :many
SELECT performance_id, sum(version)::bigint AS total
FROM seats WHERE performance_id = ANY (ARRAY(SELECT id FROM published_performances WHERE id = ANY (@performance_ids::bigint[])))
GROUP BY performance_id;

-- name: FreeSeats :one
SELECT count(*)::integer AS seat_count, coalesce(array_agg(seat) FILTER (WHERE state = 0), '{}')::integer[] AS free
FROM seats WHERE performance_id = @performance_id;

-- name: FreeInArea :many
SELECT seat FROM seats
WHERE performance_id = @performance_id AND seat BETWEEN @first::integer AND @last::integer AND state = 0
ORDER BY seat LIMIT @wanted::integer;

-- name: LockFreeInArea :many
SELECT seat FROM seats
WHERE performance_id = @performance_id AND seat BETWEEN @first::integer AND @last::integer AND state = 0
ORDER BY seat LIMIT @wanted::integer
FOR NO KEY UPDATE SKIP LOCKED;

-- name: LockSeats :exec
SELECT s.seat
FROM (SELECT unnest(@performance_ids::bigint[]) AS performance_id, unnest(@seats::integer[]) AS seat) w
JOIN seats s ON s.performance_id = w.performance_id AND s.seat = w.seat
ORDER BY s.performance_id, s.seat
FOR NO KEY UPDATE OF s;
