package figures_test

import (
	"context"
	"errors"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/bench/figures"
)

func TestRoundsAreInterleavedAndJudgedByTheirMedianOrTheirWorst(t *testing.T) {
	t.Parallel()
	var order []string
	suite := func(name string, targets ...figures.Target) figures.Suite {
		return figures.Suite{Name: name, Targets: targets, Measure: func(_ context.Context, round int) (figures.Round, error) {
			order = append(order, name)
			return figures.Round{"rate": []float64{900, 100, 200}[round], "errors": []float64{0, 4, 0}[round], "ratio": math.NaN()}, nil
		}}
	}

	results := figures.Run(t.Context(), []figures.Suite{
		suite("slow", figures.Target{Figure: "rate", AtLeast: true, Limit: 201}, figures.Target{Figure: "rate", Limit: 200},
			figures.Target{Figure: "ratio", Limit: 1}),
		suite("faulty", figures.Target{Figure: "errors", EveryRound: true}),
	}, 3, io.Discard)

	assert.Equal(t, []string{"slow", "faulty", "slow", "faulty", "slow", "faulty"}, order)
	assert.Equal(t, figures.Round{"rate": 200, "errors": 0}, results[0].Medians)
	assert.True(t, results[0].Sound())
	assert.False(t, results[1].Sound())
	var printed strings.Builder
	require.NoError(t, results[0].Print(&printed))
	assert.Regexp(t, `rate +200 +100 to 900 +at least 201: MISSED.*at most 200: met`, printed.String())
	assert.Regexp(t, `ratio +not measured +at most 1: MISSED`, printed.String())
}

func TestARoundThatFailsIsKeptAndFailsTheRun(t *testing.T) {
	t.Parallel()
	results := figures.Run(t.Context(), []figures.Suite{{Measure: func(_ context.Context, round int) (figures.Round, error) {
		if round == 1 {
			return figures.Round{"rate": 1}, errors.New("no pgbench")
		}
		return figures.Round{"rate": float64(10 + round)}, nil
	}}}, 3, io.Discard)

	assert.Equal(t, []string{"no pgbench"}, results[0].Failures)
	assert.Equal(t, figures.Round{"rate": 11}, results[0].Medians)
	assert.False(t, results[0].Sound())
}
