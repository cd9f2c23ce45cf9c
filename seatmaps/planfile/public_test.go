package planfile_test

import (
	"encoding/csv"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
	"parkett/seatmaps/planfile"
)

const publicPlans = "../../../shared/plans/"

func openPublic(t *testing.T, file string) (*seatmaps.Plan, []seatmaps.Warning) {
	t.Helper()
	if _, err := os.Stat(publicPlans); err != nil {
		t.Skip("the public hall plans are not beside this checkout")
	}
	var options planfile.Options
	if strings.Contains(file, "headerless") {
		options = mapped(t, "section=2,row=4,seat=5")
	}
	plan, warnings, err := planfile.OpenWith(publicPlans+file, options)
	require.NoError(t, err)
	requireSound(t, plan)
	return plan, warnings
}

func TestPublicHallsHaveTheirExpectedSeats(t *testing.T) {
	for file, c := range map[string]struct {
		bands, warnings string
		hasStage        bool
		standing        int
	}{
		"merkin-hall-inkscape.svg":              {bands: "Standard"},
		"divadlo-hybernia-inkscape.svg":         {bands: "Standard", warnings: "inferred", hasStage: true},
		"riga-arena-inkscape.svg":               {bands: "Standard", hasStage: true},
		"demo-theatre-inkscape-ids.svg":         {bands: "Standard", hasStage: true},
		"demo-theatre-headerless-semicolon.csv": {bands: "Standard", hasStage: true},
		"pretix-demo-hall.json":                 {bands: "Parkett vorne,Parkett mitte,Parkett hinten,Balkon vorne,Balkon hinten", hasStage: true},
		"seatsio-rows-and-ga.json":              {bands: "Cat1,Cat2", hasStage: true, standing: 200},
		"seatsio-race-track.json":               {bands: "Goal Stands,Mid Track Stand", warnings: "skipped_content"},
	} {
		t.Run(file, func(t *testing.T) {
			plan, warnings := openPublic(t, file)
			table, err := os.Open(publicPlans + "expected/" + strings.TrimSuffix(file, path.Ext(file)) + ".seats.csv")
			require.NoError(t, err)
			defer table.Close()
			want, err := csv.NewReader(table).ReadAll()
			require.NoError(t, err)
			require.Len(t, plan.Seats, len(want)-1)
			for i, seat := range plan.Seats {
				row := plan.Rows[seat.Row]
				require.Equal(t, want[i+1][:3], []string{plan.Sections[row.Section].Name, row.Label, seat.Label})
				for axis, got := range []float64{seat.X, seat.Y} {
					if text := want[i+1][3+axis]; text != "" {
						expected, err := strconv.ParseFloat(text, 64)
						require.NoError(t, err)
						require.Equal(t, expected, got)
					}
				}
			}
			assert.Equal(t, c.bands, strings.Join(plan.Bands, ","))
			assert.Equal(t, c.warnings, codesOf(warnings))
			assert.Equal(t, c.hasStage, plan.Stage != nil)
			assert.Equal(t, c.standing, plan.PlaceCount()-len(plan.Seats))
			for _, shape := range plan.Decoration {
				if shape.Text != nil {
					assert.NotRegexp(t, "%price%|reserved", shape.Text.Content)
				}
			}
			requireSameAfterExport(t, plan)
		})
	}
}

// Without their labels, real drawings test the inference against rows that people drew.
func TestPublicHallsWithoutLabelsKeepTheirSeatsAndNeighbours(t *testing.T) {
	labels := regexp.MustCompile(`(?s)<title.*?</title>|id="seat-[^"]*"`)
	for _, file := range []string{"merkin-hall-inkscape.svg", "divadlo-hybernia-inkscape.svg", "riga-arena-inkscape.svg", "demo-theatre-inkscape-ids.svg"} {
		t.Run(file, func(t *testing.T) {
			want, _ := openPublic(t, file)
			data, err := os.ReadFile(publicPlans + file)
			require.NoError(t, err)
			got, _ := read(t, labels.ReplaceAllString(string(data), ""))
			require.Equal(t, len(want.Seats), len(got.Seats))
			pairs, kept := 0, 0
			for i, seat := range want.Seats {
				require.Equal(t, [2]float64{seat.X, seat.Y}, [2]float64{got.Seats[i].X, got.Seats[i].Y})
				if seat.Next != seatmaps.NoSeat {
					if pairs++; got.Seats[i].Next == seat.Next || got.Seats[i].Previous == seat.Next {
						kept++
					}
				}
			}
			t.Logf("%d of %d neighbours", kept, pairs)
			assert.Greater(t, float64(kept), 0.95*float64(pairs))
		})
	}
}

func TestMerkinsAislesEndItsRuns(t *testing.T) {
	plan, _ := openPublic(t, "merkin-hall-inkscape.svg")
	rows := map[string]string{}
	for _, row := range plan.Rows {
		var words []string
		for n, i := range row.Seats {
			if n > 0 && plan.Seats[i].Previous == seatmaps.NoSeat {
				words = append(words, "|")
			}
			words = append(words, plan.Seats[i].Label)
		}
		rows[row.Label] = strings.Join(words, " ")
	}
	assert.Equal(t, "4 2 | 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 | 1 3", rows["J"])
	assert.Equal(t, "2 | 101 102 103 104 105 | 110 111 112 113 114 115 | 1", rows["O"])
}

func TestHyberniasRowsAndBoxesAreUnbroken(t *testing.T) {
	plan, _ := openPublic(t, "divadlo-hybernia-inkscape.svg")
	for _, row := range plan.Rows {
		for _, i := range row.Seats[1:] {
			assert.NotEqual(t, seatmaps.NoSeat, plan.Seats[i].Previous, "%s row %s", plan.Sections[row.Section].Name, row.Label)
		}
	}
}
