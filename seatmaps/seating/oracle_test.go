package seating_test

import (
	"slices"

	"parkett/seatmaps"
	"parkett/seatmaps/seating"
)

// The oracle states each rule as plainly as it can, from the plan's neighbours alone.

func (s scene) is(seat int, types ...seatmaps.SeatType) bool {
	return seat != seatmaps.NoSeat && slices.Contains(types, s.plan.Seats[seat].Type)
}

func (s scene) reserved(seat int) bool { return s.is(seat, seatmaps.Wheelchair, seatmaps.Companion) }

func (s scene) beside(seat int) []int {
	return []int{s.plan.Seats[seat].Previous, s.plan.Seats[seat].Next}
}

// windows lists every choice of so many free seats that adjoin.
func (s scene) windows(size int) (all [][]int) {
	for first := range s.plan.Seats {
		var window []int
		for seat := first; seat != seatmaps.NoSeat && s.free[seat] && len(window) < size; seat = s.plan.Seats[seat].Next {
			window = append(window, seat)
		}
		if len(window) == size {
			all = append(all, window)
		}
	}
	return all
}

// gapsLeftBy lists the free seats that adjoin a chosen one and no other free one.
func (s scene) gapsLeftBy(chosen []int) (gaps []int) {
	isChosen := func(seat int) bool { return slices.Contains(chosen, seat) }
	isFree := func(seat int) bool { return seat != seatmaps.NoSeat && s.free[seat] && !isChosen(seat) }
	for _, its := range chosen {
		for _, seat := range s.beside(its) {
			if isFree(seat) && !slices.ContainsFunc(s.beside(seat), isFree) && !s.reserved(seat) && !slices.ContainsFunc(s.beside(seat), s.reserved) {
				gaps = append(gaps, seat)
			}
		}
	}
	slices.Sort(gaps)
	return slices.Compact(gaps)
}

// suits judges what a wish asks of every seat.
func (s scene) suits(wish seating.Wish, index int) bool {
	seat := &s.plan.Seats[index]
	return (wish.Bands == nil || wish.Bands[seat.Band]) && (wish.Section == nil || *wish.Section == s.plan.Rows[seat.Row].Section) &&
		(seat.StepFree || !wish.StepFree) && (seat.Type != seatmaps.RestrictedView || !wish.ClearView) && !slices.Contains(wish.Avoid, index)
}

// fits judges a group: the one that meets the need for an aisle or a wheelchair place if first, and otherwise any further one.
func (s scene) fits(wish seating.Wish, group []int, first bool) bool {
	var wheelchairs, companions []int
	onAisle := false
	for _, seat := range group {
		switch {
		case !s.suits(wish, seat):
			return false
		case s.is(seat, seatmaps.Wheelchair):
			wheelchairs = append(wheelchairs, seat)
		case s.is(seat, seatmaps.Companion):
			companions = append(companions, seat)
		}
		onAisle = onAisle || slices.Contains(s.beside(seat), seatmaps.NoSeat)
	}
	if first && wish.Aisle && !onAisle {
		return false
	}
	if !first || !wish.Wheelchair {
		return len(wheelchairs)+len(companions) == 0
	}
	if len(wheelchairs) != 1 {
		return false
	}
	its := slices.DeleteFunc(s.beside(wheelchairs[0]), func(seat int) bool { return !s.is(seat, seatmaps.Companion) })
	stray := slices.ContainsFunc(companions, func(seat int) bool { return !slices.Contains(its, seat) })
	return !stray && (wish.Party == 1 || len(its) == 0 || len(companions) > 0)
}

func (s scene) rating(seats []int) (sum int) {
	for _, seat := range seats {
		sum += s.plan.Seats[seat].Quality
	}
	return sum
}

// bestTogether tries every window: the fewest gaps, then the best rating. It is nil if none fits.
func (s scene) bestTogether(wish seating.Wish, rating func([]int) int) (best []int) {
	var fewest, highest int
	for _, window := range s.windows(wish.Party) {
		if !s.fits(wish, window, true) {
			continue
		}
		if gaps, its := len(s.gapsLeftBy(window)), rating(window); best == nil || gaps < fewest || gaps == fewest && its > highest {
			best, fewest, highest = window, gaps, its
		}
	}
	return best
}

// fewestGroups tries every way to seat a party, and returns 0 if there is none.
func (s scene) fewestGroups(wish seating.Wish) int {
	var seats func(taken []int, from, groups int) bool
	seats = func(taken []int, from, groups int) bool {
		left := wish.Party - len(taken)
		for size := 1; size <= left && groups > 0; size++ {
			for _, window := range s.windows(size) {
				if window[0] < from || !s.fits(wish, window, taken == nil) || slices.ContainsFunc(window, func(seat int) bool { return slices.Contains(taken, seat) }) {
					continue
				}
				next := window[0]
				if taken == nil {
					next = 0
				}
				if seats(slices.Concat(taken, window), next, groups-1) {
					return true
				}
			}
		}
		return left == 0
	}
	for groups := 1; groups <= wish.Party; groups++ {
		if seats(nil, 0, groups) {
			return groups
		}
	}
	return 0
}

// after returns the scene once the buyer has made an exchange.
func (s scene) after(release, hold []int) scene {
	s.free = slices.Clone(s.free)
	for _, seat := range release {
		s.free[seat] = true
	}
	for _, seat := range hold {
		s.free[seat] = false
	}
	s.mine = append(slices.DeleteFunc(slices.Clone(s.mine), func(seat int) bool { return slices.Contains(release, seat) }), hold...)
	return s
}
