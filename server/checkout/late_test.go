package checkout_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

// age makes every attempt look as it will once some time has passed.
func age(venue *shoptest.Venue, interval string) {
	venue.Exec(`UPDATE payment_attempts SET unreachable_since = unreachable_since - $1::text::interval,
		ask_after = ask_after - $1::text::interval, close_after = close_after - $1::text::interval`, interval)
}

// abandoned returns an order for seats 1 and 2 whose seats have been freed, but
// whose page can still be paid.
func abandoned(t *testing.T) (*shoptest.Venue, *shoptest.Node, *shoptest.Buyer, checkout.Started) {
	t.Helper()
	venue := shoptest.New(t)
	venue.Set("giveUpSeconds", 0)
	node := venue.Node()
	buyer := node.Buyer()
	order := buyer.StartPaying(venue.Concert, 1, 2)
	venue.SetTimeLeft(buyer, 0)
	venue.Provider.Unreachable.Store(true)
	require.NoError(t, node.CloseOverdue())
	node.Sweep()
	require.Empty(t, venue.Seats(venue.Concert, wire.Held))
	venue.Provider.Unreachable.Store(false)
	return venue, node, buyer, order
}

func awaitRefund(t *testing.T, buyer *shoptest.Buyer, order checkout.Started, amount money.Amount) {
	t.Helper()
	shoptest.Eventually(t, "the refund is booked", func() bool { return buyer.Order(order).Refunded > 0 })
	view := buyer.Order(order)
	assert.Equal(t, orders.Unfulfilled, view.Status)
	assert.Equal(t, amount, view.Paid)
	assert.Equal(t, amount, view.Refunded)
	assert.Empty(t, buyer.Tickets(order))
}

func TestALatePaymentLeavesANewerPaymentItsSeats(t *testing.T) {
	t.Parallel()
	venue, _, buyer, late := abandoned(t)
	newer := buyer.StartPaying(venue.Concert, 1, 2)

	buyer.Settle(late, payments.Paid).OK()
	buyer.Settle(newer, payments.Paid).OK()

	awaitRefund(t, buyer, late, 600_00)
	assert.Len(t, buyer.Tickets(newer), 2)
}

func TestALatePaymentForACancelledPerformanceIsRefunded(t *testing.T) {
	t.Parallel()
	venue, _, buyer, order := abandoned(t)
	venue.Exec("UPDATE performances SET cancelled = true")

	buyer.Settle(order, payments.Paid).OK()

	awaitRefund(t, buyer, order, 600_00)
}

func TestARefundThatFailsAfterTheProviderMadeItIsPaidOutOnce(t *testing.T) {
	t.Parallel()
	venue, node, buyer, order := abandoned(t)
	node.Buyer().Hold(venue.Concert, 1).OK()
	venue.Exec(`CREATE SEQUENCE tries; ALTER TABLE refunds ADD CHECK (completed_at IS NULL OR nextval('tries') > 1)`)

	buyer.Settle(order, payments.Paid).OK()

	awaitRefund(t, buyer, order, 600_00)
	assert.EqualValues(t, 2, venue.Provider.Refunds.Load())
	assert.Equal(t, []int{600_00}, shoptest.Column[int](venue, "SELECT amount FROM sandbox_refunds"))
}

func TestAnAbandonedPageIsClosedWhenTheProviderReturns(t *testing.T) {
	t.Parallel()
	venue, node, buyer, order := abandoned(t)
	age(venue, "1 minute")

	require.NoError(t, node.CloseOverdue())

	buyer.Settle(order, payments.Paid).Refused(409, "payment_closed")
}

func TestTheLoopsCloseAnOverduePaymentAndFreeItsSeats(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Node(shoptest.WithLoops)
	node := venue.Node(shoptest.WithLoops)
	overdue := node.Buyer()
	order := overdue.StartPaying(venue.Concert, 1)
	node.Buyer().StartPaying(venue.Concert, 2)
	watcher := shoptest.Connect(t, venue.Hub(), "", venue.Concert)

	venue.SetTimeLeft(overdue, 0)

	watcher.AwaitSeats(venue.Concert, wire.Free, 1)
	overdue.Settle(order, payments.Paid).Refused(409, "payment_closed")
	assert.Equal(t, orders.Expired, overdue.Order(order).Status)
	assert.Equal(t, 1, venue.Count("payment_attempts WHERE state = 'open'"))
}

func TestAPollingReturnPageDoesNotPutOffTheDeadline(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	buyer := node.Buyer()
	order := buyer.StartPaying(venue.Concert, 1)
	venue.SetTimeLeft(buyer, 0)

	assert.Equal(t, orders.Pending, buyer.Verify(order).OK().Status)
	require.NoError(t, node.CloseOverdue())

	assert.Equal(t, orders.Expired, buyer.Order(order).Status)
}

func TestSeatsAreKeptUntilTheProviderHasBeenUnreachableForTenMinutes(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	buyer := node.Buyer()
	order := buyer.StartPaying(venue.Concert, 1)
	venue.Provider.Unreachable.Store(true)
	heldAfterLoops := func() []int {
		_ = node.CloseOverdue() // it fails while the provider is away
		node.Sweep()
		return venue.Seats(venue.Concert, wire.Held)
	}

	buyer.Hold(venue.Concert, 2).Refused(409, "payment_in_progress")
	buyer.EmptyBasket().Refused(409, "payment_in_progress")
	assert.Equal(t, orders.Pending, buyer.Verify(order).OK().Status)

	age(venue, "14 minutes")
	venue.SetTimeLeft(buyer, 0)
	assert.Equal(t, []int{1}, heldAfterLoops(), "two failures far apart are no long outage")
	age(venue, "8 minutes")
	assert.Equal(t, []int{1}, heldAfterLoops())
	age(venue, "2 minutes")
	assert.Empty(t, heldAfterLoops())
	assert.Equal(t, orders.Expired, buyer.Order(order).Status)
}

func TestAPaymentThatNeverGotAPageDoesNotTrapTheBasket(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	buyer.Hold(venue.Concert, 1).OK()
	venue.Provider.Unreachable.Store(true)

	refused := buyer.Checkout(300_00)
	refused.Refused(503, "payment_unavailable")
	assert.NotEmpty(t, refused.Header.Get("Retry-After"))
	buyer.Hold(venue.Concert, 2).OK()

	venue.Provider.Unreachable.Store(false)
	assert.Len(t, buyer.Tickets(buyer.Buy(venue.Concert, 1, 2)), 2)
}
