package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"

	"parkett/seatmaps"
	"parkett/server/demo"
	"parkett/server/payments/sandbox"
	"parkett/server/platform/localstack"
	"parkett/server/rehearsals"
)

// GuestHall is a plan that the user brings to the demo.
type GuestHall struct {
	Name string
	Plan *seatmaps.Plan
}

// DemoOptions are the demo's flags.
type DemoOptions struct {
	Data   string
	Listen string
	// MetricsListen is the private port. If empty, there is none.
	MetricsListen string
	Load          LoadOptions
	// Crowd is as in ShopOptions.
	Crowd rehearsals.Crowd
	// Guest may be nil.
	Guest *GuestHall
	// Out is told how the start goes, and the address.
	Out io.Writer
}

// demoOptions pay in the sandbox and keep mail in the inbox.
func demoOptions() ShopOptions {
	return ShopOptions{
		PaymentOptions:  PaymentOptions{PaymentProvider: sandbox.Name},
		DocumentOptions: DocumentOptions{Inbox: true},
		StaffOptions:    demoStaff(),
		QueueOptions:    demoQueues(),
	}
}

// RunDemo runs both roles on one port, over a private PostgreSQL and Redis, until ctx ends.
func RunDemo(ctx context.Context, options DemoOptions, log *slog.Logger) (err error) {
	// First, so that a busy port is reported before anything is started.
	listener, err := Listen(options.Listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	private, err := ListenPrivately(options.MetricsListen)
	if err != nil {
		return err
	}
	defer private.Close()

	fmt.Fprintf(options.Out, "Starting PostgreSQL and Redis in %s\n", options.Data)
	stack, err := localstack.Start(ctx, localstack.Options{Dir: options.Data, Log: log})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stack.Stop()) }()
	databaseURL, redisURL := stack.Postgres.URL(), stack.Redis.URL()
	if err := Migrate(ctx, databaseURL); err != nil {
		return err
	}
	if _, err := Seed(ctx, databaseURL, options.Guest, log); err != nil {
		return err
	}

	// Each role has its own connections, so that a busy shop cannot starve the hub's checks.
	forShop, err := Connect(ctx, databaseURL, redisURL)
	if err != nil {
		return err
	}
	defer forShop.Close()
	forHub, err := Connect(ctx, databaseURL, redisURL)
	if err != nil {
		return err
	}
	defer forHub.Close()
	shopOptions := demoOptions()
	shopOptions.LoadOptions, shopOptions.Crowd = options.Load, options.Crowd
	shop, err := NewShop(forShop, shopOptions, log)
	if err != nil {
		return err
	}
	if err := demo.AddCustomer(ctx, shop.Checkout); err != nil {
		return err
	}
	if err := demo.AddStaff(ctx, forShop.Pool); err != nil {
		return err
	}
	if err := demo.AddVoucher(ctx, forShop.Pool); err != nil {
		return err
	}
	hub := NewHub(forHub, HubOptions{}, log)
	private.Serve(log, shop, hub)
	fmt.Fprintf(options.Out, "\nAn invented customer logs in as %s with the password %s\n", demo.CustomerEmail, demo.CustomerPassword)
	fmt.Fprintf(options.Out, "An invented gift voucher has the code %s\n", demo.VoucherCode)
	fmt.Fprintf(options.Out, "Invented staff log in at /staff with the password %s as\n", demo.StaffPassword)
	for _, login := range demo.StaffLogins() {
		fmt.Fprintf(options.Out, "  %s\n", login.Email)
	}
	fmt.Fprintf(options.Out, "\nParkett is open at %s\nThe venue is invented and no money moves. Ctrl-C stops it.\n", browserURL(listener))
	return Serve(ctx, listener, forShop, shop, hub)
}

func browserURL(listener net.Listener) string {
	if address, ok := listener.Addr().(*net.TCPAddr); ok && address.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", address.Port)
	}
	return "http://" + listener.Addr().String()
}

// Seed fills an empty catalogue with the invented venue and reports whether it
// did, then adds the guest hall if there is one.
func Seed(ctx context.Context, databaseURL string, guest *GuestHall, log *slog.Logger) (bool, error) {
	// This shop never runs, so it never dials Redis. Nobody can be watching performances that are only now being made.
	backends, err := Connect(ctx, databaseURL, unusedRedis)
	if err != nil {
		return false, err
	}
	defer backends.Close()
	shop, err := NewShop(backends, ShopOptions{}, log)
	if err != nil {
		return false, err
	}
	// The invented sales take no receipt numbers and send no mail.
	shop.Checkout.Paperwork = nil
	seeded, err := demo.Seed(ctx, shop.Checkout)
	if err == nil && guest != nil {
		err = demo.AddGuestHall(ctx, shop.Checkout, guest.Name, guest.Plan)
	}
	return seeded, err
}

const unusedRedis = "unix:///nonexistent"
