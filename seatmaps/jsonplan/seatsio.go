package jsonplan

import (
	"cmp"
	"math"
	"slices"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

const (
	seatsIORadius   = 8
	seatsIOTextSize = 16
	floorGap        = 200
)

type category struct {
	band       string
	accessible bool
}

// chart reads a seats.io drawing.
type chart struct {
	*reader
	categories map[string]category
	zoneFocus  map[string]*outline.Point
	// looksAt holds each seat's focal point, where it has one.
	looksAt []*outline.Point
}

// within is what a floor or section hands down to the things in it.
type within struct {
	category
	origin  outline.Point
	section string
	floor   int
	focus   *outline.Point
}

func (r *reader) readSeatsIO(root *value) {
	c := &chart{reader: r, categories: map[string]category{}, zoneFocus: map[string]*outline.Point{}}
	for v := range r.objects(cmp.Or(root.get("categories", "list"), listOrNil(root.get("categories")))) {
		band := r.text(v.get("label"))
		c.categories[r.text(v.get("key"))] = category{band, v.get("accessible").is('t')}
		r.draft.Bands = append(r.draft.Bands, band)
	}
	for zone := range r.objects(root.get("zones", "list")) {
		c.zoneFocus[r.text(zone.get("key"))] = c.focalPoint(zone, outline.Point{})
	}
	main := root.get("subChart")
	floors := []*value{main}
	for floor := range r.objects(root.get("subChartFloors")) {
		if floor = cmp.Or(floor.get("chart"), floor); !main.equals(*floor) {
			floors = append(floors, floor)
		}
	}
	c.floors(slices.DeleteFunc(floors, func(floor *value) bool { return floor == nil }))
	if r.err == nil {
		seatmaps.SizeSeats(r.draft.Seats, seatsIORadius)
		c.rateByFocalPoints()
	}
}

func listOrNil(v *value) *value {
	if !v.is('[') {
		return nil
	}
	return v
}

// floors leaves each floor where the file has it, unless it would cover an earlier one: then it goes to their right.
func (c *chart) floors(floors []*value) {
	taken, level := outline.Nothing, 0
	for _, floor := range floors {
		at := within{floor: level}
		if len(floors) > 1 && c.err == nil {
			trial := &chart{reader: &reader{}, categories: c.categories, zoneFocus: c.zoneFocus}
			trial.subChart(floor, at)
			if own := trial.extent(); !own.Empty() {
				if own.Min.X < taken.Max.X && taken.Min.X < own.Max.X && own.Min.Y < taken.Max.Y && taken.Min.Y < own.Max.Y {
					at.origin.X = taken.Max.X + floorGap - min(0, own.Min.X)
				}
				taken, level = taken.Union(outline.Rect{Min: own.Min.Plus(at.origin), Max: own.Max.Plus(at.origin)}), level+1
			}
		}
		c.subChart(floor, at)
	}
}

func (c *chart) extent() outline.Rect {
	extent := outline.Nothing
	for _, seat := range c.draft.Seats {
		extent = extent.Union(outline.Around(seat.Centre, seatsIORadius))
	}
	for _, area := range c.draft.Areas {
		extent = extent.Union(area.Outline.Bounds(outline.Identity))
	}
	for _, shape := range c.draft.Decoration {
		extent = extent.Union(shape.Extent())
	}
	return extent
}

func (c *chart) focalPoint(v *value, origin outline.Point) *outline.Point {
	if v.get("focalPoint") == nil {
		return nil
	}
	return new(origin.Plus(c.point(v.get("focalPoint"))))
}

func (c *chart) categoryOf(v *value, inherited category) category {
	if key := c.text(v.get("categoryKey")); key != "" && c.categories[key].band != "" {
		return c.categories[key]
	}
	if band := c.text(v.get("categoryLabel")); band != "" {
		return category{band, v.get("categoryAccessible").is('t')}
	}
	return inherited
}

func (c *chart) subChart(sub *value, at within) {
	if sub != nil && !sub.is('{') {
		c.wrong(seatmaps.CodeBadJSON, sub, "an object")
	}
	at.focus = cmp.Or(at.focus, c.focalPoint(sub, at.origin))
	c.draft.Focus = cmp.Or(c.draft.Focus, at.focus)
	c.decoration(sub, at)
	for row := range c.objects(sub.get("rows")) {
		c.seats(row, at)
	}
	for table := range c.objects(sub.get("tables")) {
		c.addFigure(seatmaps.RoleDetail, c.figure(table, at), table)
		c.label(table, c.figure(table, at), seatsIOTextSize*0.75)
		c.seats(table, at)
	}
	for area := range c.objects(sub.get("generalAdmissionAreas")) {
		c.area(area, c.number(area.get("capacity")), false, at)
	}
	for booth := range c.objects(sub.get("booths")) {
		c.area(booth, 1, true, at)
	}
	for section := range c.objects(sub.get("sections")) {
		inner := within{
			category: c.categoryOf(section, at.category), origin: at.origin.Plus(c.point(section.get("topLeft"))),
			section: c.text(section.get("label")), floor: at.floor, focus: cmp.Or(c.zoneFocus[c.text(section.get("zone"))], at.focus),
		}
		if path := c.figure(section, at); path != nil {
			c.addFigure(seatmaps.RoleFloor, path, section)
		}
		c.subChart(section.get("subChart"), inner)
	}
}

// seats reads a row or a table.
func (c *chart) seats(row *value, at within) {
	section, label := cmp.Or(at.section, c.text(row.get("sectionLabel"))), c.text(row.get("label"))
	at.category = c.categoryOf(row, at.category)
	for v := range c.objects(row.get("seats")) {
		own := c.categoryOf(v, at.category)
		seat := seatmaps.DraftSeat{Section: section, Row: label, Label: c.text(v.get("label")), Band: own.band, Floor: at.floor, Line: int(v.line)}
		switch {
		case v.get("companionSeat").is('t'):
			seat.Type, seat.StepFree = seatmaps.Companion, true
		case v.get("accessible").is('t'), own.accessible:
			seat.Type, seat.StepFree = seatmaps.Wheelchair, true
		case v.get("restrictedView").is('t'):
			seat.Type = seatmaps.RestrictedView
		}
		c.addSeat(seat, v, at.origin)
		c.looksAt = append(c.looksAt, at.focus)
	}
}

func (c *chart) area(v *value, capacity float64, seated bool, at within) {
	name, path := c.text(v.get("label")), c.figure(v, at)
	if at.section != "" && at.section != name {
		name = seatmaps.CleanText(at.section + " " + name)
	}
	if capacity != math.Trunc(capacity) || capacity < 0 {
		c.wrong(seatmaps.CodeBadNumber, v.get("capacity"), "a whole number of places")
	}
	if capacity == 0 || path == nil {
		c.leaveOut(v, seatmaps.Say("areas without a capacity or an outline were left out"), name)
		return
	}
	own := c.categoryOf(v, at.category)
	c.draft.Areas = append(c.draft.Areas, seatmaps.DraftArea{
		Name: name, Band: own.band, Capacity: int(capacity), Floor: at.floor, Seated: seated, StepFree: own.accessible, Outline: path, Line: int(v.line),
	})
}

// rateByFocalPoints rates each seat by the distance to its own focal point where
// a chart has several, as along a race track, since a plan has only one focus.
func (c *chart) rateByFocalPoints() {
	several, nearest, furthest := false, math.Inf(1), 0.0
	for i, focus := range c.looksAt {
		if focus != nil {
			distance := c.draft.Seats[i].Centre.Minus(*focus).Length()
			several, nearest, furthest = several || *focus != *c.draft.Focus, min(nearest, distance), max(furthest, distance)
		}
	}
	for i, focus := range c.looksAt {
		if several && focus != nil && furthest > nearest {
			share := (c.draft.Seats[i].Centre.Minus(*focus).Length() - nearest) / (furthest - nearest)
			c.draft.Seats[i].Quality = seatmaps.MaxQuality - int(share*(seatmaps.MaxQuality-1))
		}
	}
}
