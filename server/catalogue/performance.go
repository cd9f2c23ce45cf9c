package catalogue

import (
	"context"

	"parkett/seatmaps"
	"parkett/seatmaps/seating"
	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
)

// Performance is one date of an event, in one hall.
type Performance struct {
	ID int64
	Schedule
	// SeatCount includes the places of areas.
	SeatCount int
	// Distanced performances sell only whole blocks of seats.
	Distanced bool
	// Rehearsal marks an unlisted copy for load tests.
	Rehearsal bool
	// CompanionsReleased lets anyone buy a companion seat.
	CompanionsReleased bool
	// HasForm says that its event asks questions.
	HasForm   bool
	EventID   int64
	EventSlug string
	Title     i18n.Text
	HallSlug  string
	Hall      i18n.Text
	// Prices are those that are open to all. Offer.In gives another mode's.
	Prices []Price
	Charges
	Limits       []Limit
	Queue        Queue
	allPrices    []Price
	hallID       int64
	planHash     string
	pictureHash  string
	bandsVersion int64
}

// Price is what one price type costs in one band.
type Price struct {
	// Band indexes the plan's bands.
	Band     int
	TypeID   int64
	TypeName i18n.Text
	Amount   money.Amount
	modes    []string
	lock     Lock
}

// Charges are what comes with a performance's prices.
type Charges struct {
	VATClass string
	// BookingFee is nil where the venue's applies.
	BookingFee *money.Amount
}

// PlanHash is the same for performances whose seats have the same indexes.
func (p *Performance) PlanHash() string { return p.planHash }

// PictureURL is where its event's picture is.
func (p *Performance) PictureURL() string { return PictureURL(p.pictureHash) }

// Price looks up a band's price for a price type.
func (p *Performance) Price(band int, typeID int64) (Price, bool) {
	for _, price := range p.Prices {
		if price.Band == band && price.TypeID == typeID {
			return price, true
		}
	}
	return Price{}, false
}

// Offer is a performance with its plan: all that is needed to draft a ticket.
// It is shared, and must not be changed.
type Offer struct {
	Performance
	// Plan has each place in the band that this performance sells it in.
	Plan *seatmaps.Plan
	// Blocks is nil unless the performance is distanced.
	Blocks *seating.Blocks

	seating *layouts
	photos  map[string]string
	// drawn is the hall's own plan, and moved how Plan differs from it.
	drawn *seatmaps.Plan
	moved []MovedSeats
}

// Offer returns a published performance as it was at most a second ago.
func (c *Catalogue) Offer(ctx context.Context, id int64) (*Offer, error) {
	offer, err := c.OfferOrDraft(ctx, id)
	if err == nil && offer.Draft {
		return nil, PerformanceNotFound()
	}
	return offer, err
}

// OfferOrDraft is Offer for staff, and for seats that are in a basket already.
func (c *Catalogue) OfferOrDraft(ctx context.Context, id int64) (*Offer, error) {
	return c.offers.Get(ctx, id)
}

func (c *Catalogue) loadOffer(ctx context.Context, id int64) (*Offer, error) {
	performances, err := ReadPerformances(ctx, c.pool, []int64{id})
	if err != nil {
		return nil, err
	}
	if len(performances) == 0 {
		return nil, PerformanceNotFound()
	}
	stored, err := c.plans.Get(ctx, performances[0].planHash)
	if err != nil {
		return nil, err
	}
	offer := &Offer{Performance: performances[0], Plan: stored.plan, drawn: stored.plan, seating: stored.seating}
	if err := c.applyBands(ctx, offer); err != nil {
		return nil, err
	}
	if offer.Distanced {
		if offer.Blocks, err = c.blocks.Get(ctx, id); err != nil {
			return nil, err
		}
	}
	offer.photos, err = photoURLs(ctx, c.pool, offer.hallID)
	return offer, err
}

// PerformanceNotFound is the refusal of an id that names no performance.
func PerformanceNotFound() error {
	return fault.New(fault.NotFound, "performance_not_found", "There is no such performance.")
}

// ReadPerformances returns those of the performances that exist, drafts too, by date, as q sees them.
func ReadPerformances(ctx context.Context, q db.Querier, ids []int64) ([]Performance, error) {
	rows, err := sql.New(q).Performances(ctx, ids)
	if err != nil {
		return nil, err
	}
	priceRows, err := sql.New(q).Prices(ctx, ids)
	if err != nil {
		return nil, err
	}
	limits, err := readLimits(ctx, q, ids)
	if err != nil {
		return nil, err
	}
	prices := map[int64][]Price{}
	for _, row := range priceRows {
		prices[row.PerformanceID] = append(prices[row.PerformanceID],
			Price{Band: row.Band, TypeID: row.PriceTypeID, TypeName: row.Name, Amount: row.Amount, modes: row.Modes, lock: row.OnlyFor})
	}
	performances := make([]Performance, len(rows))
	for i, row := range rows {
		p := row.Performance
		performances[i] = Performance{
			ID: p.ID, SeatCount: p.SeatCount, Limits: limits[p.ID], planHash: p.PlanHash,
			Prices: offeredIn(General, prices[p.ID]), allPrices: prices[p.ID], Charges: Charges{VATClass: p.VatClass, BookingFee: p.BookingFee},
			EventID: p.EventID, HasForm: row.HasForm, EventSlug: row.EventSlug, Title: row.EventTitle, pictureHash: row.PictureHash,
			Distanced: p.Distanced, Rehearsal: p.Rehearsal, CompanionsReleased: p.CompanionsReleased,
			bandsVersion: p.BandsVersion, hallID: p.HallID, HallSlug: row.Hall.Slug, Hall: row.Hall.Name,
			Queue: Queue{roomID: row.RoomID, from: row.GathersAt, until: row.EndsAt},
			Schedule: Schedule{
				StartsAt: p.StartsAt, PriorityFrom: p.PriorityFrom, Paused: p.Paused,
				SaleFrom: p.SaleFrom, SaleUntil: p.SaleUntil, Cancelled: p.Cancelled, Draft: !row.Published,
				Programme: row.Programme, Ballot: row.Ballot,
			},
		}
		if p.PriorityFrom != nil {
			performances[i].PriorityFor = openTo(p.PriorityFor, row.Programme)
		}
	}
	return performances, nil
}
