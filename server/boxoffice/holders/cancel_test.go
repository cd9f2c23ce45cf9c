package holders_test

import (
	"net/http"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/boxoffice/attention"
	"parkett/server/boxoffice/holders"
	"parkett/server/checkout"
	"parkett/server/payments"
	"parkett/server/payments/stripe"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

func cancellation() holders.Cancellation {
	return holders.Cancellation{ID: uuid.New(), Fees: true, Body: i18n.Text{"en": "The soloist is ill."}}
}

func TestACancellationStopsSalesAndTellsAndRefundsEveryone(t *testing.T) {
	t.Parallel()
	h := open(t)
	other := h.AddEvent(shoptest.Event{Slug: "other"}, shoptest.OnSale())[0]
	for n, lang := range i18n.Languages {
		h.buy(h.holding(n), n, lang)
	}
	both, browsing, paying, paid := h.holding(6), h.holding(7), h.node.Buyer(), h.node.Buyer()
	both.Hold(other, 0).OK()
	mixed := h.buy(both, 6, "en")
	browsing.Hold(other, 1).OK()
	unpaid, unheard := paying.StartPaying(h.Concert, 8), paid.StartPaying(h.Concert, 9)
	h.Provider.Silent.Store(true)
	paid.Settle(unheard, payments.Paid).OK()
	h.sell("cash", "", 10)
	h.sell("reserve", address(11), 11)

	request := cancellation()
	h.post("cancellation", request).OK()
	h.node.Buyer().Hold(h.Concert, 20).Refused(409, "performance_cancelled")
	h.post("cancellation", request).OK()
	h.post("cancellation", cancellation()).Refused(409, "performance_cancelled")
	progress := h.finished()

	assert.Equal(t, money.Amount(8*310_00), h.refunded(), "six holders, the mixed order, and the payment under way")
	assert.Equal(t, []money.Amount{8 * 310_00, 310_00}, []money.Amount{progress.PaidBack, progress.Owed})
	assert.Equal(t, []int{10, 10, 9}, []int{progress.Orders, progress.Handled, progress.Mailed})
	assert.Empty(t, append(h.Seats(h.Concert, wire.Sold), h.Seats(h.Concert, wire.Held)...))
	assert.Len(t, both.Tickets(mixed), 1)
	assert.Equal(t, []int{1}, shoptest.SeatsIn(browsing.Basket()))
	assert.NotEqual(t, "ok", paying.Settle(unpaid, payments.Paid).Outcome())
	for n, subject := range []string{
		"Inställt: Konsert", "Cancelled: Concert", "Canceled: Concert", "Abgesagt: Concert", "Función cancelada: Concert", "Anile: Concert",
	} {
		mails := h.Mails(address(n))
		require.Len(t, mails, 2)
		assert.Equal(t, subject, mails[1].Subject)
		assert.Contains(t, mails[1].Text, "The soloist is ill.")
		assert.Len(t, mails[1].Files, 1, "the credit note")
	}
	assert.Contains(t, h.lastMail(address(11)).Text, "Your reservation has ended")
	require.Len(t, progress.NotReached, 1)
	assert.Equal(t, "Ingrid Påhittad", progress.NotReached[0].Name)

	owed := shoptest.Get[attention.List](h.admin, "staff/attention").OK().Items
	require.Len(t, owed, 1)
	answers := shoptest.Together(2, func(int) shoptest.Answer[any] {
		return shoptest.Send[any](h.admin, http.MethodPost, "staff/attention/"+owed[0].ID.String(), attention.Act{Action: attention.Settle, Way: "cash"})
	})
	assert.Equal(t, 1, shoptest.Tally(answers)["ok"])
	assert.Equal(t, 1, h.Count("ledger_entries WHERE kind = 'refund' AND method = 'cash' AND amount = 31000 AND seller_id IS NOT NULL"))
	assert.Zero(t, h.finished().Owed)
}

func TestACancellationResumesAfterACrashAndRefundsNobodyTwice(t *testing.T) {
	t.Parallel()
	h := open(t)
	var all []checkout.Started
	for n := range 6 {
		all = append(all, h.buy(h.holding(n), n, "en"))
	}
	// The fourth order's transaction gets as far as its seats, with its tickets revoked.
	gate, err := h.Pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = gate.Exec(t.Context(), "SELECT FROM seats WHERE owner = $1 FOR UPDATE", h.OrderID(all[3]))
	require.NoError(t, err)
	h.post("cancellation", cancellation()).OK()
	shoptest.Eventually(t, "three are refunded", func() bool { return h.status().Notices[0].PaidBack == 3*310_00 })
	h.AwaitLockWaiters(1)

	h.node.Stop()
	require.NoError(t, gate.Rollback(t.Context()))
	// As a node that is killed leaves them, a minute later.
	h.Exec("UPDATE river_job SET state = 'running', finalized_at = NULL WHERE kind = 'notice'")
	h.Exec("UPDATE notices SET worked_at = now() - interval '1 minute'")
	require.Equal(t, 3, h.Count("returns"))
	h.Node(shoptest.WithLoops)
	h = at(t, h.Venue, h.Node(shoptest.WithLoops))

	assert.Equal(t, money.Amount(6*310_00), h.finished().PaidBack)
	assert.Equal(t, money.Amount(6*310_00), h.refunded())
	for n := range all {
		assert.Len(t, h.Mails(address(n)), 2)
	}
}

func TestADisputedOrderIsToldAtOnceAndRefundedWhenItCanBe(t *testing.T) {
	t.Parallel()
	till := shoptest.NewTill(t, stripe.Name)
	h := at(t, till.Venue, till.Shop)
	order := h.node.Buyer().With("Accept-Language", "en").StartPaying(h.Concert, 0)
	till.Pay(order)
	till.Hear(till.Stripe.Dispute(order.PaymentURL, "needs_response"))
	h.post("cancellation/retry", nil).Refused(409, "not_cancelled")

	h.post("cancellation", cancellation()).OK()
	require.Len(t, h.finished().NotReached, 1)
	h.post("cancellation/retry", nil).OK()
	assert.Equal(t, "payment_disputed", h.finished().NotReached[0].Unrefunded)
	require.Len(t, h.Mails("asa@parkett.example"), 2)
	assert.Contains(t, h.lastMail("asa@parkett.example").Text, "could not refund your tickets at once")

	till.Hear(till.Stripe.Dispute(order.PaymentURL, "won"))
	h.post("cancellation/retry", nil).OK()
	progress := h.finished()
	assert.Empty(t, progress.NotReached)
	assert.Equal(t, money.Amount(300_00), progress.PaidBack)
}

func TestACancellationCanGiveCreditToThoseWithAnAccountAndKeepTheFees(t *testing.T) {
	t.Parallel()
	h := open(t)
	h.node.Customer(address(0)).Buy(h.Concert, 0)
	h.buy(h.holding(1), 1, "en")
	request := cancellation()
	request.Fees, request.ToCredit = false, true

	h.post("cancellation", request).OK()
	h.finished()

	assert.Equal(t, []int64{300_00}, shoptest.Column[int64](h.Venue, "SELECT amount FROM credit_lots"))
	assert.Equal(t, money.Amount(300_00), h.refunded())
}
