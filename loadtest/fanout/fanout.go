// Package fanout measures how long a hold or release takes to reach every viewer
// of a performance, and checks that they all end on the true map.
package fanout

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"parkett/realtime/wire"
)

// Seller changes the seats of one performance, and knows the truth about them.
type Seller interface {
	PerformanceID() string
	// Seats are those that Set may change. Each is free or held.
	Seats() []int
	// Set frees or holds a seat. Different seats may be set at once.
	Set(ctx context.Context, seat int, state wire.State) error
	States(ctx context.Context) ([]wire.State, error)
}

// Load is the changes of one play.
type Load struct {
	// Rate is the holds and releases a second.
	Rate     int
	Duration time.Duration
	// Settle is how long viewers have to catch up. Zero means 10 s.
	Settle time.Duration
}

func (l Load) changes() int { return int(l.Duration * time.Duration(l.Rate) / time.Second) }

// Seats is how many seats the load takes turns on.
func (l Load) Seats() int { return min(l.Rate*secondsBetweenTurns, l.changes()) }

func (l Load) validate() error {
	switch {
	case l.Rate < 1 || l.Rate > 5000:
		return fmt.Errorf("the rate must be from 1 to 5,000 a second, not %d", l.Rate)
	case l.Duration > 10*time.Minute || l.changes() < 1:
		return fmt.Errorf("the duration must hold at least one change and be at most 10m, not %s", l.Duration)
	}
	return nil
}

// Result is what one play measured. Times are from a change's scheduled moment.
type Result struct {
	// Changes counts the holds and releases that the server accepted.
	Changes int
	// Frames counts the frames that viewers received.
	Frames int64
	// Seen and Missed count pairs of a change and a viewer. A missed pair enters
	// the times too, with the wait until the play gave up on it.
	Seen, Missed               int64
	VisibleP50Ms, VisibleP99Ms float64
	// AnswerP99Ms is the time to the seller's answer.
	AnswerP99Ms float64

	ViewersWrong int
	// Errors counts changes that failed, and connections that broke.
	Errors     int
	FirstError string
}

// Faults is zero if nothing failed, and every viewer saw everything and ended right.
func (r Result) Faults() int64 { return int64(r.Errors+r.ViewersWrong) + r.Missed }

// Play makes the changes on schedule while the crowd watches. An error means that there was nothing to measure.
func (c *Crowd) Play(ctx context.Context, load Load) (Result, error) {
	if err := load.validate(); err != nil {
		return Result{}, err
	}
	settle := cmp.Or(load.Settle, 10*time.Second)
	// Earlier changes must not be taken for these. A viewer that stays wrong is counted at the end.
	if _, err := c.CountWrong(ctx, settle); err != nil {
		return Result{}, err
	}
	states, err := c.seller.States(ctx)
	if err != nil {
		return Result{}, err
	}
	plan, err := newSchedule(load, c.seller.Seats(), states)
	if err != nil {
		return Result{}, err
	}
	record := newRecord(plan, len(states), len(c.Viewers))
	c.record.Store(record)
	defer c.record.Store(nil)
	plan.play(ctx, c.seller, record)
	record.awaitSightings(ctx, settle)
	for _, v := range c.Viewers {
		if err := v.Err(); err != nil {
			record.failed(fmt.Errorf("a viewer's connection: %w", err))
		}
	}
	result := record.result()
	result.ViewersWrong, err = c.CountWrong(ctx, settle)
	return result, cmp.Or(ctx.Err(), err)
}
