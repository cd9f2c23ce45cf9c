package live_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/reports/live"
	"parkett/server/shoptest"
)

func TestTheOverviewHasWhatIsOnSaleAndMarksRehearsals(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	inAMonth := time.Now().AddDate(0, 1, 0)
	venue.AddEvent(shoptest.Event{Slug: "not-on-sale"},
		catalogue.Schedule{StartsAt: inAMonth, SaleFrom: time.Now().Add(time.Hour), SaleUntil: inAMonth},
		catalogue.Schedule{StartsAt: inAMonth, SaleFrom: time.Now().Add(-time.Hour), SaleUntil: inAMonth, Cancelled: true},
		shoptest.OnSaleFor(time.Now().Add(-time.Minute)))
	draft := venue.AddEvent(shoptest.Event{Slug: "draft"}, shoptest.OnSale())[0]
	venue.Exec("UPDATE performances SET publish_at = NULL WHERE id = $1", db.ParseID(draft))
	node := venue.Node()
	rehearsal := node.Rehearse(venue.Concert).ID
	node.Buyer().Buy(venue.Concert, 0, 20)
	node.Buyer().Hold(venue.Concert, 1).OK()
	node.Buyer().Buy(rehearsal, 5)
	monitor := node.Staff(access.Monitor)
	read := func(lang string) []live.Summary {
		return shoptest.Get[live.Overview](monitor.With("Accept-Language", lang), "staff/live").OK().Items
	}

	items := read("en")
	require.Len(t, items, 2)
	for i := range items {
		items[i].StartsAt, items[i].Pace = time.Time{}, live.Pace{}
	}
	assert.Equal(t, []live.Summary{
		{ID: venue.Concert, Title: "Concert", Hall: "The Hall", Sold: 2, Held: 1, Free: 36, Revenue: 399_00},
		{ID: rehearsal, Title: "Concert", Hall: "The Hall", Rehearsal: true, Sold: 1, Free: 38, Revenue: 300_00},
	}, items)
	assert.Equal(t, "Konsert", read("sv")[0].Title)
	assert.Equal(t, 1, watch(t, venue, node, rehearsal).now().Total.Sold)
	assert.Equal(t, 39, watch(t, venue, node, draft).now().Total.Free)

	node.Buyer().Buy(venue.Concert, 21)
	require.NoError(t, node.Rehearsals.Delete(t.Context(), db.ParseID(rehearsal)))
	shoptest.Eventually(t, "the overview follows", func() bool {
		items = read("en")
		return len(items) == 1 && items[0].Revenue == 498_00
	})
	shoptest.Eventually(t, "the rehearsal's figures are gone", func() bool {
		return shoptest.Get[any](monitor, "staff/live/"+rehearsal).Status == http.StatusNotFound
	})
}

func TestTheSellOutIsProjectedFromTheShortestTimeWithEnoughOrders(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	// A node of its own, since no seat's version tells of a time changed by hand.
	figures := func() live.Figures { return watch(t, venue, venue.Node(), venue.Concert).now() }
	assert.Equal(t, live.Pace{}, figures().Pace)
	for seat := range 13 {
		node.Buyer().Buy(venue.Concert, seat)
	}
	soldAgo := func(interval, which string) {
		venue.Exec("UPDATE orders SET confirmed_at = now() - $1::text::interval - (number - 100000) * interval '1 ms' WHERE number - 100000 "+which, interval)
	}

	// 10 in the last hour, and 26 left.
	soldAgo("20 hours", "<= 3")
	soldAgo("30 minutes", "> 3")
	read := figures()
	assert.Equal(t, []float64{10, 3600}, []float64{float64(read.Pace.Tickets), read.Pace.Seconds})
	require.NotNil(t, read.Pace.SellsOutAt)
	assert.WithinDuration(t, read.At.Add(156*time.Minute), *read.Pace.SellsOutAt, time.Second)

	// At 12 in 28 days the rest need 61 more, and the concert is in 7.
	soldAgo("40 days", "> 0")
	soldAgo("20 days", "> 1")
	assert.Equal(t, live.Pace{Tickets: 12, Seconds: 28 * 24 * 3600}, figures().Pace)

	for seat := 13; seat < shoptest.BlockedSeat; seat += 2 {
		node.Buyer().Buy(venue.Concert, seat, seat+1)
	}
	read = figures()
	require.NotNil(t, read.Pace.SoldOutAt)
	assert.True(t, read.Pace.SoldOutAt.Equal(shoptest.Column[time.Time](venue, "SELECT max(confirmed_at) FROM orders")[0]))
	assert.Nil(t, read.Pace.SellsOutAt)
}
