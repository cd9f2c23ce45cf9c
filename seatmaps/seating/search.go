package seating

import (
	"iter"
	"math/bits"
)

// mark is what one search knows of a cell, as bits.
type mark uint8

const (
	vacant mark = 1 << iota
	// suits is a vacant seat that meets the wish.
	suits
	// offered is a seat that suits and is neither a wheelchair place nor a companion seat.
	offered
	// seenBefore is near an avoided seat.
	seenBefore
)

// search is a hall at one instant, as one party sees it.
type search struct {
	*Hall
	wish  Wish
	marks []mark
}

func (h *Hall) newSearch(free []bool, wish Wish) *search {
	s := &search{Hall: h, wish: wish, marks: make([]mark, len(h.cells))}
	var unwanted trait
	if wish.StepFree {
		unwanted |= steps
	}
	if wish.ClearView {
		unwanted |= restricted
	}
	for _, r := range h.runs {
		for at := r.start; at < r.end; at++ {
			switch c := h.cells[at]; {
			case !free[c.seat] || c.traits&closed != 0:
			case c.traits&unwanted != 0 || !wish.allows(int(c.band), r.section):
				s.marks[at] = vacant
			case c.traits&reserved != 0:
				s.marks[at] = vacant | suits
			default:
				s.marks[at] = vacant | suits | offered
			}
		}
	}
	for _, at := range h.cellsOf(wish.Avoid) {
		s.marks[at] &^= suits | offered
		h.grid.around(int(h.cells[at].seat), elsewhere*h.pitch, func(seat int32) { s.marks[h.cellOf[seat]] |= seenBefore })
	}
	return s
}

func (s *search) marked(at int, m mark) bool { return s.marks[at]&m != 0 }

// stretches yields every longest span of offered seats, in order.
func (s *search) stretches() iter.Seq[span] {
	return func(yield func(span) bool) {
		start := 0
		for at, m := range s.marks {
			if m&offered != 0 {
				continue
			}
			if at > start && !yield(span{start, at}) {
				return
			}
			start = at + 1
		}
	}
}

// gapsBeside counts the single gaps that taking a span would leave.
func (s *search) gapsBeside(taken span) (gaps int) {
	if at := taken.start - 1; s.marked(at, vacant) && !s.marked(at-1, vacant) && !s.is(at, spared) {
		gaps++
	}
	if at := taken.end; s.marked(at, vacant) && !s.marked(at+1, vacant) && !s.is(at, spared) {
		gaps++
	}
	return gaps
}

func (s *search) nearAvoided(candidate span) bool {
	return s.marked(candidate.start, seenBefore) || s.marked(candidate.end-1, seenBefore)
}

// groups returns nil if the party does not fit.
func (s *search) groups() []span {
	if s.wish.Blocks != nil {
		return s.inBlocks()
	}
	var best ranking
	if s.wish.Wheelchair {
		s.rankWithWheelchair(&best)
	} else {
		s.rankOrdinary(&best)
	}
	if best.found() {
		return []span{best.span}
	}
	return s.inStretches()
}

// ranking keeps the best span so far. Of equals, the first stays.
type ranking struct {
	span
	faults  int
	quality int64
}

func (r *ranking) found() bool { return r.end > 0 }

func (s *search) rank(best *ranking, candidate span, gaps int, handicap int64) {
	if s.wish.Aisle && !s.touchesAisle(candidate) {
		return
	}
	faults, quality := 2*gaps, s.quality(candidate)-handicap
	if s.nearAvoided(candidate) {
		faults++
	}
	if !best.found() || faults < best.faults || faults == best.faults && quality > best.quality {
		*best = ranking{candidate, faults, quality}
	}
}

// handicap is the wish's scatter for the seats that start at a cell.
func (s *search) handicap(at int) int64 {
	if s.wish.Scatter == 0 {
		return 0
	}
	// The two halves of a wide product, folded, are a cheap and well-mixed hash.
	high, low := bits.Mul64(s.wish.Seed^0xa0761d6478bd642f, uint64(at)*0x9e3779b97f4a7c15)
	return int64((high ^ low) % uint64(s.wish.Scatter*point*s.wish.Party))
}

func (s *search) rankOrdinary(best *ranking) {
	party := s.wish.Party
	for stretch := range s.stretches() {
		if stretch.size() < party {
			continue
		}
		handicap := s.handicap(stretch.start)
		for start := stretch.start; start+party <= stretch.end; start++ {
			candidate := span{start, start + party}
			s.rank(best, candidate, s.gapsBeside(candidate), handicap)
		}
	}
}

func (s *search) rankWithWheelchair(best *ranking) {
	party := s.wish.Party
	for _, place := range s.wheelchairs {
		reach := s.reachFrom(place)
		for start := max(reach.start, place-party+1); start <= place && start+party <= reach.end; start++ {
			if candidate := (span{start, start + party}); s.accompanied(place, candidate) {
				s.rank(best, candidate, s.gapsBeside(candidate), s.handicap(place))
			}
		}
	}
}

// reachFrom returns all that could be given in one group with a wheelchair
// place: itself, its companion seats and the offered seats beyond. It is empty if the place does not suit.
func (s *search) reachFrom(place int) span {
	if !s.marked(place, suits) {
		return span{place, place}
	}
	edge := func(step int) int {
		at := place + step
		if s.is(at, companion) && s.marked(at, suits) {
			at += step
		}
		for s.marked(at, offered) {
			at += step
		}
		return at
	}
	return span{edge(-1) + 1, edge(1)}
}

// accompanied reports whether a group round a wheelchair place has its companion
// seat, or needs none because there is no such seat or nobody to sit in it.
func (s *search) accompanied(place int, group span) bool {
	return s.wish.Party == 1 || s.has(group, companion) || !s.has(span{place - 1, place + 2}, companion)
}
