package outline

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2"
)

// ErrTooLong is ParsePath's error for a path with more segments than it may have.
var ErrTooLong = errors.New("the path is too long")

// scanner reads SVG's lists of numbers, in which "1-2.5.5" is three.
type scanner struct{ rest []byte }

// more skips separators and reports whether anything follows.
func (s *scanner) more() bool {
	for len(s.rest) > 0 && (s.rest[0] == ',' || parse.IsWhitespace(s.rest[0])) {
		s.rest = s.rest[1:]
	}
	return len(s.rest) > 0
}

func (s *scanner) expected(what string) error {
	if len(s.rest) == 0 {
		return fmt.Errorf("%s is missing at the end", what)
	}
	return fmt.Errorf("expected %s at %.20q", what, s.rest)
}

func (s *scanner) number() (float64, error) {
	s.more()
	n := parse.Number(s.rest)
	v, err := strconv.ParseFloat(string(s.rest[:n]), 64)
	if err != nil {
		return 0, s.expected("a number")
	}
	if s.rest = s.rest[n:]; parse.Number(s.rest) == 0 {
		s.skip(".") // "1." is a number in SVG
	}
	return v, nil
}

func (s *scanner) flag() (float64, error) {
	if !s.more() || s.rest[0] != '0' && s.rest[0] != '1' {
		return 0, s.expected("0 or 1")
	}
	v := float64(s.rest[0] - '0')
	s.rest = s.rest[1:]
	return v, nil
}

func (s *scanner) skip(prefix string) bool {
	found := len(s.rest) >= len(prefix) && string(s.rest[:len(prefix)]) == prefix
	if found {
		s.rest = s.rest[len(prefix):]
	}
	return found
}

// ParseNumbers reads a list of numbers.
func ParseNumbers(text string) ([]float64, error) {
	var numbers []float64
	for s := (scanner{[]byte(text)}); s.more(); {
		v, err := s.number()
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, v)
	}
	return numbers, nil
}

// ParseTransform reads an SVG transform list, or a flat CSS one in px and deg.
func ParseTransform(text string) (Matrix, error) {
	m := Identity
	for rest := strings.TrimSpace(text); rest != "" && rest != "none"; rest = strings.TrimLeft(rest, ", \t\r\n") {
		call, after, closed := strings.Cut(rest, ")")
		name, list, opened := strings.Cut(call, "(")
		if !opened || !closed {
			return m, fmt.Errorf("expected name(numbers) at %.20q", rest)
		}
		var args []float64
		for s := (scanner{[]byte(list)}); s.more(); {
			v, err := s.number()
			if err != nil {
				return m, err
			}
			_ = s.skip("px") || s.skip("deg")
			args = append(args, v)
		}
		step, known := transformStep(strings.TrimSpace(name), args)
		if !known {
			return m, fmt.Errorf("there is no transform %.20q of %d numbers", name, len(args))
		}
		m, rest = m.Times(step), after
	}
	return m, nil
}

func transformStep(name string, v []float64) (Matrix, bool) {
	switch n := len(v); {
	case name == "matrix" && n == 6:
		return Matrix{v[0], v[1], v[2], v[3], v[4], v[5]}, true
	case name == "translate" && n == 2:
		return Translate(v[0], v[1]), true
	case (name == "translate" || name == "translateX") && n == 1:
		return Translate(v[0], 0), true
	case name == "translateY" && n == 1:
		return Translate(0, v[0]), true
	case name == "scale" && (n == 1 || n == 2):
		return Scale(v[0], v[n-1]), true
	case name == "scaleX" && n == 1:
		return Scale(v[0], 1), true
	case name == "scaleY" && n == 1:
		return Scale(1, v[0]), true
	case name == "rotate" && n == 1:
		return Rotate(v[0]), true
	case name == "rotate" && n == 3:
		return Rotate(v[0]).About(Point{v[1], v[2]}), true
	case name == "skewX" && n == 1:
		return Matrix{A: 1, C: math.Tan(v[0] * math.Pi / 180), D: 1}, true
	case name == "skewY" && n == 1:
		return Matrix{A: 1, B: math.Tan(v[0] * math.Pi / 180), D: 1}, true
	}
	return Identity, false
}

var argumentCount = map[byte]int{'M': 2, 'L': 2, 'H': 1, 'V': 1, 'C': 6, 'S': 4, 'Q': 4, 'T': 2, 'A': 7, 'Z': 0}

const lowerCase = 'a' - 'A'

// ParsePath reads SVG path data into at most limit segments.
func ParsePath(data string, limit int) (Path, error) {
	var pen pen
	var command byte
	for s := (scanner{[]byte(data)}); s.more(); {
		if _, isCommand := argumentCount[s.rest[0]&^lowerCase]; isCommand {
			command, s.rest = s.rest[0], s.rest[1:]
		} else if command == 0 || command&^lowerCase == 'Z' {
			return nil, s.expected("a command")
		}
		verb := command &^ lowerCase
		if len(pen.path) == 0 && verb != 'M' {
			return nil, errors.New("a path must begin with M")
		}
		var args [7]float64
		for i := range argumentCount[verb] {
			var err error
			if verb == 'A' && (i == 3 || i == 4) {
				args[i], err = s.flag()
			} else {
				args[i], err = s.number()
			}
			if err != nil {
				return nil, err
			}
		}
		if pen.draw(verb, command != verb, args); len(pen.path) > limit {
			return nil, ErrTooLong
		}
		if verb == 'M' {
			command = 'L' | command&lowerCase // further pairs are lines
		}
	}
	return pen.path, nil
}

type pen struct {
	path               Path
	at, start, control Point
	last               byte
}

func (p *pen) draw(verb byte, relative bool, v [7]float64) {
	point := func(i int) Point {
		if relative {
			return Point{p.at.X + v[i], p.at.Y + v[i+1]}
		}
		return Point{v[i], v[i+1]}
	}
	smooth := p.at
	if verb == 'S' && (p.last == 'C' || p.last == 'S') || verb == 'T' && (p.last == 'Q' || p.last == 'T') {
		smooth = towards(p.control, p.at, 2)
	}
	switch verb {
	case 'M':
		p.start = point(0)
		p.path = append(p.path, Segment{Verb: Move, To: p.start})
	case 'L':
		p.path = p.path.line(point(0))
	case 'H':
		p.path = p.path.line(Point{point(0).X, p.at.Y})
	case 'V':
		v[1] = v[0]
		p.path = p.path.line(Point{p.at.X, point(0).Y})
	case 'C':
		p.control = point(2)
		p.path = append(p.path, Segment{Curve, point(0), p.control, point(4)})
	case 'S':
		p.control = point(0)
		p.path = append(p.path, Segment{Curve, smooth, p.control, point(2)})
	case 'Q':
		p.control = point(0)
		p.path = p.path.bend(p.control, point(2), 2.0/3)
	case 'T':
		p.control = smooth
		p.path = p.path.bend(p.control, point(0), 2.0/3)
	case 'A':
		p.path = p.path.arc(v[0], v[1], v[2], v[3] == 1, v[4] == 1, point(5))
	case 'Z':
		p.path = append(p.path, Segment{Verb: Close, To: p.start})
	}
	p.at, p.last = p.path.end(), verb
}
