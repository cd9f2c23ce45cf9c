package audit

var orderRules = []rule{{
	"order-total", "An order's lines add up to its total",
	`SELECT ` + say("Order %s has a total of %s %s, but its lines come to %s.", orderName, amount("o.total"), "o.currency", amount("l.sum")) + `
	FROM orders o LEFT JOIN (SELECT order_id, sum(amount) FROM order_lines GROUP BY 1) l ON l.order_id = o.id
	WHERE o.total IS DISTINCT FROM l.sum`,
}, {
	"order-vat", "An order's VAT is rounded once for each rate",
	`SELECT ` + say("Order %s has %s in VAT at %s%%, which should be %s.", "order_id", amount("vat"), "trim_scale(vat_rate / 100.0)", amount("due")) + `
	FROM (
		SELECT order_id, vat_rate, sum(vat) AS vat, round(sum(amount) * vat_rate / (10000.0 + vat_rate)) AS due
		FROM order_lines GROUP BY 1, 2
	) rates
	WHERE vat <> due`,
}, {
	"order-paid", "A confirmed order is paid exactly its total, and no other keeps any money",
	`SELECT ` + say("Order %s is %s with a total of %s %s, but %s is booked as paid, and %s as owed back for want of seats.",
		orderName, "o.status", amount("o.total"), "o.currency", amount("paid.sum"), amount("back.sum")) + `
	FROM orders o
	LEFT JOIN (SELECT order_id, sum(amount) FROM ledger_entries WHERE kind = 'payment' GROUP BY 1) paid ON paid.order_id = o.id
	LEFT JOIN (
		SELECT a.order_id, sum(r.amount) FROM refunds r JOIN payment_attempts a ON a.id = r.attempt_id
		WHERE r.reason = 'unfulfilled' AND r.state <> 'replaced' GROUP BY 1
	) back ON back.order_id = o.id
	WHERE coalesce(paid.sum, 0) - coalesce(back.sum, 0) <> CASE o.status WHEN 'confirmed' THEN o.total ELSE 0 END`,
}, {
	"pending-orders", "A pending order has one payment under way, a reserved order at most one, and no other has any",
	`SELECT ` + say("Order %s is %s, but has %s payments under way.", orderName, "o.status", "coalesce(a.count, 0)") + `
	FROM orders o LEFT JOIN (SELECT order_id, count(*) FROM payment_attempts WHERE state = 'open' GROUP BY 1) a ON a.order_id = o.id
	WHERE coalesce(a.count, 0) <> (o.status = 'pending')::integer AND NOT (o.status = 'reserved' AND a.count = 1)`,
}, {
	"frozen-baskets", "The payments under way are those that keep a basket as it is",
	`SELECT CASE
		WHEN b.id IS NULL THEN ` + say("Payment %s of order %s is under way, but no basket holds its seats for it.", "a.id", "a.order_id") + `
		ELSE ` + say("Basket %s waits for payment %s, which is not under way.", "b.id", "b.attempt_id") + ` END
	FROM (SELECT a.id, a.order_id FROM payment_attempts a JOIN orders o ON o.id = a.order_id WHERE a.state = 'open' AND NOT a.unattended AND o.status <> 'reserved') a
	FULL JOIN (SELECT id, attempt_id FROM baskets WHERE attempt_id IS NOT NULL) b ON b.attempt_id = a.id
	WHERE a.id IS NULL OR b.id IS NULL`,
}}
