package svgplan

import (
	"strings"

	"parkett/seatmaps"
)

// A use may repeat a group that repeats a group, so a small file can describe
// an endless drawing. Its cost is added up before any of it is drawn.
const (
	elementCost = 200 // on top of the bytes of its attributes and text
	maxCost     = 300 << 20
)

// survey is what is known of an element and all that it draws before the walk.
type survey struct {
	surveying, surveyed bool
	cost, height        int
	title               string
	titleInside         bool
	numberInside        bool
	// seatInside is a seat label found below the element; manySeats means there are others too.
	seatInside string
	manySeats  bool
}

func isShape(tag string) bool {
	switch tag {
	case "circle", "ellipse", "rect", "path", "polygon", "polyline", "line":
		return true
	}
	return false
}

func isGroup(tag string) bool {
	return tag == "g" || tag == "svg" || tag == "a" || tag == "switch" || tag == "symbol"
}

// target is the element of this file that a reference such as #seat names, if any.
func (doc *document) target(reference string) *element {
	id, local := strings.CutPrefix(strings.TrimSpace(reference), "#")
	if !local {
		return nil
	}
	return doc.byID[id]
}

func (doc *document) survey(e *element, depth int) error {
	if e.surveying {
		return seatmaps.Refuse(seatmaps.CodeUseCycle, e.line, "<%s id=%.30q> contains a use of itself", e.tag, e.attr("id"))
	}
	if depth+e.height > seatmaps.MaxDepth+1 { // lettering lies one below its element
		return tooDeep(e.line)
	}
	if e.surveyed {
		return nil
	}
	e.surveying = true
	e.cost = elementCost + len(e.text)
	for _, a := range e.attributes {
		e.cost += len(a.value)
	}
	for _, child := range e.children {
		if child.tag == "title" && e.title == "" {
			e.title = seatmaps.CleanText(child.content())
		}
		if child.tag == "defs" || child.tag == "symbol" || child.tag == "metadata" {
			e.cost += elementCost
		} else if err := doc.include(e, child, depth); err != nil {
			return err
		}
	}
	if target := doc.target(e.attr("href")); e.tag == "use" && target != nil {
		if err := doc.include(e, target, depth); err != nil {
			return err
		}
	}
	e.surveying, e.surveyed = false, true
	return nil
}

func (doc *document) include(e, part *element, depth int) error {
	if err := doc.survey(part, depth+1); err != nil {
		return err
	}
	e.height = max(e.height, part.height+1)
	if e.cost += part.cost; e.cost > maxCost {
		return seatmaps.Refuse(seatmaps.CodeTooComplex, part.line, "the drawing is too large once every use is expanded")
	}
	if !isShape(part.tag) && !isGroup(part.tag) && part.tag != "use" {
		return nil
	}
	// A title on a single shape or symbol that is reused describes the picture, not a seat.
	if e.tag != "use" || part.titleInside && part.title != "" {
		e.titleInside = e.titleInside || part.titleInside || part.title != ""
	}
	d := doc.dataOf(part)
	own, _ := d.get(seatField)
	_, numbered := d.get(numberField)
	e.numberInside = e.numberInside || part.numberInside || numbered && e.tag != "use"
	for _, label := range [...]string{own, part.seatInside} {
		if label != "" {
			e.manySeats = e.manySeats || part.manySeats || e.seatInside != "" && e.seatInside != label
			e.seatInside = label
		}
	}
	return nil
}
