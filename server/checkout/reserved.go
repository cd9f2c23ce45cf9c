package checkout

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/checkout/internal/sql"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

// NotReserved is the code of the refusal to treat an order as reserved once it has been paid or released.
const NotReserved = "order_not_reserved"

const releaseBatch = 200

// ReserveAtCounter makes an order that keeps its seats until a time, and mails its payment link. After an error tx must not commit.
func (s *Service) ReserveAtCounter(ctx context.Context, tx *db.Tx, sale CounterSale, until time.Time) (orders.Order, error) {
	order, err := s.claim(ctx, tx, sale)
	if err != nil {
		return order, err
	}
	return order, s.keepUntil(ctx, tx, order.ID, sale.Lines, until)
}

// Extend gives a locked, reserved order another time, and mails its link again. A payment under way goes on.
func (s *Service) Extend(ctx context.Context, tx *db.Tx, order orders.Order, until time.Time) error {
	if order.Status != orders.Reserved {
		return notReserved(order)
	}
	lines, _, err := orders.Lines(ctx, tx, order.ID)
	if err != nil {
		return err
	}
	return s.keepUntil(ctx, tx, order.ID, lines, until)
}

func (s *Service) keepUntil(ctx context.Context, tx *db.Tx, orderID uuid.UUID, lines []line.Line, until time.Time) error {
	if err := checkDeadline(ctx, tx, Performances(lines), &until); err != nil {
		return err
	}
	if err := orders.Reserve(ctx, tx, orderID, until); err != nil || s.Paperwork == nil {
		return err
	}
	return s.Paperwork.Reserved(ctx, tx, orderID)
}

func notReserved(order orders.Order) error {
	return fault.New(fault.Conflict, NotReserved, "The order is %s, and no longer reserved.", order.Status)
}

func beingPaid() *fault.Error {
	return fault.New(fault.Conflict, "payment_in_progress", "The order is being paid through its link.")
}

// ClosePayments ends what has been begun through a reserved order's link or in a basket, so that it
// cannot also be paid there. The order may turn out to be paid or replaced. Call it before a transaction.
func (s *Service) ClosePayments(ctx context.Context, orderID uuid.UUID) error {
	if err := s.recall(ctx, orderID); err != nil {
		return err
	}
	unsettled, err := sql.New(s.Pool).Unsettled(ctx, orderID)
	for _, attempt := range unsettled {
		if err := s.CloseAttempt(ctx, attempt.ID); err != nil {
			return beingPaid().Because(err)
		}
	}
	return err
}

// checkIdle refuses a locked order unless it is reserved and no payment of it can still arrive.
func checkIdle(ctx context.Context, tx *db.Tx, order orders.Order) error {
	if order.Status != orders.Reserved {
		return notReserved(order)
	}
	if err := checkNotLent(ctx, tx, order.ID); err != nil {
		return err
	}
	unsettled, err := sql.New(tx).Unsettled(ctx, order.ID)
	if err == nil && len(unsettled) > 0 {
		return beingPaid()
	}
	return err
}

// PayReserved confirms a locked, reserved order that is paid at the counter, after ClosePayments. After an error tx must not commit.
func (s *Service) PayReserved(ctx context.Context, tx *db.Tx, order orders.Order, sellerID int64, tenders []Tender) error {
	if err := checkIdle(ctx, tx, order); err != nil {
		return err
	}
	lines, _, err := orders.Lines(ctx, tx, order.ID)
	if err != nil {
		return err
	}
	if err := s.Stock.Apply(ctx, tx, line.Sell(lines, order.ID, order.ID)); err != nil {
		return err
	}
	return s.takeAndFulfil(ctx, tx, order, lines, sellerID, tenders)
}

// CancelReserved releases a reserved order's seats. It does nothing to one that has ended unpaid. Call it outside a transaction.
func (s *Service) CancelReserved(ctx context.Context, orderID uuid.UUID, sellerID int64) error {
	return s.cancelReserved(ctx, orderID, sellerID, func(orders.Order) error { return nil })
}

func (s *Service) cancelReserved(ctx context.Context, orderID uuid.UUID, sellerID int64, allow func(orders.Order) error) error {
	order, err := orders.ByID(ctx, s.Pool, orderID)
	if err == nil && order.Status == orders.Reserved {
		if err = allow(order); err == nil {
			err = s.ClosePayments(ctx, orderID)
		}
	}
	if err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		order, err := orders.Lock(ctx, tx, orderID)
		if err != nil || order.Status == orders.Cancelled && !order.Replaced || order.Status == orders.Expired {
			return err
		}
		if err := allow(order); err != nil {
			return err
		}
		if err := checkIdle(ctx, tx, order); err != nil {
			return err
		}
		return s.giveUp(ctx, tx, orders.Cancelled, orders.Event{OrderID: orderID, Kind: orders.EventCancelled, SellerID: sellerID})
	})
}

func (s *Service) giveUp(ctx context.Context, tx *db.Tx, status orders.Status, event orders.Event) error {
	if err := s.release(ctx, tx, event.OrderID, status); err != nil {
		return err
	}
	if err := orders.Note(ctx, tx, event); err != nil || s.Paperwork == nil {
		return err
	}
	return s.Paperwork.Released(ctx, tx, event.OrderID)
}

// release frees whatever seats a locked order that has no tickets still has.
func (s *Service) release(ctx context.Context, tx *db.Tx, orderID uuid.UUID, status orders.Status) error {
	lines, _, err := orders.Lines(ctx, tx, orderID)
	if err != nil {
		return err
	}
	if err := s.Stock.Apply(ctx, tx, line.Release(lines, orderID)); err != nil {
		return err
	}
	return orders.Fail(ctx, tx, orderID, status)
}

// ReleaseOverdue ends the reserved orders whose time has run out. One that is being paid keeps
// its seats until the provider has closed the payment, as a basket does, and one in a basket until that ends.
// Any number of nodes may run it at once.
func (s *Service) ReleaseOverdue(ctx context.Context) error {
	overdue, err := sql.New(s.Pool).OverdueReservations(ctx, releaseBatch)
	var attempts []uuid.UUID
	for _, row := range overdue {
		if row.AttemptID.Valid {
			attempts = append(attempts, row.AttemptID.UUID)
		} else {
			err = errors.Join(err, s.expire(ctx, row.ID))
		}
	}
	if len(attempts) == 0 {
		return err
	}
	return errors.Join(err, s.closeAll(ctx, attempts))
}

func (s *Service) expire(ctx context.Context, orderID uuid.UUID) error {
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if _, err := orders.Lock(ctx, tx, orderID); err != nil {
			return err
		}
		// Asked again under the lock: it may have been extended or paid, or a payment begun just in time.
		if overdue, err := sql.New(tx).Overdue(ctx, orderID); err != nil || !overdue {
			return err
		}
		if borrower, err := orders.Borrower(ctx, tx, orderID); err != nil || borrower.Valid {
			return err
		}
		unsettled, err := sql.New(tx).Unsettled(ctx, orderID)
		if err != nil || slices.ContainsFunc(unsettled, func(a sql.UnsettledRow) bool { return a.State == string(payments.Open) }) {
			return err
		}
		return s.giveUp(ctx, tx, orders.Expired, orders.Event{OrderID: orderID, Kind: orders.EventExpired})
	})
}
