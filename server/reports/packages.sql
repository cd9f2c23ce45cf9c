-- name: PackageSales :many
SELECT p.id, p.name, m.returned::boolean AS returned,
    sum(m.quantity)::bigint AS quantity, sum(m.amount)::bigint AS amount, sum(m.vat)::bigint AS vat
FROM line_movements m
JOIN package_sales s ON s.order_id = m.order_id AND s.position = m.position
JOIN package_purchases u ON u.id = s.purchase_id
JOIN packages p ON p.id = u.package_id
WHERE m.at >= @since::timestamptz AND m.at < @until::timestamptz AND (@performance_id::bigint = 0 OR m.performance_id = @performance_id::bigint)
GROUP BY p.id, m.returned ORDER BY p.id;
