package app_test

import (
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/basket"
	"parkett/server/checkout"
	"parkett/server/platform/capacity"
	"parkett/server/platform/httpx"
	"parkett/server/shoptest"
)

// oneAtATime is a node with one place, for which line requests may wait as long as it takes.
func oneAtATime(venue *shoptest.Venue, line int) *shoptest.Node {
	return venue.Node(shoptest.WithOptions(func(options *app.ShopOptions) {
		options.Capacity = capacity.Limits{AtOnce: 1, Burst: line, Line: line, ShortWait: time.Hour, LongWait: time.Hour}
	}))
}

func TestPastCapacityNothingIsDoneAndThoseWhoPayStillGetIn(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := oneAtATime(venue, 1)
	payer, latecomer := node.Buyer(), node.Buyer()
	total := payer.Hold(venue.Concert, 1).OK().Total
	awaitWaiting := func(class string) {
		shoptest.Eventually(t, "a request waits", func() bool {
			return strings.Contains(scrape(t, node), `parkett_requests_waiting{class="`+class+`"} 1`)
		})
	}

	lock, err := venue.Pool.Begin(t.Context())
	require.NoError(t, err)
	defer lock.Rollback(t.Context()) //nolint:errcheck // for a test that fails early
	_, err = lock.Exec(t.Context(), "LOCK TABLE seats IN EXCLUSIVE MODE")
	require.NoError(t, err)
	holds := shoptest.Begin(2, func(i int) shoptest.Answer[basket.View] { return node.Buyer().Hold(venue.Concert, 2+i) })
	awaitWaiting("shopping")

	refused := latecomer.Hold(venue.Concert, 4)
	refused.Refused(http.StatusServiceUnavailable, "overloaded")
	assert.Equal(t, "1", refused.Header.Get("Retry-After"))
	shoptest.Get[any](latecomer, "events").Refused(http.StatusServiceUnavailable, "overloaded")
	shoptest.Get[any](latecomer, "account/orders").Refused(http.StatusServiceUnavailable, "overloaded")
	assert.Equal(t, http.StatusOK, shoptest.Get[any](latecomer, "/healthz").Status)
	paying := shoptest.Begin(1, func(int) shoptest.Answer[checkout.Started] { return payer.Checkout(total) })
	awaitWaiting("paying")

	require.NoError(t, lock.Rollback(t.Context()))
	paying()[0].OK()
	assert.Equal(t, map[string]int{"ok": 2}, shoptest.Tally(holds()))
	assert.Empty(t, latecomer.Basket().Lines)
	assert.Contains(t, scrape(t, node), `parkett_requests_total{code="overloaded",route="holdSeats"} 1`)
	assert.Contains(t, scrape(t, node), `parkett_requests_total{code="overloaded",route="listCustomerOrders"} 1`)
}

func TestTwoHundredTapsOnOneSeatAreNoOverload(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	answers := shoptest.Together(200, func(int) shoptest.Answer[basket.View] { return node.Buyer().Hold(venue.Concert, 7) })
	assert.Equal(t, map[string]int{"ok": 1, "409 seat_taken": 199}, shoptest.Tally(answers))
}

func TestASlowProviderTakesUpNoCapacity(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := oneAtATime(venue, 0)
	payer := node.Buyer()
	total := payer.Hold(venue.Concert, 1).OK().Total
	resume := venue.Provider.Stall()
	defer resume()
	paying := shoptest.Begin(1, func(int) shoptest.Answer[checkout.Started] { return payer.Checkout(total) })
	shoptest.Eventually(t, "the provider is called", func() bool { return venue.Provider.Waiting.Load() == 1 })
	node.Buyer().Hold(venue.Concert, 2).OK()
	resume()
	paying()
}

func TestAPasswordHashTakesUpNoCapacity(t *testing.T) {
	t.Parallel()
	node := shoptest.New(t).Node()
	gate := capacity.NewGate(capacity.Limits{AtOnce: 1})
	request := capacity.With(t.Context(), gate.Enter(t.Context(), capacity.Shopping))
	require.Nil(t, gate.Enter(t.Context(), capacity.Shopping))
	require.NoError(t, node.Accounts.Hasher.Turn(request, func() error {
		assert.NotNil(t, gate.Enter(t.Context(), capacity.Shopping))
		return nil
	}))
}

func TestABodyThatNeverComesTakesUpNoCapacity(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := oneAtATime(venue, 0)
	slow, err := net.Dial("tcp", strings.TrimPrefix(node.URL, "http://"))
	require.NoError(t, err)
	defer slow.Close()
	fmt.Fprint(slow, "POST /api/v1/basket/tickets HTTP/1.1\r\nHost: shop\r\nContent-Type: application/json\r\n"+
		"Content-Length: 50\r\nExpect: 100-continue\r\n\r\n")
	// The server says "100 Continue" when it starts to read the body.
	_, err = slow.Read(make([]byte, 1))
	require.NoError(t, err)
	node.Buyer().Hold(venue.Concert, 2).OK()
}

func TestRoutesAreServedByHowMuchARefusalWouldHurt(t *testing.T) {
	t.Parallel()
	classes := map[string]capacity.Class{}
	for path, item := range shoptest.Empty(t).Node().API.OpenAPI().Paths {
		for _, operation := range []*huma.Operation{item.Get, item.Post, item.Delete} {
			if operation != nil {
				access := operation.Extensions[httpx.AccessExtension].(httpx.Access)
				classes[operation.OperationID] = httpx.Route{Path: path, Access: access}.Class()
			}
		}
	}
	for class, routes := range map[capacity.Class][]string{
		capacity.Paying:   {"receiveWebhook", "settleSandboxPayment", "getSandboxPayment", "checkOut", "verifyOrder", "getOrder", "leavePayment"},
		capacity.Shopping: {"holdSeats", "releaseSeat", "getBasket", "logIn", "listCards", "showPresence"},
		capacity.Browsing: {"getAvailability", "listEvents", "getVenue", "joinQueue"},
	} {
		for _, route := range routes {
			require.Contains(t, classes, route)
			assert.Equal(t, class, classes[route], route)
		}
	}
}
