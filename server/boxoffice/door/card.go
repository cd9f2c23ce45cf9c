package door

import (
	"context"
	"slices"

	"parkett/server/boxoffice/door/internal/sql"
	"parkett/server/platform/db"
)

// judgeCard lets a subscription card stand for one of its tickets: the next that is not yet in.
func judgeCard(ctx context.Context, q *sql.Queries, scan Scan) (Verdict, error) {
	purchaseID, err := q.LockCard(ctx, scan.Number)
	if db.NoRows(err) {
		return Verdict{Outcome: Unknown, Reason: "notIssued"}, nil
	}
	if err != nil {
		return Verdict{}, err
	}
	performanceID := db.ParseID(scan.PerformanceID)
	all, err := q.CardTickets(ctx, purchaseID, performanceID)
	if err != nil || len(all) == 0 {
		return Verdict{Outcome: Void, Reason: "returned"}, err
	}
	tonight := slices.DeleteFunc(slices.Clone(all), func(t sql.CardTicketsRow) bool { return t.PerformanceID != performanceID })
	if len(tonight) == 0 {
		scan.Number = all[0].Number
		return judge(ctx, q, scan)
	}
	count, next := Count{Tickets: len(tonight)}, tonight[0]
	for _, ticket := range tonight {
		if ticket.RequestID.Valid {
			count.Admitted++
		}
		// A repeated scan finds its own admission, and lets nobody else in.
		if next.RequestID.UUID != scan.ID && (ticket.RequestID.UUID == scan.ID || next.RequestID.Valid) {
			next = ticket
		}
	}
	scan.Number = next.Number
	verdict, err := judge(ctx, q, scan)
	if !next.RequestID.Valid && verdict.Outcome == Admitted {
		count.Admitted++
	}
	verdict.Card = &count
	return verdict, err
}
