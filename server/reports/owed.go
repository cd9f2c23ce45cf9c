package reports

import "context"

// owed leads from what the venue owed in vouchers and credit before the first day to what it owed after the last.
func owed(ctx context.Context, d *draft) error {
	movements, err := d.q.BalanceMovements(ctx, d.since, d.until)
	if err != nil {
		return err
	}
	t := d.table("owed", d.words.columns(
		"item", text, "opening", amount, "issued", amount, "cameBack", amount, "spent", amount, "lapsed", amount, "closing", amount))
	for _, balance := range []string{"voucher", "credit"} {
		by, closing := map[string]int64{}, int64(0)
		for _, m := range movements {
			if m.Balance == balance {
				by[m.Cause], closing = m.Amount, closing+m.Amount
			}
		}
		t.add(d.words.say("method."+balance), by["opening"], by["issued"], by["cameBack"], by["spent"], by["lapsed"], closing)
	}
	t.sum(d.words)

	vouchers, err := d.q.OpenVouchers(ctx, d.until)
	t = d.table("open-vouchers", d.words.columns("when", moment, "order", text, "ending", text, "amount", amount, "closing", amount))
	for _, v := range vouchers {
		t.add(d.words.moment(v.CreatedAt), v.OrderNumber, v.Ending, v.Amount, v.Balance)
	}
	t.sum(d.words)
	return err
}
