package reports

import (
	"cmp"
	"context"

	"parkett/server/reports/internal/sql"
)

const unexplained = "unexplained"

// causes are all the reasons why money and sales differ, in the order in which they are listed.
var causes = []string{"latePayment", "refundOwed", "refundOfEarlier", "looseRefund", "paidBackBefore", "chargeback", unexplained}

func causeOf(row sql.DifferencesRow) string {
	switch {
	case row.Side == "paying" && row.PaidLate:
		return "latePayment"
	case row.Side == "returning" && row.HasReturns && row.Amount > 0:
		return "refundOwed"
	case row.Side == "returning" && row.HasReturns:
		return "refundOfEarlier"
	case row.Side == "paying", row.Side == "returning":
		return unexplained
	}
	return row.Side
}

// paymentsAgainstOrders sets the ledger beside the orders' lines, and leads from the one sum to the other.
func paymentsAgainstOrders(ctx context.Context, d *draft) error {
	methods, err := d.q.Methods(ctx, d.since, d.until)
	if err != nil {
		return err
	}
	t := d.table("methods", d.words.columns("method", text, "payments", count, "received", amount, "refunded", amount, "chargedBack", amount, "balance", amount))
	t.Plot = "balance"
	for _, m := range methods {
		t.add(cmp.Or(wording["method."+m.Method].In(d.words.lang), m.Method), m.Payments, m.Received, m.Refunded, m.ChargedBack, m.Received+m.Refunded+m.ChargedBack)
	}
	t.sum(d.words)
	booked := t.Total[t.at("balance")].(int64)

	byRate, _, err := d.tallies(ctx, "vat")
	if err != nil {
		return err
	}
	var sales, returns int64
	for _, group := range byRate {
		sales, returns = sales+group.sales, returns+group.returns
	}
	differences, err := d.q.Differences(ctx, d.since, d.until)
	bridge := d.table("reconciliation", d.words.columns("item", text, "amount", amount))
	t = d.table("differences", d.words.columns("when", moment, "order", text, "cause", text, "amount", amount))
	// What no cause accounts for is unexplained, so the bridge always ends at the ledger's sum.
	byCause := map[string]int64{unexplained: booked - sales - returns}
	for _, row := range differences {
		cause := causeOf(row)
		t.add(d.words.moment(row.At), row.OrderNumber, d.words.say("cause."+cause), row.Amount)
		if cause != unexplained {
			byCause[cause] += row.Amount
			byCause[unexplained] -= row.Amount
		}
	}
	t.sum(d.words)

	bridge.add(d.words.say("column.sales"), sales)
	bridge.add(d.words.say("column.returns"), returns)
	for _, cause := range causes {
		if byCause[cause] != 0 || cause == unexplained {
			bridge.add(d.words.say("cause."+cause), byCause[cause])
		}
	}
	bridge.Total = []any{d.words.say("booked"), booked}
	return err
}
