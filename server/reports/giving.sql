-- name: Giving :many
SELECT f.name AS fund, coalesce(a.name, '{}')::jsonb AS appeal, d.round_up,
    count(*) FILTER (WHERE d.given_at >= @since::timestamptz) AS gifts,
    coalesce(sum(l.amount) FILTER (WHERE d.given_at >= @since::timestamptz), 0)::bigint AS given,
    coalesce(sum(l.amount) FILTER (WHERE d.revoked_at >= @since::timestamptz AND d.revoked_at < @until::timestamptz), 0)::bigint AS refunded
FROM donations d
JOIN order_lines l USING (order_id, position)
JOIN funds f ON f.id = d.fund_id
LEFT JOIN appeals a ON a.id = d.appeal_id
WHERE d.given_at < @until::timestamptz AND (d.given_at >= @since::timestamptz OR d.revoked_at >= @since::timestamptz AND d.revoked_at < @until::timestamptz)
GROUP BY f.id, a.id, d.round_up ORDER BY f.id, a.id NULLS FIRST, d.round_up;

-- name: FeeCover :one
WITH sold AS (
    SELECT count(*) AS orders, coalesce(sum(l.amount), 0)::bigint AS given FROM orders o JOIN order_lines l ON l.order_id = o.id
    WHERE o.status = 'confirmed' AND o.confirmed_at >= @since::timestamptz AND o.confirmed_at < @until::timestamptz AND l.kind = 'feeCover'
), back AS (
    SELECT coalesce(sum(r.amount), 0)::bigint AS refunded FROM returned_lines r JOIN order_lines l USING (order_id, position)
    WHERE r.created_at >= @since::timestamptz AND r.created_at < @until::timestamptz AND l.kind = 'feeCover'
)
SELECT orders, given, refunded FROM sold, back;

-- name: Donors :many
SELECT g.given_at, g.amount::bigint AS amount, coalesce(o.number::text, '')::text AS order_number,
    coalesce(o.details ->> 'payer', o.name)::text AS name, o.email,
    coalesce(l.line ->> 'own', '')::text AS own, f.name AS fund, coalesce(a.name, '{}')::jsonb AS appeal
FROM gifts g
JOIN orders o ON o.id = g.order_id
JOIN order_lines l ON (l.order_id, l.position) = (g.order_id, g.position)
JOIN funds f ON f.id = g.fund_id
LEFT JOIN appeals a ON a.id = g.appeal_id
WHERE g.given_at >= @since::timestamptz AND g.given_at < @until::timestamptz AND NOT g.round_up
ORDER BY g.given_at DESC, g.position;
