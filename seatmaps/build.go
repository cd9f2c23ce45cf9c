package seatmaps

import (
	"cmp"
	"math"
	"slices"

	"parkett/seatmaps/outline"
)

// Build turns a draft into a plan, using the draft up. Seats keep their order.
// Any error is an *Error.
func Build(d *Draft) (*Plan, []Warning, error) {
	if err := d.check(); err != nil {
		return nil, nil, err
	}
	settleLabels(d)
	bands, bandIndex, err := settleBands(d)
	if err != nil {
		return nil, nil, err
	}
	plan := &Plan{Format: Format, Name: d.Name, Bands: bands, Translations: d.Translations, Rows: []Row{}, Seats: make([]Seat, len(d.Seats))}
	decimals := precision(d.Seats, func(s DraftSeat) float64 { return s.Radius })
	for i, s := range d.Seats {
		plan.Seats[i] = Seat{
			Label: s.Label, Band: bandIndex[s.Band], Type: s.Type, StepFree: s.StepFree, Note: s.Note, Quality: s.Quality,
			X: outline.Round(s.Centre.X, decimals), Y: outline.Round(s.Centre.Y, decimals),
			Radius:   max(outline.Round(s.Radius, decimals), math.Pow10(-decimals)),
			Previous: NoSeat, Next: NoSeat,
		}
	}
	taken := slugs{}
	groupRows(plan, d.Seats, taken)
	addAreas(plan, d, bandIndex, taken, decimals)
	linkNeighbours(plan)

	tree := newSeatTree(plan.Seats, indexes(len(plan.Seats)))
	warnOfOverlaps(plan, d, tree)
	warnOfLoneCompanions(plan, d)
	if d.Unlettered && len(plan.Seats) > 0 {
		addLettering(plan, d, tree)
	}
	decorate(plan, d.Decoration, tree, decimals)
	plan.Focus = findFocus(plan, d.Focus, decimals)
	return plan, d.Warnings.List(), nil
}

// precision gives two decimals, and more where the units are so large that a
// hundredth would visibly move a seat.
func precision[S any](seats []S, radiusOf func(S) float64) int {
	radii := make([]float64, len(seats))
	for i, s := range seats {
		radii[i] = radiusOf(s)
	}
	decimals := 2
	for radius := lowerMedian(radii); radius > 0 && radius < 0.4995; radius *= 10 {
		decimals++
	}
	return decimals
}

func groupRows(plan *Plan, seats []DraftSeat, taken slugs) {
	type rowKey struct {
		section int
		label   string
	}
	sections, rows := map[string]int{}, map[rowKey]int{}
	for i, s := range seats {
		section, known := sections[s.Section]
		if !known {
			section = len(plan.Sections)
			sections[s.Section] = section
			plan.Sections = append(plan.Sections, Section{Name: s.Section, Slug: taken.take(s.Section), Floor: s.Floor})
		}
		row, known := rows[rowKey{section, s.Row}]
		if !known {
			row = len(plan.Rows)
			rows[rowKey{section, s.Row}] = row
			plan.Rows = append(plan.Rows, Row{Section: section, Label: s.Row})
		}
		plan.Rows[row].Seats = append(plan.Rows[row].Seats, i)
	}
	slices.SortFunc(plan.Rows, func(a, b Row) int {
		return cmp.Or(cmp.Compare(a.Section, b.Section), CompareLabels(a.Label, b.Label))
	})
	for r, row := range plan.Rows {
		for _, i := range row.Seats {
			plan.Seats[i].Row = r
		}
	}
}

// lowerMedian sorts values, and is 0 when there are none.
func lowerMedian(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[(len(values)-1)/2]
}
