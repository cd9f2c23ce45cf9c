package programme

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme/internal/sql"
	"parkett/server/forms"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
)

const (
	priceTableNotFound = "price_table_not_found"
	highestPrice       = 1_000_000_00
	// allTables is the id by which the query lists every table.
	allTables = -1
)

// NewPriceTable is a price table's content.
type NewPriceTable struct {
	Name string `json:"name" doc:"Only staff see it."`
	Prices
}

// PriceTableChange replaces a price table.
type PriceTableChange struct {
	Version int `json:"version"`
	NewPriceTable
}

// PriceTable is prices that many performances can follow.
type PriceTable struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	NewPriceTable
	Upcoming int `json:"upcoming" doc:"The performances that a change would reach."`
}

func missingTable() error {
	return fault.New(fault.NotFound, priceTableNotFound, "There is no such price table.")
}

func (d *desk) priceTables(ctx context.Context, id int64) ([]PriceTable, error) {
	rows, err := d.q.PriceTables(ctx, id)
	if err != nil {
		return nil, err
	}
	tables, ids, byID := make([]PriceTable, len(rows)), make([]int64, len(rows)), map[int64]*PriceTable{}
	for i, row := range rows {
		t := row.PriceTable
		tables[i] = PriceTable{
			ID: db.FormatID(t.ID), Version: t.Version, Upcoming: row.Upcoming,
			NewPriceTable: NewPriceTable{Name: t.Name, Prices: Prices{VATClass: t.VatClass, BookingFee: t.BookingFee, Bands: []Band{}}},
		}
		ids[i], byID[t.ID] = t.ID, &tables[i]
	}
	prices, err := d.q.TablePrices(ctx, ids)
	for _, price := range prices {
		t := byID[price.PriceTableID]
		if price.Position == len(t.Bands) {
			t.Bands = append(t.Bands, Band{Name: price.Band, Amounts: map[string]money.Amount{}})
		}
		t.Bands[price.Position].Amounts[db.FormatID(price.PriceTypeID)] = price.Amount
	}
	return tables, err
}

func (d *desk) priceTable(ctx context.Context, id int64) (PriceTable, error) {
	tables, err := d.priceTables(ctx, id)
	if err != nil {
		return PriceTable{}, err
	}
	if len(tables) == 0 {
		return PriceTable{}, missingTable()
	}
	return tables[0], nil
}

// followers are the performances that a change to a table would reach.
func (d *desk) followers(ctx context.Context, id int64) ([]Date, error) {
	if _, err := d.priceTable(ctx, id); err != nil {
		return nil, err
	}
	ids, err := d.q.Followers(ctx, id)
	if err != nil {
		return nil, err
	}
	return d.dates(ctx, ids)
}

func (d *desk) addPriceTable(ctx context.Context, table NewPriceTable) (int64, error) {
	if err := d.cleanTable(ctx, &table); err != nil {
		return 0, err
	}
	httpx.Describe(ctx, table.Name)
	id, err := d.q.AddPriceTable(ctx, table.Name, table.VATClass, table.BookingFee)
	if err != nil {
		return 0, orNameTaken(err, table.Name)
	}
	return id, d.fillTable(ctx, id, table.Bands)
}

func (d *desk) lockPriceTable(ctx context.Context, id int64, version int) error {
	stored, err := d.q.LockPriceTable(ctx, id)
	if err == nil && stored != version {
		return fault.Stale("price table")
	}
	return orMissing(err, missingTable())
}

// changePriceTable reprices the table's upcoming performances. Lines in baskets and orders have their own copies.
func (d *desk) changePriceTable(ctx context.Context, id int64, change PriceTableChange) error {
	if err := d.lockPriceTable(ctx, id, change.Version); err != nil {
		return err
	}
	table := change.NewPriceTable
	if err := d.cleanTable(ctx, &table); err != nil {
		return err
	}
	err := d.q.ChangePriceTable(ctx, sql.ChangePriceTableParams{ID: id, Name: table.Name, VatClass: table.VATClass, BookingFee: table.BookingFee})
	if err != nil {
		return orNameTaken(err, table.Name)
	}
	if err := d.fillTable(ctx, id, table.Bands); err != nil {
		return err
	}
	followers, err := d.q.LockFollowers(ctx, id)
	if err != nil {
		return err
	}
	httpx.Describe(ctx, fmt.Sprintf("%s, for %d performances", table.Name, len(followers)))
	for _, p := range followers {
		bands, err := d.bandsOf(ctx, p.PlanHash)
		if err != nil {
			return err
		}
		facts := fault.Facts{Field: "bands", Performance: p.Title.In(i18n.From(ctx))}
		if err := d.price(ctx, p.ID, bands, tariff{Prices: table.Prices, tableID: &id}, facts); err != nil {
			return err
		}
		d.Catalogue.Changed(d.tx, p.ID)
	}
	return nil
}

// deletePriceTable leaves its performances their prices, as their own.
func (d *desk) deletePriceTable(ctx context.Context, id int64, version int) error {
	if err := d.lockPriceTable(ctx, id, version); err != nil {
		return err
	}
	table, err := d.priceTable(ctx, id)
	if err != nil {
		return err
	}
	httpx.Describe(ctx, table.Name)
	return d.q.DeletePriceTable(ctx, id)
}

func (d *desk) fillTable(ctx context.Context, id int64, bands []Band) error {
	var rows []sql.AddTablePricesParams
	for i, band := range bands {
		for typeID, amount := range band.Amounts {
			rows = append(rows, sql.AddTablePricesParams{PriceTableID: id, Position: i, Band: band.Name, PriceTypeID: db.ParseID(typeID), Amount: amount})
		}
	}
	err := d.q.ClearTablePrices(ctx, id)
	if err == nil {
		_, err = d.q.AddTablePrices(ctx, rows)
	}
	return err
}

func (d *desk) cleanTable(ctx context.Context, table *NewPriceTable) (err error) {
	name := forms.Wording{Most: 200, Required: true}
	if table.Name, err = name.Clean("name", table.Name); err != nil {
		return err
	}
	if table.VATClass, err = name.Clean("vatClass", table.VATClass); err != nil {
		return err
	}
	known, err := d.q.HasVATClass(ctx, table.VATClass)
	if err != nil {
		return err
	}
	if !known {
		return fault.InvalidField("vatClass", vatClassNotFound, "There is no VAT class %q.", table.VATClass)
	}
	types, err := d.priceTypeIDs(ctx)
	if err != nil {
		return err
	}
	for i := range table.Bands {
		band, field := &table.Bands[i], fmt.Sprint("bands.", i)
		if band.Name, err = name.Clean(field+".name", band.Name); err != nil {
			return err
		}
		if slices.ContainsFunc(table.Bands[:i], func(other Band) bool { return other.Name == band.Name }) {
			return fault.InvalidField(field+".name", "named_twice", "The band %q is named twice.", band.Name)
		}
		if err := band.checkAmounts(field+".amounts.", types, d.venue.DefaultPriceTypeID); err != nil {
			return err
		}
	}
	return nil
}

func (b Band) checkAmounts(field string, types map[string]bool, defaultType string) error {
	for _, typeID := range slices.Sorted(maps.Keys(b.Amounts)) {
		if !types[typeID] {
			return fault.InvalidField(field[:len(field)-1], priceTypeNotFound, "There is no price type %.20q.", typeID)
		}
		if amount := b.Amounts[typeID]; amount < 0 || amount > highestPrice {
			return fault.New(fault.Invalid, "invalid_price", "A price is from 0 to %d.", highestPrice).With(fault.Facts{Field: field + typeID, Max: highestPrice})
		}
	}
	// A seat that is tapped is held at the default price type.
	if _, priced := b.Amounts[defaultType]; !priced {
		return fault.InvalidField(field+defaultType, "default_price_required", "The band %q needs a price for the default price type.", b.Name)
	}
	return nil
}

func orNameTaken(err error, name string) error {
	if db.Violation(err) {
		return nameTaken(name)
	}
	return err
}

func nameTaken(name string) error {
	return fault.ConflictField("name", "name_taken", "There is already one named %q.", name)
}

// Adopt has a performance follow the table of that name, which is made from the performance's own prices if there is none.
func Adopt(ctx context.Context, tx *db.Tx, offer *catalogue.Offer, name string) error {
	d, err := openDesk(ctx, nil, tx)
	if err != nil {
		return err
	}
	p, err := d.q.Performance(ctx, offer.ID)
	if err != nil {
		return err
	}
	d.bands[p.PlanHash] = offer.Plan.Bands
	id, err := d.q.PriceTableByName(ctx, name)
	if db.NoRows(err) {
		var own tariff
		if own, err = d.ownTariff(ctx, p); err == nil {
			id, err = d.addPriceTable(ctx, NewPriceTable{Name: name, Prices: own.Prices})
		}
	}
	if err != nil {
		return err
	}
	return d.follow(ctx, p, db.FormatID(id))
}
