package seating

import (
	"math"

	"parkett/seatmaps"
)

// Distances in seat pitches.
const (
	// elsewhere is how far seats must be from those shown before to feel like another place.
	elsewhere = 5
	// otherSection is added between sections, which may be a wall or a floor apart however near they are drawn.
	otherSection = 30
)

// spot is the middle of a span, in pitches.
type spot struct {
	x, y    float64
	section int
}

func (h *Hall) spotOf(s span) spot {
	first, last := &h.plan.Seats[h.cells[s.start].seat], &h.plan.Seats[h.cells[s.end-1].seat]
	return spot{
		x: (first.X + last.X) / 2 / h.pitch, y: (first.Y + last.Y) / 2 / h.pitch,
		section: h.plan.Rows[first.Row].Section,
	}
}

func (a spot) distance(b spot) float64 {
	dx, dy := a.x-b.x, a.y-b.y
	straight := math.Sqrt(dx*dx + dy*dy)
	if a.section != b.section {
		return straight + otherSection
	}
	return straight
}

// grid finds the seats round a seat without looking at all of them.
type grid struct {
	seats   []seatmaps.Seat
	side    float64
	squares map[[2]int][]int32
}

func newGrid(seats []seatmaps.Seat, side float64) grid {
	g := grid{seats: seats, side: side, squares: map[[2]int][]int32{}}
	for i := range seats {
		square := g.squareOf(i)
		g.squares[square] = append(g.squares[square], int32(i))
	}
	return g
}

func (g grid) squareOf(seat int) [2]int {
	return [2]int{int(math.Floor(g.seats[seat].X / g.side)), int(math.Floor(g.seats[seat].Y / g.side))}
}

// around visits every seat nearer to a seat than reach, which is at most the grid's side.
func (g grid) around(seat int, reach float64, visit func(seat int32)) {
	centre, x, y := g.squareOf(seat), g.seats[seat].X, g.seats[seat].Y
	for i := range 9 {
		for _, other := range g.squares[[2]int{centre[0] + i%3 - 1, centre[1] + i/3 - 1}] {
			if dx, dy := g.seats[other].X-x, g.seats[other].Y-y; dx*dx+dy*dy < reach*reach {
				visit(other)
			}
		}
	}
}
