package planfile_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
)

func TestAPretixPlan(t *testing.T) {
	plan := open(t, "testdata/pretix.json")
	assert.Equal(t, []string{"Salong/1/1 110,70 r10 Back", "Salong/1/2 135.5,70 r10 Front", "Salong/1/3 161,70 r12 Front"}, seatsOf(plan))
	assert.Equal(t, "Verkstaden", plan.Name)
	assert.Equal(t, []string{"Front", "Back"}, plan.Bands)
	assert.Equal(t, []seatmaps.Row{{Label: "1", Seats: []int{0, 1, 2}}}, plan.Rows)
	assert.Equal(t, &seatmaps.Box{X: 100, Width: 120, Height: 30}, plan.Stage)
	assert.Equal(t, "M300 130L300 140L290 130Z", plan.Decoration[4].Path)
	assert.Equal(t, &seatmaps.Text{Content: "Bar", X: 300, Y: 174.2, Size: 12, Anchor: "middle"}, plan.Decoration[5].Text)
}

func TestPretixTemplatesTellEqualNumbersApart(t *testing.T) {
	plan, warnings := read(t, `{"zones": [{"rows": [
		{"row_number": "1", "seats": [{"seat_number": "1", "position": {"x": 0, "y": 0}}]},
		{"row_number": "1", "row_label": "Box %s", "seats": [
			{"seat_number": "1", "position": {"x": 0, "y": 50}}, {"seat_number": "2", "position": {"x": 25, "y": 50}}]}]}]}`)
	assert.Equal(t, "/1/1 /Box 1/1 /Box 1/2", labelsOf(plan))
	assert.Empty(t, warnings)
}

func TestASeatsIOChart(t *testing.T) {
	plan := open(t, "testdata/seatsio.json")
	assert.Equal(t, []string{
		"/A/1 140,80 r8 Gold", "/A/2 160,80 r8 Gold", "/T1/1 300,55 r8 Gold", "North/A/1 140,210 r8 Silver", "North/A/2 160,210 r8 Gold",
	}, seatsOf(plan))
	for i, kind := range []seatmaps.SeatType{seatmaps.Wheelchair, seatmaps.Companion, seatmaps.Standard, seatmaps.Standard, seatmaps.RestrictedView} {
		assert.Equal(t, kind, plan.Seats[i].Type)
	}
	assert.Equal(t, &seatmaps.Box{X: 100, Width: 100, Height: 40}, plan.Stage)
	assert.Equal(t, seatmaps.Point{X: 150, Y: 25}, plan.Focus)
	require.Len(t, plan.Areas, 2)
	pit, booth := plan.Areas[0], plan.Areas[1]
	assert.Equal(t, seatmaps.Area{Section: 2, First: 5, Capacity: 50, Band: 1, Path: pit.Path, Bounds: seatmaps.Box{X: 20, Y: 80, Width: 60, Height: 40}}, pit)
	assert.Equal(t, seatmaps.Box{X: 135, Y: 235, Width: 30, Height: 20}, booth.Bounds)
	assert.Equal(t, "North Box", plan.Sections[booth.Section].Name)
}

func TestSeatsIOFloorsStandSideBySide(t *testing.T) {
	const ground = `{"rows": [{"label": "A", "seats": [{"label": "1", "x": 10, "y": 10}]}]}`
	plan, warnings := read(t, `{"subChart": `+ground+`, "subChartFloors": [`+ground+`,
		{"rows": [{"label": "A", "sectionLabel": "Balcony", "seats": [{"label": "1", "x": 10, "y": 10}]}],
		 "generalAdmissionAreas": [{"label": "Lawn", "width": 9, "height": 9}]}]}`)
	assert.Equal(t, []string{"/A/1 10,10 r8 Standard", "Balcony/A/1 228,10 r8 Standard"}, seatsOf(plan))
	assert.Equal(t, 1, plan.Sections[1].Floor)
	require.Equal(t, "seat_left_out", codesOf(warnings))
	assert.Contains(t, warnings[0].Message, "Lawn")
}

func TestSeatsIOFloorsThatDoNotOverlapKeepTheirPositions(t *testing.T) {
	const rows = `"subChart": {"rows": [{"label": "A", "seats": [{"label": "1", "x": 10, "y": 20}]}]}`
	plan, _ := read(t, `{"subChartFloors": [{"sections": [{"label": "Low", `+rows+`}]},
		{"sections": [{"label": "High", "topLeft": {"x": 5, "y": 700}, `+rows+`}]}]}`)
	assert.Equal(t, []string{"Low/A/1 10,20 r8 Standard", "High/A/1 15,720 r8 Standard"}, seatsOf(plan))
	assert.Equal(t, []int{0, 1}, []int{plan.Sections[0].Floor, plan.Sections[1].Floor})
}

func TestSeatsAreRatedByTheFocalPointOfTheirOwnZone(t *testing.T) {
	const rows = `"subChart": {"rows": [{"seats": [{"label": "1", "x": 0, "y": 50}, {"label": "2", "x": 0, "y": 90}]}]}`
	plan, _ := read(t, `{"zones": {"list": [{"key": "a", "focalPoint": {"x": 0, "y": 0}}, {"key": "b", "focalPoint": {"x": 900, "y": 140}}]},
		"subChart": {"sections": [{"label": "A", "zone": "a", `+rows+`}, {"label": "B", "zone": "b", "topLeft": {"x": 900, "y": 0}, `+rows+`}]}}`)
	for i, quality := range []int{100, 1, 1, 100} {
		assert.Equal(t, quality, plan.Seats[i].Quality)
	}
}
