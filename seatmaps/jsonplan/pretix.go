package jsonplan

import (
	"cmp"
	"strings"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

const (
	pretixRadius   = 10
	pretixTextSize = 16
)

func (r *reader) readPretix(root *value) {
	for category := range r.objects(root.get("categories")) {
		r.draft.Bands = append(r.draft.Bands, r.text(category.get("name")))
	}
	var worded [][2]string
	for zone := range r.objects(root.get("zones")) {
		origin, section := r.point(zone.get("position")), r.text(zone.get("name"))
		for area := range r.objects(zone.get("areas")) {
			r.pretixArea(area, origin)
		}
		for row := range r.objects(zone.get("rows")) {
			at, number := origin.Plus(r.point(row.get("position"))), r.text(row.get("row_number"))
			rowWords, seatTemplate := fill(r.text(row.get("row_label")), number), r.text(row.get("seat_label"))
			for seat := range r.objects(row.get("seats")) {
				label := r.text(seat.get("seat_number"))
				r.addSeat(seatmaps.DraftSeat{
					Section: section, Row: number, Label: label, Band: r.text(seat.get("category")),
					Radius: max(0, r.number(seat.get("radius"))), Line: int(seat.line),
				}, seat.get("position"), at)
				worded = append(worded, [2]string{rowWords, fill(seatTemplate, label)})
			}
		}
	}
	if r.err == nil {
		tellApart(r.draft.Seats, worded)
		seatmaps.SizeSeats(r.draft.Seats, pretixRadius)
	}
}

func fill(template, number string) string {
	return cmp.Or(seatmaps.CleanText(strings.Replace(template, "%s", number, 1)), number)
}

// tellApart uses the wording of templates only where the numbers alone would repeat, as with
// "Box 1" beside "Row 1". Elsewhere the shop words a row and a seat itself, in the buyer's language.
func tellApart(seats []seatmaps.DraftSeat, worded [][2]string) {
	first := make(map[[3]string]int, len(seats))
	clashes := map[[3]string]bool{} // by section, row and the row's wording
	for i, seat := range seats {
		key := [3]string{seat.Section, seat.Row, seat.Label}
		switch earlier, repeated := first[key]; {
		case !repeated:
			first[key] = i
		case worded[earlier][0] != worded[i][0]:
			clashes[[3]string{seat.Section, seat.Row, worded[earlier][0]}] = true
			clashes[[3]string{seat.Section, seat.Row, worded[i][0]}] = true
		case worded[earlier][1] != worded[i][1]:
			seats[earlier].Label, seats[i].Label = worded[earlier][1], worded[i][1]
		}
	}
	for i, seat := range seats {
		if clashes[[3]string{seat.Section, seat.Row, worded[i][0]}] {
			seats[i].Row = worded[i][0]
		}
	}
}

func (r *reader) pretixArea(area *value, origin outline.Point) {
	at, rotation := origin.Plus(r.point(area.get("position"))), r.number(area.get("rotation"))
	place := outline.Translate(at.X, at.Y).Times(outline.Rotate(rotation))
	shape := r.text(area.get("shape"))
	var path outline.Path
	switch shape {
	case "rectangle", "":
		// The first version of the format had only rectangles, with their size on the area itself.
		size := cmp.Or(area.get("rectangle"), area)
		path = rectangle(outline.Point{}, r.number(size.get("width")), r.number(size.get("height")), 0)
	case "circle":
		radius := r.number(area.get("circle", "radius"))
		path = ellipse(radius, radius)
	case "ellipse":
		radii := r.point(area.get("ellipse", "radius"))
		path = ellipse(radii.X, radii.Y)
	case "polygon":
		path = r.polygon(area.get("polygon", "points"))
	}
	text := area.get("text")
	content, centre := text, r.point(text.get("position"))
	if text.is('{') {
		content = text.get("text")
	} else if path != nil {
		centre = path.Bounds(outline.Identity).Centre()
	}
	words := r.text(content)
	if shape != "text" {
		role := seatmaps.RoleFloor
		if seatmaps.IsStageName(words) {
			role = seatmaps.RoleStage
		}
		r.addFigure(role, path.Transformed(place), area)
	}
	r.addText(words, place.Apply(centre), cmp.Or(r.number(text.get("size")), pretixTextSize), rotation, area)
}

func rectangle(corner outline.Point, width, height, rounding float64) outline.Path {
	if width <= 0 || height <= 0 {
		return nil
	}
	return outline.Rectangle(corner.X, corner.Y, width, height, max(0, rounding), max(0, rounding))
}

func ellipse(rx, ry float64) outline.Path {
	if rx <= 0 || ry <= 0 {
		return nil
	}
	return outline.Ellipse(outline.Point{}, rx, ry)
}
