-- name: Enrol :execrows
-- Those for whom it has failed get another try.
INSERT INTO series_renewals (package_id, purchase_id)
SELECT @package_id, u.id FROM package_purchases u
WHERE u.package_id = @previous_id AND EXISTS (SELECT FROM package_sales s WHERE s.purchase_id = u.id AND s.revoked_at IS NULL)
ON CONFLICT (package_id, purchase_id) DO UPDATE SET state = 'pending', problem = '' WHERE series_renewals.state = 'failed';

-- name: Pending :many
-- Those who subscribed first are seated first.
SELECT r.purchase_id, u.order_id FROM series_renewals r JOIN package_purchases u ON u.id = r.purchase_id JOIN orders o ON o.id = u.order_id
WHERE r.package_id = @package_id AND r.state = 'pending' ORDER BY o.confirmed_at, u.id;

-- name: Claim :one
SELECT state FROM series_renewals WHERE package_id = @package_id AND purchase_id = @purchase_id FOR NO KEY UPDATE;

-- name: Reserved :exec
UPDATE series_renewals SET state = 'reserved', order_id = @order_id::uuid, displaced = @displaced WHERE package_id = @package_id AND purchase_id = @purchase_id;

-- name: Failed :exec
UPDATE series_renewals SET state = 'failed', problem = @problem WHERE package_id = @package_id AND purchase_id = @purchase_id AND state = 'pending';

-- name: Renewals :many
-- A series', or those of some purchases. A subscriber who has changed seats has another order than the one that was reserved.
SELECT r.package_id, r.purchase_id, r.problem, r.displaced, kept.id AS order_id, kept.token, kept.hold_until, coalesce(kept.total, 0)::bigint AS total,
    was.name, was.email, coalesce(was.customer_id, was.booker_id) AS customer_id,
    (CASE
        WHEN r.state = 'pending' THEN 'pending'
        WHEN kept.status = 'reserved' THEN 'waiting'
        WHEN kept.status = 'confirmed' OR EXISTS (
            SELECT FROM orders mine JOIN package_purchases anew ON anew.order_id = mine.id
            WHERE anew.package_id = r.package_id AND mine.customer_id IN (was.customer_id, was.booker_id)
        ) THEN 'renewed'
        WHEN r.state = 'failed' THEN 'failed'
        WHEN kept.replaced THEN 'changed'
        WHEN kept.status = 'cancelled' THEN 'declined'
        ELSE 'lapsed'
    END)::text AS standing
FROM series_renewals r
JOIN package_purchases u ON u.id = r.purchase_id
JOIN orders was ON was.id = u.order_id
LEFT JOIN orders kept ON kept.id = r.order_id
WHERE r.package_id = @package_id OR r.purchase_id = ANY (@purchase_ids::uuid[])
ORDER BY was.name, r.purchase_id;

-- name: Subscribers :many
SELECT u.id, u.order_id, o.number, o.name, o.email, coalesce(o.customer_id, o.booker_id) AS customer_id, (u.card IS NOT NULL)::boolean AS has_card
FROM package_purchases u JOIN orders o ON o.id = u.order_id
WHERE u.package_id = @package_id AND EXISTS (SELECT FROM package_sales s WHERE s.purchase_id = u.id AND s.revoked_at IS NULL)
ORDER BY o.name, u.id;

-- name: IsForgotten :one
SELECT (to_forget OR name = '')::boolean FROM orders WHERE id = @id;
