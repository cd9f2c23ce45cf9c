package audit

const (
	// balancesSpent selects, for booked, the payments with credit and vouchers. One at the counter is also among its payments.
	balancesSpent = `SELECT source_id, order_id, sum(amount), sum(amount) FROM credit_spends GROUP BY 1, 2
		UNION SELECT source_id, order_id, -amount, -amount FROM voucher_entries WHERE amount < 0`
	// liveHolds is what payments under way have set aside.
	liveHolds = "(SELECT h.* FROM balance_holds h JOIN payment_attempts a ON a.id = h.attempt_id WHERE a.state = 'open')"
)

var voucherRules = []rule{{
	"vouchers-sold", "Each gift voucher that an order still has is valid for what was paid, and no other is",
	`SELECT ` + say("Line %s of order %s has bought a gift voucher for %s, but its valid voucher is for %s.",
		"position + 1", "order_id", amount("l.amount"), amount("v.amount")) + `
	FROM (
		SELECT l.order_id, l.position, l.amount FROM order_lines l JOIN orders o ON o.id = l.order_id
		WHERE l.kind = 'voucher' AND l.gone = '' AND o.status = 'confirmed'
	) l FULL JOIN (SELECT order_id, position, amount FROM vouchers WHERE order_id IS NOT NULL AND voided_at IS NULL) v USING (order_id, position)
	WHERE l.amount IS DISTINCT FROM v.amount`,
}, {
	"voucher-balance", "No gift voucher is spent beyond its amount or gets back more than it paid, and a void one is unspent",
	`SELECT ` + say("Gift voucher %s is %s for %s, but %s of it has been spent and %s is set aside.",
		"v.id", "CASE WHEN v.voided_at IS NULL THEN 'valid' ELSE 'void' END", amount("v.amount"), amount("e.spent"), amount("h.sum")) + `
	FROM vouchers v
	LEFT JOIN (
		SELECT voucher_id, sum(spent) AS spent, min(spent) AS least
		FROM (SELECT voucher_id, -sum(amount) AS spent FROM voucher_entries GROUP BY voucher_id, order_id) each_order GROUP BY 1
	) e ON e.voucher_id = v.id
	LEFT JOIN (SELECT voucher_id, sum(amount) FROM ` + liveHolds + ` h GROUP BY 1) h ON h.voucher_id = v.id
	WHERE e.least < 0 OR coalesce(e.spent, 0) + coalesce(h.sum, 0) > CASE WHEN v.voided_at IS NULL THEN v.amount ELSE 0 END`,
}, {
	"vouchers-booked", "The ledger has all that gift vouchers have paid and got back, and no other",
	`SELECT ` + say("The %s %s is %s on gift vouchers, but %s in the ledger.", "kind", "id", amount("v.amount"), amount("e.amount")) + `
	FROM (
		SELECT source_id AS id, order_id, CASE WHEN amount < 0 THEN 'payment' ELSE 'refund' END AS kind, abs(sum(amount)) AS amount
		FROM voucher_entries GROUP BY 1, 2, 3
	) v FULL JOIN (SELECT source_id AS id, order_id, kind, amount FROM ledger_entries WHERE method = 'voucher') e USING (id, order_id, kind)
	WHERE v.amount IS DISTINCT FROM e.amount`,
}, {
	"balance-holds", "A payment under way and the balances set aside for it come to its order's total, and the credit is there",
	`SELECT ` + say("Order %s is for %s, but is being paid with %s while %s is set aside.", orderName, amount("o.total"), amount("a.amount"), amount("h.sum")) + `
	FROM payment_attempts a JOIN orders o ON o.id = a.order_id
	LEFT JOIN (SELECT attempt_id, sum(amount) FROM balance_holds GROUP BY 1) h ON h.attempt_id = a.id
	WHERE a.state = 'open' AND a.amount + coalesce(h.sum, 0) <> o.total
	UNION ALL
	SELECT ` + say("Credit %s is for %s, but %s of it has been spent and %s is set aside.", "l.id", amount("l.amount"), amount("s.sum"), amount("h.sum")) + `
	FROM credit_lots l JOIN (SELECT lot_id, sum(amount) FROM ` + liveHolds + ` h GROUP BY 1) h ON h.lot_id = l.id
	LEFT JOIN (SELECT lot_id, sum(amount) FROM credit_spends GROUP BY 1) s ON s.lot_id = l.id
	WHERE coalesce(s.sum, 0) + h.sum > l.amount`,
}}
