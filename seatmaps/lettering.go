package seatmaps

import (
	"math"
	"slices"

	"parkett/seatmaps/outline"
)

// Colours for what a reader draws itself. The shop repaints shapes that have a role; these show in an exported file.
const (
	InkColour   = "#2b2622"
	FloorColour = "#f0e9dc"
	StageColour = "#e2d2b4"
)

// Lettering is a line of text with its middle at centre.
func Lettering(role, content string, centre outline.Point, size, rotation float64) DraftShape {
	at := centre.Plus(outline.Rotate(rotation).Apply(outline.Point{Y: 0.35 * size}))
	text := &Text{Content: content, X: at.X, Y: at.Y, Size: size, Rotation: math.Remainder(rotation, 360), Anchor: "middle"}
	return DraftShape{Shape: Shape{Role: role, Fill: InkColour, Text: text}}
}

// Figure is an outline that the shop draws in its own colours.
func Figure(role string, path outline.Path, line int) DraftShape {
	shape := Shape{Role: role, Fill: FloorColour}
	if role == RoleStage {
		shape.Fill = StageColour
	}
	return DraftShape{Shape: shape, Outline: path, Line: line}
}

// letterer writes section names and row labels where they cover no seat and no other text.
type letterer struct {
	plan   *Plan
	tree   *seatTree
	stage  outline.Rect
	cell   float64
	inked  map[[2]int64]bool
	budget int // cells left to visit, since a file may hold any number of huge texts
}

func addLettering(plan *Plan, d *Draft, tree *seatTree) {
	l := letterer{plan: plan, tree: tree, cell: plan.Seats[0].Radius / 2, inked: map[[2]int64]bool{}, budget: 2_000_000}
	l.stage = markStage(d.Decoration, plan, tree)
	written := map[string]bool{}
	for _, shape := range d.Decoration {
		if shape.Text != nil {
			written[Fold(shape.Text.Content)] = true
			l.ink(shape.Extent().Grow(shape.Text.Size / 2))
		}
	}
	add := func(shape DraftShape) bool {
		if len(d.Decoration) >= MaxShapes || shape.check() != nil || !l.fits(shape.Extent()) {
			return false
		}
		l.ink(shape.Extent())
		d.Decoration = append(d.Decoration, shape)
		return true
	}
	for _, row := range plan.Rows {
		if n := len(row.Seats); row.Label != "" && n > 1 {
			add(l.rowLabel(row.Label, row.Seats[0], row.Seats[1]))
			add(l.rowLabel(row.Label, row.Seats[n-1], row.Seats[n-2]))
		}
	}
	if nameFromAfar(plan, d, written) {
		return
	}
	for first, next := 0, 0; first < len(plan.Rows); first = next {
		section := plan.Rows[first].Section
		for next < len(plan.Rows) && plan.Rows[next].Section == section {
			next++
		}
		if name := plan.Sections[section].Name; name != "" && !written[Fold(name)] {
			l.sectionName(name, plan.Rows[first], plan.Rows[next-1], add)
		}
	}
}

func (l *letterer) rowLabel(label string, end, inner int) DraftShape {
	seat := l.plan.Seats[end]
	size := 1.25 * seat.Radius
	out := seat.at().Minus(l.plan.Seats[inner].at()).Unit()
	reach := 1.6*seat.Radius + (math.Abs(out.X)*TextWidth(label, size)+math.Abs(out.Y)*size)/2
	return Lettering("rowLabel", label, seat.at().Plus(out.Times(reach)), size, 0)
}

// sectionName tries in front of the first row and then behind the last, in large letters and then in small.
func (l *letterer) sectionName(name string, first, last Row, add func(DraftShape) bool) {
	front, back := l.plan.middle(first), l.plan.middle(last)
	radius := l.plan.Seats[first.Seats[0]].Radius
	forward := front.Minus(back).Unit()
	if forward.Length() == 0 {
		forward.Y = -1
	}
	for _, size := range [...]float64{4 * radius, 2.2 * radius} {
		// Large letters are for sections that are only ever seen from afar.
		if size > 3*radius && len(l.plan.Seats) < 5000 {
			continue
		}
		reach := 2*radius + (math.Abs(forward.X)*TextWidth(name, size)+math.Abs(forward.Y)*size)/2
		for step := range 4 {
			away := forward.Times(reach + float64(step)*radius)
			// A name beyond the stage would not be the section's.
			beforeStage := !l.stage.Touches(outline.Around(front, 0).Union(outline.Around(front.Plus(away), 0)))
			if beforeStage && add(Lettering(RoleSectionName, name, front.Plus(away), size, 0)) || add(Lettering(RoleSectionName, name, back.Minus(away), size, 0)) {
				return
			}
		}
	}
}

// markStage hands a stage that was found by its word over to the shop's colours, like the lettering round it.
func markStage(shapes []DraftShape, plan *Plan, tree *seatTree) outline.Rect {
	stage := findStage(shapes, plan, tree)
	for i, s := range shapes {
		switch {
		case s.Role != "" || stage.Empty():
		case s.Text != nil && stage.Contains(s.Extent().Centre()):
			shapes[i].Role = RoleSectionName
		case s.Outline.Bounds(outline.Identity) == stage:
			shapes[i].Role = RoleStage
		}
	}
	return stage
}

// nameFromAfar names the few sections of a mostly empty plan in letters that can be read when all of it is shown.
func nameFromAfar(plan *Plan, d *Draft, written map[string]bool) bool {
	boxes, all := slices.Repeat([]outline.Rect{outline.Nothing}, len(plan.Sections)-len(plan.Areas)), outline.Nothing
	for _, seat := range plan.Seats {
		section, spot := plan.Rows[seat.Row].Section, outline.Around(seat.at(), 4*seat.Radius)
		boxes[section], all = boxes[section].Union(spot), all.Union(spot)
	}
	span, covered := max(all.Width(), all.Height()), 0.0
	for _, box := range boxes {
		covered += box.Width() * box.Height()
	}
	size := span / 65
	if len(boxes) < 2 || len(boxes) > 100 || size < 8*plan.Seats[0].Radius || covered > span*span/20 {
		return false
	}
	taken := slices.Clone(boxes)
	for i, box := range boxes {
		name := plan.Sections[i].Name
		for _, y := range [...]float64{box.Min.Y - size, box.Max.Y + size} {
			shape := Lettering(RoleSectionName, name, outline.Point{X: box.Centre().X, Y: y}, size, 0)
			if name != "" && !written[Fold(name)] && len(d.Decoration) < MaxShapes && shape.check() == nil && !slices.ContainsFunc(taken, shape.Extent().Touches) {
				d.Decoration, taken = append(d.Decoration, shape), append(taken, shape.Extent())
				break
			}
		}
	}
	return true
}

func (l *letterer) fits(box outline.Rect) bool {
	if l.stage.Touches(box) {
		return false
	}
	for along := 0.0; along < box.Width(); along += box.Height() / 2 {
		for _, near := range l.tree.nearest(box.Min.X+along, box.Centre().Y, 3) {
			seat := l.plan.Seats[near.seat]
			closest := outline.Point{X: max(box.Min.X, min(seat.X, box.Max.X)), Y: max(box.Min.Y, min(seat.Y, box.Max.Y))}
			if closest.Minus(seat.at()).Length() < 1.1*seat.Radius {
				return false
			}
		}
		if l.budget--; l.budget < 0 {
			return false
		}
	}
	free := true
	l.cells(box, func(cell [2]int64) { free = free && !l.inked[cell] })
	return free && l.budget > 0
}

func (l *letterer) ink(box outline.Rect) { l.cells(box, func(cell [2]int64) { l.inked[cell] = true }) }

func (l *letterer) cells(box outline.Rect, visit func([2]int64)) {
	for x := int64(math.Round(box.Min.X / l.cell)); x < int64(math.Round(box.Max.X/l.cell)) && l.budget > 0; x++ {
		l.budget--
		for y := int64(math.Round(box.Min.Y / l.cell)); y < int64(math.Round(box.Max.Y/l.cell)) && l.budget > 0; y++ {
			l.budget--
			visit([2]int64{x, y})
		}
	}
}
