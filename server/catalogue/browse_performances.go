package catalogue

import (
	"cmp"
	"context"
	"slices"
	"time"

	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
)

// HallView names a hall.
type HallView struct {
	Slug string `json:"slug"`
	Name string `json:"name"`
}

// PerformanceView is a performance in a list.
type PerformanceView struct {
	ID string `json:"id"`
	Schedule
	EventSlug    string       `json:"eventSlug"`
	Title        string       `json:"title"`
	PictureURL   string       `json:"pictureUrl"`
	Hall         HallView     `json:"hall"`
	Availability Availability `json:"availability" enum:"tickets,notOnSale,soldOut,cancelled,passed,priority,limited,paused"`
	WithPriority Availability `json:"withPriority,omitempty" enum:"tickets,limited,soldOut" doc:"During the priority window, the availability for those whom it admits."`
	SeatCount    int          `json:"seatCount" doc:"The seats and the places of areas."`
	Distanced    bool         `json:"distanced" doc:"Only whole blocks of seats are sold."`
	FreeSeats    int          `json:"freeSeats" doc:"0 unless the general sale or the priority window is on. At most two seconds old."`
	FromPrice    money.Amount `json:"fromPrice" doc:"The lowest price of the default price type."`
	ToPrice      money.Amount `json:"toPrice"`
	QueueID      string       `json:"queueId,omitempty" doc:"The waiting room that guards it now."`
}

// PerformanceDetail is what the pages of one performance need.
type PerformanceDetail struct {
	PerformanceView
	PlanHash           string            `json:"planHash"`
	PlanURL            string            `json:"planUrl"`
	Bands              []BandView        `json:"bands" doc:"In the order of the plan's bands."`
	Blocks             [][]int           `json:"blocks,omitempty" doc:"If distanced, the seats that are held and released together. No other seat is for sale."`
	MovedSeats         []MovedSeats      `json:"movedSeats,omitempty" doc:"Places that are sold in another band than the plan has them in."`
	Photos             map[string]string `json:"photos" doc:"The address of the venue's photo from a section, by the section's name in the plan."`
	Rehearsal          bool              `json:"rehearsal,omitempty" doc:"An unlisted copy for load tests, whose tickets admit nobody."`
	Draft              bool              `json:"draft,omitempty" doc:"It is not published. Only staff get such an answer."`
	BookingFee         money.Amount      `json:"bookingFee" doc:"Its own, or else the venue's."`
	HasForm            bool              `json:"hasForm,omitempty" doc:"Its event asks questions of those who come."`
	CompanionsReleased bool              `json:"companionsReleased" doc:"Companion seats are sold without a wheelchair place."`
}

// BandView is a price band with its prices.
type BandView struct {
	Name   string      `json:"name"`
	Prices []PriceView `json:"prices"`
	Locked []PriceView `json:"locked,omitempty" doc:"Prices that need a privilege or a promo code."`
}

// PriceView is one price type's price.
type PriceView struct {
	PriceTypeID string       `json:"priceTypeId"`
	Name        string       `json:"name"`
	Amount      money.Amount `json:"amount"`
	OnlyFor     Lock         `json:"onlyFor,omitempty" doc:"Any one of these privileges unlocks it, as does a promo code that says so."`
}

// Page selects a part of a list.
type Page struct {
	Limit  int `query:"limit" default:"100" minimum:"1" maximum:"200"`
	Offset int `query:"offset" minimum:"0" maximum:"1000000"`
}

// PerformanceQuery filters the upcoming performances.
type PerformanceQuery struct {
	OnSale bool `query:"onSale" doc:"Only those where anyone can take a single seat now."`
	Page
}

// PerformanceList is a page of performances.
type PerformanceList struct {
	Items []PerformanceView `json:"items"`
	More  bool              `json:"more" doc:"Another page follows."`
}

func (c *Catalogue) listPerformances(ctx context.Context, query PerformanceQuery) (PerformanceList, error) {
	ids, err := sql.New(c.pool).FindPerformances(ctx, sql.FindPerformancesParams{
		Now: time.Now(), OnSale: query.OnSale, PageSize: query.Limit + 1, Skipped: query.Offset,
	})
	if err != nil {
		return PerformanceList{}, err
	}
	list := PerformanceList{More: len(ids) > query.Limit}
	ids = ids[:min(len(ids), query.Limit)]
	performances, err := ReadPerformances(ctx, c.pool, ids)
	if err != nil {
		return PerformanceList{}, err
	}
	slices.SortFunc(performances, func(a, b Performance) int { return slices.Index(ids, a.ID) - slices.Index(ids, b.ID) })
	list.Items, err = c.views(ctx, performances)
	return list, err
}

func (c *Catalogue) showPerformance(ctx context.Context, id int64) (PerformanceDetail, error) {
	offer, err := c.Offer(ctx, id)
	if err != nil {
		return PerformanceDetail{}, err
	}
	return c.Detail(ctx, offer)
}

// Detail words an offer as the shop's pages get it.
func (c *Catalogue) Detail(ctx context.Context, offer *Offer) (PerformanceDetail, error) {
	venue, err := c.settings.Current(ctx)
	if err != nil {
		return PerformanceDetail{}, err
	}
	views, err := c.views(ctx, []Performance{offer.Performance})
	if err != nil {
		return PerformanceDetail{}, err
	}
	detail := PerformanceDetail{
		PerformanceView: views[0], PlanHash: offer.planHash, PlanURL: planURL(offer.planHash),
		MovedSeats: offer.moved, Draft: offer.Draft, Photos: offer.photos, Rehearsal: offer.Rehearsal, CompanionsReleased: offer.CompanionsReleased,
		HasForm: offer.HasForm && !offer.Rehearsal,
	}
	detail.BookingFee = *cmp.Or(offer.BookingFee, &venue.BookingFee)
	if offer.Blocks != nil {
		detail.Blocks = offer.Blocks.List()
	}
	for _, name := range offer.Plan.Bands {
		detail.Bands = append(detail.Bands, BandView{Name: name, Prices: []PriceView{}})
	}
	for _, price := range offeredIn(Privileged, offer.allPrices) {
		view := PriceView{PriceTypeID: db.FormatID(price.TypeID), Name: price.TypeName.In(i18n.From(ctx)), Amount: price.Amount, OnlyFor: price.lock}
		if band := &detail.Bands[price.Band]; len(price.lock) > 0 {
			band.Locked = append(band.Locked, view)
		} else {
			band.Prices = append(band.Prices, view)
		}
	}
	return detail, nil
}

// Views lists those of the performances that are published, by date. Call it outside a transaction.
func (c *Catalogue) Views(ctx context.Context, ids []int64) ([]PerformanceView, error) {
	performances, err := ReadPerformances(ctx, c.pool, ids)
	if err != nil {
		return nil, err
	}
	return c.views(ctx, slices.DeleteFunc(performances, func(p Performance) bool { return p.Draft }))
}

func (c *Catalogue) views(ctx context.Context, performances []Performance) ([]PerformanceView, error) {
	venue, err := c.settings.Current(ctx)
	if err != nil {
		return nil, err
	}
	lang, now := i18n.From(ctx), time.Now()
	views := make([]PerformanceView, len(performances))
	for i, p := range performances {
		view := PerformanceView{
			ID: db.FormatID(p.ID), Schedule: p.Schedule, EventSlug: p.EventSlug, Title: p.Title.In(lang),
			PictureURL: PictureURL(p.pictureHash), Hall: HallView{Slug: p.HallSlug, Name: p.Hall.In(lang)},
			Availability: p.window(now), SeatCount: p.SeatCount, Distanced: p.Distanced,
		}
		view.FromPrice, view.ToPrice = p.priceRange(db.ParseID(venue.DefaultPriceTypeID))
		if roomID := p.Queue.At(now); roomID != 0 {
			view.QueueID = db.FormatID(roomID)
		}
		if view.Availability == Tickets || view.Availability == Priority {
			count, err := c.counts.Get(ctx, p.ID)
			if err != nil {
				return nil, err
			}
			view.FreeSeats = count.Free
			if label := stockLabel(count.ForSale, count.Free, count.Held, venue.LimitedPercent); view.Availability == Priority {
				view.WithPriority = label
			} else {
				view.Availability = label
			}
		}
		views[i] = view
	}
	return views, nil
}

func (p *Performance) priceRange(typeID int64) (lowest, highest money.Amount) {
	var amounts []money.Amount
	for _, price := range p.Prices {
		if price.TypeID == typeID {
			amounts = append(amounts, price.Amount)
		}
	}
	if len(amounts) == 0 {
		return 0, 0
	}
	return slices.Min(amounts), slices.Max(amounts)
}
