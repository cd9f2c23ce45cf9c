package shops

import (
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/rush"
)

// The benchmarks have SQL and commands of their own, which must keep up with the shop's.
func TestSmallRoundsDoTheWorkThatTheyTime(t *testing.T) {
	ctx, program := t.Context(), filepath.Join(t.TempDir(), "parkett")
	out, err := exec.Command("go", "build", "-buildvcs=false", "-o", program, "parkett/cmd/parkett").CombinedOutput()
	require.NoError(t, err, "%s", out)

	holds, err := measureHolds(ctx, program, 1, 200, 2*clients)
	require.NoError(t, err)
	for _, target := range holdSuite(program).Targets {
		assert.Positive(t, holds[target.Figure], target.Figure)
	}

	queue, err := measureQueue(ctx, program, arenaOf(20), rush.Load{Buyers: 40, Over: time.Second, Viewers: 2, Patience: time.Minute})
	require.NoError(t, err)
	assert.Zero(t, queue["faults"])
	assert.Positive(t, queue["orders"])

	require.NoError(t, inGrownShop(ctx, program, 100, func(s *shop) error {
		data, err := compare(ctx, s, s, []probe{{name: "events", times: 2, call: list(eventList)}})
		assert.Positive(t, data["eventsTenfoldOverUsual"])
		assert.NoError(t, s.expect(ctx, "seats WHERE state = 2", int(data["usualTickets"])))
		return err
	}))
}
