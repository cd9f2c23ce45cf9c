package drill_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/drill"
	"parkett/loadtest/rig"
)

// The times are not judged here, where other tests share the machine: a map only has to become right.
var short = drill.Options{BuyersPerSecond: 5, Viewers: 2, Outage: time.Second, Patience: 2 * time.Minute}

func TestAShortDrill(t *testing.T) {
	program := filepath.Join(t.TempDir(), "parkett")
	output, err := exec.Command("go", "build", "-buildvcs=false", "-o", program, "parkett/cmd/parkett").CombinedOutput()
	require.NoError(t, err, "%s", output)
	site, err := drill.Start(t.Context(), program)
	require.NoError(t, err)
	defer func() {
		assert.NoError(t, site.Close())
		assert.NoDirExists(t, site.Dir)
	}()

	faults, err := drill.Named("kill-serve-1", "kill-hub-2", "kill-redis", "kill-postgres", "silent-postgres-1")
	require.NoError(t, err)
	for _, fault := range []drill.Fault{together(faults[:3]...), faults[3], faults[4]} {
		report, err := site.Drill(t.Context(), fault, short)
		t.Logf("%s: %+v", fault.Name, report)
		require.NoError(t, err, fault.Name)
		assert.Empty(t, report.Findings, fault.Name)
		assert.Positive(t, report.Orders, fault.Name)
		assert.Positive(t, report.Operations, fault.Name)
	}

	t.Run("the rig measures its processes", func(t *testing.T) {
		hub, err := site.Hub(t.Context())
		require.NoError(t, err)
		size, err := hub.Metric(t.Context(), "parkett_pool_size", "role=hub")
		require.NoError(t, err)
		assert.EqualValues(t, 16, size)
		_, err = hub.Metric(t.Context(), "parkett_nothing")
		assert.ErrorContains(t, err, "hub has no metric parkett_nothing")
		memory, err := rig.Memory(hub.PID())
		require.NoError(t, err)
		assert.Greater(t, memory, int64(1<<20))
		used, err := rig.CPUTime(os.Getpid())
		require.NoError(t, err)
		assert.Positive(t, used)
		assert.NoError(t, hub.Stop())
	})

	// The control: a fault that does real harm is found by each check.
	report, err := site.Drill(t.Context(), drill.Fault{Begin: func(ctx context.Context, s *drill.Site) error {
		_, err := s.Database.Exec(ctx, `UPDATE seats SET state = 1, owner = gen_random_uuid(), version = version + 1
			WHERE (performance_id, seat) = (SELECT performance_id, seat FROM seats WHERE state = 0 ORDER BY 1 DESC, 2 DESC LIMIT 1);
			UPDATE sandbox_payments SET attempt_id = gen_random_uuid()
			WHERE reference = (SELECT reference FROM sandbox_payments WHERE state = 'paid' ORDER BY created_at LIMIT 1)`)
		return err
	}}, drill.Options{BuyersPerSecond: short.BuyersPerSecond, Patience: short.Patience})
	require.NoError(t, err)
	for _, finding := range []string{"stuck seats: 1", "without a confirmed order: 1", "parkett audit"} {
		assert.Contains(t, strings.Join(report.Findings, "\n"), finding)
	}
}

// together makes one round of several faults.
func together(faults ...drill.Fault) (all drill.Fault) {
	var begins, ends []drill.Act
	for _, fault := range faults {
		all.Name, begins, ends = strings.TrimSpace(all.Name+" "+fault.Name), append(begins, fault.Begin), append(ends, fault.End)
	}
	inOrder := func(acts []drill.Act) drill.Act {
		return func(ctx context.Context, s *drill.Site) error {
			for _, act := range acts {
				if err := act(ctx, s); err != nil {
					return err
				}
			}
			return nil
		}
	}
	all.Begin, all.End = inOrder(begins), inOrder(ends)
	return all
}

func TestAnUnknownFaultIsRefusedWithTheKnownOnes(t *testing.T) {
	_, err := drill.Named("kill-serve-1", "flood")
	assert.ErrorContains(t, err, `no fault called "flood"; there are kill-serve-1, kill-serve-2`)
}
