-- name: GrantCredit :exec
-- A lot lasts through the whole of its last day, in the venue's zone.
INSERT INTO credit_lots (id, customer_id, amount, order_id, seller_id, expires_at)
VALUES (@id, @customer_id, @amount, @order_id, nullif(@seller_id::bigint, 0),
    (date_trunc('day', now() AT TIME ZONE @zone::text) + make_interval(months => @months::integer, days => 1)) AT TIME ZONE @zone::text)
ON CONFLICT (id) DO NOTHING;

-- name: LockCredit :exec
-- On the customer and not the lots, so that it also covers a lot that is given meanwhile.
SELECT pg_advisory_xact_lock(hashtextextended('credit of ' || @customer_id::uuid, 0));

-- name: CreditLots :many
SELECT l.id, l.amount, l.order_id, l.created_at, l.expires_at, (l.expires_at <= now())::boolean AS expired,
    (l.amount - coalesce((SELECT sum(s.amount) FROM credit_spends s WHERE s.lot_id = l.id), 0))::bigint AS unspent
FROM credit_lots l WHERE l.customer_id = @customer_id ORDER BY l.expires_at, l.created_at, l.id;

-- name: FreeLots :many
-- What no other payment under way has set aside. A lot that expires during the own payment still gives what was set aside of it.
SELECT l.id, (CASE WHEN l.expires_at > now()
    THEN l.amount - coalesce((SELECT sum(s.amount) FROM credit_spends s WHERE s.lot_id = l.id), 0)
        - coalesce((SELECT sum(h.amount) FROM balance_holds h JOIN payment_attempts a ON a.id = h.attempt_id
            WHERE h.lot_id = l.id AND a.state = 'open' AND a.id <> @own::uuid), 0)
    ELSE coalesce((SELECT sum(h.amount) FROM balance_holds h WHERE h.lot_id = l.id AND h.attempt_id = @own::uuid), 0) END)::bigint AS free
FROM credit_lots l WHERE l.customer_id = @customer_id ORDER BY l.expires_at, l.created_at, l.id;

-- name: SpendCredit :exec
-- Credit that has expired since it was set aside counts as spent in its last instant.
INSERT INTO credit_spends (source_id, lot_id, order_id, amount, created_at)
VALUES (@source_id, @lot_id, @order_id, @amount,
    least(now(), (SELECT l.expires_at - interval '1 microsecond' FROM credit_lots l WHERE l.id = @lot_id)));

-- name: CreditSpends :many
SELECT s.order_id, sum(s.amount)::bigint AS amount, s.created_at
FROM credit_spends s JOIN credit_lots l ON l.id = s.lot_id WHERE l.customer_id = @customer_id
GROUP BY s.source_id, s.order_id, s.created_at ORDER BY s.created_at;
