-- name: ParcelLines :many
-- Tickets wait until the day after their performance, and goods until they are handed over.
WITH parts AS MATERIALIZED (
    SELECT id, false AS goods, details ->> 'delivery' AS way, collected_at AS handed_at FROM orders
    WHERE status = 'confirmed' AND rehearsal_id IS NULL AND details ->> 'delivery' IN ('post', 'collect')
      AND CASE WHEN @done::boolean THEN collected_at > now() - interval '14 days' ELSE collected_at IS NULL END
    UNION ALL
    SELECT id, true, details ->> 'shipping', shipped_at FROM orders
    WHERE status = 'confirmed' AND details ->> 'shipping' IS NOT NULL
      AND CASE WHEN @done::boolean THEN shipped_at > now() - interval '14 days' ELSE shipped_at IS NULL END
)
SELECT o.id, o.number::bigint AS number, o.name, o.confirmed_at::timestamptz AS confirmed_at, o.collected_at, o.shipped_at,
    (o.details -> 'deliveryAddress')::jsonb AS address, parts.goods::boolean AS goods, parts.way::text AS way,
    jsonb_build_object('title', l.line -> 'title', 'detail', l.line -> 'detail')::jsonb AS wording, p.starts_at
FROM parts
JOIN orders o ON o.id = parts.id
JOIN order_lines l ON l.order_id = o.id AND l.gone = ''
LEFT JOIN performances p ON p.id = l.performance_id
WHERE l.line -> 'traits' ->> (CASE WHEN parts.goods THEN 'shipped' ELSE 'delivered' END) = 'true'
  AND (p.id IS NULL OR @done::boolean OR NOT p.cancelled AND p.starts_at > now() - interval '1 day')
ORDER BY parts.handed_at DESC, o.confirmed_at, o.id, parts.way, parts.goods, l.position;

-- name: SetShipped :exec
UPDATE orders SET shipped_at = CASE WHEN @shipped::boolean THEN now() END WHERE id = @id;
