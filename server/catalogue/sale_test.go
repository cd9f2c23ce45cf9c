package catalogue_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"parkett/server/catalogue"
	"parkett/server/shoptest"
)

func inDays(days int) time.Time { return time.Now().AddDate(0, 0, days) }

// take has buyers take the seats below end, nine at a time.
func take[T any](end int, act func(seats ...int) T) {
	var seats []int
	for seat := range end {
		if seats = append(seats, seat); len(seats) == 9 || seat == end-1 {
			act(seats...)
			seats = nil
		}
	}
}

func onSale(buyer *shoptest.Buyer) []string {
	var slugs []string
	for _, p := range shoptest.Get[catalogue.PerformanceList](buyer, "performances?onSale=true").OK().Items {
		slugs = append(slugs, p.EventSlug)
	}
	return slugs
}

func TestOutsideTheGeneralSaleTheLabelAndTheRefusalSayWhy(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	week := inDays(7)

	for _, c := range []struct {
		slug, label, code string
		when              catalogue.Schedule
	}{
		{"later", "notOnSale", "not_on_sale", catalogue.Schedule{StartsAt: week, SaleFrom: inDays(2), SaleUntil: week}},
		{"members-later", "notOnSale", "not_on_sale", catalogue.Schedule{StartsAt: week, PriorityFrom: new(inDays(1)), SaleFrom: inDays(2), SaleUntil: week}},
		{"members", "priority", "priority_only", catalogue.Schedule{StartsAt: week, PriorityFrom: new(inDays(-1)), SaleFrom: inDays(2), SaleUntil: week}},
		{"closed", "notOnSale", "not_on_sale", catalogue.Schedule{StartsAt: week, SaleFrom: inDays(-2), SaleUntil: inDays(-1)}},
		{"cancelled", "cancelled", "performance_cancelled", catalogue.Schedule{StartsAt: week, SaleFrom: inDays(-2), SaleUntil: week, Cancelled: true}},
		{"passed", "passed", "performance_passed", catalogue.Schedule{StartsAt: inDays(-1), SaleFrom: inDays(-2), SaleUntil: week}},
	} {
		id := venue.AddEvent(shoptest.Event{Slug: c.slug}, c.when)[0]
		assert.EqualValues(t, c.label, shoptest.Get[catalogue.PerformanceDetail](buyer, "performances/"+id).OK().Availability, c.slug)
		assert.EqualValues(t, c.label, shoptest.Get[catalogue.EventDetail](buyer, "events/"+c.slug).OK().Availability, c.slug)
		buyer.Hold(id, 1).Refused(409, c.code)
	}
	assert.Equal(t, []string{"concert"}, onSale(buyer))
	assert.Zero(t, venue.Count("baskets"))
}

func TestDuringTheSaleTheLabelFollowsTheSeatsLeft(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()

	for _, c := range []struct {
		slug, label string
		held, sold  int
	}{
		{slug: "a-tenth-left", label: "tickets", held: 35},
		{slug: "less-left", label: "limited", sold: 36},
		{slug: "all-in-baskets", label: "limited", held: 39},
		{slug: "all-sold", label: "soldOut", sold: 39},
	} {
		id := venue.AddEvent(shoptest.Event{Slug: c.slug}, shoptest.OnSale())[0]
		take(c.held, func(seats ...int) any { return node.Buyer().Hold(id, seats...).OK() })
		take(c.sold, func(seats ...int) any { return node.Buyer().Buy(id, seats...) })

		event := shoptest.Get[catalogue.EventDetail](node.Buyer(), "events/"+c.slug).OK()
		assert.EqualValues(t, c.label, event.Availability, c.slug)
		assert.EqualValues(t, c.label, event.Performances[0].Availability, c.slug)
		assert.Equal(t, 39-c.held-c.sold, event.Performances[0].FreeSeats, c.slug)
	}
	assert.Equal(t, []string{"a-tenth-left", "less-left"}, onSale(node.Buyer()))
}

func TestAnEventAsksToSelectOnlyAmongSeveralOpenDates(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	venue.AddEvent(shoptest.Event{Slug: "two"}, shoptest.OnSale(), shoptest.OnSale())
	venue.AddEvent(shoptest.Event{Slug: "one-left"}, shoptest.OnSaleFor(inDays(-1)), shoptest.OnSale())
	buyer := venue.Node().Buyer()

	assert.EqualValues(t, "select", shoptest.Get[catalogue.EventDetail](buyer, "events/two").OK().Availability)
	assert.EqualValues(t, "tickets", shoptest.Get[catalogue.EventDetail](buyer, "events/one-left").OK().Availability)
}
