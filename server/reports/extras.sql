-- name: MerchandiseSales :many
SELECT m.name, v.name AS variant, moved.returned::boolean AS returned, v.id,
    count(*) AS quantity, sum(moved.amount)::bigint AS amount, sum(moved.vat)::bigint AS vat
FROM merchandise_sales s
JOIN line_movements moved ON moved.order_id = s.order_id AND moved.position = s.position
JOIN merchandise_variants v ON v.id = s.variant_id
JOIN merchandise m ON m.id = v.item_id
WHERE moved.at >= @since::timestamptz AND moved.at < @until::timestamptz
GROUP BY m.id, v.id, 3 ORDER BY m.id, v.position;

-- name: MerchandiseStock :many
SELECT m.name, v.name AS variant, p.capacity, p.taken,
    (SELECT count(*) FROM merchandise_sales s WHERE s.variant_id = v.id AND s.revoked_at IS NULL) AS sold,
    (SELECT count(*) FROM merchandise_sales s JOIN orders o ON o.id = s.order_id
     WHERE s.variant_id = v.id AND s.revoked_at IS NULL AND o.shipped_at IS NULL) AS waiting
FROM merchandise_variants v JOIN merchandise m ON m.id = v.item_id JOIN pools p ON p.id = v.pool_id
ORDER BY m.id, v.position;

-- name: SupplementSales :many
SELECT i.name, moved.returned::boolean AS returned, i.id,
    count(*) AS quantity, sum(moved.amount)::bigint AS amount, sum(moved.vat)::bigint AS vat
FROM supplement_sales s
JOIN line_movements moved ON moved.order_id = s.order_id AND moved.position = s.position
JOIN supplements i ON i.id = s.supplement_id
WHERE moved.at >= @since::timestamptz AND moved.at < @until::timestamptz
  AND (@performance_id::bigint = 0 OR s.performance_id = @performance_id::bigint)
GROUP BY i.id, 2 ORDER BY i.id;

-- name: SupplementHolders :many
SELECT i.id, i.name AS item, o.name, o.number::text AS order_number, count(*) AS quantity
FROM supplement_sales s JOIN supplements i ON i.id = s.supplement_id JOIN orders o ON o.id = s.order_id
WHERE s.performance_id = @id AND s.revoked_at IS NULL
GROUP BY i.id, o.id ORDER BY i.id, o.number;
