package svgassets_test

import (
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
	"parkett/seatmaps/planfile"
	svgassets "parkett/svg-assets"
)

func TestHalls(t *testing.T) {
	for _, hall := range []struct {
		file          string
		width, height float64
		seats         int
		floors        map[string]int
	}{
		{"concert-hall.svg", 960, 2000, 1748, map[string]int{
			"Parkett": 0, "Första balkong": 1, "Andra balkong": 2, "Kör": 1, "Loge 1": 1, "Loge 2": 1, "Loge 3": 1,
			"Loge 4": 1, "Loge 5": 1, "Loge 6": 1, "Loge 7": 1, "Loge 8": 1, "Loge 9": 1, "Loge 10": 1,
		}},
		{"small-hall.svg", 800, 600, 396, map[string]int{"Parkett": 0, "Balkong": 1}},
	} {
		t.Run(hall.file, func(t *testing.T) {
			file, err := svgassets.Halls.Open(hall.file)
			require.NoError(t, err)
			defer file.Close()
			plan, warnings, err := planfile.Read(hall.file, file)
			require.NoError(t, err)
			assert.Empty(t, warnings)
			assert.Len(t, plan.Seats, hall.seats)
			assert.Equal(t, []string{"A+", "A", "B", "C", "D", "E"}, plan.Bands)
			assert.NotNil(t, plan.Stage)
			b := plan.Bounds
			assert.True(t, b.X >= 0 && b.Y >= 0 && b.X+b.Width <= hall.width && b.Y+b.Height <= hall.height, "%v", b)
			floors := map[string]int{}
			for _, section := range plan.Sections {
				floors[section.Name] = section.Floor
			}
			assert.Equal(t, hall.floors, floors)
			checkSeatTypes(t, plan)
			checkAisles(t, plan)
			checkDecoration(t, plan)
			checkEnglish(t, plan)
		})
	}
}

func checkSeatTypes(t *testing.T, plan *seatmaps.Plan) {
	t.Helper()
	isCompanion := func(i int) bool { return i != seatmaps.NoSeat && plan.Seats[i].Type == seatmaps.Companion }
	count := map[seatmaps.SeatType]int{}
	for i, seat := range plan.Seats {
		count[seat.Type]++
		switch seat.Type {
		case seatmaps.Wheelchair:
			assert.NotEqual(t, isCompanion(seat.Previous), isCompanion(seat.Next), "seat %d has one companion", i)
			assert.True(t, seat.StepFree, "seat %d", i)
		case seatmaps.RestrictedView, seatmaps.Information:
			assert.NotEmpty(t, seat.Note, "seat %d", i)
		}
	}
	assert.Len(t, count, 6, "every type of seat occurs")
	assert.Equal(t, count[seatmaps.Wheelchair], count[seatmaps.Companion])
}

func checkAisles(t *testing.T, plan *seatmaps.Plan) {
	t.Helper()
	for _, row := range plan.Rows {
		runs, want := 0, 3
		if strings.HasPrefix(plan.Sections[row.Section].Name, "Loge") {
			want = 1
		}
		for _, i := range row.Seats {
			if plan.Seats[i].Previous == seatmaps.NoSeat {
				runs++
			}
		}
		assert.Equal(t, want, runs, "%s row %s", plan.Sections[row.Section].Name, row.Label)
	}
}

func checkDecoration(t *testing.T, plan *seatmaps.Plan) {
	t.Helper()
	roles := map[string]bool{}
	for _, shape := range plan.Decoration {
		assert.Contains(t, seatmaps.Roles, shape.Role)
		roles[shape.Role] = true
		if shape.Text == nil {
			continue
		}
		box := seatmaps.DraftShape{Shape: shape}.Extent()
		for i, seat := range plan.Seats {
			nearest := outline.Point{X: max(box.Min.X, min(seat.X, box.Max.X)), Y: max(box.Min.Y, min(seat.Y, box.Max.Y))}
			if math.Hypot(seat.X-nearest.X, seat.Y-nearest.Y) < seat.Radius {
				t.Errorf("%q covers seat %d", shape.Text.Content, i)
			}
		}
	}
	assert.Len(t, roles, len(seatmaps.Roles))
}

func checkEnglish(t *testing.T, plan *seatmaps.Plan) {
	t.Helper()
	wording := []string{plan.Name}
	for _, section := range plan.Sections {
		wording = append(wording, section.Name)
	}
	for _, seat := range plan.Seats {
		wording = append(wording, seat.Note)
	}
	for _, shape := range plan.Decoration {
		if shape.Text != nil {
			wording = append(wording, shape.Text.Content)
		}
	}
	hasLetters := regexp.MustCompile(`\pL`)
	for _, text := range wording {
		if hasLetters.MatchString(text) {
			for _, lang := range []string{"en", "de", "es", "ht"} {
				assert.NotEmpty(t, plan.Translations[lang][text], "%s in %s", text, lang)
			}
		}
	}
}
