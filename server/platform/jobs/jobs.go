// Package jobs owns the queue of work that must happen after a commit, such as
// refunds. A job may run more than once.
package jobs

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivertype"

	"parkett/server/platform/db"
	"parkett/server/platform/loop"
)

// client stands in for River's generic type, which every package that can reach it would compile anew.
type client interface {
	InsertTx(context.Context, pgx.Tx, river.JobArgs, *river.InsertOpts) (*rivertype.JobInsertResult, error)
	Start(context.Context) error
	Stopped() <-chan struct{}
}

// Queue inserts and runs jobs.
type Queue struct {
	client  client
	addLane func(string, river.QueueConfig) error
	workers *river.Workers
	log     *slog.Logger
}

// New returns a queue with no workers. It does not touch the database.
func New(pool *db.Pool, log *slog.Logger) (*Queue, error) {
	workers := river.NewWorkers()
	client, err := river.NewClient(riverpgxv5.New(pool.Pool), &river.Config{
		Logger:  slog.New(warningsOnly{log.Handler()}),
		Queues:  map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: 8}},
		Workers: workers,
		// LISTEN needs a backend of its own.
		PollOnly: pool.Pooled,
		// River's default leaves a crashed node's refund waiting for an hour.
		JobTimeout:           time.Minute,
		RescueStuckJobsAfter: 3 * time.Minute,
	})
	if err != nil {
		return nil, err
	}
	return &Queue{client: client, addLane: client.Queues().Add, workers: workers, log: log}, nil
}

// Handle names the function that does jobs of one kind. Call it before Run.
func Handle[Args river.JobArgs](q *Queue, work func(context.Context, Args) error) {
	river.AddWorker(q.workers, river.WorkFunc(func(ctx context.Context, job *river.Job[Args]) error {
		err := work(ctx, job.Args)
		if _, postponed := errors.AsType[*river.JobSnoozeError](err); err != nil && !postponed {
			q.log.Warn("job failed", "kind", job.Kind, "id", job.ID, "attempt", job.Attempt, "error", err)
		}
		return err
	}))
}

// AddLane adds workers of their own for the jobs whose InsertOpts name the lane
// as their queue, so that those neither wait for others nor hold them up. Call it before Run.
func (q *Queue) AddLane(name string, workers int) error {
	return q.addLane(name, river.QueueConfig{MaxWorkers: workers})
}

// Insert adds a job that exists only if tx commits.
func (q *Queue) Insert(ctx context.Context, tx *db.Tx, args river.JobArgs) error {
	return q.insert(ctx, tx, args, nil)
}

// InsertLater is Insert for a job that starts after a delay, and up to five seconds more.
func (q *Queue) InsertLater(ctx context.Context, tx *db.Tx, args river.JobArgs, delay time.Duration) error {
	return q.insert(ctx, tx, args, &river.InsertOpts{ScheduledAt: time.Now().Add(delay)})
}

func (q *Queue) insert(ctx context.Context, tx *db.Tx, args river.JobArgs, options *river.InsertOpts) error {
	return tx.Lend(ctx, func(lent pgx.Tx) error {
		_, err := q.client.InsertTx(ctx, lent, args, options)
		return err
	})
}

// Run works jobs until ctx ends, and returns when those under way have stopped.
func (q *Queue) Run(ctx context.Context) {
	// Starting needs the database, which may be away just now.
	loop.Every(ctx, time.Second, q.log, "starting the job queue", func(context.Context) error {
		if err := q.client.Start(ctx); err != nil {
			return err
		}
		<-q.client.Stopped()
		return nil
	})
}

// warningsOnly drops River's routine reports.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
