-- A performance's holders are the owners of its sold seats: confirmed orders and reserved ones.
-- A cancellation also concerns the orders that have only other things for it.

-- name: Performance :one
SELECT p.starts_at, p.cancelled, e.title, h.name AS hall
FROM performances p JOIN events e ON e.id = p.event_id JOIN halls h ON h.id = p.hall_id WHERE p.id = @id AND NOT p.rehearsal;

-- name: Holders :many
SELECT o.id, o.status, o.email, o.language, (o.customer_id IS NOT NULL OR o.booker_id IS NOT NULL)::boolean AS on_account,
    count(l.performance_id)::integer AS tickets, sum(l.amount)::bigint AS amount,
    EXISTS (SELECT FROM counter_payments c WHERE c.order_id = o.id AND c.method IN ('cash', 'terminal', 'invoice') AND c.settled_at IS NOT NULL) AS at_counter
FROM orders o JOIN order_lines l ON l.order_id = o.id AND coalesce(l.performance_id, l.for_performance_id) = @id::bigint AND l.gone = ''
WHERE o.status IN ('confirmed', 'reserved') AND o.id IN (
    SELECT s.owner FROM seats s WHERE s.performance_id = @id::bigint AND s.state = 2
    UNION SELECT x.order_id FROM order_lines x WHERE x.for_performance_id = @id::bigint)
GROUP BY o.id;

-- name: Baskets :many
SELECT DISTINCT owner::uuid FROM seats WHERE performance_id = @id::bigint AND state = 1
UNION SELECT basket_id FROM lent_orders WHERE order_id IN (SELECT owner FROM seats WHERE performance_id = @id::bigint AND state = 2)
UNION SELECT id FROM baskets
WHERE held_until IS NOT NULL AND lines @> jsonb_build_array(jsonb_build_object('for', jsonb_build_object('performanceId', @id::bigint)));

-- name: HasSeats :one
SELECT EXISTS (SELECT FROM seats WHERE performance_id = @performance_id AND owner = @order_id::uuid);

-- name: AddNotice :exec
INSERT INTO notices (id, performance_id, kind, subject, body, was_at, starts_at, to_credit, with_fees, seller_id)
VALUES (@id, @performance_id, @kind, @subject, @body, @was_at, @starts_at, @to_credit, @with_fees, @seller_id);

-- name: Notice :one
SELECT * FROM notices WHERE id = @id;

-- name: Enrol :execrows
-- A message goes once to each address, and to those who hold tickets when it is sent. A postponement also
-- reaches those who were paying for the old date, and a cancellation all who ever come to hold a seat.
INSERT INTO notice_orders (notice_id, order_id)
SELECT DISTINCT ON (CASE WHEN n.kind = 'message' AND o.email <> '' THEN o.email ELSE o.id::text END) n.id, o.id
FROM notices n JOIN orders o ON o.status IN ('confirmed', 'reserved') AND o.id = ANY (ARRAY(
    SELECT s.owner FROM seats s WHERE s.performance_id = n.performance_id AND s.state = 2
    UNION SELECT x.order_id FROM order_lines x WHERE n.kind = 'cancellation' AND x.for_performance_id = n.performance_id AND x.gone = ''))
WHERE n.id = @id AND (n.kind = 'cancellation' OR o.created_at <= n.created_at OR n.kind = 'postponement' AND EXISTS (
    SELECT FROM order_lines l WHERE l.order_id = o.id AND l.performance_id = n.performance_id
        AND (l.line #>> '{admission,startsAt}')::timestamptz = n.was_at))
ON CONFLICT DO NOTHING;

-- name: Waiting :many
SELECT w.order_id, o.status FROM notice_orders w JOIN orders o ON o.id = w.order_id
WHERE w.notice_id = @id AND w.state = 'waiting' ORDER BY w.order_id;

-- name: Claim :one
SELECT mailed FROM notice_orders WHERE notice_id = @notice_id AND order_id = @order_id AND state = 'waiting' FOR NO KEY UPDATE;

-- name: Settle :exec
UPDATE notice_orders SET state = @state, problem = @problem, return_id = @return_id,
    mailed = mailed OR @state <> 'skipped' AND (SELECT o.email <> '' FROM orders o WHERE o.id = @order_id)
WHERE notice_id = @notice_id AND order_id = @order_id;

-- name: Release :execrows
UPDATE notice_orders SET state = 'waiting' WHERE notice_id = @id AND state = 'held';

-- name: Working :exec
UPDATE notices SET worked_at = now(), finished_at = NULL WHERE id = @id;

-- name: Finish :execrows
UPDATE notices n SET finished_at = now()
WHERE n.id = @id AND NOT EXISTS (SELECT FROM notice_orders w WHERE w.notice_id = n.id AND w.state = 'waiting');

-- name: LeaseNeglected :many
-- Those whose job has not been heard of, and the recent ones that an order or a basket has come too late for.
WITH due AS (
    SELECT n.id FROM notices n
    WHERE n.worked_at < now() - make_interval(secs => @seconds::integer) AND (n.finished_at IS NULL
        OR n.kind = 'postponement' AND n.created_at > now() - interval '1 hour'
        OR n.kind = 'cancellation' AND n.created_at > now() - interval '1 day' AND EXISTS (
            SELECT s.owner FROM seats s WHERE s.performance_id = n.performance_id AND s.owner IS NOT NULL
            UNION SELECT x.order_id FROM order_lines x JOIN orders o ON o.id = x.order_id
            WHERE x.for_performance_id = n.performance_id AND x.gone = '' AND o.status IN ('confirmed', 'reserved')
            EXCEPT SELECT w.order_id FROM notice_orders w WHERE w.notice_id = n.id))
    FOR NO KEY UPDATE SKIP LOCKED
)
UPDATE notices SET worked_at = now() FROM due WHERE notices.id = due.id RETURNING notices.id;

-- name: Touch :exec
UPDATE notices SET worked_at = now() WHERE id = @id;

-- name: Progress :many
SELECT n.id, n.kind, n.subject, n.body, n.was_at, n.starts_at, n.created_at, n.finished_at, coalesce(m.name, '')::text AS seller,
    count(w.order_id)::integer AS orders, (count(*) FILTER (WHERE w.state <> 'waiting'))::integer AS handled,
    (count(*) FILTER (WHERE w.mailed))::integer AS mailed
FROM notices n LEFT JOIN notice_orders w ON w.notice_id = n.id LEFT JOIN staff_members m ON m.id = n.seller_id
WHERE n.performance_id = @id GROUP BY n.id, m.name ORDER BY n.created_at DESC;

-- name: Refunds :many
SELECT (CASE WHEN p.way = 'owed' OR f.state = 'failed' THEN 'owed' WHEN f.state IN ('requested', 'pending') THEN 'under way' ELSE 'paid' END)::text AS state,
    sum(p.amount)::bigint AS amount
FROM notice_orders w JOIN return_parts p ON p.return_id = w.return_id LEFT JOIN refunds f ON f.part_id = p.id AND f.state <> 'replaced'
WHERE w.notice_id = @id AND p.way <> 'earlier' GROUP BY 1;

-- name: NotReached :many
WITH listed AS (
    SELECT w.order_id, w.problem, w.mailed,
        (w.state = 'held' AND EXISTS (SELECT FROM tickets t WHERE t.order_id = w.order_id AND t.performance_id = n.performance_id AND t.revoked_at IS NULL))::boolean AS held,
        w.order_id IN (SELECT u.order_id FROM undelivered_mails u WHERE u.batch = @id::uuid) AS bounced
    FROM notice_orders w JOIN notices n ON n.id = w.notice_id WHERE w.notice_id = @id::uuid AND w.state IN ('done', 'held')
)
SELECT x.order_id, x.problem, x.mailed, x.held, x.bounced::boolean AS bounced, o.number, o.name, o.email, coalesce(o.booker_id, o.customer_id) AS customer_id
FROM listed x JOIN orders o ON o.id = x.order_id WHERE x.held OR x.bounced OR NOT x.mailed ORDER BY o.number;
