// Package report owns how a rush is shown: live progress, the summary and the HTML page.
package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"parkett/loadtest/rush"
)

const mostSeatsNamed = 20

var english = message.NewPrinter(language.English)

func number(n int) string { return english.Sprintf("%d", n) }

func whole(value float64) string { return english.Sprintf("%.0f", value) }

func millis(ms float64) string {
	if ms < 10 {
		return fmt.Sprintf("%.1f", ms)
	}
	return whole(ms)
}

var stepNames = map[rush.Step]string{
	rush.StepArrive: "First request", rush.StepConnect: "Opening a socket", rush.StepQueue: "Queue request", rush.StepWait: "Time in the queue",
	rush.StepHold: "Hold", rush.StepVisible: "Hold seen by viewers", rush.StepRelease: "Release", rush.StepPage: "Page reads",
	rush.StepCheckout: "Checkout", rush.StepPay: "Payment", rush.StepConfirm: "Confirmation", rush.StepLag: "Generator's own delay",
}

// row is a name with its figures.
type row struct {
	Name    string
	Figures []string
}

func count(name string, n int) row { return row{name, []string{number(n)}} }

func latencyRows(r *rush.Result) (rows []row) {
	for _, step := range rush.Steps {
		if l := r.Latencies[step]; l.Count > 0 {
			rows = append(rows, row{stepNames[step], []string{number(int(l.Count)), millis(l.P50Ms), millis(l.P90Ms), millis(l.P99Ms), millis(l.MaxMs)}})
		}
	}
	return rows
}

func fateRows(r *rush.Result) []row {
	return []row{
		count("Paid", r.Paid), count("Abandoned", r.Abandoned), count("Found no seats", r.NoSeats),
		count("Out of time", r.OutOfTime), count("Stopped by errors", r.GaveUp),
	}
}

func trafficRows(r *rush.Result) []row {
	return []row{
		count("Requests", r.Requests), count("Holds", r.Holds), count("Races lost", r.RacesLost), count("Releases", r.Releases),
		count("Payments declined", r.Declined), count("Paid late and refunded", r.Refunded), count("Asked to wait", r.Busy),
		count("Sockets reopened", r.Reconnects), count("Errors", r.Errors),
	}
}

func errorRows(r *rush.Result) (rows []row) {
	byCount := func(a, b string) int { return cmp.Or(r.ErrorKinds[b]-r.ErrorKinds[a], cmp.Compare(a, b)) }
	for _, kind := range slices.SortedFunc(maps.Keys(r.ErrorKinds), byCount) {
		rows = append(rows, count(kind, r.ErrorKinds[kind]))
	}
	return rows
}

// proof is one of the things that a rush checks.
type proof struct {
	Name, Outcome string
	Failed        bool
}

func proofs(r *rush.Result) []proof {
	if r.Unchecked != "" {
		return []proof{{"Not checked", r.Unchecked, true}}
	}
	among := func(name string, wrong, of int) proof {
		return proof{name, number(wrong) + " of " + number(of), wrong > 0}
	}
	all := []proof{
		among("Seats sold twice", r.DoubleSold, len(r.Sales)),
		among("Paid orders missing", r.MissingOrders, max(r.Orders, r.Confirmed, r.MissingOrders)),
		among("Viewers with a wrong map", r.ViewersWrong, r.Viewers),
	}
	if r.Audited {
		all = append(all, proof{"Breaches in the shop's audit", number(len(r.Breaches)), len(r.Breaches) > 0})
	}
	return all
}

// findings names what failed, as far as it is known.
func findings(r *rush.Result) (all []string) {
	if seats := r.DoubleSoldSeats(); len(seats) > 0 {
		all = append(all, fmt.Sprintf("Sold twice, by index in the plan: %v.", seats[:min(len(seats), mostSeatsNamed)]))
	}
	return slices.Concat(all, r.Findings, r.Breaches)
}

func describe(r *rush.Result) string {
	text := fmt.Sprintf("%s buyers in a %s over %g s", number(r.Load.Buyers), map[rush.Curve]string{
		rush.Burst: "burst", rush.Steady: "steady stream", rush.Ramp: "rising stream",
	}[r.Load.Curve], r.Load.Over.Seconds())
	if r.Queued {
		text += ", through a waiting room"
	}
	return fmt.Sprintf("%s, with %s viewers watching.", text, number(r.Load.Viewers))
}

func sales(r *rush.Result) string {
	if r.Unchecked != "" {
		return fmt.Sprintf("%s orders in %.1f s.", number(r.Orders), r.Seconds)
	}
	if r.SoldOut {
		return fmt.Sprintf("%s orders in %.1f s, and all %s seats are sold.", number(r.Orders), r.Seconds, number(r.SeatsForSale))
	}
	return fmt.Sprintf("%s orders in %.1f s, and %s of %s seats are sold.", number(r.Orders), r.Seconds, number(r.SeatsSold), number(r.SeatsForSale))
}
