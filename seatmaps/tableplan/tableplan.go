// Package tableplan reads a list of seats, as CSV or XLSX, into a draft plan.
package tableplan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"parkett/seatmaps"
)

// Limits on a table, besides those on every plan.
const (
	MaxCells   = 5_000_000
	MaxColumns = 1000
	// maxRecords leaves room for titles, headings and totals beside the seats.
	maxRecords = seatmaps.MaxSeats + 10_000
)

// record is a line that is not empty.
type record struct {
	cells []string
	line  int
	// width also counts the empty cells at its end.
	width int
}

// sheet is one table. Only those of a workbook have names.
type sheet struct {
	name    string
	records []record
	// separated is set for text, where a stray separator shifts the cells after it.
	separated bool
}

// collector gathers records within the limits.
type collector struct {
	records []record
	cells   int
}

func tooManyCells(line int) error {
	return seatmaps.Refuse(seatmaps.CodeTooComplex, line, "the table has more than %d cells", MaxCells)
}

func tooManyColumns(line int) error {
	return seatmaps.Refuse(seatmaps.CodeTooComplex, line, "the table has more than %d columns", MaxColumns)
}

func onSheet(name, cause string) string { return fmt.Sprintf("on the sheet %.40q, %s", name, cause) }

func (c *collector) add(cells []string, line int) error {
	if c.cells += max(1, len(cells)); c.cells > MaxCells {
		return tooManyCells(line)
	}
	width := len(cells)
	for len(cells) > 0 && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	switch {
	case len(cells) > MaxColumns:
		return tooManyColumns(line)
	case len(c.records) >= maxRecords:
		return seatmaps.CheckSize(len(c.records), 0, 0, line)
	case len(cells) > 0:
		c.records = append(c.records, record{cells, line, width})
	}
	return nil
}

func (r record) String() string {
	return fmt.Sprintf("%.80q", seatmaps.CleanText(strings.Join(r.cells, " | ")))
}

func read(sheets []sheet, mapping seatmaps.Mapping, marks decimalMarks, warnings seatmaps.Warnings) (*seatmaps.Draft, error) {
	r := &reader{draft: seatmaps.Draft{Unlettered: true, Warnings: warnings}, marks: marks, spelling: map[string]string{}}
	sheets = slices.DeleteFunc(sheets, func(s sheet) bool { return len(s.records) == 0 })
	if len(sheets) == 0 {
		return nil, seatmaps.Refuse(seatmaps.CodeNoSeats, 0, "the table is empty")
	}
	var tables []*table
	var firstFault error
	for _, s := range sheets {
		t, err := newTable(s, mapping, &r.draft.Warnings)
		if firstFault = cmp.Or(firstFault, err); err != nil {
			r.draft.Warnings.Add(seatmaps.WarnSkipped, seatmaps.Say("sheets without columns for seats were left out"), 0, seatmaps.Say("%.40q", s.name))
		} else {
			tables = append(tables, t)
		}
	}
	if len(tables) == 0 {
		return nil, firstFault
	}
	for _, t := range tables {
		if !t.has(seatmaps.FieldSection) && len(tables) > 1 {
			t.section = t.name
		}
		if err := r.readTable(t); err != nil {
			if len(sheets) > 1 {
				err.Cause = onSheet(t.name, err.Cause)
			}
			return nil, err
		}
	}
	if err := seatmaps.CheckSize(len(r.draft.Seats), 0, 0, 0); err != nil {
		return nil, err
	}
	seatmaps.ReadNames(&r.draft)
	r.orderBands()
	r.layOut()
	return &r.draft, nil
}
