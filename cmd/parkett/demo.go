package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"

	"parkett/server/app"
)

type planFlag struct {
	Plan string `placeholder:"FILE" help:"Also put a concert in this hall on sale, listed first."`
	mapFlag
}

// guestHall reads the plan, if one is named.
func (f planFlag) guestHall() (*app.GuestHall, error) {
	if f.Plan == "" && f.Map != "" {
		return nil, errors.New("--map names the columns or attributes of a plan, so it needs --plan")
	}
	if f.Plan == "" {
		return nil, nil
	}
	plan, warnings, err := f.open(f.Plan)
	if err != nil {
		return nil, err
	}
	writePlanWarnings(os.Stderr, warnings)
	return &app.GuestHall{Name: plan.Name, Plan: plan}, nil
}

type demoCommand struct {
	Data   string `default:"parkett-data" placeholder:"DIR" help:"Where the data is kept (default: ${default})."`
	Listen string `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen (default: ${default})."`
	planFlag
	metricsFlag
	capacityFlag
}

func (c *demoCommand) Run(ctx context.Context, log *slog.Logger) error {
	guest, err := c.guestHall()
	if err != nil {
		return err
	}
	options := app.DemoOptions{Data: c.Data, Listen: c.Listen, MetricsListen: c.MetricsListen, Guest: guest, Crowd: crowd, Out: os.Stdout}
	if err := c.apply(&options.Load); err != nil {
		return err
	}
	err = app.RunDemo(ctx, options, log)
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

type seedCommand struct {
	databaseFlags
	planFlag
	Production bool `hidden:""`
}

func (c *seedCommand) Run(ctx context.Context, log *slog.Logger) error {
	if c.Production {
		return errors.New("PARKETT_PRODUCTION is set, and the invented venue has no place in a real shop's database")
	}
	guest, err := c.guestHall()
	if err != nil {
		return err
	}
	seeded, err := app.Seed(ctx, c.DatabaseURL, guest, log)
	switch {
	case err != nil:
		return err
	case seeded:
		fmt.Println("The invented venue is on sale.")
	default:
		fmt.Println("The database has events already, so the invented season was not added.")
	}
	return nil
}
