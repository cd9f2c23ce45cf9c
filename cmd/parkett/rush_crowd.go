package main

import (
	"context"
	"time"

	"parkett/loadtest/rush"
	"parkett/server/rehearsals"
)

// crowd is the rush that staff start from the live map. It is paced to be watched, and
// shares the node's processor with the shop, so it measures nothing.
func crowd(ctx context.Context, plot rehearsals.Plot) (rehearsals.Progress, error) {
	progressOf := func(c rush.Counts) rehearsals.Progress {
		return rehearsals.Progress{Buyers: plot.Buyers, Arrived: c.Arrived, Finished: c.Finished(), Orders: c.Orders, Errors: c.Errors}
	}
	target := rush.Target{ShopURLs: []string{plot.URL}, SocketURLs: []string{plot.URL}, PerformanceID: plot.RehearsalID}
	load := rush.Load{
		Buyers: plot.Buyers, Over: plot.Over, Curve: rush.Burst, Think: min(2*time.Second, plot.Over/15),
		Mix:  rush.Mix{Best: 0.2, Rethink: 0.1, Abandon: 0.08, Decline: 0.05},
		Seed: uint64(time.Now().UnixNano()), Connections: 32, Patience: 15 * time.Second,
	}
	result, err := rush.Run(ctx, target, load, rush.Options{
		Stop: plot.Stop, OnProgress: func(p rush.Progress) { plot.OnProgress(progressOf(p.Counts)) },
	})
	if err != nil {
		return rehearsals.Progress{}, err
	}
	outcome := progressOf(result.Counts)
	outcome.Checked, outcome.Failures = result.Unchecked == "", result.Failures()
	return outcome, nil
}
