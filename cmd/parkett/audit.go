package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"parkett/server/audit"
	"parkett/server/platform/db"
)

type auditCommand struct {
	shopFlags
	Verbose bool `help:"Also list the rules that hold."`
}

func (c *auditCommand) Run(ctx context.Context) error {
	var report audit.Report
	err := c.withDatabase(ctx, func(pool *db.Pool) (err error) {
		report, err = audit.Run(ctx, pool)
		return err
	})
	if err != nil {
		return err
	}
	return writeAudit(os.Stdout, report, c.Verbose)
}

// writeAudit returns an error if a rule is broken.
func writeAudit(out io.Writer, report audit.Report, verbose bool) error {
	fmt.Fprintf(out, "Checked %d seats, %d tickets and %d orders, as they stood at %s.\n",
		report.Seats, report.Tickets, report.Orders, report.At.Format("2006-01-02 15:04:05 MST"))
	broken := 0
	for _, result := range report.Results {
		if result.Count == 0 {
			if verbose {
				fmt.Fprintf(out, "ok      %s (%s)\n", result.Holds, result.Rule)
			}
			continue
		}
		broken++
		fmt.Fprintf(out, "BROKEN  %s (%s)\n", result.Holds, result.Rule)
		for _, breach := range result.Named {
			fmt.Fprintf(out, "        %s\n", breach)
		}
		if more := result.Count - len(result.Named); more > 0 {
			fmt.Fprintf(out, "        And %d more.\n", more)
		}
	}
	if broken > 0 {
		return fmt.Errorf("the audit found breaches of %d of its %d rules", broken, len(report.Results))
	}
	fmt.Fprintf(out, "All %d rules hold.\n", len(report.Results))
	return nil
}
