package programme

import (
	"context"
	"net/http"

	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

// PriceTypes are listed in the order that the shop offers them.
type PriceTypes struct {
	Items []PriceType `json:"items"`
}

// PriceTables are listed by name.
type PriceTables struct {
	Items []PriceTable `json:"items"`
}

// Dates are listed by start.
type Dates struct {
	Items []Date `json:"items"`
}

// VATClasses are listed by name.
type VATClasses struct {
	Items []VATClass `json:"items"`
}

type classAtVersion struct {
	Name    string `query:"name" required:"true"`
	Version int    `query:"version" required:"true"`
}

func (s *Service) priceTypeRoutes(api *httpx.API) {
	const all, one = "/price-types", "/price-types/{id}"
	answer(s, api, httpx.StaffRoute("listPriceTypes", http.MethodGet, all, "catalogue:read", "The price types"),
		func(ctx context.Context, d *desk, _ *nothing) (PriceTypes, error) {
			types, err := d.priceTypes(ctx)
			return PriceTypes{Items: types}, err
		})
	answer(s, api, editing("addPriceType", http.MethodPost, all, "Add a price type"),
		func(ctx context.Context, d *desk, in *with[NewPriceType]) (PriceType, error) {
			return d.addPriceType(ctx, in.Body)
		})
	answer(s, api, editing("editPriceType", http.MethodPut, one, "Replace a price type"),
		func(ctx context.Context, d *desk, in *httpx.ByIDWith[PriceTypeChange]) (PriceType, error) {
			return d.changePriceType(ctx, db.ParseID(in.ID), in.Body)
		})
	byID(s, api, editing("getPriceTypeUse", http.MethodGet, one+"/use", "Where a price type is used"), (*desk).priceTypeUse)
	deleting(s, api, editing("deletePriceType", http.MethodDelete, one, "Delete a price type that nothing uses"), (*desk).deletePriceType)
}

func (s *Service) priceTableRoutes(api *httpx.API) {
	const all, one = "/price-tables", "/price-tables/{id}"
	answer(s, api, editing("listPriceTables", http.MethodGet, all, "The price tables"),
		func(ctx context.Context, d *desk, _ *nothing) (PriceTables, error) {
			tables, err := d.priceTables(ctx, allTables)
			return PriceTables{Items: tables}, err
		})
	answer(s, api, editing("addPriceTable", http.MethodPost, all, "Add a price table"),
		func(ctx context.Context, d *desk, in *with[NewPriceTable]) (PriceTable, error) {
			id, err := d.addPriceTable(ctx, in.Body)
			if err != nil {
				return PriceTable{}, err
			}
			return d.priceTable(ctx, id)
		})
	answer(s, api, editing("changePriceTable", http.MethodPut, one, "Replace a price table, and the prices of its upcoming performances"),
		func(ctx context.Context, d *desk, in *httpx.ByIDWith[PriceTableChange]) (PriceTable, error) {
			id := db.ParseID(in.ID)
			if err := d.changePriceTable(ctx, id, in.Body); err != nil {
				return PriceTable{}, err
			}
			return d.priceTable(ctx, id)
		})
	answer(s, api, editing("listPriceTableDates", http.MethodGet, one+"/performances", "The performances that a change to a price table would reach"),
		func(ctx context.Context, d *desk, in *httpx.ByID) (Dates, error) {
			dates, err := d.followers(ctx, db.ParseID(in.ID))
			return Dates{Items: dates}, err
		})
	deleting(s, api, editing("deletePriceTable", http.MethodDelete, one, "Delete a price table. Its performances keep their prices"), (*desk).deletePriceTable)
}

func (s *Service) vatRoutes(api *httpx.API) {
	classesAfter := func(ctx context.Context, d *desk, err error) (VATClasses, error) {
		if err != nil {
			return VATClasses{}, err
		}
		classes, err := d.vatClasses(ctx)
		return VATClasses{Items: classes}, err
	}

	answer(s, api, editing("listVatClasses", http.MethodGet, "/vat-classes", "The VAT classes with their dated rates"),
		func(ctx context.Context, d *desk, _ *nothing) (VATClasses, error) { return classesAfter(ctx, d, nil) })
	answer(s, api, editing("addVatClass", http.MethodPost, "/vat-classes", "Add a VAT class"),
		func(ctx context.Context, d *desk, in *with[NewVATClass]) (VATClasses, error) {
			return classesAfter(ctx, d, d.addVATClass(ctx, in.Body))
		})
	answer(s, api, editing("deleteVatClass", http.MethodDelete, "/vat-classes", "Delete a VAT class that nothing uses"),
		func(ctx context.Context, d *desk, in *classAtVersion) (VATClasses, error) {
			return classesAfter(ctx, d, d.deleteVATClass(ctx, in.Name, in.Version))
		})
	answer(s, api, editing("changeVatRate", http.MethodPut, "/vat-rates", "Set or remove a class's rate from a day on"),
		func(ctx context.Context, d *desk, in *with[VATRateChange]) (VATClasses, error) {
			return classesAfter(ctx, d, d.changeVATRate(ctx, in.Body))
		})
}
