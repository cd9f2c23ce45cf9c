package waitingroom

import (
	"context"

	"parkett/server/platform/db"
	"parkett/server/waitingroom/internal/sql"
)

// CodeOf and PlaceOf are the two directions of a place's code.
var CodeOf, PlaceOf = codeOf, placeOf

// BeginTickWithoutLock reads a room as a ticker would that took no lock, and returns the rest of its tick.
func BeginTickWithoutLock(ctx context.Context, pool *db.Pool, id int64) (finish func() error, _ error) {
	rows, err := sql.New(pool).Frames(ctx, []int64{id})
	return func() error { return advance(ctx, sql.New(pool), rows[0].WaitingRoom, false) }, err
}
