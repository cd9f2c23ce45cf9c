-- name: FoodSales :many
SELECT l.kind, l.for_performance_id::bigint AS performance_id, coalesce(c.body -> 'name', '{}')::jsonb AS entry, (l.line -> 'title')::jsonb AS title,
    count(*) AS sold, count(s.revoked_at) AS returned,
    coalesce(sum(l.amount) FILTER (WHERE s.revoked_at IS NULL), 0)::bigint AS net,
    coalesce(sum(l.vat) FILTER (WHERE s.revoked_at IS NULL), 0)::bigint AS vat
FROM servings s JOIN order_lines l ON (l.order_id, l.position) = (s.order_id, s.position)
JOIN performances p ON p.id = l.for_performance_id LEFT JOIN food_card c ON c.id = s.entry_id
WHERE p.id = @performance_id OR @performance_id = 0 AND p.starts_at >= @since AND p.starts_at < @until
GROUP BY 1, 2, 3, 4;
