package seatmaps_test

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

func seat(row, label string, x, y float64) seatmaps.DraftSeat {
	return seatmaps.DraftSeat{Section: "Stalls", Row: row, Label: label, Centre: outline.Point{X: x, Y: y}, Radius: 4}
}

// line places labels ten units apart; a dot leaves a place empty.
func line(row, labels string, y float64) (seats []seatmaps.DraftSeat) {
	for i, label := range strings.Fields(labels) {
		if label != "." {
			seats = append(seats, seat(row, label, 10*float64(i), y))
		}
	}
	return seats
}

// runs writes each row in order, with | where seats do not adjoin.
func runs(t *testing.T, seats []seatmaps.DraftSeat) map[string]string {
	t.Helper()
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(seats), func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
	plan, _, err := seatmaps.Build(&seatmaps.Draft{Seats: seats})
	require.NoError(t, err)
	rows := map[string]string{}
	for _, row := range plan.Rows {
		var words []string
		for n, i := range row.Seats {
			if previous := plan.Seats[i].Previous; previous != seatmaps.NoSeat {
				require.Equal(t, row.Seats[n-1], previous)
				require.Equal(t, i, plan.Seats[previous].Next)
			} else if n > 0 {
				require.Equal(t, seatmaps.NoSeat, plan.Seats[row.Seats[n-1]].Next)
				words = append(words, "|")
			}
			words = append(words, plan.Seats[i].Label)
		}
		rows[row.Label] = strings.Join(words, " ")
	}
	return rows
}

func TestNeighboursComeFromGeometry(t *testing.T) {
	drawn := map[string]string{
		"A": "5 3 1 2 4 6",
		"B": "1 2 3 . 4 5 6 7 . . 8",
		"C": "1 . . . . . . 2",
		"D": "1 2",
		"E": "1 . . 2 . . 3",
		"F": "1",
		"G": "2 . . 101 102 103 . . . . 104 105 . . 1",
	}
	var seats []seatmaps.DraftSeat
	for row, labels := range drawn {
		// The rows are closer together than the seats in them.
		seats = append(seats, line(row, labels, 9*float64(row[0]))...)
	}
	assert.Equal(t, map[string]string{
		"A": "5 3 1 2 4 6", "B": "1 2 3 | 4 5 6 7 | 8", "C": "1 | 2", "D": "1 2", "E": "1 | 2 | 3", "F": "1",
		"G": "2 | 101 102 103 | 104 105 | 1",
	}, runs(t, seats))
}

func TestTwoSeatsAloneAdjoinOnlyWhenClose(t *testing.T) {
	assert.Equal(t, "1 2", runs(t, []seatmaps.DraftSeat{seat("A", "1", 0, 0), seat("A", "2", 0, 10)})["A"])
	assert.Equal(t, "1 | 2", runs(t, []seatmaps.DraftSeat{seat("A", "1", 0, 0), seat("A", "2", 0, 100)})["A"])
}

func TestASectionMayHaveItsOwnSpacing(t *testing.T) {
	seats := line("A", "1 2 3 4 5 6 7 8 9 10 11 12", 0)
	for _, row := range []string{"X", "Y", "Z"} {
		for _, s := range line(row, "1 . 2", 20*float64(row[0])) {
			s.Section = "Boxes"
			seats = append(seats, s)
		}
	}
	assert.Equal(t, "1 2", runs(t, seats)["X"])
}

func TestRowsAreFollowedRoundAnyCurve(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		var along []float64
		var forwards []string
		at := 0.0
		for i := range 12 + random.IntN(60) {
			if at += 9.5 + random.Float64(); i%3 == 2 && random.IntN(3) == 0 {
				at += 6 + 20*random.Float64()
				forwards = append(forwards, "|")
			}
			along, forwards = append(along, at), append(forwards, strconv.Itoa(i))
		}
		// From nearly straight to a horseshoe, facing any way.
		radius, start := at/(0.01+4*random.Float64()), 2*math.Pi*random.Float64()
		var seats []seatmaps.DraftSeat
		for i, distance := range along {
			sin, cos := math.Sincos(start + distance/radius)
			seats = append(seats, seat("A", strconv.Itoa(i), radius*cos, radius*sin))
		}
		backwards := make([]string, len(forwards))
		for i, word := range forwards {
			backwards[len(forwards)-1-i] = word
		}
		require.Contains(t, []string{strings.Join(forwards, " "), strings.Join(backwards, " ")}, runs(t, seats)["A"])
	}
}

func TestARowThatIsNoLineKeepsEverySeat(t *testing.T) {
	var pile, block []seatmaps.DraftSeat
	for i := range 10_000 {
		pile = append(pile, seat("A", strconv.Itoa(i), 5, 5))
		block = append(block, seat("A", strconv.Itoa(i), float64(i%100*10), float64(i/100*10)))
	}
	for _, seats := range [][]seatmaps.DraftSeat{pile, block} {
		assert.Len(t, strings.Fields(strings.ReplaceAll(runs(t, seats)["A"], "|", "")), 10_000)
	}
}
