package checkout_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/payments"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

func post(buyer *shoptest.Buyer, path string, body object) {
	shoptest.Send[any](buyer, http.MethodPost, path, body).OK()
}

func erase(node *shoptest.Node, email string) {
	elsewhere := node.Buyer()
	elsewhere.LogIn(email, shoptest.Password).OK()
	post(elsewhere, "account/erasure", object{"currentPassword": shoptest.Password})
}

// withChild returns a customer who has chosen their child as the booker of one seat, and the child's id.
func withChild(venue *shoptest.Venue, node *shoptest.Node) (*shoptest.Buyer, string) {
	customer := node.Customer("bo@parkett.example")
	post(customer, "account/household/members", object{"firstName": "Lo", "lastName": "Ek"})
	customer.Hold(venue.Concert, 0).OK()
	child := take(customer, "delivery", object{"delivery": "eTicket"}).OK().Household[0].ID
	take(customer, "household", object{"bookerId": child}).OK()
	return customer, child
}

func TestLoggingOutClosesThePaymentPage(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	customer := venue.Node().Customer("bo@parkett.example")
	order := customer.StartPaying(venue.Concert, 0)

	shoptest.Send[any](customer, http.MethodDelete, "session", nil).OK()

	customer.Settle(order, payments.Paid).Refused(409, "payment_closed")
	assert.Zero(t, venue.Count("seats WHERE state = 1"))
}

func TestALoginEndedElsewhereLeavesNothingToTheBrowsersNextUser(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	browser := node.Customer("bo@parkett.example")
	browser.Buy(venue.Concert, 0)
	browser.Hold(nextMonth(venue), 0).OK()
	take(browser, "delivery", object{"delivery": "post"}).OK()
	take(browser, "additional-details", object{"notes": object{"access": "Hörslinga"}}).OK()

	erase(node, "bo@parkett.example")

	assert.Equal(t, basket.Details{Delivery: settings.Post}, stepsOf(browser).Details)
	assert.NotContains(t, string(shoptest.Get[any](browser, "upcoming-tickets").Body), `"number"`)
	assert.Equal(t, settings.StepDelivery, take(browser, "account", guest).OK().Next)
	payNow(browser).Refused(422, "address_required")
}

func TestSwitchingAccountStartsTheAnswersAfreshAndShowsNoHousehold(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	customer, child := withChild(venue, venue.Node())
	take(customer, "billing", object{"address": street}).OK()

	post(customer, "session/switch", object{"customerId": child})

	steps := stepsOf(customer)
	assert.Equal(t, settings.StepDelivery, steps.Next)
	assert.Empty(t, steps.BookerID)
	assert.Empty(t, steps.Household)
}

func TestThePayerGetsTheMailAndKeepsTheOrderWhenTheBookerIsRemoved(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	customer, child := withChild(venue, venue.Node())
	order := payNow(customer).OK()
	customer.Settle(order, payments.Paid).OK()
	assert.Contains(t, venue.WaitForMail("bo@parkett.example", 2).Text, "Åsa Öberg")

	shoptest.Send[any](customer, http.MethodDelete, "account/household/members/"+child, nil).OK()

	require.Equal(t, accounts.Booker{Name: "Åsa Öberg", Email: "bo@parkett.example"}, customer.Order(order).Booker)
	assert.Zero(t, venue.Count("orders WHERE to_forget"))
}
