package drill

import (
	"testing"
	"time"

	"github.com/anishathalye/porcupine"
	"github.com/stretchr/testify/assert"
)

func TestOnlyHistoriesThatOneSeatMapCouldGiveAreLinearizable(t *testing.T) {
	t.Parallel()
	const (
		ann, bo, cy      = 0, 1, 2
		a, b, c, nothing = 1, 2, 4, 0
	)
	for name, history := range map[string][]operation{
		"rivals at once, and the later wins":     {{ann, hold, a, taken, 0, 3}, {bo, hold, a | b, done, 1, 2}},
		"a refusal just before a release":        {{ann, hold, a, done, 0, 1}, {ann, release, a, done, 2, 3}, {bo, hold, a, taken, 2, 9}},
		"a repeated hold":                        {{ann, hold, a, done, 0, 1}, {ann, hold, a | b, done, 2, 3}, {ann, look, a | b, done, 4, 5}},
		"an unanswered hold that never happened": {{ann, hold, a, unknown, 0, 1}, {bo, hold, a, done, 2, 3}},
		"an unanswered hold that happened late":  {{ann, hold, a, unknown, 0, 1}, {ann, look, nothing, done, 2, 3}, {bo, hold, a, taken, 4, 5}},
	} {
		assert.Equal(t, porcupine.Ok, linearizable(history, time.Minute), name)
	}
	for name, history := range map[string][]operation{
		"one seat held twice":             {{ann, hold, a | b, done, 0, 3}, {bo, hold, b | c, done, 1, 2}},
		"a hold that a crash forgot":      {{ann, hold, a, done, 0, 1}, {ann, look, nothing, done, 2, 3}},
		"a refusal from a stale read":     {{ann, hold, a, done, 0, 1}, {ann, release, a, done, 2, 3}, {bo, hold, a, taken, 4, 5}},
		"a refused pair that kept a seat": {{ann, hold, a, done, 0, 1}, {bo, hold, a | b, taken, 2, 5}, {cy, hold, b, taken, 3, 4}},
		"half an unanswered pair":         {{ann, hold, a | b, unknown, 0, 1}, {ann, look, a, done, 2, 3}},
		"a release of another's seat":     {{ann, hold, a, done, 0, 1}, {bo, release, a, done, 2, 3}, {bo, hold, a, done, 4, 5}},
	} {
		assert.Equal(t, porcupine.Illegal, linearizable(history, time.Minute), name)
	}
}
