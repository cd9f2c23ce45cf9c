// Package checkout owns the way from a basket to a confirmed order: starting a
// payment, and the one function that acts on how it ended. It also makes the box
// office's orders, which are paid at the counter or reserved.
package checkout

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
	"parkett/server/promotions"
	"parkett/server/settings"
)

// Service runs checkouts.
type Service struct {
	Pool       *db.Pool
	Settings   *settings.Store
	Kinds      line.Kinds
	Stock      *inventory.Stock
	Baskets    *basket.Service
	Accounts   *accounts.Service
	Gateway    *payments.Gateway
	Promotions *promotions.Service
	// Paperwork is nil only while the demo is seeded.
	Paperwork Paperwork
	// OnConfirmed, if set, is called after each commit that confirms an order. It must not block.
	OnConfirmed func()

	offers map[settings.Step][]line.Offer
}

// Paperwork is what a buyer is sent. Each method is the last step of the transaction that settles the order.
type Paperwork interface {
	// Confirmed issues the receipt and mails the tickets.
	Confirmed(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error
	// Unfulfilled explains that a payment came too late and is being refunded.
	Unfulfilled(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error
	// Reserved mails the link by which a reserved order is paid, and Released that it no longer can be.
	Reserved(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error
	Released(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error
	// Reminder says that a reserved order's time will soon run out.
	Reminder(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error
}

// Request is a wish to pay. A missing field is refused with the same code as an empty one.
type Request struct {
	Name             string          `json:"name" required:"false" doc:"A guest's, unless the account step has it. Ignored for a customer."`
	Email            string          `json:"email" required:"false"`
	AcceptTerms      bool            `json:"acceptTerms" required:"false"`
	ExpectedTotal    money.Amount    `json:"expectedTotal" doc:"The total that the buyer was shown. No other is charged."`
	ExpectedDeducted money.Amount    `json:"expectedDeducted,omitempty" doc:"What the buyer was shown that vouchers and credit pay of it."`
	Payment          payments.Choice `json:"payment" required:"false" doc:"How to pay. If absent, the provider's page offers its ways."`
}

// Started says where to pay, and where the order can be followed.
type Started struct {
	OrderToken string `json:"orderToken"`
	OrderURL   string `json:"orderUrl"`
	PaymentURL string `json:"paymentUrl" doc:"The same as orderUrl when there is nothing to pay."`
}

// staleAttempt is a payment under way for another amount, or in another way, than is now wanted.
type staleAttempt struct{ id uuid.UUID }

func (staleAttempt) Error() string { return "a payment on other terms is under way" }

// Unwrap words it for the buyer whose other tab starts such a payment again before this one can.
func (staleAttempt) Unwrap() error {
	return fault.New(fault.Conflict, "payment_in_progress", "The basket is being paid on other terms.")
}

// begin is safe to repeat: while the basket is unchanged, it leads to the same order and page.
func (s *Service) begin(ctx context.Context, request Request) (Started, error) {
	return s.start(ctx, func() (orders.Order, payments.Attempt, error) { return s.record(ctx, request) })
}

// start opens the page of the attempt that record gives, after closing one on other terms. An order that has nothing to pay has no attempt.
func (s *Service) start(ctx context.Context, record func() (orders.Order, payments.Attempt, error)) (Started, error) {
	order, attempt, err := record()
	if stale, ok := errors.AsType[staleAttempt](err); ok {
		if err := s.CloseAttempt(ctx, stale.id); err != nil {
			return Started{}, err
		}
		order, attempt, err = record()
	}
	if err != nil {
		return Started{}, err
	}

	origin := httpx.Origin(ctx)
	started := Started{OrderToken: order.Token, OrderURL: order.URL(origin), PaymentURL: order.URL(origin)}
	if attempt.ID == uuid.Nil {
		return started, nil
	}
	page, err := s.Gateway.Open(ctx, attempt)
	if started.PaymentURL = page.URL; strings.HasPrefix(page.URL, "/") {
		started.PaymentURL = origin + page.URL
	}
	return started, err
}

// record freezes the basket as an order with an open attempt, or returns those it
// is frozen as already. An order with nothing left to pay is confirmed at once and has no attempt.
func (s *Service) record(ctx context.Context, request Request) (order orders.Order, attempt payments.Attempt, err error) {
	v, err := s.visitWithPresentTerms(ctx)
	if err != nil {
		return order, attempt, err
	}
	if err := v.checkCardHolder(request.Payment); err != nil {
		return order, attempt, err
	}
	draft, err := s.draft(ctx, v, request)
	if err != nil {
		return order, attempt, err
	}
	// The objection waits its turn: a closed sale matters more, and a payment under way was approved when it began.
	objection := s.Kinds.Approve(ctx, v.venue, v.basket.Lines())
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		b, err := basket.Lock(ctx, tx, v.basket.ID)
		if err != nil {
			return err
		}
		if err := s.review(ctx, tx, v.venue, b, &draft, request.ExpectedTotal); err != nil {
			return err
		}
		if err := deduct(ctx, tx, v, b, &draft, request.ExpectedDeducted); err != nil {
			return err
		}
		if line.RehearsalOf(draft.Lines) != v.rehearsal {
			return basketChanged()
		}
		if b.Attempt.Valid {
			if attempt, err = s.resume(ctx, tx, v.venue, b.Attempt.UUID, v.payer(), request); err != nil {
				return err
			}
			order, err = rebook(ctx, tx, attempt, draft)
			return err
		}
		sameLines := slices.EqualFunc(v.basket.Lines(), draft.Lines, func(a, b line.Line) bool { return a.Key == b.Key })
		if !sameLines || !v.basket.Progress().Equal(b.Progress()) {
			return basketChanged()
		}
		if objection != nil {
			return objection
		}
		if order, err = orders.Create(ctx, tx, draft); err != nil {
			return err
		}
		if order.Charge() == 0 {
			return s.deliverPrepaid(ctx, tx, b, prepayment(order, uuid.Nil), draft.Lines)
		}
		attempt, err = s.freeze(ctx, tx, v.venue, b, order, request.Payment)
		return err
	})
	return order, attempt, err
}

func basketChanged() error {
	return fault.New(fault.Conflict, "basket_changed", "The basket changed just as the payment was starting.")
}

// review applies every rule to a locked basket once more, and gives the draft its lines and their price.
func (s *Service) review(ctx context.Context, tx *db.Tx, venue settings.Venue, b *basket.Basket, draft *orders.Draft, expected money.Amount) error {
	if err := b.CheckOpen(); err != nil {
		return err
	}
	if err := s.Kinds.Check(venue, b.Lines()); err != nil {
		return err
	}
	err := s.recheck(ctx, tx, b, line.Buyer{CustomerID: draft.CustomerID, BookerID: draft.BookerID, Email: draft.Booker.Email})
	if err != nil {
		return err
	}
	draft.Lines, draft.Details.Promo = b.Lines(), b.Progress().Promo
	draft.Quote, err = line.Price(venue, b.Lines(), draft.Details.Choices())
	if total := draft.Quote.Totals().Total; err == nil && total != expected {
		err = fault.New(fault.Conflict, "total_changed", "The total is %d, not %d.", total, expected)
	}
	return err
}

// recheck asks the kinds, without counting the basket's own payment under way as an earlier purchase.
func (s *Service) recheck(ctx context.Context, tx *db.Tx, b *basket.Basket, buyer line.Buyer) error {
	buyer.Replaces = b.Loan().OrderID
	if b.Attempt.Valid {
		attempt, err := payments.ByID(ctx, tx, b.Attempt.UUID)
		if err != nil {
			return err
		}
		buyer.OrderID = attempt.OrderID
	}
	if err := s.Kinds.Recheck(ctx, tx, buyer, b.Lines()); err != nil {
		return err
	}
	return s.checkRights(ctx, tx, buyer, b)
}

// rebook lets a guest correct the name and address on the order that is being
// paid. After a login or a change of account, the payment has to start again.
func rebook(ctx context.Context, tx *db.Tx, attempt payments.Attempt, draft orders.Draft) (orders.Order, error) {
	order, err := orders.Lock(ctx, tx, attempt.OrderID)
	switch {
	case err != nil:
		return order, err
	case order.CustomerID != draft.CustomerID:
		return order, staleAttempt{id: attempt.ID}
	case order.Booker == draft.Booker:
		return order, nil
	}
	return order, orders.SetBooker(ctx, tx, order.ID, draft.Booker, draft.BookerID)
}
