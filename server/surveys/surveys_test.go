package surveys_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/forms"
	"parkett/server/platform/i18n"
	"parkett/server/reports"
	"parkett/server/shoptest"
	"parkett/server/surveys"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

type answers = map[string][]string

var questions = forms.Form{
	{ID: "age", Type: forms.OneOf, Required: true, Label: i18n.Plain("Age"), Options: []forms.Option{{ID: "a", Label: i18n.Plain("Young")}, {ID: "b", Label: i18n.Plain("Old")}}},
	{ID: "note", Type: forms.Text, Label: i18n.Plain("Note")},
	{ID: "first", Type: forms.TickBox, Label: i18n.Plain("First visit")},
}

func ask(admin *shoptest.Buyer, form string, version int, asked forms.Form) shoptest.Answer[forms.Questionnaire] {
	return shoptest.Send[forms.Questionnaire](admin, http.MethodPut, "staff/questions?form="+form, forms.Questionnaire{Version: version, Questions: asked})
}

func answer(customer *shoptest.Buyer, path string, given answers) shoptest.Answer[surveys.Sheet] {
	return shoptest.Send[surveys.Sheet](customer, http.MethodPut, path, surveys.Given{Answers: given})
}

func report(admin *shoptest.Buyer, form string) reports.Report {
	return shoptest.Get[reports.Report](admin.With("Accept-Language", "en"), "staff/answers?form="+form).OK()
}

func TestTheSurveyKeepsOneResponseACustomerAndItsReportOutlivesTheQuestions(t *testing.T) {
	t.Parallel()
	const path = "account/culture-survey"
	venue := shoptest.New(t)
	node := venue.Node()
	admin, ada, bo := node.Staff("admin"), node.Customer("ada@parkett.example"), node.Customer("bo@parkett.example")
	answer(ada, path, answers{"age": {"a"}}).Refused(404, "form_not_found")
	ask(admin, forms.CultureSurvey, 0, questions).OK()

	assert.Equal(t, "answers.age", answer(ada, path, answers{"note": {"x"}}).Refused(422, "answer_required").Field)
	answer(ada, path, answers{"age": {"c"}}).Refused(422, "answer_invalid")
	answer(ada, path, answers{"age": {"b"}}).OK()
	answer(ada, path, answers{"age": {"a"}, "note": {" =1+1 "}, "first": {"yes"}}).OK()
	assert.Empty(t, shoptest.Get[surveys.Sheet](bo, path).OK().Answers)
	answer(bo, path, answers{"age": {"b"}}).OK()
	assert.Equal(t, [][]any{{"1. Age", "Young", 1.0, 5000.0}, {"1. Age", "Old", 1.0, 5000.0}, {"3. First visit", "Yes", 1.0, 5000.0}},
		report(admin, forms.CultureSurvey).Tables[0].Rows)

	ask(admin, forms.CultureSurvey, 1, questions[2:]).OK()
	answer(bo, path, answers{}).Refused(422, "nothing_answered")
	file := string(shoptest.Get[any](admin, "staff/answers/file?form=culture-survey&table=responses&lang=en").Body)
	assert.Contains(t, file, "1. First visit,2. Age,3. Note")
	assert.Contains(t, file, "ada@parkett.example,Yes,Young,'=1+1")
	assert.Equal(t, "ok", shoptest.Get[any](admin, "staff/answers/file?form=culture-survey&format=xlsx").Outcome())

	assert.Nil(t, shoptest.Send[surveys.Sheet](bo, http.MethodDelete, path, nil).OK().AnsweredAt)
	assert.Contains(t, string(shoptest.Get[any](ada, "account/export").Body), "=1+1")
	shoptest.Send[any](ada, http.MethodPost, "account/erasure", map[string]string{"currentPassword": shoptest.Password}).OK()
	assert.Zero(t, venue.Count("form_responses"))
}

func TestAnEventsFormIsAnsweredForEachPerformanceUntilItBegins(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	dates := venue.AddEvent(shoptest.Event{Slug: "wolf"}, shoptest.OnSale(), shoptest.OnSale(), shoptest.OnSaleFor(time.Now().Add(-time.Hour)))
	node := venue.Node()
	admin, ada := node.Staff("admin"), node.Customer("ada@parkett.example")
	ask(admin, "event:99", 0, questions).Refused(404, "event_not_found")
	ask(admin, "other", 0, questions).Refused(422, "invalid_request")
	ask(admin, "event:1", 0, questions).OK()
	path := func(date int) string { return "account/event-forms/" + dates[date] }

	assert.True(t, shoptest.Get[catalogue.PerformanceDetail](ada, "performances/"+dates[0]).OK().HasForm)
	answer(node.Buyer(), path(0), answers{"age": {"a"}}).Refused(401, "login_required")
	answer(ada, path(2), answers{"age": {"a"}}).Refused(409, "form_closed")
	answer(ada, path(0), answers{"age": {"a"}}).OK()
	assert.Empty(t, shoptest.Get[surveys.Sheet](ada, path(1)).OK().Answers)
	ada.Buy(dates[0], 0, 1)

	rows := report(admin, "event:1").Tables[1].Rows
	require.Len(t, rows, 1)
	assert.Equal(t, []any{2.0, "Young", nil, nil}, rows[0][4:])
	assert.Equal(t, []surveys.EventForm{{Form: "event:1", Title: "Konsert", Questions: 3, Responses: 1}},
		shoptest.Get[[]surveys.EventForm](admin, "staff/event-forms").OK())
}

func TestTheCheckoutsAnswersAreReportedWithTheirOrders(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	admin, guest := node.Staff("admin"), node.Buyer()
	ask(admin, forms.Checkout, 0, questions).OK()
	guest.Hold(venue.Concert, 0).OK()
	shoptest.Send[any](guest, http.MethodPut, "checkout/steps/account", checkout.GuestAnswer{Name: "Åsa Öberg", Email: "asa@parkett.example"}).OK()
	shoptest.Send[any](guest, http.MethodPut, "checkout/steps/delivery", map[string]string{"delivery": "eTicket"}).OK()
	shoptest.Send[any](guest, http.MethodPut, "checkout/steps/additional-details", checkout.DetailsAnswer{Answers: answers{"age": {"b"}}}).OK()
	guest.PayBasket()

	rows := report(admin, forms.Checkout).Tables[1].Rows
	require.Len(t, rows, 1)
	assert.Equal(t, []any{"Åsa Öberg", "asa@parkett.example", "Old", nil, nil}, rows[0][2:])
}
