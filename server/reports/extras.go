package reports

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"parkett/server/accounts"
	"parkett/server/mail"
	"parkett/server/orders"
	"parkett/server/platform/httpx"
	"parkett/server/reports/internal/sql"
	"parkett/server/settings"
)

const extrasList, dispatchList = "extras-list", "dispatch"

// unitSales is a table of tallies that count other things than tickets, in the order first seen.
type unitSales struct {
	ids     []int64
	labels  map[int64][]any
	tallies map[int64]*tally
}

func (u *unitSales) of(id int64, labels ...any) *tally {
	if u.tallies == nil {
		u.labels, u.tallies = map[int64][]any{}, map[int64]*tally{}
	}
	if u.tallies[id] == nil {
		u.ids, u.labels[id], u.tallies[id] = append(u.ids, id), labels, &tally{}
	}
	return u.tallies[id]
}

func (u *unitSales) write(d *draft, key string, labels ...any) {
	t := d.salesTable(key, labels...)
	t.Columns[t.at("tickets")] = d.words.columns("unitsKept", count)[0]
	for _, id := range u.ids {
		t.add(u.tallies[id].after(u.labels[id]...)...)
	}
	t.sum(d.words)
}

func merchandiseSales(ctx context.Context, d *draft) error {
	rows, err := d.q.MerchandiseSales(ctx, d.since, d.until)
	if err != nil {
		return err
	}
	var sales unitSales
	lang := d.words.lang
	for _, row := range rows {
		sales.of(row.ID, joined(", ", row.Name.In(lang), row.Variant.In(lang))).add(true, row.Returned, row.Quantity, row.Amount, row.Vat)
	}
	sales.write(d, "merchandise", "article", text)

	stock, err := d.q.MerchandiseStock(ctx)
	t := d.table("goodsInStock", d.words.columns("article", text, "forSale", count, "inBaskets", count, "toDispatch", count, "onShelf", count))
	for _, row := range stock {
		received, taken := int64(row.Capacity), int64(row.Taken)
		t.add(joined(", ", row.Name.In(lang), row.Variant.In(lang)), received-taken, taken-row.Sold, row.Waiting, received-row.Sold+row.Waiting)
	}
	t.sum(d.words)
	return err
}

func supplementSales(ctx context.Context, d *draft) error {
	rows, err := d.q.SupplementSales(ctx, d.since, d.until, d.performance.ID)
	var sales unitSales
	for _, row := range rows {
		sales.of(row.ID, row.Name.In(d.words.lang)).add(true, row.Returned, row.Quantity, row.Amount, row.Vat)
	}
	sales.write(d, "supplements", "article", text)
	return err
}

// listExtras has who has bought what, and then how many there are of each.
func listExtras(ctx context.Context, d *draft) error {
	rows, err := d.q.SupplementHolders(ctx, d.performance.ID)
	w := d.words
	buyers := d.table("extrasBuyers", w.columns("name", text, "order", text, "article", text, "units", count))
	totals := d.table("extrasTotals", w.columns("article", text, "units", count))
	for i, row := range rows {
		if i == 0 || rows[i-1].ID != row.ID {
			totals.add(row.Item.In(w.lang), int64(0))
		}
		last := totals.Rows[len(totals.Rows)-1]
		last[1] = last[1].(int64) + row.Quantity
	}
	slices.SortStableFunc(rows, func(a, b sql.SupplementHoldersRow) int { return w.order.CompareString(a.Name, b.Name) })
	for _, row := range rows {
		buyers.add(row.Name, row.OrderNumber, row.Item.In(w.lang), row.Quantity)
	}
	return err
}

// listParcels gives each part of an address a column, as a label printer wants them.
func listParcels(ctx context.Context, d *draft) error {
	w := d.words
	parcels, err := orders.Parcels(ctx, d.tx, false, d.venue, w.lang)
	post := d.table("post", w.columns("order", text, "name", text, "addressLine1", text, "addressLine2", text, "addressLine3", text,
		"postalCode", text, "city", text, "region", text, "country", text, "contents", text, "postBy", day, "overdue", text))
	collect := d.table("collect", w.columns("order", text, "name", text, "contents", text, "when", moment))
	for _, p := range parcels {
		if p.Way != settings.Post {
			collect.add(p.Number, p.Name, w.contents(p), w.moment(p.OrderedAt))
			continue
		}
		var a accounts.Address
		if p.Address != nil {
			a = *p.Address
		}
		var overdue any
		if p.Overdue {
			overdue = w.say("column.overdue")
		}
		post.add(p.Number, p.Name, a.Line1, a.Line2, a.Line3, a.PostalCode, a.City, joined(", ", a.County, a.State), a.Country,
			w.contents(p), p.DueAt.Format(time.DateOnly), overdue)
	}
	return err
}

func (w words) contents(p orders.Parcel) string {
	parts := make([]string, len(p.Contents))
	for i, thing := range p.Contents {
		what := joined(", ", thing.Title, thing.Detail)
		if !thing.StartsAt.IsZero() {
			what = w.say("ticketTo") + " " + what + " " + w.moment(thing.StartsAt)
		}
		parts[i] = fmt.Sprintf("%d × %s", thing.Quantity, what)
	}
	return joined("; ", parts...)
}

// extrasRoutes have names and addresses, so they are not for all who read reports.
func (s *Service) extrasRoutes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("getExtrasList", http.MethodGet, "/performances/{id}/supplements", "extras:list", "Who has bought extras for a performance"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[*Report], error) {
			return httpx.Reply(s.report(ctx, request{name: extrasList, performanceID: in.ID}))
		})
	httpx.Register(api, httpx.StaffRoute("exportExtrasList", http.MethodGet, "/performances/{id}/supplements/file", "extras:list", "A performance's extras, as CSV or XLSX"),
		func(ctx context.Context, in *doorListFile) (*mail.Download, error) {
			return s.export(ctx, request{name: extrasList, performanceID: in.ID, lang: in.Lang}, in.Export)
		})
	httpx.Register(api, httpx.StaffRoute("exportDispatch", http.MethodGet, "/dispatch/file", "orders:read", "What waits to be posted or collected, as CSV or XLSX"),
		func(ctx context.Context, in *Export) (*mail.Download, error) {
			return s.export(ctx, request{name: dispatchList, lang: in.Lang}, *in)
		})
}
