package seating

import (
	"cmp"
	"math"
	"slices"

	"parkett/seatmaps"
)

// The share of its quality that a seat loses.
const (
	lostFarthest   = 0.6
	lostBehind     = 0.7
	lostRestricted = 0.4
	lostPerFloor   = 0.07
)

// point is one point of quality. Sums are whole numbers, so that equal seats tie exactly.
const point = 1000

// Quality rates a seat from 1 to 100, with 100 best.
func (h *Hall) Quality(seat int) float64 {
	at := int(h.cellOf[seat])
	return float64(h.quality(span{at, at + 1})) / point
}

func (h *Hall) quality(s span) int64 { return h.qualityBefore[s.end] - h.qualityBefore[s.start] }

// outlook is how the audience lies round the focus.
type outlook struct {
	focus             seatmaps.Point
	nearest, farthest float64
	// front is the direction in which most seats lie.
	front float64
	// sidedness is 1 for an end stage, and falls to 0 for a stage in the round, which has no behind.
	sidedness float64
}

func newOutlook(plan *seatmaps.Plan) outlook {
	o := outlook{focus: plan.Focus, nearest: math.Inf(1)}
	var x, y float64
	for i := range plan.Seats {
		dx, dy := plan.Seats[i].X-o.focus.X, plan.Seats[i].Y-o.focus.Y
		distance := math.Hypot(dx, dy)
		o.nearest, o.farthest = min(o.nearest, distance), max(o.farthest, distance)
		if distance > 0 {
			x, y = x+dx/distance, y+dy/distance
		}
	}
	o.front, o.sidedness = math.Atan2(y, x), min(1, 2*math.Hypot(x, y)/float64(max(1, len(plan.Seats))))
	return o
}

func (o outlook) rate(seat *seatmaps.Seat, floor int) float64 {
	if seat.Quality > 0 {
		return float64(seat.Quality)
	}
	dx, dy := seat.X-o.focus.X, seat.Y-o.focus.Y
	quality := 100.0
	if o.farthest > o.nearest {
		quality *= 1 - lostFarthest*(math.Hypot(dx, dy)-o.nearest)/(o.farthest-o.nearest)
	}
	quality *= 1 - lostBehind*o.sidedness*(1-math.Cos(math.Atan2(dy, dx)-o.front))/2
	quality *= math.Pow(1-lostPerFloor, float64(max(0, floor)))
	if seat.Type == seatmaps.RestrictedView {
		quality *= 1 - lostRestricted
	}
	return max(1, quality)
}

func (h *Hall) rate() {
	plan, view := h.plan, newOutlook(h.plan)
	h.qualityBefore = make([]int64, len(h.cells)+1)
	for at, c := range h.cells {
		h.qualityBefore[at+1] = h.qualityBefore[at]
		if c.seat != seatmaps.NoSeat {
			seat := &plan.Seats[c.seat]
			floor := plan.Sections[plan.Rows[seat.Row].Section].Floor
			h.qualityBefore[at+1] += int64(math.Round(point * view.rate(seat, floor)))
		}
	}

	distance := func(area int) float64 {
		box := plan.Areas[area].Bounds
		return math.Hypot(box.X+box.Width/2-plan.Focus.X, box.Y+box.Height/2-plan.Focus.Y)
	}
	for area := range plan.Areas {
		h.areasByRank = append(h.areasByRank, area)
	}
	slices.SortStableFunc(h.areasByRank, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
}
