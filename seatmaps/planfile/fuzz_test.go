package planfile_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"parkett/seatmaps"
	"parkett/seatmaps/planfile"
)

var (
	safePath   = regexp.MustCompile(`^(M[-0-9. MLCZ]+)?$`)
	safeColour = regexp.MustCompile(`^(#[0-9a-f]{6}([0-9a-f]{2})?)?$`)
	safeSlug   = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
)

// requireSound checks what the rest of the shop relies on in any plan.
func requireSound(t *testing.T, plan *seatmaps.Plan) {
	t.Helper()
	encoded, err := json.Marshal(plan)
	require.NoError(t, err, "every number is finite")
	var fields map[string]any
	require.NoError(t, json.Unmarshal(encoded, &fields))
	for name, value := range fields {
		require.NotNil(t, value, name)
	}
	listed := map[int]bool{}
	for r, row := range plan.Rows {
		require.Regexp(t, safeSlug, plan.Sections[row.Section].Slug)
		for n, i := range row.Seats {
			seat, b := plan.Seats[i], plan.Bounds
			require.False(t, listed[i])
			listed[i] = true
			require.Equal(t, r, seat.Row)
			require.NotEmpty(t, seat.Label)
			require.NotEmpty(t, plan.Bands[seat.Band])
			require.Positive(t, seat.Radius)
			require.True(t, seat.X >= b.X && seat.X <= b.X+b.Width && seat.Y >= b.Y && seat.Y <= b.Y+b.Height)
			if seat.Next != seatmaps.NoSeat {
				require.Equal(t, row.Seats[n+1], seat.Next)
				require.Equal(t, i, plan.Seats[seat.Next].Previous)
			}
		}
	}
	require.Len(t, listed, len(plan.Seats))
	for _, shape := range plan.Decoration {
		require.NotEqual(t, shape.Path == "", shape.Text == nil)
		require.Regexp(t, safePath, shape.Path)
		require.Regexp(t, safeColour, shape.Fill)
		require.Regexp(t, safeColour, shape.Stroke)
	}
}

func checkAnyFile(t *testing.T, data []byte) {
	t.Helper()
	plan, _, err := planfile.Read("fuzz", bytes.NewReader(data))
	if err != nil {
		var refusal *seatmaps.Error
		require.ErrorAs(t, err, &refusal)
		return
	}
	requireSound(t, plan)
	again, _, err := planfile.Read("again", bytes.NewReader(data))
	require.NoError(t, err)
	require.Equal(t, plan, again)
	requireSameAfterExport(t, plan)
}

func fixtures(t testing.TB) map[string][]byte {
	t.Helper()
	files := map[string][]byte{}
	for _, name := range []string{"attributes.svg", "titles.svg", "ids.svg", "bare.svg", "pretix.json", "seatsio.json", "seats.csv", "areas.csv"} {
		data, err := os.ReadFile("testdata/" + name)
		require.NoError(t, err)
		files[name] = data
	}
	files["seats.xlsx"] = workbook(t, func(book *excelize.File) { fillSheet(t, book, "Sheet1", 1, string(files["seats.csv"])) })
	return files
}

func FuzzRead(f *testing.F) {
	for _, data := range fixtures(f) {
		f.Add(data)
	}
	f.Fuzz(checkAnyFile)
}

// FuzzValues keeps the XML whole, so that the time goes to the small languages inside it.
func FuzzValues(f *testing.F) {
	f.Add("g>.a[d]{fill:hsl(1,2%,3%)}", "M0 0a1 2 3 0 1 4 5q1 2 3 4t1 1z", "rotate(1 2 3)skewX(4)", "font:1em/2 a;stroke:#123", "1e2mm")
	f.Fuzz(func(t *testing.T, sheet, path, transform, style, length string) {
		checkAnyFile(t, []byte(svg(fmt.Sprintf(`<style><![CDATA[%s]]></style>%s<g transform="%s" style="%s">
			<path class="a" d="%s"/><path data-seat="2" d="%[5]s"/><text x="%s">Stage</text><circle data-seat="3" r="%[6]s"/></g>`,
			sheet, oneSeat, transform, style, path, length))))
	})
}

// A run of go test tries only the seeds of a fuzz target, so this one damages the fixtures itself.
func TestDamagedFilesAreReadOrRefused(t *testing.T) {
	for name, data := range fixtures(t) {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, uint64(len(data))))
			for range 300 {
				checkAnyFile(t, damage(random, data))
			}
		})
	}
	t.Run("the parts of a workbook", func(t *testing.T) {
		random, book := rand.New(rand.NewPCG(1, 2)), fixtures(t)["seats.xlsx"]
		for n := range 120 {
			part := [...]string{firstSheet, "xl/sharedStrings.xml", "xl/workbook.xml"}[n%3]
			checkAnyFile(t, withPart(t, book, part, func(content []byte) []byte { return damage(random, content) }))
		}
	})
}

var (
	word     = regexp.MustCompile(`[\w.]+`)
	oddWords = []string{"", "0", "-1", "1e9", "1e308", "1e-300", "NaN", "null", "[]", "{}", `"`, "1,234", "\n", ";", "-", "&", "\xff", "999999999999"}
)

// damage mostly swaps whole words, which leaves the syntax whole and so reaches the code behind it.
func damage(random *rand.Rand, data []byte) []byte {
	for range 1 + random.IntN(3) {
		words := word.FindAllIndex(data, -1)
		if len(words) == 0 {
			break
		}
		at, other := words[random.IntN(len(words))], words[random.IntN(len(words))]
		with := data[other[0]:other[1]]
		switch random.IntN(8) {
		case 0:
			at, with = []int{min(at[0], other[0]), max(at[0], other[0])}, nil
		case 1:
			with = []byte{byte(random.UintN(256))}
		case 2, 3, 4:
			with = []byte(oddWords[random.IntN(len(oddWords))])
		}
		data = slices.Concat(data[:at[0]], with, data[at[1]:])
	}
	return data
}

func FuzzMapping(f *testing.F) {
	f.Add("section=1,row=Row,seat=3,x=,y=")
	files := fixtures(f)
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"seats.csv", "ids.svg"} {
			var plan *seatmaps.Plan
			mapping, err := planfile.ParseMapping(text)
			if err == nil {
				plan, _, err = planfile.ReadWith(name, bytes.NewReader(files[name]), planfile.Options{Mapping: mapping})
			}
			if err != nil {
				require.ErrorAs(t, err, new(*seatmaps.Error))
			} else {
				requireSound(t, plan)
			}
		}
	})
}
