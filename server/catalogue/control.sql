-- name: Pause :execrows
UPDATE performances SET paused = @paused WHERE id = @id;

-- name: MovedSeats :many
SELECT band, array_agg(seat ORDER BY seat)::integer[] AS seats FROM seat_bands WHERE performance_id = @performance_id GROUP BY band ORDER BY band;

-- name: NextBandsVersion :one
UPDATE performances SET bands_version = bands_version + 1 WHERE id = @id RETURNING plan_hash;

-- name: MoveToBand :exec
INSERT INTO seat_bands (performance_id, seat, band) SELECT @performance_id, unnest(@seats::integer[]), @band
ON CONFLICT (performance_id, seat) DO UPDATE SET band = excluded.band;

-- name: RestoreBands :exec
DELETE FROM seat_bands WHERE performance_id = @performance_id AND seat IN (SELECT unnest(@seats::integer[]));
