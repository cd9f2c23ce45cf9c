package packages

import (
	"context"
	"net/http"

	"parkett/server/basket"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

type forPerformance struct {
	PerformanceID string `query:"performanceId" maxLength:"20" doc:"Only those that have this performance."`
}

type removal struct {
	httpx.ByID
	PerformanceID string `query:"performanceId" maxLength:"20" doc:"Of a flex package, only this concert."`
}

// Routes registers the buyer's routes and the staff's.
func (k *Kind) Routes(api *httpx.API, baskets *basket.Service) {
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: method, Path: httpx.Prefix + path, Summary: summary, Access: httpx.Visitor}
	}
	httpx.Register(api, route("listPackages", http.MethodGet, "/packages", "The packages, series and builders that are on sale or will be"),
		func(ctx context.Context, in *forPerformance) (*httpx.JSON[List], error) {
			return httpx.Reply(k.list(ctx, db.ParseID(in.PerformanceID)))
		})
	httpx.Register(api, route("getPackage", http.MethodGet, "/packages/{id}", "A package with its dates and prices"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[View], error) {
			return httpx.Reply(k.show(ctx, db.ParseID(in.ID)))
		})
	httpx.Register(api, route("getStandIn", http.MethodGet, "/packages/{id}/stand-in", "The nearest free seat for a night on which one is taken"),
		func(ctx context.Context, in *standInQuery) (*httpx.JSON[StandIn], error) {
			return httpx.Reply(k.standIn(ctx, in))
		})
	httpx.Register(api, route("setPackageSeats", http.MethodPut, "/basket/packages/{id}/seats", "Hold named seats on all of some dates, or on none. Repeating it changes nothing"),
		func(ctx context.Context, in *httpx.ByIDWith[Seats]) (*httpx.JSON[basket.View], error) {
			drafts, concerts, err := k.draft(ctx, Request{PackageID: in.ID, Seats: in.Body})
			if err != nil {
				return nil, err
			}
			return httpx.Reply(baskets.Change(ctx, httpx.VisitorFrom(ctx), replace(db.ParseID(in.ID), concerts, drafts)))
		})
	httpx.Register(api, route("setBestPackageSeats", http.MethodPut, "/basket/packages/{id}/best-seats", "Find and hold the best seats on all of some dates, or on none"),
		func(ctx context.Context, in *httpx.ByIDWith[Wish]) (*httpx.JSON[basket.View], error) {
			return httpx.Reply(k.holdBest(ctx, baskets, db.ParseID(in.ID), in.Body))
		})
	httpx.Register(api, route("removePackage", http.MethodDelete, "/basket/packages/{id}", "Take out a package. Repeating it changes nothing"),
		func(ctx context.Context, in *removal) (*httpx.JSON[basket.View], error) {
			return httpx.Reply(baskets.Change(ctx, httpx.VisitorFrom(ctx), remove(db.ParseID(in.ID), db.ParseID(in.PerformanceID))))
		})
	k.staffRoutes(api)
}
