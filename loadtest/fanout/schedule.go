package fanout

import (
	"context"
	"fmt"
	"sync"
	"time"

	"parkett/realtime/wire"
)

// secondsBetweenTurns keeps a seat's hold and release far enough apart that a
// sound server never merges them into no change at all.
const secondsBetweenTurns = 2

// schedule has seats held and released by turns, one seat to a lane. Change n is
// due n/Rate seconds after the start and belongs to lane n % len(lanes).
type schedule struct {
	load  Load
	lanes []lane
}

type lane struct {
	seat  int
	first wire.State
}

func newSchedule(load Load, seats []int, states []wire.State) (*schedule, error) {
	if len(seats) < load.Seats() {
		return nil, fmt.Errorf("%d changes a second need %d free seats, and there are %d", load.Rate, load.Seats(), len(seats))
	}
	s := &schedule{load: load}
	for _, seat := range seats[:load.Seats()] {
		s.lanes = append(s.lanes, lane{seat: seat, first: states[seat]})
	}
	return s, nil
}

// stateAfter is the seat's state once it has taken so many turns.
func (l lane) stateAfter(turns int) wire.State {
	if (l.first == wire.Held) == (turns%2 == 0) {
		return wire.Held
	}
	return wire.Free
}

// change numbers a lane's turn among all changes.
func (s *schedule) change(laneIndex, turn int) int { return turn*len(s.lanes) + laneIndex }

func (s *schedule) due(change int) time.Duration {
	return time.Duration(change) * time.Second / time.Duration(s.load.Rate)
}

// play sends each change when it is due. A slow answer delays only its own
// lane, and that delay is measured too, since times run from the due moment.
func (s *schedule) play(ctx context.Context, seller Seller, record *record) {
	var lanes sync.WaitGroup
	for i, l := range s.lanes {
		lanes.Go(func() {
			for turn := 0; s.change(i, turn) < s.load.changes(); turn++ {
				select {
				case <-time.After(s.due(s.change(i, turn)) - time.Since(record.start)):
				case <-ctx.Done():
					return
				}
				if err := seller.Set(ctx, l.seat, l.stateAfter(turn+1)); err != nil {
					// The seat's state is now unknown, so the lane ends.
					record.failed(err)
					return
				}
				record.answered(i, turn)
			}
		})
	}
	lanes.Wait()
}
