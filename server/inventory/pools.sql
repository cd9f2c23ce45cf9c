-- name: CreatePool :one
INSERT INTO pools (capacity) VALUES (@capacity) RETURNING id;

-- name: ResizePool :exec
UPDATE pools SET capacity = @capacity WHERE id = @id;

-- name: DeletePool :exec
DELETE FROM pools WHERE id = @id;

-- name: Pools :many
SELECT * FROM pools WHERE id = ANY (@ids::bigint[]);

-- name: LockPools :many
SELECT * FROM pools WHERE id = ANY (@ids::bigint[]) ORDER BY id FOR NO KEY UPDATE;

-- name: Holdings :many
SELECT * FROM pool_holdings WHERE pool_id = ANY (@ids::bigint[]) AND owner = ANY (@owners::uuid[]);

-- name: SetTaken :exec
UPDATE pools SET taken = @taken WHERE id = @id;

-- name: SetHolding :exec
INSERT INTO pool_holdings (pool_id, owner, units) VALUES (@pool_id, @owner, @units)
ON CONFLICT (pool_id, owner) DO UPDATE SET units = excluded.units;

-- name: DropHolding :exec
DELETE FROM pool_holdings WHERE pool_id = @pool_id AND owner = @owner;
