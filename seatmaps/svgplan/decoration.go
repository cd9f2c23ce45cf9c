package svgplan

import (
	"math"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

// foundShape is decoration, unless it proves to be a seat without a label.
type foundShape struct {
	seatmaps.DraftShape
	asSeat *foundSeat
	look   look
}

func (r *reader) addShape(e *element, path outline.Path, s scope) error {
	box := path.Bounds(outline.Identity)
	shape := foundShape{DraftShape: seatmaps.DraftShape{Line: e.line}}
	shape.Role = s.role
	if e.tag != "line" {
		shape.Fill = s.fillColour()
	}
	if stroke := s.strokeColour(); stroke != "" && s.strokeWidth > 0 {
		shape.Stroke, shape.Dashed = stroke, s.dashed
		shape.StrokeWidth = s.strokeWidth * math.Sqrt(math.Abs(s.matrix.Determinant()))
	}
	if s.hidden() || box.Empty() || shape.Fill == "" && shape.Stroke == "" && shape.Role == "" {
		return nil
	}
	shape.Outline = path.Transformed(s.matrix)
	if s.role == "" {
		seat := r.seatAt(box, s.solidFill(), s)
		seat.Line = e.line
		shape.asSeat, shape.look = &seat, lookOf(e.tag, box, s.matrix)
	}
	r.shapes = append(r.shapes, shape)
	r.segments += len(path)
	return r.checkSize(e.line)
}

// keepDecoration leaves out the page's background and what lies beside the
// page, so that the plan's bounds hug the hall.
func (r *reader) keepDecoration() {
	page := r.page
	for _, seat := range r.seats {
		page = page.Union(outline.Around(seat.Centre, seat.Radius))
	}
	inner := r.page.Grow(-min(r.page.Width(), r.page.Height()) / 100)
	for _, shape := range r.shapes {
		extent := shape.Extent()
		isBackground := shape.Role == "" && shape.Text == nil && shape.Stroke == "" && len(shape.Outline) <= 10 &&
			extent.Contains(inner.Min) && extent.Contains(inner.Max)
		switch {
		case r.hasPage && isBackground:
		case r.hasPage && !page.Touches(extent):
			centre := extent.Centre()
			r.draft.Warnings.Add(seatmaps.WarnSkipped, seatmaps.Say("decoration outside the page was left out"), shape.Line, seatmaps.Say("at %.6g, %.6g", centre.X, centre.Y))
		default:
			r.draft.Decoration = append(r.draft.Decoration, shape.DraftShape)
		}
	}
}
