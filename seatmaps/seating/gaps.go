package seating

import (
	"cmp"
	"slices"
)

// Problem is something wrong with a buyer's seats, and an exchange that mends it.
type Problem struct {
	// Seats are the gaps, or the companion seats.
	Seats   []int
	Release []int
	Hold    []int
}

// Gaps finds the single gaps that a buyer's seats leave: free seats that they cut
// off from every other free seat. Each cluster of the buyer's seats is judged by
// itself, and gets the nearest seats together that leave none.
//
// A cluster is let off if it has a wheelchair place, or if every choice of its
// size in the same stretch of free seats leaves a gap too. A seat that is, or
// adjoins, a wheelchair place or companion seat is never a gap.
func (h *Hall) Gaps(free []bool, chosen []int) []Problem {
	s, own := h.searchAround(free, chosen)
	var problems []Problem
	for len(own) > 0 {
		cluster := s.firstCluster(own)
		own = own[len(cluster):]
		gaps := s.gapsOf(cluster)
		if len(gaps) == 0 || slices.ContainsFunc(cluster, func(at int) bool { return h.is(at, wheelchair) }) {
			continue
		}
		s.vacate(cluster)
		var instead span
		if s.avoidable(cluster) {
			instead = s.nearestLike(cluster, 0)
		}
		s.occupy(cluster)
		if instead.size() > 0 {
			problems = append(problems, s.exchange(gaps, cluster, instead))
		}
	}
	return problems
}

// searchAround sees the buyer's own seats as taken, however old free is.
func (h *Hall) searchAround(free []bool, chosen []int) (s *search, own []int) {
	s, own = h.newSearch(free, Wish{}), h.cellsOf(chosen)
	s.occupy(own)
	return s, own
}

func (s *search) occupy(cells []int) {
	for _, at := range cells {
		s.marks[at] = 0
	}
}

func (s *search) vacate(cells []int) {
	for _, at := range cells {
		if s.marks[at] = vacant; !s.is(at, reserved) {
			s.marks[at] |= offered
		}
	}
}

// firstCluster returns the first cells that follow each other with at most one free seat between.
func (s *search) firstCluster(cells []int) []int {
	n := 1
	for n < len(cells) && (cells[n]-cells[n-1] == 1 || cells[n]-cells[n-1] == 2 && s.marked(cells[n]-1, vacant)) {
		n++
	}
	return cells[:n]
}

func (s *search) gapsOf(cluster []int) (seats []int) {
	for at := cluster[0] - 1; at <= cluster[len(cluster)-1]+1; at++ {
		if s.marked(at, vacant) && !s.marked(at-1, vacant) && !s.marked(at+1, vacant) && !s.is(at, spared) {
			seats = append(seats, int(s.cells[at].seat))
		}
	}
	return seats
}

// avoidable reports whether a vacated cluster could sit in its stretch of free seats without leaving a gap.
func (s *search) avoidable(cluster []int) bool {
	at := cluster[0]
	for s.marked(at-1, vacant) {
		at--
	}
	for streak := 0; s.marked(at, vacant); at++ {
		if streak++; s.is(at, reserved) {
			streak = 0
		}
		if streak >= len(cluster) && s.gapsBeside(span{at + 1 - len(cluster), at + 1}) == 0 {
			return true
		}
	}
	return false
}

// likeness ranks a stand-in for some seats. Lower is better, field by field.
type likeness struct {
	otherBands, worse int
	distance          float64
}

func (a likeness) compare(b likeness) int {
	return cmp.Or(a.otherBands-b.otherBands, a.worse-b.worse, cmp.Compare(a.distance, b.distance))
}

// nearestLike returns as many offered seats together as there are cells, leaving
// at most so many gaps, or an empty span. It prefers the same bands, then seats
// that bring no new restricted view or steps, then the nearest.
func (s *search) nearestLike(cells []int, gaps int) (best span) {
	extent := span{cells[0], cells[len(cells)-1] + 1}
	from, bands, drawbacks := s.spotOf(extent), make([]int, len(s.plan.Bands)), restricted|steps
	for _, at := range cells {
		bands[s.cells[at].band]++
		drawbacks &^= s.cells[at].traits
	}
	var lowest likeness
	for stretch := range s.stretches() {
		for start := stretch.start; start+len(cells) <= stretch.end; start++ {
			candidate := span{start, start + len(cells)}
			if s.gapsBeside(candidate) > gaps {
				continue
			}
			its := likeness{distance: from.distance(s.spotOf(candidate))}
			if !candidate.overlaps(span{extent.start - 1, extent.end + 1}) {
				// Moving along the row is a smaller change than moving as far to another.
				its.distance += 0.5
			}
			if best.size() > 0 && its.compare(lowest) >= 0 {
				continue
			}
			if its.otherBands = s.outsideBands(candidate, bands); s.has(candidate, drawbacks) {
				its.worse = 1
			}
			if best.size() == 0 || its.compare(lowest) < 0 {
				best, lowest = candidate, its
			}
		}
	}
	return best
}

// outsideBands counts the seats of a span that a tally of bands has no room for.
func (s *search) outsideBands(candidate span, bands []int) (count int) {
	cells := s.cells[candidate.start:candidate.end]
	for _, c := range cells {
		if bands[c.band]--; bands[c.band] < 0 {
			count++
		}
	}
	for _, c := range cells {
		bands[c.band]++
	}
	return count
}

// exchange words a move as the seats that differ, and keeps later suggestions off the new ones.
func (s *search) exchange(seats, cells []int, instead span) Problem {
	problem := Problem{Seats: seats, Release: []int{}, Hold: []int{}}
	for _, at := range cells {
		if at < instead.start || at >= instead.end {
			problem.Release = append(problem.Release, int(s.cells[at].seat))
		}
	}
	for at := instead.start; at < instead.end; at++ {
		if !slices.Contains(cells, at) {
			problem.Hold = append(problem.Hold, int(s.cells[at].seat))
			s.marks[at] &^= offered
		}
	}
	return problem
}
