// Package hubs owns the benchmarks of the hub: a large crowd on one core beside
// other servers, stalled readers, a restart, and the way from a hold to every map.
package hubs

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"parkett/loadtest/bench/figures"
	"parkett/loadtest/fanout"
	"parkett/loadtest/rig"
)

// size is how large a round is.
type size struct {
	viewers, stalled, rate int
	// The hub's window is one ping interval, so that it pays for its pings. The peers' is too short for theirs.
	warmUp, hubWindow, peerWindow time.Duration
}

var (
	crowdSize   = size{viewers: 10_000, stalled: 200, rate: 200, warmUp: time.Second, hubWindow: 15 * time.Second, peerWindow: 7 * time.Second}
	requestSize = size{viewers: 2000, rate: 100, hubWindow: 10 * time.Second, peerWindow: 5 * time.Second}
)

// Suites returns the benchmarks. program is the parkett binary, and peersDir is
// loadtest/peers after its build.sh.
func Suites(program, peersDir string) []figures.Suite {
	return []figures.Suite{
		{
			Name: "hub",
			Targets: []figures.Target{
				{Figure: "faults", EveryRound: true},
				{Figure: "hubP99Ms", Limit: 300},
				{Figure: "hubKiBPerViewer", Limit: 12},
				{Figure: "cpuToBare", Limit: 1.25},
				{Figure: "cpuToSocketIO", Limit: 0.7},
				{Figure: "cpuToCentrifuge", Limit: 0.7},
				{Figure: "stalledP99Ratio", Limit: 1.2},
				{Figure: "reconnectSeconds", Limit: 10},
				{Figure: "reconnectReads", Limit: 5},
			},
			Measure: func(ctx context.Context, number int) (figures.Round, error) {
				return withRound(ctx, program, peersDir, crowdSize, func(r *round) error { return r.crowd(ctx, number) })
			},
		},
		{
			Name:    "viewers",
			Targets: []figures.Target{{Figure: "faults", EveryRound: true}, {Figure: "visibleP99Ms", Limit: 150}},
			Measure: func(ctx context.Context, number int) (figures.Round, error) {
				return withRound(ctx, program, peersDir, requestSize, func(r *round) error {
					return inRotation(ctx, number, r.requestsToParkett, r.requestsToBare)
				})
			},
		},
	}
}

// round is one installation, and what has been measured on it.
type round struct {
	size
	rig      *rig.Rig
	stock    *stock
	peersDir string
	figures  figures.Round
}

func withRound(ctx context.Context, program, peersDir string, s size, measure func(*round) error) (_ figures.Round, err error) {
	r := &round{size: s, peersDir: peersDir, figures: figures.Round{"faults": 0}}
	if r.rig, err = rig.Start(ctx, rig.Options{Program: program}); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, r.rig.Close()) }()
	if err := r.rig.Settle(ctx); err != nil {
		return nil, err
	}
	if r.stock, err = openStock(ctx, r.rig); err != nil {
		return nil, err
	}
	defer r.stock.close()
	return r.figures, measure(r)
}

func inRotation(ctx context.Context, number int, contestants ...func(context.Context) error) error {
	first := number % len(contestants)
	for _, measure := range slices.Concat(contestants[first:], contestants[:first]) {
		if err := measure(ctx); err != nil {
			return err
		}
	}
	return nil
}

// play counts wrong maps and missed changes as faults, whichever server made
// them. A failed change or a broken connection leaves nothing to measure.
func (r *round) play(ctx context.Context, crowd *fanout.Crowd, duration time.Duration) (fanout.Result, error) {
	result, err := crowd.Play(ctx, fanout.Load{Rate: r.rate, Duration: duration})
	if err == nil && result.Errors > 0 {
		err = fmt.Errorf("%d errors, the first being: %s", result.Errors, result.FirstError)
	}
	r.figures["faults"] += float64(result.Faults())
	return result, err
}
