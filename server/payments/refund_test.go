package payments_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

// bought returns an order of 300.00 SEK, paid by a method.
func bought(till *shoptest.Till, method string) (*shoptest.Buyer, checkout.Started) {
	buyer := till.Shop.Buyer()
	order := payBy(buyer, buyer.Hold(till.Concert, 1).OK().Total, payments.Choice{Method: method}).OK()
	till.Pay(order)
	return buyer, order
}

// unsettled returns what staff are shown however old it is.
func unsettled(t *testing.T, till *shoptest.Till) (lines []string) {
	t.Helper()
	matters, err := payments.Attention(t.Context(), till.Pool, time.Now().Add(time.Hour))
	require.NoError(t, err)
	for _, m := range matters {
		lines = append(lines, fmt.Sprintf("%s %s %d %s", m.Kind, m.State, m.Amount, m.Note))
	}
	return lines
}

func TestPartialRefundsInKronerAddUpToExactlyWhatWasCharged(t *testing.T) {
	t.Parallel()
	shoptest.OverProviders(t, func(t *testing.T, till *shoptest.Till) {
		buyer, order := bought(till, "mobilepay")

		// Each rounded by itself, these would come to 205.13 DKK.
		for _, amount := range []money.Amount{1, 1, 1, 1, 1, 299_95} {
			require.NoError(t, refund(t, till, order, amount))
		}

		assert.Equal(t, "invalid_refund", fault.Code(refund(t, till, order, 1)))
		awaitRefunds(t, till, payments.RefundSucceeded, 6)
		assert.EqualValues(t, 300_00, buyer.Order(order).Refunded)
		assert.Equal(t, []int{205_11}, shoptest.Column[int](till.Venue, "SELECT sum(charge)::bigint FROM ledger_entries WHERE kind = 'refund'"))
	})
}

// fiveAtOnce holds five refunds at their insert, unless a lock holds them before they read what is left.
func fiveAtOnce[T any](t *testing.T, till *shoptest.Till, refund func(int) T) []T {
	t.Helper()
	gate, err := till.Pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = gate.Exec(t.Context(), "LOCK refunds IN SHARE MODE")
	require.NoError(t, err)
	wait := shoptest.Begin(5, refund)
	till.AwaitLockWaiters(5)
	require.NoError(t, gate.Rollback(t.Context()))
	return wait()
}

func TestRefundsAtOnceStayWithinThePayment(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "sandbox")
	bought(till, "card")
	order := shoptest.Column[uuid.UUID](till.Venue, "SELECT id FROM orders")[0]

	codes := fiveAtOnce(t, till, func(int) string { return fault.Code(refundByID(t.Context(), till, order, 200_00)) })

	assert.ElementsMatch(t, []string{"", "invalid_refund", "invalid_refund", "invalid_refund", "invalid_refund"}, codes)
	awaitRefunds(t, till, payments.RefundSucceeded, 1)
}

func TestControlWithoutThePaymentsLockRefundsAtOnceExceedIt(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "sandbox")
	bought(till, "card")

	fiveAtOnce(t, till, func(int) error {
		var left int
		err := till.Pool.QueryRow(t.Context(), "SELECT 30000 - coalesce(sum(amount), 0)::integer FROM refunds").Scan(&left)
		if err == nil && left >= 200_00 {
			_, err = till.Pool.Exec(t.Context(), `INSERT INTO refunds (id, attempt_id, amount, charge, method, reason)
				SELECT gen_random_uuid(), id, 20000, 20000, 'card', 'control' FROM payment_attempts`)
		}
		return err
	})

	assert.Equal(t, 5, till.Count("refunds"))
	till.Exec("DELETE FROM refunds")
}

func TestAPendingRefundIsBookedWhenItSucceedsEvenWithoutACallback(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	buyer, order := bought(till, "card")
	till.Stripe.StartRefundsAs("pending")
	require.NoError(t, refund(t, till, order, 100_00))
	awaitRefunds(t, till, payments.RefundPending, 1)
	assert.Zero(t, buyer.Order(order).Refunded)
	till.Exec("UPDATE refunds SET created_at = created_at - interval '2 hours', check_after = now()")
	assert.Equal(t, []string{"refund pending 10000 "}, unsettled(t, till))

	till.Stripe.MoveRefund(order.PaymentURL, "succeeded")
	require.NoError(t, till.Shop.Checkout.Gateway.FollowUp(t.Context()))

	assert.EqualValues(t, 100_00, buyer.Order(order).Refunded)
	assert.Empty(t, unsettled(t, till))
}

func TestARefundThatComesBackIsReversedAndOwedUntilItIsRepaid(t *testing.T) {
	t.Parallel()
	for method, repay := range map[string]func(*testing.T, *shoptest.Till, checkout.Started){
		"manual": func(t *testing.T, till *shoptest.Till, _ checkout.Started) {
			id := shoptest.Column[uuid.UUID](till.Venue, "SELECT id FROM refunds")[0]
			require.NoError(t, till.Shop.Checkout.Gateway.NoteRepaid(t.Context(), id))
			assert.Equal(t, "refund_not_owed", fault.Code(till.Shop.Checkout.Gateway.NoteRepaid(t.Context(), id)))
		},
		"card": func(_ *testing.T, till *shoptest.Till, order checkout.Started) {
			till.Hear(till.Stripe.RefundInDashboard(order.PaymentURL, 300_00))
		},
	} {
		t.Run(method, func(t *testing.T) {
			t.Parallel()
			till := shoptest.NewTill(t, "stripe")
			buyer, order := bought(till, "card")
			require.NoError(t, refund(t, till, order, 300_00))
			awaitRefunds(t, till, payments.RefundSucceeded, 1)
			overtaken := till.Stripe.MoveRefund(order.PaymentURL, "succeeded")

			till.Hear(till.Stripe.MoveRefund(order.PaymentURL, "failed"))
			till.Hear(till.Stripe.MoveRefund(order.PaymentURL, "failed"))
			till.Hear(overtaken)

			assert.Zero(t, buyer.Order(order).Refunded)
			assert.Equal(t, []string{"refund failed 30000 expired_or_canceled_card"}, unsettled(t, till))
			assert.Equal(t, "invalid_refund", fault.Code(refund(t, till, order, 1)), "what is owed cannot be promised again")

			repay(t, till, order)
			till.Hear(till.Stripe.Event("refund.updated", map[string]any{
				"payment_intent": shoptest.Column[string](till.Venue, "SELECT payment FROM payment_attempts")[0],
			}))

			assert.Empty(t, unsettled(t, till))
			assert.EqualValues(t, 300_00, buyer.Order(order).Refunded)
			assert.Equal(t, []string{
				"payment card 30000 SEK 30000 SEK", "refund card 30000 SEK 30000 SEK",
				"refund_reversal card 30000 SEK 30000 SEK", "refund " + method + " 30000 SEK 30000 SEK",
			}, ledger(till))
			assert.Len(t, till.Mails(email), 3, "the tickets, one credit note and one word of the failure")
		})
	}
}

func TestARefundThatStripeRefusesIsOwedAndNotBooked(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	_, order := bought(till, "swish")
	till.Stripe.Trouble(shoptest.CreateRefund, 400)

	require.NoError(t, refund(t, till, order, 300_00))

	awaitRefunds(t, till, payments.RefundFailed, 1)
	assert.Len(t, ledger(till), 1)
	assert.Contains(t, unsettled(t, till)[0], "Stripe answered 400")
}

func TestARefundMadeInStripesOwnPagesIsBooked(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	_, order := bought(till, "mobilepay")

	till.Hear(till.Stripe.RefundInDashboard(order.PaymentURL, 68_37))
	till.Hear(till.Stripe.MoveRefund(order.PaymentURL, "succeeded"))

	assert.Equal(t, []string{"refund mobilepay 10000 SEK 6837 DKK"}, ledger(till)[1:])
	assert.Equal(t, "invalid_refund", fault.Code(refund(t, till, order, 200_01)))
}

func TestADisputeStopsRefundsAndIsBookedIfLost(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, "stripe")
	buyer := till.Shop.Buyer()
	order := buyer.StartPaying(till.Concert, 1)
	till.PayUnheard(order)

	till.Hear(till.Stripe.Dispute(order.PaymentURL, "needs_response"))

	assert.Equal(t, orders.Confirmed, buyer.Order(order).Status, "the dispute overtook its payment")
	assert.Equal(t, []string{"dispute open 30000 fraudulent"}, unsettled(t, till))
	assert.Equal(t, "payment_disputed", fault.Code(refund(t, till, order, 100_00)))
	for _, status := range []string{"under_review", "lost", "lost", "won"} {
		till.Hear(till.Stripe.Dispute(order.PaymentURL, status))
	}
	assert.Equal(t, []string{"chargeback card 30000 SEK 30000 SEK", "chargeback_reversal card 30000 SEK 30000 SEK"}, ledger(till)[1:])
	assert.Empty(t, unsettled(t, till))
}
