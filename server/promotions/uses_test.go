package promotions_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/boxoffice/returns"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/promotions"
	"parkett/server/shoptest"
)

// tenCheckouts press Pay on two nodes, and are held back from storing their orders until each has come as far as it can.
func tenCheckouts(t *testing.T, venue *shoptest.Venue) map[string]int {
	t.Helper()
	nodes, buyers := []*shoptest.Node{venue.Node(), venue.Node()}, make([]*shoptest.Buyer, 10)
	add(nodes[0], promotions.Terms{Code: "THREE", Amount: 50_00, MostUses: 3})
	for i := range buyers {
		buyers[i] = nodes[i%2].Buyer()
		buyers[i].EnterCode("THREE").OK()
		buyers[i].Hold(venue.Concert, i).OK()
	}
	gate, err := venue.Pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = gate.Exec(t.Context(), "LOCK TABLE orders IN SHARE MODE")
	require.NoError(t, err)
	wait := shoptest.Begin(10, func(i int) shoptest.Answer[checkout.Started] { return buyers[i].Checkout(250_00) })
	venue.AwaitLockWaiters(10)
	require.NoError(t, gate.Commit(t.Context()))
	return shoptest.Tally(wait())
}

func TestTenCheckoutsShareACodeThatHasThreeUses(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	assert.Equal(t, map[string]int{"ok": 3, "409 promo_code_used_up": 7}, tenCheckouts(t, venue))
	assert.Equal(t, 3, venue.Count("orders"))
}

func TestControlWithoutTheLockTenCheckoutsAllGetTheCode(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Exec(`CREATE FUNCTION public.pg_advisory_xact_lock(integer, integer) RETURNS void LANGUAGE sql AS 'SELECT'`)
	venue.Exec(`DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET search_path = public, pg_catalog', current_database()); END $$`)
	assert.Equal(t, map[string]int{"ok": 10}, tenCheckouts(t, venue))
	// The audit that ends every test would rightly object.
	venue.Exec("UPDATE promo_codes SET most_uses = 10")
}

func TestAUseComesBackWhenThePaymentFailsOrAllIsReturned(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	add(node, promotions.Terms{Code: "ONCE", Percent: 10, MostUses: 1})
	first, second, admin := node.Buyer(), node.Buyer(), node.Staff("admin")
	first.EnterCode("ONCE").OK()
	declined := first.StartPaying(venue.Concert, 1)
	second.EnterCode("ONCE").Refused(409, "promo_code_used_up")

	first.Settle(declined, payments.Declined).OK()
	second.EnterCode("ONCE").OK()
	id := venue.OrderID(second.Buy(venue.Concert, 2, 3))

	admin.Return(id, returns.Wish{Positions: []int{0}}).OK()
	payAs(first, bo).Refused(409, "promo_code_used_up")
	admin.Return(id, returns.Wish{Positions: []int{1}}).OK()
	pay(t, first, bo)
	venue.AwaitRefunds()
}

func TestACodeThatDidNothingIsNotUsed(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	code := add(node, promotions.Terms{Code: "CHILD", Percent: 10, PriceTypeIDs: []string{shoptest.Child}})
	buyer := node.Buyer()
	buyer.EnterCode("CHILD").OK()
	assert.False(t, buyer.Hold(venue.Concert, 1).OK().Promo.Applies)
	change(node, code, func(terms *promotions.Terms) { terms.Paused = true }).OK()

	assert.Empty(t, buyer.Order(pay(t, buyer, asa)).PromoCode)
	assert.Zero(t, venue.Count("promo_uses"))
}

func TestALimitPerCustomerFollowsTheAddressAndTheAccount(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	add(node, promotions.Terms{Code: "WELCOME", Percent: 10, MostPerCustomer: 1})
	guests := make([]*shoptest.Buyer, 2)
	for i := range guests {
		guests[i] = node.Buyer()
		guests[i].EnterCode("WELCOME").OK()
		guests[i].Hold(venue.Concert, i).OK()
	}
	customer := node.Customer(asa)

	pay(t, guests[0], asa)

	assert.Equal(t, 1, payAs(guests[1], " Asa@Parkett.example").Refused(409, "promo_code_used").Max)
	customer.EnterCode("WELCOME").Refused(409, "promo_code_used")
	pay(t, guests[1], bo)
}

func TestALatePaymentGetsItsCodeBackOnlyIfAUseIsLeft(t *testing.T) {
	t.Parallel()
	for uses, want := range map[int]orders.Status{1: orders.Unfulfilled, 2: orders.Confirmed} {
		t.Run(fmt.Sprint(uses, " uses"), func(t *testing.T) {
			t.Parallel()
			venue := shoptest.New(t)
			venue.Set("giveUpSeconds", 0)
			node := venue.Node()
			add(node, promotions.Terms{Code: "FEW", Percent: 10, MostUses: uses})
			late, rival := node.Buyer(), node.Buyer()
			late.EnterCode("FEW").OK()
			order := late.StartPaying(venue.Concert, 1)
			abandon(t, venue, node, late)
			rival.EnterCode("FEW").OK()
			rival.Buy(venue.Concert, 5)
			venue.Exec("UPDATE promo_codes SET valid_until = now()")

			late.Settle(order, payments.Paid).OK()

			assert.Equal(t, want, late.Order(order).Status)
			assert.Equal(t, uses, venue.Count("promo_uses"))
			if want == orders.Unfulfilled {
				shoptest.Eventually(t, "the refund is booked", func() bool { return late.Order(order).Refunded == 270_00 })
				assert.Empty(t, late.Tickets(order))
			}
		})
	}
}
