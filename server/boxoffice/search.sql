-- name: EnlistOrders :one
-- Numbers are not committed in order, so the mark passes only those that are older than any transaction can be.
WITH fresh AS MATERIALIZED (
    SELECT id, number, coalesce(confirmed_at, created_at) AS at FROM orders
    WHERE number > (SELECT order_number FROM search_progress) AND number < 9000000000
    ORDER BY number LIMIT @most::integer
), added AS (
    INSERT INTO search_entries (id, is_order) SELECT id, true FROM fresh ON CONFLICT DO NOTHING RETURNING id
), marked AS (
    UPDATE search_progress SET order_number = settled.number
    FROM (SELECT max(number) AS number FROM fresh WHERE at < now() - interval '1 minute') settled WHERE settled.number > order_number
)
SELECT count(*)::integer FROM added;

-- name: LockIndex :exec
SELECT pg_advisory_xact_lock(hashtextextended('search index', 0));

-- name: LockStale :many
SELECT id FROM search_entries WHERE words IS NULL LIMIT @most::integer FOR NO KEY UPDATE SKIP LOCKED;

-- name: Sources :many
SELECT c.id, c.created_at, concat_ws(' ', c.first_name, c.middle_name, c.last_name)::text AS name,
    concat_ws(' ', c.email, (SELECT string_agg(part.value, ' ') FROM addresses a, jsonb_each_text(a.address) part WHERE a.customer_id = c.id))::text AS rest,
    ARRAY(SELECT a.address ->> 'postalCode' FROM addresses a WHERE a.customer_id = c.id)::text[] AS postal_codes,
    array_remove(ARRAY[c.phone, c.mobile], '')::text[] AS phones
FROM customers c WHERE c.id = ANY (@ids::uuid[])
UNION ALL
SELECT o.id, o.created_at, concat_ws(' ', o.name, o.details ->> 'payer'),
    concat_ws(' ', o.number, o.email, (SELECT string_agg(part.value, ' ') FROM jsonb_each_text(o.details -> 'billingAddress') part),
        (SELECT string_agg(part.value, ' ') FROM jsonb_each_text(o.details -> 'deliveryAddress') part)),
    array_remove(ARRAY[o.details #>> '{billingAddress,postalCode}', o.details #>> '{deliveryAddress,postalCode}'], NULL), '{}'
FROM orders o WHERE o.id = ANY (@ids::uuid[]);

-- name: SetWords :exec
UPDATE search_entries e SET words = array_to_tsvector(string_to_array(given.words, ' ')), made_at = given.made_at
FROM (SELECT unnest(@ids::uuid[]) AS id, unnest(@words::text[]) AS words, unnest(@times::timestamptz[]) AS made_at) given
WHERE e.id = given.id;

-- name: Matches :many
-- Whole words rank above beginnings. The casts are outside the scan, so that they are not made for each row.
SELECT id FROM search_entries
WHERE words @@ (SELECT sqlc.arg(beginnings)::text::tsquery) AND is_order = @is_order
ORDER BY words @@ (SELECT sqlc.arg(whole)::text::tsquery) DESC, made_at DESC LIMIT @most::integer;

-- name: MatchesAt :many
SELECT e.id FROM (SELECT DISTINCT owner FROM seats WHERE performance_id = @performance_id AND state = 2) own,
    LATERAL (SELECT id, words, made_at FROM search_entries WHERE id = own.owner OFFSET 0) e
WHERE sqlc.arg(beginnings)::text = '' OR e.words @@ (SELECT nullif(sqlc.arg(beginnings)::text, '')::tsquery)
ORDER BY e.made_at DESC LIMIT @most::integer;

-- name: OrdersNamed :many
-- What names an order exactly. By address, that includes those that never got a number.
SELECT id FROM orders WHERE number = @number::bigint AND rehearsal_id IS NULL
UNION ALL
SELECT order_id FROM receipts WHERE series = @series AND number = @receipt::bigint
UNION ALL
(SELECT id FROM orders
 WHERE @email::text <> '' AND email = @email AND rehearsal_id IS NULL AND (number IS NOT NULL OR status IN ('pending', 'unfulfilled'))
 ORDER BY created_at DESC LIMIT @most::integer);

-- name: TicketNamed :one
SELECT order_id, (revoked_at IS NOT NULL)::boolean AS void FROM tickets WHERE number = @number AND number LIKE '99%';

-- name: SeatOwners :many
SELECT owner::uuid FROM seats WHERE performance_id = @performance_id AND seat = ANY (@seats::integer[]) AND state = 2 ORDER BY seat;
