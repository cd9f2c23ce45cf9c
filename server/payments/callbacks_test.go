package payments_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"parkett/server/orders"
	"parkett/server/payments/sandbox"
	"parkett/server/shoptest"
)

func TestTheSandboxDelaysRepeatsOrDropsACallback(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	pay := func(seat int, callback string) (answer shoptest.Answer[sandbox.Payment], shown, verified func() orders.Status) {
		buyer := node.Buyer()
		order := buyer.StartPaying(venue.Concert, seat)
		answer = shoptest.Send[sandbox.Payment](buyer, http.MethodPost, order.PaymentURL, map[string]string{"outcome": "paid", "callback": callback})
		return answer, func() orders.Status { return buyer.Order(order).Status }, func() orders.Status { return buyer.Verify(order).OK().Status }
	}

	answer, shown, _ := pay(1, "twice")
	answer.OK()
	assert.Equal(t, orders.Confirmed, shown())
	assert.EqualValues(t, 2, venue.Provider.Callbacks.Load())

	answer, dropped, verified := pay(2, "never")
	answer.OK()
	answer, shown, _ = pay(3, "late")
	answer.OK()
	assert.Equal(t, 1, venue.Count(`river_job WHERE kind = 'sandbox_callback'`))
	shoptest.Eventually(t, "the late callback confirms its order", func() bool { return shown() == orders.Confirmed })
	assert.EqualValues(t, 3, venue.Provider.Callbacks.Load())
	assert.Equal(t, orders.Pending, dropped())
	shoptest.Eventually(t, "the return page finds the payment", func() bool { return verified() == orders.Confirmed })

	answer, _, _ = pay(4, "thrice")
	answer.Refused(http.StatusUnprocessableEntity, "invalid_request")
}
