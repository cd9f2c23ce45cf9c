-- name: CopyForRehearsal :one
-- The sale opened a minute ago, for nodes whose clocks are behind. No buyer can reach the
-- copied limits: they are there so that checkout does the work of counting.
WITH added AS (
    INSERT INTO performances (event_id, hall_id, plan_hash, seat_count, distanced, companions_released, rehearsal, starts_at, sale_from, sale_until,
        vat_class, booking_fee)
    SELECT p.event_id, p.hall_id, p.plan_hash, p.seat_count, p.distanced, p.companions_released, true,
        greatest(p.starts_at, now() + interval '2 days'), now() - interval '1 minute', greatest(p.starts_at, now() + interval '2 days'),
        p.vat_class, p.booking_fee
    FROM performances p WHERE p.id = @source_id::bigint
    RETURNING *
), copied_prices AS (
    INSERT INTO prices (performance_id, band, price_type_id, amount)
    SELECT added.id, p.band, p.price_type_id, p.amount FROM added, prices p WHERE p.performance_id = @source_id
), copied_blocks AS (
    INSERT INTO distanced_blocks (performance_id, blocks)
    SELECT added.id, d.blocks FROM added, distanced_blocks d WHERE d.performance_id = @source_id
), copied_limits AS (
    INSERT INTO ticket_limits (performance_id, price_type_id, most)
    SELECT added.id, l.price_type_id, added.seat_count FROM added, ticket_limits l WHERE l.performance_id = @source_id
)
SELECT added.id FROM added;

-- name: StopRehearsal :exec
UPDATE performances SET cancelled = true WHERE id = @id AND rehearsal;

-- name: DeleteRehearsal :exec
WITH gone AS (
    DELETE FROM performances WHERE performances.id = @id AND rehearsal RETURNING performances.id
), gone_prices AS (
    DELETE FROM prices WHERE performance_id IN (SELECT gone.id FROM gone)
), gone_blocks AS (
    DELETE FROM distanced_blocks WHERE performance_id IN (SELECT gone.id FROM gone)
)
DELETE FROM ticket_limits WHERE performance_id IN (SELECT gone.id FROM gone);
