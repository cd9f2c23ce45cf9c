package tableplan

import (
	"fmt"
	"slices"

	"parkett/seatmaps"
)

// The size of a sample.
const (
	sampleLines      = 6
	sampleColumns    = 60
	sampleCharacters = 40
)

// Sample is the beginning of a table, and what its columns are taken for.
type Sample struct {
	Headings []string       `json:"headings" doc:"One for each column; empty where none was recognised."`
	Lines    [][]string     `json:"lines" doc:"The first lines under the headings, each with a cell for every column."`
	Columns  map[string]int `json:"columns" doc:"The column of each field that has one, from 1."`
}

// SampleCSV is nil for text without lines. Of a broken table it shows what comes before the fault.
func SampleCSV(text []byte, mapping seatmaps.Mapping) *Sample {
	sheets, _ := csvSheets(text, mapping) // ReadCSV reports the fault
	return sample(sheets, mapping)
}

// SampleXLSX shows the first sheet that has headings, or else the longest. It is nil for a broken workbook.
func SampleXLSX(data []byte, mapping seatmaps.Mapping) *Sample {
	sheets, _ := xlsxSheets(data, &seatmaps.Warnings{}) // ReadXLSX reports the fault
	return sample(sheets, mapping)
}

func sample(sheets []sheet, mapping seatmaps.Mapping) *Sample {
	var top record
	var records []record
	for _, s := range sheets {
		if header, _ := findHeader(s.records, mapping); header >= 0 {
			top, records = s.records[header], s.records[header+1:]
			break
		} else if len(s.records) > len(records) {
			records = s.records
		}
	}
	if len(records) == 0 {
		return nil
	}
	records = records[:min(len(records), sampleLines)]
	width := len(top.cells)
	for _, r := range records {
		width = max(width, len(r.cells))
	}
	shown := func(r record) []string {
		cells := make([]string, min(width, sampleColumns))
		for i := range min(len(cells), len(r.cells)) {
			cells[i] = fmt.Sprintf("%.*s", sampleCharacters, cleanCell(r.cells[i]))
		}
		return cells
	}
	result := &Sample{Headings: shown(top), Columns: map[string]int{}}
	for _, r := range records {
		result.Lines = append(result.Lines, shown(r))
	}
	found, _ := columnsOf(top.cells, mapping)
	for field, column := range found {
		if slices.Contains(seatmaps.Fields, field) {
			result.Columns[string(field)] = column + 1
		}
	}
	return result
}
