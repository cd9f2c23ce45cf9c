package ballots_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"parkett/server/ballots"
	"parkett/server/catalogue"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

// opera is an open ballot for two nights and a dress rehearsal.
type opera struct {
	*shoptest.Venue
	node                     *shoptest.Node
	admin                    *shoptest.Buyer
	id                       string
	first, second, rehearsal string
}

func newOpera(t *testing.T, firstPlaces, secondPlaces, rehearsalPlaces int) opera {
	t.Helper()
	o := opera{Venue: shoptest.Empty(t)}
	in := func(days int) catalogue.Schedule { return shoptest.OnSaleFor(time.Now().AddDate(0, 0, days)) }
	ids := o.AddEvent(shoptest.Event{Slug: "opera"}, in(10), in(11), in(9))
	o.first, o.second, o.rehearsal, o.node = ids[0], ids[1], ids[2], o.Node()
	o.admin = o.node.Staff("admin")
	o.id = shoptest.Send[ballots.Ballot](o.admin, http.MethodPost, "staff/ballots", ballots.Terms{
		OpensAt: time.Now().Add(-time.Hour), ClosesAt: time.Now().Add(time.Hour), MostTickets: 4, PayHours: 48,
		Dates: []ballots.Date{
			{PerformanceID: o.first, Places: firstPlaces},
			{PerformanceID: o.second, Places: secondPlaces},
			{PerformanceID: o.rehearsal, Places: rehearsalPlaces, DressRehearsal: true},
		},
	}).OK().ID
	return o
}

func address(n int) string { return fmt.Sprintf("entrant%d@parkett.example", n) }

func (o opera) enter(customer *shoptest.Buyer, wish ballots.Wish) shoptest.Answer[[]ballots.Entry] {
	return shoptest.Send[[]ballots.Entry](customer, http.MethodPut, "account/ballots/"+o.id, wish)
}

// crowd enters n new customers with the same wish.
func (o opera) crowd(n int, wish ballots.Wish) []*shoptest.Buyer {
	customers := make([]*shoptest.Buyer, n)
	for i := range customers {
		customers[i] = o.node.Customer(address(i))
		o.enter(customers[i], wish).OK()
	}
	return customers
}

func (o opera) ballot() ballots.Ballot {
	return shoptest.Get[ballots.Ballot](o.admin, "staff/ballots/"+o.id).OK()
}

func (o opera) change(edit func(*ballots.Terms)) shoptest.Answer[ballots.Ballot] {
	b := o.ballot()
	edit(&b.Terms)
	return shoptest.Send[ballots.Ballot](o.admin, http.MethodPut, "staff/ballots/"+o.id, ballots.Change{Version: b.Version, Terms: b.Terms})
}

func (o opera) closeNow() ballots.Ballot {
	return shoptest.Send[ballots.Ballot](o.admin, http.MethodPost, "staff/ballots/"+o.id+"/closing", nil).OK()
}

func (o opera) preview() shoptest.Answer[ballots.Preview] {
	return shoptest.Get[ballots.Preview](o.admin, "staff/ballots/"+o.id+"/draw")
}

func (o opera) draw(seen ballots.Preview) shoptest.Answer[ballots.Ballot] {
	return shoptest.Send[ballots.Ballot](o.admin, http.MethodPost, "staff/ballots/"+o.id+"/draw", ballots.Go{Fingerprint: seen.Fingerprint})
}

func entryOf(customer *shoptest.Buyer) ballots.Entry {
	return shoptest.Get[[]ballots.Entry](customer, "account/ballots").OK()[0]
}
