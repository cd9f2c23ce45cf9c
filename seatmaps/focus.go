package seatmaps

import (
	"math"

	"parkett/seatmaps/outline"
)

// findFocus takes the venue's word first, then the stage, then what the rows suggest.
func findFocus(plan *Plan, given *outline.Point, decimals int) Point {
	var at outline.Point
	switch {
	case given != nil:
		at = *given
	case plan.Stage != nil:
		return plan.StageCentre()
	case len(plan.Seats) == 0:
		at = outline.Point{X: plan.Bounds.Rect().Centre().X, Y: plan.Bounds.Y}
	default:
		at = guessFocus(plan)
	}
	// A guess may fall beyond the limit, where an export could not be read again.
	within := func(v float64) float64 { return outline.Round(max(-MaxCoordinate, min(v, MaxCoordinate)), decimals) }
	return Point{within(at.X), within(at.Y)}
}

// StageCentre is the middle of Stage, which must be set, as precisely as seats are placed.
func (p *Plan) StageCentre() Point {
	centre, decimals := p.Stage.Rect().Centre(), precision(p.Seats, func(s Seat) float64 { return s.Radius })
	return Point{outline.Round(centre.X, decimals), outline.Round(centre.Y, decimals)}
}

func (p *Plan) middle(row Row) outline.Point {
	return p.Seats[row.Seats[len(row.Seats)/2]].at().Plus(p.Seats[row.Seats[(len(row.Seats)-1)/2]].at()).Times(0.5)
}

// Rect is the box as two corners.
func (b Box) Rect() outline.Rect {
	return outline.Rect{Min: outline.Point{X: b.X, Y: b.Y}, Max: outline.Point{X: b.X + b.Width, Y: b.Y + b.Height}}
}

func (s Seat) at() outline.Point { return outline.Point{X: s.X, Y: s.Y} }

// agreement is the share of seats that must face one way. Below it they face each other, as in an arena.
const agreement = 0.25

// guessFocus lets every row vote, with its seats, on which way the hall faces.
func guessFocus(plan *Plan) outline.Point {
	var forward outline.Point
	votes := 0.0
	for r, row := range plan.Rows {
		if way, known := facing(plan, r); known {
			forward, votes = forward.Plus(way.Times(float64(len(row.Seats)))), votes+float64(len(row.Seats))
		}
	}
	switch {
	case votes == 0:
		forward = outline.Point{Y: -1}
	case forward.Length() < agreement*votes:
		box := outline.Nothing
		for _, s := range plan.Seats {
			box = box.Union(outline.Around(s.at(), 0))
		}
		return box.Centre()
	// Halls are drawn upright, and uneven rows should not tilt the guess.
	case math.Abs(forward.X) < math.Abs(forward.Y)/4:
		forward.X = 0
	case math.Abs(forward.Y) < math.Abs(forward.X)/4:
		forward.Y = 0
	}
	forward = forward.Unit()
	across := forward.Turned()
	front, left, right := math.Inf(-1), math.Inf(1), math.Inf(-1)
	for _, s := range plan.Seats {
		front = max(front, s.at().Dot(forward))
		left, right = min(left, s.at().Dot(across)), max(right, s.at().Dot(across))
	}
	gap := max((right-left)/6, 8*plan.Seats[0].Radius)
	return forward.Times(front + gap).Plus(across.Times((left + right) / 2))
}

// facing is the way a row looks: into its curve, or else towards the row that is counted before it.
func facing(plan *Plan, r int) (outline.Point, bool) {
	row := plan.Rows[r]
	first, last := plan.Seats[row.Seats[0]], plan.Seats[row.Seats[len(row.Seats)-1]]
	chord := last.at().Minus(first.at())
	if chord.Length() == 0 {
		return chord, false
	}
	normal := chord.Unit().Turned()
	side := first.at().Minus(plan.middle(row)).Dot(normal)
	if curved := len(row.Seats) >= 5 && math.Abs(side) > max(first.Radius, chord.Length()/50); !curved {
		switch {
		case r > 0 && plan.Rows[r-1].Section == row.Section:
			side = plan.middle(plan.Rows[r-1]).Minus(plan.middle(row)).Dot(normal)
		case r+1 < len(plan.Rows) && plan.Rows[r+1].Section == row.Section:
			side = plan.middle(row).Minus(plan.middle(plan.Rows[r+1])).Dot(normal)
		default:
			side = 0
		}
	}
	return normal.Times(math.Copysign(1, side)), math.Abs(side) > first.Radius/2
}
