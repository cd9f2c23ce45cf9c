-- name: Protection :many
-- A move counts as a return and a sale. A claim's fees count with its first ticket.
SELECT performance_id::bigint AS performance_id, sum(sold)::bigint AS sold, sum(income)::bigint AS income,
    sum(claimed)::bigint AS claimed, sum(paid)::bigint AS paid
FROM (
    SELECT l.for_performance_id AS performance_id, 1 AS sold, l.amount AS income, 0 AS claimed, 0 AS paid
    FROM protections p JOIN order_lines l USING (order_id, position) JOIN orders o ON o.id = p.order_id
    WHERE o.confirmed_at >= @since::timestamptz AND o.confirmed_at < @until::timestamptz
    UNION ALL
    SELECT l.for_performance_id, -1, -l.amount, 0, 0
    FROM protections p JOIN order_lines l USING (order_id, position)
    WHERE p.revoked_at >= @since::timestamptz AND p.revoked_at < @until::timestamptz
    UNION ALL
    SELECT coalesce(l.performance_id, min(l.performance_id) OVER (PARTITION BY r.id)), 0, 0, (l.line IS NOT NULL)::integer, x.amount
    FROM returns r JOIN returned_lines x ON x.return_id = r.id JOIN order_lines l ON (l.order_id, l.position) = (x.order_id, x.position)
    WHERE r.reason = 'claim' AND r.created_at >= @since::timestamptz AND r.created_at < @until::timestamptz
) moved
WHERE @performance_id::bigint IN (0, performance_id)
GROUP BY 1;
