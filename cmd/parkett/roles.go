package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"time"

	"parkett/realtime/hub"
	"parkett/server/app"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

type databaseFlags struct {
	DatabaseURL string `required:"" placeholder:"URL" help:"PostgreSQL 15 or later, as postgres://user:password@host/database."`
}

type backendFlags struct {
	databaseFlags
	RedisURL string `required:"" placeholder:"URL" help:"Redis 7 or later, or Valkey, as redis://host:6379; or a Sentinel, as redis://host:26379?master_name=NAME."`
}

type roleFlags struct {
	backendFlags
	metricsFlag
	StopDelay time.Duration `placeholder:"TIME" help:"How long to serve on when told to stop, while the probes fail and a proxy turns elsewhere, such as 3s."`
}

// serve runs one role until ctx ends.
func (f roleFlags) serve(ctx context.Context, log *slog.Logger, address string, wire func(*app.Backends) (app.Role, error)) error {
	listener, err := app.Listen(address)
	if err != nil {
		return err
	}
	defer listener.Close()
	private, err := app.ListenPrivately(f.MetricsListen)
	if err != nil {
		return err
	}
	defer private.Close()
	backends, err := app.Connect(ctx, f.DatabaseURL, f.RedisURL, db.Watched(log))
	if err != nil {
		return err
	}
	defer backends.Close()
	role, err := wire(backends)
	if err != nil {
		return err
	}
	private.Serve(log, role)
	log.Info("starting", "version", buildName(), "pooler", backends.Pool.Pooled)
	log.Info("listening", "address", "http://"+listener.Addr().String())
	return app.ServeBehindProxy(ctx, listener, backends, f.StopDelay, role)
}

// origin is a flag that names a site: a scheme and a host, and nothing more.
type origin string

func (o *origin) UnmarshalText(text []byte) error {
	given := strings.TrimRight(strings.TrimSpace(string(text)), "/")
	parsed, err := url.Parse(given)
	if given != "" && (err != nil || parsed.Host == "" || !strings.EqualFold(given, parsed.Scheme+"://"+parsed.Host) ||
		(parsed.Scheme != "http" && parsed.Scheme != "https")) {
		return fmt.Errorf("%q is not of the form https://tickets.example", text)
	}
	*o = origin(strings.ToLower(given))
	return nil
}

type serveCommand struct {
	roleFlags
	Listen    string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen (default: ${default})."`
	PublicURL origin `placeholder:"URL" help:"The address that buyers see, if not the one that requests arrive at."`
	APIURL    origin `name:"api-url" placeholder:"URL" help:"Where the pages call the API, if not at their own address: a subdomain of --public-url."`
	SocketURL origin `placeholder:"URL" help:"The hub's address, unless a proxy sends /socket.io/ there."`
	AssetURL  origin `placeholder:"URL" help:"A cache or CDN that fetches /assets/ from the shop."`
	productionFlags
	accountFlags
	paymentFlags
	documentFlags
	queueFlags
	capacityFlag
}

func (c *serveCommand) Run(ctx context.Context, log *slog.Logger) error {
	options := app.ShopOptions{
		PublicURL: string(c.PublicURL), APIURL: string(c.APIURL), SocketURL: string(c.SocketURL), AssetURL: string(c.AssetURL), Crowd: crowd,
	}
	err := errors.Join(c.checkAPIURL(), c.accountFlags.apply(&options, log), c.paymentFlags.apply(&options, log),
		c.documentFlags.apply(&options, log), c.queueFlags.apply(&options, log), c.capacityFlag.apply(&options.LoadOptions),
		c.productionFlags.apply(&options), c.checkProduction())
	if err != nil {
		return err
	}
	return c.serve(ctx, log, c.Listen, func(backends *app.Backends) (app.Role, error) {
		if c.inProduction() {
			if err := backends.RefuseDemoData(ctx); err != nil {
				return nil, err
			}
		}
		return app.NewShop(backends, options, log)
	})
}

func (c *serveCommand) checkAPIURL() error {
	if err := (httpx.Origins{Public: string(c.PublicURL), API: string(c.APIURL)}).Check(); err != nil {
		return fmt.Errorf("--api-url %w", err)
	}
	return nil
}

type hubCommand struct {
	roleFlags
	Listen            string   `default:"127.0.0.1:8081" placeholder:"HOST:PORT" help:"Where to listen (default: ${default})."`
	PublicURL         origin   `placeholder:"URL" help:"The shop's address, if the hub is reached under another host name."`
	TrustedProxies    []string `placeholder:"CIDR" help:"The addresses or ranges of your proxies. X-Forwarded-For is believed only from these."`
	SocketsPerNetwork uint16   `placeholder:"N" help:"Open sockets from one IPv4 address or IPv6 /64 (default: 200)."`
	queueFlags
}

func (c *hubCommand) Run(ctx context.Context, log *slog.Logger) error {
	proxies, badProxy := parseNetworks("--trusted-proxies", c.TrustedProxies)
	exempt, badExemption := parseNetworks("--exempt-networks", c.ExemptNetworks)
	if err := errors.Join(badProxy, badExemption); err != nil {
		return err
	}
	options := app.HubOptions{
		PublicURL: string(c.PublicURL), TrustedProxies: proxies, ExemptNetworks: exempt, SocketsPerNetwork: int(c.SocketsPerNetwork),
	}
	hub.TuneCollector()
	return c.serve(ctx, log, c.Listen, func(backends *app.Backends) (app.Role, error) {
		return app.NewHub(backends, options, log), nil
	})
}

type migrateCommand struct{ databaseFlags }

func (c *migrateCommand) Run(ctx context.Context) error {
	if err := app.Migrate(ctx, c.DatabaseURL); err != nil {
		return err
	}
	fmt.Println("The schema is up to date.")
	return nil
}
