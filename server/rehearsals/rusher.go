package rehearsals

import (
	"context"
	"encoding/json"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"parkett/server/platform/db"
	"parkett/server/rehearsals/internal/sql"
)

const (
	noteEvery = 500 * time.Millisecond
	// overtime is how long a rush may go on after its last buyer has come.
	overtime = 3 * time.Minute
)

// Plot is a rush to run.
type Plot struct {
	// URL is the shop and its hub.
	URL         string
	RehearsalID string
	Buyers      int
	// Over is the time in which the buyers arrive.
	Over time.Duration
	// Stop is closed to end the rush early.
	Stop <-chan struct{}
	// OnProgress may be called from any goroutine.
	OnProgress func(Progress)
}

// Crowd runs a rush to its end, and returns how it went.
type Crowd func(context.Context, Plot) (Progress, error)

// Rusher runs the rushes that staff start on this node. Other nodes follow and stop them through PostgreSQL.
type Rusher struct {
	rehearsals *Service
	crowd      Crowd
	log        *slog.Logger
	plots      chan Plot
}

// NewRusher returns a rusher that refuses every rush if crowd is nil.
func NewRusher(rehearsals *Service, crowd Crowd, log *slog.Logger) *Rusher {
	return &Rusher{rehearsals: rehearsals, crowd: crowd, log: log, plots: make(chan Plot, Most)}
}

func (r *Rusher) begin(plot Plot) {
	select {
	case r.plots <- plot:
	default:
		// It is never heard of, and so reads as lost.
	}
}

// Run conducts rushes, one at a time, until ctx ends.
func (r *Rusher) Run(ctx context.Context) {
	for {
		select {
		case plot := <-r.plots:
			r.conduct(ctx, plot)
		case <-ctx.Done():
			return
		}
	}
}

func (r *Rusher) conduct(ctx context.Context, plot Plot) {
	running, abort := context.WithTimeout(ctx, plot.Over+overtime)
	defer abort()
	stopping, stop := context.WithCancel(running)
	defer stop()
	var latest atomic.Pointer[Progress]
	latest.Store(&Progress{Buyers: plot.Buyers})
	plot.Stop, plot.OnProgress = stopping.Done(), func(p Progress) { latest.Store(&p) }

	var reporter sync.WaitGroup
	reporter.Go(func() {
		for running.Err() == nil {
			switch state, err := r.note(ctx, plot, *latest.Load(), false); {
			case db.NoRows(err):
				// The rehearsal is being deleted.
				abort()
			case state == "stopping":
				stop()
			}
			select {
			case <-time.After(noteEvery):
			case <-running.Done():
			}
		}
	})
	outcome, err := r.crowd(running, plot)
	abort()
	reporter.Wait()
	if err != nil {
		outcome = *latest.Load()
		outcome.Failures = []string{"the rush broke off: " + err.Error()}
	}
	// Also when the node is stopping.
	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if _, err := r.note(last, plot, outcome, true); err != nil && !db.NoRows(err) {
		r.log.Warn("cannot record the end of a rush", "rehearsal", plot.RehearsalID, "error", err)
	}
}

func (r *Rusher) note(ctx context.Context, plot Plot, progress Progress, ended bool) (state string, err error) {
	encoded, err := json.Marshal(progress)
	if err != nil {
		return "", err
	}
	return sql.New(r.rehearsals.Pool).NoteRush(ctx, encoded, ended, db.ParseID(plot.RehearsalID))
}
