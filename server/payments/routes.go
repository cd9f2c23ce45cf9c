package payments

import (
	"context"
	"net/http"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/platform/httpx"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

// CardList is a customer's saved cards, with the preferred one first.
type CardList struct {
	Items []Card `json:"items"`
}

// WayList is the ways to pay a total, with the one to suggest first.
type WayList struct {
	Items []Way `json:"items"`
}

type forTotal struct {
	Total     money.Amount `query:"total" required:"true" minimum:"0" maximum:"10000000000"`
	Rehearsal bool         `query:"rehearsal" doc:"As the basket says."`
}

// Routes registers the ways to pay and the saved cards, which a household does not share.
func (g *Gateway) Routes(api *httpx.API, store *settings.Store, customers *accounts.Service) {
	httpx.Register(api, httpx.Route{
		ID: "listPaymentWays", Method: http.MethodGet, Path: httpx.Prefix + "/checkout/payment-ways", Access: httpx.Visitor,
		Summary: "The ways in which this visitor can pay a total",
	}, func(ctx context.Context, in *forTotal) (*httpx.JSON[WayList], error) {
		venue, err := store.Current(ctx)
		if err != nil {
			return nil, err
		}
		owner, err := customers.VisitingOwner(ctx)
		if err != nil {
			return nil, err
		}
		ways, err := g.Ways(ctx, venue, Payer{Customer: owner, Rehearsal: in.Rehearsal}, in.Total)
		return httpx.Reply(WayList{Items: ways}, err)
	})

	const path = httpx.Prefix + "/account/cards"
	list := func(ctx context.Context, _ *struct{}) (*httpx.JSON[CardList], error) {
		owner, err := accounts.OwnerFrom(ctx)
		if err != nil {
			return nil, err
		}
		cards, err := g.cards(ctx, g.pool, owner.ID)
		return httpx.Reply(CardList{Items: cards}, err)
	}
	change := func(act func(context.Context, uuid.UUID, string) error) func(context.Context, *httpx.ByID) (*httpx.JSON[CardList], error) {
		return func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[CardList], error) {
			owner, err := accounts.OwnerFrom(ctx)
			if err != nil {
				return nil, err
			}
			if uuid.Validate(in.ID) != nil {
				return nil, noSuchCard()
			}
			if err := act(ctx, owner.ID, in.ID); err != nil {
				return nil, err
			}
			return list(ctx, nil)
		}
	}
	httpx.Register(api, httpx.Route{
		ID: "listCards", Method: http.MethodGet, Path: path, Access: httpx.Customer, Summary: "The customer's saved cards",
	}, list)
	httpx.Register(api, httpx.Route{
		ID: "preferCard", Method: http.MethodPost, Path: path + "/{id}/preference", Access: httpx.Customer,
		Summary: "Make a saved card the preferred one",
	}, change(g.preferCard))
	httpx.Register(api, httpx.Route{
		ID: "removeCard", Method: http.MethodDelete, Path: path + "/{id}", Access: httpx.Customer,
		Summary: "Remove a saved card, also at the provider",
	}, change(g.removeCard))
}
