package catalogue

import (
	"context"
	"net/http"
	"reflect"

	"parkett/seatmaps"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

type fileRequest struct {
	Hash           string `path:"hash"`
	AcceptEncoding string `header:"Accept-Encoding" hidden:"true"`
}

// Routes registers the routes for browsing.
func (c *Catalogue) Routes(api *httpx.API) {
	get := func(id, path, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: http.MethodGet, Path: httpx.Prefix + path, Summary: summary, Access: httpx.Anyone}
	}
	listEvents, listPerformances := shared(c.listEvents), shared(c.listPerformances)
	listFilters := shared(func(ctx context.Context, _ struct{}) (Filters, error) { return c.listFilters(ctx) })
	httpx.Register(api, get("listEvents", "/events", "Search the events"),
		func(ctx context.Context, query *EventQuery) (*httpx.JSON[EventList], error) {
			return httpx.Reply(listEvents(ctx, *query))
		})
	httpx.Register(api, get("listEventFilters", "/event-filters", "The genres and halls to filter by"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Filters], error) {
			return httpx.Reply(listFilters(ctx, struct{}{}))
		})
	httpx.Register(api, get("getEvent", "/events/{slug}", "An event with all its dates"),
		func(ctx context.Context, in *struct {
			Slug string `path:"slug"`
		},
		) (*httpx.JSON[EventDetail], error) {
			return httpx.Reply(c.showEvent(ctx, in.Slug))
		})
	httpx.Register(api, get("listPerformances", "/performances", "The upcoming performances"),
		func(ctx context.Context, query *PerformanceQuery) (*httpx.JSON[PerformanceList], error) {
			return httpx.Reply(listPerformances(ctx, *query))
		})
	httpx.Register(api, get("getPerformance", "/performances/{id}", "A performance with its prices"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[PerformanceDetail], error) {
			return httpx.Reply(c.showPerformance(ctx, db.ParseID(in.ID)))
		})

	plan := get("getPlan", "/plans/{hash}", "A hall plan; it never changes")
	plan.Returns = reflect.TypeFor[seatmaps.Plan]()
	httpx.Register(api, plan, func(ctx context.Context, in *fileRequest) (*httpx.File, error) {
		stored, err := c.plans.Get(ctx, in.Hash)
		if err != nil {
			return nil, err
		}
		return stored.asset.File(in.AcceptEncoding), nil
	})
	httpx.Register(api, get("getPicture", "/pictures/{hash}", "A picture; it never changes"),
		func(ctx context.Context, in *fileRequest) (*httpx.File, error) {
			picture, err := c.pictures.Get(ctx, in.Hash)
			if err != nil {
				return nil, err
			}
			return picture.File(in.AcceptEncoding), nil
		})
}
