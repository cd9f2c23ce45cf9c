package returns

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/boxoffice/returns/internal/sql"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/settings"
)

// Options is what a customer can return of an order.
type Options struct {
	Positions []int      `json:"positions" doc:"Of the lines that can be chosen, from 0. Empty if there is a refusal."`
	Until     *time.Time `json:"until,omitempty" doc:"When returns end, or ended."`
	Refusal   string     `json:"refusal,omitempty" doc:"The code that any return would be refused with."`
}

// CreditPreview is what a customer's return would come to.
type CreditPreview struct {
	Positions []int        `json:"positions" doc:"Those asked for, and the lines that go with them."`
	Fees      money.Amount `json:"fees"`
	Back      money.Amount `json:"back" doc:"The credit: the lines and fees, less what had been paid back earlier."`
}

// CreditRequest is a return that a customer makes.
type CreditRequest struct {
	ID           uuid.UUID    `json:"id" doc:"Made by the client. A repeat does nothing twice."`
	Positions    []int        `json:"positions" maxItems:"300" doc:"The preview's."`
	ExpectedBack money.Amount `json:"expectedBack" doc:"The preview's back. No other amount is given."`
}

type creditQuery struct {
	orders.ByLink
	Positions []int `query:"positions" maxItems:"300"`
}

type creditBody struct {
	orders.ByLink
	Body CreditRequest
}

// CustomerRoutes registers the routes for a customer's own returns and credit.
func (s *Service) CustomerRoutes(api *httpx.API) {
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: method, Path: httpx.Prefix + "/account" + path, Access: httpx.Customer, Summary: summary}
	}
	httpx.Register(api, route("getOwnCredit", http.MethodGet, "/credit", "The customer's account credit, with its history"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Account], error) {
			return httpx.Reply(AccountOf(ctx, s.Pool, accounts.CustomerFrom(ctx).ID))
		})
	httpx.Register(api, route("getOwnReturns", http.MethodGet, "/orders/{token}/returns", "What the customer can return of an order"),
		func(ctx context.Context, in *orders.ByLink) (*httpx.JSON[Options], error) {
			return httpx.Reply(s.options(ctx, in.Token))
		})
	httpx.Register(api, route("previewOwnReturn", http.MethodGet, "/orders/{token}/return-preview", "The credit that a return would give"),
		func(ctx context.Context, in *creditQuery) (*httpx.JSON[CreditPreview], error) {
			_, p, err := s.planForCaller(ctx, in.Token, in.Positions)
			if err != nil {
				return nil, err
			}
			return httpx.Reply(CreditPreview{Positions: p.taken.positions, Fees: p.preview().Fees, Back: paidBack(p.parts)}, nil)
		})
	httpx.Register(api, route("returnForCredit", http.MethodPost, "/orders/{token}/returns", "Cancel an order, or return some of it, for account credit"),
		func(ctx context.Context, in *creditBody) (*httpx.JSON[orders.View], error) {
			if err := s.returnForCredit(ctx, in.Token, in.Body); err != nil {
				return nil, err
			}
			order, err := orders.ByToken(ctx, s.Pool, in.Token)
			if err != nil {
				return nil, err
			}
			return httpx.Reply(orders.Show(ctx, s.Pool, order))
		})
}

func (s *Service) options(ctx context.Context, token string) (Options, error) {
	venue, order, err := s.ownOrder(ctx, token)
	if err != nil {
		return Options{}, err
	}
	own, err := readOwn(ctx, s.Pool, venue, order.ID)
	options := Options{Positions: append([]int{}, own.choosable()...), Until: own.until}
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return Options{Positions: []int{}, Until: own.until, Refusal: refusal.Code}, nil
	}
	return options, err
}

func (s *Service) ownOrder(ctx context.Context, token string) (settings.Venue, orders.Order, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return venue, orders.Order{}, err
	}
	order, err := orders.OfCaller(ctx, s.Pool, token)
	return venue, order, err
}

// ownStanding is an order as its customer may return it.
type ownStanding struct {
	standing
	admitted []int
	until    *time.Time
}

// readOwn refuses an order of which the caller can return nothing.
func readOwn(ctx context.Context, q db.Querier, venue settings.Venue, orderID uuid.UUID) (own ownStanding, err error) {
	if !venue.CustomerReturns {
		return own, fault.New(fault.Conflict, "returns_off", "Returns are made by the box office.")
	}
	if own.standing, err = readStanding(ctx, q, orderID); err != nil {
		return own, err
	}
	if own.account.UUID != accounts.CustomerFrom(ctx).ID {
		return own, fault.New(fault.Forbidden, "not_the_payer", "Only the customer who paid can return an order.")
	}
	if own.admitted, err = sql.New(q).Admitted(ctx, orderID); err != nil {
		return own, err
	}
	if len(own.choosable()) == 0 {
		return own, fault.New(fault.Conflict, "nothing_returnable", "Nothing in the order can be returned for credit.")
	}
	window, err := sql.New(q).ReturnWindow(ctx, venue.ReturnHours, own.performances())
	switch own.until = &window.Until; {
	case err != nil:
		return own, err
	case window.Cancelled:
		// Its refund is on the way, and may be money.
		return own, fault.New(fault.Conflict, "performance_cancelled", "The performance is cancelled.")
	case !window.Open:
		return own, fault.New(fault.Conflict, "return_too_late", "Returns end %d hours before the first performance.", venue.ReturnHours).
			With(fault.Facts{Max: venue.ReturnHours})
	}
	return own, nil
}

func (own ownStanding) plan(ctx context.Context, q db.Querier, venue settings.Venue, chosen []int) (plan, error) {
	positions, err := own.withCompany(chosen)
	if err != nil {
		return plan{}, err
	}
	p := plan{reason: reasonReturn, order: own.order}
	if p.taken, err = own.takeLines(positions); err != nil {
		return p, err
	}
	if venue.ReturnFees {
		own.takeFees(&p.taken, func(fee pricing.Fee) bool { return fee.Code == pricing.BookingFee })
	}
	own.shareVAT(&p.taken)
	funds, err := readFunds(ctx, q, own.order.ID)
	if err != nil {
		return p, err
	}
	p.parts, err = funds.payBack(p.taken.total(), routing{toCredit: true, account: own.account})
	if slices.ContainsFunc(p.parts, func(p part) bool { return p.way == Invoice }) {
		return p, fault.New(fault.Conflict, "return_unpaid", "An order whose invoice is unpaid is returned by the box office.")
	}
	return p, err
}

// planForCaller also judges what would be left, which reads the catalogue and so is done outside a transaction.
func (s *Service) planForCaller(ctx context.Context, token string, chosen []int) (ownStanding, plan, error) {
	venue, order, err := s.ownOrder(ctx, token)
	if err != nil {
		return ownStanding{}, plan{}, err
	}
	own, err := readOwn(ctx, s.Pool, venue, order.ID)
	if err != nil {
		return own, plan{}, err
	}
	p, err := own.plan(ctx, s.Pool, venue, chosen)
	if err != nil {
		return own, p, err
	}
	return own, p, s.checkRest(ctx, venue, own.standing, p.taken.positions)
}

func (s *Service) returnForCredit(ctx context.Context, token string, request CreditRequest) error {
	venue, order, err := s.ownOrder(ctx, token)
	if err != nil {
		return err
	}
	// The objection waits its turn, since a repeat finds its lines gone.
	seen, _, objection := s.planForCaller(ctx, token, request.Positions)
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if err := checkout.ShareLock(ctx, tx, seen.performances()); err != nil {
			return err
		}
		// The account must not be erased while it is given credit.
		if _, err := accounts.Lock(ctx, tx, accounts.CustomerFrom(ctx).ID); err != nil {
			return err
		}
		if repeat, err := lock(ctx, tx, order.ID, request.ID, reasonReturn, request.Positions); err != nil || repeat {
			return err
		}
		if objection != nil {
			return objection
		}
		own, err := readOwn(ctx, tx, venue, order.ID)
		if err != nil {
			return err
		}
		p, err := own.plan(ctx, tx, venue, request.Positions)
		if err != nil {
			return err
		}
		unchanged := len(own.rest(nil)) == len(seen.rest(nil)) && len(p.taken.positions) == len(request.Positions)
		if back := paidBack(p.parts); back != request.ExpectedBack || !unchanged {
			return amountChanged(back, request.ExpectedBack)
		}
		p.id = request.ID
		return s.takeBackUnused(ctx, tx, venue, own.standing, p)
	})
}
