package reports

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"parkett/server/platform/db"
)

// tariff is tickets that were sold alike.
type tariff struct {
	band        string
	priceTypeID int64
	price       int64
}

// statement is one performance's box-office account, from its first sale until now.
func statement(ctx context.Context, d *draft) error {
	rows, err := d.q.Statement(ctx, d.performance.ID)
	if err != nil {
		return err
	}
	names, err := d.priceTypes(ctx)
	if err != nil {
		return err
	}
	tariffs := map[tariff]*tally{}
	topPrice := map[string]int64{}
	var online, counter, free tally
	for _, row := range rows {
		key := tariff{row.Band, row.PriceTypeID, row.Price}
		tariffs[key] = cmp.Or(tariffs[key], &tally{})
		topPrice[key.band] = max(topPrice[key.band], key.price)
		into := []*tally{tariffs[key], &online}
		if row.AtCounter {
			into[1] = &counter
		}
		if row.Price == 0 {
			into = append(into, &free)
		}
		for _, t := range into {
			t.add(true, row.Returned, row.Quantity, row.Amount, row.Vat)
		}
	}

	t := d.salesTable("statement", "band", text, "priceType", text, "price", amount)
	for _, key := range slices.SortedFunc(maps.Keys(tariffs), func(a, b tariff) int {
		return cmp.Or(cmp.Compare(topPrice[b.band], topPrice[a.band]), d.words.order.CompareString(a.band, b.band),
			cmp.Compare(b.price, a.price), cmp.Compare(a.priceTypeID, b.priceTypeID))
	}) {
		t.add(tariffs[key].after(key.band, cmp.Or(names[key.priceTypeID], db.FormatID(key.priceTypeID)), key.price)...)
	}
	t.sum(d.words)
	t.Total[t.at("price")] = nil

	t = d.salesTable("channels", "channel", text)
	t.Plot = ""
	t.add(online.after(d.words.say("channel.online"))...)
	t.add(counter.after(d.words.say("channel.counter"))...)
	t.sum(d.words)

	return d.house(ctx, online.sold+online.returned+counter.sold+counter.returned, free.sold+free.returned)
}

// house accounts for every place in the hall.
func (d *draft) house(ctx context.Context, tickets, free int64) error {
	seats, err := d.q.Seats(ctx, d.performance.ID)
	places := int64(d.performance.SeatCount)
	t := d.table("house", d.words.columns("state", text, "places", count, "share", percent))
	for _, part := range []struct {
		name   string
		places int64
	}{
		{"paid", tickets - free},
		{"complimentary", free},
		{"reserved", seats.Taken - tickets},
		{"withheld", seats.Withheld},
		{"unsold", places - seats.Taken - seats.Withheld},
	} {
		t.add(d.words.say("house."+part.name), part.places, share(part.places, places))
	}
	t.sum(d.words)
	return err
}
