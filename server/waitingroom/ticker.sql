-- name: DueRooms :many
SELECT id FROM waiting_rooms WHERE opens_at <= now() AND id IN (SELECT id FROM waiting_rooms_on) ORDER BY id;

-- name: TakeTurn :one
-- No row means that another node is at it, or has just been.
SELECT * FROM waiting_rooms r
WHERE r.id = @id AND r.opens_at <= now() AND (r.ticked_at IS NULL OR now() - r.ticked_at >= interval '0.5 seconds')
FOR NO KEY UPDATE SKIP LOCKED;

-- name: Rank :one
-- Those who came before the opening go first, by lot. The others follow as they came.
WITH drawn AS (
    SELECT p.id, row_number() OVER (
        ORDER BY CASE WHEN p.joined_at < @opens_at THEN gen_random_uuid() END NULLS LAST, p.id) AS n
    FROM queue_places p WHERE p.room_id = @room_id AND p.state = 'waiting' AND p.rank IS NULL
), ranked AS (
    UPDATE queue_places SET rank = sqlc.arg(ranked_through)::bigint + drawn.n FROM drawn WHERE queue_places.id = drawn.id
)
SELECT count(*) FROM drawn;

-- name: MarkMissed :exec
UPDATE queue_places SET state = 'missed'
WHERE room_id = @room_id AND state = 'called' AND seen_at <= now() - sqlc.arg(seconds)::float8 * interval '1 second';

-- name: StopClocks :exec
UPDATE queue_places
SET seen_at = least(now(), seen_at + sqlc.arg(seconds)::float8 * interval '1 second'),
    expires_at = expires_at + sqlc.arg(seconds)::float8 * interval '1 second'
WHERE room_id = @room_id AND state IN ('called', 'admitted');

-- name: EndPasses :exec
UPDATE queue_places p SET state = pass.state
FROM queue_passes pass
WHERE pass.room_id = @room_id AND pass.state <> 'admitted' AND p.id = pass.id AND p.seen_at = pass.seen_at;

-- name: Stock :one
WITH selling AS (
    SELECT p.id, (p.sale_from <= now() AND NOT p.paused) AS begun
    FROM waiting_room_performances g JOIN performances p ON p.id = g.performance_id
    WHERE g.room_id = @room_id AND NOT p.cancelled AND now() < least(p.sale_until, p.starts_at)
)
SELECT (CASE
    WHEN EXISTS (SELECT FROM selling WHERE begun AND (SELECT true FROM seats WHERE performance_id = selling.id AND state = 0 LIMIT 1)) THEN 'free'
    WHEN EXISTS (SELECT FROM selling WHERE begun AND (SELECT true FROM seats WHERE performance_id = selling.id AND state = 1 LIMIT 1)) THEN 'allHeld'
    WHEN EXISTS (SELECT FROM selling WHERE NOT begun) THEN 'notYet'
    ELSE 'soldOut'
END)::text AS stock;

-- name: Call :one
WITH called AS (
    UPDATE queue_places SET state = 'called', seen_at = now(), network = NULL, slot = NULL
    WHERE id = ANY (ARRAY(
        SELECT p.id FROM queue_places p WHERE p.room_id = @room_id AND p.state = 'waiting' AND p.rank IS NOT NULL
        ORDER BY p.rank LIMIT @most::bigint
    )) AND state = 'waiting'
    RETURNING rank
)
SELECT count(*) AS people, coalesce(max(rank), 0)::bigint AS through FROM called;

-- name: SaveTick :exec
UPDATE waiting_rooms
SET ticked_at = now(), ranked_through = @ranked_through, admitted_through = @admitted_through,
    credit = @credit, pace = @pace, stock = @stock
WHERE id = @id;
