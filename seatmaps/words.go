package seatmaps

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold keeps the letters and digits of a word, in lower case and without
// accents, so that restricted-view, Restricted view and restrictedView are the same.
func Fold(word string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(word))
}

var seatTypeByWord = func() map[string]SeatType {
	byWord := map[string]SeatType{"": Standard}
	for kind, words := range map[SeatType]string{
		Standard:       "standard seat regular normal default chair vanlig stol sittplats sitzplatz",
		Unavailable:    "unavailable blocked notforsale killed sparrad blockerad gesperrt",
		Wheelchair:     "wheelchair wheelchairspace wheelchairplace accessible rullstol rullstolsplats rollstuhl rollstuhlplatz",
		Companion:      "companion companionseat carer ledsagare ledsagarplats begleitung begleitperson begleitplatz",
		RestrictedView: "restrictedview restricted limitedview obstructed obstructedview partialview skymd skymdsikt sichtbehindert",
		Information:    "information info",
	} {
		for word := range strings.FieldsSeq(words) {
			byWord[word] = kind
		}
	}
	return byWord
}()

// ParseSeatType reads a seat type in English, Swedish or German.
func ParseSeatType(word string) (kind SeatType, known bool) {
	kind, known = seatTypeByWord[Fold(word)]
	return kind, known
}

// IsNo reports whether word denies a yes-or-no fact.
func IsNo(word string) bool {
	return slices.Contains([]string{"false", "no", "n", "0", "nej", "falskt", "nein", "falsch"}, Fold(word))
}

var (
	wheelchairWords = regexp.MustCompile(`wheelchair|rullstol|rollstuhl|rolstoel|vozick|fauteuilroulant`)
	besideWords     = regexp.MustCompile(`companion|carer|ledsag|begleit|begeleid|doprovod|accompagn`)
	upstairsWords   = regexp.MustCompile(`bal[ck]on|gall?er[iy]|mezzanin`)
)

// ReadNames takes what names imply in a file that says nothing of it otherwise: a section
// called Balcony is one floor up, and a section or band called Wheelchair is of such places.
func ReadNames(d *Draft) {
	hasFloors := slices.ContainsFunc(d.Seats, func(s DraftSeat) bool { return s.Floor != 0 })
	hasWheelchairs := slices.ContainsFunc(d.Seats, func(s DraftSeat) bool { return s.Type == Wheelchair })
	type meaning struct{ upstairs, wheelchair bool }
	meanings := map[string]meaning{}
	meaningOf := func(name string) meaning {
		m, known := meanings[name]
		if !known {
			folded := Fold(name)
			m = meaning{upstairsWords.MatchString(folded), wheelchairWords.MatchString(folded) && !besideWords.MatchString(folded)}
			meanings[name] = m
		}
		return m
	}
	for i := range d.Seats {
		s := &d.Seats[i]
		if !hasFloors && meaningOf(s.Section).upstairs {
			s.Floor = 1
		}
		if !hasWheelchairs && s.Type == Standard && (meaningOf(s.Section).wheelchair || meaningOf(s.Band).wheelchair) {
			s.Type, s.StepFree = Wheelchair, true
			d.Warnings.Add(WarnInferred, Say("seats were taken for wheelchair places by the name of their section or band"), s.Line, s.Name(), i)
		}
	}
}
