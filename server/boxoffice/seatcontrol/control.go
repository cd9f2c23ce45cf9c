package seatcontrol

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"parkett/realtime/wire"
	"parkett/seatmaps"
	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
)

// Control is how staff have set a performance's seats.
type Control struct {
	Paused             bool                   `json:"paused"`
	Rehearsal          bool                   `json:"rehearsal"`
	CompanionSeats     int                    `json:"companionSeats" doc:"How many the hall has."`
	CompanionsReleased bool                   `json:"companionsReleased"`
	States             string                 `json:"states" doc:"As in the availability route."`
	Bands              []Band                 `json:"bands" doc:"In the order of the plan's."`
	Sections           []Section              `json:"sections" doc:"In the order of the plan's."`
	Blocks             []Block                `json:"blocks" doc:"The blocked seats, by reason."`
	Allocations        []inventory.Allocation `json:"allocations"`
}

// Band is a price band that seats can be moved to.
type Band struct {
	Name        string       `json:"name"`
	Priced      bool         `json:"priced" doc:"It has a price in the general sale."`
	AtBoxOffice bool         `json:"atBoxOffice" doc:"It has one at the box office."`
	Most        money.Amount `json:"highestPrice"`
}

// Section is a part of the hall, and how its places stand.
type Section struct {
	Name   string `json:"name"`
	OnSale bool   `json:"onSale"`
	Free   int    `json:"free"`
	Held   int    `json:"held"`
	Sold   int    `json:"sold"`
}

// Block is the seats that are blocked for one reason.
type Block struct {
	Reason string `json:"reason"`
	Seats  []int  `json:"seats"`
}

func (s *Service) show(ctx context.Context, id int64) (Control, error) {
	offer, err := s.offer(ctx, id)
	if err != nil {
		return Control{}, err
	}
	places, err := inventory.ReadPlaces(ctx, s.Pool, id)
	if err != nil {
		return Control{}, err
	}
	if len(places) != offer.SeatCount {
		return Control{}, catalogue.PerformanceNotFound()
	}
	control := Control{
		Paused: offer.Paused, Rehearsal: offer.Rehearsal, CompanionsReleased: offer.CompanionsReleased,
		Bands: bandsOf(offer), Sections: sectionsOf(offer.Plan, places, i18n.From(ctx)), Blocks: blocksOf(places),
	}
	states := make([]wire.State, len(places))
	for i, p := range places {
		states[i] = p.State
	}
	control.States = wire.PackStates(states)
	for _, seat := range offer.Plan.Seats {
		if seat.Type == seatmaps.Companion {
			control.CompanionSeats++
		}
	}
	control.Allocations, err = inventory.ReadAllocations(ctx, s.Pool, id)
	return control, err
}

func bandsOf(offer *catalogue.Offer) []Band {
	bands := make([]Band, len(offer.Plan.Bands))
	for i, name := range offer.Plan.Bands {
		bands[i].Name = name
	}
	for _, price := range offer.Prices {
		band := &bands[price.Band]
		band.Priced, band.Most = true, max(band.Most, price.Amount)
	}
	for _, price := range offer.In(catalogue.BoxOffice).Prices {
		bands[price.Band].AtBoxOffice = true
	}
	return bands
}

func sectionsOf(plan *seatmaps.Plan, places []inventory.Place, language string) []Section {
	sections := make([]Section, len(plan.Sections))
	for i, indexes := range placesBySection(plan) {
		name := plan.Sections[i].Name
		section := Section{Name: cmp.Or(plan.Translations[language][name], name), OnSale: true}
		for _, index := range indexes {
			section.OnSale = section.OnSale && !places[index].OffSale
			switch places[index].State {
			case wire.Free:
				section.Free++
			case wire.Held:
				section.Held++
			case wire.Sold:
				section.Sold++
			}
		}
		sections[i] = section
	}
	return sections
}

func blocksOf(places []inventory.Place) []Block {
	seats := map[string][]int{}
	for _, p := range places {
		if p.Blocked() {
			seats[p.Reason] = append(seats[p.Reason], p.Index)
		}
	}
	blocks := []Block{}
	for _, reason := range slices.Sorted(maps.Keys(seats)) {
		blocks = append(blocks, Block{Reason: reason, Seats: seats[reason]})
	}
	return blocks
}
