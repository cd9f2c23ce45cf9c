package jobs

import (
	"context"

	"github.com/jackc/pgx/v5"

	"parkett/server/platform/db"
)

// Backlog is how many jobs of one lane are in one of River's states.
type Backlog struct {
	Lane, State string
	Jobs        int64
}

// Backlogs counts the installation's jobs that are not done, and those that were given up.
func Backlogs(ctx context.Context, q db.Querier) ([]Backlog, error) {
	// Not through sqlc, which does not know River's tables.
	rows, err := q.Query(ctx, `SELECT queue, state::text, count(*) FROM river_job
		WHERE state IN ('available', 'scheduled', 'running', 'retryable', 'discarded') GROUP BY queue, state`)
	if err != nil {
		return nil, err
	}
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Backlog])
}
