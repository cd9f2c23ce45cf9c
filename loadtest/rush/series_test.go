package rush_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/rush"
	"parkett/server/audit"
	"parkett/server/platform/db"
	"parkett/server/rehearsals"
	"parkett/server/shoptest"
)

func TestSeriesBuyersRaceSingleBuyersInARehearsalThatLeavesNothing(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	made, err := node.Rehearsals.Create(t.Context(), rehearsals.Request{PerformanceID: venue.Concert, Dates: 4})
	require.NoError(t, err)
	target := rush.Target{ShopURLs: []string{node.URL}, SocketURLs: []string{venue.Hub()}, PerformanceID: made.ID}
	result := run(t, target, rush.Load{Buyers: 30, Viewers: 2, Party: 2, Seed: 1, Mix: rush.Mix{Series: 0.5, Rethink: 0.3, Decline: 0.2}}, rush.Options{})

	assert.Empty(t, result.Failures())
	assert.Empty(t, result.ErrorKinds)
	series := venue.Count("package_purchases")
	assert.Positive(t, series)
	assert.Less(t, series, result.Confirmed, "single tickets were sold too")
	report, err := audit.Rehearsal(t.Context(), venue.Pool, db.ParseID(made.ID))
	require.NoError(t, err)
	assert.Empty(t, report.Breaches())
	assert.Equal(t, venue.Count("tickets"), report.Tickets)
	assert.Empty(t, venue.Breaches())

	require.NoError(t, node.Rehearsals.Delete(t.Context(), db.ParseID(made.ID)))
	assert.Equal(t, []int{1, 0, 0}, []int{venue.Count("performances"), venue.Count("packages"), venue.Count("orders")})
}
