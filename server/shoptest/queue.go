package shoptest

import (
	"context"
	"net/http"

	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/platform/db"
	"parkett/server/waitingroom"
)

// AddRoom puts performances behind a waiting room and returns its id. A node that has already read them sees it within a second.
func (v *Venue) AddRoom(plan waitingroom.Plan, performanceIDs ...string) (id string) {
	v.t.Helper()
	for _, performanceID := range performanceIDs {
		plan.PerformanceIDs = append(plan.PerformanceIDs, db.ParseID(performanceID))
	}
	v.InTx(func(ctx context.Context, tx *db.Tx) error {
		added, err := waitingroom.Create(ctx, tx, plan)
		id = db.FormatID(added)
		return err
	})
	return id
}

// Frame returns a room's frame as PostgreSQL has it.
func (v *Venue) Frame(roomID string) wire.QueueFrame {
	v.t.Helper()
	frames, err := waitingroom.Frames(v.t.Context(), v.Pool, []string{roomID})
	require.NoError(v.t, err)
	return frames[roomID]
}

// Tick runs one round of the queues' ticker. A room's first round admits a
// second's worth of people, and each later one waitingroom.LongestTick's worth.
func (n *Node) Tick() {
	n.t.Helper()
	n.venue.Exec("UPDATE waiting_rooms SET ticked_at = ticked_at - $1::interval WHERE ticked_at IS NOT NULL", waitingroom.LongestTick)
	require.NoError(n.t, n.WaitingRooms.Tick(n.t.Context()))
}

// Join takes a place in a waiting room, or comes in if the turn has come.
func (b *Buyer) Join(roomID string) Answer[waitingroom.Place] {
	return Send[waitingroom.Place](b, http.MethodPost, "queues/"+roomID+"/place", waitingroom.Joining{})
}

// Place reads the buyer's place.
func (b *Buyer) Place(roomID string) waitingroom.Place {
	b.t.Helper()
	return Get[waitingroom.Place](b, "queues/"+roomID+"/place").OK()
}
