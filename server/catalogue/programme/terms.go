package programme

import (
	"context"
	"fmt"
	"time"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

// Terms are where and how a performance is sold. Times are in the venue's zone, as 2027-03-27T10:00.
type Terms struct {
	HallID       string         `json:"hallId"`
	Distanced    bool           `json:"distanced,omitempty" doc:"Only blocks of seats that keep their distance are sold."`
	PriceTableID string         `json:"priceTableId,omitempty" doc:"If empty, it keeps the prices that it has, as its own."`
	PriorityFrom WallTime       `json:"priorityFrom,omitempty" doc:"Opens a window before the general sale."`
	PriorityFor  catalogue.Lock `json:"priorityFor,omitempty" maxItems:"100" doc:"Who may buy in that window, besides those with a promo code for it: login, member, member:ID or access. With code alone, nobody else. Members if absent."`
	SaleFrom     WallTime       `json:"saleFrom,omitempty" doc:"When the general sale opens. At once if empty."`
	CloseMinutes int            `json:"closeMinutes,omitempty" minimum:"0" maximum:"525600" doc:"How long before the start the sale closes."`
	Limits       []Limit        `json:"limits,omitempty" maxItems:"50"`
	Publishing   Publishing     `json:"publishing"`

	PayLaterHours int `json:"payLaterHours,omitempty" minimum:"0" maximum:"8760" doc:"How long customers can reserve seats by themselves. With 0 they cannot."`
}

// Limit is the most tickets that one customer may have.
type Limit struct {
	PriceTypeID string `json:"priceTypeId,omitempty" doc:"Empty for all price types together."`
	Most        int    `json:"most" minimum:"1" maximum:"10000"`
}

func (d *desk) termsOf(ctx context.Context, p sql.Performance) (Terms, error) {
	terms := Terms{
		HallID: db.FormatID(p.HallID), Distanced: p.Distanced, PriceTableID: formatID(p.PriceTableID),
		PriorityFrom: d.wall(p.PriorityFrom), SaleFrom: d.wall(&p.SaleFrom), Publishing: d.publishing(p.PublishAt),
		CloseMinutes: max(0, int(p.StartsAt.Sub(p.SaleUntil).Minutes())), PayLaterHours: p.PayLaterHours,
	}
	if p.PriorityFrom != nil {
		terms.PriorityFor = p.PriorityFor
	}
	limits, err := d.q.Limits(ctx, p.ID)
	for _, limit := range limits {
		terms.Limits = append(terms.Limits, Limit{PriceTypeID: formatID(limit.PriceTypeID), Most: limit.Most})
	}
	return terms, err
}

// times works out the instants for one start. before is the performance as it is stored, or empty for a new one.
func (c clock) times(terms Terms, start time.Time, before sql.Performance) (set sql.SetTermsParams, err error) {
	set = sql.SetTermsParams{
		ID: before.ID, Version: before.Version + 1, StartsAt: start, SaleUntil: start.Add(-time.Duration(terms.CloseMinutes) * time.Minute),
		PayLaterHours: terms.PayLaterHours,
		// A minute ago, for nodes whose clocks are behind.
		SaleFrom: c.now.Add(-time.Minute),
	}
	if terms.SaleFrom != "" {
		if set.SaleFrom, err = c.instant("saleFrom", terms.SaleFrom, &before.SaleFrom); err != nil {
			return set, err
		}
	}
	if !set.SaleFrom.Before(set.SaleUntil) {
		return set, fault.InvalidField("saleFrom", "sale_never_open", "The sale for %s would close before it opens.", c.wall(&start))
	}
	if terms.PriorityFrom != "" {
		from, err := c.instant("priorityFrom", terms.PriorityFrom, before.PriorityFrom)
		if err != nil {
			return set, err
		}
		if set.PriorityFrom = &from; !from.Before(set.SaleFrom) {
			return set, fault.InvalidField("priorityFrom", "priority_too_late", "The priority window must open before the general sale.")
		}
	}
	if len(terms.PriorityFor) == 0 {
		terms.PriorityFor = catalogue.Lock{"member"}
	}
	if set.PriorityFor, err = terms.PriorityFor.Tidy("priorityFor"); err != nil {
		return set, err
	}
	set.PublishAt, err = c.publishAt(terms.Publishing, before.PublishAt)
	return set, err
}

func (d *desk) checkLimits(ctx context.Context, limits []Limit) error {
	types, err := d.priceTypeIDs(ctx)
	if err != nil {
		return err
	}
	named := map[string]bool{}
	for i, limit := range limits {
		field := fmt.Sprint("limits.", i, ".priceTypeId")
		if limit.PriceTypeID != "" && !types[limit.PriceTypeID] {
			return fault.InvalidField(field, priceTypeNotFound, "There is no such price type.")
		}
		if named[limit.PriceTypeID] {
			return fault.InvalidField(field, "named_twice", "There are two limits on the same tickets.")
		}
		named[limit.PriceTypeID] = true
	}
	return nil
}

func (d *desk) setTerms(ctx context.Context, times sql.SetTermsParams, limits []Limit) error {
	if err := d.q.SetTerms(ctx, times); err != nil {
		return err
	}
	if err := d.q.ClearLimits(ctx, []int64{times.ID}); err != nil {
		return err
	}
	for _, given := range limits {
		limit := catalogue.Limit{PerformanceID: times.ID, Most: given.Most}
		if given.PriceTypeID != "" {
			limit.PriceTypeID = new(db.ParseID(given.PriceTypeID))
		}
		if err := catalogue.SetLimit(ctx, d.tx, limit); err != nil {
			return err
		}
	}
	return nil
}
