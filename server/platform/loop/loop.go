// Package loop owns the rhythm of work that every node repeats.
package loop

import (
	"context"
	"log/slog"
	"time"
)

const roundTimeout = time.Minute

// Every runs work once each interval until ctx ends. A run of failures is logged once.
func Every(ctx context.Context, interval time.Duration, log *slog.Logger, name string, work func(context.Context) error) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	failing := false
	for {
		round, cancel := context.WithTimeout(ctx, roundTimeout)
		err := work(round)
		cancel()
		switch {
		case ctx.Err() != nil:
			return
		case err != nil && !failing:
			log.Error(name+" failed, and will be tried again", "error", err)
		case err == nil && failing:
			log.Info(name + " works again")
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}
