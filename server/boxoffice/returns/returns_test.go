package returns_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/boxoffice"
	"parkett/server/boxoffice/returns"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/payments/stripe"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

func TestAReturnedTicketIsRefundedStopsWorkingAndFreesItsSeat(t *testing.T) {
	t.Parallel()
	d := open(t, 10_00)
	buyer := d.visitor()
	order := buyer.Buy(d.Concert, 0, 1)
	id, kept := d.OrderID(order), buyer.Tickets(order)[1].Number
	watcher := shoptest.Connect(t, d.Hub(), "", d.Concert)

	// 6% of 310.00 with VAT is 17.547; the order had 35.09 and keeps 17.55.
	assert.Equal(t, returns.Preview{
		Tickets: 300_00, Fees: 10_00, VAT: 17_54, Back: 310_00, Payouts: []returns.Payout{{Way: returns.Provider, Amount: 310_00, Method: "card"}},
	}, d.PreviewReturn(id, withFees(0)).OK())
	after := d.Return(id, withFees(0)).OK()
	d.AwaitRefunds()

	watcher.AwaitSeats(d.Concert, wire.Free, 0)
	require.Len(t, after.Tickets, 1)
	require.Len(t, buyer.Tickets(order), 1)
	assert.Equal(t, kept, buyer.Tickets(order)[0].Number)
	view := buyer.Order(order)
	assert.Equal(t, []line.Gone{line.Returned, ""}, []line.Gone{view.Lines[0].Gone, view.Lines[1].Gone})
	assert.Equal(t, money.Amount(310_00), view.Refunded)
	assert.False(t, view.Returned)
	assert.Equal(t, money.Amount(310_00), d.sum("sandbox_refunds"))

	mails := d.Mails(guest)
	require.Len(t, mails, 2, "the confirmation, and one mail for the return")
	assert.Contains(t, mails[1].Text, "310.00 back the way you paid")
	assert.Equal(t, []string{"credit-note-C-1.pdf"}, mails[1].Files)
	assert.Equal(t, "ok", shoptest.Get[any](buyer, "orders/"+order.OrderToken+"/receipts/C-1").Outcome())
	d.visitor().Buy(d.Concert, 0)
}

func TestTicketsReturnedInTurnGiveBackExactlyTheReceipt(t *testing.T) {
	t.Parallel()
	d := open(t, 0)
	order := d.visitor().Buy(d.Concert, 20, 21, 22, 23, 24)
	for position := range 5 {
		d.Return(d.OrderID(order), lines(position)).OK()
	}
	d.AwaitRefunds()

	var vat []money.Amount
	for _, note := range d.receipts(order)[1:] {
		assert.Equal(t, money.Amount(-99_00), note.Total)
		vat = append(vat, -note.VAT[0].VAT)
	}
	// 495.00, 396.00, 297.00, 198.00 and 99.00 hold 28.02, 22.42, 16.81, 11.21 and 5.60.
	assert.Equal(t, []money.Amount{5_60, 5_61, 5_60, 5_61, 5_60}, vat)
	assert.Equal(t, money.Amount(495_00), d.sum("sandbox_refunds"))
	assert.True(t, d.visitor().Order(order).Returned)
}

func TestAFeeThatWasKeptStaysKeptAndAnOrdersFeeGoesWithItsLastTicket(t *testing.T) {
	t.Parallel()
	d := open(t, 10_00)
	id := d.OrderID(d.visitor().Buy(d.Concert, 0, 1))
	d.Return(id, lines(0)).OK()
	assert.Equal(t, money.Amount(10_00), d.PreviewReturn(id, withFees(1)).OK().Fees)

	d.Set("bookingFeePerOrder", true)
	d = at(d.Venue, d.Node())
	id = d.OrderID(d.visitor().Buy(d.Concert, 2, 3))
	assert.Equal(t, money.Amount(300_00), d.Return(id, withFees(0)).OK().Returns[0].Amount)
	assert.Equal(t, money.Amount(310_00), d.Return(id, withFees(1)).OK().Returns[1].Amount)
}

func TestAReturnToCreditShowsInTheCustomersListAndMakesRoomUnderALimit(t *testing.T) {
	t.Parallel()
	d := open(t, 0)
	d.Exec("INSERT INTO ticket_limits (performance_id, most) VALUES ($1, 2)", d.Concert)
	d.Set("verifyTicketLimits", true)
	d = at(d.Venue, d.Node())
	buyer, customerID := d.customer()
	order := buyer.Buy(d.Concert, 0, 1)
	buyer.Checkout(buyer.Hold(d.Concert, 5).OK().Total).Refused(409, "performance_limit")

	d.Return(d.OrderID(order), returns.Wish{Positions: []int{0}, ToCredit: true}).OK()
	buyer.Buy(d.Concert, 5)
	d.Return(d.OrderID(order), returns.Wish{Positions: []int{1}, ToCredit: true}).OK()

	assert.Equal(t, money.Amount(600_00), d.credit(customerID).Balance)
	assert.Zero(t, d.Count("refunds"))
	history := shoptest.Get[orders.History](buyer, "account/orders?group=returned").OK()
	require.Len(t, history.Items, 1)
	assert.True(t, history.Items[0].Credited)
	assert.Equal(t, 1, history.Counts[orders.Upcoming])
	assert.Contains(t, string(shoptest.Get[any](buyer, "account/export").Body), `"balance":60000`)
}

func TestCounterSalesGoBackTheWayTheyWerePaidWithCreditFirst(t *testing.T) {
	t.Parallel()
	d := open(t, 0)
	_, customerID := d.customer()
	d.give(customerID, returns.Gift{ID: uuid.New(), Amount: 200_00}).OK()
	id := d.sell(customerID, boxoffice.Payment{Method: "cash", Credit: 200_00}, 600_00, 0, 1)

	assert.ElementsMatch(t, []returns.Payout{{Way: returns.Credit, Amount: 200_00}, {Way: returns.Cash, Amount: 100_00}}, d.Return(id, lines(0)).OK().Returns[0].Payouts)
	assert.Equal(t, []returns.Payout{{Way: returns.Cash, Amount: 300_00}}, d.Return(id, lines(1)).OK().Returns[1].Payouts)
	assert.Equal(t, money.Amount(400_00), d.sum("ledger_entries WHERE kind = 'refund' AND method = 'cash' AND seller_id IS NOT NULL"))

	unpaid := d.sell(customerID, boxoffice.Payment{Method: "invoice"}, 300_00, 2)
	assert.Equal(t, []returns.Payout{{Way: returns.Invoice, Amount: 300_00}},
		d.Return(unpaid, returns.Wish{Positions: []int{0}, ToCredit: true}).OK().Returns[0].Payouts, "an unpaid invoice gives no credit")
	assert.Equal(t, money.Amount(200_00), d.credit(customerID).Balance)

	free := d.sell("", boxoffice.Payment{Method: "complimentary"}, 0, 3)
	assert.Empty(t, d.Return(free, withFees(0)).OK().Returns[0].Payouts)
	assert.Empty(t, d.Seats(d.Concert, wire.Sold))
}

// twice has two clerks act while the order's tickets are locked, so that both have begun before either ends.
func twice[T any](t *testing.T, d desk, act func(int) T) []T {
	t.Helper()
	tx, err := d.Pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = tx.Exec(t.Context(), "SELECT FROM tickets FOR UPDATE")
	require.NoError(t, err)
	wait := shoptest.Begin(2, act)
	d.AwaitLockWaiters(2)
	require.NoError(t, tx.Rollback(t.Context()))
	return wait()
}

func TestTwoClerksCannotBothReturnOneTicket(t *testing.T) {
	t.Parallel()
	d := open(t, 0)
	id := d.sell("", boxoffice.Payment{Method: "cash"}, 600_00, 0, 1)
	clerks := []desk{d, at(d.Venue, d.Node())}
	answers := twice(t, d, func(i int) shoptest.Answer[returns.Overview] {
		return clerks[i].post(id, "returns", returns.Request{ID: uuid.New(), Wish: lines(0), ExpectedBack: 300_00})
	})
	assert.Equal(t, map[string]int{"ok": 1, "409 already_returned": 1}, shoptest.Tally(answers))

	repeat := returns.Request{ID: uuid.New(), Wish: lines(1), ExpectedBack: 300_00}
	answers = twice(t, d, func(i int) shoptest.Answer[returns.Overview] { return clerks[i].post(id, "returns", repeat) })
	assert.Equal(t, map[string]int{"ok": 2}, shoptest.Tally(answers))
	assert.Equal(t, money.Amount(600_00), d.sum("ledger_entries WHERE kind = 'refund'"))
}

func TestWithoutTheLockTwoClerksPayOneTicketBackTwice(t *testing.T) {
	t.Parallel()
	d := open(t, 0)
	d.Broken = true
	id := uuid.MustParse(d.sell("", boxoffice.Payment{Method: "cash"}, 300_00, 0))
	service := &returns.Service{Pool: d.Pool, Checkout: d.node.Checkout, Documents: d.node.Documents}
	assert.Equal(t, []error{nil, nil}, twice(t, d, func(int) error { return service.ReturnUnlocked(t.Context(), id, lines(0)) }))
	assert.Equal(t, money.Amount(600_00), d.sum("ledger_entries WHERE kind = 'refund'"))
}

func TestMoneyThatHasGoneBackElsewhereIsNotPaidAgain(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, stripe.Name)
	d := at(till.Venue, till.Shop)
	order := d.visitor().StartPaying(d.Concert, 0, 1)
	till.Pay(order)
	id := d.OrderID(order)
	till.Hear(till.Stripe.RefundInDashboard(order.PaymentURL, 100_00))

	d.post(id, "returns", returns.Request{ID: uuid.New(), Wish: lines(0), ExpectedBack: 300_00}).Refused(409, "amount_changed")
	assert.Equal(t, money.Amount(200_00), d.PreviewReturn(id, lines(0)).OK().Back)
	d.Return(id, lines(0)).OK()
	d.Return(id, lines(1)).OK()
	d.AwaitRefunds()

	assert.Equal(t, money.Amount(600_00), d.visitor().Order(order).Refunded)
	var totals []money.Amount
	var vat money.Amount
	for _, receipt := range d.receipts(order) {
		totals, vat = append(totals, receipt.Total), vat+receipt.VAT[0].VAT
	}
	assert.Equal(t, []money.Amount{600_00, -100_00, -200_00, -300_00}, totals)
	assert.Zero(t, vat)
}

func TestADisputedPaymentIsNeverPaidBackTwice(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, stripe.Name)
	d := at(till.Venue, till.Shop)
	buyer, _ := d.customer()
	order := buyer.StartPaying(d.Concert, 0)
	till.Pay(order)
	id := d.OrderID(order)

	till.Hear(till.Stripe.Dispute(order.PaymentURL, "needs_response"))
	for _, toCredit := range []bool{false, true} {
		d.post(id, "returns", returns.Request{ID: uuid.New(), Wish: returns.Wish{Positions: []int{0}, ToCredit: toCredit}, ExpectedBack: 300_00}).
			Refused(409, "payment_disputed")
	}
	till.Hear(till.Stripe.Dispute(order.PaymentURL, "lost"))
	assert.Equal(t, []returns.Payout{{Way: returns.Earlier, Amount: 300_00}}, d.Return(id, lines(0)).OK().Returns[0].Payouts)
	assert.Zero(t, d.Count("refunds"))
	assert.Empty(t, d.Seats(d.Concert, wire.Sold))
}

func TestABadReturnIsRefusedAndChangesNothing(t *testing.T) {
	t.Parallel()
	d := open(t, 0)
	id := d.sell("", boxoffice.Payment{Method: "cash"}, 600_00, 0, 1)
	other := d.sell("", boxoffice.Payment{Method: "cash"}, 300_00, 2)
	used := d.Return(other, lines(0)).OK().Returns[0].ID
	pending := d.OrderID(d.visitor().StartPaying(d.Concert, 5))
	rehearsed := d.OrderID(d.visitor().Buy(d.node.Rehearse(d.Concert).ID, 0))
	ask := func(orderID string, wish returns.Wish) shoptest.Answer[returns.Overview] {
		return d.post(orderID, "returns", returns.Request{ID: uuid.New(), Wish: wish, ExpectedBack: 300_00})
	}

	ask(id, returns.Wish{Positions: []int{}}).Refused(422, "no_tickets_chosen")
	ask(id, lines(2)).Refused(422, "invalid_position")
	ask(id, lines(-1)).Refused(422, "invalid_position")
	ask(id, lines(0, 0)).Refused(422, "invalid_position")
	ask(id, lines(0, 1)).Refused(409, "amount_changed")
	ask(id, returns.Wish{Positions: []int{0}, ToCredit: true}).Refused(409, "no_account")
	ask(pending, lines(0)).Refused(409, "order_not_confirmed")
	ask(rehearsed, lines(0)).Refused(409, "rehearsal_order")
	ask(strings.Repeat("x", 36), lines(0)).Refused(404, "order_not_found")
	d.post(id, "returns", returns.Request{ID: used, Wish: lines(0), ExpectedBack: 300_00}).Refused(409, "id_reused")
	d.post(other, "returns", returns.Request{ID: used, Wish: lines(1), ExpectedBack: 300_00}).Refused(409, "id_reused")
	d.post(id, "returns", returns.Request{Wish: lines(0), ExpectedBack: 300_00}).Refused(422, "invalid_request")
	assert.Equal(t, 1, d.Count("returns"))
	assert.Equal(t, []int{0, 1}, d.Seats(d.Concert, wire.Sold))
}
