-- name: LockPerformances :exec
SELECT count(*) FROM (
    SELECT seat FROM seats WHERE performance_id = ANY (@ids::bigint[]) ORDER BY performance_id, seat FOR NO KEY UPDATE
) locked;

-- name: RemoveSeats :exec
DELETE FROM seats WHERE performance_id = ANY (@ids::bigint[]) AND owner IS NULL;
