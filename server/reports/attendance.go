package reports

import (
	"context"
	"maps"
	"slices"
	"time"

	"parkett/server/reports/internal/sql"
)

func attendance(ctx context.Context, d *draft) (err error) {
	ids := []int64{d.performance.ID}
	if d.performance.ID == 0 {
		if ids, err = d.q.Given(ctx, d.since, d.until); err != nil {
			return err
		}
	}
	performances, err := d.q.Performances(ctx, ids)
	if err != nil {
		return err
	}
	rows, err := d.q.Turnout(ctx, ids)
	if err != nil {
		return err
	}
	turnout := map[int64]sql.TurnoutRow{}
	for _, row := range rows {
		turnout[row.PerformanceID] = row
	}
	t := d.table("attendance", d.words.columns("performance", text, "starts", moment, "hall", text,
		"places", count, "tickets", count, "admitted", count, "absent", count, "turnout", percent, "filled", percent))
	for _, p := range performances {
		places, n := int64(p.SeatCount), turnout[p.ID]
		t.add(d.words.title(p), d.words.moment(p.StartsAt), p.Hall.In(d.words.lang),
			places, n.Tickets, n.Admitted, n.Tickets-n.Admitted, share(n.Admitted, n.Tickets), share(n.Admitted, places))
	}
	if d.performance.ID != 0 {
		return d.arrivals(ctx)
	}
	t.Plot = "admitted"
	t.sum(d.words)
	total := func(key string) int64 { return t.Total[t.at(key)].(int64) }
	t.Total[t.at("turnout")], t.Total[t.at("filled")] = share(total("admitted"), total("tickets")), share(total("admitted"), total("places"))
	return nil
}

func (d *draft) arrivals(ctx context.Context) error {
	const step, longestLull = 5 * time.Minute, 2 * time.Hour
	rows, err := d.q.Arrivals(ctx, d.performance.ID)
	t := d.table("arrivals", d.words.columns("since", moment, "admitted", count))
	t.Plot = "admitted"
	byDoor := map[string]int64{}
	var at time.Time
	for _, row := range rows {
		byDoor[row.Door] += row.Admitted
		// A lull gets its empty rows, but not the days after a ticket that was scanned to try a phone.
		if row.Since.Sub(at) > longestLull {
			at = row.Since.Add(-step)
		}
		for at.Before(row.Since) {
			at = at.Add(step)
			t.add(d.words.moment(at), int64(0))
		}
		last := t.Rows[len(t.Rows)-1]
		last[1] = last[1].(int64) + row.Admitted
	}
	t.sum(d.words)

	t = d.table("doors", d.words.columns("door", text, "admitted", count))
	t.Plot = "admitted"
	for _, door := range slices.SortedFunc(maps.Keys(byDoor), d.words.order.CompareString) {
		t.add(door, byDoor[door])
	}
	t.sum(d.words)
	return err
}
