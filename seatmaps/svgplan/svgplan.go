// Package svgplan reads an SVG drawing of a hall into a draft plan. It takes
// only numbers, colours and plain text from the file, and opens nothing that
// the file refers to.
package svgplan

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

type reader struct {
	doc     *document
	styles  *stylesheet
	page    outline.Rect
	hasPage bool

	draft     seatmaps.Draft
	seats     []foundSeat
	shapes    []foundShape
	segments  int
	order     int
	seatLooks map[look]bool
	swatches  map[string]string // band by colour
	areaFills []string

	markedSections, hasAreas bool
	// A measuring pass gathers pieces, and a pass with a choice among them counts those it has visited.
	measuring bool
	pieces    []piece
	choice    *choice
	visited   int
}

// Read finds the seats and decoration in an SVG file, given as UTF-8. Any error is a *seatmaps.Error.
func Read(data []byte, mapping seatmaps.Mapping) (*seatmaps.Draft, error) {
	doc, err := parseDocument(data)
	if err != nil {
		return nil, err
	}
	doc.vocabulary = vocabulary{mapping, map[string][]fieldName{}}
	if err := doc.survey(doc.root, 1); err != nil {
		return nil, err
	}
	if err := doc.checkMapping(); err != nil {
		return nil, err
	}
	r, err := findSeats(doc)
	if err != nil {
		return nil, err
	}
	if len(r.seats)+len(r.draft.Areas) == 0 {
		return nil, r.noSeats()
	}
	r.adoptUnlabelled()
	r.keepDecoration()
	r.keepSeats()
	if r.choice == nil && !doc.states(rowField) {
		r.splitLabels()
	}
	if r.choice != nil && len(r.seats) > 0 {
		// A drawing with more than a few texts has row labels of its own.
		r.draft.Unlettered = r.countTexts() < 4
		if !slices.ContainsFunc(r.seats, func(s foundSeat) bool { return s.Row != "" }) {
			if err := seatmaps.InferRows(&r.draft); err != nil {
				return nil, err
			}
		} else {
			seatmaps.CountSeats(&r.draft)
		}
	}
	if doc.root.seatInside == "" {
		seatmaps.ReadNames(&r.draft)
	}
	// A title may be a whole description, which is no name and no reason to refuse the file.
	if seatmaps.CheckLength(doc.root.title, seatmaps.MaxLabelLength, 0) == nil {
		r.draft.Name = doc.root.title
	}
	r.draft.Name = cmp.Or(r.draft.Name, seatmaps.NameFromFile(doc.root.attr(":docname")))
	if err := cmp.Or(r.readTranslations(), r.readFocus()); err != nil {
		return nil, err
	}
	draft := r.draft // a copy, so that the document is not kept alive with it
	return &draft, nil
}

// keepSeats gives seats and areas the bands of their colours.
func (r *reader) keepSeats() {
	fills := map[string]bool{}
	for _, seat := range r.seats {
		fills[seat.fill] = true
	}
	for _, fill := range r.areaFills {
		if r.swatches[fill] != "" {
			fills[fill] = true
		}
	}
	// A hall in one colour has not been priced, whichever swatch has that colour.
	if len(fills) < 2 {
		clear(r.swatches)
	}
	r.draft.Seats = make([]seatmaps.DraftSeat, len(r.seats))
	for i, seat := range r.seats {
		seat.Band = cmp.Or(seat.Band, r.swatches[seat.fill])
		r.draft.Seats[i] = seat.DraftSeat
	}
	for i, fill := range r.areaFills {
		r.draft.Areas[i].Band = cmp.Or(r.draft.Areas[i].Band, r.swatches[fill])
	}
}

// splitLabels reads data-seat="A12" or "Stalls-A-12" as an id, if no seat has a row and every label has one in it.
func (r *reader) splitLabels() {
	names := make([]seatName, len(r.draft.Seats))
	for i, seat := range r.draft.Seats {
		name := parseID(seat.Label)
		if len(name.parts) == 1 {
			name = name.withRowSplit()
		}
		if seat.Row != "" || len(name.parts) < 2 || !name.couldBeSeat() {
			return
		}
		names[i] = name.whole()
	}
	for i, name := range names {
		seat := &r.draft.Seats[i]
		seat.Section, seat.Row, seat.Label = cmp.Or(seat.Section, name.section), name.row, name.seat
	}
}

func (r *reader) countTexts() (count int) {
	for _, shape := range r.draft.Decoration {
		if shape.Text != nil {
			count++
		}
	}
	return count
}

func (r *reader) noSeats() error {
	cause := "no seats were found: give each a data-seat attribute or an id such as Stalls-A-1, or name their attributes with --map"
	for _, warning := range r.draft.Warnings.List() {
		if warning.Code == seatmaps.WarnSeatLeftOut {
			return seatmaps.Refuse(seatmaps.CodeNoSeats, warning.Line, "every seat is hidden, in a legend or draws nothing")
		}
	}
	return seatmaps.Refuse(seatmaps.CodeNoSeats, r.doc.root.line, "%s", cause)
}

// measurePage finds the page in the file's own units: the viewBox, or else the width and height.
func (r *reader) measurePage() error {
	l := lengths{element: r.doc.root}
	if r.page, r.hasPage = l.viewBox(); r.hasPage {
		return nil
	}
	width, _ := parseLength(l.attr("width"), 0, defaultPaint.fontSize)
	height, _ := parseLength(l.attr("height"), 0, defaultPaint.fontSize)
	r.page = outline.Rect{Max: outline.Point{X: 300, Y: 150}} // a browser's default
	if r.hasPage = width > 0 && height > 0; r.hasPage {
		r.page.Max = outline.Point{X: width, Y: height}
	}
	return l.err
}

func (r *reader) checkSize(line int) error {
	return seatmaps.CheckSize(len(r.seats), len(r.shapes), r.segments, line)
}

func (r *reader) readTranslations() error {
	for _, e := range r.doc.translations {
		from, to := seatmaps.CleanText(e.attr("from")), seatmaps.CleanText(e.attr("to"))
		tag, err := language.Parse(strings.TrimSpace(e.attr("lang")))
		if err != nil || from == "" || to == "" {
			return seatmaps.Refuse(seatmaps.CodeBadAttribute, e.line, `a translation needs a language such as lang="en", from and to`)
		}
		if err := cmp.Or(seatmaps.CheckLength(from, seatmaps.MaxTextLength, e.line), seatmaps.CheckLength(to, seatmaps.MaxTextLength, e.line)); err != nil {
			return err
		}
		if r.draft.Translations == nil {
			r.draft.Translations = map[string]map[string]string{}
		}
		if r.draft.Translations[tag.String()] == nil {
			r.draft.Translations[tag.String()] = map[string]string{}
		}
		r.draft.Translations[tag.String()][from] = to
	}
	return nil
}
