package shoptest

import (
	"context"
	"net/http"
	"time"

	"parkett/server/basket"
	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/packages"
)

// AddConcerts adds an event that is on sale, with a date on each of some days from today.
func (v *Venue) AddConcerts(slug string, days ...int) (performanceIDs []string) {
	v.t.Helper()
	e := Event{Slug: slug, Title: i18n.Plain(slug)}
	return v.AddEvent(e, onDays(days)...)
}

// AddPackage publishes a package, and returns its id.
func (v *Venue) AddPackage(c packages.Content) (id string) {
	v.t.Helper()
	c.Name, c.Published = i18n.Plain("The "+string(c.Type)), true
	v.InTx(func(ctx context.Context, tx *db.Tx) error {
		added, err := packages.Add(ctx, tx, c)
		id = db.FormatID(added)
		return err
	})
	return id
}

// Fixed is a package or a series with one date of each concert. Band A has the price, band B half of it, and a child in either a tenth.
func Fixed(of packages.Type, price money.Amount, performanceIDs ...string) packages.Content {
	c := packages.Content{Type: of, Terms: packages.Terms{ExchangeHours: 24, Prices: []packages.Price{
		{Band: "A", PriceTypeID: Standard, Amount: price},
		{Band: "A", PriceTypeID: Child, Amount: price / 10},
		{Band: "B", PriceTypeID: Standard, Amount: price / 2},
		{Band: "B", PriceTypeID: Child, Amount: price / 10},
	}}}
	for _, id := range performanceIDs {
		c.Concerts = append(c.Concerts, []string{id})
	}
	return c
}

// SetPackage says which seats the basket is to have on some of a package's dates.
func (b *Buyer) SetPackage(packageID string, performanceIDs []string, seats ...int) Answer[basket.View] {
	wanted := packages.Seats{PerformanceIDs: performanceIDs, Places: []packages.Place{}}
	for _, seat := range seats {
		wanted.Places = append(wanted.Places, packages.Place{Seat: seat})
	}
	return Send[basket.View](b, http.MethodPut, "basket/packages/"+packageID+"/seats", wanted)
}

func onDays(days []int) (schedules []catalogue.Schedule) {
	for _, day := range days {
		schedules = append(schedules, OnSaleFor(time.Now().AddDate(0, 0, day)))
	}
	return schedules
}
