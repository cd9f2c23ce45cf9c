package outline

import "math"

// kappa places the control points of a quarter circle.
const kappa = 4 * (math.Sqrt2 - 1) / 3

// Ellipse is an upright ellipse.
func Ellipse(centre Point, rx, ry float64) Path {
	left, top, right, bottom := centre.X-rx, centre.Y-ry, centre.X+rx, centre.Y+ry
	start := Point{centre.X, top}
	p := append(make(Path, 0, 6), Segment{Verb: Move, To: start})
	p = p.corner(Point{right, top}, Point{right, centre.Y}).corner(Point{right, bottom}, Point{centre.X, bottom})
	p = p.corner(Point{left, bottom}, Point{left, centre.Y}).corner(Point{left, top}, start)
	return append(p, Segment{Verb: Close, To: start})
}

// Rectangle is an upright rectangle whose corners have the radii rx and ry.
func Rectangle(x, y, width, height, rx, ry float64) Path {
	right, bottom := x+width, y+height
	if rx <= 0 || ry <= 0 {
		return Polyline([]Point{{x, y}, {right, y}, {right, bottom}, {x, bottom}}, true)
	}
	rx, ry = min(rx, width/2), min(ry, height/2)
	start := Point{x + rx, y}
	p := append(make(Path, 0, 10), Segment{Verb: Move, To: start})
	p = p.line(Point{right - rx, y}).corner(Point{right, y}, Point{right, y + ry})
	p = p.line(Point{right, bottom - ry}).corner(Point{right, bottom}, Point{right - rx, bottom})
	p = p.line(Point{x + rx, bottom}).corner(Point{x, bottom}, Point{x, bottom - ry})
	p = p.line(Point{x, y + ry}).corner(Point{x, y}, start)
	return append(p, Segment{Verb: Close, To: start})
}

// Polyline joins points with straight lines.
func Polyline(points []Point, closed bool) Path {
	if len(points) == 0 {
		return nil
	}
	p := append(make(Path, 0, len(points)+1), Segment{Verb: Move, To: points[0]})
	for _, to := range points[1:] {
		p = p.line(to)
	}
	if closed {
		p = append(p, Segment{Verb: Close, To: points[0]})
	}
	return p
}

func (p Path) end() Point { return p[len(p)-1].To }

func (p Path) line(to Point) Path { return append(p, Segment{Verb: Line, To: to}) }

func (p Path) corner(tip, to Point) Path { return p.bend(tip, to, kappa) }

// bend curves to a point, with both control points part of the way towards tip.
func (p Path) bend(tip, to Point, part float64) Path {
	return append(p, Segment{Curve, towards(p.end(), tip, part), towards(to, tip, part), to})
}

func towards(from, to Point, part float64) Point {
	return Point{from.X + (to.X-from.X)*part, from.Y + (to.Y-from.Y)*part}
}

// arc adds an SVG elliptical arc, as one curve per quarter turn.
func (p Path) arc(rx, ry, rotation float64, large, clockwise bool, to Point) Path {
	rx, ry = math.Abs(rx), math.Abs(ry)
	// On the unit circle the centre lies on the chord's bisector.
	toUnit := Scale(1/rx, 1/ry).Times(Rotate(-rotation))
	a, b := toUnit.Apply(p.end()), toUnit.Apply(to)
	half := math.Hypot(b.X-a.X, b.Y-a.Y) / 2
	if half == 0 || math.IsNaN(half) || math.IsInf(half, 0) {
		return p.line(to)
	}
	radius := max(1, half) // radii too small to span the chord grow until they do
	offset := math.Sqrt(radius*radius-half*half) / (2 * half)
	if large == clockwise {
		offset = -offset
	}
	centre := Point{(a.X+b.X)/2 - (b.Y-a.Y)*offset, (a.Y+b.Y)/2 + (b.X-a.X)*offset}
	sweep := 2 * math.Asin(half/radius)
	if large {
		sweep = 2*math.Pi - sweep
	}
	steps := max(1, math.Ceil(sweep/(math.Pi/2)-1e-9))
	if !clockwise {
		sweep = -sweep
	}
	back := Rotate(rotation).Times(Scale(rx, ry)).Times(Translate(centre.X, centre.Y)).Times(Scale(radius, radius))
	angle, step := math.Atan2(a.Y-centre.Y, a.X-centre.X), sweep/steps
	handle := 4.0 / 3 * math.Tan(step/4)
	for range int(steps) {
		sin0, cos0 := math.Sincos(angle)
		angle += step
		sin1, cos1 := math.Sincos(angle)
		p = append(p, Segment{
			Curve, back.Apply(Point{cos0 - handle*sin0, sin0 + handle*cos0}),
			back.Apply(Point{cos1 + handle*sin1, sin1 - handle*cos1}), back.Apply(Point{cos1, sin1}),
		})
	}
	p[len(p)-1].To = to
	return p
}
