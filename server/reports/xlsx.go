package reports

import (
	"errors"
	"time"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

// headingRow is where a sheet's table starts, under the title, the scope and the note.
const headingRow = 5

const narrowest, widest = 12, 60

var numberFormats = map[Kind]string{
	text: "@", day: "yyyy-mm-dd", moment: "yyyy-mm-dd hh:mm", count: "#,##0", amount: "#,##0.00", percent: "0.00%",
}

// look is what tells one cell's style from another's.
type look struct {
	kind Kind
	bold bool
}

type workbook struct {
	*excelize.File
	styles map[look]int
}

// xlsx has a sheet for each table. It holds values alone, and never a formula.
func (r *Report) xlsx() (_ []byte, err error) {
	book := workbook{excelize.NewFile(), map[look]int{}}
	defer func() { err = errors.Join(err, book.Close()) }()
	if err := book.addStyles(); err != nil {
		return nil, err
	}
	for i, t := range r.Tables {
		if i == 0 {
			err = book.SetSheetName(book.GetSheetName(0), t.Title)
		} else {
			_, err = book.NewSheet(t.Title)
		}
		if err != nil {
			return nil, err
		}
		if err := book.fill(r, t); err != nil {
			return nil, err
		}
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return file.Bytes(), nil
}

func (b workbook) addStyles() (err error) {
	for kind, format := range numberFormats {
		side := "left"
		if kind == count || kind == amount || kind == percent {
			side = "right"
		}
		for _, bold := range []bool{false, true} {
			style := &excelize.Style{CustomNumFmt: &format, Font: &excelize.Font{Bold: bold}, Alignment: &excelize.Alignment{Horizontal: side}}
			if b.styles[look{kind, bold}], err = b.NewStyle(style); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b workbook) fill(r *Report, t *Table) error {
	sheet, err := b.NewStreamWriter(t.Title)
	if err != nil {
		return err
	}
	headings := r.headings(t)
	for i, heading := range headings {
		if err := sheet.SetColWidth(i+1, i+1, width(t, i, heading)); err != nil {
			return err
		}
	}
	under, _ := excelize.CoordinatesToCellName(1, headingRow+1)
	if err := sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: headingRow, TopLeftCell: under, ActivePane: "bottomLeft"}); err != nil {
		return err
	}
	rows := [][]any{{b.cell(text, r.Title, true)}, {b.cell(text, r.Scope, false)}, {b.cell(text, t.Note, false)}, {}, {}}
	for i, heading := range headings {
		rows[headingRow-1] = append(rows[headingRow-1], excelize.Cell{StyleID: b.styles[look{t.Columns[i].Kind, true}], Value: heading})
	}
	for at, line := range t.lines() {
		row := make([]any, len(line))
		for i, value := range line {
			row[i] = b.cell(t.Columns[i].Kind, value, at == len(t.Rows))
		}
		rows = append(rows, row)
	}
	for at, row := range rows {
		first, _ := excelize.CoordinatesToCellName(1, at+1)
		if err := sheet.SetRow(first, row); err != nil {
			return err
		}
	}
	return sheet.Flush()
}

func (b workbook) cell(kind Kind, value any, bold bool) excelize.Cell {
	switch given := value.(type) {
	case int64:
		switch kind {
		case amount:
			value = float64(given) / 100
		case percent:
			value = float64(given) / 10_000
		}
	case string:
		// A total's label stands in a column of days, and stays text.
		if layout, dated := map[Kind]string{day: time.DateOnly, moment: momentLayout}[kind]; dated {
			if when, err := time.Parse(layout, given); err == nil {
				value = when
			}
		}
	}
	return excelize.Cell{StyleID: b.styles[look{kind, bold}], Value: value}
}

func width(t *Table, column int, heading string) float64 {
	most := max(narrowest, utf8.RuneCountInString(heading))
	for _, row := range t.Rows {
		if value, ok := row[column].(string); ok {
			most = max(most, utf8.RuneCountInString(value))
		}
	}
	return float64(min(most, widest) + 3)
}
