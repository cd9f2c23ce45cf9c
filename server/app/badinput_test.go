package app_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"parkett/server/app"
	"parkett/server/shoptest"
)

func TestABadHoldIsRefusedWithACodeAndChangesNothing(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	past := venue.AddEvent(shoptest.Event{Slug: "past"}, shoptest.OnSaleFor(time.Now().Add(-time.Minute)))[0]
	buyer := venue.Node().Buyer()
	buyer.StartPaying(venue.Concert, 0)
	seats := func(list string) string { return fmt.Sprintf(`{"performanceId":%q,"seats":%s}`, venue.Concert, list) }
	performance := func(id string) string { return fmt.Sprintf(`{"performanceId":%s,"seats":[1]}`, id) }

	venue.Unchanged(func() {
		for _, c := range []struct {
			body   string
			status int
			code   string
		}{
			{seats("[1,40]"), 422, "invalid_seat"},
			{seats("[1,2,1]"), 422, "invalid_seat"},
			{seats("[-1]"), 422, "invalid_seat"},
			{seats("[]"), 422, "invalid_seat"},
			{seats("[4294967297]"), 422, "invalid_seat"},
			{seats("[1,2,3,4,5,6,7,8,9,10]"), 422, "ticket_limit"},
			{seats("[1e30]"), 422, "invalid_request"},
			{seats("[1.5]"), 422, "invalid_request"},
			{seats(`["1"]`), 422, "invalid_request"},
			{seats("[null]"), 422, "invalid_request"},
			{seats("null"), 422, "invalid_request"},
			{seats(`[1],"price":0`), 422, "invalid_request"},
			{seats(`[1],"priceTypeId":"\u0000"`), 422, "invalid_price_type"},
			{performance(`"` + past + `"`), 409, "performance_passed"},
			{performance(`"999"`), 404, "performance_not_found"},
			{performance(`"99999999999999999999"`), 404, "performance_not_found"},
			{performance(`"1\u0000"`), 404, "performance_not_found"},
			{performance("1"), 422, "invalid_request"},
			{"[]", 422, "invalid_request"},
			{"null", 422, "invalid_request"},
			{"", 400, "malformed_request"},
			{`{"seats":[1`, 400, "malformed_request"},
			{seats("[1]") + "\x00", 400, "malformed_request"},
			{strings.Repeat("[", 30_000), 400, "malformed_request"},
			{seats("[1]" + strings.Repeat(" ", 100_000)), 413, "body_too_large"},
		} {
			answer := shoptest.Send[any](buyer, http.MethodPost, "basket/tickets", []byte(c.body))
			if assert.Equal(t, fmt.Sprint(c.status, " ", c.code), answer.Outcome(), "%.60s", c.body) {
				answer.Refused(c.status, c.code)
			}
		}
		buyer.With("Content-Type", "text/plain").Hold(venue.Concert, 1).Refused(415, "unsupported_media_type")
		buyer.With("Content-Type", "application/x-www-form-urlencoded").Hold(venue.Concert, 1).Refused(415, "unsupported_media_type")
	})
}

func TestJSONIsTakenHoweverItsTypeIsSpelled(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer().With("Accept", "text/html")

	for seat, spelling := range []string{"application/json; charset=utf-8", "application/json;charset=UTF-8", "Application/JSON", "application/json ; charset=utf-8"} {
		assert.Equal(t, "ok", buyer.With("Content-Type", spelling).Hold(venue.Concert, seat).Outcome(), spelling)
	}
	for _, odd := range []string{";", "+", "a;b+c", "/"} {
		buyer.With("Content-Type", odd).Hold(venue.Concert, 9).Refused(415, "unsupported_media_type")
	}
}

func TestABadAddressIsRefusedWithACode(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()

	venue.Unchanged(func() {
		for _, c := range []struct {
			request string
			status  int
			code    string
		}{
			{"GET nothing", 404, "not_found"},
			{"POST /events", 404, "not_found"},
			{"PUT basket", 405, "method_not_allowed"},
			{"GET events/nothing", 404, "event_not_found"},
			{"GET events/a%00b", 400, "malformed_request"},
			{"GET events/%ff", 400, "malformed_request"},
			{"GET events?genre=%00", 400, "malformed_request"},
			{"GET events?offer=50%off&genre=%00", 400, "malformed_request"},
			{"GET events?genre=%ff&x=%", 400, "malformed_request"},
			{"GET events?from=2027-02-30", 422, "invalid_request"},
			{"GET events?from=2027-03-02&to=2027-03-01", 422, "invalid_dates"},
			{"GET events?limit=201", 422, "invalid_request"},
			{"GET events?offset=-1", 422, "invalid_request"},
			{"GET events?q=" + strings.Repeat("a", 201), 422, "invalid_request"},
			{"GET performances?onSale=perhaps", 422, "invalid_request"},
			{"GET performances/x", 404, "performance_not_found"},
			{"GET performances/-1/availability", 404, "performance_not_found"},
			{"GET plans/nothing", 404, "plan_not_found"},
			{"GET pictures/nothing", 404, "picture_not_found"},
			{"GET orders/nothing/tickets", 404, "order_not_found"},
			{"POST orders/nothing/verification", 404, "order_not_found"},
			{"GET sandbox/nothing", 404, "payment_not_found"},
			{"DELETE basket/tickets/999/1", 404, "performance_not_found"},
			{"DELETE basket/tickets/" + venue.Concert + "/-1", 422, "invalid_seat"},
			{"DELETE basket/tickets/" + venue.Concert + "/first", 422, "invalid_request"},
		} {
			method, target, _ := strings.Cut(c.request, " ")
			shoptest.Send[any](buyer, method, target, nil).Refused(c.status, c.code)
		}
		shoptest.Get[any](buyer, "events?campaign=50%off").OK()
	})
}

func TestABadCheckoutNamesItsField(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	order := buyer.StartPaying(venue.Concert, 1)

	venue.Unchanged(func() {
		for _, c := range []struct {
			field string
			value any
			code  string
		}{
			{"name", " ", "name_required"},
			{"name", "A\x00B", "name_invalid"},
			{"email", "asa@", "email_invalid"},
			{"email", "a\x00@parkett.example", "email_invalid"},
			{"acceptTerms", false, "terms_required"},
		} {
			body := map[string]any{"name": "Åsa", "email": "asa@parkett.example", "acceptTerms": true, "expectedTotal": 300_00}
			body[c.field] = c.value
			assert.Equal(t, c.field, shoptest.Send[any](buyer, http.MethodPost, "checkout", body).Refused(422, c.code).Field)
		}
		buyer.Checkout(-1).Refused(409, "total_changed")
		buyer.Settle(order, "open").Refused(422, "invalid_request")
	})
}

func TestOnlyOurOwnPagesMayWrite(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	buyer := node.Buyer()
	buyer.With("Origin", node.URL).Hold(venue.Concert, 1).OK()

	venue.Unchanged(func() {
		buyer.With("Origin", "https://elsewhere.example").Hold(venue.Concert, 2).Refused(403, "cross_origin")
		buyer.With("Sec-Fetch-Site", "cross-site").EmptyBasket().Refused(403, "cross_origin")
		buyer.With("Sec-Fetch-Site", "same-site").Checkout(300_00).Refused(403, "cross_origin")
		assert.Len(t, buyer.With("Sec-Fetch-Site", "cross-site").Basket().Lines, 1, "a link from elsewhere still works")
	})
}

func TestBehindAProxyThePublicAddressIsOurOwn(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	const public = "https://tickets.example"
	buyer := venue.Node(shoptest.WithOptions(func(o *app.ShopOptions) { o.PublicURL = public })).Buyer().With("Origin", public)

	hold := buyer.Hold(venue.Concert, 1)
	hold.OK()
	cookie, _, _ := strings.Cut(hold.Header.Get("Set-Cookie"), ";")
	order := buyer.With("Cookie", cookie).Checkout(300_00).OK()

	assert.Contains(t, hold.Header.Get("Set-Cookie"), "; Secure")
	assert.Equal(t, public+"/orders/"+order.OrderToken, order.OrderURL)
}
