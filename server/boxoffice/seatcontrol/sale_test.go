package seatcontrol_test

import (
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/seatmaps"
	"parkett/seatmaps/outline"
	"parkett/server/catalogue"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/shoptest"
	"parkett/server/waitingroom"
)

func detail(buyer *shoptest.Buyer, id string) catalogue.PerformanceDetail {
	return shoptest.Get[catalogue.PerformanceDetail](buyer, "performances/"+id).OK()
}

func TestANewBandReachesPricesAndSearchesButNotSeatsAlreadyTaken(t *testing.T) {
	d := open(t)
	other := d.Node()
	sibling := d.AddEvent(shoptest.Event{Slug: "sibling"}, shoptest.OnSale())[0]
	socket := shoptest.Connect(t, d.Hub(), "", d.Concert)
	early := other.Buyer()
	early.Hold(d.Concert, 0).OK()
	d.seats("block", span(20, 38)...).OK()

	moved := d.send(http.MethodPost, "seats/band", body{"seats": []int{0, 1, 2, 20}, "band": 1}).OK()
	assert.Equal(t, outcome{Changed: 2, Held: 1}, moved)
	want := []catalogue.MovedSeats{{Band: 1, Seats: []int{1, 2}}}
	assert.Equal(t, want, detail(d.node.Buyer(), d.Concert).MovedSeats, "at once on the node that was told")
	// A map fetches the performance at each event, and the last of them finds the change on any node.
	for found := false; !found; {
		select {
		case <-socket.Changed():
			found = len(detail(other.Buyer(), d.Concert).MovedSeats) > 0
		case <-time.After(shoptest.Patience):
			t.Fatal("no changed event brought the new bands")
		}
	}

	wish := shoptest.Party(d.Concert, 2)
	wish.Band = new(1)
	late := other.Buyer()
	found := late.HoldBest(wish).OK()
	assert.ElementsMatch(t, []int{1, 2}, found.Seats)
	assert.EqualValues(t, 2*99_00, found.Basket.Total)
	assert.EqualValues(t, 300_00, early.Hold(d.Concert, 0).OK().Total)
	assert.EqualValues(t, 300_00, other.Buyer().Hold(sibling, 1).OK().Total, "another performance in the same hall")

	late.EmptyBasket().OK()
	assert.Equal(t, outcome{Changed: 2}, d.seats("band", 1, 2, 3).OK())
	assert.Empty(t, detail(d.node.Buyer(), d.Concert).MovedSeats)
	assert.EqualValues(t, 300_00, d.node.Buyer().Hold(d.Concert, 1).OK().Total)
}

func TestEveryNodeIsToldToForgetAChangedPerformance(t *testing.T) {
	d := open(t)
	other, id := d.Node(), db.ParseID(d.Concert)
	offers := other.Rehearsals.Catalogue
	isPaused := func() bool {
		offer, err := offers.Offer(t.Context(), id)
		require.NoError(t, err)
		return offer.Paused
	}
	// Left to itself, a node keeps an offer for a whole second. A busy machine may need a few tries to beat that.
	shoptest.Eventually(t, "a node reads a change before its offer has run out", func() bool {
		offers.Forget(id)
		began := time.Now()
		was := isPaused()
		d.turn("pause", !was).OK()
		shoptest.Eventually(t, "the node reads the change", func() bool { return isPaused() != was })
		return time.Since(began) < time.Second
	})
}

// pit is a row with a wheelchair place and its companion seat in band A, and then five standing places in band B.
func pit(t *testing.T) *seatmaps.Plan {
	draft := &seatmaps.Draft{Areas: []seatmaps.DraftArea{{Name: "Pit", Band: "B", Capacity: 5, Outline: outline.Rectangle(0, -35, 50, 20, 0, 0)}}}
	for i, kind := range []seatmaps.SeatType{seatmaps.Wheelchair, seatmaps.Companion, seatmaps.Standard} {
		draft.Seats = append(draft.Seats, seatmaps.DraftSeat{
			Section: "Stalls", Row: "A", Label: strconv.Itoa(i + 1), Band: "A", Type: kind, Centre: outline.Point{X: float64(10 * i)}, Radius: 4,
		})
	}
	plan, _, err := seatmaps.Build(draft)
	require.NoError(t, err)
	return plan
}

func TestAnAreaChangesBandWholeAndOnlyToABandWithAPrice(t *testing.T) {
	d := open(t)
	d.Concert = d.AddEvent(shoptest.Event{Slug: "pit", Hall: "pit", Plan: pit(t)}, shoptest.OnSale())[0]
	move := func(band int, seats ...int) shoptest.Answer[outcome] {
		return d.send(http.MethodPost, "seats/band", body{"seats": seats, "band": band})
	}
	early := d.node.Buyer()
	early.SetPlaces(d.Concert, 0, 1).OK()
	move(0, 3, 4).Refused(422, "whole_area")
	move(2, 0).Refused(422, "invalid_band")
	assert.Equal(t, outcome{Changed: 4, Held: 1}, move(0, span(3, 7)...).OK())
	assert.EqualValues(t, 99_00+300_00, early.SetPlaces(d.Concert, 0, 2).OK().Total)

	d.Exec("DELETE FROM prices WHERE band = 1")
	move(1, 0).Refused(422, "band_without_price")
}

func TestAReleasedCompanionSeatIsSoldToAnyone(t *testing.T) {
	d := open(t)
	d.Concert = d.AddEvent(shoptest.Event{Slug: "pit", Hall: "pit", Plan: pit(t)}, shoptest.OnSale())[0]
	buyer := d.node.Buyer()
	total := buyer.Hold(d.Concert, 1, 2).OK().Total
	buyer.Checkout(total).Refused(409, "companion_without_wheelchair")
	d.turn("companion-release", true).OK()
	buyer.Checkout(total).OK()
}

func TestAPauseStopsHoldsCheckoutsAndTheQueueButNoPaymentUnderWay(t *testing.T) {
	d := open(t)
	d.Set("giveUpSeconds", 0)
	slow, payer, chooser := d.node.Buyer(), d.node.Buyer(), d.node.Buyer()
	late := slow.StartPaying(d.Concert, 0)
	d.SetTimeLeft(slow, 0)
	d.Provider.Unreachable.Store(true)
	require.NoError(t, d.node.CloseOverdue())
	d.node.Sweep()
	require.Empty(t, d.Seats(d.Concert, wire.Held))
	d.Provider.Unreachable.Store(false)
	order := payer.StartPaying(d.Concert, 1)
	total := chooser.Hold(d.Concert, 2).OK().Total

	d.turn("pause", true).OK()
	assert.True(t, d.control().Paused)
	assert.Equal(t, catalogue.Paused, detail(chooser, d.Concert).Availability)
	assert.Empty(t, shoptest.Get[catalogue.PerformanceList](chooser, "performances?onSale=true").OK().Items)
	chooser.Hold(d.Concert, 3).Refused(409, "sales_paused")
	chooser.HoldBest(shoptest.Party(d.Concert, 1)).Refused(409, "sales_paused")
	chooser.Checkout(total).Refused(409, "sales_paused")
	payer.Settle(order, payments.Paid).OK()
	slow.Settle(late, payments.Paid).OK()
	assert.Equal(t, []int{0, 1}, d.Seats(d.Concert, wire.Sold))

	d.turn("pause", false).OK()
	chooser.Checkout(total).OK()

	room := d.AddRoom(waitingroom.Plan{}, d.Concert)
	d.turn("pause", true).OK()
	d.node.Buyer().Join(room).OK()
	d.node.Tick()
	assert.Equal(t, []any{int64(0), false}, []any{d.Frame(room).AdmittedThrough, d.Frame(room).SoldOut})
	d.turn("pause", false).OK()
	d.node.Tick()
	assert.EqualValues(t, 1, d.Frame(room).AdmittedThrough)
}
