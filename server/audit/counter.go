package audit

var counterRules = []rule{{
	"counter-payments", "Money taken at the counter is booked under its method and its seller",
	`SELECT ` + say("Payment %s of order %s was taken as %s by seller %s, but is booked as %s by seller %s.",
		"p.id", "p.order_id", "p.method", "p.seller_id", "e.method", "e.seller_id") + `
	FROM counter_payments p JOIN ledger_entries e ON e.source_id = p.id AND e.kind = 'payment'
	WHERE (p.method, p.seller_id) IS DISTINCT FROM (e.method, e.seller_id)`,
}, {
	// Measured as stuck-baskets is.
	"stuck-reservations", "A reserved order has a deadline, and does not keep its seats long after it",
	`SELECT ` + say("Order %s is reserved until %s, but still has its seats.", orderName, "coalesce(date_trunc('second', o.hold_until)::text, 'no set time')") + `
	FROM orders o LEFT JOIN payment_attempts a ON a.order_id = o.id AND a.state = 'open'
	WHERE o.status = 'reserved' AND o.id NOT IN (SELECT order_id FROM lent_orders) AND (o.hold_until IS NULL OR greatest(o.hold_until, a.close_after) + interval '5 minutes' <
		(SELECT greatest((SELECT max(created_at) FROM sessions), (SELECT max(created_at) FROM orders))))`,
}}
