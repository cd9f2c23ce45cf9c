package tickets

import (
	"cmp"
	"slices"

	"parkett/seatmaps/seating"
	"parkett/server/catalogue"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

// Wish asks for the best seats for a party.
type Wish struct {
	PerformanceID string        `json:"performanceId"`
	Tickets       []Quantity    `json:"tickets" maxItems:"50"`
	Band          *int          `json:"band,omitempty" doc:"Index into the plan's bands; any if absent."`
	Section       *int          `json:"section,omitempty" doc:"Index into the plan's sections; any if absent."`
	Needs         seating.Needs `json:"needs,omitzero" required:"false"`
	AllowSplit    bool          `json:"allowSplit,omitempty" doc:"Take the fewest groups if the party cannot sit together."`
	Replace       []int         `json:"replace,omitempty" maxItems:"100" doc:"Held seats to give up if the request succeeds. They may be chosen again unless they are also in avoid."`
	Avoid         []int         `json:"avoid,omitempty" maxItems:"500" doc:"Seats not to give, such as all that have been shown. A place stands for its whole area."`
}

// Quantity is a number of tickets of one price type.
type Quantity struct {
	PriceTypeID string `json:"priceTypeId"`
	Quantity    int    `json:"quantity" minimum:"0"`
}

// priceTypes returns one price type for each of the party.
func (w Wish) priceTypes(venue settings.Venue) (ids []int64, err error) {
	for _, tickets := range w.Tickets {
		if tickets.Quantity > venue.MaxTickets-len(ids) {
			return nil, overLimit(venue)
		}
		ids = append(ids, slices.Repeat([]int64{priceTypeOrDefault(venue, tickets.PriceTypeID)}, tickets.Quantity)...)
	}
	if len(ids) == 0 {
		return nil, fault.InvalidField("tickets", "no_tickets", "Ask for at least one ticket.")
	}
	return ids, nil
}

// inPlan checks the wish against the offer, and words it for the search.
func (w Wish) inPlan(offer *catalogue.Offer, priceTypeIDs []int64) (seating.Wish, error) {
	err := cmp.Or(
		checkIndex("band", w.Band, len(offer.Plan.Bands)), checkIndex("section", w.Section, len(offer.Plan.Sections)),
		checkSeats("replace", distinct(w.Replace), offer.SeatCount), checkSeats("avoid", distinct(w.Avoid), offer.SeatCount))
	if err != nil {
		return seating.Wish{}, err
	}
	bands := make([]bool, len(offer.Plan.Bands))
	for band := range bands {
		bands[band] = (w.Band == nil || *w.Band == band) && !slices.ContainsFunc(priceTypeIDs, func(id int64) bool {
			_, priced := offer.Price(band, id)
			return !priced
		})
	}
	if !slices.Contains(bands, true) {
		return seating.Wish{}, fault.InvalidField("tickets", "invalid_price_type", "No band that was asked for is sold at all of those price types.")
	}
	return seating.Wish{Party: len(priceTypeIDs), Bands: bands, Section: w.Section, Needs: w.Needs, Avoid: w.Avoid, Blocks: offer.Blocks}, nil
}

func checkIndex(field string, index *int, count int) error {
	if index == nil || *index >= 0 && *index < count {
		return nil
	}
	return fault.InvalidField(field, "invalid_"+field, "There is no %s %d: they are 0 to %d.", field, *index, count-1)
}

func distinct(seats []int) []int { return slices.Compact(slices.Sorted(slices.Values(seats))) }
