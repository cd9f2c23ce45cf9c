package prepaid

import (
	"context"
	"net/http"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/platform/httpx"
)

// Routes registers the shop's, the account's and the staff's routes.
func (k *Kind) Routes(api *httpx.API, baskets *basket.Service, customers *accounts.Service) {
	route := func(id, method, path string, access httpx.Access, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: method, Path: httpx.Prefix + path, Access: access, Summary: summary}
	}
	httpx.Register(api, route("listTicketSubscriptionOffers", http.MethodGet, "/ticket-subscriptions", httpx.Anyone, "The ticket subscriptions that are on sale"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[OfferList], error) {
			return httpx.Reply(k.offers(ctx))
		})
	httpx.Register(api, route("setTicketSubscriptions", http.MethodPut, "/basket/ticket-subscriptions", httpx.Customer, "Say how many of a ticket subscription the basket is to have"),
		func(ctx context.Context, in *httpx.JSON[Request]) (*httpx.JSON[basket.View], error) {
			drafts, err := k.Draft(ctx, in.Body)
			if err != nil {
				return nil, err
			}
			return httpx.Reply(baskets.Change(ctx, httpx.VisitorFrom(ctx), basket.Swap(keyPrefix(in.Body.PlanID), drafts)))
		})
	httpx.Register(api, route("listTicketSubscriptions", http.MethodGet, "/account/ticket-subscriptions", httpx.Customer, "The customer's ticket subscriptions"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[List], error) {
			return httpx.Reply(listOf(ctx, k.Pool, accounts.CustomerFrom(ctx).ID))
		})

	r := redeemer{pool: k.Pool, baskets: baskets, customers: customers}
	httpx.Register(api, route("listTicketVouchers", http.MethodGet, "/basket/ticket-vouchers", httpx.Visitor, "The visitor's ticket subscriptions, with the tickets that each can pay for"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[RedeemableList], error) {
			return httpx.Reply(r.list(ctx))
		})
	httpx.Register(api, route("redeemTicketVoucher", http.MethodPut, "/basket/ticket-vouchers", httpx.Visitor, "Say which subscription pays for a ticket, or that none does"),
		func(ctx context.Context, in *httpx.JSON[Redemption]) (*httpx.JSON[basket.View], error) {
			return httpx.Reply(r.redeem(ctx, in.Body))
		})
	k.planRoutes(api)
	k.holderRoutes(api)
}
