package svgplan

import (
	"bufio"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"parkett/seatmaps"
)

var bandColours = [...]string{"#8c2f39", "#c9793a", "#d9b44a", "#5f9a8c", "#4f7cac", "#8d7fb0"}

// writer leaves errors to Flush, which reports the first.
type writer struct {
	*bufio.Writer
	plan *seatmaps.Plan
}

// Write draws a plan as SVG with data- attributes. Reading it gives the same plan.
func Write(out io.Writer, plan *seatmaps.Plan) error {
	w := writer{bufio.NewWriter(out), plan}
	w.head()
	for _, shape := range plan.Decoration {
		w.shape(shape)
	}
	for _, area := range plan.Areas {
		w.area(area)
	}
	w.seats()
	w.print("</svg>\n")
	return w.Flush()
}

func number(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

func escaped(text string) string {
	var safe strings.Builder
	_ = xml.EscapeText(&safe, []byte(text)) // a Builder cannot fail
	return safe.String()
}

func (w writer) print(parts ...string) {
	for _, part := range parts {
		_, _ = w.WriteString(part)
	}
}

// set writes an attribute, unless its value is empty.
func (w writer) set(name, value string) {
	if value != "" {
		w.print(" ", name, `="`, escaped(value), `"`)
	}
}

func (w writer) setIf(stated bool, name, value string) {
	if stated {
		w.set(name, value)
	}
}

func (w writer) head() {
	plan := w.plan
	// Without a margin, a floor that fills the page would be read as its background.
	page := plan.Bounds.Rect().Grow(max(plan.Bounds.Width, plan.Bounds.Height) / 40)
	w.print(xml.Header, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:parkett="urn:parkett:plan"`)
	w.set("viewBox", fmt.Sprintf("%.9g %.9g %.9g %.9g", page.Min.X, page.Min.Y, page.Width(), page.Height()))
	w.set("data-bands", joinBands(plan.Bands))
	// A focus that follows from the stage is left out, so that it follows when the stage is moved.
	w.setIf(plan.Stage == nil || plan.StageCentre() != plan.Focus, "data-focus", number(plan.Focus.X)+" "+number(plan.Focus.Y))
	w.print(">\n")
	if plan.Name != "" {
		w.print("  <title>", escaped(plan.Name), "</title>\n")
	}
	if len(plan.Translations) == 0 {
		return
	}
	w.print("  <metadata>\n")
	for _, language := range slices.Sorted(maps.Keys(plan.Translations)) {
		for _, from := range slices.Sorted(maps.Keys(plan.Translations[language])) {
			w.print("    <parkett:translation")
			w.set("lang", language)
			w.set("from", from)
			w.set("to", plan.Translations[language][from])
			w.print("/>\n")
		}
	}
	w.print("  </metadata>\n")
}

func (w writer) shape(shape seatmaps.Shape) {
	if t := shape.Text; t != nil {
		w.print("  <text")
		w.set("data-role", shape.Role)
		w.set("transform", fmt.Sprintf("translate(%s %s) rotate(%s)", number(t.X), number(t.Y), number(t.Rotation)))
		w.set("font-size", number(t.Size))
		w.set("text-anchor", t.Anchor)
		w.set("fill", shape.Fill)
		w.print(">", escaped(t.Content), "</text>\n")
		return
	}
	w.print("  <path")
	w.set("data-role", shape.Role)
	w.set("fill", cmp.Or(shape.Fill, "none"))
	w.set("stroke", shape.Stroke)
	w.setIf(shape.Stroke != "", "stroke-width", number(shape.StrokeWidth))
	w.setIf(shape.Dashed, "stroke-dasharray", number(4*shape.StrokeWidth))
	w.set("d", shape.Path)
	w.print("/>\n")
}

func (w writer) band(band int) {
	w.set("data-band", w.plan.Bands[band])
	w.set("fill", bandColours[band%len(bandColours)])
}

func (w writer) section(index int) {
	section := w.plan.Sections[index]
	w.set("data-section", section.Name)
	w.setIf(section.Floor != 0, "data-floor", strconv.Itoa(section.Floor))
}

func (w writer) area(area seatmaps.Area) {
	w.print("  <path")
	w.section(area.Section)
	w.set("data-capacity", strconv.Itoa(area.Capacity))
	w.setIf(area.Seated, "data-seated", "true")
	w.setIf(area.StepFree, "data-step-free", "true")
	w.band(area.Band)
	w.set("fill-opacity", "0.3")
	w.set("d", area.Path)
	w.print("/>\n")
}

// seats keeps the order of indexes, so a row whose seats lie apart in it gets several groups.
func (w writer) seats() {
	for i, seat := range w.plan.Seats {
		row := w.plan.Rows[seat.Row]
		if i == 0 || w.plan.Seats[i-1].Row != seat.Row {
			w.print("  <g")
			w.section(row.Section)
			// Even an empty one, or a label such as A1 would be read back as row and seat.
			w.print(` data-row="`, escaped(row.Label), "\">\n")
		}
		w.print("    <circle")
		w.set("data-seat", seat.Label)
		w.band(seat.Band)
		w.set("data-type", string(seat.Type))
		w.set("data-note", seat.Note)
		w.setIf(seat.StepFree, "data-step-free", "true")
		w.setIf(seat.Quality != 0, "data-quality", strconv.Itoa(seat.Quality))
		w.print(` cx="`, number(seat.X), `" cy="`, number(seat.Y), `" r="`, number(seat.Radius), "\"/>\n")
		if i == len(w.plan.Seats)-1 || w.plan.Seats[i+1].Row != seat.Row {
			w.print("  </g>\n")
		}
	}
}
