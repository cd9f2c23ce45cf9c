package planfile_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"parkett/seatmaps/planfile"
	"parkett/seatmaps/tableplan"
)

const firstSheet = "xl/worksheets/sheet1.xml"

func workbook(t testing.TB, fill func(*excelize.File)) []byte {
	t.Helper()
	book := excelize.NewFile()
	fill(book)
	saved, err := book.WriteToBuffer()
	require.NoError(t, err)
	return saved.Bytes()
}

// fillSheet enters a CSV table from the given row, with numbers as numbers.
func fillSheet(t testing.TB, book *excelize.File, sheet string, row int, table string) {
	t.Helper()
	_, err := book.NewSheet(sheet)
	require.NoError(t, err)
	records, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	require.NoError(t, err)
	for i, record := range records {
		cells := make([]any, len(record))
		for n, text := range record {
			if number, err := strconv.ParseFloat(text, 64); err == nil && strconv.FormatFloat(number, 'f', -1, 64) == text {
				cells[n] = number
			} else if text != "" {
				cells[n] = text
			}
		}
		require.NoError(t, book.SetSheetRow(sheet, "A"+strconv.Itoa(row+i), &cells))
	}
}

func withPart(t *testing.T, book []byte, name string, change func([]byte) []byte) []byte {
	t.Helper()
	in, err := zip.NewReader(bytes.NewReader(book), int64(len(book)))
	require.NoError(t, err)
	var saved bytes.Buffer
	out := zip.NewWriter(&saved)
	for _, part := range in.File {
		if part.Name != name {
			require.NoError(t, out.Copy(part))
			continue
		}
		from, err := part.Open()
		require.NoError(t, err)
		content, err := io.ReadAll(from)
		require.NoError(t, err)
		to, err := out.Create(name)
		require.NoError(t, err)
		_, err = to.Write(change(content))
		require.NoError(t, err)
	}
	require.NoError(t, out.Close())
	return saved.Bytes()
}

func TestAWorkbookGivesTheSamePlanAsItsCSV(t *testing.T) {
	plan, warnings := read(t, string(workbook(t, func(book *excelize.File) {
		fillSheet(t, book, "Sheet1", 1, "Read the next sheet")
		fillSheet(t, book, "Seats", 1, "Our hall")
		fillSheet(t, book, "Seats", 4, string(fixtures(t)["seats.csv"]))
		rounded, err := book.NewStyle(&excelize.Style{NumFmt: 3})
		require.NoError(t, err)
		require.NoError(t, book.SetColStyle("Seats", "D:E", rounded))
		fillSheet(t, book, "Old", 1, "Row,Seat\nZ,9")
		require.NoError(t, book.SetSheetVisible("Old", false))
	})))
	assert.Equal(t, open(t, "testdata/seats.csv"), plan)
	require.Len(t, warnings, 2)
	assert.Contains(t, warnings[0].Message, `"Old"`)
	assert.Contains(t, warnings[1].Message, `"Sheet1"`)
}

func TestSheetsNameSectionsAndMergedCellsNameRows(t *testing.T) {
	plan, _ := read(t, string(workbook(t, func(book *excelize.File) {
		fillSheet(t, book, "Stalls", 1, "Row,Seat\nA,1\n,2\nB,1")
		require.NoError(t, book.MergeCell("Stalls", "A2", "A3"))
		fillSheet(t, book, "Circle", 1, "Row,Seat\nA,1")
	})))
	assert.Equal(t, "Stalls/A/1 Stalls/A/2 Stalls/B/1 Circle/A/1", labelsOf(plan))
}

func TestABrokenWorkbookIsRefusedRatherThanReadInPart(t *testing.T) {
	book := fixtures(t)["seats.xlsx"]
	before := func(text string) func([]byte) []byte {
		return func(sheet []byte) []byte {
			return bytes.Replace(sheet, []byte(`<row r="5"`), []byte(text+`<row r="5"`), 1)
		}
	}
	for cause, change := range map[string]func([]byte) []byte{
		"unexpected EOF":         func(sheet []byte) []byte { return bytes.Split(sheet, []byte(`<row r="5"`))[0] },
		"entity &x;":             before(`<!DOCTYPE a [<!ENTITY x "y">]>&x;`),
		"nested more than 100":   before(strings.Repeat("<a>", 100) + strings.Repeat("</a>", 100)),
		"closes no open element": before("</c>"),
		"over 1 MB":              before("<a" + strings.Repeat(` b=""`, 300_000) + "/>"),
		"which is missing":       before(`<row><c t="s"><v>999</v></c></row>`),
		"the same address":       before(`<row><c r="A5"><v>1</v></c><c r="A5"><v>2</v></c></row>`),
		"1000 columns":           before(`<row><c r="XFD5"><v>1</v></c></row>`),
		`line 5: the formula in column 3 has no saved value`: before(`<row><c r="C5"><f>C4+1</f><v/></c></row>`),
		"100 MB when unzipped":                               func([]byte) []byte { return make([]byte, tableplan.MaxUnzippedBytes) },
	} {
		_, _, err := planfile.Read("hall.xlsx", bytes.NewReader(withPart(t, book, firstSheet, change)))
		assert.ErrorContains(t, err, cause)
	}
}

func TestAWorkbookWithAMissingOrAlteredPartIsRefused(t *testing.T) {
	book := fixtures(t)["seats.xlsx"]
	in, err := zip.NewReader(bytes.NewReader(book), int64(len(book)))
	require.NoError(t, err)
	for cause, change := range map[string]func(*zip.FileHeader){
		`"Sheet1" is missing`: func(h *zip.FileHeader) { h.Name = "other.xml" },
		"checksum":            func(h *zip.FileHeader) { h.CRC32++ },
	} {
		var saved bytes.Buffer
		out := zip.NewWriter(&saved)
		for _, part := range in.File {
			copied := *part
			if part.Name == firstSheet {
				change(&copied.FileHeader)
			}
			require.NoError(t, out.Copy(&copied))
		}
		require.NoError(t, out.Close())
		_, _, err := planfile.Read("hall.xlsx", &saved)
		assert.ErrorContains(t, err, cause)
	}
}

func TestASharedTextCountsEachTimeItIsUsed(t *testing.T) {
	book := withPart(t, fixtures(t)["seats.xlsx"], "xl/sharedStrings.xml", func([]byte) []byte {
		return []byte("<sst><si><t>" + strings.Repeat("a", 500_000) + "</t></si></sst>")
	})
	_, _, err := planfile.Read("hall.xlsx", bytes.NewReader(withPart(t, book, firstSheet, func([]byte) []byte {
		return []byte("<worksheet>" + strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 300) + "</worksheet>")
	})))
	assert.ErrorContains(t, err, "too_large")
}

func TestCellsAsOtherProgramsWriteThem(t *testing.T) {
	plan, warnings := read(t, string(withPart(t, fixtures(t)["seats.xlsx"], firstSheet, func([]byte) []byte {
		return []byte(`<x:worksheet xmlns:x="urn:x"><x:sheetData>
			<x:row><x:c t="inlineStr"><x:is><x:t>Row</x:t></x:is></x:c><x:c t="str"><x:v>Seat</x:v></x:c><x:c r="XFD1" s="1"/></x:row>
			<x:row r="9">
				<x:c t="inlineStr"><x:is><x:r><x:t>Box</x:t></x:r><x:r><x:t>_x0020_A&amp;B</x:t></x:r><x:rPh><x:t>boks</x:t></x:rPh></x:is></x:c>
				<x:c><x:f>1+0.1</x:f><x:v>1.1000000000000001</x:v></x:c>
				<x:c t="e"><x:v>#N/A</x:v></x:c>
			</x:row></x:sheetData></x:worksheet>`)
	})))
	assert.Equal(t, "/Box A&B/1.1", labelsOf(plan))
	assert.Empty(t, warnings)
}
