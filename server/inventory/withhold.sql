-- name: LockPlaces :many
SELECT seat, state, off_sale FROM seats
WHERE performance_id = @performance_id AND seat IN (SELECT unnest(@seats::integer[]))
ORDER BY seat FOR NO KEY UPDATE;

-- name: Withheld :many
SELECT seat, coalesce(allocation_id, 0)::bigint AS allocation_id, reason
FROM withheld_seats WHERE performance_id = @performance_id ORDER BY seat;

-- name: Withhold :exec
INSERT INTO withheld_seats (performance_id, seat, allocation_id, reason, member_id)
SELECT @performance_id, unnest(@seats::integer[]), nullif(@allocation_id::bigint, 0), @reason, nullif(@member_id::bigint, 0)
ON CONFLICT (performance_id, seat) DO UPDATE
SET allocation_id = excluded.allocation_id, reason = excluded.reason, member_id = excluded.member_id, created_at = now();

-- name: StopWithholding :exec
DELETE FROM withheld_seats WHERE performance_id = @performance_id AND seat IN (SELECT unnest(@seats::integer[]));

-- name: SetOffSale :exec
UPDATE seats SET off_sale = @off_sale
WHERE performance_id = @performance_id AND seat IN (SELECT unnest(@seats::integer[])) AND off_sale <> @off_sale;

-- name: SetState :many
UPDATE seats SET state = @state, version = version + 1
WHERE performance_id = @performance_id AND seat IN (SELECT unnest(@seats::integer[])) AND state <> @state
RETURNING seat, version;

-- name: Places :many
SELECT seat, state, off_sale FROM seats WHERE performance_id = @performance_id ORDER BY seat;
