package planfile_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
	"parkett/seatmaps/arena"
	"parkett/seatmaps/planfile"
	"parkett/seatmaps/svgplan"
)

func export(t testing.TB, plan *seatmaps.Plan) []byte {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, svgplan.Write(&file, plan))
	return file.Bytes()
}

func requireSameAfterExport(t *testing.T, plan *seatmaps.Plan) {
	t.Helper()
	file := export(t, plan)
	again, _, err := planfile.Read("export", bytes.NewReader(file))
	require.NoError(t, err, "%.3000s", file)
	if !assert.ObjectsAreEqual(plan, again) {
		require.Equal(t, string(file), string(export(t, again)))
		require.Equal(t, plan, again)
	}
}

func TestAnExportReadsAsTheSamePlan(t *testing.T) {
	files := fixtures(t)
	for _, name := range []string{"concert-hall.svg", "small-hall.svg", "studio.svg"} {
		data, err := os.ReadFile("../../svg-assets/" + name)
		require.NoError(t, err)
		files[name] = data
	}
	for name, data := range files {
		t.Run(name, func(t *testing.T) {
			plan, _ := read(t, string(data))
			requireSameAfterExport(t, plan)
		})
	}
	for _, seats := range []int{1, 7, 3000} {
		plan := arena.Plan(seats)
		require.Len(t, plan.Seats, seats)
		requireSameAfterExport(t, plan)
	}
}

func TestMarkupInLabelsStaysTextInAnExport(t *testing.T) {
	plan, _ := read(t, "Section\tRow\tSeat\tBand\n</text><script>go()</script>\t&x;\t1\" onload=\"go()\ta, \"b\"\n")
	file := string(export(t, plan))
	assert.False(t, strings.Contains(file, "<script") || strings.Contains(file, `onload="`), file)
	requireSameAfterExport(t, plan)
}

func TestAHallAtTheLimitOfCoordinatesSurvivesAnExport(t *testing.T) {
	plan, _ := read(t, "Row,Seat,X,Y\nA,1,0,-1e9\nA,2,20,-1e9")
	requireSameAfterExport(t, plan)
}
