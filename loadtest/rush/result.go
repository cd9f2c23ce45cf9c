package rush

import (
	"fmt"
	"maps"
	"slices"
	"time"
)

// Step is something that is timed, from when it was due until its last answer, retries included.
type Step string

// The steps.
const (
	// StepArrive is the first request, from the scheduled arrival.
	StepArrive Step = "arrive"
	// StepConnect is opening a socket.
	StepConnect Step = "connect"
	// StepQueue is a request to the waiting room, and StepWait the whole time in it.
	StepQueue Step = "queue"
	StepWait  Step = "wait"
	// StepHold counts both holds that were won and those that were lost.
	StepHold Step = "hold"
	// StepVisible runs from when a hold was due until a viewer's map shows it.
	StepVisible  Step = "visible"
	StepRelease  Step = "release"
	StepPage     Step = "page"
	StepCheckout Step = "checkout"
	StepPay      Step = "pay"
	// StepConfirm runs from the payment until the order reads as settled.
	StepConfirm Step = "confirm"
	// StepLag is how late the generator itself began a step.
	StepLag Step = "lag"
)

// Steps lists the steps in the order that a buyer meets them.
var Steps = []Step{StepArrive, StepConnect, StepQueue, StepWait, StepHold, StepVisible, StepRelease, StepPage, StepCheckout, StepPay, StepConfirm, StepLag}

// Counts are what happened, and how often.
type Counts struct {
	Arrived int `json:"arrived"`
	// Holders are the buyers who held seats at some time.
	Holders int `json:"holders"`

	// Every buyer who arrived ends as one of these five.
	Paid      int `json:"paid"`
	Abandoned int `json:"abandoned"`
	// NoSeats found the hall sold out, or lost too many races.
	NoSeats int `json:"noSeats"`
	// OutOfTime were still on their way when the rush ended.
	OutOfTime int `json:"outOfTime"`
	// GaveUp met an error, or ran out of patience.
	GaveUp int `json:"gaveUp"`

	Requests  int `json:"requests"`
	Holds     int `json:"holds"`
	RacesLost int `json:"racesLost"`
	Releases  int `json:"releases"`
	Checkouts int `json:"checkouts"`
	Declined  int `json:"declined"`
	// Orders were confirmed while their buyers waited.
	Orders int `json:"orders"`
	// Busy answers had a Retry-After, and were waited out. They are not errors.
	Busy int `json:"busy"`
	// Errors are failed requests, unexpected refusals and lost sockets, even if a retry mended them.
	Errors int `json:"errors"`
	// Unknown are the holds and releases whose answer did not say whether they took effect.
	Unknown    int `json:"unknown"`
	Reconnects int `json:"reconnects"`
}

// Finished is the number of buyers who have left.
func (c Counts) Finished() int { return c.Paid + c.Abandoned + c.NoSeats + c.OutOfTime + c.GaveUp }

func (c *Counts) add(o Counts) {
	*c = Counts{
		c.Arrived + o.Arrived, c.Holders + o.Holders,
		c.Paid + o.Paid, c.Abandoned + o.Abandoned, c.NoSeats + o.NoSeats, c.OutOfTime + o.OutOfTime, c.GaveUp + o.GaveUp,
		c.Requests + o.Requests, c.Holds + o.Holds, c.RacesLost + o.RacesLost, c.Releases + o.Releases, c.Checkouts + o.Checkouts,
		c.Declined + o.Declined, c.Orders + o.Orders, c.Busy + o.Busy, c.Errors + o.Errors, c.Unknown + o.Unknown, c.Reconnects + o.Reconnects,
	}
}

// Slot is one stretch of the timeline.
type Slot struct {
	Counts
	// The state at its end.
	Queueing int `json:"queueing"`
	Active   int `json:"active"`
	Held     int `json:"held"`
	Sold     int `json:"sold"`

	Hold    Histogram `json:"hold"`
	Visible Histogram `json:"visible"`
	// Answers times every single request.
	Answers Histogram `json:"answers"`
}

// Latency is the times of one step.
type Latency struct {
	Count     int64     `json:"count"`
	P50Ms     float64   `json:"p50Ms"`
	P90Ms     float64   `json:"p90Ms"`
	P99Ms     float64   `json:"p99Ms"`
	MaxMs     float64   `json:"maxMs"`
	Histogram Histogram `json:"histogram"`
}

// Sale is a seat's index, and the millisecond of the rush at which it was paid for.
type Sale [2]int

// Result is a rush, or several shards of one. It can be stored as JSON and merged later.
type Result struct {
	// OrdersPerMinute is the orders over the time from the first hold to the last order.
	OrdersPerMinute float64 `json:"ordersPerMinute"`
	HoldP99Ms       float64 `json:"holdP99Ms"`
	VisibleP99Ms    float64 `json:"visibleP99Ms"`
	// DoubleSold is the seats that are in more than one confirmed order.
	DoubleSold int `json:"doubleSold"`
	// MissingOrders were paid for, but lack their confirmation, a ticket, or a sold seat on the map.
	MissingOrders int `json:"missingOrders"`
	// ViewersWrong ended with another map than the server's, or with none.
	ViewersWrong int `json:"viewersWrong"`
	Counts

	// Confirmed is the paid orders that the check at the end found whole.
	Confirmed int `json:"confirmed"`
	// Refunded were paid too late to keep their seats, and said so.
	Refunded int `json:"refunded"`
	Viewers  int `json:"viewers"`
	// The server's map at the end.
	SeatsForSale int  `json:"seatsForSale"`
	SeatsHeld    int  `json:"seatsHeld"`
	SeatsSold    int  `json:"seatsSold"`
	SoldOut      bool `json:"soldOut"`
	// Findings name the first few of what the verdict counts.
	Findings []string `json:"findings"`
	// Breaches are from the shop's own audit of a rehearsal, if that was read.
	Audited  bool     `json:"audited"`
	Breaches []string `json:"breaches"`
	// Unchecked says why the check at the end could not be made, if so.
	Unchecked string `json:"unchecked,omitempty"`
	// ErrorKinds counts the errors by step and cause.
	ErrorKinds map[string]int `json:"errorKinds"`
	// Warnings say why the figures may not be the shop's own.
	Warnings []string `json:"warnings"`
	Advice   *Advice  `json:"advice,omitempty"`

	PerformanceID string    `json:"performanceId"`
	Title         string    `json:"title"`
	Queued        bool      `json:"queued"`
	Load          Load      `json:"load"`
	Shards        []Shard   `json:"shards"`
	StartedAt     time.Time `json:"startedAt"`
	// Seconds is how long buyers were about. The next two count from the start as well.
	Seconds          float64 `json:"seconds"`
	FirstHoldSeconds float64 `json:"firstHoldSeconds"`
	LastOrderSeconds float64 `json:"lastOrderSeconds"`
	// Stopped says that the rush was ended by hand.
	Stopped   bool      `json:"stopped"`
	Generator Generator `json:"generator"`

	Latencies   map[Step]Latency `json:"latencies"`
	SlotSeconds float64          `json:"slotSeconds"`
	Timeline    []Slot           `json:"timeline"`
	// Sales has every seat of every confirmed order.
	Sales []Sale `json:"sales"`
	// Resold are seats that were sold before the rush, and again in it.
	Resold []int  `json:"resold,omitempty"`
	Hall   Sketch `json:"hall"`
}

// Failures says why the shop failed the rush. It is empty if the shop passed.
func (r *Result) Failures() []string {
	var failures []string
	note := func(count int, what string) {
		if count > 0 {
			failures = append(failures, fmt.Sprintf("%s: %d", what, count))
		}
	}
	note(r.DoubleSold, "seats sold twice")
	note(r.MissingOrders, "paid orders missing")
	note(r.ViewersWrong, "viewers with a wrong map")
	note(len(r.Breaches), "breaches in the shop's audit")
	if r.Confirmed == 0 {
		note(r.GaveUp, "buyers stopped by errors, with nothing sold")
	}
	if r.Unchecked != "" {
		failures = append(failures, "the outcome could not be checked: "+r.Unchecked)
	}
	return failures
}

// Whole reports whether the result has all of its rush's shards.
func (r *Result) Whole() bool { return len(r.Shards) == r.Shards[0].Of }

// DoubleSoldSeats lists the seats that DoubleSold counts.
func (r *Result) DoubleSoldSeats() []int {
	sold, twice := make(map[int]bool, len(r.Sales)), map[int]bool{}
	for _, seat := range r.Resold {
		twice[seat] = true
	}
	for _, sale := range r.Sales {
		if sold[sale[0]] {
			twice[sale[0]] = true
		}
		sold[sale[0]] = true
	}
	return slices.Sorted(maps.Keys(twice))
}

// derive works out every figure that follows from the others, for a run and a merge alike.
func (r *Result) derive() {
	for step, latency := range r.Latencies {
		h := latency.Histogram
		r.Latencies[step] = Latency{Count: h.Count(), P50Ms: h.Ms(50), P90Ms: h.Ms(90), P99Ms: h.Ms(99), MaxMs: h.Ms(100), Histogram: h}
	}
	r.HoldP99Ms, r.VisibleP99Ms = r.Latencies[StepHold].P99Ms, r.Latencies[StepVisible].P99Ms
	if selling := r.LastOrderSeconds - r.FirstHoldSeconds; selling > 0 {
		r.OrdersPerMinute = 60 * float64(r.Orders) / selling
	}
	r.DoubleSold = len(r.DoubleSoldSeats())
	r.SoldOut = r.SeatsForSale > 0 && r.SeatsSold == r.SeatsForSale
	r.Findings, r.Breaches = append([]string{}, r.Findings...), append([]string{}, r.Breaches...)
	r.Warnings = r.Generator.warnings(r.Latencies[StepLag])
	if r.OutOfTime > 0 && !r.Stopped {
		r.Warnings = append(r.Warnings, fmt.Sprintf("The rush reached its duration with %d buyers not yet served.", r.OutOfTime))
	}
	if r.Stopped {
		r.Warnings = append(r.Warnings, "The rush was stopped before its end.")
	}
	if !r.Whole() {
		r.Warnings = append(r.Warnings, fmt.Sprintf("This is %d of %d shards. Merge them all for the whole rush and its double sales.", len(r.Shards), r.Shards[0].Of))
	}
}
