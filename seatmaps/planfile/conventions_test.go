package planfile_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"parkett/seatmaps"
	"parkett/seatmaps/planfile"
)

func open(t *testing.T, path string) *seatmaps.Plan {
	t.Helper()
	plan, warnings, err := planfile.Open(path)
	require.NoError(t, err)
	require.Empty(t, warnings)
	requireSound(t, plan)
	return plan
}

func svg(body string) string { return "<svg viewBox='0 0 1000 1000'>\n" + body + "\n</svg>" }

func read(t *testing.T, file string) (*seatmaps.Plan, []seatmaps.Warning) {
	t.Helper()
	plan, warnings, err := planfile.Read("hall.svg", strings.NewReader(file))
	require.NoError(t, err)
	requireSound(t, plan)
	return plan, warnings
}

func mapped(t *testing.T, text string) planfile.Options {
	t.Helper()
	mapping, err := planfile.ParseMapping(text)
	require.NoError(t, err)
	return planfile.Options{Mapping: mapping}
}

func codesOf(warnings []seatmaps.Warning) string {
	codes := make([]string, len(warnings))
	for i, warning := range warnings {
		codes[i] = warning.Code
	}
	return strings.Join(codes, " ")
}

func labelsOf(plan *seatmaps.Plan) string {
	labels := make([]string, len(plan.Seats))
	for i, s := range plan.Seats {
		row := plan.Rows[s.Row]
		labels[i] = plan.Sections[row.Section].Name + "/" + row.Label + "/" + s.Label
	}
	return strings.Join(labels, " ")
}

func seatsOf(plan *seatmaps.Plan) (seats []string) {
	for _, s := range plan.Seats {
		row := plan.Rows[s.Row]
		seats = append(seats, fmt.Sprintf("%s/%s/%s %g,%g r%g %s", plan.Sections[row.Section].Name, row.Label, s.Label, s.X, s.Y, s.Radius, plan.Bands[s.Band]))
	}
	return seats
}

func TestSeatsLabelledByAttributes(t *testing.T) {
	plan := open(t, "testdata/attributes.svg")
	assert.Equal(t, []string{
		"Främre parkett/10/1 100,100 r4 Economy", "Främre parkett/10/2 110,100 r4 Economy",
		"Främre parkett/10/3 120,100 r4 Economy", "Främre parkett/10/4 130,100 r4 Economy",
		"Främre parkett/9/1 100,120 r4 Premium", "Främre parkett/9/2 110,120 r4 Premium",
		"Främre parkett/9/3 120,120 r4 Premium", "Främre parkett/9/4 130,120 r4 Premium",
		"Loge/A/01 200,100 r4 Economy", "Loge/A/02 200,110 r4 Economy",
	}, seatsOf(plan))
	assert.Equal(t, "Övningssalen", plan.Name)
	assert.Equal(t, []string{"Premium", "Economy"}, plan.Bands)
	assert.Equal(t, []seatmaps.Section{{Name: "Främre parkett", Slug: "framre-parkett"}, {Name: "Loge", Slug: "loge", Floor: 1}}, plan.Sections)
	assert.Equal(t, []seatmaps.Row{{Label: "9", Seats: []int{4, 5, 6, 7}}, {Label: "10", Seats: []int{0, 1, 2, 3}}, {Section: 1, Label: "A", Seats: []int{8, 9}}}, plan.Rows)
	assert.Equal(t, seatmaps.Seat{
		Row: 1, Label: "4", X: 130, Y: 100, Radius: 4, Band: 1, Type: seatmaps.RestrictedView, StepFree: true, Note: "A <pillar>", Previous: 2, Next: seatmaps.NoSeat,
	}, plan.Seats[3])
	assert.False(t, plan.Seats[2].StepFree)
	assert.Equal(t, map[string]map[string]string{"en": {"Främre parkett": "Front stalls"}}, plan.Translations)
	assert.Equal(t, []seatmaps.Shape{{Role: "stage", Path: "M100 10L200 10L200 40L100 40Z", Fill: "#d2b48c"}}, plan.Decoration)
	assert.Equal(t, &seatmaps.Box{X: 100, Y: 10, Width: 100, Height: 30}, plan.Stage)
	assert.InDeltaSlice(t, []float64{96, 10, 108, 114}, []float64{plan.Bounds.X, plan.Bounds.Y, plan.Bounds.Width, plan.Bounds.Height}, 0.1)
}

func TestSeatsLabelledByTitles(t *testing.T) {
	plan := open(t, "testdata/titles.svg")
	assert.Equal(t, []string{
		"Balkón/AA/2 60,100 r4 Third", "Balkón/AA/1 70,100 r4 Third", "Balkón/Z/1 60,80 r4 First", "Balkón/Z/2 70,80 r4 First",
	}, seatsOf(plan))
	assert.Equal(t, []string{"First", "Third"}, plan.Bands)
	assert.Equal(t, "Z", plan.Rows[0].Label)
	assert.Equal(t, []seatmaps.Shape{
		{Path: "M5 5L195 5L195 150L5 150Z", Stroke: "#333333", StrokeWidth: 2},
		{Path: "M50 10L150 10L150 40L50 40Z", Stroke: "#333333", StrokeWidth: 2, Dashed: true},
		{Text: &seatmaps.Text{Content: "B Ü H N E", X: 100, Y: 28, Size: 8, Anchor: "middle"}, Fill: "#000000"},
		{Text: &seatmaps.Text{Content: "Left side", X: 20, Y: 100, Size: 6, Rotation: -90, Anchor: "start"}, Fill: "#00000088"},
		{Text: &seatmaps.Text{Content: "door", X: 29, Y: 100, Size: 6, Rotation: -90, Anchor: "start"}, Fill: "#00000088"},
	}, plan.Decoration)
	assert.Equal(t, &seatmaps.Box{X: 50, Y: 10, Width: 100, Height: 30}, plan.Stage)
}

func TestWhatCountsAsASeat(t *testing.T) {
	for name, c := range map[string]struct {
		body string
		want []string
	}{
		"a reused row": {
			`<defs><g id="r"><circle data-seat="1" r="4"/></g></defs><use href="#r" data-row="A"/><use href="#r" data-row="B" y="10"/>`,
			[]string{"/A/1 0,0 r4 Standard", "/B/1 0,10 r4 Standard"},
		},
		"a reused seat with a new label": {
			`<g data-row="A"><circle id="s" data-seat="1" r="4"/><use href="#s" data-seat="2" x="10"/></g>`,
			[]string{"/A/1 0,0 r4 Standard", "/A/2 10,0 r4 Standard"},
		},
		"a numbered row of numbered seats": {
			`<g data-section="S" data-row="A" data-number="7"><circle data-number="1" r="4"/><circle data-number="2" cx="10" r="4"/></g>`,
			[]string{"S/A/1 0,0 r4 Standard", "S/A/2 10,0 r4 Standard"},
		},
		"an empty row does not name the next": {
			`<g inkscape:label="#S"><g><title>A</title></g><g><title>B</title><circle r="4"><title>1</title></circle></g></g>`,
			[]string{"S/B/1 0,0 r4 Standard"},
		},
		"a titled stage": {
			`<g inkscape:label="#Stage"><rect width="90" height="9"><title>Stage</title></rect></g>
			<g inkscape:label="#S"><title>B</title><circle r="4"><title>1</title></circle></g>`,
			[]string{"S/B/1 0,0 r4 Standard"},
		},
		"a section named like a legend": {
			`<g inkscape:label="#Legends Box"><title>1</title><circle r="4"><title>1</title></circle></g>`,
			[]string{"Legends Box/1/1 0,0 r4 Standard"},
		},
		"an unpainted target over a picture": {
			`<circle data-seat="1" r="4" fill="none" opacity="0"/>`, []string{"//1 0,0 r4 Standard"},
		},
		"a seat's zone leaves its section standing": {
			`<g data-section="S" data-row="A"><circle data-zone="VIP" data-row-id="881" data-seat="1" r="4"/></g>`, []string{"S/A/1 0,0 r4 Standard"},
		},
		"attributes that all begin with seat": {
			`<circle data-seat-section="S" data-seat-row="M" data-seat-seat="17" r="4"/>`, []string{"S/M/17 0,0 r4 Standard"},
		},
		"a mark beside the number": {
			`<circle data-seat="true" data-row="A" data-number="7" r="4"/>`, []string{"/A/7 0,0 r4 Standard"},
		},
		"rows inside the seats' labels": {
			`<circle data-seat="A12" r="4"/><circle data-seat="Box-B-1" cy="20" r="4"/>`, []string{"/A/12 0,0 r4 Standard", "Box/B/1 0,20 r4 Standard"},
		},
		"very small units": {
			`<circle data-seat="1" cx="0.123456" r="0.004"/>`, []string{"//1 0.12346,0 r0.004 Standard"},
		},
	} {
		plan, warnings := read(t, svg(c.body))
		assert.Equal(t, c.want, seatsOf(plan), name)
		assert.Empty(t, warnings, name)
	}
}

func TestAShapeLabelledGAIsAStandingArea(t *testing.T) {
	plan, warnings := read(t, svg(`<g id="PriceCategory"><circle inkscape:label="#Dear" r="4" fill="red"/><circle inkscape:label="#Cheap" r="4" fill="blue"/></g>
		<g inkscape:label="#S"><title>A</title><circle r="4" fill="red"><title>1</title></circle></g>
		<rect inkscape:label="#GA Dance floor" y="20" width="90" height="40" fill="blue"><title>350</title></rect>`))
	assert.Empty(t, warnings)
	assert.Equal(t, []string{"S/A/1 0,0 r4 Dear"}, seatsOf(plan))
	require.Len(t, plan.Areas, 1)
	area := plan.Areas[0]
	assert.Equal(t, []any{"Dance floor", 350, "Cheap"}, []any{plan.Sections[area.Section].Name, area.Capacity, plan.Bands[area.Band]})
}

func TestLabelsWithoutRowsSurviveAnExport(t *testing.T) {
	plan, _ := read(t, "Section,Seat\nS,A1\nS,A2")
	assert.Equal(t, "S//A1 S//A2", labelsOf(plan))
	requireSameAfterExport(t, plan)
}

func TestUndeclaredBandsSortByGradeOrElseAsMet(t *testing.T) {
	for met, want := range map[string]string{"B,A,A+": "A+,A,B", "Kat 10,Kat 9": "Kat 9,Kat 10", "Gold,Bronze": "Gold,Bronze"} {
		var body strings.Builder
		for i, band := range strings.Split(met, ",") {
			fmt.Fprintf(&body, `<circle data-seat="%d" cx="%[1]d0" r="4" data-band=%q/>`, i, band)
		}
		plan, _ := read(t, svg(body.String()))
		assert.Equal(t, want, strings.Join(plan.Bands, ","))
	}
}

func TestEveryWayOfSavingGivesTheSamePlan(t *testing.T) {
	clean, err := os.ReadFile("testdata/attributes.svg")
	require.NoError(t, err)
	want := open(t, "testdata/attributes.svg")
	for name, c := range map[string]struct {
		as       encoding.Encoding
		old, new string
	}{
		"UTF-8 with a mark":        {as: unicode.UTF8BOM},
		"UTF-16LE":                 {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-8", "UTF-16"},
		"UTF-16BE without a mark":  {as: unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
		"declared Mac Roman":       {charmap.Macintosh, "UTF-8", "macintosh"},
		"undeclared Windows-1252":  {as: charmap.Windows1252},
		"UTF-8 said to be Latin-1": {unicode.UTF8, "UTF-8", "ISO-8859-1"},
		"CRLF":                     {unicode.UTF8, "\n", "\r\n"},
		"XML 1.1":                  {unicode.UTF8, `version="1.0"`, `version="1.1"`},
		"Illustrator's namespaces": {
			unicode.UTF8, `<svg xmlns="http://www.w3.org/2000/svg"`,
			`<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns_svg "http://www.w3.org/2000/svg">]><svg xmlns="&ns_svg;"`,
		},
	} {
		saved, err := c.as.NewEncoder().Bytes(bytes.ReplaceAll(clean, []byte(c.old), []byte(c.new)))
		require.NoError(t, err, name)
		got, _, err := planfile.Read(name, bytes.NewReader(saved))
		require.NoError(t, err)
		assert.Equal(t, want, got, name)
	}
}

func TestLetteringStaysReadable(t *testing.T) {
	plan, _ := read(t, svg(oneSeat+`<g font-size="20">
		<text transform="translate(100 100) rotate(-90)" writing-mode="tb-rl">Upright</text>
		<text transform="scale(-1 1)" x="-200" y="200">Mirrored</text></g>`))
	require.Len(t, plan.Decoration, 2)
	assert.Equal(t, &seatmaps.Text{Content: "Upright", X: 100, Y: 107, Size: 20, Anchor: "start"}, plan.Decoration[0].Text)
	assert.Equal(t, &seatmaps.Text{Content: "Mirrored", X: 200, Y: 200, Size: 20, Anchor: "end"}, plan.Decoration[1].Text)
}
