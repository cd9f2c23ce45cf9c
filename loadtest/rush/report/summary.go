package report

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"parkett/loadtest/rush"
)

// Summary writes a result as plain text.
func Summary(out io.Writer, r *rush.Result) error {
	var text strings.Builder
	say := func(format string, args ...any) {
		// The shop's texts must not steer the terminal.
		text.WriteString(Plain(fmt.Sprintf(format, args...)) + "\n")
	}
	list := func(name string, rows []row) {
		var parts []string
		for _, row := range rows {
			if row.Figures[0] != "0" || row.Name == "Errors" {
				parts = append(parts, strings.ToLower(row.Name)+" "+row.Figures[0])
			}
		}
		say("%s: %s.", name, strings.Join(parts, ", "))
	}
	table := func(row row) {
		fmt.Fprintf(&text, "  %-22s", row.Name)
		for _, figure := range row.Figures {
			fmt.Fprintf(&text, "%9s", figure)
		}
		say("")
	}

	say("Rehearsal of %s", r.Title)
	say("%s", describe(r))
	say("%s That is %s orders a minute.", sales(r), whole(r.OrdersPerMinute))
	list("Buyers", append([]row{count("arrived", r.Arrived)}, fateRows(r)...))
	list("Traffic", trafficRows(r))
	for _, kind := range errorRows(r) {
		say("  %s × %s", kind.Figures[0], kind.Name)
	}
	say("")
	table(row{"Milliseconds", []string{"count", "p50", "p90", "p99", "max"}})
	for _, row := range latencyRows(r) {
		table(row)
	}
	say("")
	for _, p := range proofs(r) {
		say("%s: %s", p.Name, p.Outcome)
	}
	for _, finding := range findings(r) {
		say("  %s", finding)
	}
	for _, warning := range r.Warnings {
		say("Warning: %s", warning)
	}
	if a := r.Advice; a != nil {
		say("")
		say("Suggested for the waiting room: admit %s a minute, with at most %s shopping at once.", number(a.PerMinute), number(a.MaxActive))
		for _, reason := range a.Reasons {
			say("  %s", reason)
		}
	}
	say("")
	if failures := r.Failures(); len(failures) > 0 {
		say("FAILED: %s.", strings.Join(failures, "; "))
	} else if r.Errors > 0 {
		say("Passed, but with errors: %s.", number(r.Errors))
	} else {
		say("Passed.")
	}
	_, err := io.WriteString(out, text.String())
	return err
}

// Plain replaces control characters with spaces.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
