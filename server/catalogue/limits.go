package catalogue

import (
	"context"

	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
)

// Limit is the most tickets to a performance that one customer may have.
type Limit struct {
	PerformanceID int64
	// PriceTypeID is nil for a limit on all price types together.
	PriceTypeID *int64
	Most        int
}

// Covers reports whether a ticket counts towards the limit.
func (l Limit) Covers(performanceID, priceTypeID int64) bool {
	return l.PerformanceID == performanceID && (l.PriceTypeID == nil || *l.PriceTypeID == priceTypeID)
}

// SetLimit adds or changes a limit.
func SetLimit(ctx context.Context, tx *db.Tx, limit Limit) error {
	return sql.New(tx).SetLimit(ctx, limit.PerformanceID, limit.PriceTypeID, limit.Most)
}

// SaleWindow is one performance's schedule.
type SaleWindow struct {
	PerformanceID int64
	Schedule
}

// ReadRules returns the sale windows and limits of performances as q sees them, in one light statement.
func ReadRules(ctx context.Context, q db.Querier, performanceIDs []int64) (windows []SaleWindow, limits []Limit, err error) {
	rows, err := sql.New(q).Rules(ctx, performanceIDs)
	for _, row := range rows {
		windows = append(windows, SaleWindow{row.ID, Schedule{
			StartsAt: row.StartsAt, PriorityFrom: row.PriorityFrom, SaleFrom: row.SaleFrom, SaleUntil: row.SaleUntil, Cancelled: row.Cancelled,
			PriorityFor: openTo(row.PriorityFor, row.Programme), Paused: row.Paused, Draft: !row.Published,
			Programme: row.Programme, Ballot: row.Ballot,
		}})
		if row.Most > 0 {
			limits = append(limits, Limit{PerformanceID: row.ID, PriceTypeID: row.PriceTypeID, Most: row.Most})
		}
	}
	return windows, limits, err
}

func readLimits(ctx context.Context, q db.Querier, performanceIDs []int64) (map[int64][]Limit, error) {
	rows, err := sql.New(q).Limits(ctx, performanceIDs)
	limits := map[int64][]Limit{}
	for _, row := range rows {
		limits[row.PerformanceID] = append(limits[row.PerformanceID], Limit(row))
	}
	return limits, err
}
