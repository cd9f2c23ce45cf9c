package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"parkett/loadtest/rush"
)

// plot is drawn in a box of 100 by 100 that the page stretches. Its labels are
// HTML beside the SVG, so that they keep their size on a phone.
type plot struct {
	Title, Note string
	Series      []series
	Across, Up  []tick
}

type series struct {
	Name string
	// Pen is a class in the page's style.
	Pen        string
	Line, Area string

	filled bool
	// values has one for each slot; NaN where there is none.
	values []float64
}

// tick stands at a percentage of its axis.
type tick struct {
	At    float64
	Label string
}

func plots(r *rush.Result) []plot {
	trace := func(name, pen string, value func(rush.Slot) float64) series {
		s := series{Name: name, Pen: pen}
		for _, slot := range r.Timeline {
			s.values = append(s.values, value(slot))
		}
		return s
	}
	rate := func(name, pen string, count func(rush.Slot) int) series {
		return trace(name, pen, func(s rush.Slot) float64 { return float64(count(s)) / r.SlotSeconds })
	}
	level := func(name, pen string, count func(rush.Slot) int) series {
		s := trace(name, pen, func(s rush.Slot) float64 { return float64(count(s)) })
		s.filled = true
		return s
	}
	times := func(name, pen string, percentile float64, of func(rush.Slot) rush.Histogram) series {
		return trace(name, pen, func(s rush.Slot) float64 {
			if of(s).Count() == 0 {
				return math.NaN()
			}
			return of(s).Ms(percentile)
		})
	}
	hold := func(s rush.Slot) rush.Histogram { return s.Hold }
	return []plot{
		draw(r, "Throughput", "a second", 0,
			rate("Arrivals", "soft", func(s rush.Slot) int { return s.Arrived }),
			rate("Races lost", "amber", func(s rush.Slot) int { return s.RacesLost }),
			rate("Holds", "ink", func(s rush.Slot) int { return s.Holds }),
			rate("Errors and waits", "blue", func(s rush.Slot) int { return s.Errors + s.Busy }),
			rate("Orders", "red", func(s rush.Slot) int { return s.Orders })),
		draw(r, "Latency", "milliseconds", 0,
			times("Hold, median", "soft", 50, hold),
			times("All requests, p99", "amber", 99, func(s rush.Slot) rush.Histogram { return s.Answers }),
			times("Seen by viewers, p99", "ink", 99, func(s rush.Slot) rush.Histogram { return s.Visible }),
			times("Hold, p99", "red", 99, hold)),
		draw(r, "The hall filling", "seats, of "+number(r.SeatsForSale), float64(r.SeatsForSale),
			level("Sold or held", "amber", func(s rush.Slot) int { return s.Sold + s.Held }),
			level("Sold", "red", func(s rush.Slot) int { return s.Sold })),
		draw(r, "The crowd", "people", 0,
			level("Queueing", "ink", func(s rush.Slot) int { return s.Queueing }),
			level("Shopping", "red", func(s rush.Slot) int { return s.Active })),
	}
}

// draw scales the series to a plot that reaches at least top. One that never leaves zero is left out.
func draw(r *rush.Result, title, note string, top float64, all ...series) plot {
	p := plot{Title: title, Note: note}
	p.Series = slices.DeleteFunc(all, func(s series) bool { return !slices.ContainsFunc(s.values, func(v float64) bool { return v > 0 }) })
	for _, s := range p.Series {
		for _, value := range s.values {
			if value > top {
				top = value
			}
		}
	}
	step := roundStep(top / 4)
	top = max(step, math.Ceil(top/step)*step)
	for value := 0.0; value <= top; value += step {
		p.Up = append(p.Up, tick{100 * value / top, whole(value)})
	}
	seconds := float64(max(1, len(r.Timeline))) * r.SlotSeconds
	for at, step := 0.0, roundStep(seconds/6); at <= seconds; at += step {
		p.Across = append(p.Across, tick{math.Round(1e4*at/seconds) / 100, whole(at) + " s"})
	}
	for i := range p.Series {
		p.Series[i].trace(top)
	}
	return p
}

// trace puts a level at the end of its slot, and a rate or a time in the middle.
func (s *series) trace(top float64) {
	var line strings.Builder
	offset, drawing := 0.5, false
	if s.filled {
		offset, drawing = 1, true
		line.WriteString("M0 100")
	}
	for i, value := range s.values {
		if math.IsNaN(value) {
			drawing = false
			continue
		}
		x, y := 100*(float64(i)+offset)/float64(len(s.values)), 100-100*value/top
		if !drawing {
			// The line to the same point keeps a lone value visible.
			fmt.Fprintf(&line, "M%.2f %.2f", x, y)
		}
		fmt.Fprintf(&line, "L%.2f %.2f", x, y)
		drawing = true
	}
	if s.Line = line.String(); s.filled {
		s.Area = s.Line + "V100Z"
	}
}

// roundStep returns the first of 1, 2, 5, 10, 20 … that is not below least.
func roundStep(least float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(max(1, least))))
	for _, factor := range []float64{1, 2, 5} {
		if factor*unit >= least {
			return factor * unit
		}
	}
	return 10 * unit
}

// shades is how many colours tell when a seat was sold.
const shades = 4

// hall is the plan's seats in layers: unsold, and then by when they were sold.
type hall struct {
	rush.Sketch
	Layers []layer
}

type layer struct{ Name, Path string }

func drawHall(r *rush.Result) *hall {
	if len(r.Hall.Dots) == 0 || len(r.Sales) == 0 {
		return nil
	}
	sales := slices.SortedFunc(slices.Values(r.Sales), func(a, b rush.Sale) int { return a[1] - b[1] })
	h := &hall{Sketch: r.Hall, Layers: make([]layer, shades+1)}
	h.Layers[0].Name = "Unsold"
	layerOf := map[int]int{}
	for i, sale := range sales {
		shade := 1 + i*shades/len(sales)
		layerOf[sale[0]], h.Layers[shade].Name = shade, fmt.Sprintf("By %.1f s", float64(sale[1])/1000)
	}
	paths := make([]strings.Builder, len(h.Layers))
	for _, dot := range r.Hall.Dots {
		fmt.Fprintf(&paths[layerOf[dot[0]]], "M%d %dh0", dot[1], dot[2])
	}
	for i := range paths {
		h.Layers[i].Path = paths[i].String()
	}
	return h
}
