// Package seating owns the rules for choosing seats: how good a seat is, the best
// seats for a party, single gaps, companion seats and distanced blocks. It is
// pure: the caller says which places are free, as one bool for each index.
package seating

import (
	"math"
	"slices"

	"parkett/seatmaps"
)

// trait is what the plan says of a seat, as bits.
type trait uint8

const (
	wheelchair trait = 1 << iota
	companion
	restricted
	steps
	onAisle
	// spared seats never count as a single gap.
	spared
	closed

	reserved = wheelchair | companion
)

var traitByType = map[seatmaps.SeatType]trait{
	seatmaps.Wheelchair: wheelchair, seatmaps.Companion: companion,
	seatmaps.RestrictedView: restricted, seatmaps.Unavailable: closed,
}

// cell is a seat in a Hall's line-up, or the closed cell between two runs.
type cell struct {
	seat   int32
	band   int16
	traits trait
}

// span is the cells from start up to end.
type span struct{ start, end int }

func (s span) size() int            { return s.end - s.start }
func (s span) overlaps(o span) bool { return s.start < o.end && o.start < s.end }

// run is adjoining seats from one aisle or row end to the next.
type run struct {
	span
	section int
}

// Hall is a plan prepared for searching. It never changes, so any number of
// goroutines may share one.
type Hall struct {
	plan *seatmaps.Plan
	// cells lines up every run, so that adjoining seats are adjoining cells and a search is one pass.
	cells  []cell
	cellOf []int32
	runs   []run
	// qualityBefore sums the quality of all earlier cells.
	qualityBefore []int64
	wheelchairs   []int
	// pitch is the usual distance between adjoining seats, and the unit of all distances here.
	pitch       float64
	grid        grid
	areasByRank []int
}

// Prepare does once what every search in a plan needs.
func Prepare(plan *seatmaps.Plan) *Hall {
	h := &Hall{plan: plan, cellOf: make([]int32, len(plan.Seats)), pitch: usualPitch(plan.Seats)}
	h.lineUp()
	h.spare()
	h.grid = newGrid(plan.Seats, elsewhere*h.pitch)
	h.rate()
	return h
}

// WithCompanionsReleased returns the same hall with its companion seats sold like any other.
func (h *Hall) WithCompanionsReleased() *Hall {
	released := *h
	released.cells = slices.Clone(h.cells)
	for at := range released.cells {
		released.cells[at].traits &^= companion | spared
	}
	released.spare()
	return &released
}

func (h *Hall) lineUp() {
	between := cell{seat: seatmaps.NoSeat, traits: closed}
	h.cells = append(make([]cell, 0, len(h.plan.Seats)+4*len(h.plan.Rows)), between)
	for _, row := range h.plan.Rows {
		start := len(h.cells)
		for _, index := range row.Seats {
			seat := &h.plan.Seats[index]
			traits := traitByType[seat.Type]
			if !seat.StepFree {
				traits |= steps
			}
			if seat.Previous == seatmaps.NoSeat || seat.Next == seatmaps.NoSeat {
				traits |= onAisle
			}
			if traits&wheelchair != 0 {
				h.wheelchairs = append(h.wheelchairs, len(h.cells))
			}
			h.cellOf[index] = int32(len(h.cells))
			h.cells = append(h.cells, cell{seat: int32(index), band: int16(seat.Band), traits: traits})
			if seat.Next == seatmaps.NoSeat {
				h.runs = append(h.runs, run{span{start, len(h.cells)}, row.Section})
				h.cells = append(h.cells, between)
				start = len(h.cells)
			}
		}
	}
}

func (h *Hall) spare() {
	for at := range h.cells {
		if h.is(at, reserved) {
			for near := at - 1; near <= at+1; near++ {
				h.cells[near].traits |= spared
			}
		}
	}
}

func usualPitch(seats []seatmaps.Seat) float64 {
	pitches := make([]float64, 0, len(seats))
	for _, seat := range seats {
		if seat.Next != seatmaps.NoSeat {
			next := &seats[seat.Next]
			pitches = append(pitches, max(seat.Radius, math.Hypot(next.X-seat.X, next.Y-seat.Y)))
		}
	}
	switch {
	case len(pitches) > 0:
		slices.Sort(pitches)
		return pitches[len(pitches)/2]
	case len(seats) > 0:
		return 2.5 * seats[0].Radius
	}
	return 1
}

// is reports whether a cell has any of the traits.
func (h *Hall) is(at int, traits trait) bool { return h.cells[at].traits&traits != 0 }

// has reports whether any cell of a span has any of the traits.
func (h *Hall) has(s span, traits trait) bool {
	return slices.ContainsFunc(h.cells[s.start:s.end], func(c cell) bool { return c.traits&traits != 0 })
}

// touchesAisle needs to look only at the ends, since a span lies within a run.
func (h *Hall) touchesAisle(s span) bool { return h.is(s.start, onAisle) || h.is(s.end-1, onAisle) }

func (h *Hall) seatsOf(s span) []int {
	seats := make([]int, s.size())
	for i := range seats {
		seats[i] = int(h.cells[s.start+i].seat)
	}
	return seats
}

// cellsOf returns the cells of those places that are seats, in order.
func (h *Hall) cellsOf(places []int) []int {
	var cells []int
	for _, place := range places {
		if place >= 0 && place < len(h.cellOf) {
			cells = append(cells, int(h.cellOf[place]))
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}
