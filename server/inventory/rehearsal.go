package inventory

import (
	"context"

	"parkett/server/inventory/internal/sql"
	"parkett/server/platform/db"
)

// LockRehearsal locks all of a rehearsal's seats, in the usual order.
func LockRehearsal(ctx context.Context, tx *db.Tx, id int64) error {
	return sql.New(tx).LockRehearsal(ctx, id)
}

// DeleteRehearsal deletes a rehearsal's locked seats. It does nothing to a real performance.
func DeleteRehearsal(ctx context.Context, tx *db.Tx, id int64) error {
	return sql.New(tx).DeleteRehearsal(ctx, id)
}
