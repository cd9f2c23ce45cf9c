package checkout_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/checkout"
	"parkett/server/payments"
	"parkett/server/platform/fault"
	"parkett/server/shoptest"
)

func limit(venue *shoptest.Venue, priceTypeID any, most int) {
	venue.Exec("INSERT INTO ticket_limits VALUES ($1::text::bigint, $2, $3)", venue.Concert, priceTypeID, most)
}

func TestAPriceTypesLimitCountsEarlierPurchases(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	limit(venue, 61, 3)
	node := venue.Node()
	first := node.Buyer()
	first.HoldAs(shoptest.Child, venue.Concert, 0, 1).OK()
	first.Buy(venue.Concert, 2)

	customer := node.Customer("asa@parkett.example").With("Accept-Language", "en")
	total := customer.HoldAs(shoptest.Child, venue.Concert, 3, 4).OK().Total
	facts := fault.Facts{Max: 3, Bought: 2, PriceType: "Child", Performance: "Concert"}
	assert.Equal(t, &checkout.Objection{Code: "price_type_limit", Facts: facts}, stepsOf(customer).Objection)
	assert.Equal(t, facts, customer.Checkout(total).Refused(409, "price_type_limit").Facts)

	total = customer.Release(venue.Concert, 4).OK().Total
	assert.Equal(t, customer.Checkout(total).OK(), customer.Checkout(total).OK(), "a payment is not its own earlier purchase")
	other := node.Customer("bo@parkett.example")
	other.HoldAs(shoptest.Child, venue.Concert, 5, 6, 7).OK()
	other.Buy(venue.Concert, 8)
}

func TestADeclinedPaymentDoesNotCount(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	limit(venue, nil, 2)
	node := venue.Node()
	first, second := node.Buyer(), node.Buyer()
	paying := first.StartPaying(venue.Concert, 0, 1)
	total := second.Hold(venue.Concert, 2).OK().Total
	second.Checkout(total).Refused(409, "performance_limit")
	first.Settle(paying, payments.Declined).OK()
	second.Checkout(total).OK()
}

func TestALatePaymentPastTheLimitIsRefunded(t *testing.T) {
	t.Parallel()
	venue, node, buyer, order := abandoned(t)
	limit(venue, nil, 2)
	node.Buyer().Buy(venue.Concert, 5)
	buyer.Settle(order, payments.Paid).OK()
	awaitRefund(t, buyer, order, 600_00)
}

// twoBrowsers lets one buyer press Pay on two nodes, and holds both back from
// storing their orders until each has come as far as it can.
func twoBrowsers(t *testing.T, venue *shoptest.Venue) map[string]int {
	t.Helper()
	limit(venue, nil, 3)
	browsers := []*shoptest.Buyer{venue.Node().Buyer(), venue.Node().Buyer()}
	for i, browser := range browsers {
		browser.Hold(venue.Concert, 2*i, 2*i+1).OK()
	}
	gate, err := venue.Pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = gate.Exec(t.Context(), "LOCK TABLE orders IN SHARE MODE")
	require.NoError(t, err)
	wait := shoptest.Begin(2, func(i int) shoptest.Answer[checkout.Started] { return browsers[i].Checkout(600_00) })
	venue.AwaitLockWaiters(2)
	require.NoError(t, gate.Commit(t.Context()))
	return shoptest.Tally(wait())
}

func TestALimitHoldsAcrossTwoBrowsersAtOnce(t *testing.T) {
	t.Parallel()
	assert.Equal(t, map[string]int{"ok": 1, "409 performance_limit": 1}, twoBrowsers(t, shoptest.New(t)))
}

func TestControlWithoutTheLockTwoBrowsersPassTheLimit(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Exec(`CREATE FUNCTION public.pg_advisory_xact_lock(integer, integer) RETURNS void LANGUAGE sql AS 'SELECT'`)
	venue.Exec(`DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET search_path = public, pg_catalog', current_database()); END $$`)
	assert.Equal(t, map[string]int{"ok": 2}, twoBrowsers(t, venue))
}
