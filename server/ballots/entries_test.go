package ballots_test

import (
	"fmt"
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/ballots"
	"parkett/server/platform/i18n"
	"parkett/server/shoptest"
)

func TestEveryLanguageHasEveryText(t *testing.T) {
	t.Parallel()
	assert.Empty(t, i18n.MustLoad(os.DirFS(".")).Faults())
}

func TestACustomerEntersChangesAndWithdrawsWhileTheBallotIsOpen(t *testing.T) {
	t.Parallel()
	o := newOpera(t, 0, 0, 0)
	customer, unproven := o.node.Customer(address(0)), o.node.Buyer()
	unproven.Register(shoptest.Registration(address(1))).OK()
	wish := ballots.Wish{FirstChoice: o.first, Tickets: 2}
	withdraw := func() shoptest.Answer[[]ballots.Entry] {
		return shoptest.Send[[]ballots.Entry](customer, http.MethodDelete, "account/ballots/"+o.id, nil)
	}

	o.enter(o.node.Buyer(), wish).Refused(401, "login_required")
	o.enter(unproven, wish).Refused(409, "ballot_unproven")
	o.enter(customer, ballots.Wish{FirstChoice: o.first, Tickets: 5}).Refused(422, "ballot_ticket_limit")
	o.enter(customer, ballots.Wish{FirstChoice: o.rehearsal, Tickets: 1}).Refused(422, "ballot_date_invalid")
	o.enter(customer, ballots.Wish{FirstChoice: o.first, Alternatives: []string{"999"}, Tickets: 1}).Refused(422, "ballot_date_invalid")
	o.enter(customer, ballots.Wish{FirstChoice: o.first, Tickets: 1, MostPrice: 98_00}).Refused(422, "ballot_price_too_low")

	o.enter(customer, wish).OK()
	changed := o.enter(customer, ballots.Wish{FirstChoice: o.second, Alternatives: []string{o.second, o.first}, DressRehearsal: true, Tickets: 3}).OK()
	require.Len(t, changed, 1)
	assert.Equal(t, ballots.Wish{FirstChoice: o.second, Alternatives: []string{o.first}, DressRehearsal: true, Tickets: 3}, changed[0].Wish)
	assert.Len(t, o.Mails(address(0)), 2, "one for the account, and one for the entry however often it is changed")
	assert.Empty(t, withdraw().OK())
	assert.Empty(t, withdraw().OK())

	o.enter(customer, wish).OK()
	o.closeNow()
	o.enter(customer, wish).Refused(409, "ballot_closed")
	withdraw().Refused(409, "ballot_closed")

	assert.Contains(t, string(shoptest.Get[any](customer, "account/export").Body), `"firstChoice":"`+o.first)
	shoptest.Send[any](customer, http.MethodPost, "account/erasure", map[string]string{"currentPassword": shoptest.Password}).OK()
	assert.Zero(t, o.Count("ballot_entries"))
}

func TestStaffCannotChangeWhatEntriesRestOnAndCallingOffTellsThem(t *testing.T) {
	t.Parallel()
	o := newOpera(t, 0, 0, 0)
	other := o.AddEvent(shoptest.Event{Slug: "other"}, shoptest.OnSale())[0]
	o.crowd(1, ballots.Wish{FirstChoice: o.first, Tickets: 3})

	shoptest.Send[any](o.admin, http.MethodPost, "staff/ballots", o.ballot().Terms).Refused(409, "ballot_date_taken")
	for outcome, edit := range map[string]func(*ballots.Terms){
		"409 ballot_limit_passed":   func(t *ballots.Terms) { t.MostTickets = 2 },
		"409 ballot_date_chosen":    func(t *ballots.Terms) { t.Dates = t.Dates[2:] },
		"422 ballot_two_events":     func(t *ballots.Terms) { t.Dates[2].PerformanceID = other },
		"422 ballot_two_rehearsals": func(t *ballots.Terms) { t.Dates[2].DressRehearsal = true },
		"422 ballot_date_invalid":   func(t *ballots.Terms) { t.Dates[2].PerformanceID = o.first },
		"422 ballot_closes_late":    func(t *ballots.Terms) { t.ClosesAt = time.Now().AddDate(0, 1, 0) },
		"422 time_passed":           func(t *ballots.Terms) { t.ClosesAt = time.Now().Add(-time.Minute) },
		"422 no_dates":              func(t *ballots.Terms) { t.Dates = t.Dates[:1] },
	} {
		assert.Equal(t, outcome, o.change(edit).Outcome())
	}
	o.change(func(t *ballots.Terms) { t.Dates = t.Dates[:2] }).OK()
	o.node.Buyer().Hold(o.second, 0).OK()
	o.node.Buyer().Hold(o.first, 0).Refused(409, "not_on_sale")

	closed := o.closeNow()
	o.change(func(t *ballots.Terms) { t.ClosesAt = time.Now().Add(time.Hour) }).Refused(409, "ballot_seed_known")
	shoptest.Send[any](o.admin, http.MethodDelete, fmt.Sprint("staff/ballots/", o.id, "?version=", closed.Version), nil).OK()
	assert.Contains(t, o.WaitForMail(address(0), 3).Subject, "inställd")
	o.node.Buyer().Hold(o.first, 0).OK()
}

func TestAnEmptyBallotOpensAgainWithANewSeed(t *testing.T) {
	t.Parallel()
	o := newOpera(t, 0, 0, 0)
	closed := o.closeNow()
	again := o.change(func(t *ballots.Terms) { t.ClosesAt = time.Now().Add(time.Hour) }).OK()
	assert.Equal(t, ballots.Open, again.State)
	assert.NotEqual(t, closed.SeedHash, again.SeedHash)
}
