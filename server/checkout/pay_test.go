package checkout_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/app"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/pricing"
	"parkett/server/shoptest"
)

type started = shoptest.Answer[checkout.Started]

func TestPayingGivesTicketsAndTheBillThatTheBasketShowed(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	shown := buyer.Hold(venue.Concert, 20, 21, 22, 23, 24).OK()
	order := buyer.Checkout(495_00).OK()
	assert.Equal(t, orders.Pending, buyer.Order(order).Status)
	assert.Empty(t, buyer.Tickets(order))

	assert.Equal(t, order.OrderURL, buyer.Settle(order, payments.Paid).OK().ReturnURL)

	receipt := buyer.Order(order)
	assert.Equal(t, orders.Confirmed, receipt.Status)
	assert.Equal(t, "100001", receipt.Number)
	assert.EqualValues(t, 495_00, receipt.Paid)
	assert.Equal(t, []pricing.Charge{{Total: 495_00, VATRate: 600, VAT: 28_02}}, receipt.VAT)
	assert.Equal(t, shown.Bill, receipt.Bill)
	numbers := map[string]bool{}
	for i, ticket := range buyer.Tickets(order) {
		assert.Regexp(t, `^99\d{18}$`, ticket.Number)
		assert.Equal(t, 20+i, *ticket.Seat)
		assert.Equal(t, 21, ticket.QR.Size)
		assert.Contains(t, ticket.QR.Path, "M0 0h1v1h-1z", "the finder pattern's corner")
		numbers[ticket.Number] = true
	}
	assert.Len(t, numbers, 5)
	assert.Equal(t, []int{20, 21, 22, 23, 24}, venue.Seats(venue.Concert, wire.Sold))
	assert.Equal(t, "ordered", buyer.Basket().Ended)
	assert.Equal(t, []orders.View{receipt}, shoptest.Get[orders.List](buyer, "orders").OK().Items)
	buyer.Settle(order, payments.Cancelled).Refused(409, "payment_closed")
}

func TestADeclinedOrCancelledPaymentKeepsTheSeatsAndTheTime(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	before := buyer.Hold(venue.Concert, 1, 2).OK()

	for outcome, status := range map[payments.State]orders.Status{payments.Declined: orders.Declined, payments.Cancelled: orders.Cancelled} {
		order := buyer.Checkout(600_00).OK()
		assert.True(t, buyer.Basket().Paying)
		buyer.Settle(order, outcome).OK()

		assert.Equal(t, status, buyer.Order(order).Status)
		after := buyer.Basket()
		assert.False(t, after.Paying)
		assert.Equal(t, before.Bill, after.Bill)
		assert.Equal(t, before.HeldUntil, after.HeldUntil)
	}
	assert.Len(t, buyer.Tickets(buyer.Buy(venue.Concert, 1, 2)), 2)
}

func TestPressingPayAgainCorrectsTheBooker(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	order := buyer.StartPaying(venue.Concert, 1)

	again := shoptest.Send[checkout.Started](buyer, http.MethodPost, "checkout",
		checkout.Request{Name: " <b>Łucja</b> ", Email: "Lucja@Parkett.example", AcceptTerms: true, ExpectedTotal: 300_00}).OK()

	assert.Equal(t, order, again)
	assert.Equal(t, "<b>Łucja</b>", buyer.Order(order).Name)
	assert.Equal(t, "lucja@parkett.example", buyer.Order(order).Email)
}

func TestChangingTheBasketMakesTheOldPageUnpayable(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	buyer := node.Buyer()
	old := buyer.StartPaying(venue.Concert, 1)
	node.Buyer().Hold(venue.Concert, 9).OK()
	venue.Unchanged(func() {
		assert.True(t, buyer.Hold(venue.Concert, 1).OK().Paying, "a repeat is no change")
		buyer.Hold(venue.Concert, 9).Refused(409, "seat_taken")
	})

	assert.False(t, buyer.Hold(venue.Concert, 2).OK().Paying)

	buyer.Settle(old, payments.Paid).Refused(409, "payment_closed")
	assert.Equal(t, orders.Expired, buyer.Order(old).Status)
	assert.EqualValues(t, 600_00, buyer.Order(buyer.Buy(venue.Concert, 1, 2)).Paid)
	assert.Equal(t, 1, venue.Count("ledger_entries"))
}

func TestAChangeWhileThePageIsOpeningWithholdsThePage(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	buyer.Hold(venue.Concert, 1).OK()

	resume := venue.Provider.Stall()
	wait := shoptest.Begin(1, func(int) started { return buyer.Checkout(300_00) })
	shoptest.Eventually(t, "the provider is asked", func() bool { return venue.Provider.Waiting.Load() == 1 })
	buyer.Hold(venue.Concert, 2).OK()
	resume()

	wait()[0].Refused(409, "basket_changed")
}

func TestAChangeAfterAnUnheardPaymentStartsANewBasket(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	order := buyer.StartPaying(venue.Concert, 1)
	venue.Provider.Silent.Store(true)
	buyer.Settle(order, payments.Paid).OK()

	assert.Equal(t, []int{2}, shoptest.SeatsIn(buyer.Hold(venue.Concert, 2).OK()))
	assert.Equal(t, orders.Confirmed, buyer.Order(order).Status)
}

func TestPayingAndChangingAtOnceNeverChargesForTheWrongSeats(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()

	for seat := 0; seat < 20; seat += 2 {
		buyer := node.Buyer()
		order := buyer.StartPaying(venue.Concert, seat)
		outcomes := shoptest.Together(2, func(i int) string {
			if i == 0 {
				return buyer.Settle(order, payments.Paid).Outcome()
			}
			return buyer.Hold(venue.Concert, seat+1).Outcome()
		})
		require.Equal(t, "ok", outcomes[1])
		if outcomes[0] == "ok" {
			assert.Len(t, buyer.Tickets(order), 1)
			assert.Equal(t, []int{seat + 1}, shoptest.SeatsIn(buyer.Basket()))
		} else {
			assert.Equal(t, "409 payment_closed", outcomes[0])
			assert.Equal(t, []int{seat, seat + 1}, shoptest.SeatsIn(buyer.Basket()))
		}
	}
	assert.Zero(t, venue.Count("refunds"))
}

func TestOnlyTheTotalShownIsCharged(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	old := buyer.StartPaying(venue.Concert, 1)
	venue.Set("bookingFee", 10_00)
	buyer = buyer.At(venue.Node().URL)

	venue.Unchanged(func() { buyer.Checkout(300_00).Refused(409, "total_changed") })

	order := buyer.Checkout(310_00).OK()
	buyer.Settle(old, payments.Paid).Refused(409, "payment_closed")
	assert.EqualValues(t, 310_00, buyer.Settle(order, payments.Paid).OK().Amount)
}

func TestCheckoutReadsTheSaleWindowAgain(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	buyer.Hold(venue.Concert, 1).OK()
	venue.Exec("UPDATE performances SET cancelled = true")

	venue.Unchanged(func() { buyer.Checkout(300_00).Refused(409, "performance_cancelled") })
	assert.Empty(t, buyer.Release(venue.Concert, 1).OK().Lines)
}

func TestAnOrderIsReadByItsLinkWithoutTheCookie(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	order := node.Buyer().Buy(venue.Concert, 1)
	other := node.Buyer()

	assert.Equal(t, orders.Confirmed, other.Verify(order).OK().Status)
	assert.Len(t, other.Tickets(order), 1)
	assert.Equal(t, "/api/v1/orders/"+order.OrderToken, shoptest.Get[any](other, order.OrderURL).Header.Get("Location"))
	assert.Equal(t, "/order/verify?order="+order.OrderToken,
		shoptest.Get[any](other.With("Accept", "text/html,*/*"), order.OrderURL).Header.Get("Location"))
	assert.Empty(t, shoptest.Get[orders.List](other, "orders").OK().Items)
	shoptest.Get[any](other, "orders/100001").Refused(404, "order_not_found")
}

func TestAFreeOrderIsConfirmedWithoutAProvider(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("bookingFee", 10_00)
	venue.Provider.Unreachable.Store(true)
	buyer := venue.Node().Buyer()
	buyer.HoldAs(shoptest.Guest, venue.Concert, 1, 2).OK()

	order := buyer.Checkout(0).OK()

	assert.Equal(t, order.OrderURL, order.PaymentURL)
	assert.Len(t, buyer.Tickets(order), 2)
	assert.Zero(t, venue.Count("payment_attempts"))
}

func TestTheSandboxTakesNoRealOrderUnlessItIsNamed(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	elsewhere := venue.Node()
	order := elsewhere.Buyer().StartPaying(venue.Concert, 2)
	buyer := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.PaymentProvider = "" })).Buyer()
	buyer.Hold(venue.Concert, 1).OK()

	venue.Unchanged(func() {
		buyer.Checkout(300_00).Refused(503, "payment_unavailable")
		order.PaymentURL = order.PaymentURL[len(elsewhere.URL):]
		buyer.Settle(order, payments.Paid).Refused(404, "payment_not_found")
		shoptest.Get[any](buyer, order.PaymentURL[1:]).Refused(404, "payment_not_found")
		shoptest.Callback{Body: []byte("{}")}.Send(buyer).Refused(403, "invalid_webhook")
		shoptest.Callback{Provider: "stripe", Body: []byte("{}")}.Send(buyer).Refused(404, "provider_not_found")
	})
}

func TestTheLedgerIsAppendOnly(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Node().Buyer().Buy(venue.Concert, 1)

	for _, rewrite := range []string{"UPDATE ledger_entries SET amount = 1", "DELETE FROM ledger_entries", "TRUNCATE orders CASCADE"} {
		_, err := venue.Pool.Exec(t.Context(), rewrite)
		assert.ErrorContains(t, err, "ledger_entries is append-only", rewrite)
	}
}
