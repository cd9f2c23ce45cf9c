package checkout

import (
	"context"
	"errors"

	"parkett/server/basket"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

var statusByState = map[payments.State]orders.Status{
	payments.Declined:  orders.Declined,
	payments.Cancelled: orders.Cancelled,
	payments.Expired:   orders.Expired,
	payments.Abandoned: orders.Expired,
}

// errPageOpened means that an attempt got its page after it was judged to have none.
var errPageOpened = errors.New("the payment page opened meanwhile")

// conclude acts on what the provider said of an attempt, as it was seen before
// asking. The webhook, the return page and the deadline all end here, any number
// of times and at once: the locks make one of them act, and the rest find it done.
func (s *Service) conclude(ctx context.Context, seen payments.Attempt, outcome payments.Outcome) error {
	if outcome.State == payments.Open {
		return nil
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		order, err := orders.ByID(ctx, tx, seen.OrderID)
		if err != nil {
			return err
		}
		b, err := basket.Lock(ctx, tx, order.BasketID.UUID)
		if err != nil {
			return err
		}
		if order, err = orders.Lock(ctx, tx, order.ID); err != nil {
			return err
		}
		attempt, err := payments.Lock(ctx, tx, seen.ID)
		if err != nil {
			return err
		}
		unsettled := attempt.State == payments.Open || attempt.State == payments.Abandoned
		switch {
		case attempt.State == payments.Paid, !unsettled && outcome.State != payments.Paid:
			return nil
		case attempt.Page != seen.Page:
			return errPageOpened
		}
		// Without a basket, the payment came by a reserved order's link or under a mandate.
		byLink := !order.BasketID.Valid && !attempt.Unattended
		if outcome.State == payments.Paid && byLink {
			return s.acceptByLink(ctx, tx, order, attempt, outcome)
		}
		if outcome.State == payments.Paid {
			return s.accept(ctx, tx, b, order, attempt, outcome)
		}
		if outcome.State == payments.Expired && attempt.LeftPage && attempt.State == payments.Open {
			outcome.State = payments.Cancelled
		}
		if err := payments.End(ctx, tx, attempt.ID, outcome.State); err != nil || byLink {
			return err
		}
		return s.fail(ctx, tx, b, attempt, statusByState[outcome.State])
	})
}

// fail leaves the buyer with the basket and whatever time remains.
func (s *Service) fail(ctx context.Context, tx *db.Tx, b *basket.Basket, attempt payments.Attempt, status orders.Status) error {
	if err := orders.Fail(ctx, tx, attempt.OrderID, status); err != nil {
		return err
	}
	return s.Baskets.Thaw(ctx, tx, b, attempt.ID)
}

// accept books a payment, and then either delivers all that it paid for or refunds it.
func (s *Service) accept(ctx context.Context, tx *db.Tx, b *basket.Basket, order orders.Order, attempt payments.Attempt, paid payments.Outcome) error {
	exact, err := s.Gateway.Receive(ctx, tx, attempt, paid)
	if err != nil {
		return err
	}
	if exact {
		// A refusal has changed nothing, and leads to the refund. Any other error
		// rolls everything back, to be tried again.
		if err := s.deliverPaid(ctx, tx, b, order, attempt); fault.Code(err) == "" {
			return err
		}
	}
	if err := s.Gateway.RefundUnfulfilled(ctx, tx, attempt.ID); err != nil {
		return err
	}
	if err := s.fail(ctx, tx, b, attempt, orders.Unfulfilled); err != nil || s.Paperwork == nil {
		return err
	}
	return s.Paperwork.Unfulfilled(ctx, tx, attempt.OrderID)
}
