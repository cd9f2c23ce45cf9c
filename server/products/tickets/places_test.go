package tickets_test

import (
	"context"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/basket"
	"parkett/server/catalogue"
	"parkett/server/payments"
	"parkett/server/shoptest"
)

// openPit has seats 0 and 1, and then one standing area.
func openPit(t *testing.T, capacity int) *shoptest.Venue {
	t.Helper()
	return open(t, shoptest.Event{Plan: hall(t, []string{".."}, capacity)})
}

func TestPlacesAreSetByNumberAndTicketedByTheirArea(t *testing.T) {
	t.Parallel()
	venue := openPit(t, 5)
	node := venue.Node()
	buyer := node.Buyer()
	assert.Equal(t, 7, shoptest.Get[catalogue.PerformanceDetail](buyer, "performances/"+venue.Concert).OK().SeatCount)
	buyer.Hold(venue.Concert, 0).OK()

	assert.Equal(t, []int{0, 2, 3, 4}, shoptest.SeatsIn(buyer.SetPlaces(venue.Concert, 0, 3).OK()))
	venue.Unchanged(func() { buyer.SetPlaces(venue.Concert, 0, 3).OK() })
	assert.Equal(t, []int{0, 2}, shoptest.SeatsIn(buyer.SetPlaces(venue.Concert, 0, 1).OK()))

	node.Buyer().Hold(venue.Concert, 3, 6).OK()
	venue.Unchanged(func() {
		assert.Equal(t, 3, buyer.SetPlaces(venue.Concert, 0, 4).Refused(409, "not_enough_places").Max)
		buyer.SetPlaces(venue.Concert, 0, 10).Refused(422, "ticket_limit")
		buyer.SetPlaces(venue.Concert, 0, -1).Refused(422, "invalid_request")
		buyer.SetPlaces(venue.Concert, 1, 1).Refused(422, "invalid_area")
	})
	assert.Empty(t, buyer.Seating())

	order := buyer.Checkout(399_00).OK()
	buyer.Settle(order, payments.Paid).OK()
	bought := buyer.Tickets(order)
	require.Len(t, bought, 2)
	assert.Nil(t, bought[0].Place.Area)
	place := bought[1].Place
	assert.Equal(t, []any{new(0), true, "Pit", "", ""}, []any{place.Area, place.Standing, place.Section, place.Row, place.Label})
}

func TestTheBestPlacesInAnAreaKeepThoseTheyReplace(t *testing.T) {
	t.Parallel()
	venue := openPit(t, 4)
	buyer, wish := venue.Node().Buyer(), shoptest.Party(venue.Concert, 3)
	assert.Equal(t, [][]int{{2, 3, 4}}, buyer.HoldBest(wish).OK().Groups)

	wish.Tickets[0].Quantity, wish.Replace = 4, []int{2, 3, 4}
	assert.Equal(t, []int{2, 3, 4, 5}, shoptest.SeatsIn(buyer.HoldBest(wish).OK().Basket))
}

func TestAnAreaIsFilledAndNeverOversold(t *testing.T) {
	t.Parallel()
	venue := openPit(t, 100)
	buyers := buyersOnTwoNodes(venue, 120)

	answers := shoptest.Together(120, func(i int) shoptest.Answer[basket.View] { return buyers[i].SetPlaces(venue.Concert, 0, 2) })

	assert.Equal(t, map[string]int{"ok": 50, "409 not_enough_places": 70}, shoptest.Tally(answers))
	assert.Len(t, venue.Seats(venue.Concert, wire.Held), 100)
	assert.Equal(t, 50, venue.Count("baskets WHERE jsonb_array_length(lines) = 2"))
}

func TestControlPickingPlacesWithoutLocksOversells(t *testing.T) {
	t.Parallel()
	venue := openPit(t, 1)
	var looked sync.WaitGroup
	looked.Add(4)

	errs := shoptest.Together(4, func(int) error {
		var place int
		err := venue.Pool.QueryRow(t.Context(), "SELECT seat FROM seats WHERE seat >= 2 AND state = 0 LIMIT 1").Scan(&place)
		looked.Done()
		if looked.Wait(); err == nil {
			_, err = venue.Pool.Exec(t.Context(), "UPDATE seats SET state = 1, owner = gen_random_uuid() WHERE seat = $1", place)
		}
		return err
	})

	assert.Equal(t, make([]error, 4), errs, "all four believe that they have the one place")
	venue.Exec("UPDATE seats SET state = 0, owner = NULL")
}

func TestALockedPlaceIsPassedOverButNotCountedAsGone(t *testing.T) {
	t.Parallel()
	venue := openPit(t, 3)
	buyer := venue.Node().Buyer()
	rival, err := venue.Pool.Begin(t.Context())
	require.NoError(t, err)
	defer func() { _ = rival.Rollback(context.Background()) }()
	_, err = rival.Exec(t.Context(), "SELECT FROM seats WHERE seat = 2 FOR UPDATE")
	require.NoError(t, err)

	assert.Equal(t, []int{3, 4}, shoptest.SeatsIn(buyer.SetPlaces(venue.Concert, 0, 2).OK()))
	buyer.SetPlaces(venue.Concert, 0, 3).Refused(503, "unavailable")

	require.NoError(t, rival.Rollback(t.Context()))
	assert.Equal(t, []int{3, 4, 2}, shoptest.SeatsIn(buyer.SetPlaces(venue.Concert, 0, 3).OK()))
}
