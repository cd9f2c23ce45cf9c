package reports

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/products/food"
)

const kitchenList, restaurantList = "kitchen-list", "restaurant-list"

func (s *Service) foodRoutes(api *httpx.API) {
	for _, list := range []struct{ name, id, summary string }{
		{kitchenList, "KitchenList", "What the kitchen is to serve, with allergy notes"},
		{restaurantList, "RestaurantList", "The restaurant's tables, with allergy notes"},
	} {
		path := "/performances/{id}/" + list.name
		httpx.Register(api, httpx.StaffRoute("get"+list.id, http.MethodGet, path, "orders:read", list.summary),
			func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[*Report], error) {
				return httpx.Reply(s.report(ctx, request{name: list.name, performanceID: in.ID}))
			})
		httpx.Register(api, httpx.StaffRoute("export"+list.id, http.MethodGet, path+"/file", "orders:read", list.summary+", as CSV or XLSX"),
			func(ctx context.Context, in *doorListFile) (*mail.Download, error) {
				return s.export(ctx, request{name: list.name, performanceID: in.ID, lang: in.Lang}, in.Export)
			})
	}
}

// addUp merges the rows that start with the same texts by adding their numbers, and sorts them by those texts.
func (t *Table) addUp(w words, texts int) {
	t.sortBy(w, texts)
	merged := [][]any{}
	for _, row := range t.Rows {
		if len(merged) == 0 || !slices.Equal(merged[len(merged)-1][:texts], row[:texts]) {
			merged = append(merged, row)
			continue
		}
		last := merged[len(merged)-1]
		for i := texts; i < len(row); i++ {
			last[i] = last[i].(int64) + row[i].(int64)
		}
	}
	t.Rows = merged
	t.sum(w)
}

// sortBy sorts by the first columns, which hold strings.
func (t *Table) sortBy(w words, texts int) {
	slices.SortStableFunc(t.Rows, func(a, b []any) int {
		return slices.CompareFunc(a[:texts], b[:texts], func(x, y any) int { return w.order.CompareString(x.(string), y.(string)) })
	})
}

// remarks are a party's notes, and a warning if tickets that it needs have been returned.
func (w words) remarks(party food.Party, needed int) string {
	warning := ""
	if party.Tickets < needed {
		warning = fmt.Sprintf(w.say("ticketsLeft"), party.Tickets)
	}
	return joined(" / ", append(party.Notes, warning)...)
}

func listKitchen(ctx context.Context, d *draft) error {
	parties, err := food.Parties(ctx, d.tx, food.Food, d.performance.ID)
	w := d.words
	orders := d.table("foodOrders", w.columns("point", text, "name", text, "order", text, "menu", text, "covers", count, "ordered", text, "allergyNote", text))
	dishes := d.table("dishes", w.columns("menu", text, "dish", text, "portions", count))
	points := d.table("dishesByPoint", w.columns("point", text, "menu", text, "dish", text, "portions", count))
	for _, party := range parties {
		menu, point := party.Menu.In(w.lang), party.Point.In(w.lang)
		var titles []string
		counts := map[string]int{}
		for _, l := range party.Lines {
			title := l.Title.In(w.lang)
			if counts[title]++; counts[title] == 1 {
				titles = append(titles, title)
			}
			dishes.add(menu, title, int64(1))
			points.add(point, menu, title, int64(1))
		}
		for i, title := range titles {
			titles[i] = fmt.Sprintf("%d × %s", counts[title], title)
		}
		orders.add(point, party.Name, db.FormatID(party.OrderNumber), menu, int64(party.Covers), joined(", ", titles...), w.remarks(party, 1))
	}
	orders.sortBy(w, 2)
	orders.sum(w)
	dishes.addUp(w, 2)
	points.addUp(w, 3)
	return err
}

func listRestaurant(ctx context.Context, d *draft) error {
	parties, err := food.Parties(ctx, d.tx, food.Reservation, d.performance.ID)
	w := d.words
	tables := d.table("reservedTables", w.columns("sitting", text, "name", text, "order", text, "covers", count, "allergyNote", text))
	sittings := d.table("sittings", w.columns("sitting", text, "parties", count, "covers", count))
	for _, party := range parties {
		start := d.performance.StartsAt.Add(-time.Duration(party.MinutesBefore) * time.Minute)
		sitting, guests := start.In(w.zone).Format("15:04 ")+party.Lines[0].Title.In(w.lang), len(party.Lines)
		tables.add(sitting, party.Name, db.FormatID(party.OrderNumber), int64(guests), w.remarks(party, guests))
		sittings.add(sitting, int64(1), int64(guests))
	}
	tables.sortBy(w, 2)
	tables.sum(w)
	sittings.addUp(w, 1)
	return err
}

func foodSales(ctx context.Context, d *draft) error {
	rows, err := d.q.FoodSales(ctx, d.performance.ID, d.since, d.until)
	if err != nil {
		return err
	}
	w := d.words
	figures := []any{"soldUnits", count, "returnedUnits", count, "net", amount, "vat", amount}
	dishes := d.table("dishSales", w.columns(append([]any{"menu", text, "dish", text}, figures...)...))
	sittings := d.table("sittingSales", w.columns(append([]any{"sitting", text}, figures...)...))
	type sums struct{ dishes, places, net int64 }
	var ids []int64
	of := map[int64]sums{}
	for _, row := range rows {
		var entry, title i18n.Text
		if err := errors.Join(json.Unmarshal(row.Entry, &entry), json.Unmarshal(row.Title, &title)); err != nil {
			return err
		}
		total := of[row.PerformanceID]
		if total.net += row.Net; row.Kind == food.Food {
			total.dishes += row.Sold - row.Returned
			dishes.add(entry.In(w.lang), title.In(w.lang), row.Sold, row.Returned, row.Net, row.Vat)
		} else {
			total.places += row.Sold - row.Returned
			sittings.add(cmp.Or(entry.In(w.lang), title.In(w.lang)), row.Sold, row.Returned, row.Net, row.Vat)
		}
		of[row.PerformanceID], ids = total, append(ids, row.PerformanceID)
	}
	dishes.addUp(w, 2)
	sittings.addUp(w, 1)
	performances, err := d.q.Performances(ctx, ids)
	evenings := d.table("foodByPerformance", w.columns("performance", text, "starts", moment, "portions", count, "tablePlaces", count, "net", amount))
	for _, p := range performances {
		evenings.add(w.title(p), w.moment(p.StartsAt), of[p.ID].dishes, of[p.ID].places, of[p.ID].net)
	}
	evenings.sum(w)
	return err
}
