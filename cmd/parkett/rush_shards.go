package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"parkett/loadtest/rush"
	"parkett/loadtest/rush/rehearsal"
)

// usualLead is the time that --prepare leaves for starting the shards.
const usualLead = 2 * time.Minute

type rushShards struct {
	Prepare   *int     `placeholder:"SHARDS" help:"Make the rehearsal, and print the command for each of that many machines."`
	Rehearsal string   `placeholder:"ID" help:"Sell a rehearsal that exists, and leave it."`
	Shard     string   `placeholder:"N/OF" help:"Play this part of the crowd, such as 2/4. Needs no token."`
	Start     string   `placeholder:"TIME" help:"When the first buyer is due: in RFC 3339, or from now, such as 5m."`
	Merge     bool     `help:"Merge the shards' results. With --url, also read the shop's audit and delete the rehearsal."`
	Results   []string `arg:"" optional:"" help:"For --merge: the shards' JSON files."`
}

func (f *rushShards) options(load rush.Load) (options rush.Options, err error) {
	if f.Prepare != nil && (f.Rehearsal != "" || f.Shard != "") {
		return options, errors.New("--prepare makes the rehearsal for the shards, so it takes neither --rehearsal nor --shard")
	}
	if f.Prepare != nil && (*f.Prepare < 1 || *f.Prepare > rush.MaxShards) {
		return options, fmt.Errorf("--prepare is %d, but a rush has 1 to %d shards", *f.Prepare, rush.MaxShards)
	}
	if options.Start, err = f.start(load.Duration / 2); err != nil || f.Shard == "" {
		return options, err
	}
	number, of, _ := strings.Cut(strings.ReplaceAll(f.Shard, " ", ""), "/")
	var notNumber, notOf error
	options.Shard.Number, notNumber = strconv.Atoi(number)
	options.Shard.Of, notOf = strconv.Atoi(of)
	if notNumber != nil || notOf != nil {
		return options, fmt.Errorf("--shard is %q, but must be like 2/4", f.Shard)
	}
	if err := options.Shard.Check(); err != nil {
		return options, err
	}
	if _, err := time.Parse(time.RFC3339, strings.TrimSpace(f.Start)); err != nil || f.Rehearsal == "" {
		return options, errors.New("--shard needs the --rehearsal and the --start that --prepare prints")
	}
	return options, nil
}

// start lets a late shard catch up, which its result then warns of.
func (f *rushShards) start(mostLateness time.Duration) (time.Time, error) {
	typed := strings.TrimSpace(f.Start)
	if typed == "" && f.Prepare == nil {
		return time.Time{}, nil
	}
	start, err := time.Parse(time.RFC3339, typed)
	if err != nil {
		lead := rushTime(usualLead)
		if typed != "" && lead.UnmarshalText([]byte(typed)) != nil {
			return start, fmt.Errorf("--start is %q, but must be like 5m or 2030-05-01T09:00:00Z", typed)
		}
		start = time.Now().Add(time.Duration(lead) + time.Second).Truncate(time.Second)
	}
	switch wait := time.Until(start); {
	case wait < -mostLateness:
		return start, fmt.Errorf("the start was %v ago by this machine's clock: prepare a new rehearsal", -wait.Round(time.Second))
	case wait > rush.MaxDuration:
		return start, fmt.Errorf("the start is %v away, but may be at most %v", wait.Round(time.Second), rush.MaxDuration)
	}
	return start, nil
}

func (c *rushCommand) prepare(ctx context.Context, shop *rehearsal.Shop, target rush.Target, scenario rehearsal.Scenario, start time.Time) error {
	made, err := shop.Create(ctx, strings.TrimSpace(c.Performance), roomFor(scenario, start), scenario.Load)
	if err != nil {
		return err
	}
	where := "--url " + strings.Join(target.ShopURLs, ",")
	if len(target.SocketURLs) > 0 {
		where += " --socket-url " + strings.Join(target.SocketURLs, ",")
	}
	if c.Connections != nil {
		where += fmt.Sprint(" --connections ", *c.Connections)
	}
	at := start.UTC().Format(time.RFC3339)
	fmt.Printf("Rehearsal %s starts at %s. Before then, run one of these on each machine:\n\n", made.ID, at)
	var files []string
	for number := 1; number <= *c.Prepare; number++ {
		files = append(files, fmt.Sprintf("shard-%d.json", number))
		fmt.Printf("parkett rush %s --rehearsal %s --start %s --shard %d/%d --json %s %s\n\n",
			where, made.ID, at, number, *c.Prepare, files[number-1], flagsFor(scenario.Name, scenario.Load))
	}
	fmt.Printf("Then gather the files, and with the token run:\n\nparkett rush --url %s --merge %s\n", shop.URL, strings.Join(files, " "))
	return nil
}

func (c *rushCommand) merge(ctx context.Context) error {
	if !c.Merge {
		return fmt.Errorf("%q is not a flag: the shop goes after --url, and results to merge after --merge", c.Results[0])
	}
	parts, err := c.read(c.Results)
	if err != nil {
		return err
	}
	result, err := rush.Merge(parts...)
	if err != nil {
		return err
	}
	if err := c.checkWritable(); err != nil {
		return err
	}
	if len(c.URL) == 0 {
		return c.conclude(ctx, nil, result)
	}
	shop, _, err := c.reach(ctx)
	if err != nil {
		return err
	}
	if err := shop.Find(ctx, result.PerformanceID); err != nil {
		return fmt.Errorf("%w; without --url, the files are merged alone", err)
	}
	err = c.conclude(ctx, shop, result)
	if !result.Whole() || !result.Audited {
		fmt.Fprintf(os.Stderr, "Rehearsal %s is kept until all its shards are merged and audited.\n", result.PerformanceID)
		return err
	}
	return errors.Join(err, c.tidy(ctx, shop, result.PerformanceID))
}
