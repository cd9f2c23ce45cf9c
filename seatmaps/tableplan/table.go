package tableplan

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parkett/seatmaps"
)

// table is the lines of seats on a sheet, and what their columns mean.
type table struct {
	sheet
	columns columns
	// section stands in for a missing column.
	section string
}

func (t *table) has(field seatmaps.Field) bool {
	_, found := t.columns[field]
	return found
}

func (t *table) cell(r record, field seatmaps.Field) string {
	if column, found := t.columns[field]; found && column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

func (t *table) set(r *record, field seatmaps.Field, value string) {
	for len(r.cells) <= t.columns[field] {
		r.cells = append(r.cells, "")
	}
	r.cells[t.columns[field]] = value
}

func newTable(s sheet, mapping seatmaps.Mapping, warnings *seatmaps.Warnings) (*table, error) {
	width := 0
	for _, r := range s.records {
		width = max(width, len(r.cells))
		for i, cell := range r.cells {
			r.cells[i] = cleanCell(cell)
		}
	}
	t := &table{sheet: s}
	top := record{line: s.records[0].line}
	if header, _ := findHeader(s.records, mapping); header >= 0 {
		top = s.records[header]
		for _, r := range s.records[:header] {
			if len(r.cells) >= len(top.cells) && slices.ContainsFunc(r.cells, isNumber) {
				warnings.Add(seatmaps.WarnSeatLeftOut, seatmaps.Say("lines above the headings were left out"), r.line, seatmaps.Verbatim(r.String()))
			}
		}
		// Headings come again where pages or files were joined.
		t.records = slices.DeleteFunc(s.records[header+1:], func(r record) bool { return slices.EqualFunc(r.cells, top.cells, strings.EqualFold) })
	}
	t.columns, _ = columnsOf(top.cells, mapping)
	shown := top
	if top.cells == nil {
		shown = s.records[slices.IndexFunc(s.records, func(r record) bool { return len(r.cells) == width })]
	}
	for _, field := range seatmaps.Fields {
		if column, found := t.columns[field]; mapping[field] != "" && (!found || column >= width) {
			return nil, seatmaps.Refuse(seatmaps.CodeBadMapping, shown.line, "--map has %s=%.30s, but %s has no such column", field, mapping[field], shown)
		}
	}
	if !t.has(seatmaps.FieldSeat) && !t.has(seatmaps.FieldCapacity) {
		return nil, seatmaps.Refuse(seatmaps.CodeBadTable, shown.line,
			"no headings such as Section, Row and Seat were found in %s; name the columns by heading or number, as in --map section=1,row=2,seat=3", shown)
	}
	if t.has(seatmaps.FieldX) != t.has(seatmaps.FieldY) {
		return nil, seatmaps.Refuse(seatmaps.CodeBadTable, shown.line, "only one of x and y has a column in %s; name both, as in --map x=4,y=5", shown)
	}
	if top.cells == nil {
		t.dropUnknownHeadings(warnings)
	} else if len(t.records) > 1 && t.isUnits(t.records[0]) {
		warnings.Add(seatmaps.WarnSkipped, takenForHeadings, t.records[0].line, seatmaps.Verbatim(t.records[0].String()))
		t.records = t.records[1:]
	}
	t.dropRemarks(warnings)
	if err := t.checkWidths(top); err != nil {
		return nil, err
	}
	t.settleSections(mapping)
	for _, field := range [...]seatmaps.Field{fieldOuterPart, fieldPart, seatmaps.FieldSection, seatmaps.FieldRow, seatmaps.FieldSeat} {
		t.dropZeroFractions(field)
	}
	for _, field := range [...]seatmaps.Field{fieldOuterPart, fieldPart, seatmaps.FieldSection, seatmaps.FieldRow} {
		t.fillDown(field, warnings)
	}
	t.joinPart(fieldPart)
	t.joinPart(fieldOuterPart)
	return t, nil
}

// checkWidths refuses a line of text with more cells than the headings, since its values stand in the wrong columns.
func (t *table) checkWidths(top record) error {
	for _, r := range t.records {
		if t.separated && top.cells != nil && len(r.cells) > top.width {
			return seatmaps.Refuse(seatmaps.CodeBadTable, r.line,
				"%s has %d cells under %d headings; put quotes round a cell that holds the separator, or give every column a heading", r, len(r.cells), top.width)
		}
	}
	return nil
}

// cleanCell also undoes ="01", which keeps a spreadsheet from taking a label for a number.
func cleanCell(cell string) string {
	if inner, guarded := strings.CutPrefix(cell, `="`); guarded && strings.Index(inner, `"`) == len(inner)-1 {
		cell = strings.TrimSuffix(inner, `"`)
	}
	return seatmaps.CleanText(cell)
}

var takenForHeadings = seatmaps.Say("lines were taken for a title, headings or units")

// isUnits finds a second line of headings, such as - | - | mm | mm, by its lack of a seat and of any digit.
func (t *table) isUnits(r record) bool {
	seat := t.cell(r, seatmaps.FieldSeat)
	return (seatmaps.Fold(seat) == "" || strings.ContainsAny(seat, "([")) && !strings.ContainsAny(strings.Join(r.cells, ""), "0123456789") &&
		(seat != "" || t.cell(r, seatmaps.FieldRow) == "")
}

// dropUnknownHeadings leaves out lines that have words where all the seats below have digits.
func (t *table) dropUnknownHeadings(warnings *seatmaps.Warnings) {
	hasDigit := func(r record) bool { return strings.ContainsAny(t.cell(r, seatmaps.FieldSeat), "0123456789") }
	first := slices.IndexFunc(t.records, hasDigit)
	if first < 1 || first > headerSearch || slices.ContainsFunc(t.records[:first], func(r record) bool { return len(t.cell(r, seatmaps.FieldSeat)) == 1 }) {
		return
	}
	for _, r := range t.records[:first] {
		warnings.Add(seatmaps.WarnSkipped, takenForHeadings, r.line, seatmaps.Verbatim(r.String()))
	}
	t.records = t.records[first:]
}

var totalWords = strings.Fields("total totals totalt subtotal grandtotal sum summa summe gesamt ergebnis gesamtergebnis totalsumma")

// dropRemarks leaves out totals, and lines that name neither a seat, a row, a position nor an area.
func (t *table) dropRemarks(warnings *seatmaps.Warnings) {
	t.records = slices.DeleteFunc(t.records, func(r record) bool {
		first := slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })
		if first < 0 {
			return true
		}
		row, seat := t.cell(r, seatmaps.FieldRow), t.cell(r, seatmaps.FieldSeat)
		// A spreadsheet's own subtotals read "Stalls Total".
		words := strings.Fields(strings.ToLower(strings.TrimRight(r.cells[first], ":")))
		isTotal := (len(words) == 1 || t.has(seatmaps.FieldRow) && (row == "" || row == r.cells[first])) &&
			slices.ContainsFunc(words, func(word string) bool { return slices.Contains(totalWords, word) })
		isSentence := len(r.cells) == first+1 && strings.Count(r.cells[first], " ") > 1
		if !isTotal && !isSentence && row+seat+t.cell(r, seatmaps.FieldX)+t.cell(r, seatmaps.FieldCapacity) != "" {
			return false
		}
		warnings.Add(seatmaps.WarnSeatLeftOut, seatmaps.Say("lines that name no seat were left out"), r.line, seatmaps.Verbatim(r.String()))
		return true
	})
}

// settleSections takes a Floor column of names, such as Balcony, as the section or a part of it.
func (t *table) settleSections(mapping seatmaps.Mapping) {
	if _, mapped := mapping[seatmaps.FieldFloor]; mapped || !slices.ContainsFunc(t.records, func(r record) bool {
		floor := t.cell(r, seatmaps.FieldFloor)
		_, whole := wholeNumber(floor)
		return floor != "" && !whole
	}) {
		return
	}
	if _, mapped := mapping[seatmaps.FieldSection]; !mapped && !t.has(seatmaps.FieldSection) {
		t.columns[seatmaps.FieldSection] = t.columns[seatmaps.FieldFloor]
	} else if !mapped && !t.has(fieldPart) {
		t.columns[fieldPart] = t.columns[seatmaps.FieldFloor]
	}
	delete(t.columns, seatmaps.FieldFloor)
}

var zeroFraction = regexp.MustCompile(`^(\d+[.,]0+|\d([.,]\d+)?[eE]\+\d\d?)?$`)

// dropZeroFractions reads a column of 1.0, 2.0… or 1.00E+00, 2.00E+00… as 1, 2…
func (t *table) dropZeroFractions(field seatmaps.Field) {
	if !t.has(field) || slices.ContainsFunc(t.records, func(r record) bool { return !zeroFraction.MatchString(t.cell(r, field)) }) {
		return
	}
	for i, r := range t.records {
		if n, err := strconv.ParseFloat(strings.ReplaceAll(t.cell(r, field), ",", "."), 64); err == nil {
			t.set(&t.records[i], field, strconv.FormatFloat(n, 'f', -1, 64))
		}
	}
}

// fillDown completes a column that names each section or row only on its first line, as merged cells do.
func (t *table) fillDown(field seatmaps.Field, warnings *seatmaps.Warnings) {
	blanks := 0
	for i, r := range t.records {
		if cell := t.cell(r, field); cell == "" {
			blanks++
		} else if i > 0 && cell == t.cell(t.records[i-1], field) && t.cell(r, seatmaps.FieldSection) == t.cell(t.records[i-1], seatmaps.FieldSection) {
			return
		}
	}
	for i := 1; i < len(t.records) && blanks > 0; i++ {
		r, above := &t.records[i], t.records[i-1]
		newSection := field == seatmaps.FieldRow && t.cell(*r, seatmaps.FieldSection) != t.cell(above, seatmaps.FieldSection)
		if t.cell(*r, field) == "" && t.cell(above, field) != "" && t.cell(*r, seatmaps.FieldSeat) != "" && !newSection {
			t.set(r, field, t.cell(above, field))
			warnings.Add(seatmaps.WarnInferred, seatmaps.Say("empty sections and rows were taken from the line above"), r.line, seatmaps.Verbatim(t.cell(above, field)))
		}
	}
}

// joinPart names sections by two columns, as in "Balcony Left", if one alone would make labels repeat.
func (t *table) joinPart(part seatmaps.Field) {
	if !t.has(part) || !t.has(seatmaps.FieldSection) {
		return
	}
	parts := map[[3]string]string{}
	if !slices.ContainsFunc(t.records, func(r record) bool {
		key := [3]string{t.cell(r, seatmaps.FieldSection), t.cell(r, seatmaps.FieldRow), t.cell(r, seatmaps.FieldSeat)}
		earlier, repeated := parts[key]
		parts[key] = t.cell(r, part)
		return repeated && earlier != parts[key]
	}) {
		return
	}
	for i, r := range t.records {
		names := []string{t.cell(r, part), t.cell(r, seatmaps.FieldSection)}
		if t.columns[part] > t.columns[seatmaps.FieldSection] {
			slices.Reverse(names)
		}
		t.set(&t.records[i], seatmaps.FieldSection, strings.TrimSpace(strings.Join(names, " ")))
	}
}
