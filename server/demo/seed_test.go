package demo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/catalogue"
	"parkett/server/demo"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

func TestTheSeasonIsSeededOnceAndAGuestHallIsListedFirst(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	node := venue.Node()
	buyer := node.Buyer()
	seed := func(int) bool {
		seeded, err := demo.Seed(t.Context(), node.Checkout)
		assert.NoError(t, err)
		return seeded
	}

	require.ElementsMatch(t, []bool{true, false}, shoptest.Together(2, seed))
	assert.False(t, seed(0))

	assert.True(t, shoptest.Get[settings.Public](buyer, "venue").OK().Demo)
	events := shoptest.Get[catalogue.EventList](buyer, "events").OK()
	assert.GreaterOrEqual(t, events.Total, 20)
	assert.GreaterOrEqual(t, len(shoptest.Get[catalogue.PerformanceList](buyer, "performances").OK().Items), 60)
	pictures, labels := map[string]bool{}, map[catalogue.Availability]bool{}
	for _, event := range events.Items {
		pictures[event.PictureURL], labels[event.Availability] = true, true
		for _, performance := range shoptest.Get[catalogue.EventDetail](buyer, "events/"+event.Slug).OK().Performances {
			labels[performance.Availability] = true
		}
	}
	assert.Len(t, pictures, len(events.Items), "each event has a poster of its own")
	assert.Len(t, labels, 8, "the season shows every label")
	assert.Zero(t, venue.Count("events WHERE NOT (title ?& '{sv,en}' AND summary ?& '{sv,en}' AND description ?& '{sv,en}')"))

	first := func() catalogue.PerformanceView {
		return shoptest.Get[catalogue.PerformanceList](venue.Node().Buyer(), "performances?onSale=true").OK().Items[0]
	}
	opening := first().ID
	assert.Equal(t, "concert-hall", first().Hall.Slug)
	assert.Equal(t, 1, venue.Count("performances WHERE distanced"))
	assert.NotEmpty(t, shoptest.Get[catalogue.EventDetail](buyer, "events/two-pianos").OK().Performances[0].QueueID)
	assert.Positive(t, venue.Count("order_lines WHERE line->'admission' ? 'area'"), "standing places are partly sold")
	assert.NotEmpty(t, venue.Seats(opening, wire.Sold))
	assert.Greater(t, venue.Count("(SELECT DISTINCT confirmed_at::date FROM orders) days"), 50, "the sales are spread over two months")
	assert.Zero(t, venue.Count(`orders o JOIN ledger_entries e ON e.order_id = o.id JOIN tickets t ON t.order_id = o.id
		JOIN performances p ON p.id = t.performance_id
		WHERE e.created_at <> o.confirmed_at OR o.confirmed_at NOT BETWEEN p.sale_from AND least(p.sale_until, now())`))
	_, err := venue.Pool.Exec(t.Context(), "UPDATE ledger_entries SET amount = 1")
	assert.ErrorContains(t, err, "append-only")
	buyer.Buy(opening, venue.Seats(opening, wire.Free)[0])

	require.NoError(t, demo.AddGuestHall(t.Context(), node.Checkout, "Ladan", shoptest.Plan()))
	guest := first()
	assert.Equal(t, "Ladan", guest.Hall.Name)
	assert.Equal(t, 39, guest.FreeSeats)
	assert.Equal(t, guest.EventSlug, shoptest.Get[catalogue.EventList](venue.Node().Buyer(), "events").OK().Items[0].Slug)
	buyer.Buy(guest.ID, 0)

	require.NoError(t, demo.AddGuestHall(t.Context(), node.Checkout, "Ladan", shoptest.Plan()))
	assert.Equal(t, guest.ID, first().ID)
	assert.Equal(t, 1, venue.Count("performances WHERE seat_count = 40"))
}

func TestSeedingLeavesARealCatalogueAlone(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()

	venue.Unchanged(func() {
		seeded, err := demo.Seed(t.Context(), node.Checkout)
		require.NoError(t, err)
		assert.False(t, seeded)
	})
}
