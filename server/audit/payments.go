package audit

// inSandbox is true of the attempt a if the provider's own books are ours to read.
const inSandbox = "a.provider IN ('sandbox', 'rehearsal')"

// booked compares what has happened with the ledger's entries. Both queries give id, order_id, amount and charge.
func booked(what, happened, entries string) string {
	return `SELECT CASE
		WHEN e.id IS NULL THEN ` + say("The "+what+" %s of %s on order %s is not in the ledger.", "h.id", amount("h.amount"), "h.order_id") + `
		WHEN h.id IS NULL THEN ` + say("The ledger has the "+what+" %s of %s on order %s, but there has been none.", "e.id", amount("e.amount"), "e.order_id") + `
		ELSE ` + say("The "+what+" %s was %s (charged as %s) on order %s, but is booked as %s (charged as %s) on order %s.",
		"h.id", amount("h.amount"), amount("h.charge"), "h.order_id", amount("e.amount"), amount("e.charge"), "e.order_id") + ` END
	FROM (` + happened + `) h (id, order_id, amount, charge) FULL JOIN (` + entries + `) e (id, order_id, amount, charge) ON e.id = h.id
	WHERE (h.order_id, h.amount, h.charge) IS DISTINCT FROM (e.order_id, e.amount, e.charge)`
}

func entriesOf(kind string) string {
	return "SELECT source_id, order_id, amount, charge FROM ledger_entries WHERE kind = '" + kind + "'"
}

// onPayments selects the refunds or disputes x that meet a condition, for booked.
func onPayments(table, condition string) string {
	return "SELECT x.id, a.order_id, x.amount, x.charge FROM " + table + " x JOIN payment_attempts a ON a.id = x.attempt_id WHERE " + condition
}

var paymentRules = []rule{{
	"payments-booked", "The ledger has each payment, and no others",
	booked("payment", `SELECT id, order_id, paid, paid_charge FROM payment_attempts WHERE state = 'paid'
		UNION ALL SELECT id, order_id, amount, amount FROM counter_payments UNION `+balancesSpent, entriesOf("payment")),
}, {
	"refunds-booked", "The ledger has each completed refund, and no others",
	booked("refund", onPayments("refunds", "x.completed_at IS NOT NULL")+" UNION ALL "+partsPaidOut, entriesOf("refund")+notCarried),
}, {
	"reversals-booked", "The ledger has each refund that came back, and no others",
	booked("return of refund", onPayments("refunds", "x.completed_at IS NOT NULL AND x.state <> 'succeeded'"), entriesOf("refund_reversal")+notCarried),
}, {
	"chargebacks-booked", "The ledger has each lost dispute, and no others",
	booked("chargeback", onPayments("disputes", "x.state = 'lost'"), entriesOf("chargeback")+" EXCEPT "+entriesOf("chargeback_reversal")),
}, {
	"refund-limit", "Refunds stay within their payment, in both currencies",
	`SELECT ` + say("Payment %s of order %s was %s (charged as %s), but its refunds come to %s (charged as %s).",
		"a.id", "a.order_id", amount("a.paid"), amount("a.paid_charge"), amount("r.amount"), amount("r.charge")) + `
	FROM payment_attempts a
	JOIN (SELECT attempt_id, sum(amount) AS amount, sum(charge) AS charge FROM refunds WHERE state <> 'replaced' GROUP BY 1) r ON r.attempt_id = a.id
	WHERE r.amount > a.paid OR r.charge > a.paid_charge`,
}, {
	"sandbox-payments", "What the sandbox took is what the shop received",
	`SELECT ` + say("Payment %s of order %s has ended as %s with %s received, but the sandbox took %s.",
		"a.id", "a.order_id", "a.state", amount("a.paid_charge"), amount("s.amount")) + `
	FROM payment_attempts a LEFT JOIN sandbox_payments s ON s.attempt_id = a.id AND s.state = 'paid'
	WHERE ` + inSandbox + ` AND a.state NOT IN ('open', 'abandoned')
		AND s.amount IS DISTINCT FROM CASE a.state WHEN 'paid' THEN a.paid_charge END`,
}, {
	"sandbox-refunds", "The sandbox has made each refund that is booked",
	`SELECT ` + say("Refund %s of order %s is booked as %s, but the sandbox paid back %s.", "r.id", "a.order_id", amount("r.charge"), amount("s.amount")) + `
	FROM refunds r JOIN payment_attempts a ON a.id = r.attempt_id LEFT JOIN sandbox_refunds s ON s.id = r.id
	WHERE ` + inSandbox + ` AND r.completed_at IS NOT NULL AND r.charge > 0 AND r.method NOT IN ` + byHand + ` AND s.amount IS DISTINCT FROM r.charge`,
}, {
	"sandbox-pages", "No sandbox page can still be paid after its payment has ended",
	`SELECT ` + say("Payment %s of order %s has ended as %s, but its page in the sandbox is still open.", "a.id", "a.order_id", "a.state") + `
	FROM payment_attempts a JOIN sandbox_payments s USING (reference)
	WHERE s.state = 'open' AND a.state NOT IN ('open', 'abandoned')`,
}}
