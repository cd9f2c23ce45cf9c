// Command bench measures Parkett beside its peers and baselines, on servers of its own.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"parkett/loadtest/bench/figures"
	"parkett/loadtest/bench/hubs"
	"parkett/loadtest/bench/shops"
)

const mostRounds = 25

type results struct {
	Began   time.Time        `json:"began"`
	Machine string           `json:"machine"`
	Suites  []figures.Result `json:"suites"`
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run() error {
	program := flag.String("parkett", "bin/parkett", "the parkett `program`")
	peers := flag.String("peers", "loadtest/peers", "the peers' `folder`, after its build.sh")
	file := flag.String("json", "bench/results.json", "write the figures to this `file`")
	only := flag.String("only", "", "run only these `suites`, separated by commas")
	rounds := flag.Int("rounds", 3, "how many times to run each suite")
	flag.Parse()
	if *rounds < 1 || *rounds > mostRounds || flag.NArg() > 0 {
		return fmt.Errorf("give 1 to %d rounds, and only flags; --help lists them", mostRounds)
	}
	suites, err := choose(append(hubs.Suites(*program, *peers), shops.Suites(*program)...), *only)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(*file), 0o755); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	all := results{Began: time.Now(), Machine: fmt.Sprintf("%s/%s, %d cores, %s", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())}
	all.Suites = figures.Run(ctx, suites, *rounds, os.Stderr)
	return errors.Join(ctx.Err(), all.deliver(*file))
}

func choose(all []figures.Suite, only string) ([]figures.Suite, error) {
	var names []string
	for _, suite := range all {
		names = append(names, suite.Name)
	}
	var chosen []figures.Suite
	for name := range strings.FieldsFuncSeq(only, func(r rune) bool { return r == ',' || r == ' ' }) {
		i := slices.Index(names, name)
		if i < 0 {
			return nil, fmt.Errorf("there is no suite called %q; there are %s", name, strings.Join(names, ", "))
		}
		chosen = append(chosen, all[i])
	}
	if chosen == nil {
		return all, nil
	}
	return chosen, nil
}

func (r results) deliver(file string) (err error) {
	for _, suite := range r.Suites {
		if err = errors.Join(err, suite.Print(os.Stdout)); !suite.Sound() {
			err = errors.Join(err, fmt.Errorf("%s failed a round or showed a fault", suite.Name))
		}
	}
	encoded, encodeErr := json.MarshalIndent(r, "", "  ")
	if encodeErr != nil {
		return errors.Join(err, encodeErr)
	}
	fmt.Println("\nWriting", file)
	return errors.Join(err, os.WriteFile(file, append(encoded, '\n'), 0o644))
}
