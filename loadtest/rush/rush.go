// Package rush owns a simulated on-sale: buyers and viewers who use a shop's
// public HTTP and socket interfaces, what they measure, and the verdict from their evidence.
package rush

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"

	"parkett/loadtest/buyer"
	socket "parkett/loadtest/viewer/link"
)

// Target is what a rush sells.
type Target struct {
	// ShopURLs are nodes of one shop. Buyers are dealt out over them, and go on to the next when one fails.
	ShopURLs []string
	// SocketURLs are its hubs, used in the same way. With none, the shop's settings say where the hub is.
	SocketURLs    []string
	PerformanceID string
	// TLS, if set, says which certificates to trust in place of the system's.
	TLS *tls.Config
}

// Options are a rush's hooks and its place among shards. The zero value runs the whole rush at once.
type Options struct {
	Shard Shard
	// Start is when the first buyer is due; if zero, as soon as the viewers are connected.
	Start time.Time
	// Stop ends the rush early when it is closed, as its duration would. The result is still checked.
	Stop <-chan struct{}
	// OnProgress is called a few times a second, from one goroutine at a time.
	OnProgress func(Progress)
	// OnOperation is given every hold and release, from many goroutines at once.
	OnOperation func(Operation)
}

// Phase is how far a rush has come.
type Phase string

// The phases, in order.
const (
	Connecting Phase = "connecting"
	Selling    Phase = "selling"
	Checking   Phase = "checking"
)

// Progress is a rush at one moment. Its counts are this shard's.
type Progress struct {
	Phase Phase
	// Elapsed counts from the start, and is not above 0 before it.
	Elapsed time.Duration
	Counts
	// Buyers and Viewers are how many there will be.
	Buyers, Viewers            int
	Watching, Queueing, Active int
	// ForSale is the seats that are not blocked. Held and Sold are by the map.
	ForSale, Held, Sold int
}

// Outcome is how a hold or a release ended.
type Outcome int

// The outcomes.
const (
	// Done took effect between Start and End.
	Done Outcome = iota
	// Taken is a hold that was refused because at least one of its seats was not free.
	Taken
	// Refused changed nothing, for some other reason.
	Refused
	// Unknown may have taken effect at any time after Start, or never.
	Unknown
)

// Operation is one request to hold or release seats. A sale is none: the buyer keeps the seats.
type Operation struct {
	Buyer int
	// Release frees those of the seats that the buyer has; after an Unknown one, that may be none.
	// A hold takes all its seats or none, and also succeeds on seats that the buyer has already.
	Release bool
	// Seats is empty if the shop was to choose and did not say.
	Seats      []int
	Start, End time.Time
	Outcome    Outcome
}

// run is one shard's rush.
type run struct {
	Load
	options Options
	// nodes are the shop's addresses, and hubs the sockets'.
	nodes []*buyer.Buyer
	hubs  []string
	// dial opens their sockets. It is nil for the usual way.
	dial  socket.Dialer
	offer buyer.Offer
	// series is read only if some buyers are to take it.
	series buyer.Series
	// mostSeats is the venue's limit on one order.
	mostSeats int

	board   *board
	queue   *queueFeed
	meter   *meter
	machine *machine
	ledger  *ledger
}

// Run sells a performance to simulated buyers, who pay in the sandbox, and checks
// the outcome. It returns an error only if it could not start or ctx ended; what
// went wrong in the shop is in the result.
func Run(ctx context.Context, target Target, load Load, options Options) (*Result, error) {
	options.Shard = cmp.Or(options.Shard, Shard{1, 1})
	if err := cmp.Or(load.Check(), options.Shard.Check()); err != nil {
		return nil, err
	}
	if wait := time.Until(options.Start); wait > MaxDuration {
		return nil, fmt.Errorf("the start is %v away, but may be at most %v", wait.Round(time.Second), MaxDuration)
	}
	r := &run{Load: load.withDefaults(), options: options, queue: newQueueFeed()}
	transport := &http.Transport{
		Proxy: http.ProxyFromEnvironment, DialContext: (&net.Dialer{Timeout: connectTimeout}).DialContext,
		MaxConnsPerHost: r.Connections, MaxIdleConnsPerHost: r.Connections,
		// Shorter than a server's, so that no request meets a connection just as it is closed.
		IdleConnTimeout: 20 * time.Second,
	}
	defer transport.CloseIdleConnections()
	if target.TLS != nil {
		transport.TLSClientConfig = target.TLS
		r.dial = socket.Through(&http.Client{Transport: &http.Transport{TLSClientConfig: target.TLS}})
	}
	if err := r.prepare(ctx, target, transport); err != nil {
		return nil, err
	}
	return r.conduct(ctx)
}

func (r *run) prepare(ctx context.Context, target Target, transport http.RoundTripper) (err error) {
	if len(target.ShopURLs) == 0 {
		return errors.New("a rush needs the URL of a shop")
	}
	for _, address := range target.ShopURLs {
		node, err := buyer.New(address, transport)
		if err != nil {
			return err
		}
		r.nodes = append(r.nodes, node)
	}
	if r.machine, err = newMachine(r.options.Shard.share(r.Viewers), r.Connections*len(r.nodes)); err != nil {
		return err
	}
	shop := r.nodes[0]
	venue, err := shop.Venue(ctx)
	if err != nil {
		return fmt.Errorf("reading the shop's settings: %w", err)
	}
	r.mostSeats, r.hubs = venue.MaxTickets, target.SocketURLs
	if len(r.hubs) == 0 && venue.SocketURL != "" {
		r.hubs = []string{venue.SocketURL}
	} else if len(r.hubs) == 0 {
		r.hubs = target.ShopURLs
	}
	if r.offer, err = shop.Offer(ctx, target.PerformanceID); err != nil {
		return fmt.Errorf("reading performance %s: %w", target.PerformanceID, err)
	}
	if r.Mix.Series > 0 {
		if r.series, err = shop.SeriesOf(ctx, r.offer.ID); err != nil {
			return fmt.Errorf("reading the series of performance %s: %w", r.offer.ID, err)
		}
	}
	plan, err := shop.Plan(ctx, r.offer.PlanHash)
	if err != nil {
		return fmt.Errorf("reading the hall's plan: %w", err)
	}
	states, err := shop.Availability(ctx, r.offer.ID)
	if err != nil {
		return fmt.Errorf("reading the seats: %w", err)
	}
	if len(states) != plan.PlaceCount() {
		return fmt.Errorf("the plan has %d seats, but the performance %d", plan.PlaceCount(), len(states))
	}
	r.board, r.ledger, r.meter = newBoard(plan, r.offer, states, r.mostSeats), newLedger(states), newMeter(r.Duration)
	return nil
}

func (r *run) conduct(ctx context.Context) (*Result, error) {
	// Sockets and the progress hook outlast the buyers, but not the call.
	background, dismiss := context.WithCancel(ctx)
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer dismiss()
	helpers.Go(func() { r.report(background) })
	if err := r.postLookout(background, &helpers); err != nil {
		return nil, err
	}
	watchers := r.seatViewers(background, &helpers)

	start := r.options.Start
	if start.IsZero() {
		start = time.Now()
	}
	// By way of Until, so that the start has a monotonic reading.
	r.meter.begin(time.Now().Add(time.Until(start)))
	stopped := r.sell(ctx)
	result := &Result{
		PerformanceID: r.offer.ID, Title: r.offer.Title, Queued: r.offer.QueueID != "", Load: r.Load, Shards: []Shard{r.options.Shard},
		StartedAt: start.UTC(), Seconds: r.meter.elapsed().Seconds(), Stopped: stopped,
	}
	r.meter.phase.Store(Checking)
	if err := r.check(ctx, watchers, result); err != nil {
		result.Unchecked = err.Error()
	}
	dismiss()
	helpers.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	r.timeSightings(watchers)
	r.meter.fill(result)
	result.Hall, result.Generator = r.board.sketch(), r.machine.fared()
	result.derive()
	return result, nil
}

// sell lets the buyers in on schedule, however the shop is doing, and waits until
// they have left. It reports whether it was stopped early.
func (r *run) sell(ctx context.Context) (stopped bool) {
	start := r.meter.started()
	// At closing time buyers stop waiting, but requests under way and payments get their patience.
	open, closeDoors := context.WithDeadline(ctx, start.Add(r.Duration))
	defer closeDoors()
	lastCall, cutOff := context.WithCancel(ctx)
	var porter sync.WaitGroup
	porter.Go(func() {
		select {
		case <-r.options.Stop:
			stopped = true
			closeDoors()
		case <-open.Done():
		case <-lastCall.Done():
		}
		sleep(lastCall, r.Patience)
		cutOff()
	})

	sleep(open, time.Until(start))
	r.meter.phase.Store(Selling)
	r.machine.begin()
	porter.Go(func() { r.sample(lastCall) })
	var buyers sync.WaitGroup
	for i := r.options.Shard.Number - 1; i < r.Buyers; i += r.options.Shard.Of {
		after, random := r.arrival(i)
		due := start.Add(after)
		if !sleep(open, time.Until(due)) {
			break
		}
		buyers.Go(func() { r.newShopper(i, due, random).visit(lastCall, open) })
	}
	buyers.Wait()
	cutOff()
	porter.Wait()
	return stopped
}

// sample notes how full the hall and the queue are, for the timeline.
func (r *run) sample(ctx context.Context) {
	for going := true; going; {
		going = sleep(ctx, 100*time.Millisecond)
		r.meter.gauge(r.progress())
		r.machine.sample()
	}
}

func (r *run) report(ctx context.Context) {
	for r.options.OnProgress != nil && sleep(ctx, 200*time.Millisecond) {
		r.options.OnProgress(r.progress())
	}
}

func (r *run) progress() Progress {
	p := r.meter.progress()
	p.Buyers, p.Viewers = r.options.Shard.share(r.Buyers), r.options.Shard.share(r.Viewers)
	p.ForSale, p.Held, p.Sold = r.board.census()
	return p
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	if d > 0 {
		timer := time.NewTimer(d)
		defer timer.Stop()
		select {
		case <-timer.C:
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}
