-- name: Notes :many
SELECT n.id, n.text, m.name AS author, n.created_at
FROM customer_notes n JOIN staff_members m ON m.id = n.author_id WHERE n.customer_id = @customer_id ORDER BY n.created_at DESC;

-- name: AddNote :exec
INSERT INTO customer_notes (id, customer_id, text, author_id) VALUES (@id, @customer_id, @text, @author_id) ON CONFLICT (id) DO NOTHING;

-- name: RemoveNote :exec
DELETE FROM customer_notes WHERE id = @id AND customer_id = @customer_id;

-- name: EraseNotes :exec
DELETE FROM customer_notes WHERE customer_id = @customer_id;

-- name: OrdersOfCustomer :many
SELECT id FROM orders
WHERE (customer_id = @customer_id::uuid OR booker_id = @customer_id::uuid) AND (number IS NOT NULL OR status IN ('pending', 'unfulfilled'))
ORDER BY created_at DESC LIMIT @most::integer;

-- name: CustomerSummaries :many
SELECT c.id, trim(c.first_name || ' ' || c.last_name)::text AS name, c.email, coalesce(nullif(c.mobile, ''), c.phone)::text AS phone,
    concat_ws(', ', a.address ->> 'line1', (a.address ->> 'postalCode') || ' ' || (a.address ->> 'city'))::text AS address
FROM customers c LEFT JOIN addresses a ON a.customer_id = c.id AND a.is_primary
WHERE c.id = ANY (@ids::uuid[]) AND NOT c.erased
ORDER BY array_position(@ids::uuid[], c.id);
