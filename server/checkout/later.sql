-- name: LaterTerms :many
SELECT p.id, p.pay_later_hours, p.starts_at, p.sale_until, p.seat_count, clock_timestamp()::timestamptz AS now
FROM performances p WHERE p.id = ANY (@ids::bigint[]);

-- name: LockLaterShares :exec
SELECT pg_advisory_xact_lock(28, key) FROM (SELECT DISTINCT hashint8(unnest(@ids::bigint[])) AS key ORDER BY 1) keys;

-- name: ReservedByCustomers :many
-- The tickets in customers' own reservations: at some performances, and all of one customer's.
SELECT l.performance_id::bigint AS performance_id, count(*)::integer AS tickets,
    (count(*) FILTER (WHERE o.customer_id = @customer_id::uuid))::integer AS own
FROM orders o JOIN order_lines l ON l.order_id = o.id
WHERE o.status = 'reserved' AND o.pay_later_until IS NOT NULL AND o.id <> @except_order AND l.performance_id IS NOT NULL
    AND (l.performance_id = ANY (@ids::bigint[]) OR o.customer_id = @customer_id::uuid)
GROUP BY 1;

-- name: UnpaidDeadlines :many
-- Those of a customer's own reservations at some performances, unless the customer has since bought tickets there.
SELECT DISTINCT o.pay_later_until::timestamptz
FROM orders o JOIN order_lines l ON l.order_id = o.id
WHERE o.customer_id = @customer_id::uuid AND o.pay_later_until IS NOT NULL AND o.status <> 'confirmed' AND l.performance_id = ANY (@ids::bigint[])
    AND NOT EXISTS (
        SELECT FROM orders paid JOIN order_lines bought ON bought.order_id = paid.id
        WHERE paid.customer_id = o.customer_id AND paid.confirmed_at > o.created_at AND o.status <> 'reserved'
            AND bought.performance_id = l.performance_id AND bought.amount > 0);
