package inventory

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"parkett/server/inventory/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

// Allocation is seats that are kept for someone, such as the press, and that only the box office sells.
type Allocation struct {
	ID         string     `json:"id"`
	Name       string     `json:"name"`
	ReleaseAt  *time.Time `json:"releaseAt,omitempty" doc:"When the seats that are left go on general sale."`
	ReleasedAt *time.Time `json:"releasedAt,omitempty"`
	Seats      []int      `json:"seats" doc:"Those that are left."`
	Sold       int        `json:"sold" doc:"Sold or reserved from it, and not given back."`
	Version    int64      `json:"version"`
}

// ReadAllocations returns a performance's allocations, oldest first.
func ReadAllocations(ctx context.Context, q db.Querier, performanceID int64) ([]Allocation, error) {
	rows, err := sql.New(q).Allocations(ctx, performanceID)
	all := make([]Allocation, len(rows))
	for i, row := range rows {
		a := row.Allocation
		all[i] = Allocation{
			ID: db.FormatID(a.ID), Name: a.Name, ReleaseAt: a.ReleaseAt, ReleasedAt: a.ReleasedAt, Seats: row.Seats, Sold: row.Sold, Version: a.Version,
		}
	}
	return all, err
}

// LockedAllocation is an allocation that one transaction may change. It is locked before its seats are.
type LockedAllocation struct {
	ID, PerformanceID int64

	version int64
	stock   *Stock
	tx      *db.Tx
}

// AddAllocation makes an empty allocation.
func (s *Stock) AddAllocation(ctx context.Context, tx *db.Tx, performanceID int64, name string, releaseAt *time.Time) (LockedAllocation, error) {
	id, err := sql.New(tx).AddAllocation(ctx, performanceID, name, releaseAt)
	return LockedAllocation{ID: id, PerformanceID: performanceID, version: 1, stock: s, tx: tx}, nameTaken(err, name)
}

// LockAllocation refuses an id that names none of the performance's.
func (s *Stock) LockAllocation(ctx context.Context, tx *db.Tx, performanceID, id int64) (LockedAllocation, error) {
	row, err := sql.New(tx).LockAllocation(ctx, id, performanceID)
	if db.NoRows(err) {
		err = fault.New(fault.NotFound, "allocation_not_found", "There is no such allocation.")
	}
	return s.locked(tx, row), err
}

func (s *Stock) locked(tx *db.Tx, row sql.Allocation) LockedAllocation {
	return LockedAllocation{ID: row.ID, PerformanceID: row.PerformanceID, version: row.Version, stock: s, tx: tx}
}

func nameTaken(err error, name string) error {
	if cause, ok := errors.AsType[*pgconn.PgError](err); ok && cause.ConstraintName == "one_allocation_a_name" {
		return fault.ConflictField("name", "allocation_exists", "The performance already has an allocation called %q.", name)
	}
	return err
}

// Add puts seats in the allocation.
func (a LockedAllocation) Add(ctx context.Context, seats []int, memberID int64) (Outcome, error) {
	outcome, err := a.stock.Withhold(ctx, a.tx, Withholding{PerformanceID: a.PerformanceID, Seats: seats, AllocationID: a.ID, MemberID: memberID})
	if err != nil || outcome.Changed == 0 {
		return outcome, err
	}
	return outcome, sql.New(a.tx).MarkInUse(ctx, a.ID)
}

// Edit renames the allocation and sets its release, if it is still at that version.
func (a LockedAllocation) Edit(ctx context.Context, version int64, name string, releaseAt *time.Time) error {
	if version != a.version {
		return fault.Stale("allocation")
	}
	return nameTaken(sql.New(a.tx).SaveAllocation(ctx, name, releaseAt, a.ID), name)
}

// Release puts the seats that are left on general sale.
func (a LockedAllocation) Release(ctx context.Context) (Outcome, error) {
	seats, err := sql.New(a.tx).AllocatedSeats(ctx, a.ID)
	if err != nil {
		return Outcome{}, err
	}
	outcome, err := a.stock.StopWithholding(ctx, a.tx, a.PerformanceID, seats, func(p Place) bool { return p.AllocationID == a.ID })
	if err != nil {
		return outcome, err
	}
	return outcome, sql.New(a.tx).MarkReleased(ctx, a.ID)
}

// Delete releases the allocation and removes it, unless seats have been sold from it.
func (a LockedAllocation) Delete(ctx context.Context) (Outcome, error) {
	// First, so that a sale under way has ended when the sales are counted.
	outcome, err := a.Release(ctx)
	if err != nil {
		return outcome, err
	}
	all, err := ReadAllocations(ctx, a.tx, a.PerformanceID)
	if err != nil {
		return outcome, err
	}
	if slices.ContainsFunc(all, func(each Allocation) bool { return each.ID == db.FormatID(a.ID) && each.Sold > 0 }) {
		return outcome, fault.New(fault.Conflict, "has_sales", "Seats have been sold from the allocation. Release it instead.")
	}
	return outcome, sql.New(a.tx).DeleteAllocation(ctx, a.ID)
}

// ReleaseDue releases the allocations whose time has come. Any number of nodes may run it at once.
func (s *Stock) ReleaseDue(ctx context.Context, pool *db.Pool) error {
	due, err := sql.New(pool).AnyAllocationDue(ctx)
	for due && err == nil {
		err = pool.InTx(ctx, func(tx *db.Tx) error {
			row, err := sql.New(tx).LockDueAllocation(ctx)
			if err == nil {
				_, err = s.locked(tx, row).Release(ctx)
			}
			return err
		})
	}
	if db.NoRows(err) {
		return nil
	}
	return err
}
