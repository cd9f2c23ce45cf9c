package boxoffice

import (
	"context"
	"errors"
	"slices"

	"parkett/seatmaps/seating"
	"parkett/server/boxoffice/internal/sql"
	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
)

// Offer is what the box office can sell at a performance.
type Offer struct {
	Bands       []Band       `json:"bands" doc:"As in the plan."`
	Allocations []Allocation `json:"allocations" doc:"Those that have seats left."`
}

// Band is a price band with its prices.
type Band struct {
	Name   string  `json:"name"`
	Prices []Price `json:"prices"`
}

// Price is what a price type costs in a band.
type Price struct {
	PriceTypeID string       `json:"priceTypeId"`
	Name        string       `json:"name"`
	Amount      money.Amount `json:"amount"`
}

// Allocation is seats that only the box office sells.
type Allocation struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Left int    `json:"left"`
}

// Wish asks for the best seats for a party.
type Wish struct {
	PerformanceID string `path:"id"`
	Party         int    `query:"party" required:"true" minimum:"1" maximum:"500"`
	Band          int    `query:"band" default:"-1" doc:"Index into the plan's bands; any if absent."`
	AllocationID  string `query:"allocationId" doc:"Choose among its seats, and not among the free ones."`
	Wheelchair    bool   `query:"wheelchair"`
	Standing      bool   `query:"standing" doc:"Only places in areas."`
	Except        []int  `query:"except" maxItems:"500" doc:"Seats that the sale has already."`
}

// Suggestion is seats that were free a moment ago. Nothing holds them.
type Suggestion struct {
	Groups [][]int `json:"groups" doc:"Adjoining seats. More than one group is a split party."`
}

func (s *Service) describeOffer(ctx context.Context, id string) (Offer, error) {
	offer, err := s.offer(ctx, id)
	if err != nil {
		return Offer{}, err
	}
	view := Offer{Bands: make([]Band, len(offer.Plan.Bands)), Allocations: []Allocation{}}
	for i, name := range offer.Plan.Bands {
		view.Bands[i] = Band{Name: name, Prices: []Price{}}
		for _, p := range offer.Prices {
			if p.Band == i {
				view.Bands[i].Prices = append(view.Bands[i].Prices, Price{PriceTypeID: db.FormatID(p.TypeID), Name: p.TypeName.In(i18n.From(ctx)), Amount: p.Amount})
			}
		}
	}
	rows, err := sql.New(s.Pool).Withheld(ctx, offer.ID)
	for i, row := range rows {
		if i == 0 || row.ID != rows[i-1].ID {
			view.Allocations = append(view.Allocations, Allocation{ID: db.FormatID(row.ID), Name: row.Name})
		}
		view.Allocations[len(view.Allocations)-1].Left++
	}
	return view, err
}

func (s *Service) suggest(ctx context.Context, wish Wish) (Suggestion, error) {
	offer, err := s.offer(ctx, wish.PerformanceID)
	if err != nil {
		return Suggestion{}, err
	}
	free, err := s.candidates(ctx, offer, wish)
	if err != nil {
		return Suggestion{}, err
	}
	bands := make([]bool, len(offer.Plan.Bands))
	for _, price := range offer.Prices {
		bands[price.Band] = wish.Band < 0 || wish.Band == price.Band
	}
	party := seating.Wish{Party: wish.Party, Bands: bands, Needs: seating.Needs{Wheelchair: wish.Wheelchair}}
	if wish.AllocationID == "" {
		party.Blocks = offer.Blocks
	}
	choice, err := offer.Seating().Best(free, party)
	if errors.Is(err, seating.ErrNotEnough) {
		return Suggestion{}, fault.New(fault.Conflict, "not_enough_seats", "Too few of the free seats suit the party.")
	}
	if area := choice.Area; area != nil {
		var places []int
		// From the end, since customers are given the first that are free.
		for place := area.First + area.Capacity - 1; len(places) < wish.Party; place-- {
			if free[place] {
				places = append(places, place)
			}
		}
		choice.Groups = [][]int{places}
	}
	return Suggestion{Groups: choice.Groups}, err
}

// candidates says for each place whether the wish may be given it.
func (s *Service) candidates(ctx context.Context, offer *catalogue.Offer, wish Wish) (free []bool, err error) {
	var places []int
	if wish.AllocationID == "" {
		places, err = sql.New(s.Pool).FreeSeats(ctx, offer.ID)
	} else {
		var rows []sql.WithheldRow
		rows, err = sql.New(s.Pool).Withheld(ctx, offer.ID)
		for _, row := range rows {
			if db.FormatID(row.ID) == wish.AllocationID {
				places = append(places, row.Seat)
			}
		}
	}
	free = make([]bool, offer.SeatCount)
	for _, place := range places {
		if place < len(free) {
			free[place] = !slices.Contains(wish.Except, place) && (!wish.Standing || place >= len(offer.Plan.Seats))
		}
	}
	return free, err
}
