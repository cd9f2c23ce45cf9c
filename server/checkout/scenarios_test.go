package checkout_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/app"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/shoptest"
)

const guestEmail = "asa@parkett.example"

// overdue returns an order for seats 1 and 2 whose seats have been freed, but whose page can still be paid.
func overdue(t *testing.T, till *shoptest.Till) (*shoptest.Buyer, checkout.Started) {
	t.Helper()
	buyer := till.Shop.Buyer()
	order := buyer.With("Accept-Language", "en").StartPaying(till.Concert, 1, 2)
	till.SetTimeLeft(buyer, 0)
	till.Provider.Unreachable.Store(true)
	require.NoError(t, till.Shop.CloseOverdue())
	till.Shop.Sweep()
	require.Empty(t, till.Seats(till.Concert, wire.Held))
	till.Provider.Unreachable.Store(false)
	return buyer, order
}

func assertSoldOnce(t *testing.T, till *shoptest.Till, order checkout.Started, seats ...int) {
	t.Helper()
	assert.Equal(t, orders.Confirmed, till.Shop.Buyer().Order(order).Status)
	assert.Equal(t, seats, till.Seats(till.Concert, wire.Sold))
	assert.Equal(t, len(seats), till.Count("tickets"))
	assert.Equal(t, 1, till.Charges())
	assert.Equal(t, 1, till.Count("ledger_entries"))
	assert.Zero(t, till.Count("refunds"))
	assert.Len(t, till.Mails(guestEmail), 1)
}

func TestALatePaymentGetsItsSeatsIfTheyAreFree(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		buyer, order := overdue(t, till)
		buyer.Hold(till.Concert, 2, 3).OK()

		till.Pay(order)

		assertSoldOnce(t, till, order, 1, 2)
		assert.Equal(t, []int{3}, shoptest.SeatsIn(buyer.Basket()), "the seat that was chosen again has left the basket")
	})
}

func TestALatePaymentIsRefundedOnceIfASeatIsGone(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		buyer, order := overdue(t, till)
		other := till.Shop.Customer("bo@parkett.example")
		theirs := other.StartPaying(till.Concert, 2)
		till.Pay(theirs)

		callback := till.PayUnheard(order)
		repeats := shoptest.Together(5, func(int) shoptest.Answer[struct{}] { return callback.Send(buyer) })

		assert.Equal(t, map[string]int{"ok": 5}, shoptest.Tally(repeats))
		awaitRefund(t, buyer, order, 600_00)
		assert.EqualValues(t, 1, till.Provider.Refunds.Load())
		assert.Equal(t, []int{2}, till.Seats(till.Concert, wire.Sold))
		assert.Len(t, other.Tickets(theirs), 1)
		assert.Regexp(t, `refunding all\s+(SEK.)?600`, till.WaitForMail(guestEmail, 1).Text)
		assert.Len(t, till.Mails(guestEmail), 1)

		matters, err := app.PaymentMatters(t.Context(), till.DatabaseURL, time.Now().Add(-time.Hour))
		require.NoError(t, err)
		require.Len(t, matters, 1)
		assert.Equal(t, "automatic refund", matters[0].Kind)
		assert.Equal(t, guestEmail, matters[0].Order.Booker.Email)
	})
}

// sixAtOnce lets the return page and five webhooks all see a payment unsettled before any of them acts.
func sixAtOnce(t *testing.T, till *shoptest.Till) (order checkout.Started, page string, webhooks []string) {
	t.Helper()
	nodes := []*shoptest.Node{till.Shop, till.Node()}
	buyer := till.Shop.Buyer()
	order = buyer.StartPaying(till.Concert, 1, 2)
	callback := till.PayUnheard(order)

	resume := till.Provider.Stall()
	wait := shoptest.Begin(6, func(i int) string {
		if i == 0 {
			return string(buyer.Verify(order).Body)
		}
		return callback.Send(buyer.At(nodes[i%2].URL)).Outcome()
	})
	shoptest.Eventually(t, "all six ask", func() bool { return till.Provider.Waiting.Load() == 6 })
	resume()
	outcomes := wait()
	return order, outcomes[0], outcomes[1:]
}

func TestTheReturnPageAndFiveWebhooksAtOnceConfirmOnce(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		order, page, webhooks := sixAtOnce(t, till)
		assert.Contains(t, page, `"status":"confirmed"`)
		assert.Equal(t, []string{"ok", "ok", "ok", "ok", "ok"}, webhooks)
		assertSoldOnce(t, till, order, 1, 2)
	})
}

// forget makes a column keep its first value, which takes away the guard that reads it, until restore is called.
func forget(till *shoptest.Till, table, column string) (restore func()) {
	till.Exec(`CREATE FUNCTION forget() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.` + column + ` = OLD.` + column + `; RETURN NEW; END $$;
		CREATE TRIGGER forget BEFORE UPDATE ON ` + table + ` FOR EACH ROW EXECUTE FUNCTION forget()`)
	return func() { till.Exec("DROP FUNCTION forget CASCADE") }
}

func TestControlWithoutTheAttemptsStateEveryRepeatTriesToBookThePayment(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "sandbox")
	restore := forget(till, "payment_attempts", "state")

	_, _, webhooks := sixAtOnce(t, till)

	assert.Contains(t, webhooks, "500 internal_error", "only the ledger's unique index stops them")
	restore()
	till.Exec("UPDATE payment_attempts SET state = 'paid'")
}

func TestControlWithoutTheBasketsAttemptFourPressesMakeFourOrders(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "sandbox")
	buyer := till.Shop.Buyer()
	buyer.Hold(till.Concert, 1).OK()
	forget(till, "baskets", "attempt_id")

	shoptest.Together(4, func(int) started { return buyer.Checkout(300_00) })

	assert.Equal(t, 4, till.Count("orders"))
	till.Exec("UPDATE orders SET status = 'expired'; UPDATE payment_attempts SET state = 'expired'; UPDATE sandbox_payments SET state = 'expired'")
}

func TestAWebhookThatFailsAtItsLastStepConfirmsOnceWhenSentAgain(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		buyer := till.Shop.Buyer()
		order := buyer.StartPaying(till.Concert, 1, 2)
		callback := till.PayUnheard(order)
		till.Exec(`CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'the test fails the commit'; END $$;
			CREATE CONSTRAINT TRIGGER fail AFTER INSERT ON tickets INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail()`)

		callback.Send(buyer).Refused(500, "internal_error")
		assert.Empty(t, till.Mails(guestEmail))
		till.Exec("DROP TRIGGER fail ON tickets")
		till.Hear(callback)

		assertSoldOnce(t, till, order, 1, 2)
	})
}

func TestWithoutAWebhookTheDeadlineConfirms(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		buyer := till.Shop.Buyer()
		order := buyer.StartPaying(till.Concert, 1)
		till.PayUnheard(order)
		assert.Equal(t, orders.Pending, buyer.Order(order).Status)

		till.SetTimeLeft(buyer, 0)
		require.NoError(t, till.Shop.CloseOverdue())

		assertSoldOnce(t, till, order, 1)
	})
}

func TestWithoutAWebhookTheReturnPageConfirmsEvenInAnotherBrowser(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		order := till.Shop.Buyer().StartPaying(till.Concert, 1)
		till.PayUnheard(order)

		assert.Equal(t, orders.Confirmed, till.Shop.Buyer().Verify(order).OK().Status)

		assertSoldOnce(t, till, order, 1)
	})
}

func TestPressingPayFourTimesOnASlowProviderMakesOneOrderAndOneCharge(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		buyer := till.Shop.Buyer()
		buyer.Hold(till.Concert, 1).OK()

		resume := till.Provider.Stall()
		wait := shoptest.Begin(4, func(int) started { return buyer.Checkout(300_00) })
		shoptest.Eventually(t, "all four wait", func() bool { return till.Provider.Waiting.Load() == 4 })
		assert.Zero(t, till.Count("baskets WHERE id NOT IN (SELECT id FROM baskets FOR UPDATE SKIP LOCKED)"), "no lock is kept during the call")
		resume()
		presses := wait()
		for _, press := range presses {
			assert.Equal(t, presses[0].OK(), press.OK())
		}
		secondTab := buyer.At(till.Node().URL).Checkout(300_00).OK()
		till.Pay(secondTab)
		till.TryToPay(presses[0].OK())

		assertSoldOnce(t, till, presses[0].OK(), 1)
		assert.Equal(t, 1, till.Count("orders"))
	})
}

func TestAfterAddingASeatOnlyTheNewPageCanBePaid(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		buyer := till.Shop.Buyer()
		old := buyer.StartPaying(till.Concert, 1)

		order := buyer.StartPaying(till.Concert, 2)

		_, paid := till.TryToPay(old)
		assert.False(t, paid)
		till.Pay(order)
		assertSoldOnce(t, till, order, 1, 2)
		assert.EqualValues(t, 600_00, buyer.Order(order).Paid)
	})
}

func TestTheLinkBackFromThePageLeadsToTheSeatsAndTheirTime(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		buyer := till.Shop.Buyer()
		before := buyer.Hold(till.Concert, 1, 2).OK()
		back := func(order checkout.Started) string {
			return shoptest.Get[any](buyer, order.OrderURL+"/back").Header.Get("Location")
		}

		left := buyer.Checkout(600_00).OK()
		assert.Equal(t, "/orders/"+left.OrderToken, back(left))
		assert.Equal(t, orders.Cancelled, buyer.Order(left).Status)
		_, paid := till.TryToPay(left)
		assert.False(t, paid)
		after := buyer.Basket()
		assert.False(t, after.Paying)
		assert.Equal(t, before.Bill, after.Bill)
		assert.Equal(t, before.HeldUntil, after.HeldUntil)

		order := buyer.Checkout(600_00).OK()
		till.Provider.Unreachable.Store(true)
		assert.Equal(t, "/checkout/review?payment=cancelled", back(order), "not to the page that waits")
		till.Provider.Unreachable.Store(false)
		assert.Equal(t, order, buyer.Checkout(600_00).OK())

		till.PayUnheard(order)
		age(till.Venue, "2 seconds")
		assert.Equal(t, "/orders/"+order.OrderToken, back(order), "a payment that is made stays made")
		assertSoldOnce(t, till, order, 1, 2)
	})
}

func TestUpToNineTicketsCostExactlyTheirPricesInBasketAndOrder(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	// 6% within n × 25.00, worked out by hand.
	for i, vat := range []int{1_42, 2_83, 4_25, 5_66, 7_08, 8_49, 9_91, 11_32, 12_74} {
		buyer, concert := node.Buyer(), venue.AddEvent(shoptest.Event{Slug: "concert-" + string(rune('a'+i))}, shoptest.OnSale())[0]
		shown := buyer.HoldAs("61", concert, []int{0, 1, 2, 3, 4, 5, 6, 7, 8}[:i+1]...).OK()
		order := buyer.Checkout(shown.Total).OK()
		buyer.Settle(order, "paid").OK()

		assert.EqualValues(t, (i+1)*25_00, shown.Total)
		assert.EqualValues(t, vat, shown.VAT[0].VAT)
		assert.Equal(t, shown.Bill, buyer.Order(order).Bill)
		assert.Equal(t, shown.Total, buyer.Order(order).Paid)
	}
}
