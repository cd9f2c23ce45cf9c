package ballots

import (
	"context"
	"slices"

	"parkett/seatmaps/seating"
	"parkett/server/ballots/internal/sql"
	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

// offers are a ballot's performances that can be sold, by id.
type offers map[int64]*catalogue.Offer

// offersOf must be called outside a transaction.
func (s *Service) offersOf(ctx context.Context, b ballot) (offers, error) {
	all := offers{}
	for _, date := range b.dates {
		offer, err := s.Catalogue.OfferOrDraft(ctx, date.PerformanceID)
		if err != nil {
			return nil, err
		}
		if !offer.Draft {
			all[offer.ID] = offer
		}
	}
	return all, nil
}

// house is what a ballot has left to give at one performance.
type house struct {
	offer     *catalogue.Offer
	priceType int64
	free      []bool
	// left is how many more tickets it may give.
	left int
	// full remembers the parties that it has had no room for, since it only gets fuller.
	full map[party]bool
}

type party struct {
	tickets    int
	mostPrice  money.Amount
	wheelchair bool
}

// houses has none for a performance that is cancelled, has begun or is not published.
type houses map[int64]*house

func openHouses(ctx context.Context, q db.Querier, venue settings.Venue, b ballot, offered offers) (houses, error) {
	all := houses{}
	for _, date := range b.dates {
		offer := offered[date.PerformanceID]
		if offer == nil || date.Cancelled || !b.now.Before(date.StartsAt) {
			continue
		}
		places, err := sql.New(q).FreeSeats(ctx, offer.ID)
		if err != nil {
			return nil, err
		}
		h := &house{offer: offer, priceType: priceType(venue), free: make([]bool, offer.SeatCount), left: offer.SeatCount, full: map[party]bool{}}
		for _, place := range places {
			h.free[place] = true
		}
		if date.Places > 0 {
			h.left = date.Places
		}
		all[offer.ID] = h
	}
	return all, nil
}

// room is the most tickets that it can still give.
func (h *house) room() (places int) {
	for _, free := range h.free {
		if free {
			places++
		}
	}
	return min(places, h.left)
}

func (h *house) take(seats []int) {
	for _, seat := range seats {
		h.free[seat] = false
	}
	h.left -= len(seats)
}

// best returns the best seats for the whole party, or none.
func (h *house) best(p party) []int {
	if p.tickets > h.left || h.full[p] {
		return nil
	}
	bands := make([]bool, len(h.offer.Plan.Bands))
	for band := range bands {
		price, sold := h.offer.Price(band, h.priceType)
		bands[band] = sold && (p.mostPrice == 0 || price.Amount <= p.mostPrice)
	}
	choice, err := h.offer.Seating().Best(h.free, seating.Wish{
		Party: p.tickets, Bands: bands, Needs: seating.Needs{Wheelchair: p.wheelchair}, Blocks: h.offer.Blocks,
	})
	h.full[p] = err != nil
	seats := slices.Concat(choice.Groups...)
	if area := choice.Area; area != nil {
		for place := area.First; len(seats) < p.tickets; place++ {
			if h.free[place] {
				seats = append(seats, place)
			}
		}
	}
	return seats
}

// allot gives an entry the first of its choices that has room for the whole party, or nothing.
func (all houses) allot(entry *sql.BallotEntry) {
	entry.PerformanceID, entry.Seats = 0, []int{}
	for _, id := range entry.Choices {
		if h := all[id]; h != nil {
			if seats := h.best(party{entry.Tickets, money.Amount(entry.MostPrice), entry.Wheelchair}); len(seats) > 0 {
				h.take(seats)
				entry.PerformanceID, entry.Seats = id, seats
				return
			}
		}
	}
}
