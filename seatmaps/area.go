package seatmaps

import (
	"cmp"
	"fmt"
	"strconv"

	"parkett/seatmaps/outline"
)

// DraftArea is a part of the hall that is sold by the head. Its name may be empty.
type DraftArea struct {
	Name, Band       string
	Capacity, Floor  int
	Seated, StepFree bool
	Outline          outline.Path
	Line             int
}

func (a DraftArea) check() error {
	if err := cmp.Or(CheckLength(a.Name, MaxLabelLength, a.Line), CheckLength(a.Band, MaxLabelLength, a.Line)); err != nil {
		return err
	}
	if a.Capacity < 1 {
		return Refuse(CodeBadNumber, a.Line, "the area %q has a capacity of %d; the least is 1", a.Name, a.Capacity)
	}
	if err := cmp.Or(CheckSize(a.Capacity, 0, 0, a.Line), DraftShape{Outline: a.Outline, Line: a.Line}.check()); err != nil {
		return err
	}
	if box := a.Outline.Bounds(outline.Identity); box.Empty() || min(box.Width(), box.Height()) < smallestRadius {
		return Refuse(CodeBadNumber, a.Line, "the area %q has no size", a.Name)
	}
	return nil
}

// addAreas gives each area a section under a name of its own, since that name is all a ticket says.
func addAreas(plan *Plan, d *Draft, bandIndex map[string]int, taken slugs, decimals int) {
	named := map[string]int{} // the last number tried after each name
	for _, section := range plan.Sections {
		named[section.Name] = 1
	}
	first := len(plan.Seats)
	for _, a := range d.Areas {
		base := a.Name
		if base == "" && a.Seated {
			base = "Unnumbered"
		} else if base == "" {
			base = "Standing"
		}
		name := base
		for named[name] > 0 {
			named[base]++
			name = fmt.Sprintf("%.*s %d", MaxLabelLength-5, base, named[base])
		}
		if named[name] = 1; name != a.Name {
			d.Warnings.Add(WarnRepeatedLabel, Say("areas without a name of their own were given one"), a.Line, Say("%s as %s", strconv.Quote(a.Name), name))
		}
		plan.Areas = append(plan.Areas, Area{
			Section: len(plan.Sections), Seated: a.Seated, First: first, Capacity: a.Capacity, Band: bandIndex[a.Band],
			StepFree: a.StepFree, Path: a.Outline.Format(decimals), Bounds: boxOf(a.Outline.Rounded(decimals).Bounds(outline.Identity), decimals),
		})
		plan.Sections = append(plan.Sections, Section{Name: name, Slug: taken.take(name), Floor: a.Floor})
		first += a.Capacity
	}
}
