package rush_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/rush"
	"parkett/realtime/wire"
)

var seatField = regexp.MustCompile(`"seat":\d+`)

// sellsSeatZeroToAll tells every buyer, in baskets, orders and tickets alike, that theirs is the same seat.
func sellsSeatZeroToAll(w http.ResponseWriter, r *http.Request, shop http.Handler) {
	rewrite(w, r, shop, func(body []byte) []byte {
		if strings.Contains(r.URL.Path, "/plans/") {
			return body
		}
		return seatField.ReplaceAll(body, []byte(`"seat":0`))
	})
}

func TestASeatSoldTwiceFailsTheRush(t *testing.T) {
	t.Parallel()
	_, target := shop(t)
	result := run(t, through(t, target, sellsSeatZeroToAll), rush.Load{Buyers: 2, Party: 1}, rush.Options{})
	assert.Equal(t, []int{0}, result.DoubleSoldSeats())
	assert.Contains(t, result.Failures(), "seats sold twice: 1")
}

func TestAPaidOrderThatIsMissingFailsTheRush(t *testing.T) {
	t.Parallel()
	_, target := shop(t)
	noSeatSold := fmt.Sprintf(`{"seatCount":40,"states":%q}`, wire.PackStates(make([]wire.State, 40)))
	for _, lie := range []struct {
		path, answer, finding string
		status                int
	}{
		{`/orders/.*/tickets`, `{"code":"order_not_found"}`, "the order has no tickets", 404},
		{`/orders/.*/tickets`, `{"items":[{"seat":39}]}`, "the tickets are for [39]", 200},
		{`/verification`, `{"status":"expired"}`, "the order was never confirmed", 200},
		{`/availability`, noSeatSold, "the map does not show them all as sold", 200},
	} {
		path := regexp.MustCompile(lie.path)
		lying := through(t, target, func(w http.ResponseWriter, r *http.Request, shop http.Handler) {
			if !path.MatchString(r.URL.Path) {
				shop.ServeHTTP(w, r)
				return
			}
			w.WriteHeader(lie.status)
			_, _ = io.WriteString(w, lie.answer)
		})
		result := run(t, lying, rush.Load{Buyers: 1, Party: 2}, rush.Options{})
		assert.Contains(t, result.Failures(), "paid orders missing: 1", lie.finding)
		require.Len(t, result.Findings, 1)
		assert.Contains(t, result.Findings[0], lie.finding)
	}
}

// hubThat relays sockets to a hub, and lets edit change each frame on its way to the client.
func hubThat(t *testing.T, hub string, edit func(connection int64, frame []byte) []byte) []string {
	var connections atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		number := connections.Add(1)
		upstream, _, err := websocket.Dial(r.Context(), hub+r.URL.RequestURI(), nil) //nolint:bodyclose // Dial closes it
		if err != nil {
			return
		}
		defer upstream.CloseNow() //nolint:errcheck // the relay is over
		client, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		pump := func(from, to *websocket.Conn, edit func([]byte) []byte) {
			defer to.CloseNow() //nolint:errcheck // the relay is over
			for {
				kind, frame, err := from.Read(t.Context())
				if err != nil {
					return
				}
				if to.Write(t.Context(), kind, edit(frame)) != nil {
					return
				}
			}
		}
		go pump(client, upstream, func(frame []byte) []byte { return frame })
		pump(upstream, client, func(frame []byte) []byte { return edit(number, frame) })
	}))
	t.Cleanup(server.Close)
	return []string{server.URL}
}

func TestAViewerWhoMissesAChangeFailsTheRush(t *testing.T) {
	t.Parallel()
	_, target := shop(t)
	// The first connection feeds the buyers, and the second is the viewer's.
	target.SocketURLs = hubThat(t, target.SocketURLs[0], func(connection int64, frame []byte) []byte {
		if connection == 2 {
			return bytes.ReplaceAll(frame, []byte(`"sold":`), []byte(`"held":`))
		}
		return frame
	})
	result := run(t, target, rush.Load{Buyers: 1, Viewers: 1, Settle: 500 * time.Millisecond}, rush.Options{})
	assert.Equal(t, []string{"viewers with a wrong map: 1"}, result.Failures())
}

func TestAViewerWhoseSocketBreaksReconnectsAndEndsRight(t *testing.T) {
	t.Parallel()
	_, target := shop(t)
	target.SocketURLs = hubThat(t, target.SocketURLs[0], func(connection int64, frame []byte) []byte {
		if connection == 2 && bytes.HasPrefix(frame, []byte(`42["seats"`)) {
			return regexp.MustCompile(`"seq":\d+`).ReplaceAll(frame, []byte(`"seq":999`))
		}
		return frame
	})
	result := run(t, target, rush.Load{Buyers: 2, Viewers: 2}, rush.Options{})
	assert.Empty(t, result.Failures())
	assert.Equal(t, []int{1, 1}, []int{result.Reconnects, result.Errors})
}

func TestAShopThatSellsNothingOrCannotBeCheckedDoesNotPass(t *testing.T) {
	t.Parallel()
	_, target := shop(t)
	for suffix, failure := range map[string]string{"/checkout": "with nothing sold", "/tickets": "could not be checked"} {
		refusing := through(t, target, func(w http.ResponseWriter, r *http.Request, shop http.Handler) {
			if strings.HasSuffix(r.URL.Path, suffix) && !strings.Contains(r.URL.Path, "/basket/") {
				w.WriteHeader(http.StatusTeapot)
				return
			}
			shop.ServeHTTP(w, r)
		})
		failures := run(t, refusing, rush.Load{Buyers: 1}, rush.Options{}).Failures()
		require.Len(t, failures, 1)
		assert.Contains(t, failures[0], failure)
	}
}

// inShards runs a rush in two parts at once, and returns their results as they are after being stored.
func inShards(t *testing.T, target rush.Target, load rush.Load) []*rush.Result {
	parts, start := make([]*rush.Result, 2), time.Now()
	var shards, prepared sync.WaitGroup
	prepared.Add(len(parts))
	for i := range parts {
		// Neither sells before both have read the map.
		ready := sync.OnceFunc(prepared.Done)
		gated := through(t, target, func(w http.ResponseWriter, r *http.Request, shop http.Handler) {
			if r.URL.Path == "/api/v1/basket" {
				ready()
				prepared.Wait()
			}
			shop.ServeHTTP(w, r)
		})
		shards.Go(func() {
			defer ready()
			result, err := rush.Run(t.Context(), gated, patient(load), rush.Options{Shard: rush.Shard{Number: i + 1, Of: 2}, Start: start})
			assert.NoError(t, err)
			stored, err := json.Marshal(result)
			assert.NoError(t, err)
			assert.NoError(t, json.Unmarshal(stored, &parts[i]))
		})
	}
	shards.Wait()
	require.NotContains(t, parts, (*rush.Result)(nil))
	return parts
}

func TestShardsAddUpToTheWholeRush(t *testing.T) {
	t.Parallel()
	venue, target := shop(t)
	parts := inShards(t, target, rush.Load{Buyers: 9, Viewers: 3, Party: 2})
	whole, err := rush.Merge(parts[1], parts[0])
	require.NoError(t, err)

	assert.Equal(t, []int{5, 4, 9, 3}, []int{parts[0].Arrived, parts[1].Arrived, whole.Arrived, whole.Viewers})
	assert.Equal(t, []bool{false, true}, []bool{parts[0].Whole(), whole.Whole()})
	assert.Empty(t, whole.Failures())
	assert.Equal(t, venue.Count(confirmed), whole.Confirmed)
	assert.ElementsMatch(t, venue.Seats(venue.Concert, wire.Sold), soldSeats(whole))
	hold := func(r *rush.Result) rush.Latency { return r.Latencies[rush.StepHold] }
	assert.Equal(t, hold(parts[0]).Count+hold(parts[1]).Count, hold(whole).Count)
	assert.Equal(t, max(hold(parts[0]).MaxMs, hold(parts[1]).MaxMs), hold(whole).MaxMs)

	_, err = rush.Merge(parts[0], parts[0])
	assert.ErrorContains(t, err, "result 2 repeats shard 1/2")
	parts[1].Load.Seed++
	_, err = rush.Merge(parts...)
	assert.ErrorContains(t, err, "other settings")
	parts[1].PerformanceID = "999"
	_, err = rush.Merge(parts...)
	assert.ErrorContains(t, err, "is of rehearsal 999")
}

func TestASeatSoldOnceInEachShardIsFoundByTheMerge(t *testing.T) {
	t.Parallel()
	_, target := shop(t)
	parts := inShards(t, through(t, target, sellsSeatZeroToAll), rush.Load{Buyers: 2, Party: 1})
	whole, err := rush.Merge(parts...)
	require.NoError(t, err)
	assert.Equal(t, []int{0, 0, 1}, []int{parts[0].DoubleSold, parts[1].DoubleSold, whole.DoubleSold})
}
