package drill

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"parkett/loadtest/buyer"
)

const (
	// Each unknown outcome can double porcupine's search, so a visitor who has had this many only looks.
	mostUnknowns = 3
	// An answer that takes longer counts as unknown.
	answerTime = 5 * time.Second
	meanPause  = 50 * time.Millisecond
)

// table records visitors who hold and release the same few seats, through either shop.
type table struct {
	site          *Site
	performanceID string
	seats         []int
	epoch         time.Time

	mu      sync.Mutex
	history []operation
}

func (t *table) recorded() []operation {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.history)
}

// visit goes on until ctx ends, and then looks in the basket a last time.
func (t *table) visit(ctx, round context.Context, number int, visitor *buyer.Buyer) {
	// After a failure a shop is left alone until it is ready, as a load balancer would.
	suspect, unknowns := make([]bool, len(t.site.tills)), 0
	for sleep(ctx, rand.N(2*meanPause)) {
		shop := rand.N(len(t.site.tills))
		at := visitor.At(t.site.tills[shop])
		if suspect[shop] {
			probe, cancel := context.WithTimeout(ctx, time.Second)
			suspect[shop] = at.Ready(probe) != nil
			cancel()
			continue
		}
		op := operation{visitor: number, verb: []verb{hold, hold, release, release, release, look}[rand.N(6)], seats: 1 << rand.N(tableSeats)}
		if unknowns == mostUnknowns {
			op.verb = look
		}
		if op.verb == hold {
			op.seats |= 1 << rand.N(tableSeats)
		}
		if suspect[shop] = !t.perform(round, at, op); suspect[shop] && op.verb != look {
			unknowns++
		}
	}
	t.perform(round, visitor, operation{visitor: number, verb: look})
}

// perform records an operation, and reports whether the shop said how it went.
func (t *table) perform(ctx context.Context, visitor *buyer.Buyer, op operation) (answered bool) {
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	var seats []int
	for i, seat := range t.seats {
		if op.seats&(1<<i) != 0 {
			seats = append(seats, seat)
		}
	}
	var basket buyer.Basket
	var err error
	op.start = time.Since(t.epoch)
	switch op.verb {
	case hold:
		_, err = visitor.Hold(ctx, t.performanceID, seats...)
	case release:
		err = visitor.Release(ctx, t.performanceID, seats[0])
	case look:
		basket, err = visitor.Basket(ctx)
		op.seats = 0
		for _, seat := range buyer.Seats(basket.Lines) {
			op.seats |= 1 << slices.Index(t.seats, seat)
		}
	}
	op.end = time.Since(t.epoch)

	switch problem, refused := errors.AsType[*buyer.Problem](err); {
	case err == nil:
	case refused && problem.Code == "seat_taken":
		op.outcome = taken
	case op.verb == look, refused && problem.Code == "overloaded":
		return false
	default:
		op.outcome = unknown
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.history = append(t.history, op)
	return op.outcome != unknown
}
