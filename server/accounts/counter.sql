-- name: AddAtCounter :execrows
INSERT INTO customers (id, email) VALUES (@id, @email) ON CONFLICT (id) DO NOTHING;

-- name: SetUnprovenEmail :exec
-- With an address of their own, a member of a household no longer depends on whoever added them.
UPDATE customers
SET email = @email, email_proven = false, password_hash = '', guardian_id = CASE WHEN @email = '' THEN guardian_id END
WHERE id = @id;
