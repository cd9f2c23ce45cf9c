package planfile_test

import (
	"regexp"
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

func TestATableWithPositions(t *testing.T) {
	plan := open(t, "testdata/seats.csv")
	assert.Equal(t, []string{
		"Främre parkett/A/1 990.5,100 r8.4 Premium", "Främre parkett/A/2 1010.5,100 r8.4 Premium", "Främre parkett/A/3 1030.5,100.25 r8.4 Premium",
		"Främre parkett/B/1 990.5,125 r8.4 Economy", "Främre parkett/B/2 1010.5,125 r8.4 Economy",
		"Loge, vänster/1/01 900,-20.75 r8.4 Premium", "Loge, vänster/1/02 900,-0.75 r8.4 Premium",
	}, seatsOf(plan))
	assert.Equal(t, seatmaps.Wheelchair, plan.Seats[0].Type)
	assert.Equal(t, seatmaps.RestrictedView, plan.Seats[4].Type)
}

func TestATableWithoutPositionsIsLaidOutBeforeAStage(t *testing.T) {
	plan := open(t, "testdata/areas.csv")
	assert.Equal(t, []seatmaps.Row{{Label: "1", Seats: []int{2, 3, 4, 5}}, {Label: "2", Seats: []int{1, 0}}}, plan.Rows, "3 1 2 4 stays, 2 1 is sorted")
	assert.Equal(t, 4, plan.Seats[3].Next)
	assert.Less(t, plan.Focus.Y, plan.Seats[2].Y)
	assert.Less(t, plan.Seats[2].Y, plan.Seats[0].Y)
	assert.Equal(t, []string{"1200", "450", "250"}, plan.Bands)
	require.Len(t, plan.Areas, 2)
	assert.Equal(t, []any{300, false, 40, true}, []any{plan.Areas[0].Capacity, plan.Areas[0].Seated, plan.Areas[1].Capacity, plan.Areas[1].Seated})
	assert.Equal(t, seatmaps.Section{Name: "Läktaren", Slug: "laktaren", Floor: 1}, plan.Sections[plan.Areas[1].Section])
}

func TestTablesAsPeopleSaveThemGiveTheSamePlan(t *testing.T) {
	want, clean := open(t, "testdata/seats.csv"), string(fixtures(t)["seats.csv"])
	separated := func(by string) string {
		return strings.NewReplacer(`"Loge, vänster"`, "Loge, vänster", ",", by).Replace(clean)
	}
	edit := func(text, pattern, with string) string {
		return regexp.MustCompile(pattern).ReplaceAllString(text, with)
	}
	encoded := func(as encoding.Encoding) string {
		text, err := as.NewEncoder().String(separated("\t"))
		require.NoError(t, err)
		return text
	}
	swedish := strings.ReplaceAll(separated(";"), ".", ",")
	header, body, _ := strings.Cut(clean, "\n")
	for name, c := range map[string]struct{ file, mapping, warnings string }{
		"semicolons":                {file: separated(";")},
		"bars":                      {file: separated("|")},
		"decimal commas":            {file: swedish},
		"quoted decimal commas":     {file: edit(clean, `(-?\d+)\.(\d+)`, `"$1,$2"`)},
		"thousands with spaces":     {file: edit(swedish, `;1(0\d\d)`, ";1\u00a0$1")},
		"thousands with points":     {file: edit(swedish, `;1(0\d\d)`, ";1.$1")},
		"a typeset minus":           {file: strings.ReplaceAll(clean, "-", "−")},
		"negatives in brackets":     {file: edit(clean, `-([\d.]+)`, "($1)")},
		"a separator line":          {file: "sep=;\r\n" + swedish},
		"a title":                   {file: "[Draft] Seats, rows and sections, 2027\n\n" + swedish},
		"empty rows and columns":    {file: edit(swedish, `(?m)^(.+)$`, ";$1;;\n;;;\n")},
		"spaces round cells":        {file: separated(" ; ")},
		"capital headings":          {file: strings.ToUpper(header) + "\n" + body},
		"Swedish headings":          {file: "Sektion,Rad,Plats nr,X (mm),Y (mm),Priskategori,Platstyp\n" + body},
		"other English headings":    {file: "Level,row_name,Number,pos_x,pos_y,Price level,Seat type\n" + body},
		"units joined to headings":  {file: "section,row,seat,x_m,y_m,band,type\n" + body},
		"headings in two languages": {file: "Sektion / Section,Rad / Row,Plats / Seat,X,Y,Band,Typ/Type\n" + body},
		"a subtotal":                {file: clean + "Loge Total,,2\n", warnings: "seat_left_out"},
		"a section in other case":   {file: strings.Replace(clean, "Främre parkett,B", "FRÄMRE PARKETT,B", 1)},
		"headings repeated":         {file: strings.Replace(clean, `"Loge`, header+"\n"+`"Loge`, 1)},
		"guarded zeros":             {file: edit(clean, `,(0\d),`, `,="$1",`)},
		"CRLF":                      {file: strings.ReplaceAll(clean, "\n", "\r\n")},
		"CR":                        {file: strings.ReplaceAll(clean, "\n", "\r")},
		"accents taken apart":       {file: strings.ReplaceAll(clean, "ä", "a\u0308")},
		"a byte-order mark":         {file: encoded(unicode.UTF8BOM)},
		"Windows-1252":              {file: encoded(charmap.Windows1252)},
		"UTF-16LE":                  {file: encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))},
		"UTF-16BE without a mark":   {file: encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM))},
		"a total":                   {file: clean + "Total,,7\n", warnings: "seat_left_out"},
		"a line of units":           {file: header + "\n-,-,-,mm,mm\n" + body, warnings: "skipped_content"},
		"sections named once":       {file: edit(clean, `Främre parkett(,A,[23]|,B)|"Loge, vänster"(,1,02)`, "$1$2"), warnings: "inferred"},
		"mapped headings":           {file: "Del,Linje,\"Nr, från vänster\",X,Y,Band,Type\n" + body, mapping: "section=del,row=LINJE,seat=Nr, från vänster"},
		"numbers beside headings":   {file: clean, mapping: "section=1,row=2,seat=3"},
		"no headings":               {file: edit(swedish, `^.*\n`, ""), mapping: "section=1,row=2,seat=3,x=4,y=5,band=6,type=7"},
		"unknown headings":          {"Hall\naa,bb,cc,dd,ee,ff,gg\n" + body, "section=1,row=2,seat=3,x=4,y=5,band=6,type=7", "skipped_content"},
	} {
		t.Run(name, func(t *testing.T) {
			got, warnings, err := planfile.ReadWith(name, strings.NewReader(c.file), mapped(t, c.mapping))
			require.NoError(t, err)
			assert.Equal(t, want, got)
			assert.Equal(t, c.warnings, codesOf(warnings))
		})
	}
}

func TestWhatATablesColumnsMean(t *testing.T) {
	for file, c := range map[string]struct{ want, warnings string }{
		"Seat ID,Row,Seat\n901,A,1":                                  {want: "/A/1"},
		"Row,Seat\n1.0,1.00E+01\n1.0,1.10E+01":                       {want: "/1/10 /1/11"},
		"Level,Block,Row,Seat\nStalls,Left,A,1\nCircle,Left,A,1":     {want: "Stalls Left/A/1 Circle Left/A/1"},
		"Level,Block,Row,Seat\nStalls,101,A,1\nCircle,201,A,1":       {want: "101/A/1 201/A/1"},
		"Level,Zone,Block,Row,Seat\n1,N,L,A,1\n2,N,L,A,1":            {want: "1 L/A/1 2 L/A/1"},
		"Rang;Reihe;Platz\n1. Rang;1;1\n2. Rang;1;1":                 {want: "1. Rang/1/1 2. Rang/1/1"},
		"Rang;N° de siège\nA;1":                                      {want: "/A/1"},
		"Section,Row,Column\nTotal Stand,A,1":                        {want: "Total Stand/A/1"},
		"Row,Seat,,Checked\nA,1,by the door,#N/A":                    {want: "/A/1"},
		"Floor,Row,Seat\nBalcony,A,1":                                {want: "Balcony/A/1"},
		"Row,Seat\nA,1\nA,1":                                         {"/A/1 /A/1", "repeated_label"},
		"Row,Seat\nA,1\nA,":                                          {"/A/1 /A/?1", "unlabelled_seat"},
		"Row,Seat,X,Y\nA,1,0,0\nA,2,9,0\nA,3,9,0":                    {"/A/1 /A/2 /A/3", "overlapping_seats"},
		"Row,Seat,X,Y\nA,1,0,0\nA,2,,":                               {"/A/1 /A/2", "inferred"},
		"Section,Row,Seat\nS,A,1\nPrinted from the box office today": {"S/A/1", "seat_left_out"},
	} {
		plan, warnings := read(t, file)
		assert.Equal(t, c.want, labelsOf(plan), file)
		assert.Equal(t, c.warnings, codesOf(warnings), file)
	}
}

func TestAMappingThatFitsNoColumnIsRefused(t *testing.T) {
	for _, text := range []string{"seat=9", "seat=0", "row=Linje"} {
		_, _, err := planfile.OpenWith("testdata/seats.csv", mapped(t, text))
		assert.ErrorContains(t, err, text+`, but "Section | Row | Seat`)
	}
	for _, text := range []string{"chair=1", "seat", "seat=1,seat=2"} {
		_, err := planfile.ParseMapping(text)
		assert.ErrorContains(t, err, "bad_mapping")
	}
}

func TestNamesImplyFloorsAndWheelchairPlaces(t *testing.T) {
	plan, warnings := read(t, "Section,Seat,Band\nStalls,1,Rollstuhl\nStalls,2,Rollstuhl Begleitung\nFörsta balkongen,1,A")
	assert.Equal(t, []seatmaps.SeatType{seatmaps.Wheelchair, seatmaps.Standard}, []seatmaps.SeatType{plan.Seats[0].Type, plan.Seats[1].Type})
	assert.Equal(t, []int{0, 1}, []int{plan.Sections[0].Floor, plan.Sections[1].Floor})
	require.Equal(t, "inferred", codesOf(warnings))
	assert.Equal(t, []int{0}, warnings[0].Seats)
}

func TestAFirstSeatIsNotTakenForHeadings(t *testing.T) {
	plan, _, err := planfile.ReadWith("hall", strings.NewReader("Stand,A,1a,wheelchair\nStand,A,1b,"), mapped(t, "section=1,row=2,seat=3"))
	require.NoError(t, err)
	assert.Equal(t, "Stand/A/1a Stand/A/1b", labelsOf(plan))
}
