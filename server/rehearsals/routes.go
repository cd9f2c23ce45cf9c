package rehearsals

import (
	"context"
	"net/http"
	"time"

	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

// patient allows more time than a request's own, for a sold-out arena, and less than the server waits for an answer.
func patient(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), 55*time.Second)
}

// List is all rehearsals, oldest first.
type List struct {
	Items []Rehearsal `json:"items"`
}

// Routes registers the staff's routes for rehearsals.
func (s *Service) Routes(api *httpx.API) {
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.StaffRoute(id, method, "/rehearsals"+path, "rehearsal:run", summary)
	}
	httpx.Register(api, route("addRehearsal", http.MethodPost, "", "Put an unlisted copy of a performance on sale, paid in the sandbox"),
		func(ctx context.Context, in *httpx.JSON[Request]) (*httpx.JSON[Rehearsal], error) {
			return httpx.Reply(s.Create(ctx, in.Body))
		})
	httpx.Register(api, route("listRehearsals", http.MethodGet, "", "The rehearsals, and what each has sold"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[List], error) {
			all, err := s.overview(ctx, s.Pool, nil)
			return httpx.Reply(List{Items: all}, err)
		})
	httpx.Register(api, route("getRehearsal", http.MethodGet, "/{id}", "What a rehearsal has sold, and what an audit of it finds"),
		func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Rehearsal], error) {
			ctx, cancel := patient(ctx)
			defer cancel()
			return httpx.Reply(s.show(ctx, db.ParseID(in.ID)))
		})
	httpx.Register(api, route("deleteRehearsal", http.MethodDelete, "/{id}", "Delete a rehearsal with its baskets, orders, payments and waiting room"),
		func(ctx context.Context, in *httpx.ByID) (*struct{}, error) {
			ctx, cancel := patient(ctx)
			defer cancel()
			return nil, s.Delete(ctx, db.ParseID(in.ID))
		})
}
