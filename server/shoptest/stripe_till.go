package shoptest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"parkett/server/checkout"
	"parkett/server/payments"
	"parkett/server/payments/sandbox"
	"parkett/server/payments/stripe"
)

// Till is a venue that offers every way to pay, through one provider or the
// other. No callback reaches the shop unless the test sends it.
type Till struct {
	*Venue
	Shop *Node
	// Stripe is nil with the sandbox.
	Stripe *Stripe
}

// OverProviders runs a test, in parallel, with the sandbox and with the fake Stripe.
func OverProviders(t *testing.T, test func(*testing.T, *Till)) {
	t.Helper()
	for _, provider := range []string{sandbox.Name, stripe.Name} {
		t.Run(provider, func(t *testing.T) {
			t.Parallel()
			test(t, NewTill(t, provider))
		})
	}
}

// NewTill returns a till for a provider. MobilePay charges 68.37 DKK for 100 SEK,
// and an overdue payment is abandoned at the first failure to close it.
func NewTill(t testing.TB, provider string) *Till {
	t.Helper()
	till := &Till{Venue: New(t)}
	till.Set("swish", true)
	till.Set("mobilePayRate", 68_37)
	till.Set("giveUpSeconds", 0)
	till.Provider.Silent.Store(true)
	if provider == stripe.Name {
		till.Stripe = NewStripe(t)
	}
	till.Shop = till.Node()
	return till
}

// Node starts another node with the till's provider.
func (till *Till) Node(options ...Option) *Node {
	till.t.Helper()
	if till.Stripe != nil {
		options = append([]Option{till.Stripe.Option}, options...)
	}
	return till.Venue.Node(options...)
}

// TryToPay pays on the provider's page, unless that is closed, and returns the callback unsent.
func (till *Till) TryToPay(order checkout.Started) (_ Callback, paid bool) {
	if till.Stripe != nil {
		return till.Stripe.Pay(order.PaymentURL)
	}
	paid = till.Shop.Buyer().Settle(order, payments.Paid).Outcome() == "ok"
	attempt := Column[string](till.Venue, "SELECT attempt_id::text FROM sandbox_payments WHERE strpos($1, reference) > 0", order.PaymentURL)
	return till.Provider.CallbackFor(attempt[0]), paid
}

// PayUnheard is TryToPay on a page that must be open.
func (till *Till) PayUnheard(order checkout.Started) Callback {
	till.t.Helper()
	callback, paid := till.TryToPay(order)
	require.True(till.t, paid, "the page cannot be paid")
	return callback
}

// Pay pays, and lets the shop hear of it.
func (till *Till) Pay(order checkout.Started) {
	till.t.Helper()
	till.Hear(till.PayUnheard(order))
}

// Hear sends a callback that the shop must accept.
func (till *Till) Hear(callback Callback) {
	till.t.Helper()
	callback.Send(till.Shop.Buyer()).OK()
}

// Charges counts the payments that the provider has taken.
func (till *Till) Charges() int {
	if till.Stripe != nil {
		return till.Stripe.Count("payment_intent")
	}
	return till.Count("sandbox_payments WHERE state = 'paid'")
}

// KeptCards counts the cards that the provider keeps.
func (till *Till) KeptCards() int {
	if till.Stripe != nil {
		return till.Stripe.Count("customer")
	}
	return till.Count("sandbox_payments WHERE brand <> ''")
}
