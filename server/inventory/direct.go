package inventory

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parkett/realtime/wire"
	"parkett/server/inventory/internal/sql"
	"parkett/server/platform/db"
)

// SellDirect gives an order, for the box office, seats that are free or in an allocation.
func SellDirect(seats []Seat, order uuid.UUID) []Move {
	all := Sell(seats, order, order)
	for i := range all {
		all[i].direct = true
	}
	return all
}

// lockAllocated returns the seats that direct moves take from allocations. It locks the
// seats of all the moves first, since why a seat is withheld changes only under its lock.
// Without a direct move it does nothing.
func lockAllocated(ctx context.Context, tx *db.Tx, moves []Move) (allocated []Seat, err error) {
	if !slices.ContainsFunc(moves, func(move Move) bool { return move.direct }) {
		return nil, nil
	}
	var all, direct []Seat
	for _, move := range moves {
		if all = append(all, move.seat); move.direct {
			direct = append(direct, move.seat)
		}
	}
	performanceIDs, indexes := Columns(all)
	if err := sql.New(tx).LockSeats(ctx, performanceIDs, indexes); err != nil {
		return nil, err
	}
	performanceIDs, indexes = Columns(direct)
	rows, err := sql.New(tx).AllocatedAmong(ctx, performanceIDs, indexes)
	for _, row := range rows {
		allocated = append(allocated, Seat{PerformanceID: row.PerformanceID, Index: row.Seat})
	}
	return allocated, err
}

func noteAllocationSales(ctx context.Context, tx *db.Tx, sold []Seat) error {
	if len(sold) == 0 {
		return nil
	}
	performanceIDs, indexes := Columns(sold)
	return sql.New(tx).NoteAllocationSales(ctx, performanceIDs, indexes)
}

// returnToAllocations gives the seats that orders have just let go back to the allocations that
// they were sold from, if those last, and corrects their states in moved. A basket's seats cost nothing here.
func returnToAllocations(ctx context.Context, tx *db.Tx, moved []sql.MoveRow) error {
	var returned []Seat
	for _, row := range moved {
		if row.Done && wire.State(row.Was) == wire.Sold && wire.State(row.State) != wire.Sold {
			returned = append(returned, Seat{PerformanceID: row.PerformanceID, Index: row.Seat})
		}
	}
	if len(returned) == 0 {
		return nil
	}
	performanceIDs, indexes := Columns(returned)
	back, err := sql.New(tx).EndAllocationSales(ctx, performanceIDs, indexes)
	for i, row := range moved {
		if slices.Contains(back, sql.EndAllocationSalesRow{PerformanceID: row.PerformanceID, Seat: row.Seat}) {
			moved[i].State = int16(wire.Blocked)
		}
	}
	return err
}
