package checkout

import (
	"context"
	"net/http"

	"parkett/server/basket"
	"parkett/server/checkout/internal/sql"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
)

// LinkPayment is a wish to pay a reserved order. A link proves no login, so no card is saved or offered.
type LinkPayment struct {
	AcceptTerms   bool            `json:"acceptTerms" required:"false"`
	ExpectedTotal money.Amount    `json:"expectedTotal" doc:"The total that the buyer was shown. No other is charged."`
	Payment       payments.Choice `json:"payment" required:"false"`
}

type linkPaymentRequest struct {
	orders.ByLink
	Body LinkPayment
}

func (s *Service) linkRoutes(api *httpx.API) {
	httpx.Register(api, httpx.Route{
		ID: "listOrderPaymentWays", Method: http.MethodGet, Path: httpx.Prefix + "/orders/{token}/payment-ways", Access: httpx.LinkHolder,
		Summary: "The ways in which a reserved order can be paid",
	}, func(ctx context.Context, in *orders.ByLink) (*httpx.JSON[payments.WayList], error) {
		venue, err := s.Settings.Current(ctx)
		if err != nil {
			return nil, err
		}
		order, err := orders.ByToken(ctx, s.Pool, in.Token)
		if err != nil {
			return nil, err
		}
		ways, err := s.Gateway.Ways(ctx, venue, payments.Payer{}, order.Total)
		return httpx.Reply(payments.WayList{Items: ways}, err)
	})
	httpx.Register(api, httpx.Route{
		ID: "payReservedOrder", Method: http.MethodPost, Path: httpx.Prefix + "/orders/{token}/payment", Access: httpx.LinkHolder,
		Summary: "Start paying for a reserved order. Repeating it gives the same page",
	}, func(ctx context.Context, in *linkPaymentRequest) (*httpx.JSON[Started], error) {
		return httpx.Reply(s.start(ctx, func() (orders.Order, payments.Attempt, error) { return s.payByLink(ctx, in.Token, in.Body) }))
	})
}

func reservationEnded() error {
	return fault.New(fault.Conflict, "reservation_ended", "The order is no longer reserved.")
}

// payByLink is recordByLink that takes the order out of a basket that has it.
func (s *Service) payByLink(ctx context.Context, token string, wish LinkPayment) (orders.Order, payments.Attempt, error) {
	order, attempt, err := s.recordByLink(ctx, token, wish)
	if fault.Code(err) != inBasket {
		return order, attempt, err
	}
	if err := s.recall(ctx, order.ID); err != nil {
		return order, attempt, err
	}
	return s.recordByLink(ctx, token, wish)
}

// recordByLink gives a reserved order an open attempt, or returns the one that it has. A paid order gets none.
func (s *Service) recordByLink(ctx context.Context, token string, wish LinkPayment) (order orders.Order, attempt payments.Attempt, err error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return order, attempt, err
	}
	if order, err = orders.ByToken(ctx, s.Pool, token); err != nil {
		return order, attempt, err
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if order, err = orders.Lock(ctx, tx, order.ID); err != nil || order.Status == orders.Confirmed {
			return err
		}
		if err := checkPayable(ctx, tx, order, wish); err != nil {
			return err
		}
		if err := checkNotLent(ctx, tx, order.ID); err != nil {
			return err
		}
		unsettled, err := sql.New(tx).Unsettled(ctx, order.ID)
		switch {
		case err != nil:
		case len(unsettled) == 0:
			attempt, err = s.attemptAt(ctx, tx, venue, order, payments.Payer{}, wish.Payment)
		case unsettled[0].State == string(payments.Abandoned):
			err = staleAttempt{id: unsettled[0].ID}
		default:
			attempt, err = s.resume(ctx, tx, venue, unsettled[0].ID, payments.Payer{}, Request{ExpectedTotal: order.Total, Payment: wish.Payment})
		}
		return err
	})
	return order, attempt, err
}

func checkPayable(ctx context.Context, tx *db.Tx, order orders.Order, wish LinkPayment) error {
	switch err := checkKept(ctx, tx, order); {
	case err != nil:
		return err
	case !wish.AcceptTerms:
		return fault.InvalidField("acceptTerms", "terms_required", "The terms must be accepted.")
	case wish.ExpectedTotal != order.Total:
		return fault.New(fault.Conflict, "total_changed", "The total is %d, not %d.", order.Total, wish.ExpectedTotal)
	}
	lines, _, err := orders.Lines(ctx, tx, order.ID)
	if err != nil {
		return err
	}
	return CheckAhead(ctx, tx, Performances(lines))
}

// acceptByLink is accept for a locked order that is or has been reserved.
func (s *Service) acceptByLink(ctx context.Context, tx *db.Tx, order orders.Order, attempt payments.Attempt, paid payments.Outcome) error {
	exact, err := s.Gateway.Receive(ctx, tx, attempt, paid)
	if err != nil {
		return err
	}
	if exact && (order.Status == orders.Reserved || order.Status == orders.Expired) {
		if err := s.deliverReserved(ctx, tx, order); fault.Code(err) == "" {
			return err
		}
	}
	// An order that has been paid in another way stays as it is.
	if err := s.Gateway.RefundUnfulfilled(ctx, tx, attempt.ID); err != nil || order.Status == orders.Confirmed {
		return err
	}
	if err := s.release(ctx, tx, order.ID, orders.Unfulfilled); err != nil || s.Paperwork == nil {
		return err
	}
	return s.Paperwork.Unfulfilled(ctx, tx, order.ID)
}

// deliverReserved takes an expired order's seats again if all are free. A refusal has changed nothing.
func (s *Service) deliverReserved(ctx context.Context, tx *db.Tx, order orders.Order) error {
	lines, _, err := orders.Lines(ctx, tx, order.ID)
	if err != nil {
		return err
	}
	if err := CheckAhead(ctx, tx, Performances(lines)); err != nil {
		return err
	}
	if err := s.Stock.Apply(ctx, tx, line.Sell(lines, order.ID, order.ID)); err != nil {
		return err
	}
	return s.fulfil(ctx, tx, &basket.Basket{}, order.ID, lines)
}
