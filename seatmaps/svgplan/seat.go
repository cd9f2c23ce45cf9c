package svgplan

import (
	"cmp"
	"math"
	"slices"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

// chair measures the shapes that make up one seat, in the seat's own coordinates.
type chair struct {
	box outline.Rect
	// The largest part tells what such a seat looks like, and the largest filled one its colour.
	mainTag  string
	mainBox  outline.Rect
	fill     string
	fillArea float64
}

func (c *chair) add(e *element, path outline.Path, s scope) {
	box := path.Bounds(s.matrix)
	if s.hidden() || box.Empty() {
		return
	}
	c.box = c.box.Union(box)
	area := box.Width() * box.Height()
	if area >= c.mainBox.Width()*c.mainBox.Height() {
		c.mainTag, c.mainBox = e.tag, box
	}
	if fill := s.solidFill(); fill != "" && area >= c.fillArea {
		c.fill, c.fillArea = fill, area
	}
}

// solidFill is the fill without its opacity, as swatches are matched.
func (p paint) solidFill() string {
	c := p.colourOf(p.fill)
	if c.A > 0 {
		c.A = 255
	}
	return formatColour(c, 1)
}

// look is a kind and size of shape, to a twentieth, however it is turned.
type look struct {
	tag         string
	short, long int
}

func lookOf(tag string, box outline.Rect, m outline.Matrix) look {
	short, long := sides(box, m)
	step := func(length float64) int { return int(math.Round(20 * math.Log(max(length, 1e-9)))) }
	return look{tag, step(short), step(long)}
}

func sides(box outline.Rect, m outline.Matrix) (short, long float64) {
	sx, sy := m.Stretch()
	width, height := box.Width()*sx, box.Height()*sy
	return min(width, height), max(width, height)
}

// foundSeat is a seat whose band may yet come from a swatch further down the file.
type foundSeat struct {
	seatmaps.DraftSeat
	fill  string
	order int
}

func (r *reader) seatAt(box outline.Rect, fill string, s scope) foundSeat {
	r.order++
	seat := foundSeat{s.seat, fill, r.order}
	short, _ := sides(box, s.matrix)
	seat.Centre, seat.Radius = s.matrix.Apply(box.Centre()), short/2
	return seat
}

var hiddenSeats = seatmaps.Say("seats that are hidden or draw nothing were left out")

func (r *reader) addSeat(e *element, p *parsed, s scope) error {
	for _, label := range [...]string{s.seat.Section, s.seat.Row, s.seat.Label} {
		if err := seatmaps.CheckLength(label, seatmaps.MaxLabelLength, e.line); err != nil {
			return err
		}
	}
	inside := s
	inside.matrix, inside.chair = outline.Identity, &chair{box: outline.Nothing}
	if err := r.draw(e, p, inside); err != nil {
		return err
	}
	c := inside.chair
	if c.box.Empty() {
		r.draft.Warnings.Add(seatmaps.WarnSeatLeftOut, hiddenSeats, e.line, s.seat.Name())
		return nil
	}
	r.seatLooks[lookOf(c.mainTag, c.mainBox, s.matrix)] = true
	r.seats = append(r.seats, r.seatAt(c.box, c.fill, s))
	return r.checkSize(e.line)
}

// maxSwatches bounds the bands that a file may declare, used or not.
const maxSwatches = 10 * seatmaps.MaxBands

func (r *reader) swatchName(e *element, s scope) string {
	band, _ := r.doc.dataOf(e).get(bandField)
	label, _ := inkscapeLabel(e)
	return cmp.Or(s.seat.Band, band, label, e.title, seatmaps.CleanText(e.attr("id")), s.solidFill())
}

func (r *reader) addSwatch(e *element, s scope) {
	fill := s.solidFill()
	if fill == "" || r.swatches[fill] != "" || len(r.swatches) >= maxSwatches {
		return
	}
	r.swatches[fill] = r.swatchName(e, s)
	r.draft.Bands = append(r.draft.Bands, r.swatches[fill])
}

// adoptUnlabelled finds shapes that look just like a seat but have no label. In
// a row they become seats; elsewhere they stay decoration, with a warning.
func (r *reader) adoptUnlabelled() {
	taken := make(map[[2]int64]bool, len(r.seats))
	spot := func(s foundSeat) [2]int64 {
		return [2]int64{int64(math.Round(s.Centre.X * 1e3)), int64(math.Round(s.Centre.Y * 1e3))}
	}
	for _, seat := range r.seats {
		taken[spot(seat)] = true
	}
	r.shapes = slices.DeleteFunc(r.shapes, func(shape foundShape) bool {
		seat := shape.asSeat
		// A copy on a seat's own spot is its outline or shadow.
		if seat == nil || !r.seatLooks[shape.look] || seat.Radius == 0 || taken[spot(*seat)] {
			return false
		}
		if seat.Row == "" {
			r.draft.Warnings.Add(seatmaps.WarnUnlabelled, seatmaps.Say("shapes that look like seats but have no row or label are kept as decoration"), seat.Line, seat.Name())
			return false
		}
		r.seats = append(r.seats, *seat)
		return true
	})
	slices.SortFunc(r.seats, func(a, b foundSeat) int { return a.order - b.order })
}
