package report_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/rush"
	"parkett/loadtest/rush/report"
)

func result() *rush.Result {
	return &rush.Result{
		Title: "Carmen", OrdersPerMinute: 1234.4, SeatsForSale: 100, SlotSeconds: 1, Shards: []rush.Shard{{Number: 1, Of: 1}},
		Timeline: []rush.Slot{{Sold: 25}, {Sold: 100}}, Sales: []rush.Sale{{7, 500}},
		Hall: rush.Sketch{Width: 1000, Height: 500, Radius: 4, Dots: [][3]int{{7, 10, 20}, {8, 30, 20}}},
	}
}

func shown(t *testing.T, r *rush.Result) (page, summary string) {
	var html, text strings.Builder
	require.NoError(t, report.HTML(&html, r))
	require.NoError(t, report.Summary(&text, r))
	return html.String(), text.String()
}

func TestThePageDrawsTheResultAndNeedsNothingElse(t *testing.T) {
	page, summary := shown(t, result())
	for _, part := range []string{"The checks passed", "1,234", `d="M0 100L50.00 75.00L100.00 0.00"`, `class="shade-1" d="M10 20h0"`, `class="shade-0" d="M30 20h0"`} {
		assert.Contains(t, page, part)
	}
	assert.NotRegexp(t, `src=|href=|url\(|@import|<script|NaN|Inf|ZgotmplZ`, page)
	assert.Contains(t, summary, "1,234 orders a minute")
	assert.True(t, strings.HasSuffix(summary, "Passed.\n"))

	page, _ = shown(t, &rush.Result{SlotSeconds: 1})
	assert.NotRegexp(t, `NaN|Inf|ZgotmplZ`, page, "a rush in which nothing happened")
}

func TestAFailureIsNamedAndTheShopsTextsStayText(t *testing.T) {
	const text = "<script>Tom & Jerry</script>\x1b[2J"
	r := result()
	r.Title, r.Audited, r.Breaches, r.ErrorKinds = text, true, []string{text}, map[string]int{text: 1}
	r.DoubleSold, r.Sales = 1, append(r.Sales, rush.Sale{7, 900})
	page, summary := shown(t, r)
	assert.Contains(t, page, "The shop failed")
	assert.NotContains(t, page, "<script")
	assert.Equal(t, 4, strings.Count(page, "&lt;script&gt;Tom &amp; Jerry"))
	assert.Contains(t, summary, "Sold twice, by index in the plan: [7].")
	assert.Contains(t, summary, "FAILED: seats sold twice: 1; breaches in the shop's audit: 1.")
	assert.NotContains(t, summary, "\x1b")
}

func TestProgressIsPlainLinesOutsideATerminal(t *testing.T) {
	var out strings.Builder
	show, end := report.Live(&out)
	show(rush.Progress{Phase: rush.Connecting, Viewers: 2000})
	show(rush.Progress{Phase: rush.Connecting, Viewers: 2000})
	show(rush.Progress{Phase: rush.Selling, Elapsed: 3 * time.Second, Counts: rush.Counts{Arrived: 9, Orders: 2}, Queueing: 4, Active: 3, Sold: 5, ForSale: 1750})
	end()
	assert.Equal(t, "Connecting 2,000 viewers.\n  3 s  9 arrived, 4 queueing, 3 shopping; 5 of 1,750 seats sold; 2 orders, 0 races lost, 0 busy, 0 errors\n", out.String())
}
