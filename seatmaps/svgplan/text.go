package svgplan

import (
	"cmp"
	"math"
	"strings"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

// typesetter breaks a text element into lines: a new one begins wherever a tspan is given a position.
type typesetter struct {
	*reader
	at      outline.Point
	content strings.Builder
	// style and line are those of the line's first letter.
	style scope
	line  int
}

func (r *reader) addText(e *element, s scope) error {
	t := typesetter{reader: r}
	if err := t.set(e, s); err != nil {
		return err
	}
	return t.endLine()
}

func (t *typesetter) set(e *element, s scope) error {
	if err := t.position(e, s); err != nil {
		return err
	}
	for _, child := range e.children {
		switch child.tag {
		case "":
			if s.hidden() || t.content.Len() == 0 && strings.TrimSpace(child.text) == "" {
				continue
			}
			if t.content.Len() == 0 {
				t.style, t.line = s, e.line
			}
			t.content.WriteString(child.text)
		case "tspan", "a":
			p, err := t.parse(child)
			if err != nil {
				return err
			}
			inner := s
			t.restyle(&inner.paint, p.declarations)
			if err := t.set(child, inner); err != nil {
				return err
			}
		default:
			t.skip(child, s)
		}
	}
	return nil
}

func (t *typesetter) position(e *element, s scope) error {
	// These attributes may list a position for each letter; the first places the line.
	first := func(name string) string {
		for word := range strings.FieldsFuncSeq(e.attr(name), func(r rune) bool { return r == ',' || r <= ' ' }) {
			return word
		}
		return ""
	}
	x, y, dx, dy := first("x"), first("y"), first("dx"), first("dy")
	if x+y+dy == "" && t.content.Len() > 0 {
		return nil
	}
	if err := t.endLine(); err != nil {
		return err
	}
	l := lengths{element: e, viewport: s.viewport, fontSize: s.fontSize}
	t.at = outline.Point{X: l.read("x", x, t.at.X) + l.read("dx", dx, 0), Y: l.read("y", y, t.at.Y) + l.read("dy", dy, 0)}
	return l.err
}

var oppositeAnchor = map[string]string{"start": "end", "middle": "middle", "end": "start"}

func (t *typesetter) endLine() error {
	content, s := seatmaps.CleanText(t.content.String()), t.style
	t.content.Reset()
	if content == "" {
		return nil
	}
	if err := seatmaps.CheckLength(content, seatmaps.MaxTextLength, t.line); err != nil {
		return err
	}
	m, drop := s.matrix.Times(outline.Translate(t.at.X, t.at.Y)), s.baselineDrop
	if width := seatmaps.TextWidth(content, s.fontSize); s.vertical {
		m, drop = m.Times(outline.Rotate(90)), baselineDrops["central"]
		t.at.Y += width
	} else {
		t.at.X += width
	}
	at := m.Apply(outline.Point{Y: drop * s.fontSize})
	_, stretch := m.Stretch()
	text := &seatmaps.Text{Content: content, X: at.X, Y: at.Y, Size: s.fontSize * stretch, Anchor: s.anchor}
	if m.Determinant() < 0 {
		// Mirror writing is set readable, in the same place.
		m.A, m.B, text.Anchor = -m.A, -m.B, oppositeAnchor[s.anchor]
	}
	text.Rotation = math.Atan2(m.B, m.A) * 180 / math.Pi
	fill := cmp.Or(s.fillColour(), s.strokeColour())
	if fill == "" || text.Size == 0 {
		return nil
	}
	shape := seatmaps.Shape{Role: s.role, Text: text, Fill: fill}
	t.shapes = append(t.shapes, foundShape{DraftShape: seatmaps.DraftShape{Shape: shape, Line: t.line}})
	t.segments += len(content) / lettersPerSegment
	return t.checkSize(t.line)
}

// lettersPerSegment charges lettering to the limit on decoration, which a use could otherwise multiply freely.
const lettersPerSegment = 20
