package seatmaps

import (
	"fmt"
	"strings"
)

// Limits that hold for plans of every format.
const (
	MaxFileBytes   = 25 << 20
	MaxSeats       = 100_000 // with the places of areas
	MaxBands       = 100
	MaxAreas       = 1000
	MaxQuality     = 100
	MaxLabelLength = 100 // characters in the name of a hall, section, row, seat or band
	MaxTextLength  = 500 // characters in a note, a translation or a line of lettering
	MaxShapes      = 150_000
	MaxSegments    = 500_000 // lines and curves in all decoration together
	MaxCoordinate  = 1e9
	MaxDepth       = 100 // elements or values inside each other
)

// Codes of an Error. They are stable.
const (
	CodeUnreadable    = "unreadable"
	CodeTooLarge      = "too_large"
	CodeUnknownFormat = "unknown_format"
	CodeBadJSON       = "bad_json"
	CodeBadTable      = "bad_table"
	CodeBadWorkbook   = "bad_workbook"
	CodeBadEncoding   = "bad_encoding"
	CodeBadXML        = "bad_xml"
	CodeEntity        = "entity_declared"
	CodeBadNumber     = "bad_number"
	CodeBadTransform  = "bad_transform"
	CodeBadPath       = "bad_path"
	CodeBadAttribute  = "bad_attribute"
	CodeUseCycle      = "use_cycle"
	CodeTooDeep       = "too_deep"
	CodeTooComplex    = "too_complex"
	CodeNoSeats       = "no_seats"
	CodeTooManySeats  = "too_many_seats"
	CodeTooManyBands  = "too_many_bands"
	CodeTooManyShapes = "too_much_decoration"
	CodeTooManyAreas  = "too_many_areas"
	CodeBadMapping    = "bad_mapping"
	CodeBadEdit       = "bad_edit"
	CodeLabelTooLong  = "label_too_long"
)

// Codes of a Warning. They are stable.
const (
	WarnRepeatedLabel = "repeated_label"
	WarnOverlap       = "overlapping_seats"
	WarnUnlabelled    = "unlabelled_seat"
	WarnNoBand        = "no_band"
	WarnLoneCompanion = "lone_companion"
	WarnSeatLeftOut   = "seat_left_out"
	WarnSkipped       = "skipped_content"
	WarnUnknownValue  = "unknown_value"
	WarnInferred      = "inferred"
)

// Error says why a file was refused.
type Error struct {
	Code  string `json:"code"`
	Line  int    `json:"line,omitempty" doc:"From 1; absent when the fault is the whole file's."`
	Cause string `json:"cause"`
}

// Refuse makes an Error with a formatted cause.
func Refuse(code string, line int, format string, args ...any) *Error {
	return &Error{Code: code, Line: line, Cause: fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return describe(e.Code, e.Line, e.Cause) }

// Warning is something to look at in a file that was accepted.
type Warning struct {
	Code    string `json:"code"`
	Line    int    `json:"line,omitempty" doc:"Of the first case, from 1."`
	Message string `json:"message"`
	Seats   []int  `json:"seats,omitempty" doc:"Every seat of the plan that it concerns."`

	heading Phrase
	cases   []Phrase
	count   int
}

// In returns the warning with its message in the glossary's language.
func (w Warning) In(glossary Glossary) Warning {
	cases := make([]string, len(w.cases))
	for i, each := range w.cases {
		cases[i] = each.In(glossary)
	}
	if more := w.count - len(w.cases); more > 0 {
		cases = append(cases, Say("and %d more", more).In(glossary))
	}
	w.Message = w.heading.In(glossary) + ": " + strings.Join(cases, "; ")
	return w
}

func (w Warning) String() string { return describe(w.Code, w.Line, w.Message) }

func describe(code string, line int, text string) string {
	if line == 0 {
		return fmt.Sprintf("%s (%s)", text, code)
	}
	return fmt.Sprintf("line %d: %s (%s)", line, text, code)
}

// casesNamed keeps a fault that every seat shares from making a message of megabytes.
const casesNamed = 100

// Warnings gathers cases into one Warning per kind. The zero value is ready.
type Warnings struct{ kinds []*Warning }

// Add records one case. Cases with the same code and heading share a Warning.
func (w *Warnings) Add(code string, heading Phrase, line int, subject Phrase, seats ...int) {
	var kind *Warning
	for _, k := range w.kinds {
		if k.Code == code && k.heading.format == heading.format {
			kind = k
		}
	}
	if kind == nil {
		kind = &Warning{Code: code, Line: line, heading: heading}
		w.kinds = append(w.kinds, kind)
	}
	kind.Seats = append(kind.Seats, seats...)
	if kind.count++; kind.count > casesNamed {
		return
	}
	if line != kind.Line {
		subject = Say("%s (line %d)", subject, line)
	}
	kind.cases = append(kind.cases, subject)
}

// List returns the warnings, in English, in the order their first cases came.
func (w *Warnings) List() []Warning {
	list := make([]Warning, len(w.kinds))
	for i, kind := range w.kinds {
		list[i] = kind.In(nil)
	}
	return list
}
