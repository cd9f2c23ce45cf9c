package svgplan

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parkett/seatmaps"
)

var (
	// generatedID matches what drawing programs call an element that nobody has named.
	generatedID = regexp.MustCompile(`^(g\d|(?i:path|circle|rect|rectangle|ellipse|oval|polygon|polyline|line|use|text|tspan|svg|svgid|xmlid|` +
		`layer|ebene|lager|group|gruppe|vector|shape|frame|union|mask|clip|image)(\d|[-_ ]|$))`)
	// sectionID matches those of them that are a seat in a section with such a name, as in Circle-2-14 and Oval-A-1.
	sectionID = regexp.MustCompile(`^(?i:circle[-_ ](\w+[-_ ])*(\pL{1,2}\d*[-_ ]?|\d+[-_ ])\d+\pL?|\pL+\d{0,2}[-_]\pL{1,2}\d*[-_]?\d+\pL?)$`)
	// Illustrator escapes characters as _x31_, and ends a repeated name in _1_ or in many digits.
	escapedLetter = regexp.MustCompile(`_x[0-9A-F]{2,4}_`)
	copySuffix    = regexp.MustCompile(`_(\d+_|\d{20,}_?)$`)
	seatNumber    = regexp.MustCompile(`^(\pL{0,2}\d{1,5}(\pL?|bis|ter)|[A-Z])$`)
	rowAndSeat    = regexp.MustCompile(`^(\pL{1,3})(\d{1,4})$`)
	wordAndLabel  = regexp.MustCompile(`^(\pL{2,}\p{Ll})([A-Z]{1,2}\d*)$|^(\pL{3,})(\d+)$`)
	// Rang is a row in French, and a balcony in German.
	frenchSeat = regexp.MustCompile(`(?i)siege|place`)

	// fixtures are numbered like seats, and may be drawn as small.
	fixtures = strings.Fields("door exit entrance stair stairs step pillar toilet speaker dörr utgång pelare tür ausgang säule")

	idWords = func() map[string]field {
		words := map[string]field{}
		for f, list := range map[field]string{
			seatField:    "seat chair place plats platz sitz stol asiento posto siege",
			rowField:     "row rad reihe fila rang",
			sectionField: "section sec sect sector sektion",
		} {
			for word := range strings.FieldsSeq(list) {
				words[word] = f
			}
		}
		return words
	}()
	// wordStarts spares most parts a regular expression.
	wordStarts = func() map[string]bool {
		starts := map[string]bool{}
		for word := range idWords {
			starts[word[:3]] = true
		}
		return starts
	}()
)

// idName is an id taken apart.
type idName struct {
	// parts are the labels, without words such as "row".
	parts     []string
	separator string
	// saysSeat is set if a word in it says that it is a seat.
	saysSeat bool
	// names is the field that a word gives the last part to, or else seatField.
	names field
}

// typedName is the attribute as someone typed it, or "" if a drawing program chose it.
func typedName(e *element, attribute string) string {
	id := strings.TrimPrefix(e.attr(attribute), "#")
	if id == "" || len(id) > 2*seatmaps.MaxLabelLength {
		return ""
	}
	if attribute == "id" && e.isCopy {
		id = id[:strings.LastIndexByte(id, '_')]
	}
	if strings.Contains(id, "_x") {
		id = escapedLetter.ReplaceAllStringFunc(id, func(escape string) string {
			code, _ := strconv.ParseInt(escape[2:len(escape)-1], 16, 32)
			return string(rune(code))
		})
	}
	if strings.HasSuffix(id, "_") || len(id) > 20 {
		id = copySuffix.ReplaceAllString(id, "")
	}
	if generatedID.MatchString(id) && !sectionID.MatchString(id) {
		return ""
	}
	return seatmaps.CleanText(id)
}

// isCopy finds an id that Figma has numbered to keep it unique: the second "Seat 1" is "Seat 1_2".
func (doc *document) isCopy(e *element, id string) bool {
	name, number, numbered := strings.Cut(id, "_")
	if !numbered || !isDigits(number) || !strings.ContainsAny(name, " 0123456789") || strings.Contains(name, "-") {
		return false
	}
	original := doc.byID[name]
	for outer := e.parent; outer != nil; outer = outer.parent {
		if outer == original {
			return false
		}
	}
	return original != nil && original.tag == e.tag
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// idOf prefers the names that drawing programs keep as they were typed, unless another says more of the seat.
func idOf(e *element) (best string) {
	for _, attribute := range [...]string{"data-name", "data-seat-id", "inkscape:label", "id", "data-id"} {
		switch id := typedName(e, attribute); {
		case !strings.ContainsAny(id, "-_ 0123456789"), isDigits(id):
		case best == "":
			best = id
		case !strings.HasPrefix(fold(id), fold(best)):
			if name, before := parseID(id), parseID(best); name.couldBeSeat() && len(name.parts) > len(before.parts) {
				best = id
			}
		}
	}
	if best != "" {
		return best
	}
	// A tooltip such as "Row A, seat 1" says the same.
	if tip := cmp.Or(e.title, e.attr("aria-label")); tip != "" && len(tip) <= seatmaps.MaxLabelLength && (isShape(e.tag) || !e.titleInside) {
		if tip = seatmaps.CleanText(tip); !strings.Contains(tip, " ") {
			return tip
		}
		if id := strings.Join(strings.FieldsFunc(tip, func(r rune) bool { return strings.ContainsRune(" ,:-", r) }), " "); parseID(id).saysSeat {
			return id
		}
	}
	return ""
}

// splitWord takes a word such as "row" off a part of an id, with the label that is joined to it.
func splitWord(part string) (names field, label string, isWord bool) {
	if names, isWord = idWords[strings.ToLower(part)]; isWord || len(part) < 4 || !wordStarts[strings.ToLower(part[:3])] {
		return names, "", isWord
	}
	match := wordAndLabel.FindStringSubmatch(part)
	if match == nil {
		return 0, "", false
	}
	names, isWord = idWords[strings.ToLower(match[1]+match[3])]
	return names, match[2] + match[4], isWord
}

func parseID(id string) idName {
	name, separators := idName{names: seatField}, "-_"
	if !strings.ContainsAny(id, separators) {
		separators = " ,.:/"
	}
	if i := strings.IndexAny(strings.TrimLeft(id, "_"), separators); i >= 0 {
		name.separator = strings.TrimLeft(id, "_")[i : i+1]
	}
	pending := seatField
	for part := range strings.FieldsFuncSeq(id, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		part = strings.TrimSpace(part)
		if f, label, isWord := splitWord(part); isWord && (!strings.HasPrefix(strings.ToLower(part), "rang") || frenchSeat.MatchString(id)) {
			pending, name.saysSeat, part = f, name.saysSeat || f == seatField, label
		}
		if part != "" {
			name.parts, name.names, pending = append(name.parts, part), pending, seatField
		}
	}
	// Stalls-A12 has its row and seat in one part.
	if n := len(name.parts); n == 2 || n == 1 && name.saysSeat {
		return name.withRowSplit()
	}
	return name
}

// withRowSplit reads a last part such as A12 as row and seat.
func (n idName) withRowSplit() idName {
	if last := len(n.parts) - 1; n.names == seatField && last >= 0 {
		if match := rowAndSeat.FindStringSubmatch(n.parts[last]); match != nil {
			n.parts = slices.Concat(n.parts[:last], match[1:])
		}
	}
	return n
}

func isSeatNumber(text string) bool {
	return len(text) <= 5 && isDigits(text) || seatNumber.MatchString(text)
}

func (n idName) couldBeSeat() bool {
	if n.names != seatField || len(n.parts) == 0 || !isSeatNumber(n.parts[len(n.parts)-1]) {
		return false
	}
	// Box 1 and Component 7 are names, not a row and a seat.
	isName := len(n.parts) == 2 && n.separator == " " && len(n.parts[0]) > 2
	return n.saysSeat || len(n.parts) > 1 && !isName && !slices.Contains(fixtures, strings.ToLower(n.parts[0]))
}

// first reads that many parts as a seat's name.
func (n idName) first(count int) seatName {
	if count == 1 {
		return seatName{seat: n.parts[0]}
	}
	return seatName{strings.Join(n.parts[:count-2], n.separator), n.parts[count-2], n.parts[count-1]}
}

func (n idName) whole() seatName { return n.first(len(n.parts)) }

func (n seatName) inRow() seatName { return seatName{section: n.section, row: n.row} }
