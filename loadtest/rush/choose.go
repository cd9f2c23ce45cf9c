package rush

import (
	"context"
	"slices"
	"time"

	"parkett/loadtest/buyer"
)

const (
	codeSeatTaken     = "seat_taken"
	codeQueueRequired = "queue_required"

	// mostRaces is how many a buyer loses before going home.
	mostRaces = 30
	// A buyer who sees only held seats looks again this often, for at most this long.
	lookAgain, longestVigil = 250 * time.Millisecond, 5 * time.Second
)

var lostRace = []string{codeSeatTaken, "not_enough_seats", "not_enough_places"}

// choose returns nil once the basket has seats.
func (s *shopper) choose(ctx, open context.Context) error {
	if !s.think(open) {
		return errOutOfTime
	}
	var vigil time.Duration
	for lost := 0; lost < mostRaces && vigil < longestVigil && !s.board.soldOut(); {
		seats := s.board.choose(s.party, s.Choice, s.random, s.shunned)
		if len(seats) == 0 {
			vigil, s.shunned = vigil+lookAgain, nil
			if !s.pause(open, lookAgain) {
				return errOutOfTime
			}
			continue
		}
		if s.Choice == Spread && !s.best && s.board.areaOf(seats[0]) < 0 {
			if !s.board.claim(seats) {
				continue
			}
			s.claimed = seats
		}
		err := s.hold(ctx, seats)
		if err == nil {
			return nil
		}
		s.letGo()
		switch code := codeOf(err); {
		case code == codeQueueRequired:
			// The pass has lapsed.
			if err := s.wait(ctx, open); err != nil {
				return err
			}
		case !slices.Contains(lostRace, code):
			return err
		case code == codeSeatTaken:
			s.shunned = append(s.shunned, problemOf(err).Seats...)
		case s.best:
			s.best = false
		default:
			s.party = max(1, s.party-1)
		}
		lost++
		if !s.pause(open, s.Think/4) {
			return errOutOfTime
		}
	}
	return errNoSeats
}

// hold asks for the seats, for as many places in their area, or for the best
// available. When an answer is lost it asks the basket before trying again.
func (s *shopper) hold(ctx context.Context, seats []int) error {
	request := func(b *buyer.Buyer) (buyer.Basket, error) { return b.Hold(ctx, s.offer.ID, seats...) }
	if area := s.board.areaOf(seats[0]); s.subscribes {
		request = func(b *buyer.Buyer) (buyer.Basket, error) { return b.HoldSeries(ctx, s.series, seats) }
	} else if s.best {
		seats, request = nil, func(b *buyer.Buyer) (buyer.Basket, error) { return b.HoldBest(ctx, s.offer.ID, s.party) }
	} else if area >= 0 {
		seats, request = nil, func(b *buyer.Buyer) (buyer.Basket, error) { return b.HoldPlaces(ctx, s.offer.ID, area, s.party) }
	}
	expected := lostRace
	if s.offer.QueueID != "" {
		expected = append(slices.Clip(expected), codeQueueRequired)
	}

	due := s.due
	var last Operation
	conclude := func(basket buyer.Basket, outcome Outcome) {
		if last.End, last.Outcome = time.Now(), outcome; outcome == Done {
			s.basket = basket
			if len(seats) == 0 {
				last.Seats = buyer.Seats(basket.Lines)
			}
		}
	}
	err := s.step(ctx, StepHold, func(b *buyer.Buyer) error {
		if last.Outcome == Unknown {
			basket, err := b.Basket(ctx)
			if err != nil {
				return err
			}
			if len(basket.Lines) > 0 {
				conclude(basket, Done)
				return nil
			}
		}
		s.tell(last)
		last = Operation{Buyer: s.number, Seats: seats, Start: time.Now()}
		basket, err := request(b)
		if conclude(basket, outcomeOf(err)); last.Outcome == Unknown {
			s.meter.count(Counts{Unknown: 1})
		}
		return err
	}, expected...)
	s.tell(last)

	switch {
	case err == nil:
		counts := Counts{Holds: 1}
		if !s.hasHeld {
			s.hasHeld, counts.Holders = true, 1
		}
		if s.meter.count(counts); s.subscribes && len(s.basket.Lines) != len(seats)*s.dates() {
			s.meter.fault(StepHold, "a basket has a part of a series")
		}
		s.ledger.held(buyer.Seats(s.basket.Lines), due)
	case slices.Contains(lostRace, codeOf(err)):
		s.meter.count(Counts{RacesLost: 1})
	}
	return err
}

// release empties the basket, if it has anything.
func (s *shopper) release(ctx context.Context) error {
	seats := buyer.Seats(s.basket.Lines)
	if len(seats) == 0 {
		return nil
	}
	defer s.letGo()
	err := s.step(ctx, StepRelease, func(b *buyer.Buyer) error {
		start := time.Now()
		err := b.EmptyBasket(ctx)
		s.tell(Operation{Buyer: s.number, Release: true, Seats: seats, Start: start, End: time.Now(), Outcome: outcomeOf(err)})
		if outcomeOf(err) == Unknown {
			s.meter.count(Counts{Unknown: 1})
		}
		return err
	})
	if err == nil {
		s.meter.count(Counts{Releases: 1})
	}
	s.shunned = append(s.shunned, seats...)
	return err
}

// letGo forgets seats that the buyer will not buy.
func (s *shopper) letGo() {
	s.board.unclaim(s.claimed)
	if s.options.Shard.Of > 1 {
		// Another shard's hold of them must not be timed from ours.
		s.ledger.held(buyer.Seats(s.basket.Lines), time.Time{})
	}
	s.claimed, s.basket.Lines = nil, nil
}

func (s *shopper) tell(operation Operation) {
	if s.options.OnOperation != nil && !operation.Start.IsZero() {
		s.options.OnOperation(operation)
	}
}

// dates is how many tickets the buyer gets for each seat.
func (s *shopper) dates() int {
	if s.subscribes {
		return len(s.series.Concerts)
	}
	return 1
}
