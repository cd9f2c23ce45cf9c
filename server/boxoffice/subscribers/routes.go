package subscribers

import (
	"context"
	"net/http"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/boxoffice/subscribers/internal/sql"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

type ofConcert struct {
	httpx.ByID
	Concert string `query:"concert" maxLength:"80" doc:"Its key."`
}

// Routes registers the subscribers' routes and the staff's.
func (s *Service) Routes(api *httpx.API) {
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: method, Path: httpx.Prefix + "/account/subscriptions" + path, Access: httpx.Customer, Summary: summary}
	}
	mine := func(ctx context.Context) (*httpx.JSON[Subscriptions], error) {
		return httpx.Reply(s.list(ctx, uuid.NullUUID{UUID: accounts.CustomerFrom(ctx).ID, Valid: true}, uuid.NullUUID{}))
	}
	change := func(ctx context.Context, id string, act func(sql.PurchasesRow) error) (*httpx.JSON[Subscriptions], error) {
		purchase, err := s.own(ctx, accounts.CustomerFrom(ctx).ID, id)
		if err == nil {
			err = act(purchase)
		}
		if err != nil {
			return nil, err
		}
		return mine(ctx)
	}
	httpx.Register(api, route("listSubscriptions", http.MethodGet, "", "The customer's packages and subscriptions, with their cards and renewals"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Subscriptions], error) { return mine(ctx) })
	httpx.Register(api, route("listExchanges", http.MethodGet, "/{id}/exchanges", "The dates that a concert can be exchanged for"),
		func(ctx context.Context, in *ofConcert) (*httpx.JSON[Options], error) {
			purchase, err := s.own(ctx, accounts.CustomerFrom(ctx).ID, in.ID)
			if err != nil {
				return nil, err
			}
			_, options, err := s.options(ctx, purchase, in.Concert)
			return httpx.Reply(options, err)
		})
	httpx.Register(api, route("exchangeConcert", http.MethodPost, "/{id}/exchanges", "Exchange a concert for another date"),
		func(ctx context.Context, in *httpx.ByIDWith[Exchange]) (*httpx.JSON[Subscriptions], error) {
			return change(ctx, in.ID, func(purchase sql.PurchasesRow) error { return s.exchange(ctx, purchase, in.Body) })
		})
	httpx.Register(api, route("replaceSubscriptionCard", http.MethodPost, "/{id}/card", "Give a lost card a new number"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Subscriptions], error) {
			return change(ctx, in.ID, func(sql.PurchasesRow) error { return s.replaceCard(ctx, in.ID) })
		})
	httpx.Register(api, httpx.Route{
		ID: "listOrderSubscriptions", Method: http.MethodGet, Path: httpx.Prefix + "/orders/{token}/subscriptions", Access: httpx.LinkHolder,
		Summary: "An order's packages and subscriptions, with their cards",
	}, func(ctx context.Context, in *orders.ByLink) (*httpx.JSON[Subscriptions], error) {
		order, err := orders.ByToken(ctx, s.Pool, in.Token)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(s.list(ctx, uuid.NullUUID{}, uuid.NullUUID{UUID: order.ID, Valid: true}))
	})

	httpx.Register(api, httpx.StaffRoute("listSubscribers", http.MethodGet, "/packages/{id}/subscribers", "orders:read", "Who has bought a package, and who has yet to renew"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Roll], error) {
			return httpx.Reply(s.roll(ctx, db.ParseID(in.ID)))
		})
	httpx.Register(api, httpx.StaffRoute("offerRenewal", http.MethodPost, "/packages/{id}/renewals", "catalogue:edit", "Reserve last season's subscribers' seats, and mail them"),
		func(ctx context.Context, in *httpx.ByIDWith[Offer]) (*httpx.JSON[Roll], error) {
			if err := s.offer(ctx, db.ParseID(in.ID), in.Body.Until, httpx.Origin(ctx)); err != nil {
				return nil, err
			}
			return httpx.Reply(s.roll(ctx, db.ParseID(in.ID)))
		})
	httpx.Register(api, httpx.StaffRoute("replaceSubscribersCard", http.MethodPost, "/subscriptions/{id}/card", "orders:edit", "Give a lost card a new number"),
		func(ctx context.Context, in *httpx.ByID) (*struct{}, error) { return nil, s.replaceCard(ctx, in.ID) })
}
