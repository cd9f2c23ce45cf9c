package basket_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/shoptest"
)

func TestFirstHoldsThatComeTogetherEachGetTheirOwnAnswer(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	gate, err := venue.Pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = gate.Exec(t.Context(), "SELECT FROM seats WHERE seat = 30 FOR UPDATE")
	require.NoError(t, err)
	blocked := shoptest.Begin(1, func(int) answer { return node.Buyer().Hold(venue.Concert, 30) })
	venue.AwaitLockWaiters(1)

	// Two rivals for each of twelve pairs, none of which is behind the lock.
	answers := shoptest.Together(24, func(i int) answer { return node.Buyer().Hold(venue.Concert, i/2*2, i/2*2+1) })

	for pair := range 12 {
		rivals := answers[2*pair : 2*pair+2]
		require.Equal(t, map[string]int{"ok": 1, "409 seat_taken": 1}, shoptest.Tally(rivals))
		for _, a := range rivals {
			if a.Outcome() == "ok" {
				assert.Equal(t, []int{2 * pair, 2*pair + 1}, shoptest.SeatsIn(a.OK()))
			} else {
				assert.Equal(t, []int{2 * pair, 2*pair + 1}, a.Refused(409, "seat_taken").Seats)
			}
		}
	}
	require.NoError(t, gate.Rollback(t.Context()))
	blocked()[0].OK()
	assert.Len(t, venue.Seats(venue.Concert, wire.Held), 25)
	assert.Equal(t, 13, venue.Count("sessions"))
}
