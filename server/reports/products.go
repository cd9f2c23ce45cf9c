package reports

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"

	"parkett/server/platform/i18n"
)

// salesByProduct is all that is neither a ticket nor a fee.
func salesByProduct(ctx context.Context, d *draft) error {
	rows, err := d.q.Products(ctx, d.since, d.until, d.performance.ID)
	if err != nil {
		return err
	}
	type product struct{ kind, title string }
	groups := map[product]tally{}
	for _, row := range rows {
		var title i18n.Text
		if err := json.Unmarshal(row.Title, &title); err != nil {
			return err
		}
		key := product{d.words.say("kinds." + row.Kind), title.In(d.words.lang)}
		group := groups[key]
		group.add(true, row.Returned, row.Quantity, row.Amount, row.Vat)
		groups[key] = group
	}
	t := d.salesTable("products", "productKind", text, "product", text)
	t.Columns[t.at("tickets")] = d.words.columns("units", count)[0]
	for _, key := range slices.SortedFunc(maps.Keys(groups), func(a, b product) int {
		return cmp.Or(d.words.order.CompareString(a.kind, b.kind), d.words.order.CompareString(a.title, b.title))
	}) {
		t.add(groups[key].after(key.kind, key.title)...)
	}
	t.sum(d.words)
	return nil
}
