package hub_test

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"parkett/loadtest/viewer"
	"parkett/realtime/feed"
	"parkett/realtime/hub"
	"parkett/realtime/wire"
	"parkett/server/platform/localstack"
)

const (
	patience = 30 * time.Second
	// never turns the periodic check off, so that only Redis can bring a change.
	never = 24 * time.Hour
	often = 40 * time.Millisecond
	// gala is a performance of eight seats that every rig has.
	gala = "gala"
)

var secret = []byte("a secret for tests")

func TestMain(m *testing.M) {
	// go-redis's redial loop notices a closed client only after a second's sleep.
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/redis/go-redis/v9/internal/pool.(*ConnPool).tryDial"))
}

// database is a Source in memory. Its hooks run after it has read and before it answers.
type database struct {
	mu            sync.Mutex
	performances  map[string]wire.Seats
	down          bool
	reads, checks int
	// mended counts the seats that Differences has returned.
	mended                int
	afterRead, afterCheck func()
}

var errDown = errors.New("the database is down")

func (d *database) with(change func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change()
}

func (d *database) Seats(_ context.Context, id string) (seats wire.Seats, err error) {
	var hook func()
	d.with(func() {
		d.reads++
		hook = d.afterRead
		stored, known := d.performances[id]
		seats = wire.Seats{States: slices.Clone(stored.States), Versions: slices.Clone(stored.Versions)}
		if d.down {
			err = errDown
		} else if !known {
			err = wire.ErrUnknownPerformance
		}
	})
	if hook != nil {
		hook()
	}
	return seats, err
}

func (d *database) VersionSums(_ context.Context, ids []string) (sums map[string]int64, err error) {
	var hook func()
	sums = map[string]int64{}
	d.with(func() {
		d.checks++
		hook = d.afterCheck
		if d.down {
			err = errDown
		}
		for _, id := range ids {
			for _, version := range d.performances[id].Versions {
				sums[id] += version
			}
		}
	})
	if hook != nil {
		hook()
	}
	return sums, err
}

func (d *database) Differences(_ context.Context, id string, blockSeats int, sums []int64) (seats []wire.SeatChange, err error) {
	var hook func()
	d.with(func() {
		hook = d.afterRead
		if d.down {
			err = errDown
		}
		stored, gaps := d.performances[id], map[int]int64{}
		for block, sum := range sums {
			gaps[block] = -sum
		}
		for seat, version := range stored.Versions {
			gaps[seat/blockSeats] += version
		}
		for seat, version := range stored.Versions {
			if gaps[seat/blockSeats] != 0 {
				seats = append(seats, wire.SeatChange{Seat: seat, State: stored.States[seat], Version: version})
			}
		}
		d.mended += len(seats)
	})
	if hook != nil {
		hook()
	}
	return seats, err
}

// reset creates a performance, or restores it to having only free seats.
func (d *database) reset(id string, seatCount int) {
	d.with(func() {
		d.performances[id] = wire.Seats{States: make([]wire.State, seatCount), Versions: make([]int64, seatCount)}
	})
}

// commit changes seats and tells nobody.
func (d *database) commit(id string, state wire.State, seats ...int) (changes []wire.SeatChange) {
	d.with(func() {
		stored := d.performances[id]
		for _, seat := range seats {
			stored.States[seat] = state
			stored.Versions[seat]++
			changes = append(changes, wire.SeatChange{Seat: seat, State: state, Version: stored.Versions[seat]})
		}
	})
	return changes
}

func (d *database) counts() (reads, checks int) {
	d.with(func() { reads, checks = d.reads, d.checks })
	return reads, checks
}

// rig is a hub on a real Redis and a real listener.
type rig struct {
	t         testing.TB
	ctx       context.Context
	db        *database
	redis     *localstack.Redis
	client    feed.Client
	publisher *feed.Publisher
	hub       *hub.Hub
	stopHub   func()
	url       string
}

func newRig(t *testing.T, config hub.Config) *rig {
	t.Parallel()
	r := prepare(t)
	r.start(config)
	r.awaitFeed(true)
	return r
}

func prepare(t testing.TB) *rig {
	ctx, cancel := context.WithTimeout(t.Context(), 6*patience)
	t.Cleanup(cancel)
	r := &rig{t: t, ctx: ctx, db: &database{performances: map[string]wire.Seats{}}}
	r.db.reset(gala, 8)
	var err error
	r.redis, err = localstack.StartRedis(ctx, localstack.Options{Dir: t.TempDir(), Disposable: true})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, r.redis.Stop()) })
	r.client, err = feed.Dial(r.redis.URL())
	require.NoError(t, err)
	t.Cleanup(func() { _ = r.client.Close() })
	r.publisher = feed.NewPublisher(r.client, "test", slog.New(slog.DiscardHandler))
	r.background(r.publisher.Run)
	return r
}

func (r *rig) background(run func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { run(ctx) })
	stop = func() { cancel(); running.Wait() }
	r.t.Cleanup(stop)
	return stop
}

func (r *rig) newHub(config hub.Config) {
	config.Source, config.Redis, config.Prefix, config.Secret = r.db, r.client, "test", secret
	config.Log = slog.New(slog.NewTextHandler(r.t.Output(), nil))
	r.hub = hub.New(config)
	r.stopHub = r.background(r.hub.Run)
}

func (r *rig) start(config hub.Config) {
	r.newHub(config)
	mux := http.NewServeMux()
	mux.Handle("/socket.io/", r.hub)
	server := httptest.NewServer(mux)
	r.t.Cleanup(server.Close)
	r.url = server.URL
}

func (r *rig) await(what string, condition func() bool) {
	r.t.Helper()
	require.Eventually(r.t, condition, patience, 2*time.Millisecond, what)
}

func (r *rig) awaitFeed(live bool) {
	r.t.Helper()
	r.await("the feed's state", func() bool { return r.hub.Stats().FeedLive == live })
}

func (r *rig) awaitChecks(count int) {
	r.t.Helper()
	_, before := r.db.counts()
	r.await("more checks", func() bool { _, checks := r.db.counts(); return checks >= before+count })
}

// change commits and publishes, as the shop does.
func (r *rig) change(id string, state wire.State, seats ...int) {
	r.publisher.Seats(id, r.db.commit(id, state, seats...))
}

func (r *rig) token(channel string) string {
	token, err := wire.SignToken(secret, channel, time.Now())
	require.NoError(r.t, err)
	return token
}

func (r *rig) dial(token string) *viewer.Viewer {
	r.t.Helper()
	v, err := viewer.Dial(r.ctx, r.url, viewer.Options{Token: token})
	require.NoError(r.t, err)
	r.t.Cleanup(v.Close)
	return v
}

func (r *rig) watcher(id string) *viewer.Viewer {
	r.t.Helper()
	v := r.dial("")
	require.NoError(r.t, v.Watch(r.ctx, id))
	return v
}

// feedBarrier returns a function that waits until the hub has handled all that was published before the call.
func (r *rig) feedBarrier() func() {
	v := r.dial(r.token("barrier"))
	return func() {
		r.publisher.Basket("barrier", wire.BasketNotice{})
		select {
		case <-v.Baskets():
		case <-r.ctx.Done():
		}
	}
}

func (r *rig) truth(id string) (states []wire.State) {
	r.db.with(func() { states = slices.Clone(r.db.performances[id].States) })
	return states
}

func (r *rig) awaitTruth(v *viewer.Viewer, id string) {
	r.t.Helper()
	truth := r.truth(id)
	require.NoError(r.t, v.WaitFor(r.ctx, id, func(states []wire.State) bool { return slices.Equal(states, truth) }))
}

// line is a WebSocket on which a test spells out every packet.
type line struct {
	t testing.TB
	*websocket.Conn
}

func (r *rig) socketURL() string {
	return "ws" + r.url[len("http"):] + "/socket.io/?EIO=4&transport=websocket"
}

func (r *rig) open() line {
	r.t.Helper()
	socket, response, err := websocket.DefaultDialer.DialContext(r.ctx, r.socketURL(), http.Header{"Origin": {"https://elsewhere.example"}})
	require.NoError(r.t, err)
	_ = response.Body.Close()
	r.t.Cleanup(func() { _ = socket.Close() })
	require.NoError(r.t, socket.SetReadDeadline(time.Now().Add(patience)))
	l := line{r.t, socket}
	require.Regexp(r.t, `^0\{"sid":"\w+","upgrades":\[\],"pingInterval":\d+,"pingTimeout":\d+,"maxPayload":4096\}$`, l.hear())
	return l
}

func (r *rig) connect() line {
	r.t.Helper()
	l := r.open()
	require.Regexp(r.t, `^40\{"sid":"\w+"\}$`, l.ask("40"))
	return l
}

func (l line) say(text string) {
	l.t.Helper()
	require.NoError(l.t, l.WriteMessage(websocket.TextMessage, []byte(text)))
}

func (l line) hear() string {
	l.t.Helper()
	require.NoError(l.t, l.SetReadDeadline(time.Now().Add(patience)))
	_, text, err := l.ReadMessage()
	require.NoError(l.t, err)
	return string(text)
}

func (l line) ask(text string) string {
	l.t.Helper()
	l.say(text)
	return l.hear()
}

func (l line) closing() websocket.CloseError {
	l.t.Helper()
	for {
		if _, _, err := l.ReadMessage(); err != nil {
			var closed *websocket.CloseError
			require.ErrorAs(l.t, err, &closed)
			return *closed
		}
	}
}
