-- name: AddRoom :one
INSERT INTO waiting_rooms (name, enabled, gathers_at, opens_at, ends_at, per_minute, max_active, pass_minutes)
VALUES (@name, @enabled, @gathers_at, @opens_at, @ends_at, @per_minute, @max_active, @pass_minutes)
RETURNING id;

-- name: Now :one
SELECT now()::timestamptz;

-- name: Guard :many
INSERT INTO waiting_room_performances (performance_id, room_id)
SELECT id, @room_id::bigint FROM performances WHERE id = ANY (@performance_ids::bigint[]) ORDER BY id
ON CONFLICT DO NOTHING
RETURNING performance_id;

-- name: RoomOf :one
SELECT room_id FROM waiting_room_performances WHERE performance_id = @performance_id;

-- name: HandOver :exec
UPDATE waiting_room_performances SET performance_id = @successor WHERE performance_id = @performance_id;

-- name: LockRoom :one
SELECT * FROM waiting_rooms WHERE id = @id FOR NO KEY UPDATE;

-- name: SteerRoom :exec
UPDATE waiting_rooms
SET name = @name, enabled = @enabled, gathers_at = @gathers_at, opens_at = @opens_at, ends_at = @ends_at,
    per_minute = @per_minute, max_active = @max_active, pass_minutes = @pass_minutes, version = version + 1,
    pace = CASE WHEN per_minute = @per_minute THEN pace ELSE @per_minute::integer END
WHERE id = @id;

-- name: DeleteRoom :execrows
DELETE FROM waiting_rooms WHERE id = @id;

-- name: DeletePlacesOfRoom :exec
DELETE FROM queue_places WHERE room_id = @room_id;

-- name: Frames :many
SELECT sqlc.embed(r), (r.id IN (SELECT id FROM waiting_rooms_on))::boolean AS is_on, NOT EXISTS (
    SELECT FROM waiting_room_performances g JOIN performances p ON p.id = g.performance_id
    WHERE g.room_id = r.id AND NOT p.rehearsal
) AS rehearsal
FROM waiting_rooms r WHERE r.id = ANY (@ids::bigint[]);

-- name: Overview :many
-- Without an id, of every room.
SELECT sqlc.embed(r), (r.id IN (SELECT id FROM waiting_rooms_on))::boolean AS is_on,
    ARRAY(SELECT performance_id FROM waiting_room_performances g WHERE g.room_id = r.id ORDER BY 1)::bigint[] AS performance_ids
FROM waiting_rooms r WHERE r.id = coalesce(sqlc.narg(id)::bigint, r.id) ORDER BY r.id;

-- name: RoomsOn :many
SELECT id FROM waiting_rooms_on;

-- name: CountWaiting :one
SELECT count(*) FROM queue_places WHERE room_id = @room_id AND state = 'waiting';

-- name: CountActive :one
SELECT ((SELECT count(*) FROM queue_places p WHERE p.room_id = @room_id AND p.state = 'called') + (
    SELECT count(*) FROM queue_passes pass
    WHERE pass.room_id = @room_id AND pass.state = 'admitted'
        AND (pass.holding OR pass.seen_at > now() - sqlc.arg(absent_after)::float8 * interval '1 second')
))::bigint AS active;

-- name: Season :many
SELECT id FROM performances WHERE starts_at >= @first AND starts_at < @beyond AND NOT rehearsal AND NOT cancelled;
