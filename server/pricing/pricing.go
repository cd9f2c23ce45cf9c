// Package pricing owns the one pure function that turns lines into a total.
package pricing

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"parkett/server/platform/money"
	"parkett/server/settings"
)

// The VAT classes, whose dated rates are in the database.
const (
	ClassAdmission = "admission"
	ClassFee       = "fee"
	// ClassStandard is for goods, alcohol and most services.
	ClassStandard = "standard"
	ClassFood     = "food"
	// ClassExempt is for gifts and vouchers, which are outside VAT.
	ClassExempt = "exempt"
)

// The codes of the fees.
const (
	BookingFee = "bookingFee"
	Postage    = "postage"
)

// Choices are the buyer's choices that cost something.
type Choices struct {
	// Post adds postage, if any item is delivered.
	Post bool
	// PostGoods adds it if any is shipped. One postage covers both.
	PostGoods bool
	// Discount is nil for none.
	Discount *Discount
}

// Item is what pricing needs to know of a line.
type Item struct {
	Key, Kind string
	// These are 0 for an item that is for no performance, or has no price type.
	PerformanceID, PriceTypeID int64
	// Price includes VAT.
	Price    money.Amount
	VATClass string
	// Booked items bear the booking fee, unless they are free.
	Booked bool
	// BookingFee is nil where the venue's applies.
	BookingFee *money.Amount
	// Delivered and Shipped items each reach the buyer in a way that the buyer chooses.
	Delivered, Shipped bool
	Discountable       bool
	// Derived is nil for an item with a price of its own.
	Derived *Derivation
}

// Charge is an amount with the VAT inside it.
type Charge struct {
	Total   money.Amount `json:"total"`
	VATRate money.Rate   `json:"vatRate" doc:"Hundredths of a percent: 600 is 6%."`
	VAT     money.Amount `json:"vat"`
}

// Fee is a charge that follows from the items.
type Fee struct {
	Code     string `json:"code" enum:"bookingFee,postage"`
	Quantity int    `json:"quantity"`
	Charge
}

// Quote is the price of some items.
type Quote struct {
	// Items has one charge for each item, in their order.
	Items []Charge
	Fees  []Fee
}

// Totals is a quote summed up.
type Totals struct {
	Subtotal money.Amount `json:"subtotal" doc:"The lines after any discount, without fees."`
	Fees     []Fee        `json:"fees"`
	Total    money.Amount `json:"total"`
	VAT      []Charge     `json:"vat" doc:"The total split by VAT rate."`
}

// Price works in one order: base prices, discount, fees, derived items, VAT. VAT is worked
// out once for each rate and spread over the charges, so the parts add up to the whole.
func Price(venue settings.Venue, items []Item, choices Choices) (Quote, error) {
	quote := Quote{Items: make([]Charge, len(items))}
	byRate := map[money.Rate][]*Charge{}
	charge := func(into *Charge, total money.Amount, class string) error {
		rate, ok := venue.VAT[class]
		if !ok {
			return fmt.Errorf("no VAT rate applies to %q today", class)
		}
		*into = Charge{Total: total, VATRate: rate}
		byRate[rate] = append(byRate[rate], into)
		return nil
	}

	prices := make([]money.Amount, len(items))
	for i, item := range items {
		if item.Derived == nil {
			prices[i] = item.Price
		}
	}
	if choices.Discount != nil {
		choices.Discount.takeOff(items, prices)
	}
	quote.Fees = bookingFees(venue, items, prices)
	posted := func(item Item) bool { return choices.Post && item.Delivered || choices.PostGoods && item.Shipped }
	if venue.Postage > 0 && slices.ContainsFunc(items, posted) {
		quote.Fees = append(quote.Fees, Fee{Code: Postage, Quantity: 1, Charge: Charge{Total: venue.Postage}})
	}
	var base money.Amount
	for _, price := range prices {
		base += price
	}
	for _, fee := range quote.Fees {
		base += fee.Total
	}
	derive(items, prices, base)

	for i, item := range items {
		if err := charge(&quote.Items[i], prices[i], item.VATClass); err != nil {
			return Quote{}, err
		}
	}
	for i := range quote.Fees {
		if err := charge(&quote.Fees[i].Charge, quote.Fees[i].Total, ClassFee); err != nil {
			return Quote{}, err
		}
	}
	for rate, charges := range byRate {
		spreadVAT(rate, charges)
	}
	return quote, nil
}

// bookingFees has one fee for each amount, lowest first. A fee per order is the highest among the items.
func bookingFees(venue settings.Venue, items []Item, prices []money.Amount) (fees []Fee) {
	booked := map[money.Amount]int{}
	for i, item := range items {
		if each := *cmp.Or(item.BookingFee, &venue.BookingFee); item.Booked && prices[i] > 0 && each > 0 {
			booked[each]++
		}
	}
	for _, each := range slices.Sorted(maps.Keys(booked)) {
		if venue.BookingFeePerOrder {
			fees, booked[each] = nil, 1
		}
		fees = append(fees, Fee{Code: BookingFee, Quantity: booked[each], Charge: Charge{Total: money.Amount(booked[each]) * each}})
	}
	return fees
}

func spreadVAT(rate money.Rate, charges []*Charge) {
	var gross money.Amount
	weights := make([]money.Amount, len(charges))
	for i, charge := range charges {
		weights[i] = charge.Total
		gross += charge.Total
	}
	for i, share := range money.Spread(money.IncludedVAT(gross, rate), weights) {
		charges[i].VAT = share
	}
}

// Totals only adds, so an order read back from its lines shows what its basket showed.
func (q Quote) Totals() Totals {
	totals := Totals{Fees: append([]Fee{}, q.Fees...), VAT: []Charge{}}
	byRate := map[money.Rate]Charge{}
	add := func(charge Charge) {
		sum := byRate[charge.VATRate]
		byRate[charge.VATRate] = Charge{Total: sum.Total + charge.Total, VATRate: charge.VATRate, VAT: sum.VAT + charge.VAT}
		totals.Total += charge.Total
	}
	for _, charge := range q.Items {
		add(charge)
	}
	totals.Subtotal = totals.Total
	for _, fee := range q.Fees {
		add(fee.Charge)
	}
	for _, rate := range slices.Sorted(maps.Keys(byRate)) {
		totals.VAT = append(totals.VAT, byRate[rate])
	}
	return totals
}
