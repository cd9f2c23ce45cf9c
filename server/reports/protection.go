package reports

import (
	"context"
	"maps"
	"slices"

	"parkett/server/reports/internal/sql"
)

func refundProtection(ctx context.Context, d *draft) error {
	rows, err := d.q.Protection(ctx, d.since, d.until, d.performance.ID)
	if err != nil {
		return err
	}
	byID := map[int64]sql.ProtectionRow{}
	for _, row := range rows {
		byID[row.PerformanceID] = row
	}
	performances, err := d.q.Performances(ctx, slices.Collect(maps.Keys(byID)))
	t := d.table("protection", d.words.columns("performance", text, "starts", moment,
		"protected", count, "protectionIncome", amount, "claims", count, "claimsPaid", amount, "protectionResult", amount))
	for _, p := range performances {
		row := byID[p.ID]
		t.add(d.words.title(p), d.words.moment(p.StartsAt), row.Sold, row.Income, row.Claimed, row.Paid, row.Income-row.Paid)
	}
	t.sum(d.words)
	return err
}
