package inventory_test

import (
	"context"
	"errors"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/basket"
	"parkett/server/platform/db"
	"parkett/server/shoptest"
)

type answer = shoptest.Answer[basket.View]

// lockSeat keeps a seat locked until open is called, so that rivals pile up
// behind it, each having seen it free.
func lockSeat(t *testing.T, venue *shoptest.Venue, seat int) (open func()) {
	t.Helper()
	tx, err := venue.Pool.Begin(t.Context())
	require.NoError(t, err)
	open = func() { _ = tx.Rollback(context.Background()) }
	t.Cleanup(open)
	_, err = tx.Exec(t.Context(), "SELECT FROM seats WHERE seat = $1 FOR UPDATE", seat)
	require.NoError(t, err)
	return open
}

func TestOneOf200BuyersOnTwoNodesGetsTheSeat(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	nodes := []*shoptest.Node{venue.Node(), venue.Node()}
	buyers := make([]*shoptest.Buyer, 200)
	for i := range buyers {
		buyers[i] = nodes[i%2].Buyer()
	}

	open := lockSeat(t, venue, 7)
	wait := shoptest.Begin(200, func(i int) answer { return buyers[i].Hold(venue.Concert, 7) })
	venue.AwaitLockWaiters(10) // more than one node has connections for
	open()

	assert.Equal(t, map[string]int{"ok": 1, "409 seat_taken": 199}, shoptest.Tally(wait()))
	assert.Equal(t, []int{7}, venue.Seats(venue.Concert, wire.Held))
	assert.Equal(t, 1, venue.Count("baskets"), "the losers leave nothing behind")
	assert.Equal(t, 1, venue.Count("sessions"))
}

func TestControlCheckingBeforeLockingOversells(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	ctx := t.Context()

	open := lockSeat(t, venue, 7)
	wait := shoptest.Begin(4, func(int) error {
		return venue.Pool.InTx(ctx, func(tx *db.Tx) error {
			if err := tx.QueryRow(ctx, "SELECT FROM seats WHERE seat = 7 AND state = 0").Scan(); err != nil {
				return err
			}
			_, err := tx.Exec(ctx, "UPDATE seats SET state = 1, owner = gen_random_uuid() WHERE seat = 7")
			return err
		})
	})
	venue.AwaitLockWaiters(4)
	open()

	assert.Equal(t, []error{nil, nil, nil, nil}, wait(), "all four believe that they have the seat")
	assert.Len(t, venue.Breaches(), 1, "and the invariants notice a hold without a basket")
	venue.Exec("UPDATE seats SET state = 0, owner = NULL WHERE seat = 7")
}

// crosswise makes one rival wait for seat 1, and then starts the other. If the
// other has locked seat 2 on its way to seat 1, the two deadlock.
func crosswise[T any](t *testing.T, venue *shoptest.Venue, take func(rival int, seats ...int) T) []T {
	t.Helper()
	open := lockSeat(t, venue, 1)
	first := shoptest.Begin(1, func(int) T { return take(0, 1, 2) })
	venue.AwaitLockWaiters(1)
	second := shoptest.Begin(1, func(int) T { return take(1, 2, 1) })
	venue.AwaitLockWaiters(2)
	open()
	return append(first(), second()...)
}

func TestSeatsAskedForInOppositeOrdersGoToOneBuyerWithoutDeadlock(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyers := []*shoptest.Buyer{venue.Node().Buyer(), venue.Node().Buyer()}
	take := func(rival int, seats ...int) answer { return buyers[rival].Hold(venue.Concert, seats...) }

	for round := range 40 {
		var answers []answer
		if round%4 == 0 {
			answers = crosswise(t, venue, take)
		} else {
			answers = shoptest.Together(2, func(i int) answer { return take(i, 1+i, 2-i) })
		}
		require.Equal(t, map[string]int{"ok": 1, "409 seat_taken": 1}, shoptest.Tally(answers))
		for i, a := range answers {
			if a.Outcome() == "ok" {
				assert.ElementsMatch(t, []int{1, 2}, shoptest.SeatsIn(a.OK()))
				buyers[i].EmptyBasket().OK()
			}
		}
	}
}

func TestControlLockingInTheGivenOrderDeadlocks(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	ctx := t.Context()

	err := errors.Join(crosswise(t, venue, func(_ int, seats ...int) error {
		return pgx.BeginFunc(ctx, venue.Pool, func(tx pgx.Tx) error {
			for _, seat := range seats {
				if _, err := tx.Exec(ctx, "SELECT FROM seats WHERE seat = $1 FOR NO KEY UPDATE", seat); err != nil {
					return err
				}
			}
			return nil
		})
	})...)

	assert.ErrorContains(t, err, "deadlock detected")
}

func TestOneTakenSeatRefusesTheWholeRequest(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	node.Buyer().Hold(venue.Concert, 2).OK()
	node.Buyer().Buy(venue.Concert, 4)

	venue.Unchanged(func() {
		problem := node.Buyer().Hold(venue.Concert, shoptest.BlockedSeat, 4, 3, 2, 1).Refused(409, "seat_taken")
		assert.Equal(t, []int{2, 4, shoptest.BlockedSeat}, problem.Seats)
	})
}

func TestASeatLostWhileWaitingForItsLockRefusesTheWholeRequest(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	slow := node.Buyer()

	open := lockSeat(t, venue, 1)
	wait := shoptest.Begin(1, func(int) answer { return slow.Hold(venue.Concert, 1, 2, 3) })
	venue.AwaitLockWaiters(1)
	node.Buyer().Hold(venue.Concert, 3).OK()
	open()

	assert.Equal(t, []int{3}, wait()[0].Refused(409, "seat_taken").Seats)
	assert.Equal(t, []int{3}, venue.Seats(venue.Concert, wire.Held))
	assert.Empty(t, slow.Basket().Lines)
}

func TestTheDatabaseRefusesASecondLiveTicketForASeat(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Node().Buyer().Buy(venue.Concert, 7)
	const copyTicket = `INSERT INTO tickets SELECT '99000000000000000001', order_id, position, performance_id, seat FROM tickets`

	_, err := venue.Pool.Exec(t.Context(), copyTicket)
	var refusal *pgconn.PgError
	require.ErrorAs(t, err, &refusal)
	assert.Equal(t, "one_live_ticket_a_seat", refusal.ConstraintName)

	venue.Exec("UPDATE tickets SET revoked_at = now()")
	venue.Exec(copyTicket)
}

func TestAvailabilityPacksTwoBitsASeat(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	node.Buyer().Hold(venue.Concert, 0).OK()
	node.Buyer().Buy(venue.Concert, 5)

	got := shoptest.Get[struct {
		SeatCount int
		States    []byte
	}](node.Buyer(), "performances/"+venue.Concert+"/availability").OK()

	assert.Equal(t, 40, got.SeatCount)
	assert.Equal(t, []byte{0b01, 0b10_00, 0, 0, 0, 0, 0, 0, 0, 0b11_00_00_00}, got.States)
}
