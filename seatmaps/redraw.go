package seatmaps

import (
	"maps"
	"slices"

	"parkett/seatmaps/outline"
)

// placeStage moves and stretches what is drawn on the old stage, or draws a stage where there is none.
func placeStage(d *Draft, old *Box, box Box) {
	d.Focus = nil
	if old != nil && min(old.Width, old.Height) > 0 {
		move := outline.Translate(box.X, box.Y).Times(outline.Scale(box.Width/old.Width, box.Height/old.Height)).Times(outline.Translate(-old.X, -old.Y))
		reach := old.Rect().Grow(min(old.Width, old.Height) / 20)
		for i, shape := range d.Decoration {
			extent := shape.Extent()
			switch t := shape.Text; {
			case t == nil && (shape.Role == RoleStage || reach.Contains(extent.Min) && reach.Contains(extent.Max)):
				d.Decoration[i].Outline = shape.Outline.Transformed(move)
			case t != nil && shape.Role != roleRowLabel && reach.Contains(extent.Centre()):
				by := move.Apply(extent.Centre()).Minus(extent.Centre())
				t.X, t.Y = t.X+by.X, t.Y+by.Y
			}
		}
	}
	if slices.ContainsFunc(d.Decoration, func(s DraftShape) bool { return s.Role == RoleStage }) {
		return
	}
	corner := min(box.Width, box.Height) / 10
	stage := Figure(RoleStage, outline.Rectangle(box.X, box.Y, box.Width, box.Height, corner, corner), 0)
	// Over the floors, and under what is written on it.
	word := slices.IndexFunc(d.Decoration, func(s DraftShape) bool { return s.Text != nil && box.Rect().Contains(s.Extent().Centre()) })
	if old != nil && word >= 0 {
		d.Decoration = slices.Insert(d.Decoration, word, stage)
		return
	}
	d.Decoration = append(d.Decoration, stage, Lettering(RoleSectionName, "Stage", box.Rect().Centre(), min(0.4*box.Height, box.Width/5), 0))
	for language, name := range map[string]string{"sv": "Scen", "de": "Bühne", "es": "Escenario", "ht": "Sèn"} {
		words := map[string]string{"Stage": name}
		maps.Copy(words, d.Translations[language])
		if d.Translations == nil {
			d.Translations = map[string]map[string]string{}
		}
		d.Translations[language] = words
	}
}

const (
	roleRowLabel = "rowLabel"
	// labelReach is how far from its nearest seat a row's label may stand, in radii.
	labelReach = 8
)

// reletter lets what is written on the plan follow sections and rows that were renamed as a whole.
func reletter(d *Draft, old *Plan) {
	sections := renamed(d, func(i int) (int, string) { return old.Rows[old.Seats[i].Row].Section, d.Seats[i].Section })
	rows := renamed(d, func(i int) (int, string) { return old.Seats[i].Row, d.Seats[i].Row })
	names := map[string]string{}
	for index, name := range sections {
		if was := old.Sections[index].Name; was != name && Fold(was) != "" {
			names[Fold(was)] = name
		}
	}
	tree := newSeatTree(old.Seats, indexes(len(old.Seats)))
	for _, shape := range d.Decoration {
		t := shape.Text
		if t == nil || len(old.Seats) == 0 {
			continue
		}
		if name, found := names[Fold(t.Content)]; found && shape.Role != roleRowLabel {
			t.Content = name
			continue
		}
		centre := shape.Extent().Centre()
		for _, near := range tree.nearest(centre.X, centre.Y, 4) {
			seat := old.Seats[near.seat]
			if reach := labelReach * seat.Radius; old.Rows[seat.Row].Label == t.Content && near.squared < reach*reach {
				if label, whole := rows[seat.Row]; whole {
					t.Content = label
				}
				break
			}
		}
	}
	d.Decoration = slices.DeleteFunc(d.Decoration, func(s DraftShape) bool { return s.Text != nil && s.Text.Content == "" })
}

// renamed gives the present name of each group whose seats all share one.
func renamed(d *Draft, groupAndName func(seat int) (int, string)) map[int]string {
	names, divided := map[int]string{}, map[int]bool{}
	for i := range d.Seats {
		group, name := groupAndName(i)
		if other, met := names[group]; met && other != name {
			divided[group] = true
		}
		names[group] = name
	}
	for group := range divided {
		delete(names, group)
	}
	return names
}
