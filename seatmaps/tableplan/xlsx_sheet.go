package tableplan

import (
	"encoding/xml"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"parkett/seatmaps"
)

var escapedCharacter = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

// unescape undoes the way a workbook writes characters that XML cannot hold, such as _x000D_.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapedCharacter.ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseInt(escape[2:6], 16, 32)
		return string(rune(code))
	})
}

func (b *workbook) readTexts(part string) error {
	var text []byte
	return b.walk(part, visitor{
		start: func(xml.StartElement) error {
			if len(b.texts) > MaxCells {
				return tooManyCells(0)
			}
			return nil
		},
		text: func(inside string, run []byte) {
			if inside == "t" {
				text = append(text, run...)
			}
		},
		end: func(name string) error {
			if name == "si" {
				b.texts, text = append(b.texts, unescape(string(text))), text[:0]
			}
			return nil
		},
	})
}

// sheetReader gathers a sheet's cells into the workbook's table.
type sheetReader struct {
	*workbook
	line, column int // both from 1
	cells        []string
	// Of the cell being read.
	kind              string
	value             []byte
	formula, hasValue bool
}

func (b *workbook) readSheet(name, part string) error {
	if part == "" {
		return brokenWorkbook(fmt.Sprintf("the sheet %.40q is missing", name))
	}
	s := &sheetReader{workbook: b}
	err := b.walk(part, visitor{s.start, s.text, s.end})
	if refusal, ok := errors.AsType[*seatmaps.Error](err); ok {
		refusal.Line, refusal.Cause = s.line, onSheet(name, refusal.Cause)
	}
	return err
}

func (s *sheetReader) start(e xml.StartElement) error {
	switch e.Name.Local {
	case "row":
		if s.line, s.column = s.line+1, 0; attribute(e, "r") != "" {
			line, err := strconv.ParseInt(attribute(e, "r"), 10, 32)
			if err != nil || line < 1 {
				return fmt.Errorf("a row has the number %.30q", attribute(e, "r"))
			}
			s.line = int(line)
		}
	case "c":
		if s.cellsMet++; s.cellsMet > MaxCells {
			return tooManyCells(s.line)
		}
		s.kind, s.value, s.formula, s.hasValue = attribute(e, "t"), s.value[:0], false, false
		if s.column++; attribute(e, "r") != "" {
			if s.column = columnOf(attribute(e, "r")); s.column == 0 {
				return fmt.Errorf("a cell has the address %.30q", attribute(e, "r"))
			}
		}
	case "f":
		s.formula = true
	case "v", "is":
		s.hasValue = true
	}
	return nil
}

// columnOf gives 28 for AB7, and 0 for what is no address.
func columnOf(address string) (column int) {
	letters := strings.TrimRight(address, "0123456789")
	for _, letter := range strings.ToUpper(letters) {
		if letter < 'A' || letter > 'Z' || len(letters) > 3 {
			return 0
		}
		column = 26*column + int(letter-'A') + 1
	}
	return column
}

func (s *sheetReader) text(inside string, run []byte) {
	if inside == "v" || inside == "t" {
		s.value = append(s.value, run...)
	}
}

func (s *sheetReader) end(name string) error {
	switch name {
	case "row":
		cells := s.cells
		s.cells = make([]string, 0, len(cells))
		return s.table.add(cells, s.line)
	case "c":
		return s.keepCell()
	}
	return nil
}

func (s *sheetReader) keepCell() error {
	cell, err := s.cellText()
	// Cells that hold only a style may run to the last column.
	if err != nil || cell == "" {
		return err
	}
	// A shared text counts each time it is used.
	if s.textBytes += len(cell); s.textBytes > MaxUnzippedBytes {
		return tooLargeUnzipped()
	}
	if s.column > MaxColumns {
		return tooManyColumns(s.line)
	}
	for len(s.cells) < s.column {
		s.cells = append(s.cells, "")
	}
	if s.column == 0 || s.cells[s.column-1] != "" {
		return errors.New("two cells have the same address")
	}
	s.cells[s.column-1] = cell
	return nil
}

// shownDigits is the most that a spreadsheet shows of a number. It saves 1.1 as 1.1000000000000001.
const shownDigits = 15

func (s *sheetReader) cellText() (string, error) {
	value := string(s.value)
	switch {
	case s.formula && value == "" && (s.kind != "str" || !s.hasValue):
		return unsavedFormula, nil
	case value == "":
	case s.kind == "s":
		i, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || i < 0 || i >= len(s.texts) {
			return "", fmt.Errorf("a cell refers to the text %.30q, which is missing", value)
		}
		return s.texts[i], nil
	case (s.kind == "" || s.kind == "n") && len(value) > shownDigits:
		if n, err := strconv.ParseFloat(value, 64); err == nil {
			return strconv.FormatFloat(n, 'g', shownDigits, 64), nil
		}
	}
	return unescape(value), nil
}
