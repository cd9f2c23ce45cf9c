package rush_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"parkett/loadtest/rush"
	"parkett/server/shoptest"
	"parkett/server/waitingroom"
)

func TestACrowdPassesTheWaitingRoomUntilItIsToldThatTheHallHasSoldOut(t *testing.T) {
	t.Parallel()
	for _, sockets := range []bool{true, false} {
		t.Run(fmt.Sprint("own sockets: ", sockets), func(t *testing.T) {
			t.Parallel()
			venue := shoptest.New(t)
			venue.AddRoom(waitingroom.Plan{Name: "On-sale", OpensAt: time.Now().Add(time.Second), PerMinute: 6000, MaxActive: 6}, venue.Concert)
			target := rush.Target{ShopURLs: []string{venue.Node(shoptest.WithLoops).URL}, SocketURLs: []string{venue.Hub()}, PerformanceID: venue.Concert}
			result := run(t, target, rush.Load{Buyers: 30, Party: 9, Sockets: sockets}, rush.Options{})

			assert.Empty(t, result.Failures())
			assert.Empty(t, result.ErrorKinds)
			assert.True(t, result.SoldOut)
			assert.Equal(t, 30, result.Paid+result.NoSeats)
			admitted := int(result.Latencies[rush.StepWait].Count)
			assert.GreaterOrEqual(t, admitted, result.Paid)
			assert.Less(t, admitted, 30, "the last are told in the queue")
		})
	}
}
