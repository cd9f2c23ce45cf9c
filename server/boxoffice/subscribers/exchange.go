package subscribers

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/seatmaps"
	"parkett/seatmaps/seating"
	"parkett/server/boxoffice/returns"
	"parkett/server/boxoffice/subscribers/internal/sql"
	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/products/packages"
	"parkett/server/products/tickets"
)

// Option is another date for a concert, with the seats that the subscriber would get.
type Option struct {
	PerformanceID string       `json:"performanceId"`
	Title         string       `json:"title"`
	StartsAt      time.Time    `json:"startsAt"`
	Seats         []int        `json:"seats" doc:"Empty if the party cannot be seated."`
	Places        []line.Place `json:"places"`
	Same          bool         `json:"same" doc:"They are the seats that the subscriber has now."`
}

// Options are listed by date.
type Options struct {
	Items []Option `json:"items"`
}

// Exchange takes one of the options. It costs nothing.
type Exchange struct {
	ID            uuid.UUID `json:"id" doc:"Made by the client. A repeat does nothing twice."`
	Concert       string    `json:"concert" maxLength:"80" doc:"The key of the concert that is given up."`
	PerformanceID string    `json:"performanceId" maxLength:"20"`
	Seats         []int     `json:"seats" maxItems:"300" doc:"The option's. No others are given."`
}

// options lists the package's other dates for a concert, and the event's that are on general sale. None is behind a waiting room.
func (s *Service) options(ctx context.Context, purchase sql.PurchasesRow, key string) (evening, Options, error) {
	all := Options{Items: []Option{}}
	p, err := packages.ByID(ctx, s.Pool, purchase.PackageID)
	if err != nil {
		return evening{}, all, err
	}
	evenings, err := eveningsOf(ctx, s.Pool, []uuid.UUID{purchase.ID})
	if err != nil {
		return evening{}, all, err
	}
	at := slices.IndexFunc(evenings[purchase.ID], func(e evening) bool { return e.key() == key })
	if at < 0 {
		return evening{}, all, fault.New(fault.NotFound, "concert_not_found", "The subscription no longer has that concert.")
	}
	e := evenings[purchase.ID][at]
	own, err := s.Catalogue.OfferOrDraft(ctx, e.performanceID)
	if err != nil {
		return e, all, err
	}
	if !e.exchangeable(p) || own.Cancelled {
		return e, all, fault.New(fault.Conflict, "exchange_closed", "The concert can no longer be exchanged.")
	}
	others, err := sql.New(s.Pool).OtherDates(ctx, own.ID)
	if err != nil {
		return e, all, err
	}
	var listed []int64
	if concert := p.ConcertOf(own.ID); concert >= 0 {
		listed = p.Concerts[concert]
	}
	lineup, now := packages.Lineup{Package: p}, time.Now()
	for _, id := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(others, listed)))) {
		offer, err := s.Catalogue.OfferOrDraft(ctx, id)
		if err != nil {
			return e, all, err
		}
		open := offer.CheckOnSale(now) == nil || slices.Contains(listed, id) && lineup.Open(offer)
		if !open || id == own.ID || offer.Distanced || offer.Queue.At(now) != 0 {
			continue
		}
		option, err := s.option(ctx, e, own, offer)
		if err != nil {
			return e, all, err
		}
		all.Items = append(all.Items, option)
	}
	slices.SortStableFunc(all.Items, func(a, b Option) int { return a.StartsAt.Compare(b.StartsAt) })
	return e, all, nil
}

func (s *Service) option(ctx context.Context, e evening, own, offer *catalogue.Offer) (Option, error) {
	lang := i18n.From(ctx)
	option := Option{PerformanceID: db.FormatID(offer.ID), Title: offer.Title.In(lang), StartsAt: offer.StartsAt, Seats: []int{}, Places: []line.Place{}}
	free, err := s.Packages.Free(ctx, offer.ID, 0)
	if err != nil {
		return option, err
	}
	_, seats := inventory.Columns(line.Seats(e.lines))
	option.Same = offer.PlanHash() == own.PlanHash() && !slices.ContainsFunc(seats, func(seat int) bool { return !free[seat] })
	if !option.Same {
		seats = equivalent(e.lines, offer, free)
	}
	lines := make([]line.Line, len(seats))
	for i, seat := range seats {
		if lines[i], err = tickets.Line(offer, seat, e.lines[i].Admission.PriceTypeID); err != nil {
			// The date is not sold at the subscriber's price type.
			option.Same = false
			return option, nil //nolint:nilerr // it is then listed as full
		}
	}
	option.Seats, option.Places = append(option.Seats, seats...), placesOf(lines, lang)
	return option, nil
}

func needsOf(lines []line.Line) seating.Needs {
	return seating.Needs{Wheelchair: slices.ContainsFunc(lines, func(l line.Line) bool { return l.Admission.SeatType == seatmaps.Wheelchair })}
}

// equivalent returns the best seats together in the tickets' band, or else in the best band that is no dearer.
func equivalent(had []line.Line, offer *catalogue.Offer, free []bool) []int {
	first := had[0]
	var bands []int
	for band, name := range offer.Plan.Bands {
		if name == first.Admission.Band {
			bands = slices.Insert(bands, 0, band)
		} else if price, sold := offer.Price(band, first.Admission.PriceTypeID); sold && price.Amount <= first.Bundle.Alone {
			bands = append(bands, band)
		}
	}
	for _, band := range bands {
		seats, split := packages.Together([]packages.Night{{Offer: offer, Band: band, Free: free}}, seating.Wish{Party: len(had), Needs: needsOf(had)})
		if seats != nil && !split {
			return seats
		}
	}
	return nil
}

func (s *Service) exchange(ctx context.Context, purchase sql.PurchasesRow, request Exchange) error {
	done := func() (bool, error) { return sql.New(s.Pool).HasMoved(ctx, request.ID, purchase.ID) }
	if repeat, err := done(); err != nil || repeat {
		return err
	}
	e, options, err := s.options(ctx, purchase, request.Concert)
	if err == nil && !slices.ContainsFunc(options.Items, func(o Option) bool { return o.is(request) }) {
		err = fault.New(fault.Conflict, "exchange_changed", "Those seats are no longer on offer. Choose again.")
	}
	if err != nil {
		// The same request may have got through meanwhile.
		if repeat, _ := done(); repeat {
			return nil
		}
		return err
	}
	wish := returns.MoveWish{Positions: e.positions, PerformanceID: request.PerformanceID, Seats: request.Seats, SamePrice: true}
	return s.Returns.Move(ctx, e.orderID, returns.MoveRequest{ID: request.ID, MoveWish: wish}, 0)
}

func (o Option) is(request Exchange) bool {
	return o.PerformanceID == request.PerformanceID && len(o.Seats) > 0 && slices.Equal(o.Seats, request.Seats)
}
