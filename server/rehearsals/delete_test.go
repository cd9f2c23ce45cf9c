package rehearsals_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/access"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/shoptest"
)

// contents is every row of every table but the job queue's own and the audit log, so that a new table is covered without being named.
func contents(venue *shoptest.Venue) map[string][]string {
	all := map[string][]string{}
	for _, table := range shoptest.Column[string](venue, `SELECT tablename::text FROM pg_tables
		WHERE schemaname = 'public' AND tablename NOT LIKE 'river%' AND tablename NOT LIKE 'audit_log%' AND tablename <> 'staff_tokens'`) {
		all[table] = shoptest.Column[string](venue, "SELECT t::text FROM "+table+" t ORDER BY 1")
	}
	return all
}

func remove(admin *shoptest.Buyer, id string) shoptest.Answer[any] {
	return shoptest.Send[any](admin, http.MethodDelete, "staff/rehearsals/"+id, nil)
}

func TestDeletingARehearsalLeavesEveryTableAsItWas(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Exec("INSERT INTO ticket_limits VALUES (1, NULL, 5)")
	node := venue.Node()
	admin := node.Staff(access.Admin)
	node.Buyer().Buy(venue.Concert, 0)
	node.Buyer().StartPaying(venue.Concert, 1)
	node.Buyer().Buy(node.Rehearse(venue.Concert).ID, 0)
	before := contents(venue)

	made := rehearse(admin, `{"queue": {"perMinute": 6000, "maxActive": 100}}`).OK()
	node.Buyer().Hold(made.ID, 0).Refused(403, "queue_required")
	admitted := func() *shoptest.Buyer {
		buyer := node.Buyer()
		buyer.Join(made.QueueID).OK()
		node.Tick()
		buyer.Join(made.QueueID).OK()
		return buyer
	}
	refund(t, venue, node, admitted().Buy(made.ID, 0, 1))
	paying := admitted().StartPaying(made.ID, 2)
	declined, gone, expired := admitted(), admitted(), admitted()
	declined.Settle(declined.StartPaying(made.ID, 3), payments.Declined).OK()
	gone.Hold(made.ID, 4).OK()
	gone.EmptyBasket().OK()
	expired.Hold(made.ID, 5).OK()
	venue.SetTimeLeft(expired, 0)
	node.Sweep()
	node.Buyer().Join(made.QueueID).OK()

	remove(admin, made.ID).OK()
	assert.Equal(t, before, contents(venue))
	assert.Equal(t, []string{"addRehearsal", "deleteRehearsal"}, shoptest.Column[string](venue, "SELECT action FROM audit_log ORDER BY id"))
	remove(admin, made.ID).Refused(404, "rehearsal_not_found")
	remove(admin, venue.Concert).Refused(404, "rehearsal_not_found")
	declined.Settle(paying, payments.Paid).Refused(404, "payment_not_found")
	declined.Buy(venue.Concert, 10)
}

func TestDeletingSparesWhatIsRealInTheSameBrowser(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	id := node.Rehearse(venue.Concert).ID
	customer, holder, guest := node.Customer("kim@parkett.example"), node.Buyer(), node.Buyer()
	customer.StartPaying(id, 0)
	holder.Buy(id, 1)
	holder.Hold(venue.Concert, 1).OK()
	guest.Buy(id, 2)
	guest.Buy(venue.Concert, 2)

	remove(node.Staff(access.Admin), id).OK()
	assert.Empty(t, customer.Basket().Lines)
	shoptest.Get[any](customer, "account/orders").OK()
	assert.Equal(t, []int{1}, shoptest.SeatsIn(holder.Basket()))
	assert.Len(t, shoptest.Get[orders.List](guest, "orders").OK().Items, 1)
}

func TestRealMoneyStaysAppendOnly(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	node.Buyer().Buy(venue.Concert, 0)
	node.Buyer().Buy(node.Rehearse(venue.Concert).ID, 0)
	for _, sql := range []string{
		"DELETE FROM ledger_entries", "UPDATE ledger_entries SET rehearsal = true", "TRUNCATE ledger_entries",
		"DELETE FROM receipts", "UPDATE receipts SET series = 'trial-9' WHERE series = 'receipt'", "TRUNCATE receipts",
	} {
		_, err := venue.Pool.Exec(t.Context(), sql)
		assert.ErrorContains(t, err, "append-only", sql)
	}
}

func TestARehearsalIsDeletedWhileBuyersAreAtIt(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	nodes := []*shoptest.Node{venue.Node(), venue.Node()}
	admin := nodes[0].Staff(access.Admin)
	before := contents(venue)
	id := nodes[0].Rehearse(venue.Concert).ID

	// Each buys once, and then holds, is declined and gives up, over and over, until the performance is gone.
	wait := shoptest.Begin(6, func(i int) (failures []string) {
		note := func(status int, outcome string) bool {
			if status == 0 || status >= 500 && outcome != "503 payment_unavailable" {
				failures = append(failures, outcome)
			}
			return outcome == "ok"
		}
		for seat, outcome := 10+i, payments.Paid; len(failures) == 0; seat, outcome = i, payments.Declined {
			buyer := nodes[i%2].Buyer()
			hold := buyer.Hold(id, seat)
			if note(hold.Status, hold.Outcome()); hold.Status == http.StatusNotFound {
				break
			}
			var order checkout.Started
			if started := buyer.Checkout(300_00); note(started.Status, started.Outcome()) {
				assert.NoError(t, json.Unmarshal(started.Body, &order))
				settled := buyer.Settle(order, outcome)
				note(settled.Status, settled.Outcome())
			}
			emptied := buyer.EmptyBasket()
			note(emptied.Status, emptied.Outcome())
		}
		return failures
	})
	shoptest.Eventually(t, "the buyers are under way", func() bool { return venue.Count("orders") >= 12 })
	remove(admin, id).OK()
	for _, failures := range wait() {
		assert.Empty(t, failures)
	}

	require.NoError(t, nodes[1].Rehearsals.ClearOld(t.Context()))
	assert.Equal(t, before, contents(venue))
}

// pause holds a lock until the function that it returns is called.
func pause(t *testing.T, venue *shoptest.Venue, lock string) (resume func()) {
	t.Helper()
	tx, err := venue.Pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = tx.Exec(t.Context(), lock)
	require.NoError(t, err)
	return func() { require.NoError(t, tx.Rollback(t.Context())) }
}

func TestARealHoldSurvivesTheDeletionOfTheBasketThatItWaitedFor(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	admin, buyer, id := node.Staff(access.Admin), node.Buyer(), node.Rehearse(venue.Concert).ID
	buyer.Buy(id, 0)

	resume := pause(t, venue, "SELECT FROM orders FOR UPDATE")
	deleted := shoptest.Begin(1, func(int) string { return remove(admin, id).Outcome() })
	venue.AwaitLockWaiters(1)
	held := shoptest.Begin(1, func(int) string { return buyer.Hold(venue.Concert, 7).Outcome() })
	venue.AwaitLockWaiters(2)
	resume()

	assert.Equal(t, []string{"ok", "ok"}, append(deleted(), held()...))
	assert.Equal(t, []int{7}, shoptest.SeatsIn(buyer.Basket()))
	assert.Equal(t, []int{7}, venue.Seats(venue.Concert, wire.Held))
}

func TestABasketThatGetsItsSeatsDuringTheDeletionGoesToo(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	admin, buyer := node.Staff(access.Admin), node.Buyer()
	before := contents(venue)
	id := node.Rehearse(venue.Concert).ID

	resume := pause(t, venue, "SELECT FROM seats WHERE seat = 0 FOR UPDATE")
	held := shoptest.Begin(1, func(int) string { return buyer.Hold(id, 0).Outcome() })
	venue.AwaitLockWaiters(1)
	deleted := shoptest.Begin(1, func(int) string { return remove(admin, id).Outcome() })
	venue.AwaitLockWaiters(2)
	resume()

	assert.Equal(t, []string{"ok"}, deleted())
	assert.Contains(t, []string{"ok", "404 performance_not_found"}, held()[0])
	assert.Equal(t, before, contents(venue))
}

func TestOldAndHalfDeletedRehearsalsAreCleared(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	old, cutShort, recent := node.Rehearse(venue.Concert).ID, node.Rehearse(venue.Concert).ID, node.Rehearse(venue.Concert).ID
	node.Buyer().Buy(old, 0)
	venue.Exec("UPDATE rehearsals SET created_at = now() - CASE id::text WHEN $1 THEN interval '25 hours' ELSE interval '23 hours' END", old)
	venue.Exec("UPDATE rehearsals SET closed_at = now() - interval '2 minutes' WHERE id::text = $1", cutShort)

	for _, err := range shoptest.Together(2, func(int) error { return node.Rehearsals.ClearOld(t.Context()) }) {
		require.NoError(t, err)
	}
	assert.Equal(t, []string{venue.Concert, recent}, shoptest.Column[string](venue, "SELECT id::text FROM performances ORDER BY id"))
}
