package line

import (
	"encoding/json"
	"time"

	"parkett/seatmaps"
	"parkett/server/ledger"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
	"parkett/server/pricing"
)

// View is a priced line in one language.
type View struct {
	Key    string       `json:"key"`
	Kind   string       `json:"kind"`
	Title  string       `json:"title"`
	Detail string       `json:"detail,omitempty"`
	Price  money.Amount `json:"price" doc:"Before any discount."`
	pricing.Charge
	Gone Gone `json:"gone,omitempty" enum:"returned,moved" doc:"Why a bought line is no longer the order's."`

	For    *OccasionView   `json:"for,omitempty" doc:"The performance that it is bought for, if it does not admit to one."`
	Needs  string          `json:"needs,omitempty" doc:"The key of a line that it leaves the basket with."`
	Traits Traits          `json:"traits"`
	Bundle *Bundle         `json:"bundle,omitempty" doc:"Present on a ticket that is a part of a package, which detail names."`
	Own    json.RawMessage `json:"own,omitempty" doc:"Facts of its kind."`
	// The rest is present on lines that admit to a performance.
	PerformanceID string `json:"performanceId,omitempty"`
	Seat          *int   `json:"seat,omitempty" doc:"The seat's index in the plan."`
	Place         *Place `json:"place,omitempty"`
	PrepaidBy     string `json:"prepaidBy,omitempty" doc:"The id of the ticket subscription whose voucher pays for it."`
}

// OccasionView is an occasion in one language.
type OccasionView struct {
	PerformanceID string    `json:"performanceId"`
	Title         string    `json:"title"`
	StartsAt      time.Time `json:"startsAt"`
}

// Place is an admission in words.
type Place struct {
	EventSlug   string            `json:"eventSlug"`
	StartsAt    time.Time         `json:"startsAt"`
	Hall        string            `json:"hall"`
	Section     string            `json:"section"`
	Row         string            `json:"row"`
	Label       string            `json:"label"`
	Band        string            `json:"band"`
	SeatType    seatmaps.SeatType `json:"seatType,omitempty" enum:"wheelchair,companion,restrictedView,information"`
	PriceTypeID string            `json:"priceTypeId"`
	PriceType   string            `json:"priceType"`
	Area        *int              `json:"area,omitempty" doc:"For a place in an area, the index into the plan's areas. Section is then the area's name, and row and label are empty."`
	Standing    bool              `json:"standing,omitempty" doc:"The area has no seats."`
}

// In words the admission in one language.
func (a Admission) In(lang string) Place {
	return Place{
		EventSlug: a.EventSlug, StartsAt: a.StartsAt, Hall: a.Hall.In(lang), Section: a.Section.In(lang),
		Row: a.Row, Label: a.Label, Band: a.Band, SeatType: a.SeatType,
		PriceTypeID: db.FormatID(a.PriceTypeID), PriceType: a.PriceType.In(lang), Area: a.Area, Standing: a.Standing,
	}
}

// Bill is lines and their totals, as both a basket and an order show them.
type Bill struct {
	Lines     []View       `json:"lines"`
	Currency  string       `json:"currency"`
	Rehearsal bool         `json:"rehearsal,omitempty" doc:"The lines are a load test's: no money moves, and the tickets admit nobody."`
	Discount  money.Amount `json:"discount,omitempty" doc:"What has been taken off the lines' prices."`
	pricing.Totals
	Deductions ledger.Deductions `json:"deductions,omitempty" doc:"What vouchers and credit pay of the total."`
}

// NewBill words the lines in lang. The quote is the one for these lines.
func NewBill(lines []Line, quote pricing.Quote, currency, lang string) Bill {
	bill := Bill{Lines: make([]View, len(lines)), Currency: currency, Rehearsal: RehearsalOf(lines) != 0, Totals: quote.Totals()}
	for i, l := range lines {
		view := View{
			Key: l.Key, Kind: l.Kind, Title: l.Title.In(lang), Detail: l.Detail.In(lang), Price: l.Price, Charge: quote.Items[i], Gone: l.Gone,
			Needs: l.Needs, Traits: l.Traits, Bundle: l.Bundle, Own: json.RawMessage(l.Own),
		}
		if l.Derived != nil {
			view.Price = view.Total
		}
		bill.Discount += view.Price - view.Total
		if l.For != nil {
			view.For = &OccasionView{PerformanceID: db.FormatID(l.For.PerformanceID), Title: l.For.Title.In(lang), StartsAt: l.For.StartsAt}
		}
		if a := l.Admission; a != nil {
			view.PerformanceID, view.Seat = db.FormatID(a.Seat.PerformanceID), &a.Seat.Index
			view.Place = new(a.In(lang))
		}
		if l.Prepaid != nil {
			view.PrepaidBy = db.FormatID(l.Prepaid.ID)
		}
		bill.Lines[i] = view
	}
	return bill
}
