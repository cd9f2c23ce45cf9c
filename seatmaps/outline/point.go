package outline

import "math"

// Plus adds q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus is the step from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times scales from the origin.
func (p Point) Times(factor float64) Point { return Point{p.X * factor, p.Y * factor} }

// Dot is how far p reaches along q, times the length of q.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Length is the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// Unit has p's direction and length 1. The origin has no direction, and stays.
func (p Point) Unit() Point {
	if length := p.Length(); length > 0 {
		return p.Times(1 / length)
	}
	return p
}

// Turned is p a quarter turn clockwise.
func (p Point) Turned() Point { return Point{-p.Y, p.X} }
