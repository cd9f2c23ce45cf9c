-- name: Seats :one
-- One pass over the hall. Seats that are free and have never changed are left out.
WITH hall AS (
    SELECT array_agg(seat) AS seats, array_agg(state) AS states, array_agg(version) AS versions,
        array_agg(seat) FILTER (WHERE state = 1) AS held, array_agg(owner) FILTER (WHERE state = 1) AS holders
    FROM seats WHERE performance_id = @id AND (state <> 0 OR version <> 0)
), holds AS (
    SELECT unnest(held) AS seat, unnest(holders) AS basket_id FROM hall
)
SELECT now()::timestamptz AS now, coalesce((SELECT p.seat_count FROM performances p WHERE p.id = @id), 0)::integer AS seat_count,
    hall.seats::integer[] AS seats, hall.states::smallint[] AS states, hall.versions::bigint[] AS versions,
    (SELECT count(DISTINCT basket_id) FROM holds)::integer AS baskets,
    ARRAY(SELECT holds.seat FROM holds WHERE (SELECT b.attempt_id IS NOT NULL FROM baskets b WHERE b.id = holds.basket_id))::integer[] AS paying
FROM hall;

-- name: Sales :many
-- OFFSET 0 keeps it to a look-up for each seat, whatever the statistics say in the middle of a rush.
SELECT t.seat, l.amount, coalesce(l.price_type_id, 0)::bigint AS price_type_id, o.sold_at
FROM unnest(@seats::integer[]) AS wanted (seat)
CROSS JOIN LATERAL (
    SELECT tickets.seat, tickets.order_id, tickets.position FROM tickets
    WHERE tickets.performance_id = @id::bigint AND tickets.seat = wanted.seat AND tickets.revoked_at IS NULL OFFSET 0
) t
CROSS JOIN LATERAL (
    SELECT order_lines.amount, order_lines.price_type_id FROM order_lines
    WHERE order_lines.order_id = t.order_id AND order_lines.position = t.position OFFSET 0
) l
CROSS JOIN LATERAL (
    SELECT coalesce(orders.confirmed_at, orders.created_at)::timestamptz AS sold_at FROM orders WHERE orders.id = t.order_id OFFSET 0
) o;

-- name: Admitted :many
-- A seat that was returned and sold again has not been scanned for its new owner.
SELECT a.seat FROM admissions a
JOIN seats s ON s.performance_id = a.performance_id AND s.seat = a.seat AND s.owner = a.order_id
WHERE a.performance_id = @id AND a.undone_at IS NULL;

-- name: Queues :many
SELECT g.performance_id, (SELECT count(*) FROM queue_places q WHERE q.room_id = g.room_id AND q.state = 'waiting')::integer AS waiting
FROM waiting_room_performances g
WHERE g.performance_id = ANY (@ids::bigint[]) AND g.room_id IN (SELECT id FROM waiting_rooms_on);

-- name: OnSale :one
-- With those whose waiting room has begun to gather.
SELECT now()::timestamptz AS now, array_agg(p.id)::bigint[] AS ids,
    array_agg((SELECT coalesce(sum(s.version), 0)::bigint FROM seats s WHERE s.performance_id = p.id))::bigint[] AS version_sums
FROM performances p
WHERE NOT p.cancelled AND p.id IN (SELECT id FROM published_performances) AND now() < least(p.starts_at, p.sale_until) AND (
    least(p.priority_from, p.sale_from) <= now()
    OR p.id IN (SELECT g.performance_id FROM waiting_room_performances g JOIN waiting_rooms_on room ON room.id = g.room_id)
);

-- name: PriceTypes :many
SELECT id, name FROM price_types ORDER BY id;
