package outline

import (
	"math"
	"strconv"
)

// Verb is what a segment does, as its letter in SVG path data.
type Verb byte

// The verbs.
const (
	Move  Verb = 'M'
	Line  Verb = 'L'
	Curve Verb = 'C'
	Close Verb = 'Z'
)

// Segment is one step of a path. Only a Curve uses C1 and C2; a Close ends where its subpath began.
type Segment struct {
	Verb       Verb
	C1, C2, To Point
}

// Path is a series of segments that starts with a Move.
type Path []Segment

// Transformed returns a transformed copy.
func (p Path) Transformed(m Matrix) Path {
	moved := make(Path, len(p))
	for i, s := range p {
		moved[i] = Segment{Verb: s.Verb, To: m.Apply(s.To)}
		if s.Verb == Curve {
			moved[i].C1, moved[i].C2 = m.Apply(s.C1), m.Apply(s.C2)
		}
	}
	return moved
}

// Rounded returns a copy with the numbers that Format would write.
func (p Path) Rounded(decimals int) Path {
	round := func(at Point) Point { return Point{Round(at.X, decimals), Round(at.Y, decimals)} }
	rounded := make(Path, len(p))
	for i, s := range p {
		rounded[i] = Segment{s.Verb, round(s.C1), round(s.C2), round(s.To)}
	}
	return rounded
}

// Bounds is the tight box round what the path draws under m.
func (p Path) Bounds(m Matrix) Rect {
	box := Nothing
	var from Point
	for _, s := range p {
		to := m.Apply(s.To)
		if s.Verb != Move {
			box = box.Union(Rect{from, from}).Union(Rect{to, to})
		}
		if s.Verb == Curve {
			c1, c2 := m.Apply(s.C1), m.Apply(s.C2)
			box.Min.X, box.Max.X = widen(box.Min.X, box.Max.X, from.X, c1.X, c2.X, to.X)
			box.Min.Y, box.Max.Y = widen(box.Min.Y, box.Max.Y, from.Y, c1.Y, c2.Y, to.Y)
		}
		from = to
	}
	return box
}

// widen extends a range to the turning points of one coordinate of a cubic curve.
func widen(low, high, p0, p1, p2, p3 float64) (float64, float64) {
	if min(p1, p2) >= low && max(p1, p2) <= high {
		return low, high
	}
	a, b, c := p3-3*p2+3*p1-p0, 2*(p2-2*p1+p0), p1-p0
	// This form of the roots holds when a is 0. Where there are none they are NaN or infinite.
	q := -(b + math.Copysign(math.Sqrt(b*b-4*a*c), b)) / 2
	for _, t := range [...]float64{q / a, c / q} {
		if u := 1 - t; t > 0 && t < 1 {
			v := u*u*u*p0 + 3*u*u*t*p1 + 3*u*t*t*p2 + t*t*t*p3
			low, high = min(low, v), max(high, v)
		}
	}
	return low, high
}

// Format writes SVG path data of absolute M, L, C and Z commands.
func (p Path) Format(decimals int) string {
	var data []byte
	write := func(at Point) {
		data = strconv.AppendFloat(data, Round(at.X, decimals), 'f', -1, 64)
		data = strconv.AppendFloat(append(data, ' '), Round(at.Y, decimals), 'f', -1, 64)
	}
	for _, s := range p {
		data = append(data, byte(s.Verb))
		if s.Verb == Curve {
			write(s.C1)
			data = append(data, ' ')
			write(s.C2)
			data = append(data, ' ')
		}
		if s.Verb != Close {
			write(s.To)
		}
	}
	return string(data)
}
