package checkout

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/checkout/internal/sql"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
)

// LaterOffer is what Pay later would do with a basket.
type LaterOffer struct {
	Offered   bool       `json:"offered" doc:"Something in the basket can be paid later."`
	HoldUntil *time.Time `json:"holdUntil,omitempty" doc:"Absent if there is an objection."`
	PutsBack  bool       `json:"putsBack" doc:"The basket is a reserved order, which would stay as it is."`
	Objection *Objection `json:"objection,omitempty"`
}

// LaterRequest is a wish to reserve a basket.
type LaterRequest struct {
	ID            uuid.UUID    `json:"id" doc:"Made by the client. A repeat leads to the same order."`
	ExpectedTotal money.Amount `json:"expectedTotal" doc:"The total that the buyer was shown."`
}

func (s *Service) laterRoutes(api *httpx.API) {
	const path = httpx.Prefix + "/basket/pay-later"
	httpx.Register(api, httpx.Route{
		ID: "getPayLater", Method: http.MethodGet, Path: path, Access: httpx.Visitor, Summary: "Whether the basket can be paid later, and until when",
	}, func(ctx context.Context, _ *struct{}) (*httpx.JSON[LaterOffer], error) {
		return httpx.Reply(s.offerLater(ctx))
	})
	httpx.Register(api, httpx.Route{
		ID: "payLater", Method: http.MethodPost, Path: path, Access: httpx.Customer, Summary: "Turn the basket into a reserved order",
	}, func(ctx context.Context, in *struct{ Body LaterRequest }) (*httpx.JSON[orders.View], error) {
		id, err := s.payLater(ctx, in.Body)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(s.show(ctx, id))
	})
}

func (s *Service) show(ctx context.Context, id uuid.UUID) (orders.View, error) {
	order, err := orders.ByID(ctx, s.Pool, id)
	if err != nil {
		return orders.View{}, err
	}
	return orders.Show(ctx, s.Pool, order)
}

func (s *Service) offerLater(ctx context.Context) (LaterOffer, error) {
	v, err := s.visit(ctx)
	if err != nil || v.basket.CheckOpen() != nil {
		return LaterOffer{}, err
	}
	until, putsBack, err := planLater(ctx, s.Pool, v, v.basket)
	if err == nil && !putsBack {
		_, err = s.draft(ctx, v, Request{AcceptTerms: true})
	}
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return LaterOffer{Offered: refusal.Code != laterNotOffered, Objection: &Objection{Code: refusal.Code, Facts: refusal.Facts}}, nil
	}
	return LaterOffer{Offered: true, HoldUntil: &until, PutsBack: putsBack}, err
}

// planLater says until when a basket would be reserved, and whether that is by the order that it came from.
func planLater(ctx context.Context, q db.Querier, v visit, b *basket.Basket) (until time.Time, putsBack bool, err error) {
	until, refusal := laterDeadline(ctx, q, v, b)
	if !b.Loan().Active() || refusal != nil && fault.Code(refusal) == "" {
		return until, false, refusal
	}
	old, err := orders.ByID(ctx, q, b.Loan().OrderID)
	if err != nil {
		return until, false, err
	}
	if overdue, err := sql.New(q).Overdue(ctx, old.ID); err != nil {
		return until, false, err
	} else if overdue || old.HoldUntil == nil {
		return until, false, fault.New(fault.Conflict, "pay_later_used", "The reservation's time has run out.")
	}
	lines, _, err := orders.Lines(ctx, q, old.ID)
	if err != nil {
		return until, false, err
	}
	sameLines := slices.EqualFunc(lines, b.Lines(), func(a, b line.Line) bool { return a.Key == b.Key && a.Price == b.Price && a.Own == b.Own })
	sameAnswers := progressOf(old).Equal(basket.Progress{
		Details: b.Progress().Details, CustomerID: old.CustomerID, BookerID: b.Progress().BookerID,
	})
	// A basket that may not be reserved anew can still go back as it was.
	if sameLines && (sameAnswers || fault.Code(refusal) != "") {
		return *old.HoldUntil, true, nil
	}
	return slices.MinFunc([]time.Time{until, *old.HoldUntil}, time.Time.Compare), false, refusal
}

// payLater returns the reserved order that has the basket's lines afterwards.
func (s *Service) payLater(ctx context.Context, request LaterRequest) (orderID uuid.UUID, err error) {
	if request.ID == uuid.Nil {
		return orderID, fault.InvalidField("id", "invalid_request", "The id must be a new UUID.")
	}
	v, err := s.visit(ctx)
	if err != nil {
		return orderID, err
	}
	if v.customer == nil {
		return orderID, accounts.LoginRequired()
	}
	if v.basket.Attempt.Valid {
		// A refusal leaves the payment alone.
		if _, _, err := planLater(ctx, s.Pool, v, v.basket); err != nil {
			return orderID, err
		}
		if err := s.CloseAttempt(ctx, v.basket.Attempt.UUID); err != nil {
			return orderID, basketBeingPaid().Because(err)
		}
	}
	// The terms are accepted with the payment.
	draft, objection := s.draft(ctx, v, Request{AcceptTerms: true})
	if objection == nil {
		objection = s.Kinds.Approve(ctx, v.venue, v.basket.Lines())
	}
	// Derived, so that nobody is led to an order by another's id.
	event := orders.Event{ID: uuid.NewSHA1(v.customer.ID, request.ID[:]), Kind: orders.EventReserved}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if earlier, err := orders.LockRequest(ctx, tx, event.ID); err != nil {
			return err
		} else if earlier != nil {
			orderID = earlier.OrderID
			return nil
		}
		b, err := lockToReserve(ctx, tx, v)
		if err != nil {
			return err
		}
		until, putsBack, err := planLater(ctx, tx, v, b)
		switch {
		case err != nil:
			return err
		case putsBack:
			orderID = b.Loan().OrderID
			return s.Baskets.PutAside(ctx, tx, b)
		case objection != nil:
			return objection
		}
		if err := s.review(ctx, tx, v.venue, b, &draft, request.ExpectedTotal); err != nil {
			return err
		}
		event.Count, event.Until = len(line.Seats(draft.Lines)), &until
		orderID, err = s.reserve(ctx, tx, b, draft, event)
		return err
	})
	return orderID, err
}

func basketBeingPaid() *fault.Error {
	return fault.New(fault.Conflict, "payment_in_progress", "The basket is being paid.")
}

// lockToReserve returns the visit's basket, if it is still as it was read.
func lockToReserve(ctx context.Context, tx *db.Tx, v visit) (*basket.Basket, error) {
	performanceIDs := Performances(v.basket.Lines())
	if err := CheckSellable(ctx, tx, performanceIDs); err != nil {
		return nil, err
	}
	if _, err := accounts.Lock(ctx, tx, v.customer.ID); err != nil {
		return nil, err
	}
	b, err := basket.Lock(ctx, tx, v.basket.ID)
	if err != nil {
		return nil, err
	}
	if err := b.CheckOpen(); err != nil {
		return nil, err
	}
	switch sameLines := slices.EqualFunc(v.basket.Lines(), b.Lines(), func(a, b line.Line) bool { return a.Key == b.Key }); {
	case b.Attempt.Valid:
		return nil, basketBeingPaid()
	case !sameLines || !v.basket.Progress().Equal(b.Progress()):
		return nil, basketChanged()
	}
	if loan := b.Loan(); loan.Active() {
		if _, err := orders.Lock(ctx, tx, loan.OrderID); err != nil {
			return nil, err
		}
	}
	return b, sql.New(tx).LockLaterShares(ctx, performanceIDs)
}

func (s *Service) reserve(ctx context.Context, tx *db.Tx, b *basket.Basket, draft orders.Draft, event orders.Event) (uuid.UUID, error) {
	// Without a basket, the order is paid by its link.
	draft.BasketID = uuid.NullUUID{}
	order, err := orders.Create(ctx, tx, draft)
	if err != nil {
		return order.ID, err
	}
	if err := s.takeOver(ctx, tx, b, order.ID, draft.Lines); err != nil {
		return order.ID, err
	}
	if err := s.Baskets.PutAside(ctx, tx, b); err != nil {
		return order.ID, err
	}
	if err := orders.MarkPayLater(ctx, tx, order.ID, *event.Until); err != nil {
		return order.ID, err
	}
	event.OrderID = order.ID
	if err := orders.Note(ctx, tx, event); err != nil {
		return order.ID, err
	}
	return order.ID, s.keepUntil(ctx, tx, order.ID, draft.Lines, *event.Until)
}
