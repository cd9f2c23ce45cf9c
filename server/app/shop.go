// Package app owns the wiring: which parts make up the shop and the hub, and how they are served.
package app

import (
	"context"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"parkett/realtime/feed"
	"parkett/server/basket"
	"parkett/server/boxoffice/returns"
	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/inventory"
	"parkett/server/orders"
	"parkett/server/platform/httpx"
	"parkett/server/platform/jobs"
	"parkett/server/platform/loop"
	"parkett/server/products/tickets"
	"parkett/server/rehearsals"
	"parkett/server/settings"
	"parkett/web"
)

// ShopOptions are the choices that differ between deployments.
type ShopOptions struct {
	// PublicURL is the origin that buyers see. If empty, each request's own is used.
	PublicURL string
	// APIURL is the origin that the pages call. If empty, it is the shop's.
	APIURL string
	// SocketURL is the hub's origin. If empty, it is the shop's.
	SocketURL string
	// AssetURL is the origin of a cache in front of /assets/. If empty, there is none.
	AssetURL string
	// Crowd runs the rushes that staff start. If nil, they are refused.
	Crowd rehearsals.Crowd

	AccountOptions
	PaymentOptions
	DocumentOptions
	StaffOptions
	QueueOptions
	LoadOptions
}

// Shop is the serve role.
type Shop struct {
	API      *httpx.API
	Baskets  *basket.Service
	Checkout *checkout.Service
	accountParts
	ballotParts
	membershipParts
	documentParts
	staffParts
	queueParts
	loadParts

	backends  *Backends
	options   ShopOptions
	log       *slog.Logger
	settings  *settings.Store
	catalogue *catalogue.Catalogue
	tickets   *tickets.Kind
	returns   *returns.Service
	publisher *feed.Publisher
	queue     *jobs.Queue
	chores    []chore
	// workers run beside the job queue, until their context ends.
	workers []func(context.Context)
}

// chore is work that every node repeats on the clock.
type chore struct {
	every time.Duration
	name  string
	do    func(context.Context) error
}

// NewShop wires the shop. It touches neither PostgreSQL nor Redis.
func NewShop(backends *Backends, options ShopOptions, log *slog.Logger) (*Shop, error) {
	queue, err := jobs.New(backends.Pool, log)
	if err != nil {
		return nil, err
	}
	pages := httpx.Pages(web.App(), httpx.Sources{
		API: options.APIURL, Sockets: options.SocketURL, Assets: options.AssetURL, BotCheck: options.BotCheck != nil,
	})
	s := &Shop{
		API: httpx.New(log, httpx.Origins{Public: options.PublicURL, API: options.APIURL}, pages), backends: backends, options: options, log: log,
		settings: settings.NewStore(backends.Pool), queue: queue,
		publisher: feed.NewPublisher(backends.Redis, backends.Installation.RedisPrefix, log),
	}
	for _, wire := range []func() error{
		s.wireMail, s.wireAccounts, s.wireSales, s.wirePayments, s.wireDocuments, s.wireQueues, s.wireStaff,
		s.wireStaffAccess, s.wireStaffSeats, s.wireStaffLive, s.wireStaffHalls, s.wireStaffEvents,
		s.wireStaffCounter, s.wireStaffReturns, s.wireStaffDoor, s.wireProducts, s.wireLoad,
	} {
		if err := wire(); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *Shop) wireSales() error {
	pool, store := s.backends.Pool, s.settings
	s.catalogue = catalogue.New(pool, store)
	vacancies := inventory.NewVacancies(pool)
	stock := inventory.NewStock(s.publisher, vacancies)

	ticketKind := &tickets.Kind{Catalogue: s.catalogue, Settings: store, Vacancies: vacancies}

	s.Baskets = &basket.Service{
		Pool: pool, Settings: store, Stock: stock, Publisher: s.publisher, Accounts: s.Accounts,
		SocketKey: s.backends.Installation.SocketKey(),
	}
	s.Checkout = &checkout.Service{Pool: pool, Settings: store, Stock: stock, Baskets: s.Baskets, Accounts: s.Accounts}
	s.Baskets.Payments = s.Checkout
	s.wirePromotions(ticketKind)
	s.sell(ticketKind)
	s.tickets = ticketKind
	s.Accounts.Keep("orders", orders.Records())
	s.Accounts.OnLeave = s.Baskets.Leave

	store.Routes(s.API, s.options.SocketURL, s.options.Inbox)
	s.catalogue.Routes(s.API)
	inventory.NewReader(pool).Routes(s.API)
	s.Baskets.Routes(s.API)
	ticketKind.Routes(s.API, pool, s.Baskets)
	orders.Routes(s.API, pool, s.Baskets)
	s.Checkout.Routes(s.API)
	s.chores = append(s.chores,
		chore{time.Second, "sweeping baskets", s.Baskets.Sweep},
		chore{time.Second, "closing overdue payments", s.Checkout.CloseOverdue},
		chore{time.Hour, "clearing erased accounts' orders", func(ctx context.Context) error { return orders.Forget(ctx, pool) }})
	return nil
}

// Mount implements Role.
func (s *Shop) Mount(mux *http.ServeMux) { mux.Handle("/", s.API) }

// Run implements Role.
func (s *Shop) Run(ctx context.Context) {
	var group sync.WaitGroup
	group.Go(func() { s.RunQueues(ctx) })
	for _, c := range s.chores {
		group.Go(func() { loop.Every(ctx, c.every, s.log, c.name, c.do) })
	}
	group.Wait()
}

// RunQueues is the part of Run that follows from requests and not from the
// clock: it publishes changes and works jobs until ctx ends.
func (s *Shop) RunQueues(ctx context.Context) {
	var group sync.WaitGroup
	group.Go(func() { s.publisher.Run(ctx) })
	group.Go(func() { s.queue.Run(ctx) })
	for _, work := range s.workers {
		group.Go(func() { work(ctx) })
	}
	group.Wait()
}
