// Package line owns the contract between the basket and the kinds of product:
// what a line is, and what a kind must provide.
package line

import (
	"time"

	"parkett/seatmaps"
	"parkett/server/inventory"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/settings"
)

// Line is one unit of something in a basket or an order. It copies all that it shows and
// costs, so later changes to the catalogue leave it as it was. Its JSON is stored.
type Line struct {
	// Key is the same for two drafts of the same thing, and unique in a basket.
	Key   string    `json:"key"`
	Kind  string    `json:"kind"`
	Title i18n.Text `json:"title"`
	// Detail says more about the thing, and nothing about a person.
	Detail i18n.Text `json:"detail,omitempty"`
	// Price includes VAT, and is before any discount. A derived line has none.
	Price    money.Amount `json:"price"`
	VATClass string       `json:"vatClass"`
	// BookingFee is nil where the venue's applies.
	BookingFee *money.Amount `json:"bookingFee,omitempty"`
	Traits     Traits        `json:"traits"`
	// Claims is the stock that the line holds in a basket and owns in an order.
	Claims    Claims              `json:"claims"`
	Admission *Admission          `json:"admission,omitempty"`
	For       *Occasion           `json:"for,omitempty"`
	Derived   *pricing.Derivation `json:"derived,omitempty"`
	// Prepaid is set on a ticket that something bought earlier pays for: see PaidWith.
	Prepaid *Prepaid `json:"prepaid,omitempty"`
	Bundle  *Bundle  `json:"bundle,omitempty"`
	// Needs is the key of a line that this one leaves the basket with.
	Needs string `json:"needs,omitempty"`
	// Grants are the buyer's while the line is in the basket. The buyer must have all of Requires.
	Grants   []Privilege `json:"grants,omitempty"`
	Requires []Privilege `json:"requires,omitempty"`
	// Own is the kind's own facts: see With. It is JSON in a string, which PostgreSQL gives back unchanged.
	Own string `json:"own,omitempty"`
	// Gone is set on a line that is read from an order which no longer has it.
	Gone Gone `json:"-"`
}

// Gone is why a bought line is no longer its order's.
type Gone string

// The reasons.
const (
	Returned Gone = "returned"
	// Moved lines have been exchanged for those of a new order.
	Moved Gone = "moved"
)

// Traits are how a line behaves. Other code reads these, never the kind's name.
type Traits struct {
	// Booked lines bear the booking fee.
	Booked bool `json:"booked,omitempty"`
	// Delivered lines are shown on a phone, printed, collected or posted, as the buyer chooses.
	Delivered bool `json:"delivered,omitempty"`
	// Shipped lines are goods, which are collected or posted.
	Shipped bool `json:"shipped,omitempty"`
	// Discountable lines can be lowered by a promo code.
	Discountable bool `json:"discountable,omitempty"`
	// StoredValue lines are money in another form, and cannot be paid with vouchers or credit.
	StoredValue bool `json:"storedValue,omitempty"`
	// Lasting lines stay of use to the buyer when the rest of their order is returned.
	Lasting bool `json:"lasting,omitempty"`
	// Recurring lines are meant to be charged again later, under a mandate.
	Recurring bool `json:"recurring,omitempty"`
	// Rehearsal lines are for a copy of a performance that a load test sells. They share a basket with nothing else.
	Rehearsal bool `json:"rehearsal,omitempty"`
}

// Occasion is the performance that a line is bought for, without admitting to it.
type Occasion struct {
	PerformanceID int64     `json:"performanceId"`
	Title         i18n.Text `json:"title"`
	// StartsAt is in UTC.
	StartsAt time.Time `json:"startsAt"`
}

// Admission is the place at a performance that a line gives.
type Admission struct {
	Seat        inventory.Seat    `json:"seat"`
	EventSlug   string            `json:"eventSlug"`
	StartsAt    time.Time         `json:"startsAt"`
	Hall        i18n.Text         `json:"hall"`
	Section     i18n.Text         `json:"section"`
	Row         string            `json:"row"`
	Label       string            `json:"label"`
	Band        string            `json:"band"`
	SeatType    seatmaps.SeatType `json:"seatType,omitempty"`
	PriceTypeID int64             `json:"priceTypeId"`
	PriceType   i18n.Text         `json:"priceType"`
	// Area indexes the plan's areas, for a place without a row and a label.
	Area     *int `json:"area,omitempty"`
	Standing bool `json:"standing,omitempty"`
}

// PerformanceID is that of the performance which the line admits to or is bought for, or 0.
func (l Line) PerformanceID() int64 {
	switch {
	case l.Admission != nil:
		return l.Admission.Seat.PerformanceID
	case l.For != nil:
		return l.For.PerformanceID
	}
	return 0
}

// Admissions counts the lines that are tickets.
func Admissions(lines []Line) (count int) {
	for _, l := range lines {
		if l.Admission != nil {
			count++
		}
	}
	return count
}

// Item is the line as pricing sees it.
func (l Line) Item() pricing.Item {
	item := pricing.Item{
		Key: l.Key, Kind: l.Kind, PerformanceID: l.PerformanceID(), Price: l.Price, VATClass: l.VATClass, BookingFee: l.BookingFee,
		Booked: l.Traits.Booked, Delivered: l.Traits.Delivered, Shipped: l.Traits.Shipped, Discountable: l.Traits.Discountable, Derived: l.Derived,
	}
	if l.Admission != nil {
		item.PriceTypeID = l.Admission.PriceTypeID
	}
	return item
}

// Price returns the quote for the lines.
func Price(venue settings.Venue, lines []Line, choices pricing.Choices) (pricing.Quote, error) {
	items := make([]pricing.Item, len(lines))
	for i, l := range lines {
		items[i] = l.Item()
	}
	return pricing.Price(venue, items, choices)
}
