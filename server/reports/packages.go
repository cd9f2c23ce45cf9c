package reports

import "context"

// packageSales is the part of the ticket sales that was made in packages and subscriptions.
func packageSales(ctx context.Context, d *draft) error {
	rows, err := d.q.PackageSales(ctx, d.since, d.until, d.performance.ID)
	var sales unitSales
	for _, row := range rows {
		sales.of(row.ID, row.Name.In(d.words.lang)).add(true, row.Returned, row.Quantity, row.Amount, row.Vat)
	}
	t := d.salesTable("packages", "package", text)
	for _, id := range sales.ids {
		t.add(sales.tallies[id].after(sales.labels[id]...)...)
	}
	t.sum(d.words)
	return err
}
