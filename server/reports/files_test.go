package reports_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"parkett/seatmaps"
	"parkett/server/reports"
	"parkett/server/shoptest"
)

type target struct {
	path, query string
	personal    bool
}

func (d desk) doorList() string { return "door/performances/" + d.Concert + "/list" }

func (d desk) everyReport() []target {
	one := "performanceId=" + d.Concert
	all := []target{{d.doorList(), "", true}, {"reports/statement", one, false}, {"reports/attendance", one, false}}
	for _, name := range []string{"days", "performances", "bands", "price-types", "products", "vat", "payments", "attendance"} {
		all = append(all, target{path: "reports/" + name})
	}
	return all
}

func (d desk) file(path, query string) []byte {
	d.t.Helper()
	answer := shoptest.Get[any](d.admin, "staff/"+path+"/file?"+query)
	require.Equal(d.t, http.StatusOK, answer.Status, "%s", answer.Body)
	return answer.Body
}

func (d desk) csv(path, query string, separator rune) [][]string {
	d.t.Helper()
	body, marked := bytes.CutPrefix(d.file(path, query), []byte{0xef, 0xbb, 0xbf})
	require.True(d.t, marked, "without the mark, Excel reads å as Ã¥")
	reader := csv.NewReader(bytes.NewReader(body))
	reader.Comma = separator
	records, err := reader.ReadAll()
	require.NoError(d.t, err)
	return records
}

func (d desk) workbook(path, query string) *excelize.File {
	d.t.Helper()
	book, err := excelize.OpenReader(bytes.NewReader(d.file(path, "format=xlsx&"+query)))
	require.NoError(d.t, err)
	d.t.Cleanup(func() { assert.NoError(d.t, book.Close()) })
	return book
}

func TestFiveTicketsAt99HaveVAT2802InTheExport(t *testing.T) {
	d := open(t, 0)
	d.buy(d.Concert, 20, 21, 22, 23, 24)

	assert.Equal(t, "\ufeffMomssats;Försäljning (SEK);Returer (SEK);Efter returer (SEK);Exkl. moms (SEK);Moms på försäljning (SEK);Moms på returer (SEK);Moms (SEK)\r\n"+
		"6,00%;495,00;0,00;495,00;466,98;28,02;0,00;28,02\r\nSumma;495,00;0,00;495,00;466,98;28,02;0,00;28,02\r\n", string(d.file("reports/vat", "lang=sv")))
	assert.Equal(t, []string{"B", "5", "0", "5", "495.00", "0.00", "495.00", "28.02", "466.98"}, d.csv("reports/bands", "", ',')[1])
	vat, err := d.workbook("reports/vat", "").GetCellValue("By VAT rate", "H6", excelize.Options{RawCellValue: true})
	require.NoError(t, err)
	assert.Equal(t, "28.02", vat)
	assert.Equal(t, "attachment; filename=forsaljning-per-dag-2025-01-01-2025-01-31.csv",
		shoptest.Get[any](d.admin, "staff/reports/days/file?from=2025-01-01&to=2025-01-31&lang=sv").Header.Get("Content-Disposition"))
}

func TestNamesNotesAndTicketNumbersSurviveASpreadsheet(t *testing.T) {
	d := open(t, 0)
	inCSV := map[string]string{
		"=1+1": "'=1+1", "+46 70": "'+46 70", "-2+3": "'-2+3", "@SUM(A1)": "'@SUM(A1)", "007": "'007", "1-2": "'1-2", "1E5": "'1E5",
		"<b>x</b>": "<b>x</b>", "Åsa Öberg": "Åsa Öberg", `Ek; "Bo", jr`: `Ek; "Bo", jr`, "x,=1+1": "x,'=1+1", "_x0041_": "_x0041_",
	}
	typed := map[string]string{}
	for text := range inCSV {
		seat := len(typed)
		d.sell("cash", 300_00, object{"accessNote": text}, seat)
		d.Exec("UPDATE orders SET name = $1 WHERE name = 'Bo Ek'", text)
		typed[d.number(seat)] = text
	}

	records := d.csv(d.doorList(), "lang=sv", ';')[1:]
	require.Len(t, records, len(typed))
	for _, record := range records {
		require.Regexp(t, `^'99\d{18}$`, record[4])
		want := inCSV[typed[record[4][1:]]]
		assert.Equal(t, []string{want, want}, []string{record[0], record[6]})
	}

	book := d.workbook(d.doorList(), "")
	rows, err := book.GetRows("Tickets")
	require.NoError(t, err)
	require.Len(t, rows[5:], len(typed))
	for i, row := range rows[5:] {
		require.Contains(t, typed, row[4])
		assert.Equal(t, []string{typed[row[4]], typed[row[4]]}, []string{row[0], row[6]})
		for _, column := range "AEG" {
			cell := fmt.Sprintf("%c%d", column, i+6)
			kind, _ := book.GetCellType("Tickets", cell)
			formula, _ := book.GetCellFormula("Tickets", cell)
			assert.Equal(t, excelize.CellTypeInlineString, kind)
			assert.Empty(t, formula)
		}
	}
}

func TestTheDoorListIsInOrderOfNameAndListsAccessNeeds(t *testing.T) {
	d := open(t, 0)
	plan := shoptest.Plan()
	plan.Seats[5].Type = seatmaps.Wheelchair
	d.Concert = d.AddEvent(shoptest.Event{Slug: "step-free", Hall: "other", Plan: plan}, shoptest.OnSale())[0]
	d.sell("cash", 600_00, object{"name": "Åsa Öberg", "accessNote": "Ledarhund,\ntack"}, 0, 1)
	d.sell("cash", 300_00, object{"name": "Zoe Ek"}, 5)
	d.giveBack(d.sell("cash", 600_00, object{"name": "bo Ek"}, 2, 3), 300_00, 0)
	d.admit("Norr", 1)
	d.Exec("UPDATE admissions SET admitted_at = '2025-06-01 17:04Z'")
	d.admin = d.admin.With("Accept-Language", "sv")

	assert.Equal(t, []string{
		"bo Ek|Parkett, rad A, plats 4|", "Zoe Ek|Parkett, rad A, plats 6|",
		"Åsa Öberg|Parkett, rad A, plats 1|", "Åsa Öberg|Parkett, rad A, plats 2|2025-06-01 19:04",
	}, d.lines(d.doorList(), "holders", "name place admittedAt"))
	assert.Equal(t, []string{"Zoe Ek|100002|1|", "Åsa Öberg|100001|0|Ledarhund,\ntack"}, d.lines(d.doorList(), "access", "name order wheelchairs accessNote"))
	assert.Equal(t, "Ledarhund, tack", d.csv(d.doorList(), "table=access", ';')[2][4])
}

// figure reads a file's cell as the screen has it.
func figure(t *testing.T, kind reports.Kind, cell string) string {
	t.Helper()
	number, err := strconv.ParseFloat(strings.TrimSuffix(cell, "%"), 64)
	if err != nil || kind == "text" {
		return strings.TrimPrefix(cell, "'")
	}
	if kind != "count" {
		number *= 100
	}
	return plain(math.Round(number))
}

func TestTheScreenTheCSVAndTheWorkbookAgreeInEveryCell(t *testing.T) {
	d := open(t, 10_00)
	d.giveBack(d.buy(d.Concert, 0, 1, 2, 3, 20), 310_00, 0)
	d.admit("North", 1)

	for _, report := range d.everyReport() {
		book := d.workbook(report.path, report.query)
		for _, table := range d.get(report.path + "?" + report.query).Tables {
			sheet, err := book.GetRows(table.Title)
			require.NoError(t, err)
			records, rows := d.csv(report.path, report.query+"&table="+table.Key, ','), rowsOf(table)
			require.Len(t, records, 1+len(rows), table.Key)
			require.Len(t, sheet, 5+len(rows), table.Key)
			assert.Equal(t, records[0], sheet[4])
			for r, row := range rows {
				saved := slices.Concat(sheet[5+r], make([]string, len(row)))
				for c, column := range table.Columns {
					if column.Kind != "text" {
						saved[c] = strings.ReplaceAll(saved[c], ",", "")
					}
					assert.NotContains(t, column.Heading, "column.")
					assert.Equal(t, plain(row[c]), figure(t, column.Kind, records[1+r][c]), "CSV of %s, row %d, %s", table.Key, r, column.Key)
					assert.Equal(t, plain(row[c]), figure(t, column.Kind, saved[c]), "XLSX of %s, row %d, %s", table.Key, r, column.Key)
				}
			}
		}
		assert.NotEmpty(t, d.workbook(report.path, report.query+"&lang=sv").GetSheetList())
	}
}
