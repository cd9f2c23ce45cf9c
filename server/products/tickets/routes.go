package tickets

import (
	"context"
	"net/http"

	"parkett/server/basket"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

// InBasket is the input of a route that names one ticket in the basket.
type InBasket struct {
	PerformanceID string `path:"performanceId"`
	Seat          int    `path:"seat"`
}

type priceTypeChange struct {
	InBasket
	Body struct {
		PriceTypeID string `json:"priceTypeId" minLength:"1"`
	}
}

// Routes registers the routes for tickets in baskets and orders.
func (k *Kind) Routes(api *httpx.API, pool *db.Pool, baskets *basket.Service) {
	const oneTicket = httpx.Prefix + "/basket/tickets/{performanceId}/{seat}"
	change := func(ctx context.Context, edit basket.Edit) (*httpx.JSON[basket.View], error) {
		return httpx.Reply(baskets.Change(ctx, httpx.VisitorFrom(ctx), edit))
	}

	httpx.Register(api, httpx.Route{
		ID: "holdSeats", Method: http.MethodPost, Path: httpx.Prefix + "/basket/tickets", Access: httpx.Visitor,
		Summary: "Hold seats: all of them or none. Repeating it changes nothing",
	}, func(ctx context.Context, in *struct{ Body Request }) (*httpx.JSON[basket.View], error) {
		s, err := k.sale(ctx, in.Body.PerformanceID)
		if err != nil {
			return nil, err
		}
		drafts, err := in.Body.draft(s)
		if err != nil {
			return nil, err
		}
		if in.Body.PriceTypeID == "" {
			// A seat that is already held keeps the price type chosen for it.
			return change(ctx, inWholeBlocks(s.offer, basket.Add(drafts)))
		}
		return change(ctx, inWholeBlocks(s.offer, basket.Put(drafts)))
	})

	httpx.Register(api, httpx.Route{
		ID: "changePriceType", Method: http.MethodPatch, Path: oneTicket, Access: httpx.Visitor,
		Summary: "Change a held seat's price type",
	}, func(ctx context.Context, in *priceTypeChange) (*httpx.JSON[basket.View], error) {
		drafts, err := k.Draft(ctx, Request{PerformanceID: in.PerformanceID, Seats: []int{in.Seat}, PriceTypeID: in.Body.PriceTypeID})
		if err != nil {
			return nil, err
		}
		return change(ctx, basket.Replace(drafts[0]))
	})

	httpx.Register(api, httpx.Route{
		ID: "releaseSeat", Method: http.MethodDelete, Path: oneTicket, Access: httpx.Visitor,
		Summary: "Release a seat, with the rest of its block if the performance is distanced. Repeating it changes nothing",
	}, func(ctx context.Context, in *InBasket) (*httpx.JSON[basket.View], error) {
		offer, err := k.Catalogue.OfferOrDraft(ctx, db.ParseID(in.PerformanceID))
		if err != nil {
			return nil, err
		}
		if err := checkSeats("seats", []int{in.Seat}, offer.SeatCount); err != nil {
			return nil, err
		}
		return change(ctx, release(offer, in.Seat))
	})

	httpx.Register(api, httpx.Route{
		ID: "listTickets", Method: http.MethodGet, Path: httpx.Prefix + "/orders/{token}/tickets", Access: httpx.LinkHolder,
		Summary: "An order's tickets; none until it is confirmed",
	}, func(ctx context.Context, in *orders.ByLink) (*httpx.JSON[List], error) {
		return httpx.Reply(ofOrder(ctx, pool, in.Token))
	})

	k.choosingRoutes(api, baskets)
}

// choosingRoutes registers the ways to choose other than by naming seats.
func (k *Kind) choosingRoutes(api *httpx.API, baskets *basket.Service) {
	route := func(id, method, path, summary string) httpx.Route {
		return httpx.Route{ID: id, Method: method, Path: httpx.Prefix + path, Summary: summary, Access: httpx.Visitor}
	}

	httpx.Register(api, route("holdBestSeats", http.MethodPost, "/basket/best-seats", "Find and hold the best seats for a party"),
		func(ctx context.Context, in *struct{ Body Wish }) (*httpx.JSON[Found], error) {
			return httpx.Reply(k.holdBest(ctx, baskets, httpx.VisitorFrom(ctx), in.Body))
		})

	httpx.Register(api, route("exchangeSeats", http.MethodPost, "/basket/tickets/exchange",
		"Give up seats for others: all of it or nothing. Repeating it changes nothing"),
		func(ctx context.Context, in *struct{ Body Exchange }) (*httpx.JSON[basket.View], error) {
			edit, err := k.exchange(ctx, in.Body)
			if err != nil {
				return nil, err
			}
			return httpx.Reply(baskets.Change(ctx, httpx.VisitorFrom(ctx), edit))
		})

	httpx.Register(api, route("setPlaces", http.MethodPut, "/basket/places/{performanceId}/{area}",
		"Set the number of places held in a standing or unnumbered area"),
		func(ctx context.Context, in *placesInArea) (*httpx.JSON[basket.View], error) {
			editWith, err := k.setPlaces(ctx, in)
			if err != nil {
				return nil, err
			}
			return httpx.Reply(baskets.ChangePicking(ctx, httpx.VisitorFrom(ctx), editWith))
		})

	httpx.Register(api, route("checkSeating", http.MethodGet, "/basket/seating", "Single gaps and stray companion seats in the basket"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Seating], error) {
			venue, err := k.Settings.Current(ctx)
			if err != nil {
				return nil, err
			}
			b, err := baskets.Read(ctx, httpx.VisitorFrom(ctx))
			if err != nil {
				return nil, err
			}
			return httpx.Reply(k.seating(ctx, b.Lines(), venue.SingleGaps != settings.GapsAllowed))
		})
}
