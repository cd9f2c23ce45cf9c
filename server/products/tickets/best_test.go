package tickets_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/seatmaps/arena"
	"parkett/seatmaps/seating"
	"parkett/server/basket"
	"parkett/server/products/tickets"
	"parkett/server/shoptest"
)

type found = shoptest.Answer[tickets.Found]

func TestTheBestSeatsAreHeldAtTheirPriceTypes(t *testing.T) {
	t.Parallel()
	venue := openRows(t, ".......", ".......")
	buyer := venue.Node().Buyer()

	got := buyer.HoldBest(tickets.Wish{PerformanceID: venue.Concert, Tickets: []tickets.Quantity{
		{PriceTypeID: shoptest.Standard, Quantity: 2}, {PriceTypeID: shoptest.Guest}, {PriceTypeID: shoptest.Child, Quantity: 1},
	}}).OK()

	assert.Equal(t, [][]int{{2, 3, 4}}, got.Groups)
	assert.Equal(t, got.Seats, venue.Seats(venue.Concert, wire.Held))
	assert.EqualValues(t, 625_00, got.Basket.Total)
	assert.Empty(t, buyer.Seating())
}

func TestABandAndAWheelchairPlaceCanBeAskedFor(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	accessible := venue.AddEvent(shoptest.Event{Slug: "accessible", Plan: hall(t, []string{"......", "WC...."})}, shoptest.OnSale())[0]
	buyer := venue.Node().Buyer()

	wish := shoptest.Party(venue.Concert, 2)
	wish.Band = new(1)
	assert.EqualValues(t, 198_00, buyer.HoldBest(wish).OK().Basket.Total)

	wish = shoptest.Party(accessible, 3)
	wish.Needs.Wheelchair = true
	assert.Equal(t, []int{6, 7, 8}, buyer.HoldBest(wish).OK().Seats)
	buyer.HoldBest(wish).Refused(409, "not_enough_seats")
}

func TestOtherSeatsReplaceMineWhichAreKeptWhenThereAreNone(t *testing.T) {
	t.Parallel()
	venue := openRows(t, "..", "..")
	buyer, wish := venue.Node().Buyer(), shoptest.Party(venue.Concert, 2)
	require.Equal(t, []int{0, 1}, buyer.HoldBest(wish).OK().Seats)

	wish.Replace, wish.Avoid = []int{0, 1}, []int{0, 1}
	assert.Equal(t, []int{2, 3}, shoptest.SeatsIn(buyer.HoldBest(wish).OK().Basket))

	wish.Replace, wish.Avoid = []int{2, 3}, []int{0, 1, 2, 3}
	venue.Unchanged(func() { buyer.HoldBest(wish).Refused(409, "no_other_seats") })
	assert.Equal(t, []int{2, 3}, venue.Seats(venue.Concert, wire.Held))
}

func TestAGrowingPartyMayKeepItsSeatsButNotTakeAStrangers(t *testing.T) {
	t.Parallel()
	venue := openRows(t, "...")
	node := venue.Node()
	buyer, wish := node.Buyer(), shoptest.Party(venue.Concert, 3)
	buyer.Hold(venue.Concert, 0, 1).OK()
	wish.Replace = []int{0, 1}

	node.Buyer().HoldBest(wish).Refused(409, "not_enough_seats")
	assert.Equal(t, []int{0, 1, 2}, shoptest.SeatsIn(buyer.HoldBest(wish).OK().Basket))
}

func TestAPartyIsSplitOnlyWithItsConsent(t *testing.T) {
	t.Parallel()
	venue := openRows(t, "...", "..")
	buyer, wish := venue.Node().Buyer(), shoptest.Party(venue.Concert, 5)

	venue.Unchanged(func() {
		assert.Equal(t, []int{3, 2}, buyer.HoldBest(wish).Refused(409, "would_split").Groups)
		buyer.HoldBest(shoptest.Party(venue.Concert, 6)).Refused(409, "not_enough_seats")
	})
	wish.AllowSplit = true
	assert.Equal(t, [][]int{{0, 1, 2}, {3, 4}}, buyer.HoldBest(wish).OK().Groups)
}

func TestWhatAnotherNodeJustDidNeitherMisleadsNorRefuses(t *testing.T) {
	t.Parallel()
	venue := openRows(t, "..", "..", "..")
	here, there := venue.Node(), venue.Node()
	buyer, pair := here.Buyer(), shoptest.Party(venue.Concert, 2)
	require.Equal(t, []int{0, 1}, buyer.HoldBest(pair).OK().Seats)

	buyer.At(there.URL).Hold(venue.Concert, 2, 3).OK()
	assert.Equal(t, []int{0, 1, 2, 3, 4, 5}, shoptest.SeatsIn(buyer.HoldBest(pair).OK().Basket))

	buyer.At(there.URL).EmptyBasket().OK()
	assert.Equal(t, []int{0, 1}, here.Buyer().HoldBest(pair).OK().Seats)
}

func Test160BuyersAtOnceOnTwoNodesAreAllSeatedTogether(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		event func(*testing.T) shoptest.Event
		party func(buyer int) int
	}{
		"with room to spare": {
			func(*testing.T) shoptest.Event { return shoptest.Event{Plan: arena.Plan(1500)} },
			func(buyer int) int { return 1 + buyer%6 },
		},
		"filling the hall exactly": {
			func(t *testing.T) shoptest.Event {
				return shoptest.Event{Plan: hall(t, slices.Repeat([]string{".."}, 160))}
			},
			func(int) int { return 2 },
		},
	} {
		t.Run(name, func(t *testing.T) {
			event := c.event(t)
			venue := open(t, event)
			buyers := buyersOnTwoNodes(venue, 160)

			answers := shoptest.Together(160, func(i int) found { return buyers[i].HoldBest(shoptest.Party(venue.Concert, c.party(i))) })

			require.Equal(t, map[string]int{"ok": 160}, shoptest.Tally(answers))
			var all []int
			for i, answer := range answers {
				seats := shoptest.SeatsIn(answer.OK().Basket)
				require.Len(t, seats, c.party(i))
				for j, seat := range seats[1:] {
					assert.Equal(t, seat, event.Plan.Seats[seats[j]].Next)
				}
				all = append(all, seats...)
			}
			assert.ElementsMatch(t, venue.Seats(venue.Concert, wire.Held), all)
		})
	}
}

func TestControlOfferingEveryoneTheBestSeatsRefusesAllButOne(t *testing.T) {
	t.Parallel()
	plan := arena.Plan(1500)
	venue := open(t, shoptest.Event{Plan: plan})
	buyers := buyersOnTwoNodes(venue, 160)
	best, err := seating.Prepare(plan).Best(seating.ForSale(plan, nil), seating.Wish{Party: 2})
	require.NoError(t, err)

	answers := shoptest.Together(160, func(i int) shoptest.Answer[basket.View] { return buyers[i].Hold(venue.Concert, best.Groups[0]...) })

	assert.Equal(t, map[string]int{"ok": 1, "409 seat_taken": 159}, shoptest.Tally(answers))
}

func TestABadWishIsRefusedByName(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	buyer.Hold(venue.Concert, 0).OK()

	venue.Unchanged(func() {
		for _, c := range []struct {
			code string
			edit func(*tickets.Wish)
		}{
			{"no_tickets", func(w *tickets.Wish) { w.Tickets[0].Quantity = 0 }},
			{"invalid_request", func(w *tickets.Wish) { w.Tickets[0].Quantity = -1 }},
			{"ticket_limit", func(w *tickets.Wish) { w.Tickets[0].Quantity = 9 }},
			{"ticket_limit", func(w *tickets.Wish) { w.Tickets = append(w.Tickets, tickets.Quantity{Quantity: math.MaxInt64 / 2}) }},
			{"invalid_price_type", func(w *tickets.Wish) { w.Tickets[0].PriceTypeID = "7" }},
			{"invalid_band", func(w *tickets.Wish) { w.Band = new(2) }},
			{"invalid_section", func(w *tickets.Wish) { w.Section = new(-1) }},
			{"invalid_seat", func(w *tickets.Wish) { w.Avoid = []int{40} }},
			{"invalid_seat", func(w *tickets.Wish) { w.Replace = []int{-1} }},
			{"invalid_request", func(w *tickets.Wish) { w.Avoid = make([]int, 501) }},
		} {
			wish := shoptest.Party(venue.Concert, 2)
			c.edit(&wish)
			buyer.HoldBest(wish).Refused(422, c.code)
		}
		buyer.HoldBest(shoptest.Party("999", 2)).Refused(404, "performance_not_found")
	})
}
