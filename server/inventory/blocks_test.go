package inventory_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/inventory"
	"parkett/server/shoptest"
)

func TestOnlyTheBlocksWhoseSumsDifferAreRead(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Exec("UPDATE seats SET version = 0")
	venue.Exec("UPDATE seats SET state = 3, version = 4 WHERE seat IN (1, 7)")
	reader := inventory.NewReader(venue.Pool)
	all, err := reader.Seats(t.Context(), venue.Concert)
	require.NoError(t, err)
	sums := make([]int64, (len(all.States)+2)/3)
	sums[0] = 4

	seats, err := reader.Differences(t.Context(), venue.Concert, 3, sums)
	require.NoError(t, err)
	assert.ElementsMatch(t, []wire.SeatChange{{Seat: 6}, {Seat: 7, State: wire.Blocked, Version: 4}, {Seat: 8}}, seats)

	seats, err = reader.Differences(t.Context(), venue.Concert, 3, nil)
	require.NoError(t, err)
	assert.Len(t, seats, len(all.States), "a block without a sum differs")
}
