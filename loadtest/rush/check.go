package rush

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"parkett/loadtest/buyer"
	"parkett/realtime/wire"
)

// stepCheck names the check's requests among the errors. They are not timed.
const stepCheck Step = "check"

const (
	checksAtOnce = 16
	mostFindings = 20
)

// ledger is the buyers' own evidence.
type ledger struct {
	before []wire.State
	epoch  time.Time
	// heldAt is when each seat's last hold was due, since the epoch; 0 for none.
	heldAt []atomic.Int64

	mu        sync.Mutex
	purchases []*purchase
}

// purchase is a payment that the sandbox took, or may have taken.
type purchase struct {
	buyer int
	order buyer.Order
	seats []int
	// dates is above 1 for a series, which has a ticket for each seat on each.
	dates  int
	paidAt time.Time
	// unsure is set if no answer to the payment came, and confirmed if the buyer saw the order confirmed.
	unsure, confirmed bool

	// What the check found.
	unpaid, refunded bool
	tickets          []int
}

func newLedger(before []wire.State) *ledger {
	return &ledger{before: before, epoch: time.Now(), heldAt: make([]atomic.Int64, len(before))}
}

// held notes when a hold was due. The zero time forgets it.
func (l *ledger) held(seats []int, due time.Time) {
	for _, seat := range seats {
		if seat >= 0 && seat < len(l.heldAt) {
			l.heldAt[seat].Store(int64(max(0, due.Sub(l.epoch))))
		}
	}
}

func (l *ledger) add(p *purchase) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.purchases = append(l.purchases, p)
}

// check reads every paid order's tickets anew, and holds them and the viewers' maps against the server's map.
func (r *run) check(ctx context.Context, watchers []*watcher, result *Result) error {
	result.Viewers = len(watchers)
	// The viewers come first, so that reading the tickets gives them no extra time.
	wrong, err := r.compareViewers(ctx, watchers)
	if err != nil {
		return fmt.Errorf("reading the seats: %w", err)
	}
	result.ViewersWrong = wrong
	group, reading := errgroup.WithContext(ctx)
	group.SetLimit(checksAtOnce)
	for i, p := range r.ledger.purchases {
		group.Go(func() error {
			if err := reading.Err(); err != nil {
				return err
			}
			c := r.newCaller(i)
			return c.inspect(reading, p)
		})
	}
	if err := group.Wait(); err != nil {
		return fmt.Errorf("reading a paid order: %w", err)
	}
	final, err := r.serversMap(ctx)
	if err != nil {
		return fmt.Errorf("reading the seats: %w", err)
	}
	r.ledger.judge(final, r.meter.started(), result)
	return nil
}

func (r *run) serversMap(ctx context.Context) (states []wire.State, err error) {
	c := r.newCaller(0)
	err = c.insist(ctx, stepCheck, func(b *buyer.Buyer) (err error) {
		states, err = b.Availability(ctx, r.offer.ID)
		return err
	})
	return states, err
}

// compareViewers counts those that never come to show the server's map. While that
// map is still changing, as it does until the last shard is done, they are given more time.
func (r *run) compareViewers(ctx context.Context, watchers []*watcher) (int, error) {
	behind, latest := slices.Clone(watchers), time.Now().Add(3*r.Settle)
	if othersDone := r.meter.started().Add(r.Duration + r.Patience + r.Settle); r.options.Shard.Of > 1 && othersDone.After(latest) {
		latest = othersDone
	}
	var previous []wire.State
	var stillSince time.Time
	for len(behind) > 0 {
		states, err := r.serversMap(ctx)
		if err != nil {
			return 0, err
		}
		if !slices.Equal(states, previous) {
			previous, stillSince = states, time.Now()
		}
		over := time.Since(stillSince) > r.Settle || time.Now().After(latest)
		behind = slices.DeleteFunc(behind, func(w *watcher) bool { return w.shows(r.offer.ID, states) })
		if over || len(behind) > 0 && !sleep(ctx, 200*time.Millisecond) {
			break
		}
	}
	return len(behind), nil
}

// inspect finds out what became of a purchase. It fails only if the shop does not answer.
func (c *caller) inspect(ctx context.Context, p *purchase) error {
	answered := func(err error) error {
		if problemOf(err).Status == http.StatusNotFound {
			return nil
		}
		return err
	}
	if p.unsure {
		var state buyer.Outcome
		err := c.insist(ctx, stepCheck, func(b *buyer.Buyer) (err error) {
			state, err = b.Payment(ctx, p.order)
			return err
		})
		if p.unpaid = state != buyer.Paid; p.unpaid {
			return answered(err)
		}
	}
	if !p.confirmed {
		standing, err := c.settled(ctx, stepCheck, p.order)
		p.confirmed, p.refunded = standing.Status == statusConfirmed, standing.Status == statusUnfulfilled
		if !p.confirmed {
			return answered(err)
		}
	}
	return answered(c.insist(ctx, stepCheck, func(b *buyer.Buyer) (err error) {
		p.tickets, err = b.Tickets(ctx, p.order)
		return err
	}))
}

func (l *ledger) judge(final []wire.State, start time.Time, result *Result) {
	for _, state := range final {
		switch state {
		case wire.Held:
			result.SeatsHeld++
		case wire.Sold:
			result.SeatsSold++
		}
		if state != wire.Blocked {
			result.SeatsForSale++
		}
	}
	for _, p := range l.purchases {
		if p.refunded {
			result.Refunded++
		}
		if p.unpaid || p.refunded {
			continue
		}
		if lack := p.lack(final); lack == "" {
			result.Confirmed++
		} else if result.MissingOrders++; len(result.Findings) < mostFindings {
			result.Findings = append(result.Findings, fmt.Sprintf("Buyer %d paid for seats %v, but %s.", p.buyer+1, p.seats, lack))
		}
		if !p.confirmed {
			continue
		}
		for _, seat := range p.seatsClaimed() {
			result.Sales = append(result.Sales, Sale{seat, int(p.paidAt.Sub(start).Milliseconds())})
			if isSold(l.before, seat) {
				result.Resold = append(result.Resold, seat)
			}
		}
	}
}

// seatsClaimed are those that the buyer would turn up for: the ones paid for, and any others on the tickets.
func (p *purchase) seatsClaimed() []int {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.seats, p.tickets))))
}

// lack says what a paid order is missing, or is empty.
func (p *purchase) lack(final []wire.State) string {
	switch {
	case !p.confirmed:
		return "the order was never confirmed"
	case len(p.tickets) == 0:
		return "the order has no tickets"
	case !slices.Equal(p.tickets, slices.Sorted(slices.Values(slices.Repeat(p.seats, max(1, p.dates))))):
		return fmt.Sprintf("the tickets are for %v", p.tickets)
	case slices.ContainsFunc(p.seats, func(seat int) bool { return !isSold(final, seat) }):
		return "the map does not show them all as sold"
	}
	return ""
}

func isSold(states []wire.State, seat int) bool {
	return seat >= 0 && seat < len(states) && states[seat] == wire.Sold
}
