// Package tickets owns single tickets: the kind of product that is one seat at one performance.
package tickets

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"parkett/seatmaps"
	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/promotions"
	"parkett/server/settings"
)

const kindName = "ticket"

// Kind sells single tickets.
type Kind struct {
	Catalogue  *catalogue.Catalogue
	Settings   *settings.Store
	Vacancies  *inventory.Vacancies
	Promotions *promotions.Service
}

// Request asks for named seats.
type Request struct {
	PerformanceID string `json:"performanceId"`
	Seats         []int  `json:"seats" doc:"Indexes into the plan's seats."`
	PriceTypeID   string `json:"priceTypeId,omitempty" doc:"The venue's default if absent."`
}

// Kind implements line.Request.
func (Request) Kind() string { return kindName }

// Name implements line.Kind.
func (*Kind) Name() string { return kindName }

// Draft implements line.Kind.
func (k *Kind) Draft(ctx context.Context, request line.Request) ([]line.Line, error) {
	wanted, ok := request.(Request)
	if !ok {
		return nil, fmt.Errorf("tickets cannot be drafted from a %T", request)
	}
	s, err := k.sale(ctx, wanted.PerformanceID)
	if err != nil {
		return nil, err
	}
	return wanted.draft(s)
}

func (r Request) draft(s sale) ([]line.Line, error) {
	if _, err := s.admit(); err != nil {
		return nil, err
	}
	if len(r.Seats) == 0 {
		return nil, fault.InvalidField("seats", "invalid_seat", "Name at least one seat.")
	}
	if err := checkSeats("seats", r.Seats, s.offer.SeatCount); err != nil {
		return nil, err
	}
	if len(r.Seats) > s.venue.MaxTickets {
		return nil, overLimit(s.venue)
	}
	return s.draft(r.Seats, slices.Repeat([]int64{priceTypeOrDefault(s.venue, r.PriceTypeID)}, len(r.Seats)))
}

func priceTypeOrDefault(venue settings.Venue, id string) int64 {
	return db.ParseID(cmp.Or(id, venue.DefaultPriceTypeID))
}

func checkSeats(field string, seats []int, seatCount int) error {
	invalid := func(at []int, format string, args ...any) error {
		return fault.New(fault.Invalid, "invalid_seat", format, args...).With(fault.Facts{Field: field, Seats: at})
	}
	named := make(map[int]bool, len(seats))
	for _, seat := range seats {
		if seat < 0 || seat >= seatCount {
			return invalid([]int{seat}, "There is no seat %d: the seats are 0 to %d.", seat, seatCount-1)
		}
		if named[seat] {
			return invalid([]int{seat}, "Seat %d is named twice.", seat)
		}
		named[seat] = true
	}
	return nil
}

// Line drafts the ticket for one of an offer's seats or places, whether or not it is on sale.
func Line(offer *catalogue.Offer, index int, priceTypeID int64) (line.Line, error) {
	plan, claim := offer.Plan, inventory.Seat{PerformanceID: offer.ID, Index: index}
	// In UTC, as it is after being stored, so that a repeated draft equals the line in the basket.
	admission := &line.Admission{Seat: claim, EventSlug: offer.EventSlug, StartsAt: offer.StartsAt.UTC(), Hall: offer.Hall}
	var band, section int
	if area := plan.AreaOf(index); area != nil {
		band, section = area.Band, area.Section
		admission.Area = new(slices.IndexFunc(plan.Areas, func(other seatmaps.Area) bool { return other.First == area.First }))
		admission.Standing = !area.Seated
	} else {
		seat := plan.Seats[index]
		band, section = seat.Band, plan.Rows[seat.Row].Section
		admission.Row, admission.Label, admission.SeatType = plan.Rows[seat.Row].Label, seat.Label, seat.Type
	}
	price, ok := offer.Price(band, priceTypeID)
	if !ok {
		return line.Line{}, fault.New(fault.Invalid, "invalid_price_type", "Seat %d is not sold at that price type.", index).
			With(fault.Facts{Field: "priceTypeId", Seats: []int{index}})
	}
	admission.Section, admission.Band = translated(plan, plan.Sections[section].Name), plan.Bands[band]
	admission.PriceTypeID, admission.PriceType = price.TypeID, price.TypeName
	return line.Line{
		Key: key(claim), Kind: kindName, Title: titleOf(offer), Price: price.Amount, VATClass: offer.VATClass, BookingFee: offer.BookingFee,
		Traits: line.Traits{Booked: true, Delivered: true, Discountable: true, Rehearsal: offer.Rehearsal},
		Claims: line.Claims{Seats: []inventory.Seat{claim}}, Admission: admission,
	}, nil
}

// titleOf marks a rehearsal in the title, which every page, file and receipt shows.
func titleOf(offer *catalogue.Offer) i18n.Text {
	if !offer.Rehearsal {
		return offer.Title
	}
	marked := make(i18n.Text, len(offer.Title))
	for lang, title := range offer.Title {
		marked[lang] = "TEST: " + title
	}
	return marked
}

func key(seat inventory.Seat) string {
	return fmt.Sprintf("%s:%d:%d", kindName, seat.PerformanceID, seat.Index)
}

func translated(plan *seatmaps.Plan, wording string) i18n.Text {
	text := i18n.Plain(wording)
	for lang, translations := range plan.Translations {
		if translation, ok := translations[wording]; ok {
			text[lang] = translation
		}
	}
	return text
}
