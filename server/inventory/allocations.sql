-- name: AddAllocation :one
INSERT INTO allocations (performance_id, name, release_at) VALUES (@performance_id, @name, @release_at) RETURNING id;

-- name: LockAllocation :one
-- Not FOR UPDATE: a sale that has the seats' locks must still be able to refer to the row.
SELECT * FROM allocations WHERE id = @id AND performance_id = @performance_id FOR NO KEY UPDATE;

-- name: SaveAllocation :exec
UPDATE allocations SET name = @name, release_at = @release_at, version = version + 1 WHERE id = @id;

-- name: MarkReleased :exec
UPDATE allocations SET release_at = NULL, released_at = now(), version = version + 1 WHERE id = @id;

-- name: MarkInUse :exec
UPDATE allocations SET released_at = NULL WHERE id = @id;

-- name: DeleteAllocation :exec
DELETE FROM allocations WHERE id = @id;

-- name: AllocatedSeats :many
-- With those that are sold, since they may be on their way back.
SELECT w.seat FROM withheld_seats w WHERE w.allocation_id = @id::bigint
UNION
SELECT x.seat FROM allocation_sales x WHERE x.allocation_id = @id::bigint;

-- name: Allocations :many
SELECT sqlc.embed(allocations),
    ARRAY(SELECT w.seat FROM withheld_seats w WHERE w.allocation_id = allocations.id ORDER BY w.seat)::integer[] AS seats,
    (SELECT count(*) FROM allocation_sales x WHERE x.allocation_id = allocations.id)::integer AS sold
FROM allocations WHERE allocations.performance_id = @performance_id ORDER BY allocations.id;

-- name: LockDueAllocation :one
SELECT * FROM allocations WHERE release_at <= now() ORDER BY release_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED;

-- name: AnyAllocationDue :one
SELECT EXISTS (SELECT FROM allocations WHERE release_at <= now());

-- name: AllocatedAmong :many
SELECT w.performance_id, w.seat
FROM (SELECT unnest(@performance_ids::bigint[]) AS performance_id, unnest(@seats::integer[]) AS seat) given
JOIN withheld_seats w ON w.performance_id = given.performance_id AND w.seat = given.seat
WHERE w.allocation_id IS NOT NULL;

-- name: NoteAllocationSales :exec
WITH taken AS (
    DELETE FROM withheld_seats w
    USING (SELECT unnest(@performance_ids::bigint[]) AS performance_id, unnest(@seats::integer[]) AS seat) given
    WHERE w.performance_id = given.performance_id AND w.seat = given.seat
    RETURNING w.allocation_id, w.performance_id, w.seat
)
INSERT INTO allocation_sales (allocation_id, performance_id, seat) SELECT allocation_id, performance_id, seat FROM taken;

-- name: EndAllocationSales :many
-- The seats have just been let go in this transaction, so their versions have already gone up.
WITH ended AS (
    DELETE FROM allocation_sales x
    USING (SELECT unnest(@performance_ids::bigint[]) AS performance_id, unnest(@seats::integer[]) AS seat) given
    WHERE x.performance_id = given.performance_id AND x.seat = given.seat
    RETURNING x.allocation_id, x.performance_id, x.seat
), back AS (
    INSERT INTO withheld_seats (performance_id, seat, allocation_id)
    SELECT ended.performance_id, ended.seat, a.id FROM ended JOIN allocations a ON a.id = ended.allocation_id WHERE a.released_at IS NULL
    RETURNING performance_id, seat
)
UPDATE seats s SET state = 3 FROM back WHERE s.performance_id = back.performance_id AND s.seat = back.seat
RETURNING s.performance_id, s.seat;
