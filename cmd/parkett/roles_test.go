package main_test

import (
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/feed"
	"parkett/realtime/wire"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/localstack"
	"parkett/server/shoptest"
)

// role starts serve or hub, set up by variables alone.
func role(t *testing.T, venue *shoptest.Venue, name string) *process {
	t.Helper()
	return start(t, []string{
		"PARKETT_DATABASE_URL=" + venue.DatabaseURL, "PARKETT_REDIS_URL=" + venue.RedisURL,
		"PARKETT_LISTEN=" + anyPort, "PARKETT_PAYMENT_PROVIDER=sandbox",
	}, name)
}

// ownRedis gives the venue a Redis that the test may stop, and a way to wait for hubs to subscribe to it.
func ownRedis(t *testing.T, venue *shoptest.Venue) (_ *localstack.Redis, awaitHubs func(int64)) {
	t.Helper()
	server, err := localstack.StartRedis(t.Context(), localstack.Options{Dir: t.TempDir(), Disposable: true})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, server.Stop()) })
	venue.RedisURL = server.URL()
	client, err := feed.Dial(server.URL())
	require.NoError(t, err)
	t.Cleanup(func() { client.Close() })
	return server, func(hubs int64) {
		shoptest.Eventually(t, "the hubs subscribe", func() bool {
			// The shops have a channel of their own.
			channels := slices.DeleteFunc(feed.Commands(client).PubSubChannels(t.Context(), "*").Val(), func(name string) bool { return strings.Contains(name, ":nodes:") })
			return len(channels) == 1 && feed.Commands(client).PubSubNumSub(t.Context(), channels[0]).Val()[channels[0]] == hubs
		})
	}
}

func TestTwoShopsAndTwoHubsActAsOne(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	_, awaitHubs := ownRedis(t, venue)
	flags := []string{"--database-url", venue.DatabaseURL, "--redis-url", venue.RedisURL, "--listen", anyPort}
	shops := []*process{role(t, venue, "serve"), start(t, nil, append([]string{"serve", "--payment-provider", "sandbox"}, flags...)...)}
	hubs := []*process{role(t, venue, "hub"), start(t, nil, append([]string{"hub"}, flags...)...)}
	buyer := shoptest.NewBuyer(t, shops[0].url())
	token := buyer.Basket().SocketToken
	tabs := []shoptest.Socket{shoptest.Connect(t, hubs[0].url(), token, venue.Concert), shoptest.Connect(t, hubs[1].url(), token, venue.Concert)}
	awaitHubs(2)

	buyer.Hold(venue.Concert, 7).OK()
	for _, tab := range tabs {
		tab.AwaitSeats(venue.Concert, wire.Held, 7)
		assert.EqualValues(t, 1, tab.NextNotice().Version)
	}
	shoptest.NewBuyer(t, shops[1].url()).Hold(venue.Concert, 7).Refused(409, "seat_taken")
	assert.Len(t, buyer.Tickets(buyer.At(shops[1].url()).Buy(venue.Concert, 8)), 2)
	for _, tab := range tabs {
		tab.AwaitSeats(venue.Concert, wire.Sold, 7, 8)
	}
	for _, p := range append(shops, hubs...) {
		assert.Equal(t, "ok", shoptest.Get[any](buyer, p.url()+"/readyz").Outcome())
		assert.Zero(t, p.stop(syscall.SIGTERM))
	}
}

func TestSeatsSellAndMapsFollowWithoutRedis(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	redis, awaitHubs := ownRedis(t, venue)
	shop, hub := role(t, venue, "serve"), role(t, venue, "hub")
	watcher := shoptest.Connect(t, hub.url(), "", venue.Concert)
	buyer := shoptest.NewBuyer(t, shop.url())
	buyer.Hold(venue.Concert, 1).OK()
	awaitHubs(1)

	require.NoError(t, redis.Stop())
	buyer.Buy(venue.Concert, 2)
	watcher.AwaitSeats(venue.Concert, wire.Sold, 1, 2)
	assert.Equal(t, "ok", shoptest.Get[any](buyer, "/readyz").Outcome())

	require.NoError(t, redis.Restart(t.Context()))
	awaitHubs(1)
	buyer.Hold(venue.Concert, 3).OK()
	watcher.AwaitSeats(venue.Concert, wire.Held, 3)
	// Only Redis carries basket events, so one shows that publishing has resumed.
	tab := shoptest.Connect(t, hub.url(), buyer.Basket().SocketToken)
	shoptest.Eventually(t, "basket events come again", func() bool {
		buyer.Hold(venue.Concert, 4).OK()
		buyer.Release(venue.Concert, 4).OK()
		return len(tab.Baskets()) > 0
	})
}

func TestHoldsOrdersAndPaymentsSurviveAKill(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	shop, hub := role(t, venue, "serve"), role(t, venue, "hub")
	holder, owner, payer := shoptest.NewBuyer(t, shop.url()), shoptest.NewBuyer(t, shop.url()), shoptest.NewBuyer(t, shop.url())
	held := holder.Hold(venue.Concert, 1).OK()
	bought := owner.Buy(venue.Concert, 2)
	tickets := owner.Tickets(bought)
	pending := payer.StartPaying(venue.Concert, 3)
	oldURL := shop.url()
	shoptest.Connect(t, hub.url(), held.SocketToken, venue.Concert)

	shop.stop(syscall.SIGKILL)
	hub.stop(syscall.SIGKILL)
	shop, hub = role(t, venue, "serve"), role(t, venue, "hub")

	after := holder.At(shop.url()).Basket()
	assert.Equal(t, held.Bill, after.Bill)
	assert.Equal(t, held.HeldUntil, after.HeldUntil)
	assert.Equal(t, tickets, owner.At(shop.url()).Tickets(bought))
	watcher := shoptest.Connect(t, hub.url(), held.SocketToken, venue.Concert)
	assert.Equal(t, []wire.State{wire.Free, wire.Held, wire.Sold, wire.Held}, watcher.States(venue.Concert)[:4])
	payer, pending.PaymentURL = payer.At(shop.url()), strings.TrimPrefix(pending.PaymentURL, oldURL)
	payer.Settle(pending, payments.Paid).OK()
	assert.Equal(t, orders.Confirmed, payer.Order(pending).Status)
	venue.SetTimeLeft(holder.At(shop.url()), 0)
	watcher.AwaitSeats(venue.Concert, wire.Free, 1)
}

func TestARoleRefusesToStartUntilTheDatabaseIsMigrated(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	venue.DatabaseURL = shoptest.UnmigratedDatabase(t)
	for _, name := range []string{"serve", "hub"} {
		assert.Contains(t, role(t, venue, name).refusal(), "run `parkett migrate`")
	}

	for _, p := range []*process{role(t, venue, "migrate"), role(t, venue, "migrate")} {
		require.Zero(t, p.wait(), p.said())
	}

	shoptest.Get[any](shoptest.NewBuyer(t, role(t, venue, "serve").url()), "events").OK()
}

func TestAWrongSettingIsRefusedByName(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	sound := []string{"PARKETT_DATABASE_URL=" + venue.DatabaseURL, "PARKETT_REDIS_URL=" + venue.RedisURL, "PARKETT_LISTEN=" + anyPort}

	for flag, want := range map[string]string{
		"--payment-provider=barter":                  `no payment provider called "barter"`,
		"--public-url=tickets.example":               "--public-url",
		"--public-url=https://tickets.example?x=1":   "--public-url",
		"--socket-url=https://tickets.example/hub":   "--socket-url",
		"--api-url=https://api.tickets.example":      "--api-url needs --public-url",
		"--redis-url=6379":                           "Redis URL",
		"--database-url=postgres://a:secret@[broken": "database URL",
		"--listen=8080":                              "HOST:PORT",
	} {
		said := start(t, sound, "serve", flag).refusal()
		assert.Contains(t, said, want)
		assert.NotContains(t, said, "secret")
	}
}
