-- name: ReturnWindow :one
SELECT until::timestamptz AS until, (clock_timestamp() < until)::boolean AS open, cancelled::boolean AS cancelled
FROM (
    SELECT min(starts_at) - make_interval(hours => @hours::integer) AS until, bool_or(performances.cancelled) AS cancelled
    FROM performances WHERE id = ANY (@ids::bigint[])
) first;
