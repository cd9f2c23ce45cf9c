package shoptest

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"parkett/loadtest/viewer"
	"parkett/realtime/wire"
)

// Patience bounds a wait that should end by itself, on a machine under any load.
const Patience = time.Minute

// Eventually returns once the condition holds. It runs it on the caller's goroutine.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	deadline := time.After(Patience)
	for !holds() {
		select {
		case <-deadline:
			t.Fatalf("gave up waiting until %s", what)
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// Warm returns once the node has read a performance and its plan, which on a busy machine can outlast a request.
func (n *Node) Warm(performanceID string) {
	n.t.Helper()
	Eventually(n.t, "the node has read the performance", func() bool {
		return Get[any](n.Buyer(), "performances/"+performanceID).Outcome() == "ok"
	})
}

// Together starts n calls at the same instant, and returns their results in order.
func Together[T any](n int, act func(i int) T) []T {
	return Begin(n, act)()
}

// Begin is Together for a test that has more to do before the calls can end.
func Begin[T any](n int, act func(i int) T) (wait func() []T) {
	results := make([]T, n)
	start := make(chan struct{})
	var group sync.WaitGroup
	for i := range n {
		group.Go(func() {
			<-start
			results[i] = act(i)
		})
	}
	close(start)
	return func() []T {
		group.Wait()
		return results
	}
}

// AwaitLockWaiters returns once at least n statements are waiting for a lock.
func (v *Venue) AwaitLockWaiters(n int) {
	v.t.Helper()
	Eventually(v.t, "statements wait for a lock", func() bool {
		return v.Count("pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'") >= n
	})
}

// Socket is a tab's connection to a hub.
type Socket struct {
	*viewer.Viewer

	t testing.TB
}

// Connect opens a socket that watches performances, and with a socketToken also a basket.
func Connect(t testing.TB, hubURL, socketToken string, performanceIDs ...string) Socket {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), Patience)
	defer cancel()
	v, err := viewer.Dial(ctx, hubURL, viewer.Options{Token: socketToken})
	require.NoError(t, err)
	t.Cleanup(v.Close)
	for _, id := range performanceIDs {
		require.NoError(t, v.Watch(ctx, id))
	}
	return Socket{Viewer: v, t: t}
}

// NextNotice waits for the next basket event.
func (s Socket) NextNotice() (notice wire.BasketNotice) {
	s.t.Helper()
	select {
	case notice = <-s.Baskets():
	case <-time.After(Patience):
		s.t.Fatal("no basket event came")
	}
	return notice
}

// AwaitSeats returns once the socket's map has all the seats in a state.
func (s Socket) AwaitSeats(performanceID string, state wire.State, seats ...int) {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), Patience)
	defer cancel()
	require.NoError(s.t, s.WaitFor(ctx, performanceID, func(states []wire.State) bool {
		for _, seat := range seats {
			if states[seat] != state {
				return false
			}
		}
		return true
	}), "seats %v never came to state %d", seats, state)
}
