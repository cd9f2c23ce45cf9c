package orders_test

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/shoptest"
)

func history(customer *shoptest.Buyer, query string) orders.History {
	return shoptest.Get[orders.History](customer, "account/orders?"+query).OK()
}

func tokens(page orders.History) (all []string) {
	for _, order := range page.Items {
		all = append(all, order.Token)
	}
	return all
}

func moveToLastWeek(venue *shoptest.Venue, performanceID string) {
	venue.Exec("UPDATE performances SET starts_at = now() - interval '7 days' WHERE id = $1::text::bigint", performanceID)
}

func TestOrdersAreGroupedPagedAndFilteredBySite(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("ordersPerPage", 2)
	annex := venue.AddEvent(shoptest.Event{Slug: "annex", Hall: "annex"}, shoptest.OnSaleFor(time.Now().AddDate(0, 0, 2)), shoptest.OnSale())
	venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		return catalogue.SaveSite(ctx, tx, "annex", i18n.Plain("Annex"))
	})
	venue.Exec("UPDATE halls SET site = 'annex' WHERE slug = 'annex'")
	customer := venue.Node().Customer("bo@parkett.example")
	var bought []string
	for seat := range 5 {
		bought = append(bought, customer.Buy(venue.Concert, seat).OrderToken)
	}
	nearest, past := customer.Buy(annex[0], 0).OrderToken, customer.Buy(annex[1], 0).OrderToken
	customer.StartPaying(venue.Concert, 9)
	moveToLastWeek(venue, annex[1])
	venue.Exec("UPDATE orders SET subscription = true WHERE token = $1", bought[2])
	venue.Exec("UPDATE orders SET hold_until = now() + interval '1 day' WHERE token = $1", bought[3])
	venue.Exec("UPDATE orders SET returned_at = now(), credited = true WHERE token = $1", bought[4])

	first := history(customer, "")
	assert.Equal(t, map[orders.Group]int{"upcoming": 3, "subscription": 1, "reserved": 1, "past": 1, "returned": 1}, first.Counts)
	assert.Equal(t, []string{nearest, bought[0]}, tokens(first))
	assert.Equal(t, []string{bought[1]}, tokens(history(customer, "offset=2")))
	assert.Empty(t, history(customer, "offset=99").Items)
	assert.Equal(t, []string{past}, tokens(history(customer, "group=past")))
	assert.NotNil(t, history(customer, "group=reserved").Items[0].HoldUntil)
	assert.True(t, history(customer, "group=returned").Items[0].Credited)

	assert.Equal(t, []catalogue.Site{{Slug: "main", Name: "Parkett"}, {Slug: "annex", Name: "Annex"}}, first.Sites)
	assert.Equal(t, []string{nearest}, tokens(history(customer, "site=annex")))
	shoptest.Get[any](customer, "account/orders?site=nowhere").Refused(404, "site_not_found")
}

func TestGuestOrdersJoinTheAccountWhoseAddressIsProven(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	before := node.Buyer().Buy(venue.Concert, 0)
	owner, other := node.Customer("asa@parkett.example"), node.Customer("bo@parkett.example")
	after := node.Buyer().Buy(venue.Concert, 1)

	assert.Equal(t, []string{before.OrderToken, after.OrderToken}, tokens(history(owner, "")))
	assert.Empty(t, history(other, "").Items)
	assert.Zero(t, venue.Count("orders WHERE customer_id IS NOT NULL"), "a guest must not reach the account's saved cards")
}

func TestACustomersOrdersDoNotStayInTheBrowserAfterLogout(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	customer := venue.Node().Customer("bo@parkett.example")
	customer.Buy(venue.Concert, 0)
	customer.Hold(venue.Concert, 1).OK()
	shoptest.Send[any](customer, http.MethodDelete, "session", nil).OK()

	assert.Empty(t, shoptest.Get[orders.List](customer, "orders").OK().Items)
	assert.Equal(t, 0, venue.Count("seats WHERE state = 1"))
}

func TestErasingAnAccountClearsItsOrdersOnceTheirConcertsAreOver(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	earlier := venue.AddEvent(shoptest.Event{Slug: "earlier"}, shoptest.OnSale())[0]
	node := venue.Node()
	customer := node.Customer("bo@parkett.example")
	over, coming := customer.Buy(earlier, 0), customer.Buy(venue.Concert, 0)
	moveToLastWeek(venue, earlier)
	shoptest.Send[any](customer, http.MethodPost, "account/erasure", map[string]any{"currentPassword": shoptest.Password}).OK()

	personal := func(order checkout.Started) bool {
		view := node.Buyer().Order(order)
		return view.Name != "" || view.Email != "" || view.Details.BillingAddress != nil
	}
	assert.False(t, personal(over))
	assert.True(t, personal(coming))
	assert.Len(t, node.Buyer().Tickets(coming), 1)
	assert.Empty(t, history(node.Customer("bo@parkett.example"), "").Items, "a new account at the address starts empty")

	moveToLastWeek(venue, venue.Concert)
	require.NoError(t, orders.Forget(t.Context(), venue.Pool))
	assert.False(t, personal(coming))
}
