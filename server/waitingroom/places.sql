-- name: Join :one
-- No row comes back if the visitor has a place, the network's slots are full, or a rival took the slot that was drawn.
-- The rank is a forecast. It counts only a few of the unranked, so that a join costs no more in a rush.
INSERT INTO queue_places (room_id, visitor, network, slot)
SELECT @room_id::bigint, @visitor::bytea, sqlc.narg(network)::text, free.slot
FROM (
    SELECT generate_series(1, @slots::integer) AS slot
    EXCEPT SELECT slot FROM queue_places WHERE room_id = @room_id::bigint AND network = sqlc.narg(network)::text
) free
ORDER BY random() LIMIT 1
ON CONFLICT DO NOTHING
RETURNING id, now()::timestamptz AS now, (
    SELECT r.ranked_through + 1 + (
        SELECT count(*) FROM (
            SELECT FROM queue_places ahead WHERE ahead.room_id = r.id AND ahead.state = 'waiting' AND ahead.rank IS NULL LIMIT 20
        ) few)
    FROM waiting_rooms r WHERE r.id = @room_id::bigint AND r.ticked_at IS NOT NULL
    UNION ALL SELECT 0 LIMIT 1
)::bigint AS rank;

-- name: CountInNetwork :one
SELECT count(*)::integer FROM queue_places WHERE room_id = @room_id AND network = @network::text;

-- name: Place :one
-- Until the ticker has ranked a late place, its rank is forecast as in Join.
SELECT p.id, p.expires_at, now()::timestamptz AS now, (p.rank IS NULL)::boolean AS unranked,
    coalesce((SELECT pass.state FROM queue_passes pass WHERE pass.id = p.id), p.state)::text AS state,
    coalesce(p.rank, (
        SELECT r.ranked_through + (
            SELECT count(*) FROM (
                SELECT FROM queue_places ahead
                WHERE ahead.room_id = r.id AND ahead.state = 'waiting' AND ahead.rank IS NULL AND ahead.id <= p.id LIMIT 21
            ) few)
        FROM waiting_rooms r WHERE r.id = p.room_id AND r.ticked_at IS NOT NULL AND p.state = 'waiting'
    ), 0)::bigint AS rank
FROM queue_places p WHERE p.visitor = @visitor AND p.room_id = @room_id;

-- name: Enter :one
UPDATE queue_places p
SET state = 'admitted', seen_at = now(), admitted_at = now(), expires_at = now() + make_interval(mins => r.pass_minutes)
FROM waiting_rooms r
WHERE r.id = p.room_id AND p.visitor = @visitor AND p.room_id = @room_id AND p.state = 'called'
RETURNING p.id, coalesce(p.rank, 0)::bigint AS rank, p.expires_at, now()::timestamptz AS now;

-- name: Show :exec
-- One who missed their call waits again under their old rank, which is ahead of everyone's.
UPDATE queue_places SET seen_at = now(), state = CASE state WHEN 'missed' THEN 'waiting' ELSE state END
WHERE id = @id AND state IN ('missed', 'admitted');

-- name: LetIn :execrows
UPDATE queue_places p
SET state = 'admitted', seen_at = now(), admitted_at = now(), network = NULL, slot = NULL,
    expires_at = greatest(now(), r.opens_at) + make_interval(mins => r.pass_minutes)
FROM waiting_rooms r
WHERE r.id = p.room_id AND p.id = @id AND p.room_id = @room_id;

-- name: Leave :exec
DELETE FROM queue_places WHERE visitor = @visitor AND room_id = @room_id;

-- name: DeletePlace :exec
DELETE FROM queue_places WHERE id = @id;

-- name: Follow :exec
-- The purchase that ended a pass is found through the old cookie, so it is noted now.
UPDATE queue_places p
SET visitor = @next, state = coalesce((SELECT pass.state FROM queue_passes pass WHERE pass.id = p.id), p.state)
WHERE p.visitor = @previous;

-- name: Barred :one
SELECT NOT EXISTS (
    SELECT FROM queue_passes pass WHERE pass.visitor = @visitor AND pass.room_id = @room_id AND pass.state = 'admitted'
) AS barred;

-- name: ClearOld :execrows
DELETE FROM queue_places WHERE id IN (
    SELECT p.id FROM queue_places p LEFT JOIN waiting_rooms r ON r.id = p.room_id
    WHERE r.id IS NULL OR r.ends_at < now() - interval '1 day'
        OR p.seen_at < now() - CASE p.state WHEN 'waiting' THEN interval '31 days' ELSE interval '1 day' END
    LIMIT @batch::integer
    FOR UPDATE OF p SKIP LOCKED
);
