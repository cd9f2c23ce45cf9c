package catalogue

import (
	"context"
	"time"

	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
)

// LockStart says when a real performance starts and whether it is cancelled, and keeps both from changing.
func LockStart(ctx context.Context, tx *db.Tx, id int64) (startsAt time.Time, cancelled bool, err error) {
	row, err := sql.New(tx).LockForNotice(ctx, id)
	if db.NoRows(err) {
		err = PerformanceNotFound()
	}
	return row.StartsAt, row.Cancelled, err
}

// Postpone gives a locked performance a new start. Its seats and tickets stay.
func (c *Catalogue) Postpone(ctx context.Context, tx *db.Tx, id int64, startsAt time.Time) error {
	c.Changed(tx, id)
	return sql.New(tx).Postpone(ctx, startsAt, id)
}

// Cancel stops a locked performance's sale for good. Its caller sees to what has been sold.
func (c *Catalogue) Cancel(ctx context.Context, tx *db.Tx, id int64) error {
	c.Changed(tx, id)
	return sql.New(tx).CancelPerformance(ctx, id)
}
