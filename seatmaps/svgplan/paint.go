package svgplan

import (
	"image/color"
	"strings"
)

// paint is the style in force at an element.
type paint struct {
	fill, stroke                        ink
	current                             color.NRGBA
	opacity, fillOpacity, strokeOpacity float64
	strokeWidth, fontSize               float64
	dashed, vertical                    bool
	anchor                              string
	baselineDrop                        float64 // in font sizes
	undisplayed, invisible              bool
}

// ink keeps currentColor unresolved, since a later color changes what it means.
type ink struct {
	colour    color.NRGBA
	isCurrent bool
}

var black = color.NRGBA{A: 255}

var defaultPaint = paint{
	fill: ink{colour: black}, current: black, opacity: 1, fillOpacity: 1, strokeOpacity: 1,
	strokeWidth: 1, fontSize: 16, anchor: "start",
}

var baselineDrops = map[string]float64{"middle": 0.27, "central": 0.35, "hanging": 0.75, "text-before-edge": 0.9}

func (p paint) hidden() bool { return p.undisplayed || p.invisible }

func (p paint) colourOf(i ink) color.NRGBA {
	if i.isCurrent {
		return p.current
	}
	return i.colour
}

func (p paint) fillColour() string { return formatColour(p.colourOf(p.fill), p.opacity*p.fillOpacity) }

func (p paint) strokeColour() string {
	return formatColour(p.colourOf(p.stroke), p.opacity*p.strokeOpacity)
}

// restyle applies declarations. As in a browser, one that makes no sense is passed over.
func (r *reader) restyle(p *paint, declarations []declaration) {
	for _, d := range declarations {
		if d.value == "inherit" {
			continue
		}
		switch d.property {
		case "fill":
			p.fill = r.ink(d.value, p.fill)
		case "stroke":
			p.stroke = r.ink(d.value, p.stroke)
		case "color":
			if c, ok := parseColour(d.value); ok {
				p.current = c
			}
		case "opacity":
			p.opacity *= fraction(d.value, 1)
		case "fill-opacity":
			p.fillOpacity = fraction(d.value, 1)
		case "stroke-opacity":
			p.strokeOpacity = fraction(d.value, 1)
		case "stroke-width":
			if width, ok := parseLength(d.value, r.page.Width(), p.fontSize); ok && width >= 0 {
				p.strokeWidth = width
			}
		case "stroke-dasharray":
			p.dashed = strings.ContainsAny(d.value, "123456789")
		case "display":
			p.undisplayed = p.undisplayed || strings.EqualFold(d.value, "none")
		case "visibility":
			p.invisible = !strings.EqualFold(d.value, "visible")
		case "font", "font-size":
			p.fontSize = fontSize(d, p.fontSize)
		case "text-anchor":
			if d.value == "start" || d.value == "middle" || d.value == "end" {
				p.anchor = d.value
			}
		case "writing-mode":
			p.vertical = strings.HasPrefix(d.value, "tb") || strings.HasPrefix(d.value, "vertical")
		case "dominant-baseline":
			p.baselineDrop = baselineDrops[d.value]
		}
	}
}

func fontSize(d declaration, inherited float64) float64 {
	for word := range strings.FieldsSeq(d.value) {
		word, _, _ = strings.Cut(word, "/")
		isWeight := d.property == "font" && strings.Trim(word, "0123456789") == ""
		if size, ok := parseLength(word, inherited, inherited); ok && size >= 0 && !isWeight {
			return size
		}
	}
	return inherited
}

func (r *reader) ink(value string, inherited ink) ink {
	if strings.EqualFold(value, "currentColor") {
		return ink{isCurrent: true}
	}
	if rest, isReference := strings.CutPrefix(value, "url("); isReference {
		reference, fallback, _ := strings.Cut(rest, ")")
		if c, ok := r.gradientColour(r.doc.target(strings.Trim(reference, `"' `))); ok {
			return ink{colour: c}
		}
		c, _ := parseColour(strings.TrimSpace(fallback))
		return ink{colour: c}
	}
	if c, ok := parseColour(value); ok {
		return ink{colour: c}
	}
	return inherited
}

// gradientColour stands in for a gradient with its first stop.
func (r *reader) gradientColour(gradient *element) (color.NRGBA, bool) {
	for hops := 0; gradient != nil && hops < 4; hops++ {
		for _, stop := range gradient.children[:min(len(gradient.children), 4)] {
			if stop.tag != "stop" {
				continue
			}
			if parsed, err := r.parse(stop); err == nil {
				return parseColour(parsed.value("stop-color"))
			}
		}
		gradient = r.doc.target(gradient.attr("href"))
	}
	return color.NRGBA{}, false
}
