package audit

const (
	// byHand are the methods by which staff pay money out themselves.
	byHand = "('cash', 'terminal', 'invoice', 'credit', 'voucher', 'manual')"
	// partsPaidOut selects, for booked, the parts of returns that were paid out so.
	partsPaidOut = "SELECT id, paid_on, amount, amount FROM return_parts WHERE way IN " + byHand
	// notCarried leaves out the entries that only carry value between the orders of a move.
	notCarried = " AND method <> 'exchange'"
)

var returnRules = []rule{{
	"returned-lines", "A line is returned no more than it was bought, and a ticket's line is gone exactly when it has been",
	`SELECT ` + say("Line %s of order %s was %s for %s and is %s, but %s of it for %s have been returned.", "l.position + 1", "l.order_id",
		"l.quantity", amount("l.amount"), "coalesce(nullif(l.gone, ''), 'kept')", "coalesce(r.quantity, 0)", amount("r.amount")) + `
	FROM order_lines l
	LEFT JOIN (SELECT order_id, position, sum(quantity) AS quantity, sum(amount) AS amount FROM returned_lines GROUP BY 1, 2) r USING (order_id, position)
	WHERE r.quantity > l.quantity OR r.amount * l.quantity <> l.amount * r.quantity OR (l.gone <> '') <> (l.line IS NOT NULL AND r.quantity IS NOT NULL)`,
}, {
	"returned-vat", "What is left of an order after its returns has the VAT of a sale of that size",
	`SELECT ` + say("Order %s has %s left in VAT at %s%% after its returns, which should be %s.", "order_id", amount("vat"), "trim_scale(vat_rate / 100.0)", amount("due")) + `
	FROM (
		SELECT order_id, vat_rate, sum(vat) AS vat, round(sum(amount) * vat_rate / (10000.0 + vat_rate)) AS due
		FROM (
			SELECT order_id, vat_rate, amount, vat, false AS returned FROM order_lines
			UNION ALL SELECT order_id, vat_rate, -amount, -vat, true FROM returned_lines
		) l GROUP BY 1, 2 HAVING bool_or(returned)
	) rates
	WHERE vat <> due`,
}, {
	"return-parts", "A return's lines, and the parts that its value went out in, both add up to it",
	`SELECT ` + say("Return %s on order %s is for %s, but its lines come to %s and its parts to %s.", "r.id", "r.order_id", amount("r.amount"), amount("l.sum"), amount("p.sum")) + `
	FROM returns r
	LEFT JOIN (SELECT return_id, sum(amount) FROM returned_lines GROUP BY 1) l ON l.return_id = r.id
	LEFT JOIN (SELECT return_id, sum(amount) FROM return_parts GROUP BY 1) p ON p.return_id = r.id
	WHERE r.amount IS DISTINCT FROM l.sum OR r.amount <> coalesce(p.sum, 0)`,
}, {
	"return-refunds", "Each part of a return that goes through the provider has one refund, of its amount",
	`SELECT ` + say("Part %s of a return is for %s through the provider, but its refunds come to %s.", "p.id", amount("p.amount"), amount("f.sum")) + `
	FROM return_parts p LEFT JOIN (SELECT part_id, sum(amount) FROM refunds WHERE state <> 'replaced' GROUP BY 1) f ON f.part_id = p.id
	WHERE f.sum IS DISTINCT FROM CASE p.way WHEN 'provider' THEN p.amount END`,
}, {
	"moved-value", "A move's new order is paid what the old one gave up, and no value is made or lost between them",
	`SELECT ` + say("Order %s gave up %s in a move, but its new order %s was paid %s by it.", "r.order_id", amount("p.sum"), "r.new_order_id", amount("e.sum")) + `
	FROM returns r
	LEFT JOIN (SELECT return_id, sum(amount) FROM return_parts WHERE way = 'exchange' GROUP BY 1) p ON p.return_id = r.id
	LEFT JOIN (SELECT order_id, sum(amount) FROM ledger_entries WHERE kind = 'payment' AND method = 'exchange' GROUP BY 1) e ON e.order_id = r.new_order_id
	WHERE p.sum IS DISTINCT FROM e.sum
	UNION ALL
	SELECT ` + say("The ledger's entries for moves come to %s, and not to nothing.", amount("sum")) + `
	FROM (SELECT sum(CASE kind WHEN 'refund' THEN -amount ELSE amount END) FROM ledger_entries WHERE method = 'exchange') e WHERE sum <> 0`,
}, {
	"credit-balance", "No lot of account credit is spent beyond its amount or after its time",
	`SELECT ` + say("Credit %s of customer %s is for %s until %s, but %s of it has been spent, last at %s.",
		"l.id", "l.customer_id", amount("l.amount"), "l.expires_at", amount("s.sum"), "date_trunc('second', s.last)") + `
	FROM credit_lots l JOIN (SELECT lot_id, sum(amount), max(created_at) AS last FROM credit_spends GROUP BY 1) s ON s.lot_id = l.id
	WHERE s.sum > l.amount OR s.last >= l.expires_at`,
}, {
	"credit-booked", "The ledger has all credit that an order has given or been paid with, and no other",
	`SELECT ` + say("The %s %s is %s in account credit, but %s in the ledger.", "kind", "id", amount("c.amount"), amount("e.amount")) + `
	FROM (
		SELECT id, 'refund' AS kind, amount FROM credit_lots WHERE order_id IS NOT NULL
		UNION ALL SELECT source_id, 'payment', sum(amount) FROM credit_spends GROUP BY 1
	) c FULL JOIN (SELECT source_id AS id, kind, amount FROM ledger_entries WHERE method = 'credit') e USING (id, kind)
	WHERE c.amount IS DISTINCT FROM e.amount`,
}}
