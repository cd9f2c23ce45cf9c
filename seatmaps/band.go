package seatmaps

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// DefaultBand is the band of seats whose file gives them none.
const DefaultBand = "Standard"

// graded matches names that carry their own order: B, A+, 2, Category 3, PK1.
var graded = regexp.MustCompile(`((^|\s)\pL|\d)\+*$`)

// settleBands lists the bands in use, best first, and maps each seat's Band to its index.
func settleBands(d *Draft) ([]string, map[string]int, error) {
	var found []string
	used := map[string]bool{}
	var tooMany error
	use := func(band string, line int) {
		if band == "" || used[band] || tooMany != nil {
			return
		}
		used[band] = true
		if found = append(found, band); len(found) > MaxBands {
			tooMany = Refuse(CodeTooManyBands, line, "the plan has more than %d price bands", MaxBands)
		}
	}
	for _, s := range d.Seats {
		use(s.Band, s.Line)
	}
	for _, a := range d.Areas {
		use(a.Band, a.Line)
	}
	if tooMany != nil {
		return nil, nil, tooMany
	}
	if !slices.ContainsFunc(found, func(name string) bool { return !graded.MatchString(name) }) {
		slices.SortFunc(found, func(a, b string) int {
			return cmp.Or(CompareLabels(strings.TrimRight(a, "+"), strings.TrimRight(b, "+")), cmp.Compare(len(b), len(a)))
		})
	}
	for i, s := range d.Seats {
		if s.Band != "" {
			continue
		}
		used[DefaultBand] = true
		if len(found) > 0 && s.Type != Unavailable {
			d.Warnings.Add(WarnNoBand, Say("seats without a price band were put in %s", DefaultBand), s.Line, s.Name(), i)
		}
	}

	for _, a := range d.Areas {
		if a.Band != "" {
			continue
		}
		used[DefaultBand] = true
		if len(found) > 0 {
			d.Warnings.Add(WarnNoBand, Say("areas without a price band were put in %s", DefaultBand), a.Line, Verbatim(a.Name))
		}
	}
	var bands []string
	index := map[string]int{}
	for _, name := range slices.Concat(d.Bands, found, []string{DefaultBand}) {
		if _, listed := index[name]; used[name] && !listed {
			index[name] = len(bands)
			bands = append(bands, name)
		}
	}
	index[""] = index[DefaultBand]
	return bands, index, nil
}
