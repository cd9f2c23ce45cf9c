package reports_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/checkout"
	"parkett/server/payments"
	"parkett/server/shoptest"
)

func (d desk) bridge(query string) []string {
	d.t.Helper()
	return d.lines("reports/payments"+query, "reconciliation", "item amount")
}

func (d desk) differences() []string {
	d.t.Helper()
	return d.lines("reports/payments", "differences", "order amount")
}

func TestCounterSalesMovesAndCreditLeaveNoDifference(t *testing.T) {
	d := open(t, 0)
	customer := d.node.Customer("kim@parkett.example")
	d.post("orders/"+d.idOf(customer.Buy(d.Concert, 0))+"/returns", object{"positions": []int{0}, "toCredit": true, "expectedBack": 300_00})
	d.sell("credit", 99_00, object{"name": "", "customerId": shoptest.Column[string](d.Venue, "SELECT id::text FROM customers")[0]}, 20)
	d.giveBack(d.sell("cash", 600_00, nil, 1, 2), 300_00, 0)
	d.sell("invoice", 99_00, nil, 21)
	d.sell("complimentary", 0, nil, 3)
	// A ticket of 99.00 is moved to one of 300.00, which is then returned.
	d.post("orders/"+d.buy(d.Concert, 22)+"/moves", object{
		"positions": []int{0}, "performanceId": d.Concert, "seats": []int{4}, "expectedDifference": 201_00, "payWith": "terminal",
	})
	assert.Equal(t, []string{"|0"}, d.differences())
	d.giveBack(shoptest.Column[string](d.Venue, "SELECT new_order_id::text FROM returns WHERE reason = 'move'")[0], 300_00, 0)

	assert.Equal(t, []string{
		"Cash|60000|-30000|30000", "Card online|39900|-9900|30000", "Card terminal|20100|-20100|0",
		"Account credit|9900|-30000|-20100", "Invoice|9900|0|9900", "Total|139800|-90000|49800",
	}, d.lines("reports/payments", "methods", "method received refunded balance"))
	assert.Equal(t, []string{"Sales|149700", "Returns|-99900", "Unexplained|0", "Money booked, net|49800"}, d.bridge(""))
	assert.Equal(t, []string{"|0"}, d.differences())
}

func TestEachDifferenceAtTheProviderIsNamed(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	d := deskAt(t, till.Venue, till.Shop)
	pay := func(seat int) checkout.Started {
		order := till.Shop.Buyer().StartPaying(till.Concert, seat)
		till.Pay(order)
		return order
	}
	loose, disputed, slow := pay(0), pay(20), pay(1)
	till.Hear(till.Stripe.RefundInDashboard(loose.PaymentURL, 106_00))
	till.Hear(till.Stripe.Dispute(disputed.PaymentURL, "lost"))
	till.Stripe.StartRefundsAs("pending")
	d.giveBack(d.idOf(slow), 300_00, 0)

	assert.Equal(t, []string{
		"Sales|69900", "Returns|-30000", "Returns not yet paid out at the end of the range|30000", "Refunded at the provider, without a return|-10600",
		"Chargebacks by the buyer’s bank|-9900", "Unexplained|0", "Money booked, net|49400",
	}, d.bridge(""))
	assert.Equal(t, []string{"100001|-10600", "100002|-9900", "100003|30000", "|9500"}, d.differences())
	assert.Equal(t, "600|1|-10600|-600", d.lines("reports/vat", "credit-notes", "vatRate creditNotes amount vat")[0])

	till.Hear(till.Stripe.MoveRefund(slow.PaymentURL, "succeeded"))
	till.Stripe.StartRefundsAs("succeeded")
	d.giveBack(d.idOf(loose), 194_00, 0)

	assert.Equal(t, []string{
		"Sales|69900", "Returns|-60000", "Refunded at the provider, without a return|-10600", "Returns whose money had already gone back|10600",
		"Chargebacks by the buyer’s bank|-9900", "Unexplained|0", "Money booked, net|0",
	}, d.bridge(""))
}

func TestMoneyThatMovesOnAnotherDayIsNamedOnBoth(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("giveUpSeconds", 0)
	d := deskAt(t, venue, venue.Node())
	buyer := d.node.Buyer()
	late := buyer.StartPaying(d.Concert, 20)
	d.SetTimeLeft(buyer, 0)
	d.Provider.Unreachable.Store(true)
	require.NoError(t, d.node.CloseOverdue())
	d.node.Sweep()
	d.Provider.Unreachable.Store(false)
	d.buy(d.Concert, 20)
	buyer.Settle(late, payments.Paid).OK()
	d.giveBack(d.buy(d.Concert, 0), 300_00, 0)
	require.Equal(t, []string{"|0"}, d.differences(), "both were paid back the same day")

	d.Exec(`BEGIN; SET LOCAL session_replication_role = replica;
		UPDATE ledger_entries SET created_at = '2099-01-01 12:00Z' WHERE kind = 'refund'; COMMIT`)

	const lateOnes = "Late payments that gave no tickets, and their refunds"
	assert.Equal(t, []string{
		"Sales|39900", "Returns|-30000", lateOnes + "|9900", "Returns not yet paid out at the end of the range|30000", "Unexplained|0", "Money booked, net|49800",
	}, d.bridge(""))
	assert.Equal(t, []string{
		"Sales|0", "Returns|0", lateOnes + "|-9900", "Paid out for earlier returns|-30000", "Unexplained|0", "Money booked, net|-39900",
	}, d.bridge("?to=2099-01-01"))
}

func TestMoneyThatIsMissingIsUnexplainedAndItsOrderNamed(t *testing.T) {
	d := open(t, 0)
	d.Broken = true
	d.buy(d.Concert, 0)
	d.Exec("BEGIN; SET LOCAL session_replication_role = replica; UPDATE ledger_entries SET amount = amount - 1; COMMIT")

	assert.Equal(t, []string{"Sales|30000", "Returns|0", "Unexplained|-1", "Money booked, net|29999"}, d.bridge(""))
	assert.Equal(t, "100001|Unexplained|-1", d.lines("reports/payments", "differences", "order cause amount")[0])
}
