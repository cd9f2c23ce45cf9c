package feed_test

import (
	"context"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"parkett/realtime/feed"
	"parkett/realtime/wire"
	"parkett/server/platform/localstack"
)

const patience = 20 * time.Second

func TestMain(m *testing.M) {
	// go-redis's redial loop notices a closed client only after a second's sleep.
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/redis/go-redis/v9/internal/pool.(*ConnPool).tryDial"))
}

type journal struct {
	mu   sync.Mutex
	text strings.Builder
}

func (j *journal) Write(line []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.text.Write(line)
}

func (j *journal) count(words string) int {
	j.mu.Lock()
	defer j.mu.Unlock()
	return strings.Count(j.text.String(), words)
}

type rig struct {
	redis    *localstack.Redis
	client   feed.Client
	journal  journal
	log      *slog.Logger
	messages chan wire.Message
	live     chan bool
}

// newRig starts a Redis, and a listener to the prefix "shop".
func newRig(t *testing.T) *rig {
	t.Parallel()
	r := &rig{messages: make(chan wire.Message, 100_000), live: make(chan bool, 100)}
	r.log = slog.New(slog.NewTextHandler(&r.journal, nil))
	var err error
	r.redis, err = localstack.StartRedis(t.Context(), localstack.Options{Dir: t.TempDir(), Disposable: true})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, r.redis.Stop()) })
	r.client, err = feed.Dial(r.redis.URL())
	require.NoError(t, err)
	t.Cleanup(func() { _ = r.client.Close() })
	background(t, feed.Listener{
		Client: r.client, Prefix: "shop", Log: r.log,
		OnMessage: func(message wire.Message) { r.messages <- message },
		OnLive:    func(live bool) { r.live <- live },
	}.Run)
	for !next(t, r.live) {
		t.Log("the first subscription timed out")
	}
	return r
}

func background(t *testing.T, run func(context.Context)) {
	var running sync.WaitGroup
	running.Go(func() { run(t.Context()) })
	t.Cleanup(running.Wait)
}

func next[T any](t *testing.T, from <-chan T) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(patience):
		require.FailNow(t, "nothing arrived")
		panic("unreachable")
	}
}

func TestMessagesArriveInOrderAndOnlyUnderTheirPrefix(t *testing.T) {
	r := newRig(t)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	other := feed.NewPublisher(r.client, "other", r.log)
	other.Changed("not ours")
	other.Run(ended)
	require.NoError(t, feed.Commands(r.client).Publish(t.Context(), "shop:feed", "not a message").Err())

	publisher := feed.NewPublisher(r.client, "shop", r.log)
	changes := []wire.SeatChange{{Seat: 3, State: wire.Sold, Version: 8}}
	publisher.Seats("7", changes)
	changes[0].Seat = 99
	publisher.Seats("7", nil)
	publisher.Basket("b", wire.BasketNotice{Version: 4})
	for i := range 2000 {
		publisher.Changed(strconv.Itoa(i))
	}
	publisher.Run(ended) // only flushes

	assert.Equal(t, wire.Message{Event: "seats", To: "7", Seats: []wire.SeatChange{{Seat: 3, State: wire.Sold, Version: 8}}}, next(t, r.messages))
	assert.Equal(t, wire.Message{Event: "basket", To: "b", Basket: &wire.BasketNotice{Version: 4}}, next(t, r.messages))
	for i := range 2000 {
		require.Equal(t, wire.Message{Event: "changed", To: strconv.Itoa(i)}, next(t, r.messages))
	}
	assert.Equal(t, 1, r.journal.count("unreadable"))
}

func TestAnOutageBlocksNobodyIsLoggedOnceAndEnds(t *testing.T) {
	for name, breakRedis := range map[string]func(*testing.T, *rig) (mend func()){
		"stopped": func(t *testing.T, r *rig) func() {
			require.NoError(t, r.redis.Stop())
			return func() { require.NoError(t, r.redis.Restart(t.Context())) }
		},
		"hung": func(t *testing.T, r *rig) func() {
			pid, err := strconv.Atoi(feed.Commands(r.client).InfoMap(t.Context(), "server").Item("Server", "process_id"))
			require.NoError(t, err)
			require.NoError(t, syscall.Kill(pid, syscall.SIGSTOP))
			return func() { require.NoError(t, syscall.Kill(pid, syscall.SIGCONT)) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			publisher := feed.NewPublisher(r.client, "shop", r.log)
			background(t, publisher.Run)
			mend := breakRedis(t, r)
			for range 50_000 {
				publisher.Changed("during")
			}
			assert.False(t, next(t, r.live))
			require.Eventually(t, func() bool { return r.journal.count("cannot publish") > 0 }, patience, time.Millisecond)

			mend()
			assert.True(t, next(t, r.live))
			require.Eventually(t, func() bool {
				publisher.Changed("after")
				for len(r.messages) > 0 {
					if (<-r.messages).To == "after" {
						return r.journal.count("publishing to Redis again") > 0
					}
				}
				return false
			}, patience, 10*time.Millisecond)
			for _, words := range []string{"cannot publish", "publishing to Redis again", "cannot listen", "listening to Redis again"} {
				assert.Equal(t, 1, r.journal.count(words), words)
			}
		})
	}
}

func TestDialNeedsNoServer(t *testing.T) {
	client, err := feed.Dial(" unix://" + t.TempDir() + "/absent.sock\n")
	require.NoError(t, err)
	assert.NoError(t, client.Close())
}

func TestDialExplainsABadURLWithoutItsPassword(t *testing.T) {
	for _, url := range []string{"redis://:hunter2@host:port", "http://:hunter2@host", ""} {
		_, err := feed.Dial(url)
		require.ErrorContains(t, err, "should look like redis://")
		assert.NotContains(t, err.Error(), "hunter2")
	}
}
