-- name: Codes :many
-- By id or by key. The dates are those of its events and those that it names.
SELECT sqlc.embed(c), now()::timestamptz AS now,
    (c.performance_ids || ARRAY(SELECT p.id FROM performances p WHERE p.event_id = ANY (c.event_ids) AND NOT p.rehearsal ORDER BY p.id))::bigint[] AS dates,
    ARRAY(SELECT d.performance_id FROM programme_dates d WHERE d.programme_id = c.programme_id ORDER BY 1)::bigint[] AS programme_dates
FROM promo_codes c WHERE c.id = @id OR c.key = @key;

-- name: LockCode :exec
SELECT pg_advisory_xact_lock(22, hashint8(@id::bigint));

-- name: Uses :one
-- Neither the order that is being judged counts, nor a payment under way from the basket that asks.
SELECT count(*)::integer AS uses,
    count(*) FILTER (WHERE (u.email = @email AND u.email <> '') OR u.customer_id = ANY (@accounts::uuid[]) OR u.booker_id = ANY (@accounts::uuid[]))::integer AS own
FROM promo_uses u
WHERE u.promo_code_id = @id::bigint AND u.order_id <> @except_order::uuid AND (u.status = 'pending' AND u.basket_id = @except_basket::uuid) IS NOT TRUE;

-- name: CountAttempt :one
-- No row means that there have been too many.
INSERT INTO promo_attempts AS a (who, attempts) VALUES (@who, 1)
ON CONFLICT (who) DO UPDATE
SET attempts = CASE WHEN a.since < now() - make_interval(secs => @seconds::integer) THEN 1 ELSE a.attempts + 1 END,
    since = CASE WHEN a.since < now() - make_interval(secs => @seconds::integer) THEN now() ELSE a.since END
WHERE a.attempts < @most::integer OR a.since < now() - make_interval(secs => @seconds::integer)
RETURNING attempts;

-- name: UncountAttempt :exec
UPDATE promo_attempts SET attempts = attempts - 1 WHERE who = @who AND attempts > 0;

-- name: DeleteOldAttempts :exec
DELETE FROM promo_attempts WHERE since < now() - make_interval(secs => @seconds::integer);

-- name: List :many
SELECT sqlc.embed(c), now()::timestamptz AS now, count(*) OVER ()::integer AS total,
    (SELECT count(*) FROM promo_uses u WHERE u.promo_code_id = c.id)::integer AS uses
FROM promo_codes c
WHERE @id::bigint IN (-1, c.id) AND @programme_id::bigint IN (0, c.programme_id)
  AND (@words::text = '' OR strpos(lower(c.note), lower(@words::text)) > 0 OR (@key::text <> '' AND strpos(c.key, @key::text) > 0))
ORDER BY c.id DESC LIMIT @page_size::integer OFFSET @skipped::integer;

-- name: Add :one
INSERT INTO promo_codes (code, key, note, amount, percent, priority, unlocked_type_ids, event_ids, performance_ids, price_type_ids,
    tickets_only, valid_from, valid_until, most_uses, most_per_customer, paused, programme_id)
VALUES (@code, @key, @note, @amount, @percent, @priority, @unlocked_type_ids, @event_ids, @performance_ids, @price_type_ids,
    @tickets_only, @valid_from, @valid_until, @most_uses, @most_per_customer, @paused, @programme_id)
RETURNING id;

-- name: Change :exec
UPDATE promo_codes
SET code = @code, key = @key, note = @note, amount = @amount, percent = @percent, priority = @priority,
    unlocked_type_ids = @unlocked_type_ids, event_ids = @event_ids, performance_ids = @performance_ids, price_type_ids = @price_type_ids,
    tickets_only = @tickets_only, valid_from = @valid_from, valid_until = @valid_until, most_uses = @most_uses,
    most_per_customer = @most_per_customer, paused = @paused, version = version + 1
WHERE id = @id;

-- name: Known :one
SELECT ARRAY(SELECT id FROM events WHERE id = ANY (@event_ids::bigint[]))::bigint[] AS events,
    ARRAY(SELECT id FROM performances WHERE id = ANY (@performance_ids::bigint[]) AND NOT rehearsal)::bigint[] AS performances,
    ARRAY(SELECT id FROM price_types)::bigint[] AS price_types, ARRAY(SELECT id FROM programmes)::bigint[] AS programmes;

-- name: IsOrdered :one
SELECT EXISTS (SELECT FROM orders WHERE promo_code_id = @id::bigint);

-- name: Delete :exec
DELETE FROM promo_codes WHERE id = @id;
