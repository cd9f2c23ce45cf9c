package boxoffice

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/boxoffice/internal/sql"
	"parkett/server/checkout"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
	"parkett/server/products/tickets"
)

// Resending asks for an order's mail again: its tickets, or if it is reserved, its payment link.
type Resending struct {
	Once
	Email string  `json:"email,omitempty" doc:"Replaces the order's address."`
	Was   *string `json:"was,omitempty" doc:"The address that the caller saw. If it has changed since, the answer is edit_conflict."`
}

// Reissue names tickets that are to get new numbers.
type Reissue struct {
	Once
	Numbers []string `json:"numbers" minItems:"1" maxItems:"1000"`
}

// Mark says whether something has been done.
type Mark struct {
	Once
	Done bool `json:"done"`
}

// Extension is a reserved order's new deadline.
type Extension struct {
	Once
	HoldUntil time.Time  `json:"holdUntil"`
	Was       *time.Time `json:"was,omitempty" doc:"The deadline that the caller saw. If it has changed since, the answer is edit_conflict."`
}

// Settlement pays a reserved order at the counter.
type Settlement struct {
	Once
	ExpectedTotal money.Amount `json:"expectedTotal"`
	Payment       Payment      `json:"payment"`
}

// act runs work once for a request, on the locked order, and notes the event unless work returns
// none. If first is not nil, it takes the locks that come before the order's.
func (s *Service) act(ctx context.Context, id uuid.UUID, request Once, first func(*db.Tx) error, work action) (Order, error) {
	err := s.Pool.InTx(ctx, func(tx *db.Tx) error {
		switch earlier, err := request.earlier(ctx, tx); {
		case err != nil:
			return err
		case earlier != nil && earlier.OrderID != id:
			return idReused()
		case earlier != nil:
			return nil
		}
		if first != nil {
			if err := first(tx); err != nil {
				return err
			}
		}
		order, err := orders.Lock(ctx, tx, id)
		if err != nil {
			return err
		}
		event, err := work(tx, order)
		if err != nil || event.Kind == "" {
			return err
		}
		event.ID, event.OrderID, event.SellerID = request.ID, id, sellerOf(ctx)
		return orders.Note(ctx, tx, event)
	})
	if err != nil {
		return Order{}, err
	}
	return s.changed(ctx, id)
}

type action func(*db.Tx, orders.Order) (orders.Event, error)

func notConfirmed(order orders.Order) error {
	return fault.New(fault.Conflict, "order_not_confirmed", "The order is %s, and has no tickets.", order.Status)
}

func (s *Service) resend(ctx context.Context, id uuid.UUID, request Resending) (Order, error) {
	email, err := accounts.OptionalEmail(request.Email)
	if err != nil {
		return Order{}, err
	}
	return s.act(ctx, id, request.Once, nil, func(tx *db.Tx, order orders.Order) (orders.Event, error) {
		event, send := orders.Event{Kind: orders.EventResent}, s.Documents.Resend
		switch {
		case order.Status == orders.Reserved:
			send = s.Documents.Reserved
		case order.Status != orders.Confirmed:
			return event, notConfirmed(order)
		}
		if request.Was != nil && *request.Was != order.Booker.Email {
			return event, fault.Stale("order")
		}
		if email != "" && email != order.Booker.Email {
			event.Kind = orders.EventReaddressed
			if err := orders.SetBooker(ctx, tx, id, accounts.Booker{Name: order.Booker.Name, Email: email}, order.BookerID); err != nil {
				return event, err
			}
		} else if order.Booker.Email == "" {
			return event, fault.InvalidField("email", "email_required", "The order has no email address.")
		}
		return event, send(ctx, tx, id)
	})
}

// reissue leaves a ticket's scan alone: that belongs to the order's line, and not to the number.
func (s *Service) reissue(ctx context.Context, id uuid.UUID, request Reissue) (Order, error) {
	numbers := make([]string, len(request.Numbers))
	for i, typed := range request.Numbers {
		numbers[i] = strings.Join(wordsIn(typed), "")
	}
	slices.Sort(numbers)
	numbers = slices.Compact(numbers)
	return s.act(ctx, id, request.Once, nil, func(tx *db.Tx, _ orders.Order) (orders.Event, error) {
		event := orders.Event{Kind: orders.EventReissued, Count: len(numbers)}
		own, err := sql.New(tx).Tickets(ctx, id)
		if err != nil {
			return event, err
		}
		for _, number := range numbers {
			if !slices.ContainsFunc(own, func(t sql.TicketsRow) bool { return t.Number == number && t.RevokedAt == nil }) {
				return event, fault.New(fault.Conflict, "ticket_not_valid", "One of the tickets is not a valid one of this order.")
			}
			if err := tickets.Renumber(ctx, tx, number); err != nil {
				return event, err
			}
		}
		return event, nil
	})
}

func (s *Service) markCollected(ctx context.Context, id uuid.UUID, mark Mark) (Order, error) {
	return s.act(ctx, id, mark.Once, nil, func(tx *db.Tx, order orders.Order) (event orders.Event, err error) {
		switch {
		case order.Status != orders.Confirmed:
			return event, notConfirmed(order)
		case mark.Done && order.CollectedAt != nil:
			// The tickets must not be handed out at two windows.
			return event, fault.New(fault.Conflict, "already_collected", "The tickets have already been collected.")
		case mark.Done:
			event.Kind = orders.EventCollected
		case order.CollectedAt != nil:
			event.Kind = orders.EventUncollected
		}
		return event, orders.SetCollected(ctx, tx, id, mark.Done)
	})
}

func (s *Service) markInvoice(ctx context.Context, id uuid.UUID, mark Mark) (Order, error) {
	o, err := s.act(ctx, id, mark.Once, nil, func(tx *db.Tx, _ orders.Order) (event orders.Event, err error) {
		changed, err := checkout.SettleInvoice(ctx, tx, id, mark.Done)
		if changed && mark.Done {
			event.Kind = orders.EventInvoicePaid
		} else if changed {
			event.Kind = orders.EventInvoiceUnpaid
		}
		return event, err
	})
	if err == nil && o.Invoice == nil {
		return Order{}, fault.New(fault.Conflict, "no_invoice", "The order is not paid by invoice.")
	}
	return o, err
}

func (s *Service) extend(ctx context.Context, id uuid.UUID, request Extension) (Order, error) {
	return s.act(ctx, id, request.Once, nil, func(tx *db.Tx, order orders.Order) (orders.Event, error) {
		if request.Was != nil && order.Status == orders.Reserved && !request.Was.Equal(*order.HoldUntil) {
			return orders.Event{}, fault.Stale("reservation")
		}
		return orders.Event{Kind: orders.EventExtended, Until: &request.HoldUntil}, s.Checkout.Extend(ctx, tx, order, request.HoldUntil)
	})
}

func (s *Service) markLocked(ctx context.Context, id uuid.UUID, mark Mark) (Order, error) {
	seen, err := orders.ByID(ctx, s.Pool, id)
	if err == nil && mark.Done && seen.Status == orders.Reserved {
		err = s.Checkout.ClosePayments(ctx, id)
	}
	if err != nil {
		return Order{}, err
	}
	return s.act(ctx, id, mark.Once, nil, func(tx *db.Tx, order orders.Order) (event orders.Event, err error) {
		changed, err := checkout.SetLocked(ctx, tx, order, mark.Done)
		if changed && mark.Done {
			event.Kind = orders.EventLocked
		} else if changed {
			event.Kind = orders.EventUnlocked
		}
		return event, err
	})
}

func (s *Service) cancel(ctx context.Context, id uuid.UUID) (Order, error) {
	if err := s.Checkout.CancelReserved(ctx, id, sellerOf(ctx)); err != nil {
		return Order{}, err
	}
	return s.changed(ctx, id)
}

// settle checks the payment before it closes the customer's own, so that a slip at the counter does not end that.
func (s *Service) settle(ctx context.Context, id uuid.UUID, request Settlement) (Order, error) {
	seen, err := orders.ByID(ctx, s.Pool, id)
	if err != nil {
		return Order{}, err
	}
	if seen.Total != request.ExpectedTotal {
		return Order{}, totalChanged(seen.Total, request.ExpectedTotal)
	}
	tenders, err := request.Payment.tenders(seen.Total)
	if err != nil {
		return Order{}, err
	}
	lines, _, err := orders.Lines(ctx, s.Pool, id)
	if err == nil && seen.Status == orders.Reserved {
		err = s.Checkout.ClosePayments(ctx, id)
	}
	if err != nil {
		return Order{}, err
	}
	first := func(tx *db.Tx) error { return lockForSale(ctx, tx, lines, seen.CustomerID) }
	return s.act(ctx, id, request.Once, first, func(tx *db.Tx, order orders.Order) (orders.Event, error) {
		return orders.Event{Kind: orders.EventPaid, Count: line.Admissions(lines)}, s.Checkout.PayReserved(ctx, tx, order, sellerOf(ctx), tenders)
	})
}

// lockForSale takes the locks that come before a basket's and an order's.
func lockForSale(ctx context.Context, tx *db.Tx, lines []line.Line, customerID uuid.NullUUID) error {
	if err := checkout.CheckSellable(ctx, tx, checkout.Performances(lines)); err != nil || !customerID.Valid {
		return err
	}
	_, err := accounts.Lock(ctx, tx, customerID.UUID)
	return accounts.ForStaff(err)
}
