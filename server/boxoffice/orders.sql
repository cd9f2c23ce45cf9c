-- name: OrderSummaries :many
SELECT o.id, coalesce(o.number::text, '')::text AS number, o.status, o.name, o.email, o.total, o.created_at, o.hold_until,
    (o.collected_at IS NOT NULL)::boolean AS collected, (o.returned_at IS NOT NULL)::boolean AS returned,
    coalesce(o.details ->> 'delivery', '')::text AS delivery, l.tickets, l.performances, e.title, p.starts_at
FROM orders o
CROSS JOIN LATERAL (
    SELECT count(performance_id) FILTER (WHERE gone = '')::integer AS tickets, count(DISTINCT performance_id)::integer AS performances,
        (array_agg(performance_id ORDER BY gone <> '', position) FILTER (WHERE performance_id IS NOT NULL))[1] AS first_id
    FROM order_lines WHERE order_id = o.id
) l
LEFT JOIN performances p ON p.id = l.first_id
LEFT JOIN events e ON e.id = p.event_id
WHERE o.id = ANY (@ids::uuid[])
ORDER BY array_position(@ids::uuid[], o.id);

-- name: ReservedOrders :many
SELECT id FROM orders WHERE status = 'reserved' ORDER BY hold_until LIMIT @most::integer;

-- name: UnpaidInvoices :many
-- What has been returned of an invoice is not owed.
SELECT p.order_id FROM counter_payments p
LEFT JOIN (SELECT paid_on, sum(amount) FROM return_parts WHERE way = 'invoice' GROUP BY 1) back ON back.paid_on = p.order_id
WHERE p.settled_at IS NULL AND p.amount > coalesce(back.sum, 0)
ORDER BY p.created_at LIMIT @most::integer;

-- name: InvoiceReturned :one
SELECT coalesce(sum(amount), 0)::bigint FROM return_parts WHERE way = 'invoice' AND paid_on = @order_id;

-- name: LatestSales :many
SELECT order_id FROM order_events
WHERE at > now() - interval '12 hours' AND seller_id = @seller_id::bigint AND kind IN ('sold', 'reserved', 'paid')
ORDER BY at DESC LIMIT @most::integer;

-- name: MemberName :one
SELECT coalesce((SELECT name FROM staff_members WHERE id = @id), '')::text;

-- name: Tickets :many
SELECT number, position, revoked_at FROM tickets WHERE order_id = @order_id ORDER BY position, revoked_at;

-- name: Admissions :many
SELECT a.position, a.door, a.admitted_at, a.undone_at, m.name AS member
FROM (SELECT DISTINCT performance_id, seat FROM tickets WHERE tickets.order_id = @order_id) t
JOIN admissions a ON a.performance_id = t.performance_id AND a.seat = t.seat AND a.order_id = @order_id
JOIN staff_members m ON m.id = a.member_id
ORDER BY a.admitted_at;

-- name: Entries :many
SELECT e.created_at, e.kind, e.method, e.amount, coalesce(m.name, '')::text AS seller,
    coalesce(p.reference, '')::text AS reference, coalesce(p.received - p.amount, 0)::bigint AS change,
    (p.id IS NOT NULL AND p.settled_at IS NULL)::boolean AS unpaid
FROM ledger_entries e
LEFT JOIN staff_members m ON m.id = e.seller_id
LEFT JOIN counter_payments p ON p.id = e.source_id AND e.kind = 'payment'
WHERE e.order_id = @order_id ORDER BY e.id;

-- name: OpenRefunds :many
SELECT r.created_at, r.method, r.amount, r.state FROM refunds r JOIN payment_attempts a ON a.id = r.attempt_id
WHERE a.order_id = @order_id AND r.state IN ('requested', 'pending', 'failed') ORDER BY r.created_at;

-- name: Events :many
SELECT v.at, v.kind, coalesce(m.name, '')::text AS seller, v.tickets, v.until, v.other_id, coalesce(o.number::text, '')::text AS other_number
FROM order_events v LEFT JOIN staff_members m ON m.id = v.seller_id LEFT JOIN orders o ON o.id = v.other_id
WHERE v.order_id = @order_id ORDER BY v.at;

-- name: Withheld :many
SELECT w.seat, a.id, a.name FROM withheld_seats w JOIN allocations a ON a.id = w.allocation_id
WHERE w.performance_id = @performance_id ORDER BY a.id, w.seat;

-- name: FreeSeats :many
SELECT seat FROM seats WHERE performance_id = @performance_id AND state = 0;

-- name: Takings :many
-- An exchange carries value from one order to another, and no money changes hands.
SELECT m.id, m.name, e.method,
    coalesce(sum(e.amount) FILTER (WHERE e.kind = 'payment'), 0)::bigint AS taken,
    coalesce(sum(CASE e.kind WHEN 'refund' THEN e.amount WHEN 'refund_reversal' THEN -e.amount END), 0)::bigint AS given_back
FROM ledger_entries e JOIN staff_members m ON m.id = e.seller_id
WHERE e.seller_id IS NOT NULL AND e.created_at >= @since AND e.created_at < @before AND e.method <> 'exchange'
GROUP BY 1, 2, 3 ORDER BY 3;

-- name: TicketCounts :many
SELECT m.id, m.name, count(*) FILTER (WHERE v.kind <> 'reserved')::integer AS orders,
    coalesce(sum(v.tickets) FILTER (WHERE v.kind <> 'reserved' AND o.total > 0), 0)::integer AS sold,
    coalesce(sum(v.tickets) FILTER (WHERE o.total = 0), 0)::integer AS complimentary,
    coalesce(sum(v.tickets) FILTER (WHERE v.kind = 'reserved'), 0)::integer AS reserved
FROM order_events v JOIN staff_members m ON m.id = v.seller_id JOIN orders o ON o.id = v.order_id
WHERE v.at >= @since AND v.at < @before AND v.kind IN ('sold', 'paid', 'reserved')
GROUP BY 1, 2;
