-- name: PromoCodes :many
SELECT c.code, c.note, count(DISTINCT o.id) AS orders, count(l.performance_id) AS tickets,
    coalesce(sum(greatest((l.line ->> 'price')::bigint - l.amount, 0)), 0)::bigint AS discount, sum(l.amount)::bigint AS amount
FROM orders o JOIN promo_codes c ON c.id = o.promo_code_id JOIN order_lines l ON l.order_id = o.id
WHERE o.status = 'confirmed' AND o.confirmed_at >= @since::timestamptz AND o.confirmed_at < @until::timestamptz
  AND o.rehearsal_id IS NULL AND l.line IS NOT NULL AND l.gone <> 'returned'
GROUP BY c.id ORDER BY 3 DESC, 1;
