package rush

import (
	"math"

	"parkett/seatmaps"
)

const (
	sketchSide = 1000
	mostDots   = 6000
)

// Sketch is enough of the hall to draw it, with its longer side 1,000 units. Standing places are left out.
type Sketch struct {
	Width  int           `json:"width"`
	Height int           `json:"height"`
	Radius float64       `json:"radius"`
	Stage  *seatmaps.Box `json:"stage,omitempty"`
	// Dots are a seat's index, x and y. In a large hall one seat stands for its neighbours.
	Dots [][3]int `json:"dots"`
}

func (b *board) sketch() Sketch {
	plan := b.plan
	if len(plan.Seats) == 0 {
		return Sketch{}
	}
	box := plan.Bounds
	scale := sketchSide / max(box.Width, box.Height)
	s := Sketch{Width: int(box.Width * scale), Height: int(box.Height * scale), Radius: plan.Seats[0].Radius * scale}
	if stage := plan.Stage; stage != nil {
		s.Stage = &seatmaps.Box{X: (stage.X - box.X) * scale, Y: (stage.Y - box.Y) * scale, Width: stage.Width * scale, Height: stage.Height * scale}
	}
	cell := 1.0
	if len(plan.Seats) > mostDots {
		cell = math.Ceil(sketchSide / math.Sqrt(2*mostDots))
		s.Radius = 0.45 * cell
	}
	drawn := map[[2]int]bool{}
	for i, seat := range plan.Seats {
		at := [2]int{int(math.Round((seat.X-box.X)*scale/cell) * cell), int(math.Round((seat.Y-box.Y)*scale/cell) * cell)}
		if !drawn[at] && seat.Type != seatmaps.Unavailable {
			drawn[at] = true
			s.Dots = append(s.Dots, [3]int{i, at[0], at[1]})
		}
	}
	return s
}
