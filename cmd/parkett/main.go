// Command parkett is a ticket shop for concert halls, built around a live seat map.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"parkett/server/platform/logs"
)

type commands struct {
	Demo     demoCommand     `cmd:"" help:"Run an invented venue on a private PostgreSQL and Redis."`
	Serve    serveCommand    `cmd:"" help:"Run the shop: pages, API, sweeps and jobs."`
	Hub      hubCommand      `cmd:"" help:"Run the websocket hub."`
	Migrate  migrateCommand  `cmd:"" help:"Bring the database's schema up to date."`
	Seed     seedCommand     `cmd:"" help:"Fill an empty, migrated database with the invented venue."`
	Plan     planCommand     `cmd:"" help:"Work with hall plans."`
	Payments paymentsCommand `cmd:"" help:"Look after refunds and disputes."`
	Hall     hallCommand     `cmd:"" help:"Change a hall's photos and companion seats."`
	Staff    staffCommand    `cmd:"" help:"Add and remove staff and their API tokens."`
	Queue    queueCommand    `cmd:"" help:"Set up and steer waiting rooms."`
	Rush     rushCommand     `cmd:"" help:"Rehearse an on-sale against a running shop."`
	Audit    auditCommand    `cmd:"" help:"Check seats, tickets, orders and payments against each other."`
	Version  versionCommand  `cmd:"" help:"Name this build and its schema."`
}

func main() {
	// Times in answers and logs are in UTC, wherever the machine stands.
	time.Local = time.UTC
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "parkett:", err)
		os.Exit(1)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// A second Ctrl-C ends the process at once.
	context.AfterFunc(ctx, stop)

	if len(os.Args) == 1 {
		os.Args = append(os.Args, "--help")
	}
	if err := readSecretFiles(); err != nil {
		return err
	}
	parsed := kong.Parse(&commands{},
		kong.Name("parkett"),
		kong.Description("A ticket shop for concert halls, built around a live seat map."),
		kong.DefaultEnvars("PARKETT"),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Bind(logs.New(os.Stderr)),
	)
	parsed.BindTo(audited(ctx, parsed), (*context.Context)(nil))
	return parsed.Run()
}
