// Package capacity owns the limit on how many requests a process works on at
// once, and the order in which the others are served or turned away.
package capacity

import (
	"container/list"
	"context"
	"sync"
	"time"
)

// Class says how much it would hurt to turn a request away.
type Class int

// The classes, in the order in which they are served.
const (
	Paying Class = iota
	Shopping
	Browsing
	// Classes is how many there are.
	Classes
)

func (c Class) String() string { return [...]string{"paying", "shopping", "browsing"}[c] }

// Limits size a gate. Burst and Line count those who wait in a request's own class and the classes before it.
type Limits struct {
	// AtOnce is how many requests are worked on at a time.
	AtOnce int
	// Burst is how many may wait without being a crowd. They wait for up to LongWait.
	Burst int
	// Line is how many may wait at all. The next is refused at once.
	Line int
	// ShortWait is how long a request waits in a crowd.
	ShortWait, LongWait time.Duration
}

// For returns the limits that go with a number of requests at once.
func For(atOnce int) Limits {
	return Limits{AtOnce: atOnce, Burst: 8 * atOnce, Line: 32 * atOnce, ShortWait: time.Second, LongWait: 20 * time.Second}
}

// Gate hands out turns. With room to spare, a turn costs one allocation and two uncontended locks.
type Gate struct {
	limits Limits

	mu      sync.Mutex
	working int
	lines   [Classes]list.List // of *waiter
}

type waiter struct {
	since    time.Time
	admitted chan struct{}
}

// NewGate returns a gate at which nobody waits.
func NewGate(limits Limits) *Gate { return &Gate{limits: limits} }

// Load returns how many requests have a turn, and how many of each class wait for one.
func (g *Gate) Load() (working int, waiting [Classes]int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for class := range Classes {
		waiting[class] = g.lines[class].Len()
	}
	return g.working, waiting
}

// Enter waits for a turn, which the caller must End. It returns nil if the
// request is turned away, or if ctx ends while it waits.
func (g *Gate) Enter(ctx context.Context, class Class) *Turn {
	g.mu.Lock()
	switch {
	case g.working < g.limits.AtOnce:
		g.working++
		g.mu.Unlock()
		return &Turn{gate: g}
	case g.waiting(class) >= g.limits.Line:
		g.mu.Unlock()
		return nil
	}
	w := &waiter{since: time.Now(), admitted: make(chan struct{})}
	place := g.lines[class].PushBack(w)
	g.mu.Unlock()

	review := time.NewTicker(g.limits.ShortWait)
	defer review.Stop()
	for {
		select {
		case <-w.admitted:
			return &Turn{gate: g}
		case <-review.C:
		case <-ctx.Done():
		}
		if g.giveUp(class, place, ctx.Err() != nil) {
			return nil
		}
	}
}

// giveUp takes a waiter out of line, unless it has just been admitted or has reason to stay.
func (g *Gate) giveUp(class Class, place *list.Element, abandoned bool) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	w := place.Value.(*waiter)
	select {
	case <-w.admitted:
		return false
	default:
	}
	if !abandoned && g.waiting(class) <= g.limits.Burst && time.Since(w.since) < g.limits.LongWait {
		return false
	}
	g.lines[class].Remove(place)
	return true
}

// waiting counts the waiters of a class and of those before it.
func (g *Gate) waiting(class Class) (count int) {
	for c := range class + 1 {
		count += g.lines[c].Len()
	}
	return count
}

// vacate gives a place to the next in line.
func (g *Gate) vacate() {
	g.working--
	if line := g.next(); line.Len() > 0 && g.working < g.limits.AtOnce {
		g.working++
		close(line.Remove(line.Front()).(*waiter).admitted)
	}
}

// next returns the line whose first is served next. Short of a crowd, shoppers
// do not overtake browsers, or a busy but coping shop would never show a page.
func (g *Gate) next() *list.List {
	paying, shopping, browsing := &g.lines[Paying], &g.lines[Shopping], &g.lines[Browsing]
	switch {
	case paying.Len() > 0:
		return paying
	case shopping.Len() == 0:
		return browsing
	case browsing.Len() == 0, g.waiting(Browsing) > g.limits.Burst:
		return shopping
	case browsing.Front().Value.(*waiter).since.Before(shopping.Front().Value.(*waiter).since):
		return browsing
	}
	return shopping
}
