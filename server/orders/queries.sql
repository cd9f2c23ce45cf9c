-- name: Create :exec
INSERT INTO orders (id, token, basket_id, name, email, language, currency, total, customer_id, booker_id, details, origin,
    rehearsal_id, seller_id, promo_code_id, promo_code, deductions)
VALUES (@id, @token, @basket_id, @name, @email, @language, @currency, @total, @customer_id, @booker_id, @details, @origin,
    nullif(@rehearsal_id::bigint, 0), nullif(@seller_id::bigint, 0), nullif(@promo_code_id::bigint, 0), @promo_code, @deductions);

-- name: AddLines :exec
-- An id of 0 is none.
INSERT INTO order_lines (order_id, position, kind, quantity, amount, vat_rate, vat, line, performance_id, price_type_id, for_performance_id)
SELECT @order_id, position, kind, quantity, amount, vat_rate, vat, line, nullif(performance_id, 0), nullif(price_type_id, 0),
    nullif(for_performance_id, 0)
FROM (SELECT generate_subscripts(@kinds::text[], 1) - 1 AS position, unnest(@kinds::text[]) AS kind,
    unnest(@quantities::integer[]) AS quantity, unnest(@amounts::bigint[]) AS amount,
    unnest(@vat_rates::integer[]) AS vat_rate, unnest(@vats::bigint[]) AS vat, unnest(@lines::jsonb[]) AS line,
    unnest(@performance_ids::bigint[]) AS performance_id, unnest(@price_type_ids::bigint[]) AS price_type_id,
    unnest(@for_performance_ids::bigint[]) AS for_performance_id) given;

-- name: ByID :one
SELECT * FROM orders WHERE id = @id;

-- name: ByToken :one
SELECT * FROM orders WHERE token = @token;

-- name: Lock :one
SELECT * FROM orders WHERE id = @id FOR NO KEY UPDATE;

-- name: ConfirmedFromBasket :many
SELECT * FROM orders WHERE basket_id = @basket_id::uuid AND status = 'confirmed' AND customer_id IS NULL AND NOT to_forget AND name <> ''
    AND rehearsal_id IS NULL
ORDER BY number DESC LIMIT 10;

-- name: Lines :many
SELECT l.*, p.starts_at FROM order_lines l LEFT JOIN performances p ON p.id = coalesce(l.performance_id, l.for_performance_id)
WHERE l.order_id = @order_id ORDER BY l.position;

-- name: SetBooker :exec
UPDATE orders SET name = @name, email = @email, booker_id = @booker_id WHERE id = @id;

-- name: Fail :exec
UPDATE orders SET status = @status, hold_until = NULL WHERE id = @id;

-- name: Confirm :exec
UPDATE orders SET status = 'confirmed', confirmed_at = now(), hold_until = NULL,
    number = coalesce(number, CASE WHEN rehearsal_id IS NULL THEN nextval('order_numbers') ELSE nextval('rehearsal_order_numbers') END)
WHERE id = @id;
