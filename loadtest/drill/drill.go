// Package drill owns the fault drill: a rush over real processes while they are
// killed and their links fail, and the checks that follow each fault.
package drill

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/anishathalye/porcupine"
	"golang.org/x/sync/errgroup"

	"parkett/loadtest/buyer"
	"parkett/loadtest/rush"
)

const (
	tables        = 2
	screensPerHub = 4
	// A fault begins once this many orders are through, and a round ends after as many again.
	ordersAround = 5
	pollInterval = 50 * time.Millisecond
)

// Options size a round.
type Options struct {
	BuyersPerSecond, Viewers int
	// Outage is how long a fault lasts.
	Outage time.Duration
	// Patience bounds each wait, and the search of each history.
	Patience time.Duration
}

// Report is how one fault went.
type Report struct {
	// Findings are what went wrong. With none, the site passed.
	Findings []string
	// MapsRight and Selling count from the fault's end: until every map was right,
	// and until each shop had confirmed a new order.
	MapsRight, Selling time.Duration
	// Orders are the rush's, and Errors the failed requests and lost sockets that its buyers met.
	Orders, Errors int
	// Operations were checked for linearizability, and Unknown of them had no answer.
	Operations, Unknown int
}

// round is one rush, on a performance of its own, with one fault in it.
type round struct {
	Options
	site  *Site
	fault Fault

	performanceID string
	// spareID is a performance that the rush leaves alone, and spare some free seats in it.
	spareID string
	spare   []int

	screens  []*screen
	tables   []*table
	progress atomic.Pointer[rush.Progress]
	report   Report
}

// Drill runs a rush with one fault in it, and checks the site afterwards. An error
// means that the round could not be finished, as when the site never recovers.
func (s *Site) Drill(ctx context.Context, fault Fault, options Options) (Report, error) {
	if len(s.unsold) < 2 {
		return Report{}, errors.New("the drill has used up the season's performances")
	}
	r := &round{Options: options, site: s, fault: fault, performanceID: s.unsold[1], spareID: s.unsold[0]}
	s.unsold = append(s.unsold[:1], s.unsold[2:]...)
	r.progress.Store(&rush.Progress{})
	err := r.run(ctx)
	if ctx.Err() != nil {
		return r.report, ctx.Err()
	}
	logged, unread := s.checkLogs()
	r.report.Findings = append(r.report.Findings, logged...)
	return r.report, errors.Join(err, unread)
}

func (r *round) run(ctx context.Context) (err error) {
	var watching sync.WaitGroup
	defer watching.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	for _, hub := range r.site.hubs {
		for range screensPerHub {
			s := &screen{hubURL: hub.front(), performanceID: r.performanceID}
			r.screens = append(r.screens, s)
			watching.Go(func() { s.watch(ctx) })
		}
	}
	if r.spare, err = r.site.spareSeats(ctx, r.spareID, tables*tableSeats+len(r.site.tills)+1); err != nil {
		return err
	}
	// This buyer's callback is lost and they never come back, so only the basket's deadline can find the payment.
	if _, err := r.pay(ctx, r.site.tills[0], r.takeSpare(1)[0], buyer.Decision{Outcome: buyer.Paid, Callback: "never"}); err != nil {
		return err
	}

	group, running := errgroup.WithContext(ctx)
	open, closeDoors := context.WithCancel(running)
	group.Go(func() error { return r.sell(running, open.Done()) })
	group.Go(func() error {
		defer closeDoors()
		if err := r.layTables(open, running, group); err != nil {
			return err
		}
		return r.disturb(running)
	})
	if err := group.Wait(); err != nil {
		return err
	}
	return r.check(ctx)
}

func (r *round) takeSpare(count int) (seats []int) {
	seats, r.spare = r.spare[:count], r.spare[count:]
	return seats
}

// sell runs the rush until stop is closed, and takes its verdict.
func (r *round) sell(ctx context.Context, stop <-chan struct{}) error {
	const longest = 20 * time.Minute
	target := rush.Target{ShopURLs: fronts(r.site.shops), SocketURLs: fronts(r.site.hubs), PerformanceID: r.performanceID}
	result, err := rush.Run(ctx, target, rush.Load{
		Buyers: r.BuyersPerSecond * int(longest.Seconds()), Over: longest, Viewers: r.Viewers, Think: 100 * time.Millisecond,
		Sockets: true, Pages: true, Mix: rush.Mix{Best: 0.2, Rethink: 0.2, Abandon: 0.1, Vanish: 0.1, Decline: 0.1},
		Callbacks: cmp.Or(r.fault.Callbacks, rush.Callbacks{Late: 0.05, Twice: 0.1, Never: 0.05}),
		Patience:  r.Patience, Settle: r.Patience,
	}, rush.Options{Stop: stop, OnProgress: func(p rush.Progress) { r.progress.Store(&p) }})
	if err != nil {
		return fmt.Errorf("the rush: %w", err)
	}
	r.report.Orders, r.report.Errors = result.Confirmed, result.Errors
	r.report.Findings = append(result.Failures(), result.Findings...)
	return nil
}

// layTables sets visitors going who stop when open ends.
func (r *round) layTables(open, running context.Context, group *errgroup.Group) error {
	for range tables {
		t := &table{site: r.site, performanceID: r.spareID, seats: r.takeSpare(tableSeats), epoch: time.Now()}
		r.tables = append(r.tables, t)
		for number := range tableVisitors {
			visitor, err := r.newVisitor(running, r.site.tills[0])
			if err != nil {
				return err
			}
			group.Go(func() error {
				t.visit(open, running, number, visitor)
				return nil
			})
		}
	}
	return nil
}

// disturb lets the fault happen in the middle of the rush, and times the recovery.
func (r *round) disturb(ctx context.Context) error {
	if err := errors.Join(r.awaitMaps(ctx), r.awaitOrders(ctx)); err != nil {
		return err
	}
	if err := r.fault.Begin.on(ctx, r.site); err != nil {
		return fmt.Errorf("beginning the fault: %w", err)
	}
	sleep(ctx, r.Outage)
	// Also after Ctrl-C, since a PostgreSQL that stays killed leaves its shared memory behind.
	ending, cancel := context.WithTimeout(context.WithoutCancel(ctx), r.Patience)
	defer cancel()
	if err := r.fault.End.on(ending, r.site); err != nil {
		return fmt.Errorf("ending the fault: %w", err)
	}

	ended := time.Now()
	var maps, sales errgroup.Group
	maps.Go(func() error {
		defer func() { r.report.MapsRight = time.Since(ended) }()
		return r.awaitMaps(ctx)
	})
	for _, till := range r.site.tills {
		seat := r.takeSpare(1)[0]
		sales.Go(func() error { return r.buy(ctx, till, seat) })
	}
	err := sales.Wait()
	r.report.Selling = time.Since(ended)
	if err := errors.Join(err, maps.Wait()); err != nil {
		return err
	}
	return r.awaitOrders(ctx)
}

func (act Act) on(ctx context.Context, s *Site) error {
	if act == nil {
		return nil
	}
	return act(ctx, s)
}

func (r *round) awaitOrders(ctx context.Context) error {
	before := r.progress.Load().Orders
	return r.await(ctx, "the rush to get orders through", func(context.Context) (bool, error) {
		now := r.progress.Load()
		return now.Orders >= before+ordersAround || now.ForSale > 0 && now.Held+now.Sold == now.ForSale, nil
	})
}

// check is made when the buyers have left.
func (r *round) check(ctx context.Context) error {
	for _, t := range r.tables {
		history := t.recorded()
		r.report.Operations += len(history)
		for _, op := range history {
			if op.outcome == unknown {
				r.report.Unknown++
			}
		}
		switch linearizable(history, r.Patience) {
		case porcupine.Illegal:
			r.report.Findings = append(r.report.Findings, fmt.Sprintf("holds and releases are not linearizable: %+v", history))
		case porcupine.Unknown:
			r.report.Findings = append(r.report.Findings, fmt.Sprintf("a history could not be checked within %s", r.Patience))
		case porcupine.Ok:
		}
	}
	if err := r.expireBaskets(ctx); err != nil {
		return err
	}
	if err := r.awaitMaps(ctx); err != nil {
		return err
	}
	findings, err := r.checkBooks(ctx)
	r.report.Findings = append(r.report.Findings, findings...)
	return err
}

// await polls until holds says yes, fails, or patience ends.
func (r *round) await(ctx context.Context, what string, holds func(context.Context) (bool, error)) error {
	ctx, cancel := context.WithTimeout(ctx, r.Patience)
	defer cancel()
	for going := true; going; going = sleep(ctx, pollInterval) {
		if ok, err := holds(ctx); ok || err != nil && ctx.Err() == nil {
			return err
		}
	}
	return fmt.Errorf("waiting up to %s for %s: %w", r.Patience, what, ctx.Err())
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
