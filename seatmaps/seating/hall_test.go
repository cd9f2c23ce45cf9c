package seating_test

import (
	"flag"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"parkett/seatmaps"
	"parkett/seatmaps/planfile"
	"parkett/seatmaps/seating"
	svgassets "parkett/svg-assets"
)

func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "3000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// scene is a hall at one instant, with one buyer's seats.
type scene struct {
	plan *seatmaps.Plan
	free []bool
	mine []int
}

var typeByLetter = map[rune]seatmaps.SeatType{
	'W': seatmaps.Wheelchair, 'w': seatmaps.Wheelchair, 'C': seatmaps.Companion, 'c': seatmaps.Companion,
	'R': seatmaps.RestrictedView, '#': seatmaps.Unavailable,
}

// draw makes a row of each string, the first nearest to the stage. A space is an
// aisle. The seats are: . free, x taken, m mine, # not for sale, R free with a
// restricted view, W and C a free wheelchair place and companion seat, w and c the same but mine.
func draw(rows ...string) scene {
	s := scene{plan: &seatmaps.Plan{
		Bands: []string{"A", "B"}, Sections: []seatmaps.Section{{Name: "Stalls"}, {Name: "Terrace"}},
		Focus: seatmaps.Point{X: 5 * float64(len(rows[0])-1), Y: -50},
	}}
	for r, letters := range rows {
		row, previous := seatmaps.Row{Label: strconv.Itoa(r + 1)}, seatmaps.NoSeat
		for x, letter := range letters {
			if letter == ' ' {
				previous = seatmaps.NoSeat
				continue
			}
			index := len(s.plan.Seats)
			s.plan.Seats = append(s.plan.Seats, seatmaps.Seat{
				Row: r, X: 10 * float64(x), Y: 12 * float64(r), Radius: 4, Type: typeByLetter[letter], Previous: previous, Next: seatmaps.NoSeat,
			})
			if previous != seatmaps.NoSeat {
				s.plan.Seats[previous].Next = index
			}
			row.Seats, previous = append(row.Seats, index), index
			if slices.Contains([]rune("mwc"), letter) {
				s.mine = append(s.mine, index)
			}
			s.free = append(s.free, slices.Contains([]rune(".RWC"), letter))
		}
		s.plan.Rows = append(s.plan.Rows, row)
	}
	return s
}

func (s scene) hall() *seating.Hall { return seating.Prepare(s.plan) }

// anyScene draws a small hall from the letters, with any bands, steps and ratings.
func anyScene(t *rapid.T, letters string) scene {
	row := rapid.StringOfN(rapid.SampledFrom([]rune(letters)), 4, 12, -1)
	rows := rapid.SliceOfN(row, 1, 4).Draw(t, "rows")
	rows[0] = "." + rows[0]
	s := draw(rows...)
	rarely := func(name string) bool { return rapid.IntRange(0, 7).Draw(t, name) == 7 }
	for i := range s.plan.Seats {
		seat := &s.plan.Seats[i]
		seat.Quality, seat.StepFree = rapid.IntRange(1, 100).Draw(t, "quality"), !rarely("steps")
		if rarely("band") {
			seat.Band = 1
		}
	}
	for i := range s.plan.Rows {
		if rarely("section") {
			s.plan.Rows[i].Section = 1
		}
	}
	return s
}

func drawnHall(t testing.TB, name string) *seatmaps.Plan {
	t.Helper()
	file, err := svgassets.Halls.Open(name + ".svg")
	require.NoError(t, err)
	defer file.Close()
	plan, _, err := planfile.Read(name+".svg", file)
	require.NoError(t, err)
	return plan
}
