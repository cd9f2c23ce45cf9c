-- name: Products :many
SELECT m.kind, m.title::jsonb AS title, m.returned::boolean AS returned,
    sum(m.quantity)::bigint AS quantity, sum(m.amount)::bigint AS amount, sum(m.vat)::bigint AS vat
FROM line_movements m
WHERE m.at >= @since::timestamptz AND m.at < @until::timestamptz AND m.performance_id IS NULL AND NOT m.fee
    AND (@performance_id::bigint = 0 OR m.for_performance_id = @performance_id::bigint)
GROUP BY 1, 2, 3;
