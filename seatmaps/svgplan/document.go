package svgplan

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"parkett/seatmaps"
)

// Limits on an SVG file, besides those on every plan.
const (
	MaxElements   = 1_000_000
	MaxAttributes = 200 // on one element
)

// element is a node of the file. Lettering is a child with no tag.
type element struct {
	tag        string
	text       string
	line       int
	attributes []attribute
	parent     *element
	children   []*element
	isCopy     bool

	survey
	parsed *parsed
}

type attribute struct{ name, value string }

func (e *element) attr(name string) string {
	for _, a := range e.attributes {
		if a.name == name {
			return a.value
		}
	}
	return ""
}

// content is the element's own lettering.
func (e *element) content() string {
	var text strings.Builder
	for _, child := range e.children {
		text.WriteString(child.text)
	}
	return text.String()
}

type document struct {
	vocabulary
	root         *element
	elements     int
	byID         map[string]*element
	styles       []*element
	translations []*element
}

func keepsText(tag string) bool {
	return tag == "title" || tag == "style" || tag == "text" || tag == "tspan" || tag == "a" || tag == "textPath"
}

func parseDocument(text []byte) (*document, error) {
	// The decoder refuses XML 1.1, though it reads such a drawing just as well.
	if at := version11.FindIndex(text[:min(len(text), 100)]); at != nil {
		text = slices.Concat(text[:at[1]-1], []byte("0"), text[at[1]:])
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	decoder.Entity = maps.Clone(xml.HTMLEntity)

	doc := &document{byID: map[string]*element{}}
	var open *element
	for depth, count := 0, 0; doc.root == nil || open != nil; {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if err != nil {
			return nil, xmlError(err, line)
		}
		switch t := token.(type) {
		case xml.StartElement:
			depth, count = depth+1, count+1
			if err := checkElement(t, depth, line); err != nil {
				return nil, err
			}
			open = doc.add(open, t, line)
		case xml.EndElement:
			open, depth = open.parent, depth-1
		case xml.CharData:
			if open != nil && keepsText(open.tag) {
				count++
				open.children = append(open.children, &element{text: string(t), line: line})
			}
		case xml.Directive:
			if err := declareEntities(decoder.Entity, t, line); err != nil {
				return nil, err
			}
		}
		if count > MaxElements {
			return nil, seatmaps.Refuse(seatmaps.CodeTooComplex, line, "the file has more than %d elements and pieces of text", MaxElements)
		}
	}
	return doc, checkEnd(decoder)
}

// checkEnd refuses a second drawing after the first, whose seats would go unread.
func checkEnd(decoder *xml.Decoder) error {
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return xmlError(err, line)
		}
		if start, ok := token.(xml.StartElement); ok {
			return seatmaps.Refuse(seatmaps.CodeBadXML, line, "<%.30s> comes after the end of the drawing", start.Name.Local)
		}
	}
}

func checkElement(t xml.StartElement, depth, line int) error {
	switch {
	case depth == 1 && t.Name.Local != "svg":
		return seatmaps.Refuse(seatmaps.CodeUnknownFormat, line, "the file is not SVG: its first element is <%.30s>", t.Name.Local)
	case depth > seatmaps.MaxDepth:
		return tooDeep(line)
	case len(t.Attr) > MaxAttributes:
		return seatmaps.Refuse(seatmaps.CodeTooComplex, line, "an element has more than %d attributes", MaxAttributes)
	}
	return nil
}

func tooDeep(line int) error {
	return seatmaps.Refuse(seatmaps.CodeTooDeep, line, "elements are nested more than %d deep", seatmaps.MaxDepth)
}

func (doc *document) add(parent *element, t xml.StartElement, line int) *element {
	e := &element{tag: t.Name.Local, line: line, parent: parent, attributes: make([]attribute, len(t.Attr))}
	for i, a := range t.Attr {
		name := a.Name.Local
		switch {
		case strings.Contains(a.Name.Space, "inkscape"):
			name = "inkscape:" + name
		case a.Name.Space != "" && name != "href" && name != "lang":
			name = ":" + name // another vocabulary's, such as sodipodi:cx
		}
		e.attributes[i] = attribute{name, a.Value}
	}
	doc.elements++
	if id := e.attr("id"); id != "" && doc.byID[id] == nil {
		doc.byID[id], e.isCopy = e, doc.isCopy(e, id)
	}
	switch e.tag {
	case "style":
		doc.styles = append(doc.styles, e)
	case "translation":
		doc.translations = append(doc.translations, e)
	}
	if parent == nil {
		doc.root = e
	} else {
		parent.children = append(parent.children, e)
	}
	return e
}

var (
	version11         = regexp.MustCompile(`^\s*<\?xml\s+version=["']1\.1`)
	entityDeclaration = regexp.MustCompile(`<!ENTITY\s+[^>]*`)
	// Illustrator names its namespaces this way. They mean nothing here, so they read as empty.
	namespaceEntity = regexp.MustCompile(`^<!ENTITY\s+(ns_\w+)\s+"http://[^"&%]*"\s*$`)
)

func declareEntities(entities map[string]string, directive []byte, line int) error {
	for _, found := range entityDeclaration.FindAllIndex(directive, -1) {
		match := namespaceEntity.FindSubmatch(directive[found[0]:found[1]])
		if match == nil {
			line += bytes.Count(directive[:found[0]], []byte("\n"))
			return seatmaps.Refuse(seatmaps.CodeEntity, line, "the file declares an XML entity, and entities are never expanded; save it as plain SVG")
		}
		entities[string(match[1])] = ""
	}
	return nil
}

func xmlError(err error, line int) error {
	if errors.Is(err, io.EOF) {
		return seatmaps.Refuse(seatmaps.CodeUnknownFormat, line, "the file is not SVG: it has no <svg> element")
	}
	cause := err.Error()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		line, cause = syntax.Line, syntax.Msg
	}
	return seatmaps.Refuse(seatmaps.CodeBadXML, line, "the XML is broken: %.200s", seatmaps.CleanText(cause))
}
