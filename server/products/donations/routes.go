package donations

import (
	"context"
	"net/http"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

// Routes registers the donors' and the staff's routes. A line is removed like any other.
func (k *Kind) Routes(api *httpx.API, baskets *basket.Service) {
	httpx.Register(api, httpx.Route{
		ID: "listCauses", Method: http.MethodGet, Path: httpx.Prefix + "/causes", Access: httpx.Anyone, Summary: "The funds and appeals that take donations",
	}, func(ctx context.Context, _ *struct{}) (*httpx.JSON[Causes], error) {
		venue, err := k.Settings.Current(ctx)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(k.causes(ctx, venue))
	})
	httpx.Register(api, httpx.Route{
		ID: "donate", Method: http.MethodPost, Path: httpx.Prefix + "/basket/donations", Access: httpx.Visitor,
		Summary: "Put a donation in the basket, in place of any to the same fund and appeal",
	}, func(ctx context.Context, in *httpx.JSON[Request]) (*httpx.JSON[basket.View], error) {
		drafts, err := k.Draft(ctx, in.Body)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(baskets.Change(ctx, httpx.VisitorFrom(ctx), basket.Put(drafts)))
	})
	httpx.Register(api, httpx.Route{
		ID: "roundUp", Method: http.MethodPut, Path: httpx.Prefix + "/basket/round-up", Access: httpx.Visitor,
		Summary: "Round the total up, as a donation to the main fund. An empty basket stays empty",
	}, func(ctx context.Context, _ *struct{}) (*httpx.JSON[basket.View], error) {
		drafts, err := k.Draft(ctx, RoundUp{})
		if err != nil {
			return nil, err
		}
		return httpx.Reply(baskets.Change(ctx, httpx.VisitorFrom(ctx), basket.Swap(roundUpPrefix, drafts)))
	})
	httpx.Register(api, httpx.Route{
		ID: "getGivingHistory", Method: http.MethodGet, Path: httpx.Prefix + "/account/giving-history", Access: httpx.Customer, Summary: "The account's donations",
	}, func(ctx context.Context, _ *struct{}) (*httpx.JSON[History], error) {
		return httpx.Reply(historyOf(ctx, k.Pool, accounts.CustomerFrom(ctx).ID, mostListed))
	})
	k.staffRoutes(api)
}

// FundChange is an edit of a version of a fund.
type FundChange struct {
	Version int `json:"version"`
	FundContent
}

// AppealChange is an edit of a version of an appeal.
type AppealChange struct {
	Version int `json:"version"`
	AppealContent
}

func deskRoute[In any](api *httpx.API, k *Kind, id, method, path, summary string, act func(context.Context, *Desk, *In) error) {
	httpx.Register(api, httpx.StaffRoute(id, method, path, "catalogue:edit", summary), func(ctx context.Context, in *In) (*httpx.JSON[Funds], error) {
		var funds Funds
		err := k.Pool.InTx(ctx, func(tx *db.Tx) (err error) {
			funds, err = Edit(ctx, tx, func(d *Desk) error { return act(ctx, d, in) })
			return err
		})
		return httpx.Reply(funds, err)
	})
}

func (k *Kind) staffRoutes(api *httpx.API) {
	httpx.Register(api, httpx.StaffRoute("listFunds", http.MethodGet, "/funds", "catalogue:edit", "The funds and their appeals"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Funds], error) {
			venue, err := k.Settings.Current(ctx)
			if err != nil {
				return nil, err
			}
			return httpx.Reply(readFunds(ctx, k.Pool, venue))
		})
	deskRoute(api, k, "addFund", http.MethodPost, "/funds", "Add a fund",
		func(ctx context.Context, d *Desk, in *httpx.JSON[FundContent]) error { return d.AddFund(ctx, in.Body) })
	deskRoute(api, k, "changeFund", http.MethodPut, "/funds/{id}", "Change a fund",
		func(ctx context.Context, d *Desk, in *httpx.ByIDWith[FundChange]) error {
			return d.ChangeFund(ctx, in.ID, in.Body.Version, in.Body.FundContent)
		})
	deskRoute(api, k, "deleteFund", http.MethodDelete, "/funds/{id}", "Delete a fund that has had no donations",
		func(ctx context.Context, d *Desk, in *httpx.AtVersion) error {
			return d.deleteFund(ctx, in.ID, in.Version)
		})
	deskRoute(api, k, "addAppeal", http.MethodPost, "/funds/{id}/appeals", "Add an appeal to a fund",
		func(ctx context.Context, d *Desk, in *httpx.ByIDWith[AppealContent]) error {
			return d.AddAppeal(ctx, in.ID, in.Body)
		})
	deskRoute(api, k, "changeAppeal", http.MethodPut, "/appeals/{id}", "Change an appeal",
		func(ctx context.Context, d *Desk, in *httpx.ByIDWith[AppealChange]) error {
			return d.changeAppeal(ctx, in.ID, in.Body.Version, in.Body.AppealContent)
		})
	deskRoute(api, k, "deleteAppeal", http.MethodDelete, "/appeals/{id}", "Delete an appeal that has had no donations",
		func(ctx context.Context, d *Desk, in *httpx.AtVersion) error {
			return d.deleteAppeal(ctx, in.ID, in.Version)
		})
}
