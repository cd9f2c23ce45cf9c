-- name: LockRehearsal :exec
SELECT count(*) FROM (SELECT seat FROM seats WHERE performance_id = @performance_id ORDER BY seat FOR NO KEY UPDATE) locked;

-- name: DeleteRehearsal :exec
DELETE FROM seats WHERE performance_id = (SELECT id FROM performances WHERE id = @performance_id AND rehearsal);
