package svgplan

import (
	"maps"
	"slices"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

// pass walks the whole drawing once.
func (r *reader) pass() error {
	r.seatLooks, r.swatches = map[look]bool{}, map[string]string{}
	r.styles = newStylesheet(r.doc.styles)
	if err := r.measurePage(); err != nil {
		return err
	}
	viewport := outline.Point{X: r.page.Width(), Y: r.page.Height()}
	return r.walk(r.doc.root, scope{paint: defaultPaint, matrix: outline.Identity, viewport: viewport})
}

// findSeats tries the ways of labelling seats: attributes and titles, then ids, then none at all.
func findSeats(doc *document) (*reader, error) {
	labelled := &reader{doc: doc}
	if root := doc.root; root.seatInside != "" || root.numberInside || root.titleInside {
		// Titles without a marked section may be mere tooltips on seats that have ids.
		if err := labelled.pass(); err != nil || root.seatInside != "" || len(labelled.seats) > 0 && (root.numberInside || labelled.markedSections) {
			return labelled, err
		}
	}
	measured := &reader{doc: doc, measuring: true, pieces: make([]piece, 0, doc.elements)}
	if err := measured.pass(); err != nil {
		return nil, err
	}
	r := &reader{doc: doc, choice: &choice{measured.pieces, seatsByID(measured.pieces)}}
	byID := len(r.choice.seats)
	if len(labelled.seats) > byID {
		return labelled, nil
	}
	// A few stray ids among many shapes alike are not the seats, and nor are a few shapes beside an area.
	if pieces := measured.pieces; 4*byID < len(pieces) && !measured.hasAreas {
		if chairs := alikePieces(pieces); 4*byID < len(chairs) {
			r.choice.seats, byID = make(map[int]seatName, len(chairs)), 0
			for _, i := range withoutSwatches(pieces, chairs) {
				r.choice.seats[i] = seatName{seat: numberIn(pieces[i:pieces[i].end])}
			}
		}
	}
	r.seats = make([]foundSeat, 0, min(len(r.choice.seats), seatmaps.MaxSeats))
	if err := r.pass(); err != nil {
		return nil, err
	}
	if byID > 0 {
		r.warnOfHiddenIDs()
	}
	return r, nil
}

// checkMapping refuses a mapping that names an attribute which no element has.
func (doc *document) checkMapping() error {
	doc.dataOf(doc.root) // the survey has met the attributes of every other element
	attributes := slices.Sorted(maps.Keys(doc.known))
	for _, f := range seatmaps.Fields {
		name := doc.mapping[f]
		if _, inSVG := mappable[f]; name != "" && (!inSVG || !slices.ContainsFunc(attributes, func(a string) bool { return isMapped(a, name) })) {
			return seatmaps.Refuse(seatmaps.CodeBadMapping, 0, "--map has %s=%.30s, but the drawing has no such attribute for it", f, name)
		}
	}
	return nil
}
