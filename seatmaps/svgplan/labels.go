package svgplan

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parkett/seatmaps"
)

// labels is what an element hands down to the seats and shapes inside it.
type labels struct {
	seat   seatmaps.DraftSeat
	role   string
	seated bool
	// inSection and inRow are set by an Inkscape label and a group's title.
	inSection, inRow bool
	// ranks are those of the attributes that gave each field, so that a seat's data-zone leaves its group's data-section standing.
	ranks [fieldCount]uint8
}

func inkscapeLabel(e *element) (name string, marked bool) {
	name, marked = strings.CutPrefix(seatmaps.CleanText(e.attr("inkscape:label")), "#")
	return strings.TrimSpace(name), marked
}

// names are the ways in which drawing programs let one name an element.
func names(e *element) []string {
	return append(strings.Fields(e.attr("class")), e.attr("id"), e.attr("inkscape:label"), e.attr("data-role"))
}

func isNamed(e *element, test func(folded string) bool) bool {
	return slices.ContainsFunc(names(e), func(name string) bool { return name != "" && test(fold(name)) })
}

func isSwatches(name string) bool { return name == "pricecategory" || name == "pricecategories" }

// legendsStand matches a section such as Legends Box.
var legendsStand = regexp.MustCompile(`(?i)legends([^a-z]|$)`)

// isLegend trusts a name that merely mentions the word, such as has-legend, only where no seats are at stake.
func isLegend(e *element) bool {
	holdsSeats := e.seatInside != "" || e.numberInside || e.titleInside || e.title != ""
	return e.attr("data-section") == "" && isNamed(e, func(name string) bool {
		return strings.TrimRight(name, "e0123456789") == "legend" || !holdsSeats && strings.Contains(name, "legend")
	}) && !slices.ContainsFunc(names(e), legendsStand.MatchString)
}

// isStage trusts a name only on a single shape, since a group called stage or scene may be the whole drawing.
func isStage(e *element) bool {
	return isShape(e.tag) && e.title == "" && slices.ContainsFunc(names(e), func(name string) bool { return len(name) > 3 && seatmaps.IsStageName(name) })
}

// label adds what e says about itself, and reports whether e is a seat.
func (r *reader) label(e *element, d data, l *labels) (bool, error) {
	titled := !r.measuring && r.choice == nil && r.labelByTitle(e, l)
	if err := r.labelByData(e, d, l); err != nil {
		return false, err
	}
	if e.tag == "text" || e == r.doc.root {
		return false, nil
	}
	if l.role == "" && isStage(e) {
		l.role = seatmaps.RoleStage
	}
	label, isSeat := d.get(seatField)
	if number, stated := d.get(numberField); stated && label == "" && l.seat.Row != "" && e.seatInside == "" && !e.numberInside {
		label, isSeat = number, true
	}
	if titled && label == "" {
		label, isSeat = e.title, true
	}
	if !isSeat || e.manySeats || e.seatInside != "" && e.seatInside != label && e.tag != "use" {
		return false, nil
	}
	l.seat.Label, l.seat.Line = label, e.line
	return true, nil
}

// labelByTitle reads Inkscape labels and titles, and reports whether e's title is a seat's.
func (r *reader) labelByTitle(e *element, l *labels) bool {
	if e == r.doc.root || e.tag == "text" {
		return false
	}
	name, marked := inkscapeLabel(e)
	group := isGroup(e.tag) || e.titleInside
	if group && marked && (e.titleInside || !l.inRow) {
		l.seat.Section, l.inSection, l.inRow = name, true, false
		l.seat.Row, r.markedSections = "", true
	}
	// Beside data- attributes, titles are tooltips unless a label marks a section.
	if e.title == "" || r.doc.root.seatInside != "" && !l.inSection {
		return false
	}
	if group && (e.titleInside || !l.inRow) {
		if !l.inSection {
			l.seat.Section = cmp.Or(name, l.seat.Section)
		}
		l.seat.Row, l.inRow = e.title, true
		return false
	}
	seatLike := e.tag == "circle" || e.tag == "ellipse" || strings.ContainsAny(e.title, "0123456789")
	return l.role == "" && (l.inSection && l.inRow || (l.inSection || l.inRow) && seatLike)
}

func (r *reader) labelByData(e *element, d data, l *labels) error {
	for f := range fieldCount {
		value, stated := d.get(f)
		if !stated || l.ranks[f] > 0 && l.ranks[f] < d.ranks[f] {
			continue
		}
		l.ranks[f] = d.ranks[f]
		if err := seatmaps.CheckLength(value, seatmaps.MaxTextLength, e.line); err != nil && f != bandsField {
			return err
		}
		switch f {
		case sectionField:
			l.seat.Section = value
		case rowField:
			l.seat.Row = value
		case bandField:
			l.seat.Band = value
		case noteField:
			l.seat.Note = value
		case bandsField:
			for _, name := range splitBands(value) {
				if len(r.draft.Bands) < maxSwatches {
					r.draft.Bands = append(r.draft.Bands, name)
				}
			}
		case stepFreeField:
			l.seat.StepFree = !seatmaps.IsNo(value)
		case seatedField:
			l.seated = !seatmaps.IsNo(value)
		case qualityField:
			quality, err := strconv.Atoi(value)
			if err != nil || quality < 1 || quality > seatmaps.MaxQuality {
				return seatmaps.Refuse(seatmaps.CodeBadAttribute, e.line, "data-quality is %.30q, not a whole number from 1 to %d; --map quality= ignores it", value, seatmaps.MaxQuality)
			}
			l.seat.Quality = quality
		case floorField:
			floor, err := strconv.ParseInt(value, 10, 8)
			if err != nil {
				return seatmaps.Refuse(seatmaps.CodeBadAttribute, e.line, "data-floor is %.30q, not a whole number of floors; --map floor= ignores it", value)
			}
			l.seat.Floor = int(floor)
		case typeField:
			if kind, known := seatmaps.ParseSeatType(value); known {
				l.seat.Type = kind
			} else if _, onSeat := d.get(seatField); onSeat {
				r.draft.Warnings.Add(seatmaps.WarnUnknownValue, seatmaps.Say("unknown seat types were ignored"), e.line, seatmaps.Say("%.30q", value))
			}
		case roleField:
			if i := slices.IndexFunc(seatmaps.Roles, func(role string) bool { return fold(role) == fold(value) }); i >= 0 {
				l.role = seatmaps.Roles[i]
			} else if !slices.Contains([]string{"", "seat", "row", "section"}, fold(value)) {
				r.draft.Warnings.Add(seatmaps.WarnUnknownValue, seatmaps.Say("unknown roles were ignored"), e.line, seatmaps.Say("%.30q", value))
			}
		}
	}
	return nil
}
