-- name: Customers :many
SELECT sqlc.embed(customers), coalesce(guardian.email, '')::text AS guardian_email
FROM customers LEFT JOIN customers guardian ON guardian.id = customers.guardian_id
WHERE customers.id = ANY(@ids::uuid[]) AND NOT customers.erased
ORDER BY customers.created_at, customers.id;

-- name: ByEmail :one
SELECT * FROM customers WHERE email = @email AND email <> '';

-- name: LockCustomers :many
SELECT id FROM customers WHERE id = ANY(@ids::uuid[]) AND NOT erased ORDER BY id FOR NO KEY UPDATE;

-- name: AddCustomer :one
INSERT INTO customers (email, password_hash, guardian_id) VALUES (@email, @password_hash, @guardian_id) RETURNING id;

-- name: SetDetails :exec
UPDATE customers
SET title = @title, prefix = @prefix, first_name = @first_name, middle_name = @middle_name, last_name = @last_name,
    phone = @phone, mobile = @mobile, birth_year = @birth_year, birth_month = @birth_month, birth_day = @birth_day
WHERE id = @id;

-- name: SetPassword :exec
UPDATE customers SET password_hash = @password_hash WHERE id = @id;

-- name: ProveEmail :exec
UPDATE customers SET email = @email, email_proven = true WHERE id = @id;

-- name: Erase :exec
WITH addresses AS (DELETE FROM addresses WHERE addresses.customer_id = @id),
    consents AS (DELETE FROM consents WHERE consents.customer_id = @id),
    links AS (DELETE FROM mailed_links WHERE mailed_links.customer_id = @id),
    ties AS (DELETE FROM household_ties WHERE household_ties.customer_id = @id OR member_id = @id)
UPDATE customers
SET erased = true, email = '', email_proven = false, password_hash = '', guardian_id = NULL, title = '', prefix = '',
    first_name = '', middle_name = '', last_name = '', phone = '', mobile = '', birth_year = 0, birth_month = 0, birth_day = 0
WHERE customers.id = @id;

-- name: Members :many
SELECT member_id FROM household_ties WHERE customer_id = @customer_id;

-- name: Tie :exec
INSERT INTO household_ties (customer_id, member_id) VALUES (@one, @other), (@other, @one) ON CONFLICT DO NOTHING;

-- name: Untie :exec
DELETE FROM household_ties WHERE (customer_id = @one AND member_id = @other) OR (customer_id = @other AND member_id = @one);

-- name: Addresses :many
SELECT * FROM addresses WHERE customer_id = @customer_id ORDER BY is_primary DESC, id;

-- name: AddAddress :exec
INSERT INTO addresses (customer_id, address, is_primary, is_billing, is_delivery)
VALUES (@customer_id, @address, @is_primary, @is_billing, @is_delivery);

-- name: SetAddress :exec
UPDATE addresses SET address = @address, is_primary = @is_primary, is_billing = @is_billing, is_delivery = @is_delivery
WHERE id = @id;

-- name: TakeAddressRoles :exec
UPDATE addresses
SET is_primary = is_primary AND NOT @is_primary::boolean, is_billing = is_billing AND NOT @is_billing::boolean,
    is_delivery = is_delivery AND NOT @is_delivery::boolean
WHERE customer_id = @customer_id;

-- name: DeleteAddress :exec
DELETE FROM addresses WHERE id = @id;

-- name: Consents :many
SELECT * FROM consents WHERE customer_id = @customer_id ORDER BY id DESC LIMIT @most::integer;

-- name: Answers :many
SELECT DISTINCT ON (kind, topic) kind, topic, answer FROM consents WHERE customer_id = @customer_id ORDER BY kind, topic, id DESC;

-- name: AddConsent :exec
INSERT INTO consents (customer_id, kind, topic, answer, wording, source, given_by)
VALUES (@customer_id, @kind, @topic, @answer, @wording, @source, @given_by);
