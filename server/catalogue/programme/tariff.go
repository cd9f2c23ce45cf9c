package programme

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
)

// Prices are what a price table holds, and what a performance gets from it.
type Prices struct {
	VATClass   string        `json:"vatClass"`
	BookingFee *money.Amount `json:"bookingFee,omitempty" minimum:"0" maximum:"100000000" doc:"The venue's if absent."`
	Bands      []Band        `json:"bands" minItems:"1" maxItems:"100"`
}

// Band is the prices in one price band.
type Band struct {
	Name    string                  `json:"name" doc:"As the hall's plan names it, in any letter case."`
	Amounts map[string]money.Amount `json:"amounts" doc:"With VAT, by price type's id. A type that is absent is not sold in the band."`
}

// tariff is prices, with the table that they come from, if any.
type tariff struct {
	Prices
	tableID *int64
}

func (d *desk) tableTariff(ctx context.Context, id int64) (tariff, error) {
	// Or a change to the table that is under way would miss the performance.
	if err := d.q.SharePriceTable(ctx, id); err != nil {
		return tariff{}, err
	}
	table, err := d.priceTable(ctx, id)
	if fault.Code(err) == priceTableNotFound {
		err = fault.InvalidField("priceTableId", priceTableNotFound, "There is no such price table.")
	}
	return tariff{Prices: table.Prices, tableID: &id}, err
}

func (d *desk) ownTariff(ctx context.Context, p sql.Performance) (tariff, error) {
	names, err := d.bandsOf(ctx, p.PlanHash)
	if err != nil {
		return tariff{}, err
	}
	own := Prices{VATClass: p.VatClass, BookingFee: p.BookingFee}
	for _, name := range names {
		own.Bands = append(own.Bands, Band{Name: name, Amounts: map[string]money.Amount{}})
	}
	rows, err := d.q.OwnPrices(ctx, p.ID)
	for _, row := range rows {
		own.Bands[row.Band].Amounts[db.FormatID(row.PriceTypeID)] = row.Amount
	}
	return tariff{Prices: own}, err
}

func (d *desk) bandsOf(ctx context.Context, planHash string) ([]string, error) {
	if bands, read := d.bands[planHash]; read {
		return bands, nil
	}
	document, err := d.q.Plan(ctx, planHash)
	if err != nil {
		return nil, err
	}
	var plan struct{ Bands []string }
	err = json.Unmarshal(document, &plan)
	d.bands[planHash] = plan.Bands
	return plan.Bands, err
}

// band prefers the exact name, since a plan may have both a band "a" and a band "A".
func (p Prices) band(name string) (Band, bool) {
	name = strings.Join(strings.Fields(norm.NFC.String(name)), " ")
	at := slices.IndexFunc(p.Bands, func(band Band) bool { return band.Name == name })
	if at < 0 {
		at = slices.IndexFunc(p.Bands, func(band Band) bool { return strings.EqualFold(band.Name, name) })
	}
	if at < 0 {
		return Band{}, false
	}
	return p.Bands[at], true
}

// price replaces a performance's prices. A refusal of a band without any carries facts.
func (d *desk) price(ctx context.Context, performanceID int64, bands []string, t tariff, facts fault.Facts) error {
	var rows []catalogue.Price
	for i, name := range bands {
		band, found := t.band(name)
		if !found {
			facts.Band = name
			return fault.New(fault.Invalid, "band_not_priced", "The hall has a band %q, which has no prices.", name).With(facts)
		}
		for typeID, amount := range band.Amounts {
			rows = append(rows, catalogue.Price{Band: i, TypeID: db.ParseID(typeID), Amount: amount})
		}
	}
	err := d.q.SetCharges(ctx, sql.SetChargesParams{ID: performanceID, PriceTableID: t.tableID, VatClass: t.VATClass, BookingFee: t.BookingFee})
	if err == nil {
		err = catalogue.AddPrices(ctx, d.tx, performanceID, rows)
	}
	return err
}
