package packages

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"parkett/seatmaps/seating"
	"parkett/server/basket"
	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

const (
	mostSearches = 30
	// scatterPerLoss is the points of quality by which each lost race widens the choice, so that rivals part ways.
	scatterPerLoss = 8
)

// Wish asks for the best seats for a party at some of a package's concerts.
type Wish struct {
	Dates      []DateWish    `json:"dates" minItems:"1" maxItems:"30" doc:"One of each concert. Whatever the basket has at those concerts is replaced."`
	Tickets    []Quantity    `json:"tickets" maxItems:"50"`
	Needs      seating.Needs `json:"needs,omitzero" required:"false"`
	AllowSplit bool          `json:"allowSplit,omitempty" doc:"Take the fewest groups if the party cannot sit together."`
}

// DateWish is a performance and the band to sit in.
type DateWish struct {
	PerformanceID string `json:"performanceId" maxLength:"20"`
	Band          string `json:"band" maxLength:"100" doc:"Its name."`
}

// Quantity is a number of places at one price type.
type Quantity struct {
	PriceTypeID string `json:"priceTypeId" maxLength:"20"`
	Quantity    int    `json:"quantity" minimum:"0" maximum:"1000"`
}

// Night is a performance, the band that is wanted at it, and its free places.
type Night struct {
	Offer *catalogue.Offer
	Band  int
	Free  []bool
}

func notEnough(ctx context.Context, offer *catalogue.Offer) error {
	title := offer.Title.In(i18n.From(ctx))
	return fault.New(fault.Conflict, "package_sold_out", "Too few of the free seats at %q suit the party.", title).With(fault.Facts{Performance: title})
}

// Together returns the best places that are free on all of some nights with one plan, and whether they split the party. It is nil if there are none.
func Together(nights []Night, wish seating.Wish) (places []int, split bool) {
	first := nights[0]
	plan, free := first.Offer.Plan, slices.Clone(first.Free)
	for _, night := range nights[1:] {
		for i := range free {
			// Staff may have moved a seat to another band on one of the dates.
			free[i] = free[i] && night.Free[i] && (i >= len(plan.Seats) || night.Offer.Plan.Seats[i].Band == plan.Seats[i].Band)
		}
	}
	wish.Bands = make([]bool, len(plan.Bands))
	wish.Bands[first.Band] = true
	choice, err := first.Offer.Seating().Best(free, wish)
	if err != nil {
		return nil, false
	}
	if choice.Area == nil {
		return slices.Concat(choice.Groups...), len(choice.Groups) > 1
	}
	for _, i := range rand.Perm(choice.Area.Capacity) {
		if place := choice.Area.First + i; free[place] && len(places) < wish.Party {
			places = append(places, place)
		}
	}
	return places, false
}

// search is one request for the best seats.
type search struct {
	*Kind
	lineup       *Lineup
	nights       []Night
	wish         seating.Wish
	allowSplit   bool
	priceTypeIDs []int64
}

func (k *Kind) newSearch(ctx context.Context, id int64, wish Wish) (s search, concerts []int, err error) {
	s = search{Kind: k, allowSplit: wish.AllowSplit}
	if s.lineup, err = k.Lineup(ctx, id); err != nil {
		return s, nil, err
	}
	venue, err := k.Settings.Current(ctx)
	if err != nil {
		return s, nil, err
	}
	for _, tickets := range wish.Tickets {
		s.priceTypeIDs = append(s.priceTypeIDs, slices.Repeat([]int64{priceTypeOr(tickets.PriceTypeID, venue.DefaultPriceTypeID)}, tickets.Quantity)...)
	}
	if len(s.priceTypeIDs) == 0 {
		return s, nil, fault.InvalidField("tickets", "no_tickets", "Ask for at least one place.")
	}
	if len(s.priceTypeIDs) > venue.MaxPackagePlaces {
		return s, nil, overLimit(venue)
	}
	s.wish = seating.Wish{Party: len(s.priceTypeIDs), Needs: wish.Needs}
	ids, bands := make([]string, len(wish.Dates)), map[int64]string{}
	for i, date := range wish.Dates {
		ids[i], bands[db.ParseID(date.PerformanceID)] = date.PerformanceID, date.Band
	}
	offers, concerts, err := s.lineup.dates("dates", ids)
	if err != nil {
		return s, nil, err
	}
	for _, offer := range offers {
		band := s.lineup.BandAt(offer, bands[offer.ID], s.priceTypeIDs...)
		if band < 0 {
			return s, nil, fault.InvalidField("dates", "invalid_price_type", "The package is not sold in band %.40q at all of those price types.", bands[offer.ID])
		}
		s.nights = append(s.nights, Night{Offer: offer, Band: band})
	}
	return s, concerts, k.checkSale(ctx, s.lineup, offers)
}

// holdBest chooses from this node's picture of the halls, holds like any buyer, and chooses again if a rival was quicker.
func (k *Kind) holdBest(ctx context.Context, baskets *basket.Service, id int64, wish Wish) (basket.View, error) {
	s, concerts, err := k.newSearch(ctx, id, wish)
	if err != nil {
		return basket.View{}, err
	}
	visitor := httpx.VisitorFrom(ctx)
	b, err := baskets.Read(ctx, visitor)
	if err != nil {
		return basket.View{}, err
	}
	replaced := slices.DeleteFunc(slices.Clone(b.Lines()), func(l line.Line) bool { return !atConcerts(l, id, concerts) })
	maxAge := time.Second
	for range mostSearches {
		if err := s.look(ctx, maxAge, line.Seats(replaced)); err != nil {
			return basket.View{}, err
		}
		drafts, err := s.choose(ctx)
		if err != nil && maxAge == 0 {
			return basket.View{}, err
		}
		// Nobody is refused on an old picture.
		if maxAge = 0; err != nil {
			continue
		}
		view, err := baskets.Change(ctx, visitor, replace(id, concerts, drafts))
		if fault.Code(err) != inventory.SeatTaken {
			return view, err
		}
		s.wish.Scatter, s.wish.Seed = min(100, s.wish.Scatter+scatterPerLoss), rand.Uint64()
	}
	return basket.View{}, basket.Crowded()
}

// look counts the seats that are being given up as free.
func (s *search) look(ctx context.Context, maxAge time.Duration, own []inventory.Seat) (err error) {
	for i := range s.nights {
		night := &s.nights[i]
		if night.Free, err = s.Free(ctx, night.Offer.ID, maxAge); err != nil {
			return err
		}
		for _, seat := range own {
			if seat.PerformanceID == night.Offer.ID {
				night.Free[seat.Index] = true
			}
		}
	}
	return nil
}

// InHalls groups nights that can have the same seats.
func InHalls(nights []Night) (halls [][]Night) {
	for _, night := range nights {
		i := slices.IndexFunc(halls, func(hall []Night) bool {
			return hall[0].Offer.PlanHash() == night.Offer.PlanHash() && hall[0].Band == night.Band
		})
		if i < 0 {
			i, halls = len(halls), append(halls, nil)
		}
		halls[i] = append(halls[i], night)
	}
	return halls
}

// choose gives a series the same seats on all its dates in a hall, a package those if it can, and a flex package each night's best.
func (s *search) choose(ctx context.Context) (drafts []line.Line, err error) {
	halls := InHalls(s.nights)
	if s.lineup.Type == Flex {
		halls = slices.Collect(slices.Chunk(s.nights, 1))
	}
	for _, hall := range halls {
		common, split := Together(hall, s.wish)
		var homes []int
		for _, night := range hall {
			seats, apart := common, split
			if s.lineup.Type == Set && (common == nil || split) {
				seats, apart = Together([]Night{night}, s.wish)
			}
			if seats == nil {
				return nil, notEnough(ctx, night.Offer)
			}
			if apart && !s.allowSplit {
				return nil, fault.New(fault.Conflict, "package_would_split", "The party cannot sit together in that band.")
			}
			if homes == nil {
				homes = seats
			}
			for i, seat := range seats {
				l, err := s.part(ctx, s.lineup, night.Offer, seat, homes[i], s.priceTypeIDs[i])
				if err != nil {
					return nil, err
				}
				drafts = append(drafts, l)
			}
		}
	}
	return drafts, nil
}
