// Package outline owns the plane geometry of a drawing: transforms, boxes, and
// paths reduced to straight lines and cubic curves.
package outline

import (
	"math"
	"strconv"
)

// Point is a position, with y growing downwards.
type Point struct{ X, Y float64 }

// Matrix is an affine transform, with its fields named as in SVG.
type Matrix struct{ A, B, C, D, E, F float64 }

// Identity moves nothing.
var Identity = Matrix{A: 1, D: 1}

// Translate moves by x and y.
func Translate(x, y float64) Matrix { return Matrix{A: 1, D: 1, E: x, F: y} }

// Scale stretches from the origin.
func Scale(x, y float64) Matrix { return Matrix{A: x, D: y} }

// Rotate turns clockwise about the origin.
func Rotate(degrees float64) Matrix {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Matrix{A: cos, B: sin, C: -sin, D: cos}
}

// Times is the transform that applies n first and then m.
func (m Matrix) Times(n Matrix) Matrix {
	return Matrix{
		A: m.A*n.A + m.C*n.B, B: m.B*n.A + m.D*n.B,
		C: m.A*n.C + m.C*n.D, D: m.B*n.C + m.D*n.D,
		E: m.A*n.E + m.C*n.F + m.E, F: m.B*n.E + m.D*n.F + m.F,
	}
}

// About is m with its origin moved to centre.
func (m Matrix) About(centre Point) Matrix {
	return Translate(centre.X, centre.Y).Times(m).Times(Translate(-centre.X, -centre.Y))
}

// Apply transforms a point.
func (m Matrix) Apply(p Point) Point {
	return Point{m.A*p.X + m.C*p.Y + m.E, m.B*p.X + m.D*p.Y + m.F}
}

// Stretch is how much longer m makes a horizontal and a vertical line.
func (m Matrix) Stretch() (x, y float64) { return math.Hypot(m.A, m.B), math.Hypot(m.C, m.D) }

// Determinant is the factor on areas; it is negative when m mirrors.
func (m Matrix) Determinant() float64 { return m.A*m.D - m.B*m.C }

// Round rounds to a number of decimals as printing does, and never gives -0.
func Round(v float64, decimals int) float64 {
	// Scaling by a power of ten first would round twice, and move values near a half.
	var buffer [32]byte
	rounded, err := strconv.ParseFloat(string(strconv.AppendFloat(buffer[:0], v, 'f', decimals, 64)), 64)
	if err != nil || rounded == 0 {
		return 0
	}
	return rounded
}
