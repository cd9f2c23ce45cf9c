-- name: Purchases :many
-- A customer's, an order's or one by its id, as long as it has a ticket.
SELECT u.id, u.package_id, u.card, o.token, o.name
FROM package_purchases u JOIN orders o ON o.id = u.order_id
WHERE (o.customer_id = sqlc.narg(customer_id)::uuid OR o.booker_id = sqlc.narg(customer_id)::uuid OR o.id = sqlc.narg(order_id)::uuid)
    AND EXISTS (SELECT FROM package_sales s WHERE s.purchase_id = u.id AND s.revoked_at IS NULL)
ORDER BY o.created_at DESC, u.package_id LIMIT 100;

-- name: Tickets :many
SELECT s.purchase_id, s.order_id, s.position, o.token, l.line, p.id AS performance_id, p.starts_at,
    EXISTS (SELECT FROM admissions a WHERE a.order_id = s.order_id AND a.position = s.position AND a.undone_at IS NULL) AS admitted
FROM package_sales s
JOIN order_lines l ON l.order_id = s.order_id AND l.position = s.position
JOIN orders o ON o.id = s.order_id
JOIN performances p ON p.id = l.performance_id
WHERE s.purchase_id = ANY (@purchase_ids::uuid[]) AND s.revoked_at IS NULL
ORDER BY p.starts_at, p.id, s.order_id, s.position;

-- name: OtherDates :many
SELECT other.id FROM performances own JOIN performances other ON other.event_id = own.event_id
WHERE own.id = @id AND other.starts_at > now() AND NOT other.rehearsal
ORDER BY other.starts_at LIMIT 40;

-- name: HasMoved :one
SELECT EXISTS (
    SELECT FROM returns r JOIN package_sales s ON s.order_id = r.new_order_id WHERE r.id = @id AND s.purchase_id = @purchase_id
);

-- name: CardHolder :one
SELECT o.number FROM package_purchases u JOIN orders o ON o.id = u.order_id WHERE u.id = @id AND u.card IS NOT NULL;
