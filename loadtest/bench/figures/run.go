package figures

import (
	"context"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"text/tabwriter"
)

// Result is all that a suite measured.
type Result struct {
	Name     string    `json:"name"`
	Medians  Round     `json:"medians"`
	Verdicts []Verdict `json:"verdicts"`
	Rounds   []Round   `json:"rounds"`
	// Failures are the errors of rounds that gave no figures.
	Failures []string `json:"failures,omitempty"`
}

// Run takes the suites in turn, round after round, so that a busy spell of the
// machine falls on one round of each and not on all rounds of one.
func Run(ctx context.Context, suites []Suite, rounds int, progress io.Writer) []Result {
	results := make([]Result, len(suites))
	for round := range rounds {
		for i, suite := range suites {
			if ctx.Err() != nil {
				break
			}
			fmt.Fprintf(progress, "Round %d of %d: %s\n", round+1, rounds, suite.Name)
			measured, err := suite.Measure(ctx, round)
			if err != nil {
				fmt.Fprintln(progress, "  failed:", err)
				results[i].Failures = append(results[i].Failures, err.Error())
				continue
			}
			// A ratio to nothing is no figure, and JSON has no word for it.
			maps.DeleteFunc(measured, func(_ string, value float64) bool { return math.IsNaN(value) || math.IsInf(value, 0) })
			results[i].Rounds = append(results[i].Rounds, measured)
		}
	}
	for i, suite := range suites {
		result := &results[i]
		result.Name, result.Medians = suite.Name, Medians(result.Rounds)
		for _, target := range suite.Targets {
			result.Verdicts = append(result.Verdicts, target.Judge(result.Rounds))
		}
	}
	return results
}

// Sound reports whether every round ran and none showed a fault. A missed speed is reported, and is no fault.
func (r Result) Sound() bool {
	return len(r.Failures) == 0 && !slices.ContainsFunc(r.Verdicts, func(v Verdict) bool { return v.EveryRound && !v.Met })
}

// Print writes each figure with its range and its target.
func (r Result) Print(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\n%s\tmedian\trounds\ttarget\n", r.Name)
	for _, name := range slices.Sorted(maps.Keys(r.Medians)) {
		values := sorted(r.Rounds, name)
		fmt.Fprintf(table, "  %s\t%s\t%s to %s\t", name, short(r.Medians[name]), short(values[0]), short(values[len(values)-1]))
		for _, verdict := range r.Verdicts {
			if verdict.Figure == name {
				fmt.Fprint(table, verdict, " ")
			}
		}
		fmt.Fprintln(table)
	}
	for _, verdict := range r.Verdicts {
		if _, measured := r.Medians[verdict.Figure]; !measured {
			fmt.Fprintf(table, "  %s\tnot measured\t\t%s\n", verdict.Figure, verdict)
		}
	}
	return table.Flush()
}

func (v Verdict) String() string {
	bound, outcome := "at most", "MISSED"
	if v.AtLeast {
		bound = "at least"
	}
	if v.Met {
		outcome = "met"
	}
	return fmt.Sprintf("%s %s: %s", bound, short(v.Limit), outcome)
}

func short(value float64) string {
	if math.Abs(value) >= 100 {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	return strconv.FormatFloat(value, 'g', 3, 64)
}
