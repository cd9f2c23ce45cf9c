package reports

import (
	"context"
	"maps"
	"slices"

	"parkett/server/reports/internal/sql"
)

func ticketSubscriptions(ctx context.Context, d *draft) error {
	plans, err := d.q.TicketSubscriptions(ctx, d.since, d.until)
	if err != nil {
		return err
	}
	t := d.table("ticket-subscriptions", d.words.columns("ticketSubscription", text, "soldUnits", count, "returnedUnits", count, "subscriptionIncome", amount,
		"vouchersRedeemed", count, "vouchersLapsed", count, "vouchersUnused", count, "vouchersOwed", amount))
	for _, p := range plans {
		t.add(p.Name.In(d.words.lang), p.Sold, p.Returned, p.Income, p.Redeemed, p.Lapsed, p.Unused, p.Owed)
	}
	t.sum(d.words)

	rows, err := d.q.TicketVouchers(ctx, d.since, d.until)
	if err != nil {
		return err
	}
	byID := map[int64]sql.TicketVouchersRow{}
	for _, row := range rows {
		byID[row.PerformanceID] = row
	}
	performances, err := d.q.Performances(ctx, slices.Collect(maps.Keys(byID)))
	t = d.table("ticket-vouchers", d.words.columns("performance", text, "starts", moment, "vouchersRedeemed", count, "vouchersWorth", amount, "usualPrice", amount))
	for _, p := range performances {
		row := byID[p.ID]
		t.add(d.words.title(p), d.words.moment(p.StartsAt), row.Redeemed, row.Worth, row.Usual)
	}
	t.sum(d.words)
	return err
}
