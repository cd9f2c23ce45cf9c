package reports

import "context"

func promoCodes(ctx context.Context, d *draft) error {
	rows, err := d.q.PromoCodes(ctx, d.since, d.until)
	t := d.table("promo-codes", d.words.columns(
		"promoCode", text, "promoNote", text, "promoOrders", count, "tickets", count, "promoDiscount", amount, "promoSales", amount))
	for _, row := range rows {
		t.add(row.Code, row.Note, row.Orders, row.Tickets, row.Discount, row.Amount)
	}
	t.Plot = "promoSales"
	t.sum(d.words)
	return err
}
