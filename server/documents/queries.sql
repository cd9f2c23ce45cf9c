-- name: IssueReceipt :exec
-- One statement, so that the counter's row is locked as briefly as it can be.
WITH counted AS (
    UPDATE receipt_counters SET last = last + 1 WHERE receipt_counters.series = @series RETURNING last
)
INSERT INTO receipts (series, number, order_id, refund_id, content)
VALUES (@series, (SELECT last FROM counted), @order_id, sqlc.narg(refund_id), @content);

-- name: OpenSeries :exec
INSERT INTO receipt_counters (series) VALUES (@series);

-- name: LockCounter :exec
SELECT 1 FROM receipt_counters WHERE series = @series FOR NO KEY UPDATE;

-- name: Receipts :many
SELECT * FROM receipts WHERE order_id = @order_id ORDER BY series DESC, number;

-- name: CreditNotes :many
SELECT * FROM receipts WHERE refund_id = @refund_id::uuid;

-- name: Performances :many
SELECT performances.id, performances.cancelled, events.minutes,
    (SELECT count(*) FROM notices WHERE notices.performance_id = performances.id AND notices.kind = 'postponement')::integer AS postponements
FROM performances JOIN events ON events.id = performances.event_id
WHERE performances.id IN (SELECT performance_id FROM tickets WHERE order_id = @order_id);

-- name: UpcomingOrders :many
SELECT orders.id FROM orders
JOIN tickets ON tickets.order_id = orders.id AND tickets.revoked_at IS NULL
JOIN performances ON performances.id = tickets.performance_id
JOIN events ON events.id = performances.event_id
WHERE (orders.customer_id = sqlc.narg(customer_id) OR orders.booker_id = sqlc.narg(customer_id)
        OR orders.customer_id IS NULL AND orders.basket_id = @basket_id::uuid AND NOT orders.to_forget AND orders.name <> '')
    AND orders.rehearsal_id IS NULL AND performances.starts_at + make_interval(mins => events.minutes) >= @since::timestamptz
GROUP BY orders.id ORDER BY min(performances.starts_at), orders.id LIMIT @most::integer;

-- name: OwnedTicket :one
SELECT tickets.order_id,
    (SELECT count(*) FROM tickets old
     WHERE old.order_id = tickets.order_id AND old.position = tickets.position AND old.revoked_at IS NOT NULL) AS replaced
FROM tickets JOIN orders ON orders.id = tickets.order_id
WHERE tickets.number = @number AND tickets.revoked_at IS NULL
    AND (orders.customer_id = @customer_id::uuid OR orders.booker_id = @customer_id::uuid);

-- name: Share :one
INSERT INTO ticket_shares (token, number, customer_id) VALUES (@token, @number, @customer_id)
ON CONFLICT (number) DO UPDATE SET number = excluded.number RETURNING token;

-- name: ShareByToken :one
SELECT ticket_shares.*, tickets.order_id FROM ticket_shares JOIN tickets ON tickets.number = ticket_shares.number WHERE token = @token;

-- name: Withdraw :exec
UPDATE ticket_shares SET withdrawn_at = now() WHERE token = @token AND withdrawn_at IS NULL;

-- name: OpenShares :many
SELECT ticket_shares.token, ticket_shares.number FROM ticket_shares JOIN tickets ON tickets.number = ticket_shares.number
WHERE tickets.order_id = @order_id AND ticket_shares.withdrawn_at IS NULL;

-- name: SharesOf :many
SELECT * FROM ticket_shares WHERE customer_id = @customer_id ORDER BY created_at;

-- name: EraseShares :exec
DELETE FROM ticket_shares WHERE customer_id = @customer_id;
