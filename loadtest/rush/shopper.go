package rush

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"parkett/loadtest/buyer"
)

// Why a buyer leaves without paying, short of an error.
var (
	errAbandoned = errors.New("abandoned")
	errNoSeats   = errors.New("no seats")
	errOutOfTime = errors.New("out of time")
)

// mostBaskets bounds how often a buyer starts over after the shop has objected to their seats or let them expire.
const mostBaskets = 4

// shopper is one simulated buyer. Its methods take ctx, which bounds requests,
// and open, which ends at closing time and bounds waits.
type shopper struct {
	caller
	temper
	number int
	random *rand.Rand
	// due is when the next step should begin. Times count from it, not from when the generator got round to it.
	due time.Time
	tab *tab

	basket buyer.Basket
	// shunned are seats that this buyer has lost or let go, whatever the map still says.
	shunned []int
	// claimed are kept from the shard's other buyers.
	claimed []int
	hasHeld bool
	// calledAt is the rank at which the buyer last asked for a pass.
	calledAt int64
}

func (r *run) newShopper(number int, due time.Time, random *rand.Rand) *shopper {
	s := &shopper{caller: r.newCaller(number / r.options.Shard.Of), temper: r.temper(random), number: number, random: random, due: due}
	s.party = min(s.party, r.mostSeats)
	return s
}

func (s *shopper) visit(ctx, open context.Context) {
	s.meter.time(StepLag, s.due, time.Now())
	s.meter.count(Counts{Arrived: 1})
	switch err := s.attend(ctx, open); {
	case err == nil:
		s.meter.count(Counts{Paid: 1})
	case errors.Is(err, errAbandoned):
		s.meter.count(Counts{Abandoned: 1})
	case errors.Is(err, errNoSeats):
		s.meter.count(Counts{NoSeats: 1})
	case errors.Is(err, errOutOfTime):
		s.meter.count(Counts{OutOfTime: 1})
	default:
		s.meter.count(Counts{GaveUp: 1})
	}
}

func (s *shopper) attend(ctx, open context.Context) error {
	// This sets the cookie, without which a hold whose answer is lost could never be asked about.
	err := s.step(ctx, StepArrive, func(b *buyer.Buyer) (err error) {
		s.basket, err = b.Basket(ctx)
		return err
	})
	if err == nil {
		err = s.browse(ctx, open, "performances/"+s.offer.ID)
	}
	if err != nil {
		return err
	}
	s.tab = s.openTab(ctx)
	defer s.tab.close()
	if err := s.wait(ctx, open); err != nil {
		return err
	}

	s.meter.active.Add(1)
	defer s.meter.active.Add(-1)
	defer s.keepSlot(ctx)()
	if s.tab.showMap(open) {
		s.due = time.Now()
	}
	err = s.shop(ctx, open)
	if errors.Is(err, errAbandoned) && s.vanishes {
		s.letGo()
		return err
	}
	// Errors on the way out are counted, but do not change why the buyer left.
	if err != nil && ctx.Err() == nil {
		_ = s.release(ctx)
	}
	if s.offer.QueueID != "" && err != nil && open.Err() == nil {
		_ = s.step(ctx, StepQueue, func(b *buyer.Buyer) error { return b.Leave(ctx, s.offer.QueueID) })
	}
	return err
}

func (s *shopper) shop(ctx, open context.Context) error {
	for range mostBaskets {
		if err := s.choose(ctx, open); err != nil {
			return err
		}
		if !s.think(open) {
			return errOutOfTime
		}
		switch {
		case s.rethinks:
			s.rethinks = false
		case s.abandons || s.vanishes:
			return errAbandoned
		default:
			if err := s.buy(ctx, open); !errors.Is(err, errStartOver) {
				return err
			}
			// The shop's own choice is one that it has no objection to.
			s.best = true
		}
		if err := s.release(ctx); err != nil {
			return err
		}
	}
	return errNoSeats
}

// step sends a request that is safe to repeat, and times it.
func (s *shopper) step(ctx context.Context, step Step, request func(*buyer.Buyer) error, expected ...string) error {
	err := s.insist(ctx, step, request, expected...)
	s.finish(step)
	return err
}

func (s *shopper) finish(step Step) {
	now := time.Now()
	s.meter.time(step, s.due, now)
	s.due = now
}

// browse reads what the web app's pages would.
func (s *shopper) browse(ctx, open context.Context, paths ...string) error {
	if !s.Pages {
		return nil
	}
	for _, path := range paths {
		if open.Err() != nil {
			return errOutOfTime
		}
		if err := s.step(ctx, StepPage, func(b *buyer.Buyer) error { return b.Glance(ctx, path) }); err != nil {
			return err
		}
	}
	return nil
}

// think pauses for half to one and a half times the think time, and reports whether the doors are still open.
func (s *shopper) think(open context.Context) bool {
	return s.pause(open, time.Duration((0.5+s.random.Float64())*float64(s.Think)))
}

func (s *shopper) pause(ctx context.Context, d time.Duration) bool {
	if d == 0 {
		return ctx.Err() == nil
	}
	s.due = s.due.Add(d)
	if !sleep(ctx, time.Until(s.due)) {
		s.due = time.Now()
		return false
	}
	s.meter.time(StepLag, s.due, time.Now())
	return true
}
