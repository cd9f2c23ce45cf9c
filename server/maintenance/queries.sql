-- name: UnderWay :one
SELECT count(*) FILTER (WHERE attempt_id IS NULL AND held_until > now())::integer AS baskets,
       count(*) FILTER (WHERE attempt_id IS NOT NULL)::integer AS payments,
       (SELECT count(*) FROM waiting_rooms_on)::integer AS waiting_rooms
FROM baskets WHERE held_until IS NOT NULL;
