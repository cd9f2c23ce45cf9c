package supplements

import (
	"context"
	"errors"

	"parkett/server/catalogue"
	"parkett/server/forms"
	"parkett/server/inventory"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/supplements/internal/sql"
)

// Content is what staff say about an item.
type Content struct {
	Type         string       `json:"type" enum:"cloakroom,parking,programme,tour"`
	Name         i18n.Text    `json:"name"`
	Description  i18n.Text    `json:"description"`
	Instructions i18n.Text    `json:"instructions" doc:"What a buyer does on the night."`
	Price        money.Amount `json:"price" minimum:"0" maximum:"10000000" doc:"A cloakroom's is for the venue's own events, and at 0 it is not sold there."`
	VATClass     string       `json:"vatClass" maxLength:"100"`
	Stock        *int32       `json:"stock,omitempty" minimum:"0" maximum:"1000000" doc:"For each performance. Absent for no limit."`
	EventIDs     []string     `json:"eventIds" maxItems:"500" uniqueItems:"true" doc:"Empty for all events."`
	OnSale       bool         `json:"onSale"`
	Upsell       bool         `json:"upsell" doc:"The checkout offers it."`
}

func (c Content) clean(ctx context.Context, tx *db.Tx) (p sql.AddParams, err error) {
	p = sql.AddParams{Type: c.Type, Price: c.Price, VatClass: c.VATClass, Stock: c.Stock, EventIds: db.ParseIDs(c.EventIDs), OnSale: c.OnSale, Upsell: c.Upsell}
	if p.Name, err = (forms.Wording{Most: 80, Required: true}).CleanAll("name", c.Name); err != nil {
		return p, err
	}
	httpx.Describe(ctx, p.Name.In(i18n.Default))
	if p.Description, err = (forms.Wording{Most: 300}).CleanAll("description", c.Description); err != nil {
		return p, err
	}
	if p.Instructions, err = (forms.Wording{Most: 300}).CleanAll("instructions", c.Instructions); err != nil {
		return p, err
	}
	known, err := sql.New(tx).HasVATClass(ctx, c.VATClass)
	if err != nil {
		return p, err
	}
	if !known {
		return p, fault.InvalidField("vatClass", "vat_class_not_found", "There is no VAT class %q.", c.VATClass)
	}
	events, err := sql.New(tx).CountEvents(ctx, p.EventIds)
	if err == nil && events != len(p.EventIds) {
		err = fault.InvalidField("eventIds", "event_not_found", "One of the events does not exist.")
	}
	return p, err
}

// Add stores a new item and returns its id.
func Add(ctx context.Context, tx *db.Tx, c Content) (int64, error) {
	p, err := c.clean(ctx, tx)
	if err != nil {
		return 0, err
	}
	return sql.New(tx).Add(ctx, p)
}

// lock returns the item's pools.
func lock(ctx context.Context, tx *db.Tx, id int64, version int) ([]sql.PoolsOfRow, error) {
	row, err := sql.New(tx).Lock(ctx, id)
	switch {
	case db.NoRows(err):
		return nil, notFound()
	case err != nil:
		return nil, err
	case row.Version != version:
		return nil, fault.Stale("item")
	}
	httpx.Describe(ctx, row.Name.In(i18n.Default))
	return sql.New(tx).PoolsOf(ctx, id)
}

func change(ctx context.Context, tx *db.Tx, id int64, c Change) error {
	pools, err := lock(ctx, tx, id, c.Version)
	if err != nil {
		return err
	}
	p, err := c.clean(ctx, tx)
	if err != nil {
		return err
	}
	for _, pool := range pools {
		err := inventory.ResizePool(ctx, tx, pool.PoolID, capacity(c.Stock))
		if refusal, ok := errors.AsType[*fault.Error](err); ok {
			if !pool.Coming {
				continue
			}
			refusal.Facts.Field = "stock"
		}
		if err != nil {
			return err
		}
	}
	return sql.New(tx).Change(ctx, sql.ChangeParams{
		ID: id, Type: p.Type, Name: p.Name, Description: p.Description, Instructions: p.Instructions, Price: p.Price,
		VatClass: p.VatClass, Stock: p.Stock, EventIds: p.EventIds, OnSale: p.OnSale, Upsell: p.Upsell,
	})
}

func remove(ctx context.Context, tx *db.Tx, id int64, version int) error {
	pools, err := lock(ctx, tx, id, version)
	if err != nil {
		return err
	}
	for _, pool := range pools {
		if err := inventory.DeletePool(ctx, tx, pool.PoolID); err != nil {
			return err
		}
	}
	switch sold, err := sql.New(tx).HasSales(ctx, id); {
	case err != nil:
		return err
	case sold:
		return fault.New(fault.Conflict, "has_sales", "What has been sold cannot be deleted.")
	}
	return sql.New(tx).Delete(ctx, id)
}

// SetExternal says whether an outside promoter puts an event on, so that its cloakroom has the fee.
func SetExternal(ctx context.Context, tx *db.Tx, eventID int64, external bool) error {
	title, err := sql.New(tx).LockEvent(ctx, eventID)
	if db.NoRows(err) {
		return catalogue.EventNotFound()
	}
	if err != nil {
		return err
	}
	httpx.Describe(ctx, title.In(i18n.Default))
	if external {
		return sql.New(tx).MarkExternal(ctx, eventID)
	}
	return sql.New(tx).UnmarkExternal(ctx, eventID)
}
