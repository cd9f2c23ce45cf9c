package audit

import "fmt"

// kindOfOrder words what the order o is.
const kindOfOrder = "coalesce('part of rehearsal ' || o.rehearsal_id, 'real')"

var rehearsalRules = []rule{{
	"rehearsal-goods", "A rehearsal's seats are in its own orders alone, on tickets that no door takes",
	`SELECT DISTINCT ` + say("Order %s is %s, but has a line for performance %s.", orderName, kindOfOrder, "p.id") + `
	FROM order_lines l JOIN orders o ON o.id = l.order_id JOIN performances p ON p.id = l.performance_id
	LEFT JOIN (package_dates d JOIN packages series ON series.id = d.package_id AND series.rehearsal_id IS NOT NULL) ON d.performance_id = p.id
	WHERE o.rehearsal_id IS DISTINCT FROM CASE WHEN p.rehearsal THEN coalesce(series.rehearsal_id, p.id) END
	UNION ALL
	SELECT ` + say("The ticket for seat %s at performance %s, in order %s, has a number of the wrong kind: it starts with %s.",
		"t.seat", "p.id", "t.order_id", "left(t.number, 2)") + `
	FROM tickets t JOIN performances p ON p.id = t.performance_id
	WHERE starts_with(t.number, '00') <> p.rehearsal`,
}, {
	"rehearsal-money", "A rehearsal's payments, ledger entries and receipts are apart from the real ones",
	`SELECT ` + say("Order %s is %s, but its %s.", orderName, kindOfOrder,
		"x.what || CASE WHEN x.rehearsal THEN ' is a rehearsal''s' ELSE ' counts as real' END") + `
	FROM orders o JOIN (
		SELECT order_id, 'payment ' || id AS what, provider = 'rehearsal' AS rehearsal FROM payment_attempts
		UNION ALL SELECT order_id, 'ledger entry ' || id, rehearsal FROM ledger_entries
		UNION ALL SELECT order_id, 'receipt ' || ` + printed("r.number") + `, starts_with(series, 'trial-') FROM receipts r
	) x ON x.order_id = o.id
	WHERE x.rehearsal <> (o.rehearsal_id IS NOT NULL)`,
}}

// rehearsalScope hides each table behind its rows of one rehearsal, so that the same
// rules check those alone. A table that is not named here is seen whole. OFFSET 0 makes each a
// look-up in an index, so the time follows the size of the rehearsal and not of the shop.
func rehearsalScope(id int64) string {
	return fmt.Sprintf(`WITH
	dates AS (SELECT %[1]d::bigint AS id UNION SELECT d.performance_id FROM package_dates d JOIN packages s ON s.id = d.package_id WHERE s.rehearsal_id = %[1]d),
	performances AS (SELECT x.* FROM dates own, LATERAL (SELECT * FROM performances WHERE id = own.id OFFSET 0) x),
	seats AS (SELECT x.* FROM dates own, LATERAL (SELECT * FROM seats WHERE performance_id = own.id OFFSET 0) x),
	tickets AS (SELECT x.* FROM dates own, LATERAL (SELECT * FROM tickets WHERE performance_id = own.id OFFSET 0) x),
	baskets AS (SELECT * FROM baskets WHERE held_until IS NOT NULL AND lines #>> '{0,claims,seats,0,performanceId}' = '%[1]d'),
	orders AS (SELECT * FROM orders WHERE rehearsal_id = %[1]d),
	order_lines AS (SELECT x.* FROM orders own, LATERAL (SELECT * FROM order_lines WHERE order_id = own.id OFFSET 0) x),
	payment_attempts AS (SELECT x.* FROM orders own, LATERAL (SELECT * FROM payment_attempts WHERE order_id = own.id OFFSET 0) x),
	ledger_entries AS (SELECT x.* FROM orders own, LATERAL (SELECT * FROM ledger_entries WHERE order_id = own.id OFFSET 0) x),
	counter_payments AS (SELECT x.* FROM orders own, LATERAL (SELECT * FROM counter_payments WHERE order_id = own.id OFFSET 0) x),
	receipts AS (SELECT x.* FROM orders own, LATERAL (SELECT * FROM receipts WHERE order_id = own.id OFFSET 0) x),
	sandbox_payments AS (SELECT x.* FROM payment_attempts own, LATERAL (SELECT * FROM sandbox_payments WHERE attempt_id = own.id OFFSET 0) x),
	package_purchases AS (SELECT x.* FROM orders own, LATERAL (SELECT * FROM package_purchases WHERE order_id = own.id OFFSET 0) x),
	package_sales AS (SELECT x.* FROM orders own, LATERAL (SELECT * FROM package_sales WHERE order_id = own.id OFFSET 0) x),
	returns AS (SELECT * FROM returns WHERE false),
	returned_lines AS (SELECT * FROM returned_lines WHERE false),
	return_parts AS (SELECT * FROM return_parts WHERE false),
	credit_lots AS (SELECT * FROM credit_lots WHERE false),
	vouchers AS (SELECT * FROM vouchers WHERE false),
	voucher_entries AS (SELECT * FROM voucher_entries WHERE false),
	balance_holds AS (SELECT * FROM balance_holds WHERE false),
	credit_spends AS (SELECT * FROM credit_spends WHERE false),
	receipt_counters AS (SELECT * FROM receipt_counters WHERE series = 'trial-%[1]d')
	`, id)
}
