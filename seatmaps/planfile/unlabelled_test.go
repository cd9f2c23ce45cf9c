package planfile_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
	"parkett/seatmaps/planfile"
)

func TestSeatsLabelledByIDs(t *testing.T) {
	plan := open(t, "testdata/ids.svg")
	assert.Equal(t, []string{
		"Stalls/A1/01 100,60 r5 Standard", "Stalls/A1/02 112,60 r5 Standard",
		"Stalls/B/1 100,80 r5 Standard", "Stalls/B/2 112,80 r5 Standard", "Stalls/B/3 124,80 r5 Standard",
		"201/C/1 100,120 r5 Standard", "201/C/2 112,120 r5 Standard",
		"Upper-circle/A/1 100,160 r5 Standard", "Upper-circle/A/2 112,160 r5 Standard",
	}, seatsOf(plan))
	assert.Equal(t, &seatmaps.Box{X: 60, Y: 5, Width: 120, Height: 25}, plan.Stage)
}

// circles draws a seat for each id, side by side.
func circles(y int, ids string) string {
	var body strings.Builder
	for i, id := range strings.Fields(ids) {
		fmt.Fprintf(&body, `<circle id=%q cx="%d" cy="%d" r="4"/>`, id, 50+10*i, y)
	}
	return body.String()
}

func TestIDsAsPeopleWriteThem(t *testing.T) {
	for name, c := range map[string]struct{ body, want, warnings string }{
		"no section":                 {body: circles(9, "A-1 A-2"), want: "/A/1 /A/2"},
		"row and seat in one":        {body: circles(9, "Stalls-A1 Stalls-A2"), want: "Stalls/A/1 Stalls/A/2"},
		"words joined to numbers":    {body: circles(9, "sec1_row2_seat3 sec1_row2_seat4"), want: "1/2/3 1/2/4"},
		"rows named by groups":       {body: `<g id="section-Box"><g id="row-A">` + circles(9, "seat-1 seat-2") + `</g></g>`, want: "Box/A/1 Box/A/2"},
		"a row's id like a seat's":   {body: `<g id="S-1">` + circles(9, "S-1-1 S-1-2") + `</g><g id="S-2">` + circles(30, "S-2-1") + `</g>`, want: "S/1/1 S/1/2 S/2/1"},
		"tooltips beside ids":        {body: `<g><title>Tip</title><circle id="S-A-1" r="4"><title>20 kr</title></circle></g>`, want: "S/A/1"},
		"a reused picture":           {body: `<defs><circle id="chair-1" r="4"/></defs><use id="S-A-1" href="#chair-1"/><use id="S-A-2" href="#chair-1" x="10"/>`, want: "S/A/1 S/A/2"},
		"tooltips in words":          {body: `<circle r="4"><title>Stalls, row A, seat 1</title></circle>`, want: "Stalls/A/1"},
		"areas are no seats":         {body: `<rect id="pit-1" data-section="Pit" data-capacity="9" width="9" height="9"/>`},
		"a section called Circle":    {body: circles(9, "Circle-A-1 Circle-2-1 Circle-Left-B-1 Oval-A-1"), want: "Circle/A/1 Circle/2/1 Circle-Left/B/1 Oval/A/1"},
		"a section called Rang":      {body: circles(9, "Parkett-1-1 Rang-1-1"), want: "Parkett/1/1 Rang/1/1"},
		"a row called rang":          {body: circles(9, "rang-A-siege-1"), want: "/A/1"},
		"a section called Legends":   {body: circles(9, "Legends-A-1"), want: "Legends/A/1"},
		"words in capitals":          {body: circles(9, "SEAT__N__R1__01 SECTION-S-ROW-2-SEAT-3"), want: "N/R1/01 S/2/3"},
		"row and seat alone":         {body: circles(9, "A1 A2") + circles(30, "AA10 seatB2"), want: "/A/1 /A/2 /AA/10 /B/2"},
		"tables beside their seats":  {body: circles(9, "T1-1 T1-2") + `<circle id="T1" cx="55" cy="20" r="6"/>`, want: "/T1/1 /T1/2"},
		"letters round a number":     {body: circles(9, "S-A-WC1 S-A-2bis"), want: "S/A/WC1 S/A/2bis"},
		"other separators":           {body: circles(9, "S.A.1 S:A:2 S/A/3") + `<circle id="Upper Circle B 3" r="4"/>`, want: "S/A/1 S/A/2 S/A/3 Upper Circle/B/3"},
		"small boxes among the rest": {body: circles(9, "S-A-1 S-A-2 S-A-3") + circles(30, "Royal-Box-A-1 Box2-1"), want: "S/A/1 S/A/2 S/A/3 Royal-Box/A/1 /Box2/1"},
		"a door of a seat's size":    {body: circles(9, "S-A-1") + `<rect id="door-left-1" width="8" height="8"/>`, want: "S/A/1"},
		"a label that says less":     {body: `<circle data-name="Seat 1" id="S-A-1" r="4"/><circle inkscape:label="#path9" data-seat-id="77" id="S-A-2" cx="10" r="4"/>`, want: "S/A/1 S/A/2"},
		"a label for screen readers": {body: `<circle r="4" aria-label="Upper Circle, row A, seat 1"/>`, want: "Upper Circle/A/1"},
		"Figma's numbered copies": {
			body: `<g id="Box 1"><g id="Row A"><circle id="Seat 1" r="4"/></g></g><g id="Row B"><circle id="Seat 1_2" cy="20" r="4"/></g>`, want: "/A/1 /B/1",
		},
		"sections named by plain groups": {
			body: `<g id="Stalls"><g id="g7">` + circles(9, "A1 A2") + `</g></g><g id="Balcony">` + circles(90, "A1_2") + `</g>`, want: "Stalls/A/1 Stalls/A/2 Balcony/A/1",
		},
		"backrests beside their seats": {
			body: `<rect id="S-A-1" width="16" height="12"/><rect id="back-S-A-1" y="13" width="16" height="3"/>`, want: "S/A/1",
		},
		"a repeated id":             {circles(9, "S-A-1 S-A-2 S-A-2"), "S/A/1 S/A/2 S/A/2", "repeated_label"},
		"a copy's id":               {circles(9, "S-A-1 S-A-2 S-A-2-7"), "S/A/1 S/A/2 S/A/2", "repeated_label"},
		"a mistyped id":             {circles(9, "S-A-1 S-A-2x3 S-A-3 SA4"), "S/A/1 S/A/?1 S/A/3 S/A/?2", "unlabelled_seat"},
		"a hidden seat":             {circles(9, "S-A-1 S-A-2") + `<circle id="S-A-3" r="4" display="none"/>`, "S/A/1 S/A/2", "seat_left_out"},
		"numbers only":              {circles(9, "seat-11 seat-12") + circles(30, "seat-21 seat-22"), "/1/11 /1/12 /2/21 /2/22", "inferred"},
		"ids that a program chose":  {circles(9, "path1-2-3 path1-2-4 path1-2-5") + circles(30, "circle9-1 circle9-2 circle9-3"), "/1/1 /1/2 /1/3 /2/1 /2/2 /2/3", "inferred"},
		"rows but no seat's labels": {`<g data-row="K">` + circles(9, "a b c d e f") + `</g>`, "/K/1 /K/2 /K/3 /K/4 /K/5 /K/6", "inferred"},
	} {
		t.Run(name, func(t *testing.T) {
			plan, warnings := read(t, svg(c.body))
			assert.Equal(t, c.want, labelsOf(plan))
			assert.Equal(t, c.warnings, codesOf(warnings))
		})
	}
}

func TestAttributesThatTheUserMaps(t *testing.T) {
	file := svg(`<g xmlns:v="urn:v" v:part="Left" data-line="C"><rect nr="7" tariff="Low" width="8" height="8"/><rect nr="8" tariff="Low" x="10" width="8" height="8"/></g>`)
	plan, warnings, err := planfile.ReadWith("hall", strings.NewReader(file), mapped(t, "section=v:part, Row=line, seat=nr, band=tariff"))
	require.NoError(t, err)
	assert.Empty(t, warnings)
	assert.Equal(t, []string{"Left/C/7 4,4 r4 Low", "Left/C/8 14,4 r4 Low"}, seatsOf(plan))

	_, _, err = planfile.ReadWith("hall", strings.NewReader(file), mapped(t, "row=lane,seat=nr"))
	assert.ErrorContains(t, err, "row=lane")
}

func TestRowsAreInferredFromTheStageAndShownForConfirmation(t *testing.T) {
	plan, warnings, err := planfile.Open("testdata/bare.svg")
	require.NoError(t, err)
	assert.Equal(t, "/2/3 /2/2 /2/1 /2/4 /2/5 /1/3 /1/2 /1/1 /1/4 /1/5", labelsOf(plan))
	assert.Equal(t, "/2/3 124,100 r5 Standard", seatsOf(plan)[0], "a chair's centre takes in its backrest")
	assert.Equal(t, seatmaps.NoSeat, plan.Seats[0].Next, "the aisle ends the run but not the row")
	require.Equal(t, "unlabelled_seat inferred", codesOf(warnings))
	assert.Contains(t, warnings[0].Message, "at 20, 19", "the legend")
	assert.Contains(t, warnings[1].Message, "row 1 seat 1 to 5 from 100, 112; row 2 seat 1 to 5 from 100, 100")
}

func TestInferredRowsFollowCurvesAndTakeWrittenNumbers(t *testing.T) {
	var body strings.Builder
	var want []string
	for row := range 4 {
		for n := range 15 {
			reach := 100 + 14*float64(row)
			sin, cos := math.Sincos(float64(n-7) * 10 / reach)
			fmt.Fprintf(&body, `<g transform="translate(%f %f)"><circle r="4"/><circle r="4" fill="none" stroke="red"/>
				<text y="1" font-size="4" text-anchor="middle">%d</text></g>`, 500+reach*sin, reach*cos, 30-2*n)
			want = append(want, fmt.Sprintf("/%d/%d", row+1, 30-2*n))
		}
	}
	plan, _ := read(t, svg(body.String()))
	assert.Equal(t, strings.Join(want, " "), labelsOf(plan))
}
