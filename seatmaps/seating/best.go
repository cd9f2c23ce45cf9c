package seating

import (
	"errors"
	"slices"

	"parkett/seatmaps"
)

// Why Best finds nothing.
var (
	ErrNotEnough = errors.New("too few free seats suit the party")
	ErrNoOthers  = errors.New("only avoided seats suit the party")
)

// Needs are what a party cannot do without.
type Needs struct {
	StepFree   bool `json:"stepFree,omitempty" doc:"Every seat is reached without steps."`
	Wheelchair bool `json:"wheelchair,omitempty" doc:"One of the party has a wheelchair place, and another its companion seat."`
	Aisle      bool `json:"aisle,omitempty" doc:"One of the party sits on an aisle or at a row's end."`
	ClearView  bool `json:"clearView,omitempty" doc:"No seat has a restricted view."`
}

// Wish is what a party asks for.
type Wish struct {
	Party int
	// Bands says for each of the plan's bands whether it will do. Nil allows all.
	Bands []bool
	// Section indexes the plan's sections. Nil allows all.
	Section *int
	Needs
	// Avoid are places never to give. Seats near them are given only for want of others.
	Avoid []int
	// Blocks, unless nil, are the only seats for sale, and are given whole.
	Blocks *Blocks
	// Scatter lowers the quality of each run by up to this many points, in a way
	// that follows from Seed, so that rivals who see the same hall choose apart.
	Scatter int
	Seed    uint64
}

// Choice is either seats or an area.
type Choice struct {
	// Groups are adjoining seats, each in its order along the row. More than one is a split party.
	Groups [][]int
	// Area has room for the whole party, in any of its free places.
	Area *seatmaps.Area
}

// Best seats a party: together if it can, else in the fewest groups, else in an
// area. Among seats together it prefers, in this order, those that leave the
// fewest single gaps, those away from avoided seats, and the highest quality.
func (h *Hall) Best(free []bool, wish Wish) (Choice, error) {
	if wish.Party < 1 || wish.Party > len(free) {
		return Choice{}, ErrNotEnough
	}
	if groups := h.newSearch(free, wish).groups(); groups != nil {
		choice := Choice{Groups: make([][]int, len(groups))}
		for i, group := range groups {
			choice.Groups[i] = h.seatsOf(group)
		}
		return choice, nil
	}
	if area := h.bestArea(free, wish); area != nil {
		return Choice{Area: area}, nil
	}
	if len(wish.Avoid) > 0 {
		wish.Avoid = nil
		if _, err := h.Best(free, wish); err == nil {
			return Choice{}, ErrNoOthers
		}
	}
	return Choice{}, ErrNotEnough
}

func (w *Wish) allows(band, section int) bool {
	return (w.Bands == nil || w.Bands[band]) && (w.Section == nil || *w.Section == section)
}

func (h *Hall) bestArea(free []bool, wish Wish) *seatmaps.Area {
	if wish.Wheelchair || wish.Aisle || wish.Blocks != nil {
		return nil
	}
	for _, index := range h.areasByRank {
		area := &h.plan.Areas[index]
		inside := func(place int) bool { return place >= area.First && place < area.First+area.Capacity }
		if !wish.allows(area.Band, area.Section) || wish.StepFree && !area.StepFree || slices.ContainsFunc(wish.Avoid, inside) {
			continue
		}
		room := 0
		for _, isFree := range free[area.First : area.First+area.Capacity] {
			if isFree {
				room++
			}
		}
		if room >= wish.Party {
			return area
		}
	}
	return nil
}
