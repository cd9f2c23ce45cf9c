package returns

import (
	"context"
	"fmt"
	"net/http"

	"github.com/google/uuid"

	"parkett/server/access"
	"parkett/server/platform/httpx"
)

const refundPermission = "orders:refund"

// ByID is the input of a route whose path has an order's or a customer's {id}.
type ByID struct {
	ID string `path:"id"`
}

// uuid is zero, which nothing has, for an id that is malformed.
func (in ByID) uuid() uuid.UUID {
	id, err := uuid.Parse(in.ID)
	if err != nil {
		return uuid.Nil
	}
	return id
}

type withBody[T any] struct {
	ByID
	Body T
}

type returnQuery struct {
	ByID
	Wish
}

type moveQuery struct {
	ByID
	MoveWish
}

// Routes registers the staff routes for returns, moves and credit.
func (s *Service) Routes(api *httpx.API) {
	s.creditRoutes(api)
	s.claimRoutes(api)
	changed := func(ctx context.Context, orderID uuid.UUID, did string, count int, err error) (*httpx.JSON[Overview], error) {
		if err != nil {
			return nil, err
		}
		o, err := overview(ctx, s.Pool, orderID)
		httpx.Describe(ctx, fmt.Sprintf("Order %s: %d %s", o.Number, count, did))
		return httpx.Reply(o, err)
	}
	httpx.Register(api, httpx.StaffRoute("getReturns", http.MethodGet, "/orders/{id}/returns", "orders:read", "What can be returned of an order, and what has been"),
		func(ctx context.Context, in *ByID) (*httpx.JSON[Overview], error) {
			return httpx.Reply(overview(ctx, s.Pool, in.uuid()))
		})
	httpx.Register(api, httpx.StaffRoute("previewReturn", http.MethodGet, "/orders/{id}/return-preview", refundPermission, "What a return would pay back"),
		func(ctx context.Context, in *returnQuery) (*httpx.JSON[Preview], error) {
			return httpx.Reply(s.previewReturn(ctx, in.uuid(), in.Wish))
		})
	httpx.Register(api, httpx.StaffRoute("returnTickets", http.MethodPost, "/orders/{id}/returns", refundPermission, "Return tickets"),
		func(ctx context.Context, in *withBody[Request]) (*httpx.JSON[Overview], error) {
			err := s.makeReturn(ctx, in.uuid(), in.Body, access.CallerFrom(ctx).ID)
			return changed(ctx, in.uuid(), "returned", len(in.Body.Positions), err)
		})
	httpx.Register(api, httpx.StaffRoute("previewMove", http.MethodGet, "/orders/{id}/move-preview", refundPermission, "What a move would cost or pay back"),
		func(ctx context.Context, in *moveQuery) (*httpx.JSON[MovePreview], error) {
			return httpx.Reply(s.previewMove(ctx, in.uuid(), in.MoveWish))
		})
	httpx.Register(api, httpx.StaffRoute("moveTickets", http.MethodPost, "/orders/{id}/moves", refundPermission, "Move tickets to a new order, for other seats or another date"),
		func(ctx context.Context, in *withBody[MoveRequest]) (*httpx.JSON[Overview], error) {
			err := s.Move(ctx, in.uuid(), in.Body, access.CallerFrom(ctx).ID)
			return changed(ctx, in.uuid(), "moved", len(in.Body.Positions), err)
		})
}

func (s *Service) creditRoutes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("getCredit", http.MethodGet, "/customers/{id}/credit", "customers:read", "A customer's account credit"),
		func(ctx context.Context, in *ByID) (*httpx.JSON[Account], error) {
			if err := checkCustomer(ctx, s.Pool, in.uuid()); err != nil {
				return nil, err
			}
			return httpx.Reply(AccountOf(ctx, s.Pool, in.uuid()))
		})
	httpx.Register(api, httpx.StaffRoute("giveCredit", http.MethodPost, "/customers/{id}/credit", refundPermission, "Give a customer account credit"),
		func(ctx context.Context, in *withBody[Gift]) (*httpx.JSON[Account], error) {
			if err := s.give(ctx, in.uuid(), in.Body, access.CallerFrom(ctx).ID); err != nil {
				return nil, err
			}
			httpx.Describe(ctx, fmt.Sprintf("Customer %s: %d.%02d in credit", in.uuid(), in.Body.Amount/100, in.Body.Amount%100))
			return httpx.Reply(AccountOf(ctx, s.Pool, in.uuid()))
		})
}
