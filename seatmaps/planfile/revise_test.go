package planfile_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
	"parkett/seatmaps/planfile"
)

func revise(t *testing.T, plan *seatmaps.Plan, edits ...seatmaps.Edit) (*seatmaps.Plan, []seatmaps.Warning) {
	t.Helper()
	before := export(t, plan)
	revised, warnings, err := seatmaps.Revise(plan, edits)
	require.NoError(t, err)
	require.Equal(t, string(before), string(export(t, plan)), "the plan that was revised has changed")
	requireSameAfterExport(t, revised)
	return revised, warnings
}

func lettering(plan *seatmaps.Plan) (texts []string) {
	for _, shape := range plan.Decoration {
		if shape.Text != nil {
			texts = append(texts, shape.Text.Content)
		}
	}
	return texts
}

func TestARevisionWithoutEditsIsTheSamePlan(t *testing.T) {
	files := fixtures(t)
	for _, name := range []string{"concert-hall.svg", "studio.svg"} {
		data, err := os.ReadFile("../../svg-assets/" + name)
		require.NoError(t, err)
		files[name] = data
	}
	files["faulty labels"] = []byte("Row,Seat,X,Y\nA,1,0,0\nA,1,20,0\nA,,40,0")
	for name, data := range files {
		plan, _ := read(t, string(data))
		revised, _ := revise(t, plan)
		assert.Equal(t, plan, revised, name)
	}
}

func TestASeatComesOnSaleWhenItsLabelIsCorrected(t *testing.T) {
	plan, _ := read(t, "Row,Seat,X,Y,Type\nA,1,0,0,\nA,1,20,0,\nA,,40,0,\nA,4,60,0,unavailable")
	types := func(p *seatmaps.Plan) (all []seatmaps.SeatType) {
		for _, seat := range p.Seats {
			all = append(all, seat.Type)
		}
		return all
	}
	const on, off = seatmaps.Standard, seatmaps.Unavailable

	half, warnings := revise(t, plan, seatmaps.Edit{Seats: []int{1}, Labels: []string{" 2 "}, Type: new("wheelchair")})
	assert.Equal(t, []seatmaps.SeatType{on, seatmaps.Wheelchair, off, off}, types(half))
	require.Len(t, warnings, 1)
	assert.Equal(t, []int{2}, warnings[0].Seats)

	whole, warnings := revise(t, half, seatmaps.Edit{Seats: []int{1, 2}, Labels: []string{"2", "3"}, Type: new("standard")})
	assert.Equal(t, []seatmaps.SeatType{on, on, on, off}, types(whole))
	assert.Empty(t, warnings)

	clash, _ := revise(t, whole, seatmaps.Edit{Seats: []int{2}, Labels: []string{"1"}})
	assert.Equal(t, []seatmaps.SeatType{on, on, off, off}, types(clash), "two tickets would name one seat")
}

func TestSectionsRowsAndBandsAreRenamedWithTheirLettering(t *testing.T) {
	plan, _ := read(t, "Section,Row,Seat,Band,Capacity\nStalls,A,1,B,\nStalls,A,2,B,\nStalls,B,1,B,\nStalls,B,2,B,\nSide,A,1,B,\nSide,A,2,B,\nFloor,,,B,50")
	require.ElementsMatch(t, []string{"Stage", "Stalls", "Side", "A", "A", "B", "B", "A", "A"}, lettering(plan))

	revised, _ := revise(t, plan,
		seatmaps.Edit{Seats: []int{0, 1, 2, 3}, Section: new("Parkett")},
		seatmaps.Edit{Seats: []int{0, 1}, Row: new("1"), Band: new("Premium")},
		seatmaps.Edit{Seats: []int{5}, Floor: new(2)},
		seatmaps.Edit{Areas: []int{0}, Capacity: new(80), Section: new("Ståplats")},
		seatmaps.Edit{Bands: []string{"Premium", "B"}})

	assert.Equal(t, []seatmaps.Section{{Name: "Parkett", Slug: "parkett"}, {Name: "Side", Slug: "side", Floor: 2}, {Name: "Ståplats", Slug: "staplats"}}, revised.Sections)
	assert.Equal(t, []string{"Premium", "B"}, revised.Bands)
	assert.Equal(t, 86, revised.PlaceCount())
	assert.ElementsMatch(t, []string{"Stage", "Parkett", "Side", "1", "1", "B", "B", "A", "A"}, lettering(revised))

	joined, _ := revise(t, revised, seatmaps.Edit{Seats: []int{0}, Section: new("Side")})
	assert.Equal(t, 2, joined.Sections[0].Floor, "a seat that joins a section does not move it")
}

func TestTheStageIsMovedOrDrawn(t *testing.T) {
	const seats = `<g data-row="A"><circle data-seat="1" cx="80" cy="200" r="8"/><circle data-seat="2" cx="100" cy="200" r="8"/></g></svg>`
	box := seatmaps.Box{X: 0, Y: 300, Width: 200, Height: 60}
	for name, drawn := range map[string]string{
		"marked": `<rect data-role="stage" x="40" y="10" width="120" height="40"/><text x="80" y="35" font-size="12">Stage</text>`,
		"framed": `<rect x="40" y="10" width="120" height="40" fill="tan"/><text x="80" y="35" font-size="12">Stage</text>`,
		"a word": `<text x="80" y="35" font-size="12">Stage</text>`,
		"none":   "",
	} {
		plan, _ := read(t, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">`+drawn+seats)
		revised, _ := revise(t, plan, seatmaps.Edit{Stage: &seatmaps.Box{X: 300, Width: 50, Height: 100}}, seatmaps.Edit{Stage: &box})
		assert.Equal(t, &box, revised.Stage, name)
		assert.Equal(t, seatmaps.Point{X: 100, Y: 330}, revised.Focus, name)
		assert.Equal(t, []string{"Stage"}, lettering(revised), name)
		assert.Greater(t, revised.Bounds.Y, 190.0, "%s: something was left where the stage stood", name)
	}
}

func TestABadEditIsRefused(t *testing.T) {
	plan, _ := read(t, "Row,Seat\nA,1\nA,2")
	for cause, edit := range map[string]seatmaps.Edit{
		"does not have":      {Seats: []int{2}, Row: new("B")},
		"or an area":         {Areas: []int{-1}},
		"1 labels for 2":     {Seats: []int{0, 1}, Labels: []string{"1"}},
		"needs a name":       {Seats: []int{0}, Band: new(" ")},
		"stage has no size":  {Stage: &seatmaps.Box{Width: 10}},
		"the limit is ±1e+0": {Stage: &seatmaps.Box{Width: 1e300, Height: 1}},
	} {
		_, _, err := seatmaps.Revise(plan, []seatmaps.Edit{edit})
		assert.ErrorContains(t, err, cause)
	}
}

func TestASampleShowsATablesColumnsAlsoWhereTheyAreUnknown(t *testing.T) {
	known := planfile.Sample([]byte("Our hall\nRad;Plats;Zzz\nA;1;x\nA;2"), seatmaps.Mapping{seatmaps.FieldBand: "3"})
	assert.Equal(t, []string{"Rad", "Plats", "Zzz"}, known.Headings)
	assert.Equal(t, [][]string{{"A", "1", "x"}, {"A", "2", ""}}, known.Lines)
	assert.Equal(t, map[string]int{"row": 1, "seat": 2, "band": 3}, known.Columns)

	unknown := planfile.Sample([]byte("Foo,Bar\nA,1"), nil)
	assert.Equal(t, [][]string{{"Foo", "Bar"}, {"A", "1"}}, unknown.Lines)
	assert.Empty(t, unknown.Columns)

	assert.Nil(t, planfile.Sample([]byte("<svg/>"), nil))
	assert.Nil(t, planfile.Sample([]byte("PK\x03\x04 and no more"), nil))
}
