package seatcontrol

import (
	"context"
	"fmt"
	"time"

	"parkett/server/access"
	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

const (
	longestName     = 60
	mostAllocations = 50
)

// Terms are an allocation's name, and when it releases itself.
type Terms struct {
	Name      string     `json:"name" doc:"At most 60 characters, and unique at the performance."`
	ReleaseAt *time.Time `json:"releaseAt,omitempty" doc:"When the seats that are left go on general sale. Never if absent."`
}

// NewAllocation makes an allocation of some seats.
type NewAllocation struct {
	Terms
	Selection
}

// AllocationEdit replaces an allocation's terms.
type AllocationEdit struct {
	Terms
	Version int64 `json:"version"`
}

// Allocated is the allocation that was made.
type Allocated struct {
	ID string `json:"id"`
	inventory.Outcome
}

func (t Terms) checked() (_ Terms, err error) {
	switch t.Name, err = oneLine("name", t.Name, longestName); {
	case err != nil:
	case t.Name == "":
		err = fault.InvalidField("name", "name_required", "Give the allocation a name.")
	case t.ReleaseAt != nil && !t.ReleaseAt.After(time.Now()):
		err = fault.InvalidField("releaseAt", "release_passed", "The time of release has passed.")
	}
	return t, err
}

func (s *Service) allocate(ctx context.Context, id int64, wanted NewAllocation) (made Allocated, err error) {
	terms, err := wanted.checked()
	if err != nil {
		return made, err
	}
	made.Outcome, err = s.change(ctx, id, wanted.Selection, func(tx *db.Tx, _ *catalogue.Offer, seats []int) (outcome inventory.Outcome, err error) {
		others, err := inventory.ReadAllocations(ctx, tx, id)
		if err != nil {
			return outcome, err
		}
		if len(others) >= mostAllocations {
			return outcome, fault.New(fault.Conflict, "too_many_allocations", "A performance can have %d allocations.", mostAllocations).With(fault.Facts{Max: mostAllocations})
		}
		allocation, err := s.Stock.AddAllocation(ctx, tx, id, terms.Name, terms.ReleaseAt)
		if err != nil {
			return outcome, err
		}
		made.ID = db.FormatID(allocation.ID)
		return addTo(ctx, allocation, seats)
	})
	return made, err
}

func addTo(ctx context.Context, allocation inventory.LockedAllocation, seats []int) (inventory.Outcome, error) {
	outcome, err := allocation.Add(ctx, seats, access.CallerFrom(ctx).ID)
	httpx.Describe(ctx, fmt.Sprintf("Put %d seats in allocation %d at performance %d", outcome.Changed, allocation.ID, allocation.PerformanceID))
	return outcome, err
}

// lockAllocation refuses another performance's allocation.
func (s *Service) lockAllocation(ctx context.Context, tx *db.Tx, at AllocationPath) (inventory.LockedAllocation, error) {
	return s.Stock.LockAllocation(ctx, tx, db.ParseID(at.ID), db.ParseID(at.AllocationID))
}

func (s *Service) allocateMore(ctx context.Context, at AllocationPath, selection Selection) (inventory.Outcome, error) {
	return s.change(ctx, db.ParseID(at.ID), selection, func(tx *db.Tx, _ *catalogue.Offer, seats []int) (inventory.Outcome, error) {
		allocation, err := s.lockAllocation(ctx, tx, at)
		if err != nil {
			return inventory.Outcome{}, err
		}
		return addTo(ctx, allocation, seats)
	})
}

func (s *Service) deallocate(ctx context.Context, id int64, selection Selection) (inventory.Outcome, error) {
	return s.change(ctx, id, selection, func(tx *db.Tx, _ *catalogue.Offer, seats []int) (inventory.Outcome, error) {
		outcome, err := s.Stock.StopWithholding(ctx, tx, id, seats, func(p inventory.Place) bool { return !p.Blocked() })
		httpx.Describe(ctx, fmt.Sprintf("Took %d seats out of allocations at performance %d", outcome.Changed, id))
		return outcome, err
	})
}

// withAllocation runs work on a locked allocation. done names it for the audit log, as in "Released".
func (s *Service) withAllocation(
	ctx context.Context, at AllocationPath, done string, work func(inventory.LockedAllocation, context.Context) (inventory.Outcome, error),
) (outcome inventory.Outcome, err error) {
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		allocation, err := s.lockAllocation(ctx, tx, at)
		if err != nil {
			return err
		}
		httpx.Describe(ctx, fmt.Sprintf("%s allocation %d at performance %d", done, allocation.ID, allocation.PerformanceID))
		outcome, err = work(allocation, ctx)
		return err
	})
	return outcome, err
}

func (s *Service) editAllocation(ctx context.Context, at AllocationPath, edit AllocationEdit) (Control, error) {
	terms, err := edit.checked()
	if err != nil {
		return Control{}, err
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		allocation, err := s.lockAllocation(ctx, tx, at)
		if err != nil {
			return err
		}
		httpx.Describe(ctx, fmt.Sprintf("Changed allocation %d at performance %d", allocation.ID, allocation.PerformanceID))
		return allocation.Edit(ctx, edit.Version, terms.Name, terms.ReleaseAt)
	})
	if err != nil {
		return Control{}, err
	}
	return s.show(ctx, db.ParseID(at.ID))
}
