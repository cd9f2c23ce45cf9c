package waitingroom_test

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"parkett/server/platform/db"
	"parkett/server/shoptest"
	"parkett/server/waitingroom"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

// room is a venue whose concert is behind a waiting room, and one node.
type room struct {
	*shoptest.Venue
	id   string
	node *shoptest.Node
	t    *testing.T
}

func open(t *testing.T, plan waitingroom.Plan, options ...shoptest.Option) *room {
	t.Helper()
	t.Parallel()
	venue := shoptest.New(t)
	return &room{Venue: venue, id: venue.AddRoom(plan, venue.Concert), node: venue.Node(options...), t: t}
}

func inAnHour() time.Time { return time.Now().Add(time.Hour) }

// queue lines up n visitors, one after the other.
func (r *room) queue(n int) []*shoptest.Buyer {
	r.t.Helper()
	buyers := make([]*shoptest.Buyer, n)
	for i := range buyers {
		buyers[i] = r.node.Buyer()
		require.Equal(r.t, waitingroom.Waiting, buyers[i].Join(r.id).OK().State)
	}
	return buyers
}

// shopper returns a visitor who has waited and been admitted.
func (r *room) shopper() *shoptest.Buyer {
	r.t.Helper()
	buyer := r.queue(1)[0]
	r.node.Tick()
	require.Equal(r.t, waitingroom.Admitted, r.present(buyer))
	return buyer
}

func (r *room) present(buyer *shoptest.Buyer) waitingroom.State {
	r.t.Helper()
	return shoptest.Send[waitingroom.Place](buyer, http.MethodPost, "queues/"+r.id+"/presence", nil).OK().State
}

// tick returns how far the queue has come after one more tick.
func (r *room) tick() int {
	r.t.Helper()
	r.node.Tick()
	return int(r.Frame(r.id).AdmittedThrough)
}

func (r *room) steer(change waitingroom.Change) {
	r.t.Helper()
	r.InTx(func(ctx context.Context, tx *db.Tx) error {
		return waitingroom.Steer(ctx, tx, db.ParseID(r.id), change)
	})
}

func (r *room) openNow() { r.Exec("UPDATE waiting_rooms SET opens_at = now()") }

// age makes every place older.
func (r *room) age(by time.Duration) {
	r.Exec("UPDATE queue_places SET seen_at = seen_at - $1::interval, expires_at = expires_at - $1::interval", by)
}

// pending runs SQL in a transaction that stays open until it is committed or the test ends.
func (r *room) pending(sql string, args ...any) pgx.Tx {
	r.t.Helper()
	tx, err := r.Pool.Begin(r.t.Context())
	require.NoError(r.t, err)
	r.t.Cleanup(func() { _ = tx.Rollback(context.Background()) })
	_, err = tx.Exec(r.t.Context(), sql, args...)
	require.NoError(r.t, err)
	return tx
}

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i + 1
	}
	return numbers
}
