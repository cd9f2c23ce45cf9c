package waitingroom

import (
	"context"
	"net/http"

	"parkett/realtime/wire"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

// Joining is the body of a request for a place.
type Joining struct {
	BotToken string `json:"botToken,omitempty" doc:"reCAPTCHA's token for the action queue, where the venue uses it. Only a new place needs it."`
}

// Routes registers the visitors' routes.
func (s *Service) Routes(api *httpx.API) {
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: method, Path: httpx.Prefix + "/queues/{id}" + path, Summary: summary, Access: httpx.Visitor}
	}
	plain := func(route httpx.Route, act func(visit, context.Context) (Place, error)) {
		httpx.Register(api, route, func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Place], error) {
			return httpx.Reply(s.attend(ctx, db.ParseID(in.ID), act))
		})
	}

	frame := route("getQueue", http.MethodGet, "", "The frame that all who wait share, for those without a socket")
	frame.Access = httpx.Anyone
	httpx.Register(api, frame, func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[wire.QueueFrame], error) {
		room, err := s.signs.Get(ctx, db.ParseID(in.ID))
		return httpx.Reply(room.frame, err)
	})

	httpx.Register(api, route("joinQueue", http.MethodPost, "/place", "Take a place. For one who has a place, it is the same as presence"),
		func(ctx context.Context, in *httpx.ByIDWith[*Joining]) (*httpx.JSON[Place], error) {
			var given Joining
			set(&given, in.Body)
			return httpx.Reply(s.attend(ctx, db.ParseID(in.ID), func(v visit, ctx context.Context) (Place, error) {
				return s.join(ctx, v, given.BotToken)
			}))
		})
	plain(route("getPlace", http.MethodGet, "/place", "The visitor's place. It changes nothing"), visit.read)
	plain(route("leaveQueue", http.MethodDelete, "/place", "Give up a place or a pass"), visit.leave)
	plain(route("showPresence", http.MethodPost, "/presence", "Come in if the turn has come, or keep a shopper's slot. It never joins"), visit.present)
}
