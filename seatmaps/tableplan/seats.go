package tableplan

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

type reader struct {
	draft seatmaps.Draft
	marks decimalMarks
	// unplaced lists the seats without a position, and areaCentres holds each area's if it has one.
	unplaced    []int
	areaCentres []*outline.Point
	spelling    map[string]string
	prices      map[string]float64 // the highest in each band
}

var (
	standingWords   = strings.Fields("standing ga generaladmission staplats staplatser stehplatz stehplatze")
	unnumberedWords = strings.Fields("unnumbered unreserved seated onumrerad onumrerat unnummeriert freieplatzwahl")
	yesWords        = strings.Fields("true yes y 1 x ja j sant wahr")
)

func (r *reader) readTable(t *table) *seatmaps.Error {
	for _, line := range t.records {
		r.marks.learn(t.cell(line, seatmaps.FieldX))
		r.marks.learn(t.cell(line, seatmaps.FieldY))
	}
	r.draft.Seats = slices.Grow(r.draft.Seats, len(t.records))
	for _, line := range t.records {
		if err := cmp.Or(t.checkFormulas(line), r.readLine(t, line)); err != nil {
			return err
		}
	}
	return nil
}

// spelt gives names that differ only in letter case, width or a final full stop the spelling met first.
func (r *reader) spelt(field seatmaps.Field, name string) string {
	key := string(field) + strings.ToLower(width.Fold.String(strings.TrimRight(name, ".")))
	if _, met := r.spelling[key]; !met {
		r.spelling[key] = name
	}
	return r.spelling[key]
}

func (r *reader) readLine(t *table, line record) *seatmaps.Error {
	var fault *seatmaps.Error
	cell := func(field seatmaps.Field) string { return t.cell(line, field) }
	refuse := func(field seatmaps.Field, why any) {
		fault = cmp.Or(fault, seatmaps.Refuse(seatmaps.CodeBadNumber, line.line, "the %s %.30q in column %d %v", field, cell(field), t.columns[field]+1, why))
	}
	whole := func(field seatmaps.Field, least, most int) int {
		if cell(field) == "" {
			return 0
		}
		n, ok := wholeNumber(cell(field))
		if !ok || n < least || n > most {
			refuse(field, fmt.Sprintf("is not a whole number from %d to %d", least, most))
		}
		return n
	}
	coordinate := func(field seatmaps.Field) float64 {
		n, err := r.marks.parse(cell(field))
		if err != nil {
			refuse(field, err)
		} else if math.Abs(n) > seatmaps.MaxCoordinate {
			refuse(field, "is beyond ±1,000,000,000")
		}
		return n
	}
	says := func(field seatmaps.Field) bool {
		return cell(field) != "" && slices.Contains(yesWords, seatmaps.Fold(cell(field)))
	}

	seat := seatmaps.DraftSeat{
		Section: r.spelt(seatmaps.FieldSection, cmp.Or(cell(seatmaps.FieldSection), t.section)), Row: cell(seatmaps.FieldRow), Label: cell(seatmaps.FieldSeat),
		Band: r.band(t, line), Note: cell(seatmaps.FieldNote), StepFree: says(seatmaps.FieldStepFree), Line: line.line,
		Floor: whole(seatmaps.FieldFloor, math.MinInt8, math.MaxInt8), Quality: whole(seatmaps.FieldQuality, 1, seatmaps.MaxQuality),
	}
	var centre *outline.Point
	if cell(seatmaps.FieldX) != "" || cell(seatmaps.FieldY) != "" {
		seat.Centre = outline.Point{X: coordinate(seatmaps.FieldX), Y: coordinate(seatmaps.FieldY)}
		centre = new(seat.Centre)
	}
	word := cell(seatmaps.FieldType)
	if seat.Label == "" && cell(seatmaps.FieldCapacity) != "" {
		r.draft.Areas = append(r.draft.Areas, seatmaps.DraftArea{
			Name: strings.TrimSpace(seat.Section + " " + seat.Row), Band: seat.Band, Capacity: whole(seatmaps.FieldCapacity, 1, seatmaps.MaxSeats),
			Floor: seat.Floor, Seated: slices.Contains(unnumberedWords, seatmaps.Fold(word)), StepFree: seat.StepFree, Line: line.line,
		})
		r.areaCentres = append(r.areaCentres, centre)
		return fault
	}
	kind, known := seatmaps.ParseSeatType(word)
	switch {
	case says(fieldCompanion):
		kind = seatmaps.Companion
	case says(fieldWheelchair):
		kind = seatmaps.Wheelchair
	case says(fieldRestricted):
		kind = seatmaps.RestrictedView
	case !known && slices.Contains(standingWords, seatmaps.Fold(word)):
		r.draft.Warnings.Add(seatmaps.WarnUnknownValue, seatmaps.Say("standing places with a label or without a capacity were read as seats"), line.line, seat.Name(), len(r.draft.Seats))
	case !known:
		r.draft.Warnings.Add(seatmaps.WarnUnknownValue, seatmaps.Say("unknown seat types were ignored"), line.line, seatmaps.Say("%.30q for %s", word, seat.Name()), len(r.draft.Seats))
	}
	if seat.Type = kind; centre == nil {
		r.unplaced = append(r.unplaced, len(r.draft.Seats))
	}
	r.draft.Seats = append(r.draft.Seats, seat)
	return fault
}

// band is the line's band, or its price where the table has no bands.
func (r *reader) band(t *table, line record) string {
	band := r.spelt(seatmaps.FieldBand, t.cell(line, seatmaps.FieldBand))
	amount := strings.TrimFunc(t.cell(line, fieldPrice), func(r rune) bool { return !unicode.IsDigit(r) })
	if amount == "" {
		return band
	}
	// A price has no third decimal, so 1,200 is over a thousand.
	price, err := decimalMarks{}.parse(amount)
	if n, whole := wholeNumber(amount); whole {
		price = float64(n)
	} else if err != nil {
		return band
	}
	if !t.has(seatmaps.FieldBand) {
		band = fmt.Sprintf("%.10g", price)
	}
	if r.prices == nil {
		r.prices = map[string]float64{}
	}
	r.prices[band] = max(r.prices[band], price)
	return band
}

// orderBands puts the dearest first.
func (r *reader) orderBands() {
	r.draft.Bands = slices.SortedFunc(maps.Keys(r.prices), func(a, b string) int {
		return cmp.Or(cmp.Compare(r.prices[b], r.prices[a]), seatmaps.CompareLabels(a, b))
	})
}
