package checkout_test

import (
	"bytes"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/shoptest"
)

func TestAWebhookThatFailsHalfWayIsSentAgain(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	// A sequence counts the tries, since it is not rolled back.
	venue.Exec(`CREATE SEQUENCE tries;
		CREATE FUNCTION fail_once() RETURNS trigger LANGUAGE plpgsql AS
			$$ BEGIN IF nextval('tries') = 1 THEN RAISE 'the test fails the first try'; END IF; RETURN NULL; END $$;
		CREATE TRIGGER fail_once AFTER INSERT ON tickets EXECUTE FUNCTION fail_once()`)
	buyer := venue.Node().Buyer()
	order := buyer.StartPaying(venue.Concert, 1, 2)

	buyer.Settle(order, payments.Paid).OK()

	shoptest.Eventually(t, "the order is confirmed", func() bool { return buyer.Order(order).Status == orders.Confirmed })
	assert.Equal(t, []int{2}, shoptest.Column[int](venue, "SELECT last_value FROM tries"))
	assert.Equal(t, 1, venue.Count("ledger_entries"))
	assert.Len(t, buyer.Tickets(order), 2)
}

func TestAWebhookWithoutTheProvidersSignatureIsRefused(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	buyer := node.Buyer()
	buyer.Buy(venue.Concert, 1)
	buyer.StartPaying(venue.Concert, 2)
	attempts := shoptest.Column[string](venue, "SELECT id::text FROM payment_attempts ORDER BY created_at")
	genuine := venue.Provider.CallbackFor(attempts[0])
	body := bytes.ReplaceAll(genuine.Body, []byte(attempts[0]), []byte(attempts[1]))

	venue.Unchanged(func() {
		for _, header := range []http.Header{nil, {"Sandbox-Signature": {"00"}}, genuine.Header} {
			shoptest.Callback{Header: header, Body: body}.Send(buyer).Refused(403, "invalid_webhook")
		}
		genuine.Send(buyer).OK()
	})
}

func TestAPaymentOfTheWrongAmountIsRefundedAndBuysNothing(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	order := buyer.StartPaying(venue.Concert, 1)
	venue.Exec("UPDATE sandbox_payments SET amount = 29999")

	buyer.Settle(order, payments.Paid).OK()

	awaitRefund(t, buyer, order, 299_99)
	assert.Equal(t, []int{1}, shoptest.SeatsIn(buyer.Basket()))
}
