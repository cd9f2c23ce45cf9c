package supplements

import (
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"

	"parkett/server/basket"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/products/supplements/internal/sql"
)

// Booking is some of one item for one performance.
type Booking struct {
	Name         string    `json:"name"`
	Quantity     int       `json:"quantity"`
	Instructions string    `json:"instructions" doc:"What to do on the night, as staff now have it."`
	Performance  string    `json:"performance"`
	StartsAt     time.Time `json:"startsAt"`
}

// Bookings are listed by date.
type Bookings struct {
	Items []Booking `json:"items"`
}

// OfOrder returns what an order has paid for and not returned.
func OfOrder(ctx context.Context, q db.Querier, orderID uuid.UUID, lang string) (Bookings, error) {
	rows, err := sql.New(q).OfOrder(ctx, orderID)
	all := make([]Booking, len(rows))
	for i, row := range rows {
		all[i] = Booking{
			Name: row.Name.In(lang), Quantity: row.Quantity, Instructions: row.Instructions.In(lang),
			Performance: row.Title.In(lang), StartsAt: row.StartsAt,
		}
	}
	return Bookings{Items: all}, err
}

type filter struct {
	Type           string   `query:"type" enum:"cloakroom,parking,programme,tour"`
	PerformanceIDs []string `query:"performanceIds" maxItems:"100" doc:"By default, the next 500."`
}

// Routes registers the buyer's routes and the staff's.
func (k *Kind) Routes(api *httpx.API, baskets *basket.Service) {
	httpx.Register(api, httpx.Route{
		ID: "listSupplements", Method: http.MethodGet, Path: httpx.Prefix + "/supplements", Access: httpx.Anyone,
		Summary: "Coming performances, each with the extras on sale for it",
	}, func(ctx context.Context, in *filter) (*httpx.JSON[Evenings], error) {
		return httpx.Reply(k.evenings(ctx, in.Type, db.ParseIDs(in.PerformanceIDs)))
	})
	httpx.Register(api, httpx.Route{
		ID: "setSupplement", Method: http.MethodPut, Path: httpx.Prefix + "/basket/supplements", Access: httpx.Visitor,
		Summary: "Say how many of an extra the basket is to have for a performance",
	}, func(ctx context.Context, in *struct{ Body Request }) (*httpx.JSON[basket.View], error) {
		drafts, err := k.draft(ctx, in.Body, k.poolOrNew)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(baskets.Change(ctx, httpx.VisitorFrom(ctx), basket.Swap(in.Body.keyPrefix(), drafts)))
	})
	httpx.Register(api, httpx.Route{
		ID: "listOrderSupplements", Method: http.MethodGet, Path: httpx.Prefix + "/orders/{token}/supplements", Access: httpx.LinkHolder,
		Summary: "An order's extras, with what to do on the night",
	}, func(ctx context.Context, in *orders.ByLink) (*httpx.JSON[Bookings], error) {
		order, err := orders.ByToken(ctx, k.pool, in.Token)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(OfOrder(ctx, k.pool, order.ID, i18n.From(ctx)))
	})
	k.staffRoutes(api)
}
