// Command drill runs the fault drill against a throwaway installation on this machine.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"parkett/loadtest/drill"
)

// mapsWithin is how soon after a fault's end every map must be right.
const mapsWithin = 5 * time.Second

type flags struct {
	Parkett string        `default:"bin/parkett" help:"The binary to drill."`
	Rate    int           `default:"20" help:"Buyers who arrive each second."`
	Viewers int           `default:"100" help:"Viewers who only watch."`
	Outage  time.Duration `default:"3s" help:"How long each fault lasts."`
	Faults  []string      `arg:"" optional:"" help:"The faults to run, such as kill-postgres; all unless named."`
}

func (f flags) Validate() error {
	if f.Rate < 1 || f.Rate > 150 || f.Viewers < 0 || f.Viewers > 2000 || f.Outage < 0 || f.Outage > 30*time.Second {
		return errors.New("--rate is from 1 to 150, --viewers from 0 to 2000, and --outage from 0s to 30s")
	}
	return nil
}

func main() {
	var f flags
	kong.Parse(&f, kong.Name("drill"), kong.Description("Break a throwaway Parkett in the middle of a rush, and check it after each fault."))
	if err := f.run(); err != nil {
		fmt.Fprintln(os.Stderr, "drill:", err)
		os.Exit(1)
	}
}

func (f flags) run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	faults := drill.Faults()
	if len(f.Faults) > 0 {
		if faults, err = drill.Named(f.Faults...); err != nil {
			return err
		}
	}
	fmt.Println("Starting PostgreSQL, Redis, two shops and two hubs.")
	site, err := drill.Start(ctx, f.Parkett)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, site.Close()) }()

	const row = "%-19s %7v %8v %11v %8v %11v %8v  %s\n"
	fmt.Printf("\n"+row, "fault", "orders", "errors", "operations", "unknown", "maps right", "selling", "")
	failed := 0
	for _, fault := range faults {
		report, err := site.Drill(ctx, fault, drill.Options{BuyersPerSecond: f.Rate, Viewers: f.Viewers, Outage: f.Outage, Patience: time.Minute})
		if ctx.Err() != nil {
			return errors.New("stopped")
		}
		if report.MapsRight > mapsWithin {
			report.Findings = append(report.Findings, fmt.Sprintf("a map was still wrong %s after the fault", mapsWithin))
		}
		verdict := "ok"
		if err != nil || len(report.Findings) > 0 {
			verdict = "FAILED"
			failed++
		}
		fmt.Printf(row, fault.Name, report.Orders, report.Errors, report.Operations, report.Unknown,
			seconds(report.MapsRight), seconds(report.Selling), verdict)
		for _, finding := range report.Findings {
			fmt.Println("   ", finding)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", fault.Name, err)
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d faults failed", failed, len(faults))
	}
	fmt.Println("\nNo seat was sold twice or stuck, no order or payment was lost, and every map was right in time.")
	return nil
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.1f s", d.Seconds()) }
