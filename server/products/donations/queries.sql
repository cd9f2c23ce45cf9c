-- name: Funds :many
SELECT * FROM funds f WHERE NOT deleted OR EXISTS (SELECT FROM donations d WHERE d.fund_id = f.id) ORDER BY id;

-- name: Appeals :many
SELECT sqlc.embed(a), coalesce(a.ends_at <= now(), false)::boolean AS ended, coalesce(raised.amount, 0)::bigint AS raised
FROM appeals a
LEFT JOIN (
    SELECT d.appeal_id, sum(l.amount) FILTER (WHERE d.revoked_at IS NULL) AS amount
    FROM donations d JOIN order_lines l USING (order_id, position) WHERE d.appeal_id IS NOT NULL GROUP BY 1
) raised ON raised.appeal_id = a.id
WHERE NOT a.deleted OR raised.appeal_id IS NOT NULL ORDER BY a.id;

-- name: OpenFund :one
SELECT name FROM funds WHERE id = @id AND NOT closed;

-- name: OpenAppeal :one
SELECT name FROM appeals WHERE id = @id AND fund_id = @fund_id AND NOT closed AND coalesce(ends_at > now(), true);

-- name: Give :exec
-- A total that was round already gives nothing.
INSERT INTO donations (order_id, position, fund_id, appeal_id, round_up, by_guest)
SELECT l.order_id, l.position, @fund_id, nullif(@appeal_id::bigint, 0), @round_up, o.customer_id IS NULL
FROM order_lines l JOIN orders o ON o.id = l.order_id
WHERE l.order_id = @order_id AND l.position = @position AND l.amount > 0;

-- name: Revoke :exec
UPDATE donations SET revoked_at = now() WHERE order_id = @order_id AND position = @position AND revoked_at IS NULL;

-- name: History :many
SELECT d.given_at, d.round_up, (d.revoked_at IS NOT NULL)::boolean AS refunded, l.amount, coalesce(l.line ->> 'own', '')::text AS own,
       o.token, f.name AS fund, coalesce(a.name, '{}')::jsonb AS appeal,
       (d.revoked_at IS NULL AND (
           EXISTS (SELECT FROM aided_gifts g WHERE (g.order_id, g.position) = (d.order_id, d.position))
           OR EXISTS (SELECT FROM gift_aid_items i WHERE (i.order_id, i.position) = (d.order_id, d.position))))::boolean AS gift_aid,
       coalesce(sum(l.amount) FILTER (WHERE d.revoked_at IS NULL) OVER (), 0)::bigint AS total
FROM orders o
JOIN donations d ON d.order_id = o.id
JOIN order_lines l ON (l.order_id, l.position) = (d.order_id, d.position)
JOIN funds f ON f.id = d.fund_id
LEFT JOIN appeals a ON a.id = d.appeal_id
WHERE o.customer_id = @donor_id::uuid OR o.booker_id = @donor_id::uuid AND d.by_guest
ORDER BY d.given_at DESC, d.position LIMIT @most::integer;

-- name: LockDesk :exec
LOCK TABLE funds IN SHARE ROW EXCLUSIVE MODE;

-- name: AddFund :exec
INSERT INTO funds (name, description, amounts, closed) VALUES (@name, @description, @amounts, @closed);

-- name: ChangeFund :exec
UPDATE funds SET name = @name, description = @description, amounts = @amounts, closed = @closed, deleted = false, version = version + 1 WHERE id = @id;

-- name: DeleteFund :exec
WITH its AS (UPDATE appeals SET closed = true, deleted = true WHERE fund_id = @id)
UPDATE funds SET closed = true, deleted = true WHERE funds.id = @id;

-- name: AddAppeal :exec
INSERT INTO appeals (fund_id, name, description, goal, ends_at, closed) VALUES (@fund_id, @name, @description, @goal, @ends_at, @closed);

-- name: ChangeAppeal :exec
UPDATE appeals SET name = @name, description = @description, goal = @goal, ends_at = @ends_at, closed = @closed, deleted = false, version = version + 1
WHERE id = @id;

-- name: DeleteAppeal :exec
UPDATE appeals SET closed = true, deleted = true WHERE id = @id;

-- name: HasDonations :one
SELECT EXISTS (SELECT FROM donations WHERE fund_id = @fund_id OR appeal_id = @appeal_id::bigint);
