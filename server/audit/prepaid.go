package audit

// voucherTickets selects the lines that a subscription's voucher pays for, in baskets and in the orders that keep their seats.
const voucherTickets = `SELECT l.order_id AS owner, l.line, l.amount FROM order_lines l JOIN orders o ON o.id = l.order_id
	WHERE l.line -> 'prepaid' IS NOT NULL AND l.gone = '' AND o.status IN ('confirmed', 'reserved')
	UNION ALL
	SELECT b.id, l, (l ->> 'price')::bigint FROM baskets b, jsonb_array_elements(b.lines) l WHERE b.held_until IS NOT NULL AND l -> 'prepaid' IS NOT NULL`

var prepaidRules = []rule{{
	"ticket-subscriptions", "A ticket subscription is valid exactly while its line is in a confirmed order",
	`SELECT ` + say("Line %s of order %s is %s.", "position + 1", "order_id",
		"CASE WHEN s.id IS NULL THEN 'a ticket subscription that was not issued' ELSE 'not paid for, but its ticket subscription is valid' END") + `
	FROM (SELECT id, order_id, position FROM ticket_subscriptions WHERE revoked_at IS NULL) s
	FULL JOIN (
		SELECT l.order_id, l.position, l.kind FROM order_lines l JOIN orders o ON o.id = l.order_id
		WHERE l.kind = 'ticketSubscription' AND l.gone = '' AND o.status = 'confirmed'
	) bought USING (order_id, position)
	WHERE s.id IS NULL OR bought.kind IS NULL`,
}, {
	"ticket-voucher-counts", "A ticket subscription pays for no more tickets than it has vouchers, and a refunded one for none",
	`SELECT ` + say("Ticket subscription %s has %s vouchers and room for %s, and pays for %s tickets.", "s.id", "s.valid", "p.capacity", "coalesce(t.count, 0)") + `
	FROM (SELECT id, pool_id, CASE WHEN revoked_at IS NULL THEN vouchers ELSE 0 END AS valid FROM ticket_subscriptions) s
	JOIN pools p ON p.id = s.pool_id
	LEFT JOIN (SELECT (line #>> '{prepaid,id}')::bigint AS id, count(*) FROM (` + voucherTickets + `) t GROUP BY 1) t ON t.id = s.id
	WHERE t.count > s.valid OR p.capacity <> s.valid`,
}, {
	"ticket-vouchers", "What a voucher pays for is a single ticket that costs nothing more, and claims a voucher of that subscription",
	`SELECT ` + say("Basket or order %s has %s on a voucher, but it %s.", "t.owner", "t.line ->> 'key'",
		"CASE WHEN t.amount <> 0 THEN 'also costs money' WHEN t.line ->> 'kind' <> 'ticket' THEN 'is no single ticket' ELSE 'claims none' END") + `
	FROM (` + voucherTickets + `) t LEFT JOIN ticket_subscriptions s ON s.id = (t.line #>> '{prepaid,id}')::bigint
	WHERE t.amount <> 0 OR t.line ->> 'kind' <> 'ticket'
		OR NOT coalesce(t.line #> '{claims,units}' @> jsonb_build_array(jsonb_build_object('poolId', s.pool_id, 'count', 1)), false)`,
}}
