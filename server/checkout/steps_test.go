package checkout_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/accounts"
	"parkett/server/checkout"
	"parkett/server/forms"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

type object = map[string]any

var (
	guest  = object{"name": "Åsa Öberg", "email": "asa@parkett.example"}
	agreed = object{"acceptTerms": true}
	street = object{"line1": " Storgatan 1 ", "postalCode": "11351", "city": "Stockholm", "country": "SE"}
)

func stepsOf(buyer *shoptest.Buyer) checkout.Steps {
	return shoptest.Get[checkout.Steps](buyer, "checkout/steps").OK()
}

func take(buyer *shoptest.Buyer, step string, answer object) shoptest.Answer[checkout.Steps] {
	return shoptest.Send[checkout.Steps](buyer, http.MethodPut, "checkout/steps/"+step, answer)
}

// outline lists the steps, with a tick after those that are done.
func outline(steps checkout.Steps) string {
	var names []string
	for _, step := range steps.Steps {
		names = append(names, string(step.Name)+map[bool]string{true: "✓"}[step.Done])
	}
	return strings.Join(names, " ")
}

func payNow(buyer *shoptest.Buyer) shoptest.Answer[checkout.Started] {
	return shoptest.Send[checkout.Started](buyer, http.MethodPost, "checkout", object{"acceptTerms": true, "expectedTotal": buyer.Basket().Total})
}

func nextMonth(venue *shoptest.Venue) string {
	return venue.AddEvent(shoptest.Event{Slug: "later"}, shoptest.OnSaleFor(time.Now().AddDate(0, 1, 0)))[0]
}

func TestAGuestTakesTheStepsInOrderAndTheOrderKeepsTheAnswers(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("swish", true)
	buyer := venue.Node().Buyer()
	take(buyer, "account", guest).Refused(409, "basket_empty")
	buyer.Hold(nextMonth(venue), 0, 1).OK()
	assert.Equal(t, "basket✓ account delivery additional-details review payment", outline(stepsOf(buyer)))

	venue.Unchanged(func() {
		take(buyer, "delivery", object{"delivery": "collect"}).Refused(409, "step_not_reached")
		assert.Equal(t, "email", take(buyer, "account", object{"name": "Åsa", "email": "asa@"}).Refused(422, "email_invalid").Field)
	})
	assert.Equal(t, settings.StepDelivery, take(buyer, "account", guest).OK().Next)
	take(buyer, "delivery", object{"delivery": "post"}).Refused(422, "address_required")
	take(buyer, "delivery", object{"delivery": "post", "address": street}).OK()
	assert.Equal(t, money.Amount(649_00), buyer.Basket().Total)
	take(buyer, "additional-details", object{"notes": object{"access": " <b>x</b>\r\nsnart ", "order": " "}}).OK()
	take(buyer, "review", object{}).Refused(422, "terms_required")
	assert.Equal(t, settings.StepPayment, take(buyer, "review", agreed).OK().Next)

	started := payNow(buyer).OK()
	buyer.Settle(started, payments.Paid).OK()
	order := buyer.Order(started)
	assert.Equal(t, "Åsa Öberg", order.Name)
	assert.Equal(t, money.Amount(649_00), order.Paid)
	assert.Equal(t, "Storgatan 1", order.Details.DeliveryAddress.Line1)
	assert.Equal(t, map[string]string{"access": "<b>x</b>\nsnart"}, order.Details.Notes)

	assert.Equal(t, money.Amount(300_00), buyer.Hold(venue.Concert, 5).OK().Total, "the next basket starts afresh")
	assert.Nil(t, stepsOf(buyer).Booker)
}

func TestWithoutGuestsEverythingAfterTheBasketNeedsALogin(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("guests", false)
	node := venue.Node()
	buyer := node.Buyer()
	total := buyer.Hold(venue.Concert, 0).OK().Total
	take(buyer, "account", guest).Refused(401, "login_required")
	take(buyer, "delivery", object{"delivery": "eTicket"}).Refused(401, "login_required")
	buyer.Checkout(total).Refused(401, "login_required")

	customer := node.Customer("bo@parkett.example")
	order := customer.Buy(venue.Concert, 1)
	assert.Equal(t, "bo@parkett.example", customer.Order(order).Email, "the name and address in the request are ignored")
}

func TestTheSequenceIsASetting(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("checkoutSteps", []string{"basket", "account", "additional-details", "upsells", "delivery", "summary", "payment"})
	buyer := venue.Node().Buyer()
	buyer.HoldAs(shoptest.Guest, venue.Concert, 0).OK()
	assert.Equal(t, "basket✓ account additional-details delivery summary", outline(stepsOf(buyer)), "a free order has no payment step")
	take(buyer, "review", agreed).Refused(409, "step_off")

	for _, wrong := range [][]string{{"basket", "payment"}, {"basket", "account", "payment", "review"}, {"basket", "account", "delivry", "payment"}} {
		err := venue.Pool.InTx(t.Context(), func(tx *db.Tx) error { return settings.Change(t.Context(), tx, object{"checkoutSteps": wrong}) })
		assert.ErrorContains(t, err, "checkoutSteps")
	}
}

func TestAReturningCustomerWithETicketsGoesStraightToReview(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	customer := venue.Node().Customer("bo@parkett.example")
	customer.Hold(venue.Concert, 0).OK()
	assert.Equal(t, settings.StepDelivery, stepsOf(customer).Next)
	customer.Buy(venue.Concert, 0)

	customer.Hold(venue.Concert, 1).OK()
	steps := stepsOf(customer)
	assert.True(t, steps.Express)
	assert.Equal(t, settings.StepReview, steps.Next)
	assert.NotNil(t, steps.Details.BillingAddress)
	take(customer, "delivery", object{"delivery": "collect"}).OK()
	customer.Buy(venue.Concert, 1)

	customer.Hold(venue.Concert, 2).OK()
	assert.Equal(t, settings.StepDelivery, stepsOf(customer).Next, "someone who collected last time is asked")
}

func TestPostIsNotOfferedWhenItWouldComeTooLate(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	soon := venue.AddEvent(shoptest.Event{Slug: "soon"}, shoptest.OnSaleFor(time.Now().AddDate(0, 0, 2)))[0]
	buyer := venue.Node().Buyer()
	buyer.Hold(nextMonth(venue), 0).OK()
	take(buyer, "account", guest).OK()
	take(buyer, "delivery", object{"delivery": "post", "address": street}).OK()

	buyer.Hold(soon, 0).OK()
	steps := stepsOf(buyer)
	assert.Equal(t, settings.StepDelivery, steps.Next)
	assert.NotContains(t, steps.Deliveries, settings.Post)
	payNow(buyer).Refused(409, "delivery_unavailable")
}

func TestChangingAnAnswerClosesThePaymentUnderWayAndRepeatingOneDoesNot(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	buyer.Hold(nextMonth(venue), 0).OK()
	take(buyer, "account", guest).OK()
	take(buyer, "delivery", object{"delivery": "eTicket"}).OK()
	first := payNow(buyer).OK()

	take(buyer, "delivery", object{"delivery": "eTicket"}).OK()
	assert.Equal(t, first, payNow(buyer).OK())
	take(buyer, "delivery", object{"delivery": "post", "address": street}).OK()
	buyer.Settle(first, payments.Paid).Refused(409, "payment_closed")
	assert.Equal(t, orders.Expired, buyer.Order(first).Status)
}

func TestTheVenuesQuestionsAreCheckedAndKeptInTheirWording(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		return forms.Save(ctx, tx, forms.Checkout, forms.Form{
			{ID: "school", Type: forms.Text, Label: i18n.Plain("School?"), Required: true},
			{ID: "year", Type: forms.OneOf, Label: i18n.Plain("Year?"), Options: []forms.Option{{ID: "a", Label: i18n.Plain("1-3")}, {ID: "b", Label: i18n.Plain("4-6")}}},
		})
	})
	buyer := venue.Node().Buyer()
	total := buyer.Hold(venue.Concert, 0).OK().Total
	assert.Equal(t, "answers.school", buyer.Checkout(total).Refused(422, "answer_required").Field, "skipping the page skips no rule")
	take(buyer, "account", guest).OK()
	take(buyer, "delivery", object{"delivery": "eTicket"}).OK()

	answer := func(school string, year ...string) shoptest.Answer[checkout.Steps] {
		return take(buyer, "additional-details", object{"answers": object{"school": []string{school}, "year": append([]string{}, year...)}})
	}
	const family = "👩‍👩‍👧"
	answer(" ").Refused(422, "answer_required")
	answer("Ek", "c").Refused(422, "answer_invalid")
	answer("Ek", "a", "b").Refused(422, "answer_invalid")
	assert.Equal(t, 500, answer(strings.Repeat(family, 501)).Refused(422, "text_too_long").Max)
	answer(strings.Repeat(family, 500)).OK()
	answer("=1+1\x00", "b").OK()

	answers := buyer.Order(payNow(buyer).OK()).Details.Answers
	require.Len(t, answers, 2)
	assert.Equal(t, []string{"=1+1"}, answers[0].Words)
	assert.Equal(t, forms.Answer{QuestionID: "year", Question: "Year?", Values: []string{"b"}, Words: []string{"4-6"}}, answers[1])
}

func TestTheBookerIsChosenFromTheHouseholdOnly(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	customer, stranger := node.Customer("bo@parkett.example"), node.Customer("cia@parkett.example")
	for _, one := range []*shoptest.Buyer{customer, stranger} {
		shoptest.Send[any](one, http.MethodPost, "account/household/members", object{"firstName": "Lo", "lastName": "Ek"}).OK()
	}
	customer.Hold(venue.Concert, 0).OK()
	steps := take(customer, "delivery", object{"delivery": "eTicket"}).OK()
	require.Equal(t, settings.StepHousehold, steps.Next)

	take(customer, "household", object{"bookerId": stepsOf(stranger).Household[0].ID}).Refused(422, "booker_not_found")
	take(customer, "household", object{"bookerId": steps.Household[0].ID}).OK()
	assert.Equal(t, accounts.Booker{Name: "Lo Ek", Email: "bo@parkett.example"}, customer.Order(payNow(customer).OK()).Booker)
}
