package db

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"parkett/server/platform/carpool"
)

const (
	readsPerTrip = 64
	tripTimeout  = 10 * time.Second
)

// Together is the pool for a quick read that every request of a rush makes. Calls of QueryRow that
// come while others are under way share the next round trip, which is most of such a read's cost.
// Each is still a statement of its own, begun after the call. It must neither write nor wait for a
// lock. A call does not end early with its context.
func (p *Pool) Together() Querier { return together{p} }

type together struct{ *Pool }

type sharedRead struct {
	pool *Pool
	ctx  context.Context
	sql  string
	args []any
	into []any
}

func (t together) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	return &sharedRead{pool: t.Pool, ctx: ctx, sql: sql, args: args}
}

func (r *sharedRead) Scan(into ...any) error {
	r.into = into
	if err := r.pool.reads.Ride(r); !errors.Is(err, carpool.ErrGoAlone) {
		return err
	}
	return r.pool.QueryRow(r.ctx, r.sql, r.args...).Scan(into...)
}

func (p *Pool) carry(reads []*sharedRead) []error {
	ctx, cancel := context.WithTimeout(context.Background(), tripTimeout)
	defer cancel()
	batch := &pgx.Batch{}
	for _, r := range reads {
		batch.Queue(r.sql, r.args...)
	}
	results := p.SendBatch(ctx, batch)
	defer results.Close()
	outcomes := make([]error, len(reads))
	for i, r := range reads {
		// One statement's error is also returned for all that follow it.
		if outcomes[i] = results.QueryRow().Scan(r.into...); outcomes[i] != nil && !NoRows(outcomes[i]) && !Outage(outcomes[i]) {
			outcomes[i] = carpool.ErrGoAlone
		}
	}
	return outcomes
}
