package shoptest

import (
	"context"

	"github.com/stretchr/testify/require"

	"parkett/server/audit"
)

// Breaches audits the venue's seats and money. It runs by itself when the test ends.
func (v *Venue) Breaches() []string {
	v.t.Helper()
	// Not the test's context, which has ended by then.
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	report, err := audit.Run(ctx, v.Pool)
	require.NoError(v.t, err)
	return report.Breaches()
}
