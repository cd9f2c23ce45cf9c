package svgplan

import (
	"cmp"
	"slices"
	"strings"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

// piece is an element where it is drawn: a use makes several pieces of one element.
// A drawing without labels is first only measured into pieces, to choose its seats from.
type piece struct {
	*element
	// Pieces are in drawing order, and those inside this one run up to end.
	parent, end int
	box         outline.Rect
	// Of a shape: its sides however it is turned, the length round it, and its fill.
	short, long, girth float64
	segments           int
	fill               string
	// scenery is set for decoration that says what it is.
	scenery bool
}

func (p piece) size() float64 { return max(p.box.Width(), p.box.Height()) }

// seatName is what a piece that was chosen as a seat is called.
type seatName struct{ section, row, seat string }

// choice says which pieces are seats.
type choice struct {
	pieces []piece
	seats  map[int]seatName
}

func (r *reader) measure(e *element, p *parsed, s scope) error {
	if len(r.pieces) >= MaxElements {
		return seatmaps.Refuse(seatmaps.CodeTooComplex, e.line, "the drawing is too large once every use is expanded")
	}
	index := len(r.pieces)
	own := piece{element: e, parent: s.piece, box: outline.Nothing, scenery: s.role != ""}
	if len(p.outline) > 0 && !s.hidden() {
		own.box, own.segments, own.fill = p.outline.Bounds(s.matrix), len(p.outline), s.solidFill()
		own.short, own.long = sides(p.outline.Bounds(outline.Identity), s.matrix)
		for i, segment := range p.outline[1:] {
			if segment.Verb != outline.Move {
				own.girth += s.matrix.Apply(segment.To).Minus(s.matrix.Apply(p.outline[i].To)).Length()
			}
		}
	}
	r.pieces, s.piece = append(r.pieces, own), index
	if isGroup(e.tag) || e.tag == "use" {
		if err := r.draw(e, p, s); err != nil {
			return err
		}
	}
	r.pieces[index].end = len(r.pieces)
	r.pieces[own.parent].box = r.pieces[own.parent].box.Union(r.pieces[index].box)
	return nil
}

// chosen follows the pieces while the drawing is read again, and reports whether the next is a seat.
func (r *reader) chosen(e *element, l *labels) bool {
	name, isSeat := r.choice.seats[r.visited]
	if !isSeat {
		r.visited++
		return false
	}
	r.visited = r.choice.pieces[r.visited].end
	if l.seat.Section == "" {
		l.seat.Section = name.section
	}
	if l.seat.Row == "" {
		l.seat.Row = name.row
	}
	l.seat.Label, l.seat.Line = name.seat, e.line
	return true
}

const (
	// fewestAlike shapes are needed before they are taken for seats without any label.
	fewestAlike = 6
	// alike is how much the sizes of such shapes may differ.
	alike = 1.08
	// squarish is the most that a seat's length exceeds its width. Backrests and arms are thinner.
	squarish = 2.2
)

// alikePieces finds the many shapes of one size, each with the group that makes it a chair.
func alikePieces(pieces []piece) []int {
	var shapes []int
	for i, p := range pieces {
		if p.short > 0 && p.long < squarish*p.short && p.girth > 0 && !p.scenery {
			shapes = append(shapes, i)
		}
	}
	slices.SortStableFunc(shapes, func(a, b int) int {
		if pieces[a].segments != pieces[b].segments {
			return pieces[a].segments - pieces[b].segments
		}
		return cmp.Compare(pieces[a].girth, pieces[b].girth)
	})
	var kinds [][]int
	most := 0
	for first, next := 0, 0; first < len(shapes); first = next {
		least := pieces[shapes[first]]
		for next < len(shapes) && pieces[shapes[next]].segments == least.segments &&
			pieces[shapes[next]].girth <= min(alike*least.girth, 1.03*pieces[shapes[max(first, next-1)]].girth) {
			next++
		}
		next = max(next, first+1)
		kinds, most = append(kinds, shapes[first:next]), max(most, next-first)
	}
	// Cushions and outlined digits may be as many as the seats, but are smaller.
	var best []int
	for _, kind := range kinds {
		if len(kind) >= max(fewestAlike, most*6/10) && (best == nil || pieces[kind[0]].short > pieces[best[0]].short) {
			best = kind
		}
	}
	var chairs []int
	for _, i := range withOtherSizes(pieces, best, shapes) {
		for size := pieces[i].size(); pieces[i].parent > 0 && pieces[pieces[i].parent].size() < 1.8*size; {
			i = pieces[i].parent
		}
		chairs = append(chairs, i)
	}
	slices.Sort(chairs)
	// A copy on a seat's own spot is its outline or shadow.
	spots := make([]outline.Point, len(chairs))
	for n, i := range chairs {
		spots[n] = pieces[i].box.Centre()
	}
	var kept []int
	for n, covered := range seatmaps.Covered(spots, radiusOf(pieces, chairs)) {
		if !covered && (len(kept) == 0 || chairs[n] >= pieces[kept[len(kept)-1]].end) {
			kept = append(kept, chairs[n])
		}
	}
	return kept
}

// withOtherSizes adds the shapes of the same form and colour in a size near theirs, as the seats of boxes often are.
func withOtherSizes(pieces []piece, kind, shapes []int) []int {
	if len(kind) == 0 {
		return nil
	}
	model, members, fills := pieces[kind[0]], map[int]bool{}, map[string]bool{}
	for _, i := range kind {
		members[i], fills[pieces[i].fill] = true, true
	}
	return slices.DeleteFunc(shapes, func(i int) bool {
		p := pieces[i]
		size, form := p.girth/model.girth, p.long/p.short/(model.long/model.short)
		return !members[i] && (p.segments != model.segments || !fills[p.fill] || size < 0.7 || size > 1.5 || max(form, 1/form) > alike)
	})
}

// numberIn is the short text inside a chair, if it has one.
func numberIn(chair []piece) string {
	for _, p := range chair {
		if p.tag != "text" {
			continue
		}
		text := p.content()
		for _, child := range p.children {
			if child.tag == "tspan" {
				text += child.content()
			}
		}
		if text = seatmaps.CleanText(text); isSeatNumber(text) {
			return text
		}
	}
	return ""
}

func radiusOf(pieces []piece, members []int) float64 {
	if len(members) == 0 {
		return 0
	}
	sizes := make([]float64, len(members))
	for n, i := range members {
		sizes[n] = pieces[i].size()
	}
	slices.Sort(sizes)
	return sizes[(len(sizes)-1)/2] / 2
}

// withoutSwatches leaves out the samples of an unnamed legend: a few shapes apart from the rest, each in its own colour.
func withoutSwatches(pieces []piece, chairs []int) []int {
	spots := make([]outline.Point, len(chairs))
	for n, i := range chairs {
		spots[n] = pieces[i].box.Centre()
	}
	var kept []int
	for _, cluster := range seatmaps.Clusters(spots) {
		fills := map[string]bool{}
		for _, n := range cluster {
			var colours strings.Builder
			for _, part := range pieces[chairs[n]:min(pieces[chairs[n]].end, chairs[n]+8)] {
				colours.WriteString(part.fill)
			}
			fills[colours.String()] = true
		}
		if len(fills) == len(cluster) && 4*len(cluster) < len(chairs) {
			continue
		}
		for _, n := range cluster {
			kept = append(kept, chairs[n])
		}
	}
	// Where every shape stands alone, as in a lounge, none is a sample.
	if 2*len(kept) < len(chairs) {
		return chairs
	}
	return kept
}
