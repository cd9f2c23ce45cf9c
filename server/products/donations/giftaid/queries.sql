-- name: DeclarationsOf :many
SELECT * FROM gift_aid_declarations WHERE customer_id = @customer_id::uuid ORDER BY id DESC;

-- name: Standing :one
SELECT * FROM gift_aid_declarations WHERE customer_id = @customer_id::uuid AND withdrawn_at IS NULL;

-- name: CountToday :one
SELECT count(*) FROM gift_aid_declarations WHERE customer_id = @customer_id::uuid AND made_at > now() - interval '1 day';

-- name: Declare :exec
INSERT INTO gift_aid_declarations (customer_id, title, first_name, last_name, address, charity, wording, covers_from)
VALUES (@customer_id::uuid, @title, @first_name, @last_name, @address, @charity, @wording, now() - make_interval(years => @past_years::integer));

-- name: Withdraw :exec
UPDATE gift_aid_declarations SET withdrawn_at = now() WHERE customer_id = @customer_id::uuid AND withdrawn_at IS NULL;

-- name: Disown :exec
UPDATE gift_aid_declarations SET customer_id = NULL, withdrawn_at = coalesce(withdrawn_at, now()) WHERE customer_id = @customer_id::uuid;

-- name: Forget :exec
DELETE FROM gift_aid_declarations a
WHERE a.customer_id IS NULL AND NOT EXISTS (
    SELECT FROM gift_aid_items i JOIN gift_aid_claims c ON c.id = i.claim_id
    WHERE i.declaration_id = a.id AND c.created_at > now() - make_interval(years => @years::integer));

-- name: LockClaims :exec
LOCK TABLE gift_aid_claims IN EXCLUSIVE MODE;

-- name: Unclaimed :many
-- Oldest first. HMRC takes claims for four years, and a gift of less than a penny makes no row.
SELECT g.order_id, g.position, g.declaration_id, g.amount::bigint AS amount
FROM aided_gifts g
WHERE g.given_at > now() - make_interval(years => @past_years::integer) AND g.amount * @rate::bigint >= 10000
  AND NOT EXISTS (SELECT FROM gift_aid_items i WHERE (i.order_id, i.position) = (g.order_id, g.position))
ORDER BY g.given_at, g.order_id, g.position;

-- name: AddClaim :one
INSERT INTO gift_aid_claims (id, number, rate, top_up)
SELECT @id, coalesce(max(number), 0) + 1, @rate, @top_up FROM gift_aid_claims
RETURNING number;

-- name: AddItems :exec
INSERT INTO gift_aid_items (claim_id, order_id, position, declaration_id, pence)
SELECT @claim_id, unnest(@order_ids::uuid[]), unnest(@positions::integer[]), unnest(@declaration_ids::bigint[]), unnest(@pence::bigint[]);

-- name: ClaimNumber :one
SELECT number FROM gift_aid_claims WHERE id = @id;

-- name: DeleteClaim :one
DELETE FROM gift_aid_claims WHERE id = @id RETURNING number;

-- name: Claims :many
SELECT c.id, c.number, c.created_at, c.top_up, count(*) AS gifts, min(d.given_at)::timestamptz AS earliest, sum(i.pence)::bigint AS pence,
       coalesce(sum(i.pence) FILTER (WHERE d.revoked_at IS NOT NULL), 0)::bigint AS refunded
FROM gift_aid_claims c JOIN gift_aid_items i ON i.claim_id = c.id JOIN donations d USING (order_id, position)
GROUP BY c.id ORDER BY c.number DESC LIMIT 200;

-- name: CountStanding :one
SELECT count(*) FROM gift_aid_declarations WHERE withdrawn_at IS NULL;

-- name: Schedule :many
SELECT a.title, a.first_name, a.last_name, a.address, d.given_at, i.pence
FROM gift_aid_items i JOIN donations d USING (order_id, position) JOIN gift_aid_declarations a ON a.id = i.declaration_id
WHERE i.claim_id = @claim_id ORDER BY d.given_at, i.order_id, i.position;
