package basket_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/app"
	"parkett/server/platform/httpx"
	"parkett/server/shoptest"
)

// behindProxy returns visitors from any address, of a shop that allows two baskets a network.
func behindProxy(venue *shoptest.Venue) (from func(address string) *shoptest.Buyer) {
	venue.Set("maxBasketsPerNetwork", 2)
	node := venue.Node(shoptest.WithOptions(func(options *app.ShopOptions) {
		options.TrustedProxies, options.ExemptNetworks = []string{"127.0.0.1"}, httpx.Loopback()
	}))
	return func(address string) *shoptest.Buyer { return node.Buyer().With("X-Forwarded-For", address) }
}

func TestANetworkHasOnlySoManyLiveBaskets(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	from := behindProxy(venue)
	first, second, third := from("2001:db8::1"), from("2001:db8::2"), from("2001:db8::3")
	first.Hold(venue.Concert, 1).OK()
	second.Hold(venue.Concert, 2).OK()

	assert.Equal(t, 2, third.Hold(venue.Concert, 3).Refused(429, "too_many_baskets").Max)
	assert.Equal(t, []int{1, 2}, venue.Seats(venue.Concert, wire.Held))
	first.Hold(venue.Concert, 4).OK()
	from("2001:db8:0:1::1").Hold(venue.Concert, 5).OK()
	for seat := range 3 {
		from("127.0.0.2").Hold(venue.Concert, 10+seat).OK()
	}

	first.EmptyBasket().OK()
	third.Hold(venue.Concert, 3).OK()
	first.Hold(venue.Concert, 1).Refused(429, "too_many_baskets")
	second.Buy(venue.Concert, 2)
	first.Hold(venue.Concert, 1).OK()
	assert.Equal(t, 3, venue.Count("baskets WHERE network <> ''"), "an empty basket keeps no address")

	venue.Exec("UPDATE baskets SET held_until = now() WHERE held_until IS NOT NULL")
	second.Hold(venue.Concert, 6).OK()
}

func TestFirstHoldsAtOnceCannotPassTheirNetworksLimit(t *testing.T) {
	t.Parallel()
	rivals := func(t *testing.T, prepare string) map[string]int {
		venue := shoptest.New(t)
		venue.Exec(prepare)
		from := behindProxy(venue)
		gate, err := venue.Pool.Begin(t.Context())
		require.NoError(t, err)
		_, err = gate.Exec(t.Context(), "SELECT FROM seats FOR UPDATE")
		require.NoError(t, err)
		wait := shoptest.Begin(5, func(seat int) answer { return from("192.0.2.1").Hold(venue.Concert, seat) })
		venue.AwaitLockWaiters(5)
		require.NoError(t, gate.Rollback(t.Context()))
		return shoptest.Tally(wait())
	}

	assert.Equal(t, map[string]int{"ok": 2, "429 too_many_baskets": 3}, rivals(t, "SELECT"))
	assert.Equal(t, map[string]int{"ok": 5}, rivals(t, `
		CREATE FUNCTION public.pg_advisory_xact_lock(bigint) RETURNS void LANGUAGE sql AS '';
		DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET search_path = public, pg_catalog', current_database()); END $$`),
		"control: without the lock, none sees the others")
}
