package inventory

import (
	"context"

	"parkett/realtime/wire"
	"parkett/server/inventory/internal/sql"
	"parkett/server/platform/db"
)

// Differences returns the seats of every block of blockSeats seats whose versions do not add up to its entry in sums.
func (r *Reader) Differences(ctx context.Context, performanceID string, blockSeats int, sums []int64) ([]wire.SeatChange, error) {
	rows, err := sql.New(r.pool).DifferingSeats(ctx, blockSeats, db.ParseID(performanceID), sums)
	seats := make([]wire.SeatChange, len(rows))
	for i, row := range rows {
		seats[i] = wire.SeatChange{Seat: row.Seat, State: wire.State(row.State), Version: row.Version}
	}
	return seats, err
}
