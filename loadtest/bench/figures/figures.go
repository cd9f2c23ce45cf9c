// Package figures owns what a benchmark reports, and how it is held against a target.
package figures

import (
	"context"
	"maps"
	"slices"
)

// Round is one round's figures by name. A ratio is worked out within its
// round, where both sides met the same machine.
type Round map[string]float64

// Target bounds a figure.
type Target struct {
	// Figure is a name in Round.
	Figure string `json:"figure"`
	// AtLeast makes Limit a floor. Otherwise it is a ceiling.
	AtLeast bool    `json:"atLeast"`
	Limit   float64 `json:"limit"`
	// EveryRound is for counts of faults, which a median would hide: the worst round is judged, and a miss fails the run.
	EveryRound bool `json:"everyRound,omitempty"`
}

// Suite is one part of the benchmark.
type Suite struct {
	Name    string
	Targets []Target
	// Measure runs one round, numbered from 0. It measures Parkett and its
	// baselines one after another, and leaves nothing running.
	Measure func(ctx context.Context, round int) (Round, error)
}

// Verdict is a target with what was measured.
type Verdict struct {
	Target
	Value float64 `json:"value"`
	Met   bool    `json:"met"`
}

// Medians returns each figure's median over the rounds that have it.
func Medians(rounds []Round) Round {
	names := Round{}
	for _, round := range rounds {
		maps.Copy(names, round)
	}
	for name := range names {
		values := sorted(rounds, name)
		names[name] = (values[(len(values)-1)/2] + values[len(values)/2]) / 2
	}
	return names
}

// Judge holds the rounds against the target. A figure that no round has misses it.
func (t Target) Judge(rounds []Round) Verdict {
	values := sorted(rounds, t.Figure)
	if len(values) == 0 {
		return Verdict{Target: t}
	}
	value := Medians(rounds)[t.Figure]
	switch {
	case t.EveryRound && t.AtLeast:
		value = values[0]
	case t.EveryRound:
		value = values[len(values)-1]
	}
	return Verdict{Target: t, Value: value, Met: value == t.Limit || t.AtLeast == (value > t.Limit)}
}

func sorted(rounds []Round, name string) (values []float64) {
	for _, round := range rounds {
		if value, measured := round[name]; measured {
			values = append(values, value)
		}
	}
	slices.Sort(values)
	return values
}
