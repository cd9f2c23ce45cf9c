package inventory

import (
	"context"
	"errors"
	"net/http"

	"parkett/realtime/wire"
	"parkett/server/catalogue"
	"parkett/server/inventory/internal/sql"
	"parkett/server/platform/cache"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

// Reader reads whole performances, for the hub and for browsers that poll. It knows no drafts.
type Reader struct{ pool *db.Pool }

// NewReader returns a reader on pool.
func NewReader(pool *db.Pool) *Reader { return &Reader{pool: pool} }

// Seats returns every seat of a performance at one instant.
func (r *Reader) Seats(ctx context.Context, performanceID string) (wire.Seats, error) {
	row, err := sql.New(r.pool).Seats(ctx, db.ParseID(performanceID))
	if err != nil {
		return wire.Seats{}, err
	}
	if len(row.States) == 0 {
		return wire.Seats{}, wire.ErrUnknownPerformance
	}
	seats := wire.Seats{States: make([]wire.State, len(row.States)), Versions: row.Versions}
	for i, state := range row.States {
		seats.States[i] = wire.State(state)
	}
	return seats, nil
}

// VersionSums returns the sum of seat versions of each performance that exists.
func (r *Reader) VersionSums(ctx context.Context, performanceIDs []string) (map[string]int64, error) {
	ids := make([]int64, len(performanceIDs))
	for i, id := range performanceIDs {
		ids[i] = db.ParseID(id)
	}
	rows, err := sql.New(r.pool).VersionSums(ctx, ids)
	sums := make(map[string]int64, len(rows))
	for _, row := range rows {
		sums[db.FormatID(row.PerformanceID)] = row.Total
	}
	return sums, err
}

// Availability is the state of every seat.
type Availability struct {
	SeatCount int    `json:"seatCount"`
	States    string `json:"states" doc:"Base64, two bits a seat: seat i is byte[i >> 2] >> 2 * (i & 3) & 3. 0 free, 1 held, 2 sold, 3 not for sale."`
}

// Routes registers the availability route.
func (r *Reader) Routes(api *httpx.API) {
	// Pollers share reads, but none is answered from a read older than its request.
	shared := cache.New(0, 200, func(ctx context.Context, id string) (Availability, error) {
		seats, err := r.Seats(ctx, id)
		if errors.Is(err, wire.ErrUnknownPerformance) {
			err = catalogue.PerformanceNotFound()
		}
		return Availability{SeatCount: len(seats.States), States: wire.PackStates(seats.States)}, err
	})
	httpx.Register(api, httpx.Route{
		ID: "getAvailability", Method: http.MethodGet, Path: httpx.Prefix + "/performances/{id}/availability",
		Summary: "The state of every seat", Access: httpx.Anyone,
	}, func(ctx context.Context, in *httpx.ByID) (*httpx.JSON[Availability], error) {
		return httpx.Reply(shared.Get(ctx, in.ID))
	})
}
