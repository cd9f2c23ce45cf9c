-- name: AllOfCustomer :many
SELECT * FROM orders WHERE customer_id = @customer_id::uuid OR booker_id = @customer_id::uuid ORDER BY created_at;

-- name: LastOfCustomer :one
SELECT * FROM orders WHERE customer_id = @customer_id::uuid AND status = 'confirmed' ORDER BY number DESC LIMIT 1;

-- name: Shelved :many
SELECT o.id, o.subscription, (o.hold_until IS NOT NULL)::boolean AS reserved,
       (o.returned_at IS NOT NULL OR o.status = 'unfulfilled')::boolean AS returned,
       coalesce(min(p.starts_at) FILTER (WHERE p.starts_at + e.minutes * interval '1 minute' > now()),
                max(p.starts_at), o.created_at)::timestamptz AS day,
       coalesce(max(p.starts_at + e.minutes * interval '1 minute') > now(), false)::boolean AS upcoming,
       array_remove(array_agg(DISTINCT h.site), NULL)::text[] AS sites
FROM orders o
JOIN order_lines l ON l.order_id = o.id AND (l.gone = '' OR o.returned_at IS NOT NULL)
LEFT JOIN performances p ON p.id = coalesce(l.performance_id, l.for_performance_id)
LEFT JOIN events e ON e.id = p.event_id
LEFT JOIN halls h ON h.id = p.hall_id
WHERE (o.customer_id = @customer_id::uuid OR o.booker_id = @customer_id::uuid)
  AND (o.status IN ('confirmed', 'unfulfilled') OR o.hold_until > now())
GROUP BY o.id
ORDER BY day, o.id;

-- name: JoinGuestOrders :exec
UPDATE orders SET booker_id = @customer_id::uuid
WHERE email = @email AND customer_id IS NULL AND booker_id IS NULL AND NOT to_forget AND rehearsal_id IS NULL;

-- name: HandBackToPayer :exec
UPDATE orders SET booker_id = NULL, name = coalesce(details ->> 'payer', name), details = details - 'payer'
WHERE booker_id = @customer_id::uuid AND customer_id IS NOT NULL;

-- name: MarkToForget :exec
UPDATE orders
SET to_forget = true, customer_id = nullif(customer_id, @customer_id::uuid), booker_id = nullif(booker_id, @customer_id::uuid)
WHERE customer_id = @customer_id::uuid OR booker_id = @customer_id::uuid;

-- name: Forget :exec
WITH due AS (
    SELECT id FROM orders o
    WHERE to_forget AND status NOT IN ('pending', 'reserved') AND (status <> 'confirmed' OR NOT EXISTS (
        SELECT FROM order_lines l JOIN performances p ON p.id = coalesce(l.performance_id, l.for_performance_id)
        WHERE l.order_id = o.id AND l.gone = '' AND p.starts_at > now() - interval '1 day'))
      AND NOT coalesce(status = 'confirmed' AND shipped_at IS NULL AND confirmed_at > now() - interval '90 days' AND EXISTS (
        SELECT FROM order_lines g WHERE g.order_id = o.id AND g.gone = '' AND g.line #>> '{traits,shipped}' = 'true'), false)
    FOR NO KEY UPDATE SKIP LOCKED
), lines AS (
    UPDATE order_lines SET line = line - 'own' FROM due WHERE order_id = due.id AND line -> 'own' IS NOT NULL
)
UPDATE orders SET to_forget = false, name = '', email = '', details = jsonb_strip_nulls(jsonb_build_object('delivery', details -> 'delivery', 'shipping', details -> 'shipping'))
FROM due WHERE orders.id = due.id;

-- name: LockBuyer :exec
SELECT pg_advisory_xact_lock(1, key) FROM (SELECT DISTINCT hashtext(unnest(@names::text[])) AS key ORDER BY 1) keys;

-- name: Admissions :many
SELECT l.performance_id::bigint AS performance_id, l.price_type_id::bigint AS price_type_id, count(*)::integer AS count
FROM orders o JOIN order_lines l ON l.order_id = o.id
WHERE (o.email = @email OR o.customer_id = ANY (@accounts::uuid[]) OR o.booker_id = ANY (@accounts::uuid[]))
  AND o.id <> ALL (@except_orders::uuid[]) AND o.status IN ('pending', 'reserved', 'confirmed') AND l.gone = '' AND l.performance_id IS NOT NULL
GROUP BY 1, 2;
