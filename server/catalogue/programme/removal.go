package programme

import (
	"context"

	"parkett/server/catalogue"
	"parkett/server/platform/fault"
)

const hasSales = "has_sales"

// Effects are what deleting some performances would take along, and what stands in its way.
type Effects struct {
	Performances int  `json:"performances"`
	Withheld     int  `json:"withheld" doc:"Seats that are blocked or in an allocation."`
	Sold         int  `json:"sold"`
	Held         int  `json:"held" doc:"Seats in baskets."`
	Orders       int  `json:"orders" doc:"Also unpaid and returned ones: the books name them, and a payment may yet arrive."`
	Rehearsals   int  `json:"rehearsals"`
	Packages     int  `json:"packages"`
	Deletable    bool `json:"deletable"`
}

func (d *desk) effects(ctx context.Context, ids []int64) (Effects, error) {
	taken, err := d.q.CountTaken(ctx, ids)
	if err != nil {
		return Effects{}, err
	}
	its, err := d.q.CountBelongings(ctx, ids)
	return Effects{
		Performances: len(ids) - its.Rehearsals, Withheld: its.Withheld, Sold: taken.Sold, Held: taken.Held, Orders: its.Orders,
		Rehearsals: its.Rehearsals, Packages: its.Packages, Deletable: taken.Sold+taken.Held+its.Orders+its.Rehearsals+its.Packages == 0,
	}, err
}

func (d *desk) eventEffects(ctx context.Context, id int64) (Effects, error) {
	if _, err := d.q.Event(ctx, id); err != nil {
		return Effects{}, orMissing(err, catalogue.EventNotFound())
	}
	ids, err := d.performanceIDs(ctx, id)
	if err != nil {
		return Effects{}, err
	}
	return d.effects(ctx, ids)
}

func (d *desk) performanceEffects(ctx context.Context, id int64) (Effects, error) {
	if _, err := d.q.Performance(ctx, id); err != nil {
		return Effects{}, orMissing(err, catalogue.PerformanceNotFound())
	}
	return d.effects(ctx, []int64{id})
}

// checkNoneTaken refuses if anyone has a seat, and otherwise keeps it so until the transaction ends.
func (d *desk) checkNoneTaken(ctx context.Context, field string, ids []int64) error {
	check := func() error {
		taken, err := d.q.CountTaken(ctx, ids)
		if err == nil && taken.Sold+taken.Held > 0 {
			err = fault.ConflictField(field, hasSales, "%d seats are sold and %d are in baskets.", taken.Sold, taken.Held)
		}
		return err
	}
	// Asked first without locks, so that a refusal never holds up a sale.
	if err := check(); err != nil {
		return err
	}
	if err := d.Stock.LockSeats(ctx, d.tx, ids); err != nil {
		return err
	}
	return check()
}

func (d *desk) checkRemovable(ctx context.Context, field string, ids []int64) error {
	if err := d.checkNoneTaken(ctx, field, ids); err != nil {
		return err
	}
	its, err := d.q.CountBelongings(ctx, ids)
	switch {
	case err != nil:
		return err
	case its.Rehearsals > 0:
		return fault.New(fault.Conflict, "has_rehearsals", "It has %d rehearsals. Delete those first.", its.Rehearsals)
	case its.Orders > 0:
		return fault.ConflictField(field, hasSales, "%d orders have been made for it.", its.Orders)
	case its.Packages > 0:
		return fault.ConflictField(field, "in_package", "It is in %d packages. Take it out of those first.", its.Packages)
	}
	return nil
}

// remove deletes performances that checkRemovable has passed.
func (d *desk) remove(ctx context.Context, ids []int64) error {
	if err := d.Stock.RemoveSeats(ctx, d.tx, ids); err != nil {
		return err
	}
	d.Catalogue.Changed(d.tx, ids...)
	return d.q.DeletePerformances(ctx, ids)
}

func (d *desk) deletePerformance(ctx context.Context, id int64, version int) error {
	if _, err := d.lockPerformance(ctx, id, version, 0); err != nil {
		return err
	}
	if err := d.checkRemovable(ctx, "", []int64{id}); err != nil {
		return err
	}
	return d.remove(ctx, []int64{id})
}

func (d *desk) deleteEvent(ctx context.Context, id int64, version int) error {
	_, ids, err := d.lockEventAt(ctx, id, version)
	if err != nil {
		return err
	}
	if err := d.checkRemovable(ctx, "", ids); err != nil {
		return err
	}
	if err := d.remove(ctx, ids); err != nil {
		return err
	}
	return d.q.DeleteEvent(ctx, id)
}
