package returns_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/boxoffice/attention"
	"parkett/server/orders"
	"parkett/server/payments/stripe"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

var retry, dismiss = attention.Act{Action: attention.Retry}, attention.Act{Action: attention.Dismiss}

func only(t *testing.T, d desk, kind attention.Kind) attention.Matter {
	t.Helper()
	matters := d.matters()
	require.Len(t, matters, 1)
	require.Equal(t, kind, matters[0].Kind)
	return matters[0]
}

func TestAFailedRefundIsRetriedOrSettledOnce(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, stripe.Name)
	d := at(till.Venue, till.Shop)
	buyer, customerID := d.customer()
	order := buyer.StartPaying(d.Concert, 0)
	till.Pay(order)
	till.Stripe.StartRefundsAs("failed")
	d.Return(d.OrderID(order), lines(0)).OK()
	d.AwaitRefunds()

	failed := only(t, d, attention.FailedRefund)
	d.act(failed, dismiss).Refused(422, "invalid_request")
	d.act(failed, retry).OK()
	d.AwaitRefunds()
	assert.Equal(t, 2, till.Stripe.Count("refund"))

	failed = only(t, d, attention.FailedRefund)
	answers := shoptest.Together(3, func(int) shoptest.Answer[attention.List] {
		return d.act(failed, attention.Act{Action: attention.Settle, Way: "credit"})
	})
	assert.Equal(t, 1, shoptest.Tally(answers)["ok"])
	assert.Empty(t, d.matters())
	assert.Equal(t, money.Amount(300_00), d.credit(customerID).Balance)
	assert.Len(t, d.receipts(order), 2, "the receipt and one credit note")
}

func TestASlowRefundIsAskedAboutAndADismissedDisputeComesBackWhenItEnds(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, stripe.Name)
	d := at(till.Venue, till.Shop)
	order := d.visitor().StartPaying(d.Concert, 0, 1)
	till.Pay(order)
	till.Stripe.StartRefundsAs("pending")
	d.Return(d.OrderID(order), lines(0)).OK()
	d.AwaitRefunds()
	assert.Empty(t, d.matters())

	d.Exec("UPDATE refunds SET created_at = now() - interval '2 hours'")
	till.Stripe.MoveRefund(order.PaymentURL, "succeeded")
	assert.Empty(t, d.act(only(t, d, attention.StuckRefund), retry).OK().Items)

	till.Hear(till.Stripe.Dispute(order.PaymentURL, "needs_response"))
	assert.Empty(t, d.act(only(t, d, attention.Dispute), dismiss).OK().Items)
	till.Hear(till.Stripe.Dispute(order.PaymentURL, "lost"))
	lost := only(t, d, attention.Dispute)
	till.Stripe.Dispute(order.PaymentURL, "won")
	assert.Equal(t, "won", d.act(lost, retry).OK().Items[0].State)
}

func TestAnUnansweredPaymentThatCameTooLateIsShownUntilItIsDismissed(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "sandbox")
	d := at(till.Venue, till.Shop)
	buyer := d.visitor()
	order := buyer.StartPaying(d.Concert, 0)
	till.PayUnheard(order)
	d.Provider.Unreachable.Store(true)
	d.SetTimeLeft(buyer, 0)
	require.NoError(t, d.node.CloseOverdue())
	d.node.Sweep()
	d.visitor().Hold(d.Concert, 0).OK()

	abandoned := only(t, d, attention.Abandoned)
	d.act(abandoned, retry).Refused(503, "payment_unavailable")
	d.Provider.Unreachable.Store(false)
	d.act(abandoned, retry).OK()
	assert.Equal(t, orders.Unfulfilled, buyer.Order(order).Status)
	assert.Empty(t, d.act(only(t, d, attention.Unfulfilled), dismiss).OK().Items)
	d.AwaitRefunds()
	assert.Empty(t, d.matters())
}
