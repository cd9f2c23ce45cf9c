-- name: TicketSubscriptions :many
-- A voucher is worth its share of what was paid. One that is unused lapses when its subscription expires.
WITH used AS (
    SELECT (l.line #>> '{prepaid,id}')::bigint AS id, sum(CASE WHEN m.returned THEN -1 ELSE 1 END) AS ever,
        sum(CASE WHEN m.returned THEN -1 ELSE 1 END) FILTER (WHERE m.at >= @since::timestamptz) AS within
    FROM line_movements m JOIN order_lines l ON l.order_id = m.order_id AND l.position = m.position
    WHERE m.amount = 0 AND m.at < @until::timestamptz AND l.line -> 'prepaid' IS NOT NULL GROUP BY 1
), held AS (
    SELECT s.plan_id, l.amount, s.vouchers, coalesce(u.within, 0) AS redeemed, s.vouchers - coalesce(u.ever, 0) AS unused,
        s.issued_at >= @since::timestamptz AS sold,
        coalesce(s.revoked_at >= @since::timestamptz AND s.revoked_at < @until::timestamptz, false) AS returned,
        coalesce(s.revoked_at >= @until::timestamptz, true) AS kept,
        s.expires_at >= least(@until::timestamptz, now()) AS valid, s.expires_at >= @since::timestamptz AS was_valid
    FROM ticket_subscriptions s JOIN order_lines l ON l.order_id = s.order_id AND l.position = s.position LEFT JOIN used u ON u.id = s.id
    WHERE s.issued_at < @until::timestamptz
)
SELECT p.name, count(*) FILTER (WHERE h.sold) AS sold, count(*) FILTER (WHERE h.returned) AS returned,
    sum(h.amount * (h.sold::integer - h.returned::integer))::bigint AS income, sum(h.redeemed)::bigint AS redeemed,
    coalesce(sum(h.unused) FILTER (WHERE h.kept AND h.was_valid AND NOT h.valid), 0)::bigint AS lapsed,
    coalesce(sum(h.unused) FILTER (WHERE h.kept AND h.valid), 0)::bigint AS unused,
    coalesce(round(sum(h.amount * h.unused / h.vouchers::numeric) FILTER (WHERE h.kept AND h.valid)), 0)::bigint AS owed
FROM held h JOIN ticket_subscription_plans p ON p.id = h.plan_id
GROUP BY p.id ORDER BY p.id;

-- name: TicketVouchers :many
SELECT t.performance_id::bigint AS performance_id, sum(t.units)::bigint AS redeemed,
    round(sum(t.units * bought.amount / s.vouchers::numeric))::bigint AS worth, sum(t.units * t.price)::bigint AS usual
FROM (
    SELECT m.performance_id, CASE WHEN m.returned THEN -1 ELSE 1 END AS units,
        (l.line #>> '{prepaid,id}')::bigint AS id, (l.line #>> '{prepaid,price}')::bigint AS price
    FROM line_movements m JOIN order_lines l ON l.order_id = m.order_id AND l.position = m.position
    WHERE m.amount = 0 AND m.at >= @since::timestamptz AND m.at < @until::timestamptz AND l.line -> 'prepaid' IS NOT NULL
) t
JOIN ticket_subscriptions s ON s.id = t.id JOIN order_lines bought ON bought.order_id = s.order_id AND bought.position = s.position
GROUP BY 1;
