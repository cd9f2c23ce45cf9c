package seatcontrol

import (
	"context"
	"net/http"

	"parkett/server/inventory"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

// largestSelection has room for every index of the largest hall.
const largestSelection = 1 << 20

// AllocationPath names an allocation and its performance.
type AllocationPath struct {
	httpx.ByID
	AllocationID string `path:"allocationId"`
}

func route(id, method, path, permission, summary string) httpx.Route {
	return httpx.StaffRoute(id, method, "/performances/{id}"+path, permission, summary)
}

// selecting describes a route whose body has a Selection.
func selecting(id, path, summary string) httpx.Route {
	r := route(id, http.MethodPost, path, "seats:block", summary)
	r.MaxBody = largestSelection
	return r
}

type ofAllocation[Body any] struct {
	AllocationPath
	Body Body
}

func register[Body, Out any](api *httpx.API, r httpx.Route, handle func(context.Context, int64, Body) (Out, error)) {
	httpx.Register(api, r, func(ctx context.Context, in *httpx.ByIDWith[Body]) (*httpx.JSON[Out], error) {
		return httpx.Reply(handle(ctx, db.ParseID(in.ID), in.Body))
	})
}

// Routes registers the staff's routes.
func (s *Service) Routes(api *httpx.API) {
	httpx.Register(api, route("getSeatControl", http.MethodGet, "/seat-control", "live:read", "A performance's blocks, allocations, sections and pause"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Control], error) {
			return httpx.Reply(s.show(ctx, db.ParseID(in.ID)))
		})
	register(api, selecting("blockSeats", "/seats/block", "Block the seats that no basket or order has"), s.block)
	register(api, selecting("unblockSeats", "/seats/unblock", "Put blocked seats back on sale"), s.unblock)
	register(api, selecting("deallocateSeats", "/seats/deallocate", "Take seats out of their allocations"), s.deallocate)
	register(api, selecting("changeSeatBand", "/seats/band", "Sell seats in another price band"), s.changeBand)
	register(api, route("pauseSale", http.MethodPut, "/pause", "sales:pause", "Pause or resume the sale to the public"), s.pause)
	register(api, route("releaseCompanionSeats", http.MethodPut, "/companion-release", "seats:block", "Sell companion seats to anyone, or only with a wheelchair place"),
		s.releaseCompanions)
	httpx.Register(api, route("sellSection", http.MethodPut, "/sections/{section}", "seats:block", "Take a section off sale, or put it back"),
		func(ctx context.Context, in *struct {
			httpx.ByID
			Section int `path:"section" doc:"Index into the plan's sections."`
			Body    Switch
		},
		) (*httpx.JSON[inventory.Outcome], error) {
			return httpx.Reply(s.sellSection(ctx, db.ParseID(in.ID), in.Section, in.Body.On))
		})
	s.allocationRoutes(api)
}

func (s *Service) allocationRoutes(api *httpx.API) {
	const one = "/allocations/{allocationId}"
	register(api, selecting("addAllocation", "/allocations", "Keep seats for the box office under a name"), s.allocate)
	httpx.Register(api, selecting("allocateSeats", one+"/seats", "Put more seats in an allocation"),
		func(ctx context.Context, in *ofAllocation[Selection]) (*httpx.JSON[inventory.Outcome], error) {
			return httpx.Reply(s.allocateMore(ctx, in.AllocationPath, in.Body))
		})
	httpx.Register(api, route("editAllocation", http.MethodPut, one, "seats:block", "Rename an allocation, and set when it is released"),
		func(ctx context.Context, in *ofAllocation[AllocationEdit]) (*httpx.JSON[Control], error) {
			return httpx.Reply(s.editAllocation(ctx, in.AllocationPath, in.Body))
		})
	httpx.Register(api, route("releaseAllocation", http.MethodPost, one+"/release", "seats:block", "Put what is left of an allocation on general sale"),
		func(ctx context.Context, in *AllocationPath) (*httpx.JSON[inventory.Outcome], error) {
			return httpx.Reply(s.withAllocation(ctx, *in, "Released", inventory.LockedAllocation.Release))
		})
	httpx.Register(api, route("deleteAllocation", http.MethodDelete, one, "seats:block", "Release and remove an allocation that nothing was sold from"),
		func(ctx context.Context, in *AllocationPath) (*httpx.JSON[inventory.Outcome], error) {
			return httpx.Reply(s.withAllocation(ctx, *in, "Deleted", inventory.LockedAllocation.Delete))
		})
}
