-- name: LockList :exec
SELECT pg_advisory_xact_lock(hashtextextended('rehearsals', 0));

-- name: Count :one
SELECT count(*)::integer FROM rehearsals;

-- name: Add :exec
INSERT INTO rehearsals (id, source_id) VALUES (@id, @source_id);

-- name: Overview :many
-- Without an id, of every rehearsal.
SELECT r.id, r.source_id, r.created_at, e.title, p.seat_count, sales.confirmed, sales.revenue,
    (SELECT count(*) FROM seats WHERE performance_id = r.id AND state = 2)::integer AS sold
FROM rehearsals r
JOIN performances p ON p.id = r.id
JOIN events e ON e.id = p.event_id
CROSS JOIN LATERAL (
    SELECT count(*)::integer AS confirmed, coalesce(sum(total), 0)::bigint AS revenue
    FROM orders WHERE rehearsal_id = r.id AND status = 'confirmed'
) sales
WHERE r.id = coalesce(sqlc.narg(id)::bigint, r.id)
ORDER BY r.id;

-- name: Close :execrows
UPDATE rehearsals SET closed_at = coalesce(closed_at, now()) WHERE id = @id;

-- name: Due :many
-- The old ones, and those whose deletion was cut short.
SELECT id FROM rehearsals
WHERE created_at < now() - make_interval(secs => @seconds::float8) OR closed_at < now() - interval '1 minute'
ORDER BY id;
