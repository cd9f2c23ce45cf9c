package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"parkett/loadtest/buyer"
	"parkett/loadtest/rush"
	"parkett/loadtest/rush/rehearsal"
	"parkett/loadtest/rush/report"
)

// windDown is how long a rush may take to release its seats and be checked after Ctrl-C.
const windDown = 15 * time.Second

type rushCommand struct {
	URL          []string `placeholder:"URL" help:"The shop. With several, buyers are dealt out over them."`
	SocketURL    []string `placeholder:"URL" help:"The hub (default: what the shop's settings say)."`
	Token        string   `help:"An admin's API token. A demo needs none."`
	Performance  string   `placeholder:"ID" help:"The performance to copy (default: the first on sale)."`
	Keep         bool     `help:"Keep the rehearsal, which is otherwise deleted afterwards."`
	ProviderRate *float64 `placeholder:"N" help:"Checkouts a second that the real payment provider allows (default: what the shop knows)."`
	rushFiles
	rushLoad   `group:"The load, in place of the scenario's"`
	rushShards `group:"Several machines"`
}

func (c *rushCommand) Run(ctx context.Context) error {
	if rate := c.ProviderRate; rate != nil && !(*rate > 0 && *rate <= 1e6) {
		return fmt.Errorf("--provider-rate is %v, but must be above 0 and at most 1000000", *rate)
	}
	if c.Merge || len(c.Results) > 0 {
		return c.merge(ctx)
	}
	scenario, err := c.scenario()
	if err != nil {
		return err
	}
	options, err := c.options(scenario.Load)
	if err != nil {
		return err
	}
	if c.Rehearsal != "" && (c.Performance != "" || c.namesRoom()) {
		return errors.New("--rehearsal names a copy that exists, so its performance and waiting room cannot be set")
	}
	shop, target, err := c.reach(ctx)
	if err != nil {
		return err
	}
	if c.Prepare != nil {
		return c.prepare(ctx, shop, target, scenario, options.Start)
	}
	if err := c.checkWritable(); err != nil {
		return err
	}
	if target.PerformanceID = strings.TrimSpace(c.Rehearsal); target.PerformanceID != "" {
		if err := shop.Find(ctx, target.PerformanceID); err != nil {
			return err
		}
		return c.sell(ctx, shop, target, scenario.Load, options)
	}
	made, err := shop.Create(ctx, strings.TrimSpace(c.Performance), roomFor(scenario, options.Start), scenario.Load)
	if err != nil {
		return err
	}
	target.PerformanceID = made.ID
	fmt.Fprintf(os.Stderr, "Rehearsal %s is a copy of %s, with %d seats.\n", made.ID, report.Plain(made.Title), made.SeatCount)
	return errors.Join(c.sell(ctx, shop, target, scenario.Load, options), c.tidy(ctx, shop, made.ID))
}

// reach reads the addresses, and checks that a shop answers at each.
func (c *rushCommand) reach(ctx context.Context) (shop *rehearsal.Shop, target rush.Target, err error) {
	if len(c.URL) == 0 {
		return nil, target, errors.New("name the shop, as in --url http://127.0.0.1:8080")
	}
	for _, typed := range c.SocketURL {
		origin, err := rehearsal.Origin(typed)
		if err != nil {
			return nil, target, fmt.Errorf("--socket-url: %w", err)
		}
		target.SocketURLs = append(target.SocketURLs, origin)
	}
	for _, typed := range c.URL {
		origin, err := rehearsal.Origin(typed)
		if err != nil {
			return nil, target, fmt.Errorf("--url: %w", err)
		}
		node, err := rehearsal.Reach(ctx, origin, c.Token)
		if err != nil {
			return nil, target, err
		}
		shop, target.ShopURLs = cmp.Or(shop, node), append(target.ShopURLs, origin)
	}
	return shop, target, nil
}

// roomFor returns the scenario's waiting room, if it has one, for a rush that starts then.
func roomFor(scenario rehearsal.Scenario, start time.Time) *buyer.Room {
	if !scenario.Queue {
		return nil
	}
	room := scenario.Room
	if !start.IsZero() {
		room.OpensInSeconds += max(0, int(time.Until(start).Round(time.Second).Seconds()))
	}
	return &room
}

func (c *rushCommand) sell(ctx context.Context, shop *rehearsal.Shop, target rush.Target, load rush.Load, options rush.Options) error {
	running, abort := context.WithCancel(context.WithoutCancel(ctx))
	defer abort()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(windDown, abort) })()
	show, end := report.Live(os.Stderr)
	options.Stop, options.OnProgress = ctx.Done(), show
	result, err := rush.Run(running, target, load, options)
	end()
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("the rush was stopped before it could be checked")
	case errors.Is(err, rush.ErrNoHub):
		return fmt.Errorf("%w; name the hub with --socket-url", err)
	case err != nil:
		return err
	}
	if c.Shard != "" {
		// A shard needs no token. The audit is read when the results are merged.
		shop = nil
	}
	return c.conclude(ctx, shop, result)
}

// conclude adds the shop's audit, if there is a shop to ask, and reports. Its error is the verdict.
func (c *rushCommand) conclude(ctx context.Context, shop *rehearsal.Shop, result *rush.Result) (err error) {
	provider := rush.Provider{Name: "not asked"}
	if shop != nil {
		if provider, err = shop.Audit(ctx, result); err != nil {
			result.Unchecked = cmp.Or(result.Unchecked, err.Error())
		}
	}
	if c.ProviderRate != nil {
		provider = rush.Provider{Name: "as given", CheckoutsPerSecond: *c.ProviderRate}
	}
	if result.Whole() && len(result.Failures()) == 0 {
		result.Advice = result.Advise(provider)
	}
	err = errors.Join(report.Summary(os.Stdout, result), c.write(result))
	if failures := result.Failures(); len(failures) > 0 {
		return errors.Join(errors.New("the shop failed the rush: "+strings.Join(failures, "; ")), err)
	}
	return err
}

func (c *rushCommand) tidy(ctx context.Context, shop *rehearsal.Shop, id string) error {
	if c.Keep {
		fmt.Printf("Rehearsal %s is kept. DELETE /api/v1/staff/rehearsals/%[1]s removes it.\n", id)
		return nil
	}
	return shop.Delete(ctx, id)
}
