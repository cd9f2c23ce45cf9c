package seating

import (
	"slices"

	"parkett/seatmaps"
)

// clearance is the least distance between two blocks, in pitches: two empty seats
// along a row, and in most halls an empty row.
const clearance = 2.2

// blockSizes repeats through the hall. Pairs are the commonest party.
var blockSizes = [...]int{2, 4, 2, 3, 1, 2, 3}

// Blocks are the groups of adjoining seats that a distanced performance sells whole.
type Blocks struct {
	list  [][]int
	index map[int]int
}

// NewBlocks takes what LayOutBlocks returned for the same plan.
func NewBlocks(list [][]int) *Blocks {
	b := &Blocks{list: list, index: map[int]int{}}
	for i, block := range list {
		for _, seat := range block {
			b.index[seat] = i
		}
	}
	return b
}

// List returns every block. It is shared, and must not be changed.
func (b *Blocks) List() [][]int { return b.list }

// Of returns the block that a place is in, or nil.
func (b *Blocks) Of(place int) []int {
	if i, ok := b.index[place]; ok {
		return b.list[i]
	}
	return nil
}

// Broken returns the first block of which some seats, but not all, are among the chosen; or nil.
func (b *Blocks) Broken(chosen []int) []int {
	for _, seat := range chosen {
		if block := b.Of(seat); slices.ContainsFunc(block, func(other int) bool { return !slices.Contains(chosen, other) }) {
			return block
		}
	}
	return nil
}

// LayOutBlocks fills the hall with blocks of one to four seats that keep their
// distance. Wheelchair places come first, most of them with a companion seat.
// Areas get none, since nothing keeps people apart there.
func (h *Hall) LayOutBlocks() [][]int {
	tooNear := make([]bool, len(h.cells))
	var blocks []span
	add := func(block span) {
		blocks = append(blocks, block)
		tooNear[block.start-1], tooNear[block.end] = true, true
		for _, seat := range h.seatsOf(block) {
			h.grid.around(seat, clearance*h.pitch, func(other int32) { tooNear[h.cellOf[other]] = true })
		}
	}
	for _, place := range h.wheelchairs {
		switch alone := len(blocks)%4 == 3; {
		case tooNear[place]:
		case !alone && h.is(place+1, companion) && !tooNear[place+1]:
			add(span{place, place + 2})
		case !alone && h.is(place-1, companion) && !tooNear[place-1]:
			add(span{place - 1, place + 1})
		default:
			add(span{place, place + 1})
		}
	}
	for at := range h.cells {
		block := span{at, at}
		for block.size() < blockSizes[len(blocks)%len(blockSizes)] && !tooNear[block.end] && !h.is(block.end, reserved|closed) {
			block.end++
		}
		if block.size() > 0 {
			add(block)
		}
	}
	slices.SortFunc(blocks, func(a, b span) int { return a.start - b.start })
	list := make([][]int, len(blocks))
	for i, block := range blocks {
		list[i] = h.seatsOf(block)
	}
	return list
}

// inBlocks finds one block of exactly the party's size, or else several.
func (s *search) inBlocks() []span {
	var ordinary, withWheelchair []span
	for _, seats := range s.wish.Blocks.list {
		start := int(s.cellOf[seats[0]])
		block := span{start, start + len(seats)}
		switch {
		case block.size() > s.wish.Party, slices.ContainsFunc(s.marks[block.start:block.end], func(m mark) bool { return m&suits == 0 }):
		case s.has(block, wheelchair):
			withWheelchair = append(withWheelchair, block)
		default:
			ordinary = append(ordinary, block)
		}
	}
	firsts := ordinary
	if s.wish.Wheelchair {
		firsts = withWheelchair
	}
	var best ranking
	for _, block := range firsts {
		if block.size() == s.wish.Party {
			s.rank(&best, block, 0, s.handicap(block.start))
		}
	}
	if best.found() {
		return []span{best.span}
	}
	return s.split(firsts, ordinary, true)
}

// ForSale says for each of a plan's places whether it is sold at all. Blocks may be nil.
func ForSale(plan *seatmaps.Plan, blocks *Blocks) []bool {
	open := make([]bool, plan.PlaceCount())
	for place := range open {
		if blocks != nil {
			open[place] = blocks.Of(place) != nil
		} else {
			open[place] = place >= len(plan.Seats) || plan.Seats[place].Type != seatmaps.Unavailable
		}
	}
	return open
}
