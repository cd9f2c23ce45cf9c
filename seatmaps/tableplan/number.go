package tableplan

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

var (
	errNotNumber = errors.New("is not a number")
	errAmbiguous = errors.New("could have a decimal mark or a thousands separator; save the column without separators, or with another number of decimals")

	signs     = strings.NewReplacer(" ", "", "'", "", "’", "", "−", "-", "–", "-")
	ambiguous = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}[.,]\d{3}$`)
	grouped   = regexp.MustCompile(`^[-+]?\d{1,3}((,\d{3})+(\.\d*)?|(\.\d{3})+(,\d*)?)$`)
)

// plain writes a number with ASCII digits, no spaces and its minus in front, also one given as (5) or 5-.
func plain(cell string) string {
	if !strings.ContainsFunc(cell, func(r rune) bool { return (r < '0' || r > '9') && r != '.' && r != ',' }) {
		return cell
	}
	text := signs.Replace(width.Fold.String(cell))
	if strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") {
		return "-" + text[1:len(text)-1]
	}
	if digits, negative := strings.CutSuffix(text, "-"); negative {
		return "-" + digits
	}
	return text
}

// decimalMarks are those that a table's numbers use beyond doubt. They decide whether 1,234 is a thousand or one.
type decimalMarks struct{ point, comma, whole bool }

// markOf finds a number's decimal mark: 0 for none, and '?' where the number alone cannot tell.
func markOf(text string) byte {
	last := strings.LastIndexAny(text, ".,")
	switch {
	case last < 0 || strings.IndexByte(text, text[last]) != last:
		return 0
	case len(text)-last == 4 && ambiguous.MatchString(text):
		return '?'
	}
	return text[last]
}

func (d *decimalMarks) learn(cell string) {
	mark := markOf(plain(cell))
	d.point, d.comma, d.whole = d.point || mark == '.', d.comma || mark == ',', d.whole || mark == 0 && cell != ""
}

func (d decimalMarks) parse(cell string) (float64, error) {
	text := plain(cell)
	mark := markOf(text)
	if mark == '?' {
		own := text[len(text)-4]
		switch {
		// Where every number looks like this, both readings give the same hall.
		case own == '.' && d.point, own == ',' && d.comma, d == decimalMarks{}:
			mark = own
		case d.point || d.comma:
			mark = 0
		default:
			return 0, errAmbiguous
		}
	}
	whole, fraction := text, ""
	if mark != 0 {
		whole, fraction, _ = strings.Cut(text, string(mark))
		fraction = "." + fraction
	}
	if strings.ContainsAny(whole, ".,") {
		if !grouped.MatchString(text) {
			return 0, errNotNumber
		}
		whole = strings.ReplaceAll(strings.ReplaceAll(whole, ",", ""), ".", "")
	}
	n, err := strconv.ParseFloat(whole+fraction, 64)
	if err != nil || strings.ContainsAny(text, "nNxX_") {
		return 0, errNotNumber
	}
	return n, nil
}

// wholeNumber also reads 1 200, 1,200 and 3.0.
func wholeNumber(cell string) (int, bool) {
	n, err := decimalMarks{}.parse(cell)
	if text := plain(cell); markOf(text) == '?' {
		n, err = strconv.ParseFloat(text[:len(text)-4]+text[len(text)-3:], 64)
	}
	return int(n), err == nil && n == float64(int32(n))
}
