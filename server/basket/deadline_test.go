package basket_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/shoptest"
)

func TestTheDeadlineIs15MinutesFromTheFirstHold(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()

	first := buyer.Hold(venue.Concert, 1).OK()
	assert.Equal(t, 15*time.Minute, first.HeldUntil.Sub(first.ServerTime))
	assert.Equal(t, first.HeldUntil, buyer.Hold(venue.Concert, 2).OK().HeldUntil, "adding")
	assert.Equal(t, first.HeldUntil, buyer.Release(venue.Concert, 1).OK().HeldUntil, "removing the first seat")

	assert.Nil(t, buyer.EmptyBasket().OK().HeldUntil)
	again := buyer.Hold(venue.Concert, 3).OK()
	assert.Equal(t, 15*time.Minute, again.HeldUntil.Sub(again.ServerTime))
}

func TestEveryTabHearsOfTheHoldTheWarningsTheExtensionsAndTheExpiry(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	buyer := node.Buyer()
	token := buyer.Basket().SocketToken
	hub := venue.Hub()
	tabs := []shoptest.Socket{shoptest.Connect(t, hub, token, venue.Concert), shoptest.Connect(t, venue.Hub(), token)}
	stranger := shoptest.Connect(t, hub, node.Buyer().Basket().SocketToken)
	var version int64
	heard := func(event string) {
		t.Helper()
		version++
		for _, tab := range tabs {
			notice := tab.NextNotice()
			assert.Equal(t, version, notice.Version, event)
			assert.Equal(t, buyer.Basket().HeldUntil, notice.HeldUntil, event)
			assert.NotZero(t, notice.ServerTime, event)
		}
	}

	buyer.Hold(venue.Concert, 1).OK()
	heard("the hold")
	tabs[0].AwaitSeats(venue.Concert, wire.Held, 1)
	venue.SetTimeLeft(buyer, 4*time.Minute)
	venue.Unchanged(node.Sweep)
	buyer.Extend().Refused(409, "extension_not_due")

	for _, left := range []int{1, 0} {
		venue.SetTimeLeft(buyer, 2*time.Minute)
		node.Sweep()
		heard("the warning")
		venue.Unchanged(node.Sweep)
		deadline := *buyer.Basket().HeldUntil
		extended := buyer.Extend().OK()
		assert.Equal(t, 5*time.Minute, extended.HeldUntil.Sub(deadline))
		assert.Equal(t, left, extended.ExtensionsLeft)
		heard("the extension")
	}
	venue.SetTimeLeft(buyer, 2*time.Minute)
	assert.Equal(t, 2, buyer.Extend().Refused(409, "extension_limit").Max)

	venue.SetTimeLeft(buyer, 0)
	node.Sweep()
	heard("the expiry")
	tabs[0].AwaitSeats(venue.Concert, wire.Free, 1)
	assert.Equal(t, "expired", buyer.Basket().Ended)
	assert.Empty(t, stranger.Baskets())
	assert.Equal(t, 2, buyer.Hold(venue.Concert, 1).OK().ExtensionsLeft, "a new basket starts afresh")
}

func TestTwoTabsAnsweringOneWarningUseOneExtension(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	buyer.Hold(venue.Concert, 1).OK()
	venue.SetTimeLeft(buyer, 2*time.Minute)

	answers := shoptest.Together(2, func(int) answer { return buyer.Extend() })

	assert.Equal(t, map[string]int{"ok": 1, "409 extension_not_due": 1}, shoptest.Tally(answers))
	assert.Equal(t, 1, buyer.Basket().ExtensionsLeft)
}

func TestAnExpiredBasketIsOverEvenBeforeTheSweep(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	buyer.Hold(venue.Concert, 1, 2).OK()
	venue.SetTimeLeft(buyer, 0)

	venue.Unchanged(func() {
		view := buyer.Basket()
		assert.Equal(t, "expired", view.Ended)
		assert.Empty(t, view.Lines)
		assert.Zero(t, view.Total)
		buyer.Checkout(600_00).Refused(409, "basket_expired")
		buyer.Extend().Refused(409, "basket_expired")
	})

	fresh := buyer.Hold(venue.Concert, 2, 3).OK()
	assert.Empty(t, fresh.Ended)
	assert.Equal(t, 15*time.Minute, fresh.HeldUntil.Sub(fresh.ServerTime))
	assert.Equal(t, []int{2, 3}, venue.Seats(venue.Concert, wire.Held))
}

func TestTheSweepSkipsBasketsUnderPayment(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	paying, idle, fresh := node.Buyer(), node.Buyer(), node.Buyer()
	paying.StartPaying(venue.Concert, 1)
	idle.Hold(venue.Concert, 2).OK()
	fresh.Hold(venue.Concert, 3).OK()
	venue.SetTimeLeft(paying, 0)
	venue.SetTimeLeft(idle, 0)

	node.Sweep()

	assert.Equal(t, []int{1, 3}, venue.Seats(venue.Concert, wire.Held))
	paying.Checkout(300_00).Refused(409, "basket_expired")
}

func TestNodesSweepingAtOnceFreeEachSeatOnce(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	nodes := []*shoptest.Node{venue.Node(), venue.Node()}
	for seat := range 15 {
		nodes[0].Buyer().Hold(venue.Concert, seat, 29-seat).OK()
	}
	venue.Exec("UPDATE baskets SET held_until = now()")

	for _, err := range shoptest.Together(6, func(i int) error { return nodes[i%2].Baskets.Sweep(t.Context()) }) {
		require.NoError(t, err)
	}

	assert.Equal(t, 30, venue.Count("seats WHERE state = 0 AND version = 2"))
}
