package basket_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/basket"
	"parkett/server/shoptest"
)

type answer = shoptest.Answer[basket.View]

func TestTwoFirstTapsMakeOneBasket(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	nodes := []*shoptest.Node{venue.Node(), venue.Node()}

	for round := range 10 {
		buyer := nodes[0].Buyer()
		id := buyer.Basket().ID
		for _, tap := range shoptest.Together(2, func(i int) answer { return buyer.At(nodes[i].URL).Hold(venue.Concert, 2*round+i) }) {
			assert.Equal(t, id, tap.OK().ID)
		}
		assert.ElementsMatch(t, []int{2 * round, 2*round + 1}, shoptest.SeatsIn(buyer.Basket()))
	}
	assert.Equal(t, 10, venue.Count("baskets"))
	assert.Equal(t, 10, venue.Count("sessions"))
}

func TestTwentyTapsAtOnceStopAtNineTickets(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	nodes := []*shoptest.Node{venue.Node(), venue.Node()}
	buyer := nodes[0].Buyer()
	buyer.Basket()

	taps := shoptest.Together(20, func(i int) answer { return buyer.At(nodes[i%2].URL).Hold(venue.Concert, i) })

	assert.Equal(t, map[string]int{"ok": 9, "422 ticket_limit": 11}, shoptest.Tally(taps))
	assert.Len(t, venue.Seats(venue.Concert, wire.Held), 9)
}

func TestTheLimitCountsAllPerformancesTogether(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	matinee := venue.AddEvent(shoptest.Event{Slug: "matinee"}, shoptest.OnSale())[0]
	buyer := venue.Node().Buyer()
	buyer.Hold(venue.Concert, 0, 1, 2, 3, 4).OK()

	venue.Unchanged(func() {
		assert.Equal(t, 9, buyer.Hold(matinee, 0, 1, 2, 3, 4).Refused(422, "ticket_limit").Max)
	})
	assert.Len(t, buyer.Hold(matinee, 0, 1, 2, 3).OK().Lines, 9)
}

func TestABasketOverALoweredLimitCanShrinkButNotBePaid(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	buyer.Hold(venue.Concert, 0, 1, 2, 3).OK()
	venue.Set("maxTickets", 2)
	buyer = buyer.At(venue.Node().URL)

	buyer.Release(venue.Concert, 0).OK()
	buyer.Checkout(900_00).Refused(422, "ticket_limit")
	buyer.Release(venue.Concert, 1).OK()
	buyer.Checkout(600_00).OK()
}

func TestRepeatsChangeNothing(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	buyer := node.Buyer()
	buyer.Hold(venue.Concert, 1, 2).OK()
	buyer.HoldAs(shoptest.Child, venue.Concert, 3).OK()
	before := buyer.Release(venue.Concert, 2).OK()

	venue.Unchanged(func() {
		for _, repeat := range []answer{
			buyer.Hold(venue.Concert, 1), buyer.Hold(venue.Concert, 3, 1),
			buyer.HoldAs(shoptest.Child, venue.Concert, 3), buyer.Release(venue.Concert, 2),
		} {
			assert.Equal(t, before.Version, repeat.OK().Version)
			assert.Equal(t, before.Bill, repeat.OK().Bill)
		}
	})
}

func TestNobodyReleasesAnotherBuyersSeat(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	node.Buyer().Hold(venue.Concert, 1).OK()

	venue.Unchanged(func() {
		assert.Empty(t, node.Buyer().Release(venue.Concert, 1).OK().Lines)
		assert.Empty(t, node.Buyer().EmptyBasket().OK().Lines)
	})
}

func TestTapsOnAndOffAtOnceLeaveBasketAndSeatsAgreeing(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	buyer.Basket()

	taps := shoptest.Together(30, func(i int) answer {
		if i%2 == 0 {
			return buyer.Hold(venue.Concert, i%3)
		}
		return buyer.Release(venue.Concert, i%3)
	})

	assert.Equal(t, map[string]int{"ok": 30}, shoptest.Tally(taps))
	assert.ElementsMatch(t, venue.Seats(venue.Concert, wire.Held), shoptest.SeatsIn(buyer.Basket()))
}

func TestChangingAPriceTypeKeepsTheSeatAndTheDeadline(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("bookingFee", 10_00)
	buyer := venue.Node().Buyer()
	before := buyer.Hold(venue.Concert, 0, 20).OK()
	require.EqualValues(t, 300_00+99_00+20_00, before.Total)
	change := func(seat, priceType string) answer {
		return shoptest.Send[basket.View](buyer, http.MethodPatch, "basket/tickets/"+venue.Concert+"/"+seat, map[string]string{"priceTypeId": priceType})
	}

	after := change("0", shoptest.Child).OK()

	assert.EqualValues(t, 25_00+99_00+20_00, after.Total)
	assert.Equal(t, []int{0, 20}, shoptest.SeatsIn(after))
	assert.Equal(t, before.HeldUntil, after.HeldUntil)
	venue.Unchanged(func() {
		change("1", shoptest.Child).Refused(404, "line_not_found")
		change("0", "999").Refused(422, "invalid_price_type")
	})
}

func TestBrowsingWritesNothing(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer, hub := venue.Node().Buyer(), venue.Hub()

	venue.Unchanged(func() {
		first := shoptest.Get[basket.View](buyer, "basket")
		assert.Regexp(t, `^parkett_session=\w+;.* HttpOnly; SameSite=Lax$`, first.Header.Get("Set-Cookie"))
		assert.Contains(t, string(first.Body), `"lines":[]`)
		assert.Nil(t, first.OK().HeldUntil)
		for _, path := range []string{
			"basket", "orders", "venue", "events", "events/concert", "event-filters", "performances",
			"performances/" + venue.Concert, "performances/" + venue.Concert + "/availability",
		} {
			shoptest.Get[any](buyer, path).OK()
		}
		shoptest.Connect(t, hub, first.OK().SocketToken, venue.Concert)
		buyer.Extend().Refused(409, "basket_empty")
		buyer.Checkout(0).Refused(409, "basket_empty")
	})
}
