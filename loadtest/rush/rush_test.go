package rush_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/rush"
	"parkett/realtime/wire"
	"parkett/seatmaps"
	"parkett/seatmaps/outline"
	"parkett/server/shoptest"
)

const confirmed = "orders WHERE status = 'confirmed'"

func soldSeats(result *rush.Result) (seats []int) {
	for _, sale := range result.Sales {
		seats = append(seats, sale[0])
	}
	return seats
}

func TestACrowdSellsOutTheHallAndItsFiguresAreTheDatabases(t *testing.T) {
	t.Parallel()
	venue, target := shop(t)
	target.ShopURLs = append(target.ShopURLs, venue.Node().URL)
	load := rush.Load{Buyers: 60, Viewers: 5, Seed: 1, Sockets: true, Pages: true, Mix: rush.Mix{Best: 0.2, Decline: 0.3}}
	result := run(t, target, load, rush.Options{})

	assert.Empty(t, result.Failures())
	assert.Empty(t, result.ErrorKinds)
	assert.Equal(t, 60, result.Arrived)
	assert.True(t, result.SoldOut)
	assert.ElementsMatch(t, venue.Seats(venue.Concert, wire.Sold), soldSeats(result))
	assert.Equal(t, venue.Count(confirmed), result.Orders)
	assert.Equal(t, result.Orders, result.Confirmed)
	assert.Equal(t, venue.Count("orders WHERE status = 'declined'"), result.Declined)
	assert.Equal(t, venue.Count("orders"), result.Checkouts)
	assert.EqualValues(t, result.Holds+result.RacesLost, result.Latencies[rush.StepHold].Count)
	assert.EqualValues(t, 5*39, result.Latencies[rush.StepVisible].Count, "each viewer sees each seat go")
	assert.Positive(t, result.OrdersPerMinute)
}

func TestThoseWhoAbandonReleaseTheirSeatsAndThoseWhoVanishDoNot(t *testing.T) {
	t.Parallel()
	venue, target := shop(t)
	var mu sync.Mutex
	holder := map[int][]int{}
	options := rush.Options{OnOperation: func(o rush.Operation) {
		mu.Lock()
		defer mu.Unlock()
		assert.False(t, o.End.Before(o.Start))
		if o.Outcome == rush.Done && o.Release {
			assert.ElementsMatch(t, holder[o.Buyer], o.Seats)
			delete(holder, o.Buyer)
		} else if o.Outcome == rush.Done {
			holder[o.Buyer] = o.Seats
		}
	}}
	result := run(t, target, rush.Load{Buyers: 6, Party: 2, Mix: rush.Mix{Abandon: 1, Rethink: 1, Best: 0.5}}, options)
	assert.Equal(t, []int{6, 12, 12, 0}, []int{result.Abandoned, result.Holds, result.Releases, result.SeatsHeld})
	assert.Empty(t, holder)

	result = run(t, target, rush.Load{Buyers: 3, Party: 2, Choice: rush.Spread, Mix: rush.Mix{Vanish: 1}}, options)
	assert.Equal(t, []int{3, 6, 0}, []int{result.Abandoned, result.SeatsHeld, result.RacesLost})
	assert.ElementsMatch(t, venue.Seats(venue.Concert, wire.Held), append(append(holder[0], holder[1]...), holder[2]...))
}

func TestStandingPlacesAndCompanionSeatsAreSoldToo(t *testing.T) {
	t.Parallel()
	venue, target := shop(t)
	draft := &seatmaps.Draft{Areas: []seatmaps.DraftArea{{Name: "Pit", Band: "A", Capacity: 7, Outline: outline.Rectangle(0, 20, 40, 20, 0, 0)}}}
	for i, kind := range []seatmaps.SeatType{"", seatmaps.Companion, seatmaps.Wheelchair, "", ""} {
		draft.Seats = append(draft.Seats, seatmaps.DraftSeat{
			Section: "Stalls", Row: "A", Label: string(rune('1' + i)), Band: "A", Type: kind, Centre: outline.Point{X: float64(10 * i)}, Radius: 4,
		})
	}
	plan, _, err := seatmaps.Build(draft)
	require.NoError(t, err)
	target.PerformanceID = venue.AddEvent(shoptest.Event{Slug: "club", Hall: "club", Plan: plan}, shoptest.OnSale())[0]
	result := run(t, target, rush.Load{Buyers: 14, Party: 2}, rush.Options{})
	assert.Empty(t, result.Failures())
	assert.Empty(t, result.ErrorKinds)
	assert.Len(t, venue.Seats(target.PerformanceID, wire.Sold), 12)
}

func TestOrdersAreConfirmedWhateverBecomesOfTheCallback(t *testing.T) {
	t.Parallel()
	venue, target := shop(t)
	load := rush.Load{Buyers: 9, Party: 1, Callbacks: rush.Callbacks{Late: 0.3, Twice: 0.3, Never: 0.4}}
	result := run(t, target, load, rush.Options{})
	assert.Empty(t, result.ErrorKinds)
	assert.Equal(t, []int{9, 9}, []int{result.Confirmed, venue.Count(confirmed)})
}

func TestABusyShopIsWaitedOutAndTheWaitIsTimedButIsNoError(t *testing.T) {
	t.Parallel()
	_, target := shop(t)
	var turnedAway atomic.Bool
	target = through(t, target, func(w http.ResponseWriter, r *http.Request, shop http.Handler) {
		if r.URL.Path == "/api/v1/basket/tickets" && !turnedAway.Swap(true) {
			w.Header().Set("Retry-After", "1")
			http.Error(w, `{"code":"overloaded","detail":"Later."}`, http.StatusServiceUnavailable)
			return
		}
		shop.ServeHTTP(w, r)
	})
	result := run(t, target, rush.Load{Buyers: 1}, rush.Options{})
	assert.Equal(t, []int{1, 0, 0, 1}, []int{result.Busy, result.Errors, result.Unknown, result.Confirmed})
	assert.GreaterOrEqual(t, result.HoldP99Ms, 1000.0)
}

func TestALostAnswerIsResolvedByAskingAndNothingIsBoughtTwice(t *testing.T) {
	t.Parallel()
	venue, target := shop(t)
	var cut sync.Map
	target = through(t, target, func(w http.ResponseWriter, r *http.Request, shop http.Handler) {
		if _, before := cut.LoadOrStore(r.Method+r.URL.Path, true); before || r.Method != http.MethodPost {
			shop.ServeHTTP(w, r)
			return
		}
		shop.ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	})
	var operations []rush.Operation
	options := rush.Options{OnOperation: func(o rush.Operation) { operations = append(operations, o) }}
	result := run(t, target, rush.Load{Buyers: 1, Party: 2, Mix: rush.Mix{Best: 1}}, options)

	assert.Equal(t, map[string]int{
		"hold: connection cut": 1, "checkout: connection cut": 1, "pay: connection cut": 1, "confirm: connection cut": 1,
	}, result.ErrorKinds)
	assert.Equal(t, []int{1, 1, 1}, []int{result.Unknown, result.Confirmed, venue.Count("orders")})
	require.Len(t, operations, 1)
	assert.Equal(t, rush.Done, operations[0].Outcome)
	assert.Equal(t, venue.Seats(venue.Concert, wire.Sold), operations[0].Seats)
	assert.Len(t, operations[0].Seats, 2)
}

func TestBuyersGoOnToTheNextNodeWhenOneFails(t *testing.T) {
	t.Parallel()
	_, target := shop(t)
	broken := through(t, target, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { w.WriteHeader(http.StatusBadGateway) })
	target.ShopURLs = append(target.ShopURLs, broken.ShopURLs...)
	result := run(t, target, rush.Load{Buyers: 4, Party: 1}, rush.Options{})
	assert.Equal(t, 4, result.Confirmed)
	assert.Equal(t, map[string]int{"arrive: HTTP 502": 2, "check: HTTP 502": 2}, result.ErrorKinds)
}

func TestBuyersKeepArrivingWhileTheShopAnswersNobody(t *testing.T) {
	t.Parallel()
	_, target := shop(t)
	const buyers = 10
	var waiting atomic.Int64
	allCame := make(chan struct{})
	target = through(t, target, func(w http.ResponseWriter, r *http.Request, shop http.Handler) {
		if strings.HasSuffix(r.URL.Path, "/basket") {
			if waiting.Add(1) == buyers {
				close(allCame)
			}
			select {
			case <-allCame:
			case <-r.Context().Done():
			}
		}
		shop.ServeHTTP(w, r)
	})
	result := run(t, target, rush.Load{Buyers: buyers, Over: 500 * time.Millisecond, Party: 1}, rush.Options{})
	assert.Equal(t, buyers, result.Confirmed)
	// The first is due within the first tenth, and waits for the last, who is due in the last.
	assert.GreaterOrEqual(t, result.Latencies[rush.StepArrive].MaxMs, 400.0)
}

func TestAStoppedRushReleasesItsSeatsAndIsStillChecked(t *testing.T) {
	t.Parallel()
	venue, target := shop(t)
	stop := make(chan struct{})
	options := rush.Options{Stop: stop, OnOperation: func(o rush.Operation) {
		if !o.Release {
			close(stop)
		}
	}}
	result := run(t, target, rush.Load{Buyers: 1, Viewers: 1, Think: time.Second}, options)
	assert.True(t, result.Stopped)
	assert.Empty(t, result.Failures())
	assert.Equal(t, 1, result.Holds)
	assert.Empty(t, venue.Seats(venue.Concert, wire.Held))
}

func TestARushThatCannotStartSaysWhy(t *testing.T) {
	t.Parallel()
	_, target := shop(t)
	noHub, noPerformance := target, target
	noHub.SocketURLs, noPerformance.PerformanceID = nil, "999"
	for cause, target := range map[string]rush.Target{"no hub answers": noHub, "performance_not_found": noPerformance, "needs the URL": {}} {
		_, err := rush.Run(t.Context(), target, rush.Load{Buyers: 1}, rush.Options{})
		assert.ErrorContains(t, err, cause)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options := rush.Options{Start: time.Now().Add(30 * time.Minute), OnProgress: func(rush.Progress) { cancel() }}
	_, err := rush.Run(ctx, target, rush.Load{Buyers: 1, Viewers: 2}, options)
	assert.ErrorIs(t, err, context.Canceled)
}
