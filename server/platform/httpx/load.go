package httpx

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"

	"parkett/server/platform/capacity"
)

// DefaultRequestsAtOnce keeps the default pool of connections busy.
const DefaultRequestsAtOnce = 64

type middleware = func(huma.Context, func(huma.Context))

// Limit replaces the limits past which requests are turned away. Call it before serving.
func (a *API) Limit(limits capacity.Limits) { a.turns = capacity.NewGate(limits) }

// Class says how early a route is served when requests have to wait. Staff go
// with those who pay, since it is they who can slow the waiting room down.
func (r Route) Class() capacity.Class {
	path := strings.TrimPrefix(r.Path, Prefix)
	section, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	switch {
	case r.Access == Provider, section == "staff", r.Access == Staff, section == "checkout", section == "sandbox",
		path == "/orders/{token}", path == "/orders/{token}/verification", path == "/orders/{token}/back":
		return capacity.Paying
	case r.Access == Customer, section == "basket", section == "session", section == "auth",
		path == "/queues/{id}/presence":
		return capacity.Shopping
	}
	return capacity.Browsing
}

// overloaded is given before a handler has run, so any request may be repeated.
func overloaded() *Problem {
	p := problem(http.StatusServiceUnavailable, "overloaded", "The shop is very busy, and has done nothing with this request. Try again shortly.")
	p.retryAfter = time.Second
	return p
}

// inTurn runs handle when the gate has room. The body has been read by then and
// the answer is written afterwards, so a slow client takes up no place.
func inTurn[In, Out any](api *API, route Route, handle func(context.Context, *In) (*Out, error)) func(context.Context, *In) (*Out, error) {
	class := route.Class()
	return func(ctx context.Context, in *In) (*Out, error) {
		turn := api.turns.Enter(ctx, class)
		if turn == nil {
			return nil, overloaded()
		}
		defer turn.End()
		return handle(capacity.With(ctx, turn), in)
	}
}

// checkInTurn gives a check of the caller, which reads the database before the
// body is read, a turn and a time limit of its own.
func (a *API) checkInTurn(route Route, check middleware) middleware {
	class := route.Class()
	return func(ctx huma.Context, next func(huma.Context)) {
		turn := a.turns.Enter(ctx.Context(), class)
		if turn == nil {
			refuse(humagin.Unwrap(ctx), overloaded())
			return
		}
		defer turn.End()
		limited, cancel := context.WithCancel(ctx.Context())
		defer cancel()
		limit := time.AfterFunc(requestTimeout, cancel)
		defer limit.Stop()
		check(huma.WithContext(ctx, limited), func(ctx huma.Context) {
			limit.Stop()
			turn.End()
			next(ctx)
		})
	}
}
