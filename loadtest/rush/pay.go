package rush

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"parkett/loadtest/buyer"
)

const (
	statusPending     = "pending"
	statusConfirmed   = "confirmed"
	statusUnfulfilled = "unfulfilled"
	// askAgain is how often the return page asks about a pending order.
	askAgain = time.Second
)

// errStartOver means that these seats cannot be bought, but others may.
var errStartOver = errors.New("the basket cannot be bought")

var objections = []string{"single_gap", "companion_without_wheelchair", "basket_expired"}

// buy takes the basket through checkout and payment.
func (s *shopper) buy(ctx, open context.Context) error {
	err := s.browse(ctx, open, "basket/seating", "checkout/steps", fmt.Sprint("checkout/payment-ways?total=", s.basket.Total))
	if err != nil {
		return err
	}
	if s.declined {
		s.declined = false
		if err := s.pay(ctx, open, buyer.Declined); err != nil {
			return err
		}
	}
	if len(s.basket.Lines) == 0 {
		// There was nothing to pay, and so nothing to decline.
		return nil
	}
	return s.pay(ctx, open, buyer.Paid)
}

func (s *shopper) checkOut(ctx context.Context) (order buyer.Order, err error) {
	details := buyer.Details{
		Name: fmt.Sprint("Simulated Buyer ", s.number+1), Email: fmt.Sprintf("buyer-%d-%d@rush.example", s.Seed, s.number+1),
		AcceptTerms: true, ExpectedTotal: s.basket.Total,
	}
	err = s.step(ctx, StepCheckout, func(b *buyer.Buyer) (err error) {
		order, err = b.Checkout(ctx, details)
		return err
	}, objections...)
	if slices.Contains(objections, codeOf(err)) {
		return order, errStartOver
	}
	if err == nil {
		s.meter.count(Counts{Checkouts: 1})
	}
	return order, err
}

// pay makes one attempt, and follows it until the order is settled.
func (s *shopper) pay(ctx, open context.Context, outcome buyer.Outcome) error {
	if open.Err() != nil {
		return errOutOfTime
	}
	order, err := s.checkOut(ctx)
	if err != nil {
		return err
	}
	p := &purchase{buyer: s.number, order: order, seats: buyer.Seats(s.basket.Lines), dates: s.dates()}
	free := order.PaymentURL == order.OrderURL
	if !free {
		// One who has come this far pays even after closing time, only sooner.
		s.think(open)
		err = s.step(ctx, StepPay, func(b *buyer.Buyer) error {
			err := b.Decide(ctx, order, buyer.Decision{Outcome: outcome, Callback: s.callback})
			p.unsure = p.unsure || outcomeOf(err) == Unknown
			return err
		}, "payment_closed")
	}
	if outcome == buyer.Declined && !free && err == nil {
		s.meter.count(Counts{Declined: 1})
		_, err = s.follow(ctx, order)
		return err
	}
	if codeOf(err) == "payment_closed" {
		return errStartOver
	}
	if err != nil && (!p.unsure || outcome != buyer.Paid) {
		return err
	}

	// From here the money may be gone, so the seats are not released, and the check at the end asks for them.
	p.unsure, p.paidAt, s.basket.Lines = err != nil, time.Now(), nil
	s.ledger.add(p)
	if err != nil {
		return err
	}
	standing, err := s.follow(ctx, order)
	if err != nil {
		return err
	}
	if standing.Status != statusConfirmed {
		s.meter.fault(StepConfirm, "a paid order is "+standing.Status)
		return errors.New("the order is " + standing.Status)
	}
	p.confirmed = true
	s.meter.count(Counts{Orders: 1})
	// A failure is counted, but the buyer has paid all the same.
	_ = s.browse(ctx, open, "orders/"+order.Token+"/tickets")
	return nil
}

// follow asks about an order, as the return page does, until it is no longer pending.
func (s *shopper) follow(ctx context.Context, order buyer.Order) (buyer.Standing, error) {
	defer s.finish(StepConfirm)
	standing, err := s.settled(ctx, StepConfirm, order)
	if err == nil && standing.Status == statusPending {
		if ctx.Err() != nil {
			return standing, errOutOfTime
		}
		s.meter.fault(StepConfirm, "an order stayed pending")
		err = errors.New("the order stayed pending")
	}
	return standing, err
}

// settled returns an order once it is no longer pending, or when patience runs out.
func (c *caller) settled(ctx context.Context, step Step, order buyer.Order) (standing buyer.Standing, err error) {
	for giveUp := time.Now().Add(c.Patience); ; {
		err = c.insist(ctx, step, func(b *buyer.Buyer) (err error) {
			standing, err = b.Verify(ctx, order)
			return err
		})
		if err != nil || standing.Status != statusPending || time.Now().After(giveUp) || !sleep(ctx, askAgain) {
			return standing, err
		}
	}
}
