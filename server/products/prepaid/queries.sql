-- name: Plans :many
SELECT sqlc.embed(p), coalesce(p.ends_at <= now(), false)::boolean AS ended,
    (SELECT count(*) FROM ticket_subscriptions s WHERE s.plan_id = p.id AND s.revoked_at IS NULL)::integer AS sold
FROM ticket_subscription_plans p ORDER BY p.id;

-- name: PlansOnSale :many
SELECT * FROM ticket_subscription_plans WHERE on_sale AND coalesce(ends_at > now(), true) ORDER BY price, id;

-- name: Plan :one
SELECT sqlc.embed(p), now()::timestamptz AS now FROM ticket_subscription_plans p WHERE p.id = @id;

-- name: SharePlan :one
SELECT sqlc.embed(p), now()::timestamptz AS now FROM ticket_subscription_plans p WHERE p.id = @id FOR KEY SHARE;

-- name: LockPlan :one
SELECT * FROM ticket_subscription_plans WHERE id = @id FOR UPDATE;

-- name: AddPlan :one
INSERT INTO ticket_subscription_plans (name, description, price, vat_class, vouchers, months, ends_at, event_ids, bands, price_type_ids, on_sale)
VALUES (@name, @description, @price, @vat_class, @vouchers, @months, @ends_at, @event_ids, @bands, @price_type_ids, @on_sale) RETURNING id;

-- name: ChangePlan :exec
UPDATE ticket_subscription_plans
SET name = @name, description = @description, price = @price, vat_class = @vat_class, vouchers = @vouchers, months = @months,
    ends_at = @ends_at, event_ids = @event_ids, bands = @bands, price_type_ids = @price_type_ids, on_sale = @on_sale, version = version + 1
WHERE id = @id;

-- name: Ordered :one
-- An order that was given up counts too, since its payment may still arrive.
SELECT EXISTS (SELECT FROM order_lines WHERE kind = @kind AND starts_with(line ->> 'key', @prefix::text));

-- name: DeletePlan :exec
DELETE FROM ticket_subscription_plans WHERE id = @id;

-- name: HasVATClass :one
SELECT EXISTS (SELECT FROM vat_classes WHERE name = @name);

-- name: EventChoices :many
-- Those with dates to come or none yet, and those that a plan names.
SELECT e.id, e.title FROM events e LEFT JOIN performances p ON p.event_id = e.id
GROUP BY e.id
HAVING coalesce(max(p.starts_at) > now(), true) OR EXISTS (SELECT FROM ticket_subscription_plans s WHERE e.id = ANY (s.event_ids))
ORDER BY min(p.starts_at), e.id;

-- name: BandChoices :many
SELECT b.name::text FROM plans, jsonb_array_elements_text(convert_from(plans.document, 'UTF8')::jsonb -> 'bands') WITH ORDINALITY b (name, place)
WHERE plans.hash IN (SELECT h.plan_hash FROM halls h UNION SELECT p.plan_hash FROM performances p WHERE p.starts_at > now())
GROUP BY b.name ORDER BY max(b.place), b.name;

-- name: PriceTypes :many
SELECT id, name FROM price_types ORDER BY id;

-- name: ShownEvents :many
SELECT e.id, e.slug, e.title
FROM events e JOIN performances p ON p.event_id = e.id JOIN published_performances shown ON shown.id = p.id
WHERE e.id = ANY (@ids::bigint[]) AND p.starts_at > now() AND NOT p.cancelled AND NOT p.rehearsal
GROUP BY e.id ORDER BY min(p.starts_at), e.id;

-- name: EventsOf :many
SELECT id, event_id FROM performances WHERE id = ANY (@ids::bigint[]);

-- name: Issue :exec
INSERT INTO ticket_subscriptions (plan_id, order_id, position, customer_id, pool_id, vouchers, vat_class, expires_at)
VALUES (@plan_id, @order_id, @position, @customer_id, @pool_id, @vouchers, @vat_class, @expires_at);

-- name: Revoke :many
WITH revoked AS (
    UPDATE ticket_subscriptions SET revoked_at = now()
    WHERE order_id = @order_id AND position = ANY (@positions::integer[]) AND revoked_at IS NULL RETURNING pool_id
)
SELECT pool_id FROM revoked ORDER BY pool_id;

-- name: OfCustomer :many
-- Those that can be used come first, and of those the one that expires soonest.
SELECT sqlc.embed(s), sqlc.embed(plan), l.amount AS price, o.number AS order_number, (pool.capacity - pool.taken)::integer AS unclaimed,
    (s.expires_at <= now())::boolean AS expired
FROM ticket_subscriptions s
JOIN ticket_subscription_plans plan ON plan.id = s.plan_id
JOIN pools pool ON pool.id = s.pool_id
JOIN order_lines l ON l.order_id = s.order_id AND l.position = s.position
JOIN orders o ON o.id = s.order_id
WHERE s.customer_id = @customer_id::uuid
ORDER BY s.revoked_at IS NOT NULL OR s.expires_at <= now(), s.expires_at, s.id;

-- name: Uses :many
SELECT h.pool_id, l.line, p.starts_at
FROM pool_holdings h
JOIN order_lines l ON l.order_id = h.owner AND l.gone = '' AND (l.line #>> '{prepaid,poolId}')::bigint = h.pool_id
JOIN performances p ON p.id = l.performance_id
WHERE h.pool_id = ANY (@pool_ids::bigint[])
ORDER BY p.starts_at, l.order_id, l.position;

-- name: Valid :many
SELECT id FROM ticket_subscriptions WHERE customer_id = @customer_id::uuid AND revoked_at IS NULL AND expires_at > now();

-- name: Extend :execrows
UPDATE ticket_subscriptions SET expires_at = @expires_at
WHERE id = @id AND customer_id = @customer_id::uuid AND revoked_at IS NULL AND expires_at <= @expires_at;

-- name: Disown :exec
UPDATE ticket_subscriptions SET customer_id = NULL WHERE customer_id = @customer_id::uuid;
