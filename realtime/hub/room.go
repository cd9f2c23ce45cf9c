package hub

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"parkett/realtime/wire"
)

// room is one watched performance. Changes gather in its replica, and requests
// in its inbox, until its goroutine takes them all for the next sweep.
type room struct {
	hub  *Hub
	id   string
	ctx  context.Context
	stop context.CancelFunc
	wake signal
	// viewers is the number of members after the last sweep.
	viewers atomic.Int64

	mu      sync.Mutex
	replica replica
	inbox   inbox
	// waiting are the watches that the read under way will admit or refuse.
	waiting []*watch
	// trueAt is the latest time at which the replica is known to have missed nothing.
	trueAt    time.Time
	reading   bool
	readAgain bool
	// gone says that the database no longer knows the performance.
	gone bool
}

type inbox struct {
	joining, leaving, recovered []*watch
	changed                     bool
}

func newRoom(h *Hub, id string) *room {
	ctx, stop := context.WithCancel(h.ctx)
	return &room{hub: h, id: id, ctx: ctx, stop: stop, wake: newSignal()}
}

func (r *room) post(put func(*inbox)) {
	r.mu.Lock()
	put(&r.inbox)
	r.mu.Unlock()
	r.wake.raise()
}

func (r *room) apply(changes []wire.SeatChange) {
	r.mu.Lock()
	for _, change := range changes {
		r.replica.apply(change)
	}
	r.mu.Unlock()
	r.wake.raise()
}

// join answers from the replica while checks keep vouching for it, and otherwise after a read.
func (r *room) join(w *watch) {
	r.mu.Lock()
	defer r.mu.Unlock()
	vouched := r.replica.loaded && !r.gone && time.Since(r.trueAt) <= r.hub.config.CheckInterval*3/2
	if vouched && len(r.waiting) == 0 {
		r.inbox.joining = append(r.inbox.joining, w)
		r.wake.raise()
		return
	}
	r.waiting = append(r.waiting, w)
	if !r.reading {
		r.startRead()
	}
}

func (r *room) expectsViewers() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.waiting)+len(r.inbox.joining) > 0
}

// repair has the seats read again. A read already under way may be too old to
// hold what is missing, so another follows it.
func (r *room) repair() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.reading {
		r.readAgain = true
	} else {
		r.startRead()
	}
}

// startRead is called with mu held. A copy that can only be behind is mended,
// which spares a busy performance a whole read at every check.
func (r *room) startRead() {
	r.reading, r.readAgain = true, false
	turns, read := r.hub.repairTurns, r.readAll
	switch {
	case !r.replica.loaded:
		turns = r.hub.loadTurns
	case !r.replica.doubted && !r.gone && len(r.waiting) == 0:
		sums := r.replica.blockSums()
		read = func(ctx context.Context) (func(), error) { return r.readDifferences(ctx, sums) }
	}
	r.replica.beginRead()
	began := time.Now()
	r.hub.running.Go(func() {
		takeIn, err := r.inTurn(turns, read)
		refused, code := r.finishRead(began, takeIn, err)
		for _, w := range refused {
			w.refuse(code)
		}
		r.wake.raise()
	})
}

// reading asks the database. What it returns is called with mu held, and gives the answer to the replica.
type reading func(context.Context) (takeIn func(), err error)

func (r *room) inTurn(turns chan struct{}, read reading) (func(), error) {
	ctx, cancel := context.WithTimeout(r.ctx, r.hub.config.SourceTimeout)
	defer cancel()
	select {
	case turns <- struct{}{}:
		defer func() { <-turns }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	takeIn, err := read(ctx)
	if errors.Is(err, wire.ErrUnknownPerformance) {
		r.hub.noteSource(r.ctx, &r.hub.readsFailing, nil)
	} else {
		r.hub.noteSource(r.ctx, &r.hub.readsFailing, err)
	}
	return takeIn, err
}

func (r *room) readAll(ctx context.Context) (func(), error) {
	r.hub.reads.Add(1)
	seats, err := r.hub.config.Source.Seats(ctx, r.id)
	if err == nil && len(seats.States) != len(seats.Versions) {
		err = fmt.Errorf("performance %s has %d states but %d versions", r.id, len(seats.States), len(seats.Versions))
	}
	return func() {
		if r.replica.finishRead(seats) {
			r.hub.config.Log.Warn("the database has gone back in time; replacing the map", "performance", r.id)
		}
	}, err
}

func (r *room) readDifferences(ctx context.Context, sums []int64) (func(), error) {
	seats, err := r.hub.config.Source.Differences(ctx, r.id, blockSeats, sums)
	return func() {
		r.replica.finishMending(seats)
		r.readAgain = r.readAgain || r.replica.doubted
	}, err
}

func (r *room) finishRead(began time.Time, takeIn func(), err error) (refused []*watch, code string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	waiting := r.waiting
	r.waiting, r.reading = nil, false
	if err != nil {
		r.replica.abandonRead()
		if !errors.Is(err, wire.ErrUnknownPerformance) {
			return waiting, wire.CodeUnavailable
		}
		// Viewers stay, since a restore may bring it back; fetching again tells them what happened.
		r.inbox.changed = r.inbox.changed || !r.gone
		r.gone = true
		return waiting, wire.CodePerformanceNotFound
	}
	takeIn()
	r.trueAt, r.gone = began, false
	r.inbox.joining = append(r.inbox.joining, waiting...)
	if r.readAgain {
		r.startRead()
	}
	return nil, ""
}
