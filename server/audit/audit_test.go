package audit_test

import (
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/audit"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

func TestBreachesPastTheFirstHundredAreCounted(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.AddEvent(shoptest.Event{Slug: "run"}, shoptest.OnSale(), shoptest.OnSale())
	breaches := after(t, venue, "UPDATE seats SET state = 1, owner = gen_random_uuid()").Breaches()
	require.Len(t, breaches, 101)
	assert.Equal(t, "held-seats: And 20 more.", breaches[100])
}

func TestARehearsalsAuditSeesItsOwnBreachesAndNoOthers(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Broken = true
	fill := books(t, venue)
	breaches := func() []string {
		report, err := audit.Rehearsal(t.Context(), venue.Pool, db.ParseID("2"))
		require.NoError(t, err)
		return report.Breaches()
	}
	venue.Exec(fill("DELETE FROM tickets WHERE order_id = '$first'"))
	assert.Empty(t, breaches())
	venue.Exec("DELETE FROM tickets")
	assert.Equal(t, []string{fill("ticketed-seats: Seat 0 at performance 2 is sold to order $rehearsed, but has no valid ticket.")}, breaches())
}

func TestAnAuditWaitsForNoBuyerAndWritesNothing(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Node().Buyer().Buy(venue.Concert, 0)
	writer, err := venue.Pool.Begin(t.Context())
	require.NoError(t, err)
	// Only plain reads get past this lock.
	_, err = writer.Exec(t.Context(), "LOCK seats, baskets, orders, tickets, payment_attempts, ledger_entries, receipts, receipt_counters IN EXCLUSIVE MODE")
	require.NoError(t, err)
	venue.Unchanged(func() { assert.Empty(t, venue.Breaches()) })
	require.NoError(t, writer.Rollback(t.Context()))
}

func TestAnAuditAmidSalesFindsNothing(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	var buyers []*shoptest.Buyer
	for seat := range 12 {
		buyers = append(buyers, node.Buyer())
		buyers[seat].Hold(venue.Concert, seat).OK()
	}
	var done atomic.Bool
	audits := shoptest.Begin(1, func(int) (found []string) {
		for again := true; again; again = !done.Load() {
			report, err := audit.Run(t.Context(), venue.Pool)
			assert.NoError(t, err)
			found = append(found, report.Breaches()...)
		}
		return found
	})
	func() {
		defer done.Store(true)
		for _, buyer := range buyers {
			buyer.Settle(buyer.Checkout(300_00).OK(), payments.Paid).OK()
		}
	}()
	assert.Empty(t, audits()[0])
}
