package planfile_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
	"parkett/seatmaps/planfile"
)

const oneSeat = `<circle data-section="S" data-row="A" data-seat="1" cx="10" cy="10" r="4"/>`

func pretixSeats(seats string) string {
	return `{"zones": [{"rows": [{"row_number": "A", "seats": [` + "\n" + seats + "]}]}]}"
}

// doubling describes 2^levels copies of a shape in a few lines.
func doubling(shape string, levels int) string {
	var body strings.Builder
	fmt.Fprintf(&body, `<defs><g id="u0">%s</g>`, shape)
	for i := range levels {
		fmt.Fprintf(&body, `<g id="u%d"><use href="#u%d"/><use href="#u%[2]d"/></g>`, i+1, i)
	}
	return svg(body.String() + fmt.Sprintf(`</defs><use href="#u%d"/>`, levels))
}

func TestBrokenFilesAreRefusedWithLineAndCause(t *testing.T) {
	var bands strings.Builder
	for i := range seatmaps.MaxBands + 1 {
		fmt.Fprintf(&bands, `<circle data-seat="%d" data-band="%[1]d" r="1"/>`, i)
	}
	for _, c := range []struct {
		file, code string
		line       int
		cause      string
	}{
		{"", "unknown_format", 0, "empty"},
		{"%PDF-1.7", "unknown_format", 0, "a PDF"},
		{"\n<html></html>", "unknown_format", 2, "<html>"},
		{"<?xml version='1.0' encoding='klingon'?><svg>\xff</svg>", "bad_encoding", 1, "klingon"},
		{svg("<g>"), "bad_xml", 3, "<g>"},
		{"<svg>\n" + oneSeat, "bad_xml", 2, "EOF"},
		{svg(oneSeat) + "<svg/>", "bad_xml", 3, "after the end"},
		{"<!DOCTYPE svg [\n<!ENTITY x SYSTEM 'other.txt'>]><svg>&x;</svg>", "entity_declared", 2, "entity"},
		{svg(`<circle r="4"/>`), "no_seats", 1, "data-seat"},
		{svg(`<g display="none">` + oneSeat + `</g>`), "no_seats", 2, "hidden"},
		{svg(`<circle data-seat="1" cx="1,5" r="4"/>`), "bad_number", 2, `cx="1,5"`},
		{svg(`<circle data-seat="1" cx="NaN" r="4"/>`), "bad_number", 2, "NaN"},
		{svg(`<circle data-seat="1" r="-4"/>`), "bad_number", 2, "negative"},
		{svg(`<g transform="scale(1e200) scale(1e200)">` + oneSeat + `</g>`), "bad_number", 2, "limit"},
		{svg(`<g transform="scale(0)">` + oneSeat + `</g>`), "bad_number", 2, "no size"},
		{`<svg viewBox="0 0 10"/>`, "bad_number", 1, "viewBox"},
		{svg(`<g transform="rotate(1 2)"/>`), "bad_transform", 2, "rotate"},
		{svg(`<path d="M0 0Lx"/>`), "bad_path", 2, `"x"`},
		{svg(`<g data-floor="top"/>`), "bad_attribute", 2, "top"},
		{svg(oneSeat + `<translation lang="en" from="S"/>`), "bad_attribute", 2, "translation"},
		{svg(`<g id="a"><use href="#a"/></g>`), "use_cycle", 2, `"a"`},
		{svg(strings.Repeat("<g>", 100)), "too_deep", 2, "100"},
		{doubling("", 60), "too_deep", 2, "100"},
		{doubling("", 40), "too_complex", 2, "use"},
		{doubling(oneSeat, 17), "too_many_seats", 2, "100000"},
		{doubling(`<path d="M0 0`+strings.Repeat("h1", 1000)+`"/>`, 10), "too_much_decoration", 2, "500000"},
		{svg(bands.String()), "too_many_bands", 2, "100"},
		{svg(`<circle r="4" data-seat="` + strings.Repeat("ö", 101) + `"/>`), "label_too_long", 2, "100"},
		{"\xd0\xcf\x11\xe0", "unknown_format", 0, "old Excel"},
		{"RIFF\x00\x00WAVE", "unknown_format", 0, "zero byte"},
		{`{"seats": []}`, "unknown_format", 1, "subChart"},
		{"{\n\"zones\": [\n{},]}", "bad_json", 3, "/zones"},
		{"{\"zones\": [\n{", "bad_json", 2, "EOF"},
		{"{\"zones\": []}\n{}", "bad_json", 2, "after the end"},
		{"// saved by hand\n{\n}", "bad_json", 1, "'/'"},
		{"{\"zones\": [],\n\"zones\": []}", "bad_json", 2, "duplicate"},
		{"{\n\"zones\": 3}", "bad_json", 2, "not a list"},
		{pretixSeats(`{"seat_number": "7"}`), "bad_json", 2, "row A seat 7 has no x and y"},
		{pretixSeats(`{"position": {"x": "left", "y": 0}}`), "bad_number", 2, `"left"`},
		{pretixSeats(strings.Repeat(`{"position":{"x":0,"y":0}},`, seatmaps.MaxSeats) + `{"position":{"x":0,"y":0}}`), "too_many_seats", 2, "100000"},
		{`{"zones": []}`, "no_seats", 0, "no seats"},
		{"{\"zones\":\n" + strings.Repeat("[", 100), "too_deep", 2, "100"},
		{`{"zones": [` + strings.Repeat("0,", 3_000_000), "too_complex", 1, "3000000"},
		{"1;Stalls;A;1\n", "bad_table", 1, "--map"},
		{"Row,Seat,X\nA,1,2\n", "bad_table", 1, "only one of x and y"},
		{"Row,Seat\nA,1\n\"A,2\nA,3\n", "bad_table", 3, "quote"},
		{"Row,Seat,X,Y\nA,1,10,20\nA,2,10,5,20\n", "bad_table", 3, "5 cells under 4 headings"},
		{"Row,Seat\nA,1\n#REF!,2\n", "bad_table", 3, "column 1 failed with #REF!"},
		{"Row,Seat,X,Y\n\nA,1,near,2\n", "bad_number", 3, `"near" in column 3`},
		{"Row;Seat;X;Y\nA;1;980;0\nA;2;1,005;0\n", "bad_number", 3, "thousands separator"},
		{"Section,Seat,Capacity\nPit,,many\n", "bad_number", 2, "many"},
		{"Section,Seat,Capacity\nPit,,60000\nHill,,60000\n", "too_many_seats", 3, "100000"},
		{"Row,Seat\n" + strings.Repeat("A,1\n", 200_000), "too_many_seats", 110_001, "100000"},
		{"Row,Seat\nA" + strings.Repeat(",1", 1000), "too_complex", 2, "columns"},
		{"Row,Seat\n", "no_seats", 0, "no seats"},
		{"PK\x03\x04cut", "bad_workbook", 0, "cut short"},
		{svg(oneSeat) + strings.Repeat(" ", seatmaps.MaxFileBytes), "too_large", 0, "25 MB"},
	} {
		t.Run(c.code, func(t *testing.T) {
			plan, _, err := planfile.Read("hall.svg", strings.NewReader(c.file))
			var refusal *seatmaps.Error
			require.ErrorAs(t, err, &refusal)
			assert.Nil(t, plan)
			assert.Equal(t, c.code, refusal.Code)
			assert.Equal(t, c.line, refusal.Line)
			assert.Contains(t, refusal.Cause, c.cause)
			assert.ErrorContains(t, err, "hall.svg")
		})
	}
}

func TestAMissingFileIsRefused(t *testing.T) {
	for _, path := range []string{"testdata/absent.svg", "testdata"} {
		_, _, err := planfile.Open(path)
		var refusal *seatmaps.Error
		require.ErrorAs(t, err, &refusal)
		assert.Equal(t, "unreadable", refusal.Code)
	}
}

func TestDoubtfulSeatsAreNamed(t *testing.T) {
	for _, c := range []struct {
		second, code, names string
		seats, forSale      int
	}{
		{`<circle data-seat="1" cx="20" cy="10" r="4"/>`, "repeated_label", "S row A seat 1", 2, 1},
		{`<circle data-seat="2" cx="13" cy="10" r="4"/>`, "overlapping_seats", "S row A seat 1 and S row A seat 2", 2, 2},
		{`<circle cx="20" cy="10" r="4"/>`, "unlabelled_seat", "S row A at 20, 10 as ?1", 2, 1},
		{`<rect data-seat="" x="19" y="9" width="2" height="2"/>`, "unlabelled_seat", "S row A at 20, 10", 2, 1},
		{`<circle data-row="" cx="90" cy="10" r="4"/>`, "unlabelled_seat", "at 90, 10", 1, 1},
		{`<circle data-row="" data-seat="2" cx="90" r="4"/>`, "unlabelled_seat", "S seat 2", 2, 2},
		{`<circle data-seat="2" r="4" style="display:none"/>`, "seat_left_out", "S row A seat 2", 1, 1},
		{`<circle data-seat="2" r="4" visibility="hidden"/>`, "seat_left_out", "S row A seat 2", 1, 1},
		{`<g class="legend"><circle data-seat="2" r="4"/></g>`, "seat_left_out", "seat 2", 1, 1},
		{`<circle data-seat="2" r="4" data-band="A"/>`, "no_band", "S row A seat 1", 2, 2},
		{`<circle data-seat="2" r="4" data-type="companion"/>`, "lone_companion", "S row A seat 2", 2, 2},
		{`<circle data-seat="2" r="4" data-type="sofa"/>`, "unknown_value", "sofa", 2, 2},
		{`<rect x="5000" width="9" height="9"/>`, "skipped_content", "outside the page", 1, 1},
	} {
		plan, warnings := read(t, svg(`<g data-section="S" data-row="A">`+oneSeat+c.second+`</g>`))
		require.Len(t, warnings, 1, c.second)
		assert.Equal(t, c.code, warnings[0].Code)
		assert.Equal(t, 2, warnings[0].Line)
		assert.Contains(t, warnings[0].Message, c.names)
		assert.Len(t, plan.Seats, c.seats, c.second)
		forSale := 0
		for _, seat := range plan.Seats {
			if seat.Type != seatmaps.Unavailable {
				forSale++
			}
		}
		assert.Equal(t, c.forSale, forSale, c.second)
	}
}

func TestScriptsAndReferencesNeverReachThePlan(t *testing.T) {
	plan, warnings := read(t, svg(oneSeat+`<script>MARK()</script><style>@import "MARK.css";</style>
		<image href="MARK.png"/><use href="testdata/titles.svg#walls"/><foreignObject><p>MARK</p></foreignObject>
		<a href="javascript:MARK()"><rect width="5" height="2" onclick="MARK()" fill="url(MARK.svg#a) red" stroke="MARK"/></a>`))
	encoded, err := json.Marshal(plan)
	require.NoError(t, err)
	assert.NotContains(t, string(encoded), "MARK")
	assert.Equal(t, []seatmaps.Shape{{Path: "M0 0L5 0L5 2L0 2Z", Fill: "#ff0000"}}, plan.Decoration)
	require.Len(t, warnings, 2)
	assert.Regexp(t, "<script>.*<image>.*<foreignObject>", warnings[0].Message)
	assert.Contains(t, warnings[1].Message, "titles.svg#walls")
}
