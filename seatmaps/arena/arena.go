// Package arena owns an invented stadium of any size, for benchmarks and load tests.
package arena

import (
	"math"
	"strconv"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

const (
	radius    = 8.0
	seatPitch = 20.0
	rowPitch  = 24.0
	aisle     = 80.0  // between sections, with room for their row labels
	concourse = 130.0 // between tiers, with room for section names
	tiers     = 3
	// opening is the angle behind the stage where there are no seats.
	opening = math.Pi / 3
)

var bands = []string{"A", "B", "C", "D", "E"}

// Plan is a bowl of exactly that many seats round a stage, in up to three tiers. The same count
// always gives the same plan. It panics unless the count is from 1 to seatmaps.MaxSeats.
func Plan(seats int) *seatmaps.Plan {
	d := &seatmaps.Draft{Name: "Arenan", Bands: bands, Unlettered: true, Seats: make([]seatmaps.DraftSeat, 0, seats)}
	inner := max(200, 7*math.Sqrt(float64(seats)))
	d.Decoration = []seatmaps.DraftShape{
		{Shape: seatmaps.Shape{Role: "floor", Fill: seatmaps.FloorColour}, Outline: outline.Ellipse(outline.Point{}, inner-concourse, inner-concourse)},
		{Shape: seatmaps.Shape{Role: seatmaps.RoleStage, Fill: seatmaps.StageColour}, Outline: outline.Rectangle(-0.3*inner, -0.8*inner, 0.6*inner, 0.3*inner, 0, 0)},
		seatmaps.Lettering("sectionName", "Scen", outline.Point{Y: -0.65 * inner}, inner/10, 0),
	}
	for tier := range tiers {
		inner = addTier(d, tier, inner, (seats-len(d.Seats)+tiers-tier-1)/(tiers-tier)) + concourse
	}
	plan, _, err := seatmaps.Build(d)
	if err != nil {
		panic(err)
	}
	return plan
}

// addTier adds count seats in rings from the distance inner, and returns how far out they reach.
func addTier(d *seatmaps.Draft, tier int, inner float64, count int) float64 {
	sections := max(2, int((2*math.Pi-opening)*inner/(24*seatPitch+aisle)))
	sweep := (2*math.Pi - opening) / float64(sections)
	bySection := make([][]seatmaps.DraftSeat, sections)
	distance := inner
	for row := 1; count > 0; row, distance = row+1, distance+rowPitch {
		for s := range sections {
			length := min(count, int((sweep*distance-aisle)/seatPitch)+1)
			count -= length
			middle := -math.Pi/2 + opening/2 + (float64(s)+0.5)*sweep
			seat := seatmaps.DraftSeat{
				Section: strconv.Itoa(100*(tier+1) + s + 1), Row: strconv.Itoa(row), Floor: tier, Radius: radius, StepFree: row == 1,
				Band: bands[tier+min(2, int(1.5*(1-math.Sin(middle))))],
			}
			for n := range length {
				sin, cos := math.Sincos(middle + (float64(n)-float64(length-1)/2)*seatPitch/distance)
				seat.Label, seat.Centre, seat.Type = strconv.Itoa(n+1), outline.Point{X: distance * cos, Y: distance * sin}, seatmaps.Standard
				if row == 1 && length > 2 && n < 2 {
					seat.Type = [...]seatmaps.SeatType{seatmaps.Wheelchair, seatmaps.Companion}[n]
				}
				bySection[s] = append(bySection[s], seat)
			}
		}
	}
	for _, section := range bySection {
		d.Seats = append(d.Seats, section...)
	}
	return distance
}
