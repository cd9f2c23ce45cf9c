package tableplan

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"parkett/seatmaps"
)

var (
	separators = []rune{',', ';', '\t', '|'}
	// Excel reads a first line such as sep=; as naming the separator.
	separatorLine = regexp.MustCompile(`^"?(?i:sep)=([,;\t|])"?[,;\t|]*\n`)
)

// sampleBytes of a file are enough to find its separator.
const sampleBytes = 32 << 10

// ReadCSV reads a table whose separator is a comma, semicolon, tab or bar. The text
// is UTF-8, and any error is a *seatmaps.Error.
func ReadCSV(text []byte, mapping seatmaps.Mapping) (*seatmaps.Draft, error) {
	sheets, err := csvSheets(text, mapping)
	if err != nil {
		return nil, err
	}
	return read(sheets, mapping, decimalMarks{}, seatmaps.Warnings{})
}

func csvSheets(text []byte, mapping seatmaps.Mapping) ([]sheet, error) {
	if bytes.ContainsRune(text, '\r') {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	text = bytes.TrimRight(text, "\x1a\x00")
	var separator rune
	if match := separatorLine.FindSubmatch(text); match != nil {
		separator, text = rune(match[1][0]), text[len(match[0])-1:]
	} else {
		separator = findSeparator(text[:min(len(text), sampleBytes)], mapping)
	}
	records, err := split(text, separator)
	return []sheet{{records: records, separated: true}}, err
}

// findSeparator prefers the one that reveals headings, and then the one that gives most lines the same width.
func findSeparator(sample []byte, mapping seatmaps.Mapping) rune {
	best, bestScore := separators[0], []int{0, 0, 0}
	for _, separator := range separators {
		records, _ := split(sample, separator) // the sample may end inside a quote; the lines before it count
		_, named := findHeader(records, mapping)
		lines, score := map[int]int{}, []int{named, 0, 0}
		for _, r := range records {
			width := len(r.cells)
			if lines[width]++; width > 1 && lines[width] > score[1] {
				score[1], score[2] = lines[width], width
			}
		}
		// Commas beside another separator on every line are decimal commas.
		if separator == ',' {
			score[1], score[2] = score[1]*3/4, 0
		}
		if slices.Compare(score, bestScore) > 0 {
			best, bestScore = separator, score
		}
	}
	return best
}

// split also returns the records before a fault.
func split(text []byte, separator rune) ([]record, error) {
	// The reader holds a whole line's cells before they can be counted.
	if bytes.Count(text, []byte{byte(separator)}) > MaxCells {
		return nil, tooManyCells(0)
	}
	in := csv.NewReader(bytes.NewReader(text))
	in.Comma, in.FieldsPerRecord, in.LazyQuotes, in.TrimLeadingSpace = separator, -1, true, separator != '\t'
	var table collector
	for start := int64(0); ; start = in.InputOffset() {
		cells, err := in.Read()
		if errors.Is(err, io.EOF) {
			return table.records, nil
		} else if err != nil {
			return table.records, seatmaps.Refuse(seatmaps.CodeBadTable, 0, "the table is broken: %v", err)
		}
		line, _ := in.FieldPos(0)
		// A lone quote inside a cell is harmless, but one that opens a cell swallows the lines after it.
		if slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, "\n") }) {
			strict := csv.NewReader(bytes.NewReader(text[start:in.InputOffset()]))
			strict.Comma, strict.TrimLeadingSpace = in.Comma, in.TrimLeadingSpace
			if _, err := strict.Read(); err != nil {
				return table.records, seatmaps.Refuse(seatmaps.CodeBadTable, line, "a quote is opened and not closed at the end of its cell")
			}
		}
		if err := table.add(cells, line); err != nil {
			return table.records, err
		}
	}
}
