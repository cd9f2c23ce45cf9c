package checkout

import (
	"context"
	"net/http"
	"slices"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/checkout/internal/sql"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

// inBasket is the code of the refusal to act on a reserved order whose lines a basket has.
const inBasket = "order_in_basket"

func (s *Service) loanRoutes(api *httpx.API) {
	const path = httpx.Prefix + "/account/orders/{token}"
	httpx.Register(api, httpx.Route{
		ID: "addReservedToBasket", Method: http.MethodPost, Path: path + "/basket", Access: httpx.Customer,
		Summary: "Put a reserved order's lines in the empty basket. It stays reserved until the basket is paid or reserved",
	}, func(ctx context.Context, in *orders.ByLink) (*httpx.JSON[basket.View], error) {
		return httpx.Reply(s.lend(ctx, in.Token))
	})
	httpx.Register(api, httpx.Route{
		ID: "releaseReserved", Method: http.MethodPost, Path: path + "/release", Access: httpx.Customer,
		Summary: "Give up a reserved order",
	}, func(ctx context.Context, in *orders.ByLink) (*httpx.JSON[orders.View], error) {
		order, err := orders.OfCaller(ctx, s.Pool, in.Token)
		if err != nil {
			return nil, err
		}
		if order.Number == nil {
			return nil, notReserved(order)
		}
		if err := s.cancelReserved(ctx, order.ID, 0, checkUnlocked); err != nil {
			return nil, err
		}
		return httpx.Reply(s.show(ctx, order.ID))
	})
}

func checkUnlocked(order orders.Order) error {
	if order.Locked {
		return fault.New(fault.Conflict, "order_locked", "The reserved order is locked. Contact the box office by phone.")
	}
	return nil
}

// checkKept refuses an order unless its customer can act on it. It does so from the deadline on, however late the sweep is.
func checkKept(ctx context.Context, q db.Querier, order orders.Order) error {
	overdue, err := sql.New(q).Overdue(ctx, order.ID)
	if err != nil {
		return err
	}
	if order.Status != orders.Reserved || overdue {
		return reservationEnded()
	}
	return checkUnlocked(order)
}

func checkNotLent(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error {
	borrower, err := orders.Borrower(ctx, tx, orderID)
	if borrower.Valid {
		return fault.New(fault.Conflict, inBasket, "The order has just been put in a basket. Try again.")
	}
	return err
}

// progressOf is what was said in the checkout that led to an order.
func progressOf(order orders.Order) basket.Progress {
	progress := basket.Progress{Details: order.Details, CustomerID: order.CustomerID}
	if progress.Payer = ""; order.CustomerID.Valid && order.BookerID.Valid {
		progress.BookerID = order.BookerID.UUID.String()
	}
	return progress
}

func (s *Service) lend(ctx context.Context, token string) (basket.View, error) {
	visitor, customer := httpx.VisitorFrom(ctx), accounts.CustomerFrom(ctx)
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return basket.View{}, err
	}
	order, err := orders.OfCaller(ctx, s.Pool, token)
	if err != nil {
		return basket.View{}, err
	}
	if err := checkKept(ctx, s.Pool, order); err != nil {
		return basket.View{}, err
	}
	lines, _, err := orders.Lines(ctx, s.Pool, order.ID)
	if err != nil {
		return basket.View{}, err
	}
	if err := s.Kinds.Check(venue, lines); err != nil {
		return basket.View{}, err
	}
	b, err := s.Baskets.Read(ctx, visitor)
	if err != nil {
		return basket.View{}, err
	}
	if !b.Has(order.ID) {
		if err := b.CheckEmpty(); err != nil {
			return basket.View{}, err
		}
		if err := s.ClosePayments(ctx, order.ID); err != nil {
			return basket.View{}, err
		}
	}
	buyer := line.Buyer{CustomerID: uuid.NullUUID{UUID: customer.ID, Valid: true}, Email: customer.Booker().Email, Replaces: order.ID}
	return s.Baskets.Borrow(ctx, visitor, basket.Lender{
		OrderID: order.ID, Number: db.FormatID(*order.Number), Lines: lines, Progress: progressOf(order),
		Lend: func(tx *db.Tx, basketID uuid.UUID) error {
			order, err := orders.Lock(ctx, tx, order.ID)
			if err != nil {
				return err
			}
			if err := checkKept(ctx, tx, order); err != nil {
				return err
			}
			if err := checkIdle(ctx, tx, order); err != nil {
				return err
			}
			// What the checkout would refuse is refused here, on the page where the order can still be paid as it is.
			if err := s.Kinds.Recheck(ctx, tx, buyer, lines); err != nil {
				return err
			}
			return orders.Lend(ctx, tx, order.ID, basketID)
		},
	})
}

// recall takes an order's lines out of the basket that has them, after closing its payment. That may turn out to be paid.
func (s *Service) recall(ctx context.Context, orderID uuid.UUID) error {
	borrower, err := orders.Borrower(ctx, s.Pool, orderID)
	if !borrower.Valid {
		return err
	}
	attempt, err := s.Baskets.GiveBack(ctx, borrower.UUID, orderID)
	if !attempt.Valid {
		return err
	}
	if err := s.CloseAttempt(ctx, attempt.UUID); err != nil {
		return basketBeingPaid().Because(err)
	}
	_, err = s.Baskets.GiveBack(ctx, borrower.UUID, orderID)
	return err
}

// takeOver gives an order the claims of lines, which are free or a locked basket's. If the basket has
// borrowed, they are all its lines, and the reserved order is replaced. A refusal has changed nothing.
func (s *Service) takeOver(ctx context.Context, tx *db.Tx, b *basket.Basket, orderID uuid.UUID, lines []line.Line) error {
	loan := b.Loan()
	if !loan.Active() {
		// After a late payment, the basket's lines may claim other units than the order's.
		return s.Stock.Apply(ctx, tx, slices.Concat(inventory.Sell(line.Seats(lines), b.ID, orderID),
			inventory.PutBack(line.Units(b.Among(lines)), b.ID), inventory.Pass(line.Units(lines), uuid.Nil, orderID)))
	}
	if _, err := orders.Lock(ctx, tx, loan.OrderID); err != nil {
		return err
	}
	reserved, _, err := orders.Lines(ctx, tx, loan.OrderID)
	if err != nil {
		return err
	}
	borrowed, added := loan.Split(lines)
	_, dropped := loan.Split(reserved)
	err = s.Stock.Apply(ctx, tx, slices.Concat(
		line.Sell(borrowed, loan.OrderID, orderID), line.Sell(added, b.ID, orderID), line.Release(dropped, loan.OrderID)))
	if err != nil {
		return err
	}
	return orders.Replace(ctx, tx, loan.OrderID, orderID)
}

// SetLocked says whether only the box office may act on a reserved order, which tx has locked.
// It reports whether that is news. Call ClosePayments before locking an order.
func SetLocked(ctx context.Context, tx *db.Tx, order orders.Order, locked bool) (changed bool, err error) {
	if order.Status == orders.Reserved && order.Locked == locked {
		return false, nil
	}
	if err := checkIdle(ctx, tx, order); err != nil {
		return false, err
	}
	return true, orders.SetLocked(ctx, tx, order.ID, locked)
}

// Remind mails the reserved orders whose deadline is near, once each. Any number of nodes may run it at once.
func (s *Service) Remind(ctx context.Context) error {
	venue, err := s.Settings.Current(ctx)
	if err != nil || venue.ReminderHours == 0 {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		due, err := orders.TakeUnreminded(ctx, tx, venue.ReminderHours, releaseBatch)
		for _, id := range due {
			if err == nil {
				err = s.Paperwork.Reminder(ctx, tx, id)
			}
		}
		return err
	})
}
