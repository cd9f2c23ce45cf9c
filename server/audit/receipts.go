package audit

// seeded is true of the order o if it is one of the sales that a demo starts with, which came through no shop.
const seeded = "o.basket_id IS NULL AND o.origin = ''"

// printed is SQL for the number of the receipt r as it is printed, with n for its number.
func printed(n string) string { return "upper(left(r.series, 1)) || '-' || (" + n + ")" }

// receiptTotals has each receipt and credit note with the sums that it prints.
const receiptTotals = `(
	SELECT series, number, order_id, refund_id, sum((rate ->> 'total')::bigint) AS total, sum((rate ->> 'vat')::bigint) AS vat
	FROM (SELECT series, number, order_id, refund_id, jsonb_array_elements(coalesce(nullif(content -> 'vat', '[]'), '[{}]')) AS rate FROM receipts) rates
	GROUP BY 1, 2, 3, 4
)`

var receiptRules = []rule{{
	// The counter stands in for the receipt that is to come, so that a gap at the end is found too.
	"receipt-numbers", "Receipts and credit notes are numbered from 1 without gaps",
	`SELECT CASE
		WHEN r.number <= r.previous THEN ` + say("The number %s has been used, but its counter would give it out again.", printed("r.number")) + `
		WHEN r.number = r.previous + 2 THEN ` + say("The number %s is missing.", printed("r.previous + 1")) + `
		ELSE ` + say("The numbers %s to %s are missing.", printed("r.previous + 1"), printed("r.number - 1")) + ` END
	FROM (
		SELECT series, number, lag(number, 1, 0) OVER (PARTITION BY series ORDER BY to_come, number) AS previous
		FROM (SELECT series, number, false AS to_come FROM receipts UNION ALL SELECT series, last + 1, true FROM receipt_counters) numbers
	) r
	WHERE r.number <> r.previous + 1`,
}, {
	"one-receipt", "A confirmed order has one receipt, and no other has any",
	`SELECT ` + say("Order %s is %s, but has %s receipts.", orderName, "o.status", "coalesce(r.count, 0)") + `
	FROM orders o LEFT JOIN (SELECT order_id, count(*) FROM receipts WHERE refund_id IS NULL GROUP BY 1) r ON r.order_id = o.id
	WHERE coalesce(r.count, 0) <> (o.status = 'confirmed')::integer AND NOT (r.count IS NULL AND ` + seeded + `)`,
}, {
	"receipt-amounts", "A receipt has its order's total and VAT",
	`SELECT ` + say("Receipt %s is for %s with %s in VAT, but its order %s is for %s with %s in VAT.",
		printed("r.number"), amount("r.total"), amount("r.vat"), orderName, amount("o.total"), amount("l.vat")) + `
	FROM ` + receiptTotals + ` r
	JOIN orders o ON o.id = r.order_id
	LEFT JOIN (SELECT order_id, sum(vat) AS vat FROM order_lines GROUP BY 1) l ON l.order_id = o.id
	WHERE r.refund_id IS NULL AND (coalesce(r.total, 0), coalesce(r.vat, 0)) IS DISTINCT FROM (o.total, l.vat)`,
}, {
	// It may be for less: staff can refund more at the provider than the receipt has left.
	"credit-notes", "A credit note is for a refund or a return that was made on its order, and for no more than that",
	`SELECT ` + say("Credit note %s on order %s gives back %s, but its refund %s paid back %s.",
		printed("r.number"), "r.order_id", amount("-r.total"), "r.refund_id", amount("e.amount")) + `
	FROM ` + receiptTotals + ` r
	LEFT JOIN (
		SELECT source_id, order_id, amount FROM ledger_entries WHERE kind = 'refund' UNION ALL SELECT id, order_id, amount FROM returns
	) e ON e.source_id = r.refund_id AND e.order_id = r.order_id
	WHERE r.series = 'credit_note' AND (-r.total BETWEEN 1 AND e.amount) IS NOT TRUE`,
}}
