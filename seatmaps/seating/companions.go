package seating

import "slices"

// StrayCompanions returns the companion seats that are chosen without a wheelchair
// place that they adjoin. One that adjoins none goes with any in the hall, and in
// a hall with none it is not stray.
func (h *Hall) StrayCompanions(chosen []int) (seats []int) {
	own := h.cellsOf(chosen)
	places := slices.DeleteFunc(slices.Clone(own), func(at int) bool { return !h.is(at, wheelchair) })
	for _, at := range own {
		if !h.is(at, companion) {
			continue
		}
		stray := len(places) == 0 && len(h.wheelchairs) > 0
		if h.has(span{at - 1, at + 2}, wheelchair) {
			stray = !slices.Contains(places, at-1) && !slices.Contains(places, at+1)
		}
		if stray {
			seats = append(seats, int(h.cells[at].seat))
		}
	}
	return seats
}

// Companions returns a problem for each stray companion seat. It suggests an
// ordinary seat nearby, or none if none is free, and never the wheelchair place,
// which somebody else may need.
func (h *Hall) Companions(free []bool, chosen []int) []Problem {
	strays := h.StrayCompanions(chosen)
	if len(strays) == 0 {
		return nil
	}
	s, own := h.searchAround(free, chosen)
	problems := make([]Problem, len(strays))
	for i, seat := range strays {
		cells := []int{int(h.cellOf[seat])}
		s.vacate(cells)
		instead := s.pastOwn(cells[0], own)
		for gaps := 0; instead.size() == 0 && gaps <= 2; gaps++ {
			instead = s.nearestLike(cells, gaps)
		}
		s.occupy(cells)
		problems[i] = s.exchange([]int{seat}, cells, instead)
	}
	return problems
}

// pastOwn returns the seat at the far end of the buyer's seats that adjoin a cell,
// which keeps the party together, if it is as good. Otherwise the span is empty.
func (s *search) pastOwn(from int, own []int) span {
	for _, step := range [...]int{-1, 1} {
		at := from + step
		for slices.Contains(own, at) {
			at += step
		}
		seat := span{at, at + 1}
		if at != from+step && s.marked(at, offered) && s.cells[at].band == s.cells[from].band && !s.is(at, restricted) && s.gapsBeside(seat) == 0 {
			return seat
		}
	}
	return span{}
}
