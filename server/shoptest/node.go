package shoptest

import (
	"context"
	"log/slog"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/app"
	"parkett/server/payments/sandbox"
	"parkett/server/platform/httpx"
)

// Node is one serve role on a loopback port, with its own connections and caches.
type Node struct {
	*app.Shop
	URL string
	// Stop ends the node before the test does, in the middle of whatever job it is at.
	Stop func()

	t     testing.TB
	venue *Venue
}

type nodeSetup struct {
	app.ShopOptions
	loops bool
}

// Option changes how a node starts.
type Option func(*nodeSetup)

// WithLoops makes a node sweep baskets and close overdue payments by itself, as in production.
func WithLoops(setup *nodeSetup) { setup.loops = true }

// WithOptions edits the shop's options.
func WithOptions(edit func(*app.ShopOptions)) Option {
	return func(setup *nodeSetup) { edit(&setup.ShopOptions) }
}

// withoutLoops is a shop in which nothing happens merely because time passes.
type withoutLoops struct{ *app.Shop }

func (s withoutLoops) Run(ctx context.Context) { s.RunQueues(ctx) }

// Node starts a shop that pays in the sandbox, publishes changes and works jobs.
// Unless it is started WithLoops, deadlines take effect only at Sweep and CloseOverdue.
func (v *Venue) Node(options ...Option) *Node {
	v.t.Helper()
	var setup nodeSetup
	setup.PaymentProvider, setup.Intercept, setup.Inbox = sandbox.Name, v.Provider.wrap, true
	setup.ExemptNetworks = httpx.Loopback()
	for _, option := range options {
		option(&setup)
	}
	backends := v.connect()
	shop, err := app.NewShop(backends, setup.ShopOptions, v.Log())
	require.NoError(v.t, err)
	var role app.Role = withoutLoops{shop}
	if setup.loops {
		role = shop
	}
	url, stop := v.serve(backends, role)
	return &Node{Shop: shop, URL: url, Stop: stop, t: v.t, venue: v}
}

// Buyer returns a new visitor of the node.
func (n *Node) Buyer() *Buyer { return NewBuyer(n.t, n.URL) }

// Sweep runs one round of the sweep.
func (n *Node) Sweep() {
	n.t.Helper()
	require.NoError(n.t, n.Baskets.Sweep(n.t.Context()))
}

// CloseOverdue runs one round of the loop that closes payments, and returns its error.
func (n *Node) CloseOverdue() error { return n.Checkout.CloseOverdue(n.t.Context()) }

// Hub starts a hub and returns its URL once it listens to Redis.
func (v *Venue) Hub() string {
	v.t.Helper()
	backends := v.connect()
	url, _ := v.serve(backends, app.NewHub(backends, app.HubOptions{}, v.Log()))
	v.hubs++
	Eventually(v.t, "the hub subscribes", func() bool {
		listeners, _ := backends.Redis.Listeners(v.t.Context(), backends.Installation.RedisPrefix)
		return listeners == v.hubs
	})
	return url
}

// Log writes to the test's output.
func (v *Venue) Log() *slog.Logger { return slog.New(slog.NewTextHandler(v.t.Output(), nil)) }

func (v *Venue) connect() *app.Backends {
	v.t.Helper()
	backends, err := app.Connect(v.t.Context(), v.DatabaseURL, v.RedisURL)
	require.NoError(v.t, err)
	v.t.Cleanup(backends.Close)
	return backends
}

func (v *Venue) serve(backends *app.Backends, role app.Role) (url string, end func()) {
	v.t.Helper()
	listener, err := app.Listen("127.0.0.1:0")
	require.NoError(v.t, err)
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- app.Serve(ctx, listener, backends, role) }()
	end = sync.OnceFunc(func() {
		stop()
		assert.NoError(v.t, <-stopped)
	})
	v.t.Cleanup(end)
	return "http://" + listener.Addr().String(), end
}
