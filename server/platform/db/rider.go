package db

import (
	"context"
	"sync/atomic"
)

// Rider is a write that commits together with the first transaction that changes
// something under its context, without that transaction's code knowing of it.
type Rider struct {
	// Write runs last before the commit. It runs again if that transaction
	// fails, and in each of several that commit at the same moment.
	Write func(context.Context, Querier) error

	arrived, dismissed atomic.Bool
}

type riderKey struct{}

// WithRider returns a context whose transactions carry the rider.
func WithRider(ctx context.Context, rider *Rider) context.Context {
	return context.WithValue(ctx, riderKey{}, rider)
}

// Dismiss keeps the rider out of later transactions, and reports whether one has committed it.
func (r *Rider) Dismiss() (arrived bool) {
	r.dismissed.Store(true)
	return r.arrived.Load()
}

func (tx *Tx) takeRider(ctx context.Context) error {
	rider, _ := ctx.Value(riderKey{}).(*Rider)
	if rider == nil || rider.arrived.Load() || rider.dismissed.Load() {
		return nil
	}
	// A transaction is given an id when it first writes or locks a row.
	var wrote bool
	if err := tx.QueryRow(ctx, "SELECT pg_current_xact_id_if_assigned() IS NOT NULL").Scan(&wrote); err != nil || !wrote {
		return err
	}
	tx.AfterCommit(func() { rider.arrived.Store(true) })
	return rider.Write(ctx, tx.Later())
}
