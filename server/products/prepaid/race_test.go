package prepaid_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/basket"
	"parkett/server/shoptest"
)

// raceForOneVoucher has four of the holder's browsers, on two nodes, redeem it at once and book. The table is where the pools' rows are.
func raceForOneVoucher(t *testing.T, venue *shoptest.Venue, table string) (outcomes map[string]int, tickets int) {
	t.Helper()
	plan := shoptest.ThreeConcerts()
	plan.Vouchers = 1
	h := sell(venue, plan)
	nodes, browsers := []*shoptest.Node{h.node, h.Node()}, make([]*shoptest.Buyer, 4)
	for i := range browsers {
		browsers[i] = h.anotherBrowser(nodes[i%2])
		browsers[i].Hold(h.Concert, i).OK()
	}
	barrier, err := h.Pool.Begin(t.Context())
	require.NoError(t, err)
	defer func() { _ = barrier.Rollback(context.Background()) }()
	_, err = barrier.Exec(t.Context(), "SELECT FROM "+table+" FOR UPDATE")
	require.NoError(t, err)
	wait := shoptest.Begin(len(browsers), func(i int) shoptest.Answer[basket.View] { return redeem(browsers[i], "1", h.Concert, i) })
	h.AwaitLockWaiters(len(browsers))
	require.NoError(t, barrier.Rollback(t.Context()))

	answers := wait()
	for _, browser := range browsers {
		browser.Checkout(0)
	}
	return shoptest.Tally(answers), h.Count("tickets")
}

func TestOfFourBrowsersOneSpendsTheLastVoucher(t *testing.T) {
	t.Parallel()
	outcomes, tickets := raceForOneVoucher(t, shoptest.New(t), "pools")
	assert.Equal(t, map[string]int{"ok": 1, "409 no_vouchers_left": 3}, outcomes)
	assert.Equal(t, 1, tickets)
}

func TestControlWithoutThePoolsLockAllFourSpendIt(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Broken = true
	// Rows that a function returns cannot be locked.
	venue.Exec(`ALTER TABLE pools RENAME TO real_pools;
		CREATE FUNCTION unlocked() RETURNS SETOF real_pools LANGUAGE plpgsql AS 'BEGIN RETURN QUERY SELECT * FROM real_pools; END';
		CREATE VIEW pools AS SELECT * FROM unlocked();
		CREATE FUNCTION write_through() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
			IF NEW.id IS NULL THEN INSERT INTO real_pools (capacity) VALUES (NEW.capacity) RETURNING * INTO NEW;
			ELSE UPDATE real_pools SET taken = NEW.taken WHERE id = NEW.id; END IF;
			RETURN NEW;
		END $$;
		CREATE TRIGGER write_through INSTEAD OF INSERT OR UPDATE ON pools FOR EACH ROW EXECUTE FUNCTION write_through()`)
	outcomes, tickets := raceForOneVoucher(t, venue, "real_pools")
	assert.Equal(t, map[string]int{"ok": 4}, outcomes)
	assert.Equal(t, 4, tickets)
}
