-- name: Memberships :many
SELECT sqlc.embed(m), sqlc.embed(l), now()::timestamptz AS now,
    coalesce(trim(c.first_name || ' ' || c.last_name), m.guest_name)::text AS name,
    coalesce(nullif(c.email, ''), g.email, m.guest_email)::text AS email,
    coalesce(trim(p.first_name || ' ' || p.last_name), '')::text AS payer_name, coalesce(p.email, '')::text AS payer_email,
    coalesce(d.method, '')::text AS method, coalesce(d.last4, '')::text AS last4,
    EXISTS (SELECT FROM valid_memberships v WHERE v.id = m.id) AS valid,
    EXISTS (SELECT FROM membership_terms t WHERE t.membership_id = m.id AND t.revoked_at IS NULL) AS paid,
    EXISTS (SELECT FROM membership_renewals r WHERE r.membership_id = m.id AND r.state = 'open' AND r.renews_from = m.expires_at) AS collecting
FROM memberships m
JOIN membership_levels l ON l.id = m.level_id
LEFT JOIN customers c ON c.id = m.customer_id
LEFT JOIN customers g ON g.id = c.guardian_id
LEFT JOIN customers p ON p.id = m.payer_id
LEFT JOIN mandates d ON d.id = m.mandate_id
WHERE m.id = ANY (@ids::bigint[]) ORDER BY array_position(@ids::bigint[], m.id);

-- name: Lock :exec
SELECT FROM memberships WHERE id = @id FOR NO KEY UPDATE;

-- name: OfCustomer :many
SELECT id FROM memberships WHERE customer_id = @customer_id::uuid OR payer_id = @customer_id::uuid ORDER BY expires_at DESC, id;

-- name: OfOrder :many
SELECT membership_id FROM membership_terms WHERE order_id = @order_id AND revoked_at IS NULL ORDER BY position;

-- name: OfHolder :many
SELECT id FROM memberships
WHERE level_id = @level_id AND (customer_id = sqlc.narg(customer_id)::uuid OR guest_email <> '' AND guest_email = @email)
ORDER BY expires_at DESC, id;

-- name: ValidLevels :many
SELECT DISTINCT level_id FROM valid_memberships WHERE customer_id = @customer_id::uuid;

-- name: Account :one
SELECT id, email FROM customers WHERE id = sqlc.narg(id)::uuid OR email <> '' AND email = @email;

-- name: LockHolder :exec
SELECT pg_advisory_xact_lock(24, hashtext(@name::text));

-- name: BeingBought :one
SELECT EXISTS (
    SELECT FROM orders o JOIN order_lines l ON l.order_id = o.id
    WHERE (o.booker_id = sqlc.narg(customer_id)::uuid OR o.booker_id IS NULL AND o.customer_id = sqlc.narg(customer_id)::uuid
            OR o.email = @email AND o.email <> '' AND o.booker_id IS NULL AND o.customer_id IS NULL)
        AND o.status IN ('pending', 'reserved') AND o.id <> @except_order AND l.line ->> 'key' = @key::text);

-- name: Add :one
INSERT INTO memberships (level_id, customer_id, guest_name, guest_email, language, origin, expires_at)
VALUES (@level_id, @customer_id, @guest_name, @guest_email, '', '', now()) RETURNING id;

-- name: AddTerm :exec
WITH term AS (
    INSERT INTO membership_terms (order_id, position, membership_id, starts_at, ends_at) VALUES (@order_id, @position, @id, @starts_at, @ends_at)
)
UPDATE memberships
SET starts_at = CASE WHEN expires_at < @starts_at THEN @starts_at ELSE memberships.starts_at END, expires_at = @ends_at,
    payer_id = @payer_id, language = @language, origin = @origin, wish = @wish, failures = 0, retry_at = NULL
WHERE id = @id;

-- name: TermOf :one
SELECT membership_id FROM membership_terms WHERE order_id = @order_id AND position = @position AND revoked_at IS NULL;

-- name: RevokeTerm :exec
UPDATE membership_terms SET revoked_at = now() WHERE order_id = @order_id AND position = @position AND revoked_at IS NULL;

-- name: Shorten :exec
UPDATE memberships m
SET expires_at = coalesce((SELECT max(t.ends_at) FROM membership_terms t WHERE t.membership_id = m.id AND t.revoked_at IS NULL), now())
WHERE m.id = @id;

-- name: SetMandate :exec
UPDATE memberships
SET mandate_id = @mandate_id::bigint, payer_id = @payer_id, agreed_price = @agreed_price, wish = '', failures = 0, retry_at = NULL
WHERE id = @id;

-- name: DropMandate :exec
UPDATE memberships SET mandate_id = NULL, wish = '', retry_at = NULL WHERE id = @id;

-- name: NoteFailure :exec
UPDATE memberships SET failures = failures + 1, retry_at = now() + make_interval(days => @days::integer) WHERE id = @id;

-- name: NoteReminded :exec
UPDATE memberships SET reminded_for = expires_at, agreed_price = @agreed_price WHERE id = @id;

-- name: ToRemind :many
SELECT m.id FROM memberships m JOIN membership_levels l ON l.id = m.level_id
WHERE m.expires_at > now() AND m.expires_at <= now() + make_interval(hours => 24 * sqlc.arg(days)::integer)
    AND m.expires_at <= now() + make_interval(hours => 24 * sqlc.arg(days_a_month)::integer * l.months) AND m.reminded_for IS DISTINCT FROM m.expires_at
ORDER BY m.expires_at LIMIT 200;

-- name: Disown :exec
UPDATE memberships SET customer_id = nullif(customer_id, @customer_id::uuid), payer_id = NULL WHERE id = @id;

-- name: JoinAccount :exec
UPDATE memberships SET customer_id = @customer_id::uuid, guest_name = '', guest_email = '' WHERE guest_email <> '' AND guest_email = @email;

-- name: Search :many
SELECT m.id FROM memberships m LEFT JOIN customers c ON c.id = m.customer_id
WHERE (@level_id::bigint = 0 OR m.level_id = @level_id::bigint) AND (@before::bigint = 0 OR m.id < @before::bigint)
    AND CASE @show::text
        WHEN 'active' THEN m.id IN (SELECT id FROM valid_memberships)
        WHEN 'ended' THEN m.id NOT IN (SELECT id FROM valid_memberships)
        WHEN 'failing' THEN m.failures > 0
        ELSE true END
    AND NOT EXISTS (
        SELECT FROM unnest(@words::text[]) word
        WHERE strpos(lower(concat_ws(' ', m.id, c.first_name, c.last_name, c.email, m.guest_name, m.guest_email)), lower(word)) = 0)
ORDER BY m.id DESC LIMIT @most::integer;

-- name: Terms :many
SELECT t.membership_id, t.order_id, o.number, t.starts_at, t.ends_at, (t.revoked_at IS NOT NULL)::boolean AS refunded, l.amount
FROM membership_terms t JOIN orders o ON o.id = t.order_id JOIN order_lines l ON (l.order_id, l.position) = (t.order_id, t.position)
WHERE t.membership_id = ANY (@ids::bigint[]) ORDER BY t.starts_at DESC;
