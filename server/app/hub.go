package app

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"parkett/realtime/hub"
	"parkett/realtime/wire"
	"parkett/server/inventory"
	"parkett/server/platform/httpx"
	"parkett/server/platform/ratelimit"
	"parkett/server/settings"
	"parkett/server/waitingroom"
)

// HubOptions say who may open sockets.
type HubOptions struct {
	// PublicURL is the shop's origin. It is needed only if the hub is reached under another host name.
	PublicURL string
	// TrustedProxies and ExemptNetworks are as for the shop. Loopback is always exempt.
	TrustedProxies, ExemptNetworks []netip.Prefix
	// SocketsPerNetwork is the default if it is zero.
	SocketsPerNetwork int
}

// Hub is the hub role.
type Hub struct {
	*hub.Hub
	hubMetrics
}

// NewHub wires the hub to PostgreSQL and Redis.
func NewHub(backends *Backends, options HubOptions, log *slog.Logger) Hub {
	figures, store := newHubMetrics(backends.Pool), settings.NewStore(backends.Pool)
	return Hub{hub.New(hub.Config{
		Source: inventory.NewReader(backends.Pool), Redis: backends.Redis,
		Prefix: backends.Installation.RedisPrefix, Secret: backends.Installation.SocketKey(), Log: log,
		Queues: func(ctx context.Context, ids []string) (map[string]wire.QueueFrame, error) {
			return waitingroom.Frames(ctx, backends.Pool, ids)
		},
		OnSweep:     figures.noteSweep,
		AllowOrigin: func(r *http.Request) bool { return options.fromOurPage(r, store) },
		Network:     options.network, MaxPerNetwork: options.SocketsPerNetwork,
	}), figures}
}

// Mount implements Role.
func (h Hub) Mount(mux *http.ServeMux) { mux.Handle("/socket.io/", h.Hub) }

// fromOurPage keeps other sites from spending their visitors' browsers on the hub. A program sends no origin.
func (o HubOptions) fromOurPage(r *http.Request, store *settings.Store) bool {
	origin := strings.ToLower(r.Header.Get("Origin"))
	if origin == "" || origin == o.PublicURL {
		return true
	}
	if page, err := url.Parse(origin); err == nil && strings.EqualFold(page.Hostname(), (&url.URL{Host: r.Host}).Hostname()) {
		return true
	}
	venue, err := store.Current(r.Context())
	return err == nil && slices.ContainsFunc(venue.Locales, func(locale settings.Locale) bool { return locale.Domain == origin })
}

func (o HubOptions) network(r *http.Request) string {
	address := httpx.ClientAddress(r, o.TrustedProxies)
	if address.IsLoopback() || httpx.Within(o.ExemptNetworks, address) {
		return ""
	}
	return ratelimit.Network(address)
}
