package seatmaps

import (
	"cmp"
	"math"
	"slices"
)

const (
	// aisle is how many times the usual spacing a gap must exceed to end a run.
	aisle = 1.4
	// widestPitch, in radii, stands in for the usual spacing of a plan with too few seats to have one.
	widestPitch = 5
	// fewSeats are too few to show, by themselves, that a wide spacing is not a row of aisles.
	fewSeats = 4
	// joiningRounds bounds the work on rows that are not lines at all. Real rows take two or three.
	joiningRounds = 12
)

// spacing is the distance between two seats in their mean radius, so that a
// larger place may stand further from its neighbour.
func spacing(a, b Seat) float64 {
	return 2 * math.Hypot(a.X-b.X, a.Y-b.Y) / (a.Radius + b.Radius)
}

// linkNeighbours puts each row in the order its seats stand and sets Previous and Next.
func linkNeighbours(plan *Plan) {
	gaps := make([][]float64, len(plan.Rows))
	sectionGaps := make([][]float64, len(plan.Sections))
	for r, row := range plan.Rows {
		gaps[r] = nearestGaps(plan.Seats, row.Seats)
		sectionGaps[row.Section] = append(sectionGaps[row.Section], gaps[r]...)
	}
	planGaps := slices.Concat(gaps...)
	planPitch := lowerMedian(planGaps)
	if len(planGaps) < fewSeats {
		planPitch = min(planPitch, widestPitch)
	}
	sectionPitch := make([]float64, len(plan.Sections))
	for s := range sectionPitch {
		sectionPitch[s] = pitch(sectionGaps[s], planPitch, math.Inf(1))
	}

	chains := newChains(plan.Seats)
	for r, row := range plan.Rows {
		reach := aisle * max(2, pitch(gaps[r], sectionPitch[row.Section], 2.5))
		ordered := chains.order(row.Seats, reach)
		plan.Rows[r].Seats = ordered
		for n := 1; n < len(ordered); n++ {
			if a, b := ordered[n-1], ordered[n]; spacing(plan.Seats[a], plan.Seats[b]) <= reach {
				plan.Seats[a].Next, plan.Seats[b].Previous = b, a
			}
		}
	}
}

// pitch is the usual spacing among gaps, unless that is more than tolerance
// times the spacing around them: then they are all aisles.
func pitch(gaps []float64, around, tolerance float64) float64 {
	if len(gaps) <= fewSeats {
		tolerance = aisle
	}
	if own := lowerMedian(gaps); own <= tolerance*around {
		return own
	}
	return around
}

// nearestGaps measures from each seat to the nearest in its row that is not on top of it.
func nearestGaps(seats []Seat, row []int) []float64 {
	tree := newSeatTree(seats, row)
	gaps := make([]float64, 0, len(row))
	for _, i := range row {
		for _, near := range tree.nearest(seats[i].X, seats[i].Y, 3) {
			if gap := spacing(seats[i], seats[near.seat]); gap > 1 {
				gaps = append(gaps, gap)
				break
			}
		}
	}
	return gaps
}

// chains threads seats into lines by joining the closest loose ends first,
// which follows a row round any curve without assuming a direction.
type chains struct {
	seats    []Seat
	links    [][2]int
	otherEnd []int // of the chain that a seat is an end of
}

func newChains(seats []Seat) *chains {
	c := &chains{seats: seats, links: make([][2]int, len(seats)), otherEnd: make([]int, len(seats))}
	for i := range seats {
		c.links[i], c.otherEnd[i] = [2]int{NoSeat, NoSeat}, i
	}
	return c
}

func (c *chains) isEnd(i int) bool { return c.links[i][1] == NoSeat }

// order returns the row from left to right, or from the top if it stands upright.
func (c *chains) order(row []int, reach float64) []int {
	// Runs are completed before any aisle is crossed.
	ends := c.join(slices.Clone(row), 4, reach)
	for round := 0; round < joiningRounds && len(ends) > 1 && (len(ends) > 2 || c.otherEnd[ends[0]] != ends[1]); round++ {
		ends = c.join(ends, 9, math.Inf(1))
	}
	ordered := make([]int, 0, len(row))
	for _, end := range ends {
		if c.otherEnd[end] >= end {
			ordered = c.follow(ordered, end)
		}
	}
	return c.fromTheLeft(ordered)
}

// follow appends the chain that begins at end.
func (c *chains) follow(ordered []int, end int) []int {
	for from, at := NoSeat, end; at != NoSeat; {
		ordered = append(ordered, at)
		next := c.links[at][0]
		if next == from {
			next = c.links[at][1]
		}
		from, at = at, next
	}
	return ordered
}

func (c *chains) fromTheLeft(ordered []int) []int {
	first, last := c.seats[ordered[0]], c.seats[ordered[len(ordered)-1]]
	dx, dy := last.X-first.X, last.Y-first.Y
	if upright := math.Abs(dy) > math.Abs(dx); upright && dy < 0 || !upright && dx < 0 {
		slices.Reverse(ordered)
	}
	return ordered
}

// join links ends within reach, each among its count nearest, and returns the ends that remain.
func (c *chains) join(ends []int, count int, reach float64) []int {
	type pair struct {
		a, b    int
		squared float64
	}
	tree := newSeatTree(c.seats, ends)
	pairs := make([]pair, 0, 2*len(ends))
	for _, a := range ends {
		for _, near := range tree.nearest(c.seats[a].X, c.seats[a].Y, count) {
			if near.seat != a && spacing(c.seats[a], c.seats[near.seat]) <= reach {
				pairs = append(pairs, pair{a, near.seat, near.squared})
			}
		}
	}
	slices.SortFunc(pairs, func(p, q pair) int { return cmp.Or(cmp.Compare(p.squared, q.squared), p.a-q.a, p.b-q.b) })
	for _, p := range pairs {
		c.link(p.a, p.b)
	}
	return slices.DeleteFunc(ends, func(i int) bool { return !c.isEnd(i) })
}

// link joins two seats if both are loose ends, and not of the same chain.
func (c *chains) link(a, b int) {
	if !c.isEnd(a) || !c.isEnd(b) || c.otherEnd[a] == b {
		return
	}
	c.links[a] = [2]int{b, c.links[a][0]}
	c.links[b] = [2]int{a, c.links[b][0]}
	endA, endB := c.otherEnd[a], c.otherEnd[b]
	c.otherEnd[endA], c.otherEnd[endB] = endB, endA
}
