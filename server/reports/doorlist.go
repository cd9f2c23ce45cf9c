package reports

import (
	"context"
	"encoding/json"
	"slices"

	"parkett/seatmaps"
	"parkett/server/line"
	"parkett/server/reports/internal/sql"
)

// listHolders has every valid ticket by name, and then the orders that the ushers should know of.
func listHolders(ctx context.Context, d *draft) error {
	rows, err := d.q.Holders(ctx, d.performance.ID)
	w := d.words
	slices.SortStableFunc(rows, func(a, b sql.HoldersRow) int { return w.order.CompareString(a.Name, b.Name) })
	all := d.table("holders", w.columns("name", text, "order", text, "place", text, "priceType", text,
		"number", text, "admittedAt", moment, "accessNote", text))
	needs := d.table("access", w.columns("name", text, "order", text, "seats", text, "wheelchairs", count, "accessNote", text))
	var places []string
	var wheelchairs int64
	for i, row := range rows {
		var a line.Admission
		if err := json.Unmarshal(row.Admission, &a); err != nil {
			return err
		}
		priceType := a.PriceType.In(w.lang)
		if row.NeedsProof {
			priceType += " (" + w.say("proof") + ")"
		}
		var admitted any
		if row.AdmittedAt != nil {
			admitted = w.moment(*row.AdmittedAt)
		}
		all.add(row.Name, row.OrderNumber, w.place(a), priceType, row.Number, admitted, row.AccessNote)

		places = append(places, w.place(a))
		if a.SeatType == seatmaps.Wheelchair {
			wheelchairs++
		}
		if i+1 < len(rows) && rows[i+1].OrderNumber == row.OrderNumber {
			continue
		}
		if wheelchairs > 0 || row.AccessNote != "" {
			needs.add(row.Name, row.OrderNumber, joined("; ", slices.Compact(places)...), wheelchairs, row.AccessNote)
		}
		places, wheelchairs = nil, 0
	}
	return err
}
