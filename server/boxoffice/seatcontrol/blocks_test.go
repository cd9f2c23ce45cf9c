package seatcontrol_test

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/boxoffice/seatcontrol"
	"parkett/server/platform/db"
	"parkett/server/shoptest"
)

func TestBlockingLeavesHeldAndSoldSeatsAloneAndMapsFollow(t *testing.T) {
	d := open(t)
	socket := shoptest.Connect(t, d.Hub(), "", d.Concert)
	d.node.Buyer().Hold(d.Concert, 0).OK()
	d.node.Buyer().Buy(d.Concert, 1, 2)

	blocking := body{"seats": []int{4, 0, 1, 2, 3, 3, shoptest.BlockedSeat}, "reason": "  Sound\n<b>desk</b> "}
	assert.Equal(t, outcome{Changed: 2, Held: 1, Sold: 2, Unavailable: 1}, d.send(http.MethodPost, "seats/block", blocking).OK())
	socket.AwaitSeats(d.Concert, wire.Blocked, 3, 4)
	d.node.Buyer().Hold(d.Concert, 3).Refused(409, "seat_taken")
	assert.Zero(t, d.seats("block", 3, 4).OK().Changed, "a repeat without a reason keeps the one given")
	assert.Equal(t, []seatcontrol.Block{{Reason: "Sound <b>desk</b>", Seats: []int{3, 4}}}, d.control().Blocks)

	assert.Equal(t, outcome{Changed: 2}, d.seats("unblock", span(0, 39)...).OK())
	socket.AwaitSeats(d.Concert, wire.Free, 3, 4)
	assert.Equal(t, []int{shoptest.BlockedSeat}, d.Seats(d.Concert, wire.Blocked), "what the plan does not sell stays so")
	d.node.Buyer().Hold(d.Concert, 3).OK()
}

func TestABadSelectionIsRefusedAndChangesNothing(t *testing.T) {
	d := open(t)
	d.seats("block").Refused(422, "invalid_seat")
	assert.Equal(t, []int{40}, d.seats("block", 1, 40).Refused(422, "invalid_seat").Seats)
	d.seats("block", -1, 1).Refused(422, "invalid_seat")
	d.send(http.MethodPost, "seats/block", body{"seats": []int{1}, "reason": strings.Repeat("å", 201)}).Refused(422, "too_long")
	d.turn("sections/1", false).Refused(422, "invalid_section")
	assert.Len(t, d.Seats(d.Concert, wire.Free), 39)
	d.Concert = "999"
	d.seats("block", 1).Refused(404, "performance_not_found")
	d.turn("pause", true).Refused(404, "performance_not_found")
}

// behindAHold has a buyer and then a rival wait for seat 7, which both have seen free.
func behindAHold[T any](t *testing.T, d desk, rival func() T) T {
	tx, err := d.Pool.Begin(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { _ = tx.Rollback(context.Background()) })
	_, err = tx.Exec(t.Context(), "SELECT FROM seats WHERE seat = 7 FOR UPDATE")
	require.NoError(t, err)
	buyer := d.node.Buyer()
	// With a basket already, the hold waits for the lock for as long as it takes.
	buyer.Hold(d.Concert, 0).OK()
	held := shoptest.Begin(1, func(int) string { return buyer.Hold(d.Concert, 7).Outcome() })
	d.AwaitLockWaiters(1)
	rivalled := shoptest.Begin(1, func(int) T { return rival() })
	d.AwaitLockWaiters(2)
	require.NoError(t, tx.Rollback(t.Context()))
	require.Equal(t, []string{"ok"}, held())
	return rivalled()[0]
}

func TestASeatTakenWhileItIsBeingBlockedStaysWithItsBuyer(t *testing.T) {
	d := open(t)
	blocked := behindAHold(t, d, func() shoptest.Answer[outcome] { return d.seats("block", 7, 8) })
	assert.Equal(t, outcome{Changed: 1, Held: 1}, blocked.OK())
	assert.Equal(t, []int{0, 7}, d.Seats(d.Concert, wire.Held))
}

func TestControlBlockingWithoutTheLockRobsTheBuyer(t *testing.T) {
	d := open(t)
	d.Broken = true
	require.NoError(t, behindAHold(t, d, func() error {
		return d.Pool.InTx(t.Context(), func(tx *db.Tx) error {
			if err := tx.QueryRow(t.Context(), "SELECT FROM seats WHERE seat = 7 AND state = 0").Scan(); err != nil {
				return err
			}
			_, err := tx.Exec(t.Context(), "UPDATE seats SET state = 3, owner = NULL WHERE seat = 7")
			return err
		})
	}))
	assert.Equal(t, []int{0}, d.Seats(d.Concert, wire.Held))
}

func TestASeatThatComesBackInASectionOffSaleStaysOffSale(t *testing.T) {
	d := open(t)
	socket := shoptest.Connect(t, d.Hub(), "", d.Concert)
	leaver, sleeper, payer := d.node.Buyer(), d.node.Buyer(), d.node.Buyer()
	leaver.Hold(d.Concert, 0).OK()
	sleeper.Hold(d.Concert, 1).OK()
	payer.Hold(d.Concert, 2).OK()
	d.seats("block", 10, 11).OK()

	assert.Equal(t, outcome{Changed: 34, Held: 3}, d.turn("sections/0", false).OK())
	assert.Equal(t, []seatcontrol.Section{{Name: "Parkett", Held: 3}}, d.control().Sections)
	leaver.Release(d.Concert, 0).OK()
	d.SetTimeLeft(sleeper, 0)
	d.node.Sweep()
	payer.Buy(d.Concert, 2)
	d.seats("unblock", 10).OK()
	socket.AwaitSeats(d.Concert, wire.Blocked, 0, 1, 10)
	assert.Empty(t, d.Seats(d.Concert, wire.Free))
	assert.Empty(t, d.Breaches())

	assert.Equal(t, outcome{Changed: 37}, d.turn("sections/0", true).OK())
	assert.Equal(t, []int{11, shoptest.BlockedSeat}, d.Seats(d.Concert, wire.Blocked), "the block outlasts it")
	assert.Equal(t, []int{2}, d.Seats(d.Concert, wire.Sold))
}
