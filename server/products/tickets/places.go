package tickets

import (
	"context"
	"slices"

	"parkett/seatmaps"
	"parkett/server/basket"
	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/fault"
)

const notEnoughPlaces = "not_enough_places"

// Places is how many places a buyer wants in an area.
type Places struct {
	Quantity    int    `json:"quantity" minimum:"0" doc:"In all, with those already held. Lowering it releases the last added."`
	PriceTypeID string `json:"priceTypeId,omitempty" doc:"For the places that are added; the venue's default if absent."`
}

type placesInArea struct {
	PerformanceID string `path:"performanceId"`
	Area          int    `path:"area" doc:"Index into the plan's areas."`
	Body          Places
}

func (k *Kind) setPlaces(ctx context.Context, in *placesInArea) (func(basket.Pick) basket.Edit, error) {
	s, err := k.sale(ctx, in.PerformanceID)
	if err != nil {
		return nil, err
	}
	venue, offer := s.venue, s.offer
	if in.Area < 0 || in.Area >= len(offer.Plan.Areas) {
		return nil, fault.InvalidField("area", "invalid_area", "There is no area %d: the hall has %d.", in.Area, len(offer.Plan.Areas))
	}
	area, quantity := &offer.Plan.Areas[in.Area], in.Body.Quantity
	return func(pick basket.Pick) basket.Edit {
		return func(lines []line.Line) ([]line.Line, error) {
			own := within(area, heldAt(offer, lines))
			if quantity <= len(own) {
				return dropSeats(offer, lines, own[quantity:]), nil
			}
			if _, err := s.admit(); err != nil {
				return nil, err
			}
			if quantity > venue.MaxTickets {
				return nil, overLimit(venue)
			}
			places, err := topUp(pick, offer, area, own, quantity)
			if err != nil {
				return nil, err
			}
			drafts, err := s.draft(places[len(own):], slices.Repeat([]int64{priceTypeOrDefault(venue, in.Body.PriceTypeID)}, quantity))
			return append(lines, drafts...), err
		}
	}, nil
}

func within(area *seatmaps.Area, places []int) []int {
	return slices.DeleteFunc(slices.Clone(places), func(place int) bool { return place < area.First || place >= area.First+area.Capacity })
}

// topUp returns quantity places in an area: the buyer's own, and then free ones.
func topUp(pick basket.Pick, offer *catalogue.Offer, area *seatmaps.Area, own []int, quantity int) ([]int, error) {
	if quantity <= len(own) {
		return own[:quantity], nil
	}
	picked, err := pick(inventory.Area{PerformanceID: offer.ID, First: area.First, Capacity: area.Capacity}, quantity-len(own))
	if err != nil {
		return nil, err
	}
	if most := len(own) + len(picked); most < quantity {
		return nil, fault.New(fault.Conflict, notEnoughPlaces, "The area has room for %d of you, not %d.", most, quantity).
			With(fault.Facts{Field: "quantity", Max: most})
	}
	return slices.Concat(own, picked), nil
}
