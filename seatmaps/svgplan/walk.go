package svgplan

import (
	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

// scope is all that an element inherits.
type scope struct {
	labels
	paint
	// matrix leads to the plan's coordinates, or inside a seat to the seat's own.
	matrix   outline.Matrix
	viewport outline.Point
	useSize  outline.Point
	inUse    bool
	// chair is set inside a seat, whose shapes are measured and not drawn.
	chair    *chair
	swatches bool
	// area is set inside an area, whose shapes make its outline.
	area *seatmaps.DraftArea
	// piece is the one that a measuring pass is inside.
	piece int
}

// parsed is what an element says wherever it is drawn, kept for those that are drawn many times.
type parsed struct {
	declarations []declaration
	transform    outline.Matrix
	outline      outline.Path
}

func (p *parsed) value(property string) string {
	for _, d := range p.declarations {
		if d.property == property {
			return d.value
		}
	}
	return ""
}

func (r *reader) parse(e *element) (*parsed, error) {
	if e.parsed != nil {
		return e.parsed, nil
	}
	declarations, err := r.styles.cascade(e)
	if err != nil {
		return nil, err
	}
	p := &parsed{declarations: declarations}
	if p.transform, err = outline.ParseTransform(p.value("transform")); err != nil {
		return nil, seatmaps.Refuse(seatmaps.CodeBadTransform, e.line, "the transform on <%.30s> cannot be read: %v", e.tag, err)
	}
	e.parsed = p
	return p, nil
}

func (r *reader) walk(e *element, s scope) error {
	if !isShape(e.tag) && !isGroup(e.tag) && e.tag != "use" && e.tag != "text" {
		r.skip(e, s)
		return nil
	}
	if s.chair == nil && e != r.doc.root {
		if isGroup(e.tag) && isNamed(e, isSwatches) {
			s.swatches = true
		} else if isLegend(e) || e.attr("data-role") == "background" {
			if e.seatInside != "" {
				r.draft.Warnings.Add(seatmaps.WarnSeatLeftOut, seatmaps.Say("seats in a legend or background were left out"), e.line, seatmaps.Say("the group with seat %.30s", e.seatInside))
			}
			return r.walkLegend(e, s)
		}
	}
	p, err := r.parse(e)
	if err != nil {
		return err
	}
	if !s.inUse {
		e.parsed = nil // most elements are drawn once, and a large hall has many
	}
	r.restyle(&s.paint, p.declarations)
	l := lengths{element: e, viewport: s.viewport, fontSize: s.fontSize}
	if p.outline == nil {
		p.outline = l.outline()
	}
	s.place(&l, p)
	if l.err != nil {
		return l.err
	}
	if s.chair != nil || s.swatches {
		return r.draw(e, p, s)
	}
	d := r.doc.dataOf(e)
	d.readAdmission(e)
	isSeat, err := r.label(e, d, &s.labels)
	if err != nil {
		return err
	}
	isArea := r.isArea(e, d)
	switch {
	case r.measuring:
		if isArea {
			r.hasAreas, s.role = true, seatmaps.RoleFloor
		}
		return r.measure(e, p, s)
	case r.choice != nil:
		isSeat = r.chosen(e, &s.labels)
	}
	if isSeat {
		return r.addSeat(e, p, s)
	}
	if isArea {
		return r.addArea(e, d, p, s)
	}
	return r.draw(e, p, s)
}

// place moves the scope into the element's own coordinates.
func (s *scope) place(l *lengths, p *parsed) {
	transform := p.transform
	if origin := p.value("transform-origin"); origin != "" {
		box := outline.Rect{Max: s.viewport}
		if p.value("transform-box") == "fill-box" && p.outline != nil {
			box = p.outline.Bounds(outline.Identity)
		}
		transform = transform.About(transformOrigin(origin, box))
	}
	s.matrix = s.matrix.Times(transform)
	given := s.useSize
	s.useSize = outline.Point{}
	switch {
	case l.tag == "use":
		s.matrix = s.matrix.Times(outline.Translate(l.get("x"), l.get("y")))
		s.useSize = outline.Point{X: l.size("width", 0), Y: l.size("height", 0)}
	case l.tag == "symbol", l.tag == "svg" && l.parent != nil:
		var inner outline.Matrix
		inner, s.viewport = l.enter(given)
		s.matrix = s.matrix.Times(inner)
	}
}

func (r *reader) draw(e *element, p *parsed, s scope) error {
	switch {
	case e.tag == "text":
		if s.chair != nil || s.swatches {
			return nil
		}
		return r.addText(e, s)
	case e.tag == "use":
		target := r.doc.target(e.attr("href"))
		if target == nil {
			r.draft.Warnings.Add(seatmaps.WarnSkipped, seatmaps.Say("references to things outside the file were not followed"), e.line, seatmaps.Say("%.60q", e.attr("href")))
			return nil
		}
		if s.swatches {
			s.seat.Band = r.swatchName(e, s)
		}
		s.inUse = true
		return r.walk(target, s)
	case isGroup(e.tag):
		return r.drawChildren(e, s)
	case s.swatches:
		r.addSwatch(e, s)
	case s.chair != nil:
		s.chair.add(e, p.outline, s)
	case s.area != nil && s.role == "":
		if !s.hidden() {
			s.area.Outline = append(s.area.Outline, p.outline.Transformed(s.matrix)...)
			r.segments += len(p.outline)
		}
		return r.checkSize(e.line)
	default:
		return r.addShape(e, p.outline, s)
	}
	return nil
}

func (r *reader) drawChildren(e *element, s scope) error {
	for _, child := range e.children {
		// A switch draws its first child that needs no extension.
		if child.tag == "symbol" || e.tag == "switch" && (child.attr("requiredExtensions") != "" || child.tag == "foreignObject" || child.tag == "title" || child.tag == "desc") {
			continue
		}
		if err := r.walk(child, s); err != nil || e.tag == "switch" {
			return err
		}
	}
	return nil
}

// walkLegend looks only for the price swatches that a legend may hold.
func (r *reader) walkLegend(e *element, s scope) error {
	for _, child := range e.children {
		visit := r.walkLegend
		if isGroup(child.tag) && isNamed(child, isSwatches) {
			visit = r.walk
		}
		if err := visit(child, s); err != nil {
			return err
		}
	}
	return nil
}

// skip reports an element that a browser would show or run, but a plan cannot hold.
func (r *reader) skip(e *element, s scope) {
	switch e.tag {
	case "script", "image", "foreignObject", "flowRoot", "textPath", "iframe", "video":
		if !s.undisplayed {
			r.draft.Warnings.Add(seatmaps.WarnSkipped, seatmaps.Say("elements that a plan cannot hold were left out"), e.line, seatmaps.Verbatim("<"+e.tag+">"))
		}
	}
}
