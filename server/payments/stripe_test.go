package payments_test

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/app"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments/stripe"
	"parkett/server/shoptest"
)

func TestStripesPageIsInTheBuyersLanguageAndNamesItsMethods(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	for seat, pair := range [][2]string{{"sv", "sv"}, {"en", "en-GB"}, {"en-US", "en"}, {"de", "de"}, {"es", "es"}, {"ht", "en"}} {
		order := till.Shop.Buyer().With("Accept-Language", pair[0]).StartPaying(till.Concert, seat)
		request := till.Stripe.Request(order.PaymentURL)

		assert.Equal(t, pair[1], request.Get("locale"), pair[0])
		assert.Equal(t, "card swish", request.Get("payment_method_types[0]")+" "+request.Get("payment_method_types[1]"))
		assert.Equal(t, order.OrderURL, request.Get("success_url"))
		assert.Equal(t, order.OrderURL+"/back", request.Get("cancel_url"))
		assert.Equal(t, email, request.Get("customer_email"))
	}
	assert.Zero(t, till.Count("payment_attempts WHERE email <> ''"))
}

func TestRateLimitsClashesAndLostAnswersStillMakeOneSession(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	buyer := till.Shop.Buyer()
	buyer.Hold(till.Concert, 1).OK()

	till.Stripe.Trouble(shoptest.CreateSession, shoptest.LostAnswer, shoptest.LostAnswer)
	buyer.Checkout(300_00).Refused(503, "payment_unavailable")
	till.Stripe.Trouble(shoptest.CreateSession, 429, 409)
	till.Pay(buyer.Checkout(300_00).OK())

	assert.Equal(t, 1, till.Stripe.Count("checkout.session"))
	assert.Equal(t, 1, till.Count("orders"))
}

func TestAnAttemptThatStripeCanNeverOpenIsReplaced(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	buyer := till.Shop.Buyer()
	buyer.Hold(till.Concert, 1).OK()

	till.Stripe.Trouble(shoptest.CreateSession, 500)
	buyer.Checkout(300_00).Refused(503, "payment_unavailable")
	till.Provider.Unreachable.Store(true)
	buyer.Checkout(300_00).Refused(503, "payment_unavailable")
	till.Provider.Unreachable.Store(false)
	// By now its frozen expiry is less than Stripe's 30 minutes away.
	till.Exec("UPDATE payment_attempts SET created_at = created_at - interval '6 minutes'")

	till.Pay(buyer.Checkout(300_00).OK())
	assert.Equal(t, []string{"expired", "expired", "paid"}, shoptest.Column[string](till.Venue, "SELECT state FROM payment_attempts ORDER BY id"))
}

func TestSeatsAreFreedOnlyOnceStripeSaysExpired(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	till.Set("giveUpSeconds", 600)
	node := till.Node()
	buyer := node.Buyer()
	order := buyer.StartPaying(till.Concert, 1)
	till.SetTimeLeft(buyer, 0)

	till.Stripe.Trouble(shoptest.ExpireSession, 503)
	require.ErrorContains(t, node.CloseOverdue(), "503")
	node.Sweep()
	assert.Equal(t, []int{1}, till.Seats(till.Concert, wire.Held))

	till.Exec("UPDATE payment_attempts SET close_after = now()")
	require.NoError(t, node.CloseOverdue())
	node.Sweep()
	assert.Empty(t, till.Seats(till.Concert, wire.Held))
	_, paid := till.TryToPay(order)
	assert.False(t, paid)
}

func TestACompleteButUnpaidSessionIssuesNothingUntilTheBankAnswers(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	for seat, ends := range []orders.Status{orders.Confirmed, orders.Declined} {
		buyer := till.Shop.Buyer()
		order := buyer.StartPaying(till.Concert, seat)
		completed, _ := till.Stripe.PaySlowly(order.PaymentURL)

		till.Hear(completed)
		assert.Equal(t, orders.Pending, buyer.Order(order).Status)
		buyer.EmptyBasket().Refused(409, "payment_in_progress")

		till.Hear(till.Stripe.BankAnswers(order.PaymentURL, ends == orders.Confirmed))
		assert.Equal(t, ends, buyer.Order(order).Status)
	}
}

func TestPollingBrowsersDoNotPollStripe(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	buyer := till.Shop.Buyer()
	var pending []checkout.Started
	for seat := range 20 {
		pending = append(pending, till.Shop.Buyer().StartPaying(till.Concert, seat))
	}
	till.Exec("UPDATE payment_attempts SET asks = 5")

	for range 20 {
		buyer.Verify(pending[0]).OK()
	}
	assert.Equal(t, 1, till.Stripe.Calls(shoptest.ReadSession), "one page that has waited long asks once a minute")

	began := time.Now()
	shoptest.Together(20, func(i int) string { return buyer.Verify(pending[i]).Outcome() })
	assert.LessOrEqual(t, float64(till.Stripe.Calls(shoptest.ReadSession)-1), 5+5*time.Since(began).Seconds(), "all pages share five a second")
}

func TestAWebhookNeedsAFreshSignatureByEitherSecret(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	buyer := till.Node(shoptest.WithOptions(func(o *app.ShopOptions) {
		o.Stripe.WebhookSecrets = []stripe.Secret{"whsec_old", " whsec_new\n"}
	})).Buyer()
	order := buyer.StartPaying(till.Concert, 1)
	body, now := till.PayUnheard(order).Body, time.Now()

	till.Unchanged(func() {
		shoptest.Callback{Provider: "stripe", Body: body}.Send(buyer).Refused(403, "invalid_webhook")
		shoptest.StripeCallback(body, now, "whsec_other").Send(buyer).Refused(403, "invalid_webhook")
		shoptest.StripeCallback(body, now.Add(-6*time.Minute), "whsec_new").Send(buyer).Refused(403, "invalid_webhook")
	})
	shoptest.StripeCallback(body, now, "whsec_other", "whsec_new").Send(buyer).OK()
	shoptest.StripeCallback(body, now, "whsec_old").Send(buyer).OK()

	assert.Equal(t, orders.Confirmed, buyer.Order(order).Status)
}

func TestARepeatedEventCostsNoCallUnlessTheFirstFailed(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	buyer := till.Shop.Buyer()
	completed, _ := till.Stripe.PaySlowly(buyer.StartPaying(till.Concert, 1).PaymentURL)
	till.Stripe.Trouble(shoptest.ReadSession, 503)

	completed.Send(buyer).Refused(503, "payment_unavailable")
	for range 3 {
		till.Hear(completed)
	}

	assert.Equal(t, 2, till.Stripe.Calls(shoptest.ReadSession))
}

func TestEventsThatAreNotOursAreAcceptedAndIgnored(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	type object = map[string]any

	till.Unchanged(func() {
		till.Hear(till.Stripe.Event("invoice.paid", object{"payment_intent": object{"id": "pi_other"}}))
		till.Hear(till.Stripe.Event("checkout.session.completed", object{"id": "cs_other", "metadata": nil}))
		till.Hear(till.Stripe.Event("checkout.session.completed", object{"metadata": object{"parkett_attempt": uuid.NewString()}}))
		till.Hear(till.Stripe.Event("refund.updated", object{"payment_intent": "pi_other"}))
		till.Hear(till.Stripe.Event("charge.dispute.created", object{"payment_intent": nil}))
	})
}

func TestARefundIsMadeOnceEvenAfterStripeHasDroppedItsKey(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	bought(till, "card")
	provider, err := stripe.New(till.Stripe.Account())
	require.NoError(t, err)
	payment, first := shoptest.Column[string](till.Venue, "SELECT payment FROM payment_attempts")[0], uuid.New()
	send := func(id uuid.UUID) {
		_, err := provider.Refund(t.Context(), id, payment, 1_00)
		require.NoError(t, err)
	}
	send(first)
	// These push the first onto the list's second page.
	for range 10 {
		send(uuid.New())
	}

	till.Stripe.ForgetKeys()
	send(first)

	assert.Equal(t, 11, till.Stripe.Count("refund"))
}
