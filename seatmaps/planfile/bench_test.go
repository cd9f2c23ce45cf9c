package planfile_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"parkett/seatmaps"
	"parkett/seatmaps/arena"
	"parkett/seatmaps/planfile"
)

// BenchmarkImport reads the arena in every format, from bytes to a finished plan.
// Its baseline, tokens-cpu-ms, is the processor time that only tokenising the same bytes takes.
func BenchmarkImport(b *testing.B) {
	for _, format := range []struct {
		name     string
		write    func(testing.TB, *seatmaps.Plan) []byte
		tokenise func([]byte) error
	}{
		{"svg-attributes", export, xmlTokens},
		{"svg-titles", drawn(`<g inkscape:label="#%s"><title>%s</title>`, `<circle cx="%[4]g" cy="%[5]g" r="8"><title>%[3]s</title></circle>`), xmlTokens},
		{"svg-ids", drawn(`<g id="%s-row-%s">`, `<circle id="%s-%s-%s" cx="%g" cy="%g" r="8"/>`), xmlTokens},
		{"svg-unlabelled", drawn(`<g>%.0s%.0s`, `<circle cx="%[4]g" cy="%[5]g" r="8"/>`), xmlTokens},
		{"pretix", asPretix, jsonTokens},
		{"seatsio", asSeatsIO, jsonTokens},
		{"csv", asCSV, csvTokens},
		{"xlsx", asXLSX, xlsxTokens},
	} {
		for _, seats := range []int{15_000, 30_000, 60_000} {
			b.Run(fmt.Sprintf("%s/%d", format.name, seats), func(b *testing.B) {
				file := format.write(b, arena.Plan(seats))
				var used, baseline time.Duration
				for b.Loop() {
					start := processorTime(b)
					plan, _, err := planfile.Read("arena", bytes.NewReader(file))
					used += processorTime(b) - start
					b.StopTimer()
					require.NoError(b, err)
					require.Equal(b, seats, len(plan.Seats))
					runtime.GC()
					start = processorTime(b)
					require.ErrorIs(b, format.tokenise(file), io.EOF)
					baseline += processorTime(b) - start
					b.StartTimer()
				}
				b.ReportMetric(float64(b.Elapsed().Milliseconds())/float64(b.N), "wall-ms")
				b.ReportMetric(float64(used.Milliseconds())/float64(b.N), "cpu-ms")
				b.ReportMetric(float64(baseline.Milliseconds())/float64(b.N), "tokens-cpu-ms")
				b.ReportMetric(float64(len(file))/(1<<20), "MB")
			})
		}
	}
}

// processorTime sums all threads, and changes little when other programs are busy.
func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func drain[T any](next func() (T, error)) (err error) {
	for err == nil {
		_, err = next()
	}
	return err
}

func xmlTokens(file []byte) error { return drain(xml.NewDecoder(bytes.NewReader(file)).Token) }
func jsonTokens(file []byte) error {
	return drain(jsontext.NewDecoder(bytes.NewBuffer(file)).ReadToken)
}
func csvTokens(file []byte) error { return drain(csv.NewReader(bytes.NewReader(file)).Read) }

func xlsxTokens(file []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return err
	}
	sheet, err := archive.Open(firstSheet)
	if err != nil {
		return err
	}
	return drain(xml.NewDecoder(sheet).Token)
}

// drawn writes a group for each row. The formats are given section and row, and a seat's also its label, x and y.
func drawn(group, seat string) func(testing.TB, *seatmaps.Plan) []byte {
	return func(_ testing.TB, plan *seatmaps.Plan) []byte {
		file := []byte("<svg>")
		for _, row := range plan.Rows {
			section := plan.Sections[row.Section].Name
			file = fmt.Appendf(file, group, section, row.Label)
			for _, i := range row.Seats {
				s := plan.Seats[i]
				file = fmt.Appendf(file, seat+"\n", section, row.Label, s.Label, s.X, s.Y)
			}
			file = append(file, "</g>"...)
		}
		return append(file, "</svg>"...)
	}
}

type object = map[string]any

func sectionsOf(plan *seatmaps.Plan, section func(string, []object) object, rowKey string, seat func(int, seatmaps.Seat) object) (sections []object) {
	rows := make([][]object, len(plan.Sections))
	for _, row := range plan.Rows {
		var seats []object
		for _, i := range row.Seats {
			seats = append(seats, seat(i, plan.Seats[i]))
		}
		rows[row.Section] = append(rows[row.Section], object{rowKey: row.Label, "seats": seats})
	}
	for i, s := range plan.Sections {
		sections = append(sections, section(s.Name, rows[i]))
	}
	return sections
}

func asPretix(t testing.TB, plan *seatmaps.Plan) []byte {
	file, err := json.Marshal(object{"zones": sectionsOf(plan,
		func(name string, rows []object) object { return object{"name": name, "rows": rows} }, "row_number",
		func(i int, s seatmaps.Seat) object {
			return object{"seat_guid": fmt.Sprintf("%036d", i), "seat_number": s.Label, "category": plan.Bands[s.Band], "position": object{"x": s.X, "y": s.Y}}
		})})
	require.NoError(t, err)
	return file
}

func asSeatsIO(t testing.TB, plan *seatmaps.Plan) []byte {
	file, err := json.Marshal(object{"subChart": object{"sections": sectionsOf(plan,
		func(name string, rows []object) object {
			return object{"label": name, "subChart": object{"rows": rows}}
		}, "label",
		func(i int, s seatmaps.Seat) object {
			return object{
				"x": s.X, "y": s.Y, "label": s.Label, "categoryLabel": plan.Bands[s.Band], "categoryAccessible": false, "categoryKey": s.Band,
				"restrictedView": false, "accessible": false, "companionSeat": false, "disabledBySocialDistancingRules": false,
				"uuid": fmt.Sprint("uuid", i), "published": true,
			}
		})}})
	require.NoError(t, err)
	return file
}

func asCSV(_ testing.TB, plan *seatmaps.Plan) []byte {
	file := []byte("Section,Row,Seat,X,Y,Band\n")
	for _, s := range plan.Seats {
		row := plan.Rows[s.Row]
		file = fmt.Appendf(file, "%s,%s,%s,%g,%g,%s\n", plan.Sections[row.Section].Name, row.Label, s.Label, s.X, s.Y, plan.Bands[s.Band])
	}
	return file
}

func asXLSX(t testing.TB, plan *seatmaps.Plan) []byte {
	return workbook(t, func(book *excelize.File) { fillSheet(t, book, "Sheet1", 1, string(asCSV(t, plan))) })
}
