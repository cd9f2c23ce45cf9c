-- name: Packages :many
-- With no id, all of them.
SELECT * FROM packages WHERE id = coalesce(sqlc.narg(id)::bigint, id) ORDER BY id;

-- name: Dates :many
SELECT d.package_id, d.concert, d.performance_id
FROM package_dates d JOIN performances p ON p.id = d.performance_id
WHERE d.package_id = coalesce(sqlc.narg(id)::bigint, d.package_id)
ORDER BY d.package_id, d.concert, p.starts_at, p.id;

-- name: MayRenew :one
-- Not before every subscriber's seats are safe from the others.
SELECT (EXISTS (
    SELECT FROM series_renewals r
    JOIN packages p ON p.id = r.package_id
    JOIN package_purchases u ON u.id = r.purchase_id
    JOIN orders was ON was.id = u.order_id
    LEFT JOIN orders kept ON kept.id = r.order_id
    WHERE r.package_id = @package_id AND @customer_id::uuid IN (was.customer_id, was.booker_id)
        AND (p.renew_until > now() OR kept.status = 'reserved')
) AND NOT EXISTS (SELECT FROM series_renewals w WHERE w.package_id = @package_id AND w.state = 'pending'))::boolean;

-- name: AddPurchase :exec
-- An order that gives a card is listed among the customer's subscriptions.
WITH marked AS (UPDATE orders SET subscription = true WHERE orders.id = @order_id AND sqlc.narg(card)::text IS NOT NULL)
INSERT INTO package_purchases (id, package_id, order_id, fewest, card) VALUES (@id, @package_id, @order_id, @fewest, @card);

-- name: AddSale :exec
INSERT INTO package_sales (order_id, position, purchase_id, concert) VALUES (@order_id, @position, @purchase_id, @concert);

-- name: ContinueSale :exec
INSERT INTO package_sales (order_id, position, purchase_id, concert)
SELECT @order_id, @position, was.purchase_id, was.concert FROM package_sales was WHERE was.order_id = @from_order_id AND was.position = @from_position;

-- name: Revoke :exec
UPDATE package_sales SET revoked_at = now() WHERE order_id = @order_id AND position = @position AND revoked_at IS NULL;

-- name: SetCard :exec
UPDATE package_purchases SET card = @card WHERE id = @id AND card IS NOT NULL;
