package fanout

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"parkett/realtime/wire"
)

// record gathers what the seller and the viewers of one play report. Viewers
// report millions of times a second, so they take no lock.
type record struct {
	plan  *schedule
	start time.Time
	// laneOf is indexed by seat, and holds the lane's index plus one.
	laneOf []int32
	// dueAt is indexed by change.
	dueAt []time.Duration

	// accepted is the turns that the server has accepted, by lane.
	accepted []atomic.Int32
	// seen is the turns seen, by viewer and then lane.
	seen             []atomic.Int32
	frames           atomic.Int64
	visible, answers times

	mu         sync.Mutex
	errors     int
	firstError string
}

func newRecord(plan *schedule, seatCount, viewers int) *record {
	r := &record{
		plan:     plan,
		laneOf:   make([]int32, seatCount),
		dueAt:    make([]time.Duration, plan.load.changes()),
		accepted: make([]atomic.Int32, len(plan.lanes)),
		seen:     make([]atomic.Int32, viewers*len(plan.lanes)),
	}
	for i, l := range plan.lanes {
		r.laneOf[l.seat] = int32(i + 1)
	}
	for change := range r.dueAt {
		r.dueAt[change] = plan.due(change)
	}
	// Touching the pages now keeps their faults out of the first frames' times.
	clear(r.seen)
	r.start = time.Now()
	return r
}

// sighted takes a change for the lane's oldest turn that the viewer has not
// seen, so a loss can only lengthen the times.
func (r *record) sighted(viewer, seat int, state wire.State, now time.Duration) {
	if seat >= len(r.laneOf) || r.laneOf[seat] == 0 {
		return
	}
	i := int(r.laneOf[seat] - 1)
	seen := &r.seen[viewer*len(r.plan.lanes)+i]
	turn := int(seen.Load())
	// Before the due moment it can only be somebody else's change.
	if change := r.plan.change(i, turn); change < len(r.dueAt) && now >= r.dueAt[change] && state == r.plan.lanes[i].stateAfter(turn+1) {
		seen.Add(1)
		r.visible.add(now - r.dueAt[change])
	}
}

func (r *record) answered(laneIndex, turn int) {
	r.accepted[laneIndex].Add(1)
	r.answers.add(time.Since(r.start) - r.dueAt[r.plan.change(laneIndex, turn)])
}

func (r *record) failed(err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.errors++; r.errors == 1 {
		r.firstError = err.Error()
	}
}

// eachMissed visits every accepted change that a viewer has not seen, and counts them.
func (r *record) eachMissed(visit func(due time.Duration)) (missed int64) {
	for first := 0; first < len(r.seen); first += len(r.accepted) {
		for i := range r.accepted {
			for turn := r.seen[first+i].Load(); turn < r.accepted[i].Load(); turn++ {
				missed++
				visit(r.dueAt[r.plan.change(i, int(turn))])
			}
		}
	}
	return missed
}

// awaitSightings waits a while for changes still on their way.
func (r *record) awaitSightings(ctx context.Context, patience time.Duration) {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline) && ctx.Err() == nil; {
		// Pausing first leaves the viewers their CPU for the last frames.
		time.Sleep(3 * pollPause)
		if r.eachMissed(func(time.Duration) {}) == 0 {
			return
		}
	}
}

func (r *record) result() Result {
	seen, now := r.visible.count(), time.Since(r.start)
	missed := r.eachMissed(func(due time.Duration) { r.visible.add(now - due) })
	return Result{
		Changes:      int(r.answers.count()),
		Frames:       r.frames.Load(),
		Seen:         seen,
		Missed:       missed,
		VisibleP50Ms: r.visible.percentile(50),
		VisibleP99Ms: r.visible.percentile(99),
		AnswerP99Ms:  r.answers.percentile(99),
		Errors:       r.errors,
		FirstError:   r.firstError,
	}
}

// times counts durations by the millisecond, rounded up. The last place takes all from a minute.
type times [60_001]atomic.Int64

func (t *times) add(elapsed time.Duration) {
	t[min(int(elapsed/time.Millisecond)+1, len(t)-1)].Add(1)
}

func (t *times) count() (all int64) {
	for i := range t {
		all += t[i].Load()
	}
	return all
}

func (t *times) percentile(percent int64) (milliseconds float64) {
	left := (t.count()*percent + 99) / 100
	for i := range t {
		if left -= t[i].Load(); left <= 0 {
			return float64(i)
		}
	}
	return float64(len(t) - 1)
}
