package boxoffice

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"parkett/server/boxoffice/internal/sql"
	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/pricing"
	"parkett/server/products/tickets"
	"parkett/server/settings"
)

const mostTickets = 500

// Pick is one seat, or one place in an area.
type Pick struct {
	PerformanceID string `json:"performanceId"`
	Seat          int    `json:"seat" doc:"Its index in the plan."`
	PriceTypeID   string `json:"priceTypeId,omitempty" doc:"If absent, the venue's default, or else the first that the seat is sold at."`
}

// Choice is the tickets of a sale that is being made.
type Choice struct {
	Tickets       []Pick `json:"tickets" doc:"At most 500."`
	Complimentary bool   `json:"complimentary,omitempty" doc:"They cost nothing, whatever their price types."`
}

// offer returns a performance with the box office's prices.
func (s *Service) offer(ctx context.Context, id string) (*catalogue.Offer, error) {
	offer, err := s.Catalogue.Offer(ctx, db.ParseID(id))
	if err != nil {
		return nil, err
	}
	if offer.Rehearsal {
		return nil, catalogue.PerformanceNotFound()
	}
	return offer.In(catalogue.BoxOffice), nil
}

// draft prices a choice as the shop would. No limit, sale window or rule on seating applies.
func (s *Service) draft(ctx context.Context, venue settings.Venue, choice Choice) ([]line.Line, pricing.Quote, error) {
	if len(choice.Tickets) > mostTickets {
		return nil, pricing.Quote{}, fault.New(fault.Invalid, "sale_limit", "A sale takes at most %d tickets.", mostTickets).
			With(fault.Facts{Field: "tickets", Max: mostTickets})
	}
	offers, named := map[string]*catalogue.Offer{}, map[string]bool{}
	lines := make([]line.Line, len(choice.Tickets))
	for i, pick := range choice.Tickets {
		var err error
		if offers[pick.PerformanceID] == nil {
			if offers[pick.PerformanceID], err = s.offer(ctx, pick.PerformanceID); err != nil {
				return nil, pricing.Quote{}, err
			}
		}
		if lines[i], err = pick.line(venue, offers[pick.PerformanceID]); err != nil {
			return nil, pricing.Quote{}, err
		}
		if named[lines[i].Key] {
			return nil, pricing.Quote{}, fault.InvalidField("tickets", "invalid_seat", "Seat %d is named twice.", pick.Seat)
		}
		if named[lines[i].Key] = true; choice.Complimentary {
			lines[i].Price = 0
		}
	}
	quote, err := line.Price(venue, lines, pricing.Choices{})
	return lines, quote, err
}

func (p Pick) line(venue settings.Venue, offer *catalogue.Offer) (line.Line, error) {
	if p.Seat < 0 || p.Seat >= offer.SeatCount {
		return line.Line{}, fault.InvalidField("tickets", "invalid_seat", "There is no seat %d: the seats are 0 to %d.", p.Seat, offer.SeatCount-1)
	}
	l, err := tickets.Line(offer, p.Seat, db.ParseID(cmp.Or(p.PriceTypeID, venue.DefaultPriceTypeID)))
	for i := 0; err != nil && p.PriceTypeID == "" && i < len(offer.Prices); i++ {
		l, err = tickets.Line(offer, p.Seat, offer.Prices[i].TypeID)
	}
	return l, err
}

// hold prices a choice, and keeps its seats from other buyers while the seller takes payment.
// Seats in an allocation stay there, where no customer can take them.
func (s *Service) hold(ctx context.Context, sale uuid.UUID, choice Choice) (line.Bill, error) {
	if err := (Once{ID: sale}).check(); err != nil {
		return line.Bill{}, err
	}
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return line.Bill{}, err
	}
	lines, quote, err := s.draft(ctx, venue, choice)
	if err != nil {
		return line.Bill{}, err
	}
	performances := checkout.Performances(lines)
	if err := checkout.CheckAhead(ctx, s.Pool, performances); err != nil {
		return line.Bill{}, err
	}
	allocated := map[inventory.Seat]bool{}
	for _, id := range performances {
		rows, err := sql.New(s.Pool).Withheld(ctx, id)
		if err != nil {
			return line.Bill{}, err
		}
		for _, row := range rows {
			allocated[inventory.Seat{PerformanceID: id, Index: row.Seat}] = true
		}
	}
	held := slices.DeleteFunc(slices.Clone(lines), func(l line.Line) bool { return allocated[l.Admission.Seat] })
	return line.NewBill(lines, quote, venue.Currency, i18n.From(ctx)), s.Baskets.HoldAtCounter(ctx, sale, held)
}
