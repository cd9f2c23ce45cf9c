package reports

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// dialect is the CSV that Excel opens by a double click, where the computer is set to one language.
type dialect struct {
	separator rune
	decimal   string
	// foreignFormula finds what would start a formula if the file were split by the other separator.
	foreignFormula *regexp.Regexp
}

var dialects = map[string]dialect{
	swedish: {';', ",", regexp.MustCompile(`(,)("*[=+@-])`)},
	english: {',', ".", regexp.MustCompile(`(;)("*[=+@-])`)},
}

// byteOrderMark is how Excel knows that the file is UTF-8.
const byteOrderMark = "\ufeff"

func (r *Report) csv(t *Table) ([]byte, error) {
	d := dialects[r.words.lang]
	file := bytes.NewBufferString(byteOrderMark)
	writer := csv.NewWriter(file)
	writer.Comma, writer.UseCRLF = d.separator, true
	records := [][]string{r.headings(t)}
	for i, heading := range records[0] {
		// A heading may be a question that staff have worded.
		records[0][i] = d.keepAsText(heading)
	}
	for _, row := range t.lines() {
		record := make([]string, len(row))
		for i, cell := range row {
			record[i] = d.field(t.Columns[i].Kind, cell)
		}
		records = append(records, record)
	}
	err := writer.WriteAll(records)
	return file.Bytes(), err
}

// headings name the currency, which a file's cells do not.
func (r *Report) headings(t *Table) []string {
	all := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		all[i] = column.Heading
		if column.Kind == amount {
			all[i] += " (" + r.Currency + ")"
		}
	}
	return all
}

func (d dialect) field(kind Kind, cell any) string {
	switch value := cell.(type) {
	case string:
		if kind == text {
			return d.keepAsText(value)
		}
		return value
	case int64:
		switch kind {
		case amount:
			return d.hundredths(value)
		case percent:
			return d.hundredths(value) + "%"
		}
		return strconv.FormatInt(value, 10)
	}
	return ""
}

func (d dialect) hundredths(n int64) string {
	sign := ""
	if n < 0 {
		sign, n = "-", -n
	}
	return fmt.Sprintf("%s%d%s%02d", sign, n/100, d.decimal, n%100)
}

var (
	formulaOrFigure = regexp.MustCompile(`^([=+@-]|[0-9]([0-9 .,:/-]|[eE][+-]?[0-9])*$)`)
	// A spreadsheet shows a longer number as 9.91E+19, and keeps only 15 of its digits.
	harmlessNumber = regexp.MustCompile(`^(0|[1-9][0-9]{0,10})$`)
)

// keepAsText puts an apostrophe before what a spreadsheet would work out, round or take for a date.
// Quotes do not stop it from that. Line breaks become spaces, so that a record is one line however it is split.
func (d dialect) keepAsText(value string) string {
	value = d.foreignFormula.ReplaceAllString(strings.Join(strings.Fields(value), " "), "$1'$2")
	if formulaOrFigure.MatchString(value) && !harmlessNumber.MatchString(value) {
		return "'" + value
	}
	return value
}
