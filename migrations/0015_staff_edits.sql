-- +goose Up

-- Goes up when staff change the room, and not when it ticks.
ALTER TABLE waiting_rooms ADD version bigint NOT NULL DEFAULT 1;

-- From here on a row lasts until its seat is let go, whichever orders have the seat meanwhile.
DELETE FROM allocation_sales x
WHERE NOT EXISTS (SELECT FROM seats s WHERE (s.performance_id, s.seat, s.owner) = (x.performance_id, x.seat, x.order_id));
ALTER TABLE allocation_sales DROP order_id, ADD UNIQUE (performance_id, seat);
