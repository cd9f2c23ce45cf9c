package main_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/platform/localstack"
	"parkett/server/shoptest"
)

func TestTheAuditExitsWithOneAndNamesTheBreach(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Node().Buyer().Buy(venue.Concert, 3)
	assert.Contains(t, succeed(t, []string{"PARKETT_DATABASE_URL=" + venue.DatabaseURL}, "audit"), "Checked 40 seats, 1 tickets and 1 orders")

	venue.Broken = true
	venue.Exec("DELETE FROM tickets")
	broken := start(t, nil, "audit", "--database-url", venue.DatabaseURL)
	assert.Equal(t, 1, broken.wait())
	order := shoptest.Column[string](venue, "SELECT id::text FROM orders")[0]
	assert.Contains(t, broken.said(), "Seat 3 at performance 1 is sold to order "+order+", but has no valid ticket.")
}

func TestTheAuditReadsADemosFolderRunningOrStopped(t *testing.T) {
	t.Parallel()
	data, elsewhere := filepath.Join(shoptest.TempDir(), "audited"), []string{"PARKETT_DATABASE_URL=not this one"}
	assert.Contains(t, start(t, nil, "audit").refusal(), `there is no demo's data in "parkett-data"`)
	assert.Contains(t, start(t, nil, "audit", "--data", data).refusal(), "there is no demo's data")
	assert.NoDirExists(t, data)
	assert.Contains(t, start(t, nil, "audit", "--data", data, "--database-url", "x").refusal(), "not both")

	stack, err := localstack.Start(t.Context(), localstack.Options{Dir: data, Disposable: true})
	require.NoError(t, err)
	defer func() { assert.NoError(t, stack.Stop()) }()
	require.NoError(t, app.Migrate(t.Context(), stack.Postgres.URL()))
	assert.Contains(t, succeed(t, elsewhere, "audit", "--data", data), "rules hold")

	require.NoError(t, stack.Stop())
	for _, together := range []*process{start(t, nil, "audit", "--data", data), start(t, []string{"PARKETT_DATA=" + data}, "audit")} {
		assert.Zero(t, together.wait(), together.said())
	}
}
