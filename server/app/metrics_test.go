package app_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/payments"
	"parkett/server/platform/metrics"
	"parkett/server/shoptest"
)

func scrape(t *testing.T, role app.Role) string {
	t.Helper()
	answer := httptest.NewRecorder()
	metrics.Handler(role.Metrics()...).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	require.Equal(t, http.StatusOK, answer.Code, answer.Body.String())
	return answer.Body.String()
}

func TestAnswersAndConfirmedOrdersAreCountedWithoutWhatCallersTyped(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	buyer := node.Buyer()
	buyer.Settle(buyer.Buy(venue.Concert, 1), payments.Paid).OK()
	buyer.Settle(buyer.StartPaying(venue.Concert, 2), payments.Declined).OK()
	node.Buyer().Hold(venue.Concert, 1).Refused(http.StatusConflict, "seat_taken")
	shoptest.Send[any](buyer, http.MethodPost, "basket/tickets", []byte("{")).Refused(http.StatusBadRequest, "malformed_request")
	shoptest.Get[any](buyer, "account/orders")
	shoptest.Get[any](buyer, "orders/made-up")
	shoptest.Get[any](buyer, "made-up")
	venue.Exec(`INSERT INTO river_job (kind, args, max_attempts, state, queue, scheduled_at)
		VALUES ('later', '{}', 1, 'scheduled', 'idle', now() + interval '1 day')`)

	var figures string
	shoptest.Eventually(t, "the database answers a scrape in time", func() bool {
		figures = scrape(t, node)
		return strings.Contains(figures, "parkett_database_up 1")
	})
	for _, line := range []string{
		`parkett_requests_total{code="ok",route="holdSeats"} 2`,
		`parkett_requests_total{code="seat_taken",route="holdSeats"} 1`,
		`parkett_requests_total{code="malformed_request",route="holdSeats"} 1`,
		`parkett_requests_total{code="login_required",route="listCustomerOrders"} 1`,
		`parkett_request_seconds_count{route="holdSeats"} 4`,
		`parkett_orders_confirmed_total 1`,
		`parkett_requests_working 0`,
		`parkett_jobs{lane="idle",state="scheduled"} 1`,
		`parkett_queue_people{state="waiting"} 0`,
		`parkett_pool_size{role="serve"} 8`,
	} {
		assert.Contains(t, figures, "\n"+line+"\n")
	}
	assert.NotContains(t, figures, "made-up")
}
