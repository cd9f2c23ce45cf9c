package payments_test

import (
	"context"
	"net/http"
	"testing"

	"github.com/google/uuid"

	"parkett/server/checkout"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

const email = "asa@parkett.example"

func payBy(buyer *shoptest.Buyer, total money.Amount, choice payments.Choice) shoptest.Answer[checkout.Started] {
	return shoptest.Send[checkout.Started](buyer, http.MethodPost, "checkout",
		checkout.Request{Name: "Åsa Öberg", Email: email, AcceptTerms: true, ExpectedTotal: total, Payment: choice})
}

func refund(t *testing.T, till *shoptest.Till, order checkout.Started, amount money.Amount) error {
	t.Helper()
	id := shoptest.Column[uuid.UUID](till.Venue, "SELECT id FROM orders WHERE token = $1", order.OrderToken)[0]
	return refundByID(t.Context(), till, id, amount)
}

func refundByID(ctx context.Context, till *shoptest.Till, order uuid.UUID, amount money.Amount) error {
	return till.Pool.InTx(ctx, func(tx *db.Tx) error { return till.Shop.Checkout.Gateway.Refund(ctx, tx, order, amount, "returned") })
}

func awaitRefunds(t *testing.T, till *shoptest.Till, state payments.RefundState, n int) {
	t.Helper()
	shoptest.Eventually(t, "the refunds are "+string(state), func() bool { return till.Count("refunds WHERE state = $1", string(state)) == n })
}

func ledger(till *shoptest.Till) []string {
	return shoptest.Column[string](till.Venue,
		"SELECT concat_ws(' ', kind, method, amount, currency, charge, charge_currency) FROM ledger_entries ORDER BY id")
}
