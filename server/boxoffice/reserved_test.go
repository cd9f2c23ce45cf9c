package boxoffice_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/boxoffice"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/shoptest"
)

func payByLink(buyer *shoptest.Buyer, order boxoffice.Order) shoptest.Answer[checkout.Started] {
	return shoptest.Send[checkout.Started](buyer, http.MethodPost, "orders/"+order.Token+"/payment",
		checkout.LinkPayment{AcceptTerms: true, ExpectedTotal: order.Total})
}

func (d desk) payCash(order boxoffice.Order) shoptest.Answer[boxoffice.Order] {
	return d.act(order, "payment", boxoffice.Settlement{Once: once(), ExpectedTotal: order.Total, Payment: boxoffice.Payment{Method: "cash"}})
}

func (d desk) runOut() {
	d.venue.Exec("UPDATE orders SET hold_until = now() WHERE status = 'reserved'")
}

// sweep runs twice: once to close a payment, and once to release its order.
func (d desk) sweep(t *testing.T) {
	t.Helper()
	for range 2 {
		require.NoError(t, d.node.Checkout.ReleaseOverdue(t.Context()))
	}
}

func TestAReservedOrderIsPaidOnceThroughItsMailedLink(t *testing.T) {
	t.Parallel()
	d := open(t)
	order := d.reserve(0, 1)
	assert.Equal(t, []int{0, 1}, d.venue.Seats(d.venue.Concert, wire.Sold))
	assert.Empty(t, order.Tickets)
	assert.Contains(t, d.venue.WaitForMail(booker, 1).Text, order.PaymentLink)
	assert.Empty(t, d.venue.Breaches())
	buyer := d.node.Buyer()

	buyer.Settle(payByLink(buyer, order).OK(), payments.Declined).OK()
	shoptest.Eventually(t, "the decline is known", func() bool { return d.read(order).Payment == "declined" })
	assert.Equal(t, orders.Reserved, d.read(order).Status)
	presses := shoptest.Together(4, func(int) shoptest.Answer[checkout.Started] { return payByLink(buyer, order) })
	started := presses[0].OK()
	for _, press := range presses {
		assert.Equal(t, started, press.OK())
	}
	assert.Empty(t, d.venue.Breaches())
	buyer.Settle(started, payments.Paid).OK()
	shoptest.Eventually(t, "the order is confirmed", func() bool { return buyer.Verify(started).OK().Status == orders.Confirmed })

	paid := d.read(order)
	assert.Equal(t, order.Number, paid.Number)
	assert.Nil(t, paid.HoldUntil)
	assert.Len(t, paid.Tickets, 2)
	assert.Equal(t, []string{"reserved", "paidOnline"}, kinds(paid))
	assert.Len(t, d.venue.Mails(booker), 2)
	assert.Equal(t, started.OrderURL, payByLink(buyer, order).OK().PaymentURL)
}

func TestAReservationIsReleasedAtItsTimeUnlessItIsExtended(t *testing.T) {
	t.Parallel()
	d := open(t)
	lapsing, kept := d.reserve(0), d.reserve(1)
	d.runOut()
	payByLink(d.node.Buyer(), lapsing).Refused(http.StatusConflict, "reservation_ended")
	d.act(kept, "extension", boxoffice.Extension{Once: once(), HoldUntil: time.Now().Add(time.Hour)}).OK()

	d.sweep(t)

	assert.Equal(t, []int{1}, d.venue.Seats(d.venue.Concert, wire.Sold))
	assert.Equal(t, []string{"reserved", "expired"}, kinds(d.read(lapsing)))
	assert.Equal(t, "Your reservation "+lapsing.Number+" has ended", d.venue.WaitForMail(booker, 4).Subject)
	d.payCash(lapsing).Refused(http.StatusConflict, checkout.NotReserved)
}

func TestAColleaguesNewDeadlineOrAddressIsNotOverwritten(t *testing.T) {
	t.Parallel()
	d := open(t)
	seen := d.reserve(0)
	extend := func(by time.Duration) shoptest.Answer[boxoffice.Order] {
		return d.act(seen, "extension", boxoffice.Extension{Once: once(), HoldUntil: seen.HoldUntil.Add(by), Was: seen.HoldUntil})
	}
	resend := func(to string) shoptest.Answer[boxoffice.Order] {
		return d.act(seen, "mail", boxoffice.Resending{Once: once(), Email: to, Was: new(booker)})
	}

	extend(time.Hour).OK()
	extend(time.Minute).Refused(http.StatusConflict, "edit_conflict")
	resend("rattad@parkett.example").OK()
	resend(booker).Refused(http.StatusConflict, "edit_conflict")

	now := d.read(seen)
	assert.Equal(t, []any{time.Hour, "rattad@parkett.example"}, []any{now.HoldUntil.Sub(*seen.HoldUntil), now.Email})
}

func TestAReservationBeingPaidKeepsItsSeatsUntilTheProviderHasAnswered(t *testing.T) {
	t.Parallel()
	d := open(t)
	order, buyer := d.reserve(0), d.node.Buyer()
	started := payByLink(buyer, order).OK()
	d.runOut()
	d.venue.Provider.Silent.Store(true)
	d.venue.Provider.Unreachable.Store(true)
	buyer.Settle(started, payments.Paid).OK()

	require.Error(t, d.node.Checkout.ReleaseOverdue(t.Context()))
	d.payCash(order).Refused(http.StatusConflict, "payment_in_progress")
	d.act(order, "release", nil).Refused(http.StatusConflict, "payment_in_progress")
	assert.Equal(t, []int{0}, d.venue.Seats(d.venue.Concert, wire.Sold))
	d.venue.Provider.Unreachable.Store(false)
	d.venue.Exec("UPDATE payment_attempts SET close_after = now()")
	d.sweep(t)

	assert.Equal(t, orders.Confirmed, d.read(order).Status)
}

func TestAnUnpaidPageIsClosedBeforeItsSeatsAreReleased(t *testing.T) {
	t.Parallel()
	d := open(t)
	order := d.reserve(0)
	payByLink(d.node.Buyer(), order).OK()
	d.runOut()

	d.sweep(t)

	assert.Equal(t, orders.Expired, d.read(order).Status)
	assert.Zero(t, d.venue.Count("sandbox_payments WHERE state = 'open'"))
}

func TestALatePaymentGetsItsSeatsIfTheyAreFreeAndIsOtherwiseRefunded(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("giveUpSeconds", 0)
	d := openAt(venue)
	lucky, unlucky, buyer := d.reserve(0), d.reserve(1, 2), d.node.Buyer()
	pages := []checkout.Started{payByLink(buyer, lucky).OK(), payByLink(buyer, unlucky).OK()}
	d.runOut()
	venue.Provider.Unreachable.Store(true)
	d.sweep(t)
	require.Empty(t, venue.Seats(venue.Concert, wire.Sold))
	venue.Provider.Unreachable.Store(false)
	d.sell(d.sale("cash", 300_00, 2)).OK()

	for _, page := range pages {
		buyer.Settle(page, payments.Paid).OK()
	}

	shoptest.Eventually(t, "both are settled", func() bool {
		return d.read(lucky).Status == orders.Confirmed && d.read(unlucky).Refunded == 600_00
	})
	assert.Equal(t, []int{0, 2}, venue.Seats(venue.Concert, wire.Sold))
}

func TestPayingAtTheCounterClosesTheLinksPageOrFindsItPaid(t *testing.T) {
	t.Parallel()
	d := open(t)
	unpaid, paid, buyer := d.reserve(0), d.reserve(1), d.node.Buyer()
	d.venue.Provider.Silent.Store(true)
	payByLink(buyer, unpaid).OK()
	buyer.Settle(payByLink(buyer, paid).OK(), payments.Paid).OK()

	assert.Len(t, d.payCash(unpaid).OK().Tickets, 1)
	d.payCash(paid).Refused(http.StatusConflict, checkout.NotReserved)

	assert.Zero(t, d.venue.Count("sandbox_payments WHERE state = 'open'"))
	assert.Equal(t, []string{"card", "cash"}, shoptest.Column[string](d.venue, "SELECT method FROM ledger_entries ORDER BY 1"))
}

func TestCancellingAReservationFreesItsSeatsOnce(t *testing.T) {
	t.Parallel()
	d := open(t)
	order := d.reserve(0)
	payByLink(d.node.Buyer(), order).OK()

	assert.Equal(t, orders.Cancelled, d.act(order, "release", nil).OK().Status)
	d.node.Buyer().Buy(d.venue.Concert, 0)

	assert.Equal(t, []string{"reserved", "cancelled"}, kinds(d.act(order, "release", nil).OK()))
	assert.Equal(t, []int{0}, d.venue.Seats(d.venue.Concert, wire.Sold))
	payByLink(d.node.Buyer(), order).Refused(http.StatusConflict, "reservation_ended")
}

func TestAPaymentForACancelledPerformanceIsRefunded(t *testing.T) {
	t.Parallel()
	d := open(t)
	order, buyer := d.reserve(0), d.node.Buyer()
	started := payByLink(buyer, order).OK()
	d.venue.Exec("UPDATE performances SET cancelled = true")

	buyer.Settle(started, payments.Paid).OK()

	shoptest.Eventually(t, "it is refunded", func() bool { return d.read(order).Refunded == 300_00 })
	assert.Empty(t, d.venue.Seats(d.venue.Concert, wire.Sold))
}
