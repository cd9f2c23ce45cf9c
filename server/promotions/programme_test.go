package promotions_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/basket"
	"parkett/server/catalogue"
	"parkett/server/platform/i18n"
	"parkett/server/promotions"
	"parkett/server/shoptest"
)

func addSchools(node *shoptest.Node, dates ...string) shoptest.Answer[promotions.Programme] {
	return shoptest.Send[promotions.Programme](node.Staff("admin"), http.MethodPost, "staff/programmes", promotions.ProgrammeTerms{
		Title: i18n.Text{"sv": " För  skolor "}, Description: i18n.Text{}, Exclusive: true, PerformanceIDs: dates,
	})
}

func openSchools(buyer *shoptest.Buyer, code string) shoptest.Answer[basket.View] {
	return shoptest.Send[basket.View](buyer, http.MethodPut, "programmes/for-skolor/code", promotions.Entry{Code: code})
}

func TestOnlyAProgrammesOwnCodeListsAndBuysItsDates(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	dates, early := venue.AddEvent(shoptest.Event{Slug: "wolf"}, shoptest.OnSale(), shoptest.OnSale()), advance(venue, "early", "member")
	node := venue.Node()
	late := node.Buyer()
	late.Hold(dates[0], 5).OK()
	schools := addSchools(node, dates...).OK()
	addSchools(node, dates...).Refused(409, "slug_taken")
	addSchools(node, "999").Refused(422, "performance_not_found")
	add(node, promotions.Terms{Code: "ÅK-3", ProgrammeID: schools.ID, PerformanceIDs: dates[:1]})
	add(node, promotions.Terms{Code: "ELSEWHERE", ProgrammeID: schools.ID, PerformanceIDs: []string{venue.Concert}})
	add(node, promotions.Terms{Code: "EARLY", Priority: true})
	tryAdding(node.Staff("admin"), promotions.Terms{Code: "ORPHAN", ProgrammeID: "99"}).Refused(404, "programme_not_found")
	buyer := node.Buyer()
	shown := func() promotions.ProgrammeView {
		return shoptest.Get[promotions.ProgrammeView](buyer, "programmes/for-skolor").OK()
	}

	assert.Equal(t, promotions.ProgrammeView{Title: "För skolor", Performances: []catalogue.PerformanceView{}}, shown())
	assert.Len(t, shoptest.Get[catalogue.PerformanceList](buyer, "performances?onSale=true").OK().Items, 1)
	payAs(late, "late@parkett.example").Refused(409, "priority_only")
	buyer.EnterCode("EARLY").OK()
	buyer.Hold(dates[0], 0).Refused(409, "priority_only")
	openSchools(buyer, "EARLY").Refused(422, "programme_code_invalid")
	openSchools(buyer, " ").Refused(422, "programme_code_required")
	openSchools(buyer, "ELSEWHERE").Refused(409, "programme_no_dates")

	openSchools(buyer, " åk 3 ").OK()
	require.Len(t, shown().Performances, 1)
	assert.Equal(t, dates[0], shown().Performances[0].ID)
	buyer.Hold(dates[1], 0).Refused(409, "priority_only")
	buyer.Hold(early, 0).Refused(409, "priority_only")
	buyer.Hold(dates[0], 0).OK()
	pay(t, buyer, "teacher@parkett.example")

	admin, path := node.Staff("admin"), "staff/programmes/"+schools.ID
	assert.Equal(t, 1, shoptest.Get[promotions.Programme](admin, path).OK().Orders)
	assert.Len(t, shoptest.Get[promotions.List](admin, "staff/promo-codes?programmeId="+schools.ID).OK().Items, 2)
	shoptest.Send[any](admin, http.MethodDelete, path+"?version=1", nil).Refused(409, "has_sales")
	schools.Exclusive = false
	change := promotions.ProgrammeChange{Version: 1, ProgrammeTerms: schools.ProgrammeTerms}
	shoptest.Send[any](admin, http.MethodPut, path, change).OK()
	shoptest.Send[any](admin, http.MethodPut, path, change).Refused(409, "edit_conflict")
	node.Buyer().Hold(dates[1], 0).OK()
}

func TestGuessesAtAProgrammeAreLimitedAndItsCodesGoWithIt(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("maxWrongPromoCodes", 3)
	venue.Set("promoCodes", false)
	node := venue.Node()
	schools := addSchools(node, venue.Concert).OK()
	add(node, promotions.Terms{Code: "SKOLA", ProgrammeID: schools.ID, Percent: 50})
	guesser, teacher := node.Buyer(), node.Buyer()
	for i := range 3 {
		openSchools(guesser, fmt.Sprint("guess", i)).Refused(422, "programme_code_invalid")
	}
	openSchools(guesser, "SKOLA").Refused(429, "promo_code_attempts")
	openSchools(teacher, "SKOLA").OK()
	assert.EqualValues(t, 150_00, teacher.Hold(venue.Concert, 0).OK().Total)

	shoptest.Send[any](node.Staff("admin"), http.MethodDelete, "staff/programmes/"+schools.ID+"?version=1", nil).OK()
	assert.Zero(t, venue.Count("promo_codes"))
	openSchools(teacher, "SKOLA").Refused(404, "programme_not_found")
}
