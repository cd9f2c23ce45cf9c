package inventory

import (
	"context"

	"parkett/server/inventory/internal/sql"
	"parkett/server/platform/db"
)

// LockPerformances locks all the seats of some performances, in the usual order.
func LockPerformances(ctx context.Context, tx *db.Tx, ids []int64) error {
	return sql.New(tx).LockPerformances(ctx, ids)
}

// RemoveSeats deletes the locked seats of some performances. One that somebody has is left, and keeps its performance from being deleted.
func RemoveSeats(ctx context.Context, tx *db.Tx, ids []int64) error {
	return sql.New(tx).RemoveSeats(ctx, ids)
}
