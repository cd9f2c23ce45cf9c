package catalogue

import (
	"context"
	"time"

	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
)

// FirstOnSale returns the id of the first performance that is listed as on sale, or 0.
func FirstOnSale(ctx context.Context, q db.Querier) (int64, error) {
	rows, err := sql.New(q).FindPerformances(ctx, sql.FindPerformancesParams{Now: time.Now(), OnSale: true, PageSize: 1})
	if len(rows) == 0 {
		return 0, err
	}
	return rows[0], err
}

// CopyForRehearsal adds an unlisted copy of a performance, on sale from now. The
// caller stocks its seats in the same transaction.
func CopyForRehearsal(ctx context.Context, tx *db.Tx, source *Offer) (*Offer, error) {
	id, err := sql.New(tx).CopyForRehearsal(ctx, source.ID)
	if err != nil {
		return nil, err
	}
	added, err := ReadPerformances(ctx, tx, []int64{id})
	if err != nil {
		return nil, err
	}
	return &Offer{Performance: added[0], Plan: source.Plan, Blocks: source.Blocks, seating: source.seating}, nil
}

// StopRehearsal takes a rehearsal off sale. It does nothing to a real performance.
func StopRehearsal(ctx context.Context, tx *db.Tx, id int64) error {
	return sql.New(tx).StopRehearsal(ctx, id)
}

// DeleteRehearsal deletes a rehearsal whose seats are gone. It does nothing to a real performance.
func DeleteRehearsal(ctx context.Context, tx *db.Tx, id int64) error {
	return sql.New(tx).DeleteRehearsal(ctx, id)
}
