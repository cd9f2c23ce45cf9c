-- name: LockForNotice :one
SELECT p.starts_at, p.cancelled FROM performances p WHERE p.id = @id AND NOT p.rehearsal FOR NO KEY UPDATE;

-- name: Postpone :exec
-- A sale that is still to close, or was to close near the start, follows it. One that staff closed early stays closed.
UPDATE performances
SET sale_until = CASE WHEN sale_until > now() OR sale_until >= starts_at - interval '1 day'
        THEN greatest(sale_until + (sqlc.arg(starts_at)::timestamptz - starts_at), sale_from + interval '1 minute') ELSE sale_until END,
    starts_at = sqlc.arg(starts_at)::timestamptz, version = version + 1
WHERE id = @id;

-- name: CancelPerformance :exec
UPDATE performances SET cancelled = true, version = version + 1 WHERE id = @id;
