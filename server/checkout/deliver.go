package checkout

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"parkett/server/basket"
	"parkett/server/ledger"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

func (s *Service) deliverPaid(ctx context.Context, tx *db.Tx, b *basket.Basket, order orders.Order, attempt payments.Attempt) error {
	lines, _, err := orders.Lines(ctx, tx, attempt.OrderID)
	if err != nil {
		return err
	}
	prepaid := prepayment(order, attempt.ID)
	if !b.PaidBy(attempt.ID) {
		// The balances were freed with the seats, and must be there to be taken again.
		prepaid.AttemptID = uuid.Nil
		if err := s.Kinds.Recheck(ctx, tx, order.Buyer(), lines); err != nil {
			return err
		}
		if err := s.checkRightsLate(ctx, tx, order, lines); err != nil {
			return err
		}
		if b.Attempt.Valid || b.Loan().Active() {
			// What the basket holds now belongs to its newer payment, or to a reserved order.
			b = nil
		}
	}
	return s.deliverPrepaid(ctx, tx, b, prepaid, lines)
}

// Deliver gives a locked order its lines' claims, fulfils them and confirms it.
// The claims must be free or held by b, a locked basket that may be nil. If one
// is not, it returns the stock's refusal and has changed nothing.
func (s *Service) Deliver(ctx context.Context, tx *db.Tx, b *basket.Basket, orderID uuid.UUID, lines []line.Line) error {
	return s.deliverPrepaid(ctx, tx, b, ledger.Prepayment{OrderID: orderID}, lines)
}

// deliverPrepaid is Deliver that also spends the order's vouchers and credit: all of it or nothing.
func (s *Service) deliverPrepaid(ctx context.Context, tx *db.Tx, b *basket.Basket, prepaid ledger.Prepayment, lines []line.Line) (err error) {
	orderID := prepaid.OrderID
	if b == nil {
		b = &basket.Basket{}
	}
	take := func() error {
		if err := s.takeOver(ctx, tx, b, orderID, lines); err != nil {
			return err
		}
		return prepaid.Spend(ctx, tx)
	}
	if len(prepaid.Deductions) == 0 {
		err = take()
	} else {
		err = tx.Try(ctx, take)
	}
	if err != nil {
		return err
	}
	return s.fulfil(ctx, tx, b, orderID, lines)
}

// fulfil is the rest of Deliver, for an order that has its claims.
func (s *Service) fulfil(ctx context.Context, tx *db.Tx, b *basket.Basket, orderID uuid.UUID, lines []line.Line) error {
	sold := make([]line.Sold, len(lines))
	for i, l := range lines {
		sold[i] = line.Sold{OrderID: orderID, Position: i, Line: l}
	}
	if err := s.Kinds.Fulfil(ctx, tx, sold); err != nil {
		return noRefusal("fulfilling the order", err)
	}
	if err := s.Baskets.HandOver(ctx, tx, b, lines); err != nil {
		return err
	}
	if s.OnConfirmed != nil {
		tx.AfterCommit(s.OnConfirmed)
	}
	if err := orders.Confirm(ctx, tx, orderID); err != nil || s.Paperwork == nil {
		return err
	}
	if err := s.Paperwork.Confirmed(ctx, tx, orderID); err != nil {
		return noRefusal("issuing the order's papers", err)
	}
	return nil
}

// noRefusal keeps an error from passing for a refusal once the claims have moved, since the
// transaction must then not commit. An outage stays one, so that it is answered as such.
func noRefusal(doing string, err error) error {
	if fault.Code(err) != "" {
		return fmt.Errorf("%s: %s", doing, err.Error())
	}
	return fmt.Errorf("%s: %w", doing, err)
}
