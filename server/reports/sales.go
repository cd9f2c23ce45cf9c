package reports

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"parkett/server/platform/db"
	"parkett/server/reports/internal/sql"
)

// tally is the sales and returns of one row. Returns are negative.
type tally struct {
	sold, returned       int64
	sales, returns       int64
	salesVAT, returnsVAT int64
	fees                 int64
}

// add counts the quantity only of what the row is about.
func (t *tally) add(counted, returned bool, quantity, gross, vat int64) {
	tickets, money, tax := &t.sold, &t.sales, &t.salesVAT
	if returned {
		tickets, money, tax = &t.returned, &t.returns, &t.returnsVAT
		quantity, gross, vat = -quantity, -gross, -vat
	}
	*money += gross
	*tax += vat
	if counted {
		*tickets += quantity
	}
}

func (t tally) net() int64 { return t.sales + t.returns }
func (t tally) vat() int64 { return t.salesVAT + t.returnsVAT }

// after is a row that starts with its labels.
func (t tally) after(labels ...any) []any {
	return append(labels, t.sold, t.returned, t.sold+t.returned, t.sales, t.returns, t.net(), t.vat(), t.net()-t.vat())
}

// salesTable has the columns of a tally after those of the labels.
func (d *draft) salesTable(key string, labels ...any) *Table {
	t := d.table(key, d.words.columns(append(labels, "sold", count, "returned", count, "tickets", count,
		"sales", amount, "returns", amount, "net", amount, "vat", amount, "exVat", amount)...))
	t.Plot = "net"
	return t
}

// tallies groups the range's movements. Fees and other goods that belong to none of the groups come apart, by their labels' keys.
func (d *draft) tallies(ctx context.Context, grouping string) (groups, apart map[string]tally, err error) {
	rows, err := d.q.Sales(ctx, sql.SalesParams{
		Grouping: grouping, Zone: d.words.zone.String(), Since: d.since, Until: d.until, PerformanceID: d.performance.ID,
	})
	groups, apart = map[string]tally{}, map[string]tally{}
	for _, row := range rows {
		into, key := groups, row.Key
		if key == "" && !row.Ticket {
			if into, key = apart, "otherGoods"; row.Fee {
				key = "fees"
			}
		}
		group := into[key]
		group.add(row.Ticket, row.Returned, row.Quantity, row.Amount, row.Vat)
		if row.Fee && row.Returned {
			group.fees -= row.Amount
		} else if row.Fee {
			group.fees += row.Amount
		}
		into[key] = group
	}
	return groups, apart, err
}

// finish gives fees and other goods a row each, so that every grouping has the same total.
func (d *draft) finish(t *Table, apart map[string]tally, labels int) {
	for _, key := range slices.Sorted(maps.Keys(apart)) {
		t.add(apart[key].after(append([]any{d.words.say(key)}, make([]any, labels-1)...)...)...)
	}
	t.sum(d.words)
}

func salesByDay(ctx context.Context, d *draft) error {
	groups, _, err := d.tallies(ctx, "days")
	t := d.salesTable("days", "day", day)
	fees := t.at("net") + 1
	t.Columns = slices.Insert(t.Columns, fees, d.words.columns("fees", amount)...)
	for date := d.first; !date.After(d.last); date = date.AddDate(0, 0, 1) {
		key := date.Format(time.DateOnly)
		t.add(slices.Insert(groups[key].after(key), fees, any(groups[key].fees))...)
	}
	t.sum(d.words)
	return err
}

func salesByPerformance(ctx context.Context, d *draft) error {
	groups, apart, err := d.tallies(ctx, "performances")
	if err != nil {
		return err
	}
	var ids []int64
	for key := range groups {
		ids = append(ids, db.ParseID(key))
	}
	performances, err := d.q.Performances(ctx, ids)
	t := d.salesTable("performances", "performance", text, "starts", moment, "hall", text)
	for _, p := range performances {
		t.add(groups[db.FormatID(p.ID)].after(d.words.title(p), d.words.moment(p.StartsAt), p.Hall.In(d.words.lang))...)
	}
	d.finish(t, apart, 3)
	return err
}

func salesByBand(ctx context.Context, d *draft) error {
	groups, apart, err := d.tallies(ctx, "bands")
	t := d.salesTable("bands", "band", text)
	for _, band := range slices.SortedFunc(maps.Keys(groups), d.words.order.CompareString) {
		t.add(groups[band].after(band)...)
	}
	d.finish(t, apart, 1)
	return err
}

func salesByPriceType(ctx context.Context, d *draft) error {
	groups, apart, err := d.tallies(ctx, "price-types")
	if err != nil {
		return err
	}
	names, err := d.priceTypes(ctx)
	t := d.salesTable("price-types", "priceType", text)
	for _, id := range byNumber(groups) {
		t.add(groups[id].after(cmp.Or(names[db.ParseID(id)], id))...)
	}
	d.finish(t, apart, 1)
	return err
}

func vatByRate(ctx context.Context, d *draft) error {
	groups, _, err := d.tallies(ctx, "vat")
	if err != nil {
		return err
	}
	t := d.table("vat", d.words.columns("vatRate", percent, "sales", amount, "returns", amount, "net", amount,
		"exVat", amount, "salesVat", amount, "returnsVat", amount, "vat", amount))
	t.Plot = "vat"
	for _, rate := range byNumber(groups) {
		g := groups[rate]
		t.add(db.ParseID(rate), g.sales, g.returns, g.net(), g.net()-g.vat(), g.salesVAT, g.returnsVAT, g.vat())
	}
	t.sum(d.words)

	loose, err := d.q.LooseCreditNotes(ctx, d.since, d.until)
	if len(loose) > 0 {
		t = d.table("credit-notes", d.words.columns("vatRate", percent, "creditNotes", count, "amount", amount, "vat", amount))
		for _, row := range loose {
			t.add(row.VatRate, row.Notes, row.Amount, row.Vat)
		}
		t.sum(d.words)
	}
	return err
}

func byNumber(groups map[string]tally) []string {
	return slices.SortedFunc(maps.Keys(groups), func(a, b string) int { return cmp.Compare(db.ParseID(a), db.ParseID(b)) })
}

func (d *draft) priceTypes(ctx context.Context) (map[int64]string, error) {
	rows, err := d.q.PriceTypes(ctx)
	names := map[int64]string{}
	for _, row := range rows {
		names[row.ID] = row.Name.In(d.words.lang)
	}
	return names, err
}
