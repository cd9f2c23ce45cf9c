package svgplan

import (
	"cmp"
	"strconv"
	"strings"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

// isArea passes over a capacity that only counts the seats drawn inside the element.
func (r *reader) isArea(e *element, d data) bool {
	_, stated := d.get(capacityField)
	return stated && e != r.doc.root && e.tag != "text" && e.seatInside == "" && !e.numberInside && !e.titleInside
}

// readAdmission reads a shape labelled "#GA Floor", with its capacity as its title, as the attributes of an area.
func (d *data) readAdmission(e *element) {
	if !isShape(e.tag) || !isDigits(e.title) {
		return
	}
	label, marked := inkscapeLabel(e)
	if name, general := strings.CutPrefix(label, "GA "); marked && general {
		d.values[sectionField], d.ranks[sectionField] = name, 1
		d.values[capacityField], d.ranks[capacityField] = e.title, 1
	}
}

// addArea takes the element's shapes as the area's outline. Its lettering, and shapes with a role of their own, stay decoration.
func (r *reader) addArea(e *element, d data, p *parsed, s scope) error {
	text, _ := d.get(capacityField)
	capacity, err := strconv.Atoi(text)
	if err != nil {
		return seatmaps.Refuse(seatmaps.CodeBadAttribute, e.line, "data-capacity is %.30q, not a whole number of places", text)
	}
	label, _ := inkscapeLabel(e)
	area := seatmaps.DraftArea{
		Name: cmp.Or(s.seat.Section, label, e.title), Band: s.seat.Band, Capacity: capacity, Floor: s.seat.Floor,
		Seated: s.seated, StepFree: s.seat.StepFree, Line: e.line,
	}
	s.area, s.role = &area, ""
	if err := r.draw(e, p, s); err != nil {
		return err
	}
	if area.Outline.Bounds(outline.Identity).Empty() {
		r.draft.Warnings.Add(seatmaps.WarnSeatLeftOut, seatmaps.Say("areas that are hidden or draw nothing were left out"), e.line, seatmaps.Verbatim(strconv.Quote(area.Name)))
		return nil
	}
	r.draft.Areas, r.areaFills = append(r.draft.Areas, area), append(r.areaFills, s.solidFill())
	return r.checkSize(e.line)
}

func (r *reader) readFocus() error {
	text := r.doc.root.attr("data-focus")
	if text == "" {
		return nil
	}
	v, err := outline.ParseNumbers(text)
	if err != nil || len(v) != 2 {
		return seatmaps.Refuse(seatmaps.CodeBadAttribute, r.doc.root.line, `data-focus is %.30q, not an x and a y such as "400 60"`, text)
	}
	r.draft.Focus = &outline.Point{X: v[0], Y: v[1]}
	return nil
}
