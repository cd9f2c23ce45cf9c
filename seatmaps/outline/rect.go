package outline

import "math"

// Rect is an upright box.
type Rect struct{ Min, Max Point }

// Nothing is the box round no points, from which unions start.
var Nothing = Rect{Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}}

// Around is the box round a circle.
func Around(centre Point, radius float64) Rect { return Rect{centre, centre}.Grow(radius) }

// Empty reports whether the box holds no point at all.
func (r Rect) Empty() bool { return r.Min.X > r.Max.X || r.Min.Y > r.Max.Y }

// Width is the extent from left to right.
func (r Rect) Width() float64 { return r.Max.X - r.Min.X }

// Height is the extent from top to bottom.
func (r Rect) Height() float64 { return r.Max.Y - r.Min.Y }

// Centre is the middle of the box.
func (r Rect) Centre() Point { return Point{(r.Min.X + r.Max.X) / 2, (r.Min.Y + r.Max.Y) / 2} }

// Grow moves every side outwards.
func (r Rect) Grow(by float64) Rect {
	return Rect{Point{r.Min.X - by, r.Min.Y - by}, Point{r.Max.X + by, r.Max.Y + by}}
}

// Union is the box round both.
func (r Rect) Union(s Rect) Rect {
	return Rect{Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)}, Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)}}
}

// Contains reports whether p is inside the box or on its edge.
func (r Rect) Contains(p Point) bool { return r.Touches(Rect{p, p}) }

// Touches reports whether the boxes share a point.
func (r Rect) Touches(s Rect) bool {
	return r.Min.X <= s.Max.X && s.Min.X <= r.Max.X && r.Min.Y <= s.Max.Y && s.Min.Y <= r.Max.Y
}
