package svgplan

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
)

var unitSizes = map[string]float64{"": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}

// parseLength reads a length in user units. Percentages are of whole.
func parseLength(text string, whole, fontSize float64) (float64, bool) {
	text = strings.TrimSpace(text)
	digits := parse.Number([]byte(text))
	v, err := strconv.ParseFloat(text[:digits], 64)
	switch unit := text[digits:]; unit {
	case "%":
		return v * whole / 100, err == nil
	case "em":
		return v * fontSize, err == nil
	case "ex":
		return v * fontSize / 2, err == nil
	case "rem":
		return v * defaultPaint.fontSize, err == nil
	default:
		size, known := unitSizes[unit]
		return v * size, known && err == nil
	}
}

// lengths reads an element's attributes and keeps the first fault.
type lengths struct {
	*element
	viewport outline.Point
	fontSize float64
	err      error
}

func (l *lengths) fail(name, why string) {
	if l.err == nil {
		l.err = seatmaps.Refuse(seatmaps.CodeBadNumber, l.line, "%s=%.30q on <%s> %s", name, l.attr(name), l.tag, why)
	}
}

func (l *lengths) read(name, text string, absent float64) float64 {
	if text = strings.TrimSpace(text); text == "" || text == "auto" {
		return absent
	}
	whole := l.viewport.X
	if strings.Contains(name, "y") || name == "height" {
		whole = l.viewport.Y
	}
	v, ok := parseLength(text, whole, l.fontSize)
	if !ok {
		l.fail(name, "is not a number")
	}
	return v
}

func (l *lengths) get(name string) float64 { return l.read(name, l.attr(name), 0) }

func (l *lengths) size(name string, absent float64) float64 {
	v := l.read(name, l.attr(name), absent)
	if v < 0 {
		l.fail(name, "is negative")
	}
	return v
}

// radii reads rx and ry, each of which stands in for the other.
func (l *lengths) radii() (rx, ry float64) {
	return l.size("rx", l.size("ry", 0)), l.size("ry", l.size("rx", 0))
}

// outline is the shape's path in its own coordinates; nil if it has no size.
func (l *lengths) outline() outline.Path {
	switch l.tag {
	case "circle":
		if centre, r := (outline.Point{X: l.get("cx"), Y: l.get("cy")}), l.size("r", 0); r > 0 {
			return outline.Ellipse(centre, r, r)
		}
	case "ellipse":
		if rx, ry := l.radii(); rx > 0 && ry > 0 {
			return outline.Ellipse(outline.Point{X: l.get("cx"), Y: l.get("cy")}, rx, ry)
		}
	case "rect":
		if width, height := l.size("width", 0), l.size("height", 0); width > 0 && height > 0 {
			rx, ry := l.radii()
			return outline.Rectangle(l.get("x"), l.get("y"), width, height, rx, ry)
		}
	case "line":
		return outline.Polyline([]outline.Point{{X: l.get("x1"), Y: l.get("y1")}, {X: l.get("x2"), Y: l.get("y2")}}, false)
	case "polyline", "polygon":
		points := strings.TrimSpace(l.attr("points"))
		if points == "" {
			return nil
		}
		if l.tag == "polygon" {
			points += "Z"
		}
		return l.path("points", "M"+points)
	case "path":
		if data := l.attr("d"); data != "none" {
			return l.path("d", data)
		}
	}
	return nil
}

func (l *lengths) path(name, data string) outline.Path {
	path, err := outline.ParsePath(data, seatmaps.MaxSegments)
	if errors.Is(err, outline.ErrTooLong) {
		l.err = seatmaps.CheckSize(0, 0, seatmaps.MaxSegments+1, l.line)
	} else if err != nil {
		l.err = seatmaps.Refuse(seatmaps.CodeBadPath, l.line, "%s on <%s> cannot be read: %v", name, l.tag, err)
	}
	return path
}

func (l *lengths) viewBox() (outline.Rect, bool) {
	text := l.attr("viewBox")
	if strings.TrimSpace(text) == "" {
		return outline.Nothing, false
	}
	v, err := outline.ParseNumbers(text)
	if err != nil || len(v) != 4 || v[2] <= 0 || v[3] <= 0 {
		l.fail("viewBox", "is not x, y and a positive width and height")
		return outline.Nothing, false
	}
	return outline.Rect{Min: outline.Point{X: v[0], Y: v[1]}, Max: outline.Point{X: v[0] + v[2], Y: v[1] + v[3]}}, true
}

// enter returns the transform into a symbol or inner svg, and the size of the
// viewport there. A use may give its width and height; 0 leaves the element's own.
func (l *lengths) enter(given outline.Point) (outline.Matrix, outline.Point) {
	size := outline.Point{X: cmp.Or(given.X, l.size("width", l.viewport.X)), Y: cmp.Or(given.Y, l.size("height", l.viewport.Y))}
	m := outline.Translate(l.get("x"), l.get("y"))
	box, ok := l.viewBox()
	if !ok {
		return m, size
	}
	sx, sy := size.X/box.Width(), size.Y/box.Height()
	aspect := l.attr("preserveAspectRatio")
	if strings.Contains(aspect, "slice") {
		sx, sy = max(sx, sy), max(sx, sy)
	} else if !strings.Contains(aspect, "none") {
		sx, sy = min(sx, sy), min(sx, sy)
	}
	align := func(axis string, slack float64) float64 {
		switch {
		case strings.Contains(aspect, axis+"Min"):
			return 0
		case strings.Contains(aspect, axis+"Max"):
			return slack
		}
		return slack / 2
	}
	m = m.Times(outline.Translate(align("x", size.X-box.Width()*sx)-box.Min.X*sx, align("Y", size.Y-box.Height()*sy)-box.Min.Y*sy))
	return m.Times(outline.Scale(sx, sy)), outline.Point{X: box.Width(), Y: box.Height()}
}

// transformOrigin reads a CSS transform-origin within box.
func transformOrigin(text string, box outline.Rect) outline.Point {
	words := append(strings.Fields(text), "center", "center")
	if words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right" {
		words[0], words[1] = words[1], words[0]
	}
	x, _ := parseLength(cmp.Or(originWords[words[0]], words[0]), box.Width(), defaultPaint.fontSize)
	y, _ := parseLength(cmp.Or(originWords[words[1]], words[1]), box.Height(), defaultPaint.fontSize)
	return outline.Point{X: box.Min.X + x, Y: box.Min.Y + y}
}

var originWords = map[string]string{"left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"}
