package waitingroom_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/seatmaps"
	"parkett/seatmaps/planfile"
	"parkett/server/catalogue"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/shoptest"
	"parkett/server/waitingroom"
	svgassets "parkett/svg-assets"
)

func studio(t *testing.T) *seatmaps.Plan {
	file, err := svgassets.Halls.Open("studio.svg")
	require.NoError(t, err)
	defer file.Close()
	plan, _, err := planfile.Read("studio.svg", file)
	require.NoError(t, err)
	return plan
}

func TestEveryWayOfHoldingNeedsThePassOfThatSession(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	season := venue.AddEvent(shoptest.Event{Slug: "season", Plan: studio(t)}, shoptest.OnSale(), shoptest.OnSale(), shoptest.OnSale())
	r := &room{Venue: venue, id: venue.AddRoom(waitingroom.Plan{}, season[:2]...), t: t}
	elsewhere := &room{Venue: venue, id: venue.AddRoom(waitingroom.Plan{}, season[2]), node: venue.Node(), t: t}
	r.node = elsewhere.node
	shopper, admittedElsewhere := r.shopper(), elsewhere.shopper()
	waiter := r.queue(1)[0]
	ways := func(b *shoptest.Buyer, id string) []string {
		return []string{
			b.Hold(id, 0).Outcome(), b.Exchange(id, nil, []int{1}).Outcome(),
			b.HoldBest(shoptest.Party(id, 1)).Outcome(), b.SetPlaces(id, 0, 1).Outcome(),
		}
	}

	for _, id := range season[:2] {
		venue.Unchanged(func() {
			for _, stranger := range []*shoptest.Buyer{r.node.Buyer(), waiter, admittedElsewhere} {
				assert.Equal(t, slices.Repeat([]string{"403 queue_required"}, 4), ways(stranger, id))
			}
		})
		assert.Equal(t, []string{"ok", "ok", "ok", "ok"}, ways(shopper, id), "one pass is for the whole season")
	}
	assert.Equal(t, r.id, waiter.Hold(season[0], 9).Refused(403, "queue_required").QueueID)
}

func TestAPassIsGoodForOneOrderEvenAcrossALogout(t *testing.T) {
	r := open(t, waitingroom.Plan{})
	other := r.AddEvent(shoptest.Event{Slug: "other"}, shoptest.OnSale())[0]
	buyer := r.shopper()

	buyer.Buy(other, 0)
	buyer.Settle(buyer.StartPaying(r.Concert, 0), payments.Declined).OK()
	buyer.Buy(r.Concert, 0, 1)

	buyer.Hold(r.Concert, 2).Refused(403, "queue_required")
	shoptest.Send[any](buyer, http.MethodDelete, "session", nil).OK()
	buyer.Hold(r.Concert, 2).Refused(403, "queue_required")
	assert.Equal(t, waitingroom.Used, r.present(buyer))

	r.queue(1)
	assert.EqualValues(t, 3, buyer.Join(r.id).OK().Rank, "at the back")
	r.node.Tick()
	require.Equal(t, waitingroom.Admitted, r.present(buyer))
	buyer.Hold(r.Concert, 2).OK()
}

func TestLoggingOutBeforeThePaymentIsHeardOfAlsoUsesThePass(t *testing.T) {
	r := open(t, waitingroom.Plan{})
	buyer := r.shopper()
	order := buyer.StartPaying(r.Concert, 0)
	r.Provider.Silent.Store(true)
	buyer.Settle(order, payments.Paid).OK()

	shoptest.Send[any](buyer, http.MethodDelete, "session", nil).OK()

	assert.Equal(t, 1, r.Count("tickets"))
	buyer.Hold(r.Concert, 2).Refused(403, "queue_required")
}

func TestJoiningRenewsTheCookieThatThePlaceHangsOn(t *testing.T) {
	r := open(t, waitingroom.Plan{})
	buyer := r.node.Buyer()
	first, err := http.ParseSetCookie(shoptest.Get[any](buyer, "basket").Header.Get("Set-Cookie"))
	require.NoError(t, err)

	joined := buyer.Join(r.id)

	renewed, err := http.ParseSetCookie(joined.Header.Get("Set-Cookie"))
	require.NoError(t, err)
	assert.Equal(t, first.Value, renewed.Value)
	assert.Equal(t, 30*24*60*60, renewed.MaxAge)
}

func TestALateRankIsProvisionalUntilTheNextTick(t *testing.T) {
	r := open(t, waitingroom.Plan{})
	r.node.Tick()
	buyer := r.node.Buyer()

	assert.True(t, buyer.Join(r.id).OK().Provisional)
	assert.True(t, buyer.Place(r.id).Provisional)
	r.node.Tick()
	assert.False(t, buyer.Place(r.id).Provisional)
}

func TestAPassRunsOutButNotUnderALiveBasket(t *testing.T) {
	r := open(t, waitingroom.Plan{PassMinutes: 7})
	other := r.AddEvent(shoptest.Event{Slug: "other"}, shoptest.OnSale())[0]
	idle, holding, paying, elsewhere := r.shopper(), r.shopper(), r.shopper(), r.shopper()
	assert.Equal(t, 4, r.Count("queue_places WHERE expires_at = admitted_at + interval '7 minutes'"))
	holding.Hold(r.Concert, 0).OK()
	order := paying.StartPaying(r.Concert, 5)
	elsewhere.Hold(other, 0).OK()

	r.age(7 * time.Minute)
	idle.Hold(r.Concert, 9).Refused(403, "queue_required")
	elsewhere.Hold(r.Concert, 9).Refused(403, "queue_required")
	assert.Equal(t, waitingroom.Expired, r.present(idle))
	r.node.Tick()
	holding.Exchange(r.Concert, []int{0}, []int{1, 2}).OK()
	paying.Settle(order, payments.Declined).OK()
	paying.Hold(r.Concert, 6).OK()

	r.SetTimeLeft(holding, 0)
	holding.Hold(r.Concert, 3).Refused(403, "queue_required")
}

func TestTheGateAsksNothingAboutAnOrdinaryPerformance(t *testing.T) {
	r := open(t, waitingroom.Plan{})
	ordinary := db.ParseID(r.AddEvent(shoptest.Event{Slug: "other"}, shoptest.OnSale())[0])
	guarded := db.ParseID(r.Concert)
	var visitor httpx.CookieHash
	assert.Equal(t, "queue_required", fault.Code(r.node.WaitingRooms.Admit(t.Context(), visitor, []int64{ordinary, guarded})))

	r.pending("LOCK queue_places")
	assert.NoError(t, r.node.WaitingRooms.Admit(t.Context(), visitor, []int64{ordinary}))
}

func TestARoomGuardsOnlyWhileItsScheduleAndItsSwitchSaySo(t *testing.T) {
	r := open(t, waitingroom.Plan{GathersAt: inAnHour()})
	seat := 0
	// Each look is through a new node, whose caches are empty.
	expect := func(when string, guarded bool) {
		t.Helper()
		buyer := r.Node().Buyer()
		seat++
		got := []any{
			buyer.Hold(r.Concert, seat).Outcome(), buyer.Join(r.id).OK().State, r.Frame(r.id).Phase == wire.QueueOff,
			shoptest.Get[catalogue.PerformanceDetail](buyer, "performances/"+r.Concert).OK().QueueID,
			len(shoptest.Get[catalogue.PerformanceList](buyer, "performances?onSale=true").OK().Items),
		}
		if guarded {
			assert.Equal(t, []any{"403 queue_required", waitingroom.Waiting, false, r.id, 0}, got, when)
		} else {
			assert.Equal(t, []any{"ok", waitingroom.Admitted, true, "", 1}, got, when)
		}
	}
	ago := func(d time.Duration) *time.Time { return new(time.Now().Add(-d)) }

	expect("before the gathering", false)
	r.steer(waitingroom.Change{GathersAt: ago(time.Hour)})
	expect("gathering", true)
	r.steer(waitingroom.Change{Enabled: new(false)})
	expect("switched off", false)
	r.steer(waitingroom.Change{Enabled: new(true), OpensAt: ago(time.Hour / 2)})
	expect("open", true)
	r.steer(waitingroom.Change{EndsAt: ago(time.Minute)})
	expect("ended", false)
	assert.Equal(t, 2, r.Count("queue_places"), "places outlast the switch")
}

func TestACachedOfferKnowsTheInstantAtWhichTheGatheringBegins(t *testing.T) {
	begins := inAnHour().Truncate(time.Second)
	r := open(t, waitingroom.Plan{GathersAt: begins, EndsAt: begins.Add(time.Hour)})
	performances, err := catalogue.ReadPerformances(t.Context(), r.Pool, []int64{db.ParseID(r.Concert)})
	require.NoError(t, err)
	at := func(offset time.Duration) int64 { return performances[0].Queue.At(begins.Add(offset)) }
	id := db.ParseID(r.id)
	assert.Equal(t, []int64{0, id, id, 0}, []int64{at(-1), at(0), at(time.Hour - 1), at(time.Hour)})
}
