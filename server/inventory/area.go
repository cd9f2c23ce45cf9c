package inventory

import (
	"context"

	"parkett/server/inventory/internal/sql"
	"parkett/server/platform/db"
)

// Area is places of which one is as good as another.
type Area struct {
	PerformanceID   int64
	First, Capacity int
}

func (a Area) params(wanted int) sql.FreeInAreaParams {
	return sql.FreeInAreaParams{PerformanceID: a.PerformanceID, First: a.First, Last: a.First + a.Capacity - 1, Wanted: wanted}
}

// Free returns up to wanted of the area's free places, and takes no lock.
func (a Area) Free(ctx context.Context, q db.Querier, wanted int) ([]int, error) {
	return sql.New(q).FreeInArea(ctx, a.params(wanted))
}

// LockFree locks up to wanted free places for Apply, passing over those that a
// rival has locked. It first locks own, the seats that the transaction may go on
// to release: waiting for one of them afterwards would be out of the lock order.
func (a Area) LockFree(ctx context.Context, tx *db.Tx, wanted int, own []Seat) ([]int, error) {
	if len(own) > 0 {
		performanceIDs, indexes := Columns(own)
		if err := sql.New(tx).LockSeats(ctx, performanceIDs, indexes); err != nil {
			return nil, err
		}
	}
	return sql.New(tx).LockFreeInArea(ctx, sql.LockFreeInAreaParams(a.params(wanted)))
}
