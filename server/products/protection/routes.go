package protection

import (
	"context"
	"net/http"
	"slices"

	"parkett/server/basket"
	"parkett/server/line"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

// Choice is the tickets that are to be protected.
type Choice struct {
	Tickets []string `json:"tickets" maxItems:"300" doc:"The keys of their lines. The others lose their protection."`
}

func (c Choice) edit(venue settings.Venue) basket.Edit {
	return func(lines []line.Line) ([]line.Line, error) {
		var unprotected Request
		for _, key := range c.Tickets {
			i := slices.IndexFunc(lines, func(l line.Line) bool { return l.Key == key })
			if i < 0 {
				return nil, fault.New(fault.NotFound, "line_not_found", "%.60q is not in the basket.", key).With(fault.Facts{Field: "tickets"})
			}
			if !Covers(lines, lines[i]) {
				unprotected.Tickets = append(unprotected.Tickets, lines[i])
			}
		}
		drafts, err := unprotected.draft(venue)
		if err != nil {
			return nil, err
		}
		return basket.Add(drafts)(slices.DeleteFunc(lines, func(l line.Line) bool { return l.Kind == kindName && !slices.Contains(c.Tickets, l.Needs) }))
	}
}

// Routes registers the route that adds and removes protection.
func (k *Kind) Routes(api *httpx.API, baskets *basket.Service) {
	httpx.Register(api, httpx.Route{
		ID: "protectTickets", Method: http.MethodPut, Path: httpx.Prefix + "/basket/protection", Access: httpx.Visitor,
		Summary: "Say which of the basket's tickets have refund protection",
	}, func(ctx context.Context, in *struct{ Body Choice }) (*httpx.JSON[basket.View], error) {
		venue, err := k.Settings.Current(ctx)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(baskets.Change(ctx, httpx.VisitorFrom(ctx), in.Body.edit(venue)))
	})
}
