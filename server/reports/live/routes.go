package live

import (
	"context"
	"net/http"
	"reflect"

	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/reports/live/internal/sql"
)

// PriceTypes names what a fare's priceTypeId can stand for.
type PriceTypes struct {
	Names map[string]string `json:"names" doc:"By id."`
}

type pollRequest struct {
	httpx.ByID
	AllSales       bool   `query:"allSales" doc:"List every valid ticket, and not only those sold in the last ten seconds."`
	AcceptEncoding string `header:"Accept-Encoding" hidden:"true"`
}

type seatRequest struct {
	httpx.ByID
	Seat int `path:"seat" minimum:"0" maximum:"1000000"`
}

// Routes registers the live map's routes.
func (s *Service) Routes(api *httpx.API) {
	get := func(id, path, permission, summary string) httpx.Route {
		return httpx.StaffRoute(id, http.MethodGet, "/live"+path, permission, summary)
	}
	httpx.Register(api, get("getLiveOverview", "", "live:read", "Fill, pace and revenue of all that is on sale, at most three seconds old"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Overview], error) {
			shared, err := s.overviews.Get(ctx, struct{}{})
			if err != nil {
				return nil, err
			}
			return httpx.Reply(shared.in(i18n.From(ctx)), nil)
		})
	httpx.Register(api, get("getLivePriceTypes", "/price-types", "live:read", "The names of the price types"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[PriceTypes], error) {
			rows, err := sql.New(s.pool).PriceTypes(ctx)
			names := make(map[string]string, len(rows))
			for _, row := range rows {
				names[db.FormatID(row.ID)] = row.Name.In(i18n.From(ctx))
			}
			return httpx.Reply(PriceTypes{Names: names}, err)
		})
	figures := get("getLiveFigures", "/{id}", "live:read", "A performance's seats and figures, at most a second old")
	figures.Returns = reflect.TypeFor[Figures]()
	httpx.Register(api, figures, s.answerPoll)
	httpx.Register(api, get("getSeatHistory", "/{id}/seats/{seat}", "orders:read", "A seat's order and history"),
		func(ctx context.Context, in *seatRequest) (*httpx.JSON[History], error) {
			return httpx.Reply(s.history(ctx, db.ParseID(in.ID), in.Seat))
		})
}

func (s *Service) answerPoll(ctx context.Context, in *pollRequest) (*httpx.File, error) {
	shared, err := s.polls.Get(ctx, db.ParseID(in.ID))
	if err != nil {
		return nil, err
	}
	encode := shared.withRecentSales
	if in.AllSales {
		encode = shared.withAllSales
	}
	asset, err := encode()
	if err != nil {
		return nil, err
	}
	file := asset.File(in.AcceptEncoding)
	file.CacheControl = "no-store"
	return file, nil
}
