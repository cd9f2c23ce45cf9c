package capacity_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/platform/capacity"
)

var small = capacity.Limits{AtOnce: 1, Burst: 3, Line: 5, ShortWait: time.Second, LongWait: 20 * time.Second}

// fullGate is a gate whose one place is taken, on a clock that only moves when all wait.
type fullGate struct {
	*capacity.Gate
	first           *capacity.Turn
	served, refused chan string
}

func atFullGate(t *testing.T, test func(*testing.T, fullGate)) {
	synctest.Test(t, func(t *testing.T) {
		gate := capacity.NewGate(small)
		g := fullGate{gate, gate.Enter(t.Context(), capacity.Browsing), make(chan string, 20), make(chan string, 20)}
		test(t, g)
		g.first.End()
		synctest.Wait()
		working, waiting := g.Load()
		assert.Zero(t, working)
		assert.Zero(t, waiting)
	})
}

// arrive sends a request for each name, a millisecond apart. Its first letter is its class's.
func (g fullGate) arrive(ctx context.Context, names ...string) {
	classes := map[byte]capacity.Class{'p': capacity.Paying, 's': capacity.Shopping, 'b': capacity.Browsing}
	for _, name := range names {
		go func() {
			turn := g.Enter(ctx, classes[name[0]])
			if turn == nil {
				g.refused <- name
				return
			}
			g.served <- name
			turn.End()
		}()
		time.Sleep(time.Millisecond)
	}
}

func sofar(names chan string) (all []string) {
	for synctest.Wait(); len(names) > 0; {
		all = append(all, <-names)
	}
	return all
}

func TestABurstIsServedInOrderOfArrivalAfterThoseWhoPay(t *testing.T) {
	atFullGate(t, func(t *testing.T, g fullGate) {
		g.arrive(t.Context(), "b1", "s1", "p1")
		time.Sleep(19 * time.Second)
		g.first.End()
		assert.Equal(t, []string{"p1", "b1", "s1"}, sofar(g.served))
	})
}

func TestInACrowdBasketsComeBeforeBrowsing(t *testing.T) {
	atFullGate(t, func(t *testing.T, g fullGate) {
		g.arrive(t.Context(), "b1", "b2", "b3", "s1", "s2", "p1")
		g.first.End()
		assert.Equal(t, []string{"p1", "s1", "s2", "b1", "b2", "b3"}, sofar(g.served))
	})
}

func TestACrowdIsThinnedAfterAShortWaitAndNeverByThoseWhoPay(t *testing.T) {
	atFullGate(t, func(t *testing.T, g fullGate) {
		g.arrive(t.Context(), "p1", "s1", "b1", "b2", "b3", "p2")
		assert.Empty(t, sofar(g.refused))
		time.Sleep(time.Second)
		assert.Equal(t, []string{"b1", "b2", "b3"}, sofar(g.refused))
	})
}

func TestAFullLineRefusesAtOnceButNotAnEarlierClass(t *testing.T) {
	atFullGate(t, func(t *testing.T, g fullGate) {
		g.arrive(t.Context(), "s1", "s2", "s3", "s4", "s5", "s6", "b1", "p1")
		assert.Equal(t, []string{"s6", "b1"}, sofar(g.refused))
	})
}

func TestNobodyWaitsForEverOrAfterHangingUp(t *testing.T) {
	atFullGate(t, func(t *testing.T, g fullGate) {
		caller, hangUp := context.WithCancel(t.Context())
		g.arrive(t.Context(), "p1")
		g.arrive(caller, "p2")
		hangUp()
		assert.Equal(t, []string{"p2"}, sofar(g.refused))
		time.Sleep(small.LongWait)
		assert.Equal(t, []string{"p1"}, sofar(g.refused))
	})
}

func TestOneWhoStepsAsideLendsThePlaceAndIsNeverRefusedItBack(t *testing.T) {
	atFullGate(t, func(t *testing.T, g fullGate) {
		ctx := capacity.With(t.Context(), g.first)
		resume := capacity.StepAside(ctx)
		capacity.StepAside(ctx)()
		second := g.Enter(t.Context(), capacity.Browsing)
		require.NotNil(t, second)
		resume()

		g.arrive(t.Context(), "p1")
		second.End()
		assert.Empty(t, sofar(g.served), "the place is the first's again")
		resume = capacity.StepAside(ctx)
		assert.Equal(t, []string{"p1"}, sofar(g.served))
		g.first.End()
		resume()
	})
}

func BenchmarkATurnAtAnIdleGate(b *testing.B) {
	gate := capacity.NewGate(capacity.For(64))
	for b.Loop() {
		gate.Enter(b.Context(), capacity.Shopping).End()
	}
}
