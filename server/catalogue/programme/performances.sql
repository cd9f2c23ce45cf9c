-- name: Performance :one
SELECT * FROM performances WHERE id = @id AND NOT rehearsal;

-- name: LockPerformance :one
SELECT * FROM performances WHERE id = @id AND NOT rehearsal FOR NO KEY UPDATE;

-- name: PerformancesOfEvent :many
SELECT * FROM performances WHERE event_id = @event_id ORDER BY starts_at, id;

-- name: LockPerformancesOfEvent :many
SELECT id FROM performances WHERE event_id = @event_id ORDER BY id FOR NO KEY UPDATE;

-- name: Dates :many
SELECT p.id, p.starts_at, p.sale_from, p.sale_until, p.priority_from, p.cancelled, p.paused, p.publish_at, p.seat_count,
    h.name AS hall, e.title, coalesce(t.name, '')::text AS price_table, s.held, s.sold, gates.programme, gates.ballot
FROM performances p
JOIN performance_gates gates ON gates.id = p.id
JOIN halls h ON h.id = p.hall_id
JOIN events e ON e.id = p.event_id
LEFT JOIN price_tables t ON t.id = p.price_table_id
CROSS JOIN LATERAL (
    SELECT count(*) FILTER (WHERE state = 1)::integer AS held, count(*) FILTER (WHERE state = 2)::integer AS sold
    FROM seats WHERE performance_id = p.id
) s
WHERE p.id = ANY (@ids::bigint[]) AND NOT p.rehearsal
ORDER BY p.starts_at, p.id;

-- name: HallHasNewPlan :one
SELECT plan_hash <> @plan_hash::text FROM halls WHERE id = @id;

-- name: HasDate :one
SELECT EXISTS (
    SELECT FROM performances WHERE event_id = @event_id AND hall_id = @hall_id AND starts_at = @starts_at AND NOT cancelled AND NOT rehearsal
);

-- name: SetTerms :exec
UPDATE performances SET starts_at = @starts_at, priority_from = @priority_from, sale_from = @sale_from, sale_until = @sale_until,
    priority_for = @priority_for, publish_at = @publish_at, version = @version, pay_later_hours = @pay_later_hours
WHERE id = @id;

-- name: KeepPaused :exec
UPDATE performances SET paused = @paused WHERE id = @id;

-- name: Limits :many
SELECT price_type_id, most FROM ticket_limits WHERE performance_id = @performance_id ORDER BY price_type_id NULLS FIRST;

-- name: ClearLimits :exec
DELETE FROM ticket_limits WHERE performance_id = ANY (@ids::bigint[]);

-- name: CountTaken :one
SELECT count(*) FILTER (WHERE state = 1)::integer AS held, count(*) FILTER (WHERE state = 2)::integer AS sold
FROM seats WHERE performance_id = ANY (@ids::bigint[]);

-- name: CountBelongings :one
SELECT
    (SELECT count(DISTINCT l.order_id) FROM order_lines l WHERE coalesce(l.performance_id, l.for_performance_id) = ANY (@ids::bigint[]))::integer AS orders,
    (SELECT count(*) FROM withheld_seats w WHERE w.performance_id = ANY (@ids::bigint[]))::integer AS withheld,
    (SELECT count(*) FROM performances p WHERE p.id = ANY (@ids::bigint[]) AND p.rehearsal)::integer AS rehearsals,
    (SELECT count(DISTINCT d.package_id) FROM package_dates d WHERE d.performance_id = ANY (@ids::bigint[]))::integer AS packages;

-- name: DeletePerformances :exec
WITH gone_prices AS (
    DELETE FROM prices WHERE prices.performance_id = ANY (@ids::bigint[])
), gone_blocks AS (
    DELETE FROM distanced_blocks WHERE distanced_blocks.performance_id = ANY (@ids::bigint[])
), gone_limits AS (
    DELETE FROM ticket_limits WHERE ticket_limits.performance_id = ANY (@ids::bigint[])
)
DELETE FROM performances WHERE id = ANY (@ids::bigint[]);
