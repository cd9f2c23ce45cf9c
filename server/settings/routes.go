package settings

import (
	"context"
	"net/http"
	"time"

	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
)

// Public is what the web app needs before its first screen.
type Public struct {
	Venue
	SocketURL string   `json:"socketUrl" doc:"Where the hub is; empty for this origin."`
	Inbox     bool     `json:"inbox" doc:"Mail is not sent, but shown to anyone on a page."`
	Closure   *Closure `json:"closure,omitempty" doc:"Present during maintenance."`
}

// Terms is the venue's own terms in the caller's language.
type Terms struct {
	Text string `json:"text" doc:"May be empty."`
}

// Routes registers the venue's routes.
func (s *Store) Routes(api *httpx.API, socketURL string, inbox bool) {
	httpx.Register(api, httpx.Route{
		ID: "getVenue", Method: http.MethodGet, Path: httpx.Prefix + "/venue", Access: httpx.Anyone,
		Summary: "The venue's name and rules",
	}, func(ctx context.Context, _ *struct{}) (*httpx.JSON[Public], error) {
		venue, err := s.Current(ctx)
		// They are long, and every first screen waits for this answer.
		venue.Terms = nil
		return httpx.Reply(Public{Venue: venue, SocketURL: socketURL, Inbox: inbox, Closure: venue.Maintenance.Closure(ctx, time.Now())}, err)
	})
	httpx.Register(api, httpx.Route{
		ID: "getTerms", Method: http.MethodGet, Path: httpx.Prefix + "/terms", Access: httpx.Anyone,
		Summary: "The venue's own terms",
	}, func(ctx context.Context, _ *struct{}) (*httpx.JSON[Terms], error) {
		venue, err := s.Current(ctx)
		return httpx.Reply(Terms{Text: venue.Terms.In(i18n.From(ctx))}, err)
	})
}
