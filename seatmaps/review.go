package seatmaps

import (
	"strconv"
)

// settleLabels takes off sale every seat that a ticket could not name on its
// own: two tickets with the same words on them are one seat sold twice.
func settleLabels(d *Draft) {
	hasRows := map[string]bool{}
	for _, s := range d.Seats {
		if s.Row != "" {
			hasRows[s.Section] = true
		}
	}
	first := make(map[[3]string]int, len(d.Seats))
	unlabelled := 0
	for i := range d.Seats {
		s := &d.Seats[i]
		if s.Label == "" {
			unlabelled++
			label := "?" + strconv.Itoa(unlabelled)
			d.Warnings.Add(WarnUnlabelled, Say("seats without a label are kept but not for sale"), s.Line, Say("%s as %s", s.Name(), label), i)
			s.Label, s.Type = label, Unavailable
			continue
		}
		if s.Row == "" && hasRows[s.Section] {
			d.Warnings.Add(WarnUnlabelled, Say("seats have no row, though others in their section do"), s.Line, s.Name(), i)
		}
		key := [3]string{s.Section, s.Row, s.Label}
		if earlier, repeated := first[key]; repeated {
			d.Warnings.Add(WarnRepeatedLabel, Say("labels repeat, and only the first seat with each is for sale"), s.Line, s.Name(), earlier, i)
			s.Type = Unavailable
		} else {
			first[key] = i
		}
	}
}

// overlapping is the spacing, in radii, below which seats overlap. Seats that
// touch are at 2, give or take rounding.
const overlapping = 1.9

func warnOfOverlaps(plan *Plan, d *Draft, tree *seatTree) {
	named := make([]bool, len(plan.Seats))
	for i, seat := range plan.Seats {
		for _, near := range tree.nearest(seat.X, seat.Y, 4) {
			if j := near.seat; j != i && (!named[i] || !named[j]) && spacing(seat, plan.Seats[j]) < overlapping {
				named[i], named[j] = true, true
				d.Warnings.Add(WarnOverlap, Say("seats overlap"), d.Seats[i].Line, Say("%s and %s", d.Seats[i].Name(), d.Seats[j].Name()), i, j)
			}
		}
	}
}

func warnOfLoneCompanions(plan *Plan, d *Draft) {
	isWheelchair := func(i int) bool { return i != NoSeat && plan.Seats[i].Type == Wheelchair }
	for i, seat := range plan.Seats {
		if seat.Type == Companion && !isWheelchair(seat.Previous) && !isWheelchair(seat.Next) {
			d.Warnings.Add(WarnLoneCompanion, Say("companion seats adjoin no wheelchair place"), d.Seats[i].Line, d.Seats[i].Name(), i)
		}
	}
}
