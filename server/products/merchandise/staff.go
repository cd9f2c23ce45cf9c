package merchandise

import (
	"context"
	"net/http"

	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/products/merchandise/internal/sql"
)

// Change replaces an item.
type Change struct {
	Version int `json:"version"`
	Content
}

// Item is an item as staff see it.
type Item struct {
	ID string `json:"id"`
	Change
	Label  string  `json:"label" doc:"The name in the caller's language."`
	Counts []Count `json:"counts" doc:"One for each variant."`
}

// Count is where a variant's stock has gone.
type Count struct {
	Label string `json:"label"`
	Sold  int    `json:"sold" doc:"And not returned."`
	Held  int    `json:"held" doc:"In baskets and reserved orders."`
}

// Items are listed oldest first, as in the shop.
type Items struct {
	Items []Item `json:"items"`
}

func list(ctx context.Context, q db.Querier) (Items, error) {
	rows, variants, err := read(ctx, q)
	if err != nil {
		return Items{}, err
	}
	sales, err := sql.New(q).Sold(ctx)
	sold := map[int64]int{}
	for _, row := range sales {
		sold[row.VariantID] = row.Sold
	}
	all, lang := make([]Item, len(rows)), i18n.From(ctx)
	for i, row := range rows {
		content := Content{Name: row.Name, Description: row.Description, VATClass: row.VatClass, OnSale: row.OnSale, Upsell: row.Upsell}
		if row.PictureHash != nil {
			content.PictureHash = *row.PictureHash
		}
		var counts []Count
		for _, v := range variants[row.ID] {
			content.Variants = append(content.Variants, Variant{ID: db.FormatID(v.ID), Name: v.Name, Price: v.Price, Received: v.Capacity})
			counts = append(counts, Count{Label: v.Name.In(lang), Sold: sold[v.ID], Held: max(0, v.Taken-sold[v.ID])})
		}
		all[i] = Item{ID: db.FormatID(row.ID), Change: Change{Version: row.Version, Content: content}, Label: row.Name.In(lang), Counts: counts}
	}
	return Items{Items: all}, err
}

// staffRoutes all answer with the whole list.
func (k *Kind) staffRoutes(api *httpx.API) {
	const all, one, permission = "/merchandise", "/merchandise/{id}", "catalogue:edit"
	after := func(ctx context.Context, work func(*db.Tx) error) (*httpx.JSON[Items], error) {
		if err := k.pool.InTx(ctx, work); err != nil {
			return nil, err
		}
		return httpx.Reply(list(ctx, k.pool))
	}
	httpx.Register(api, httpx.StaffRoute("listStaffMerchandise", http.MethodGet, all, permission, "All merchandise, with its stock"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Items], error) {
			return httpx.Reply(list(ctx, k.pool))
		})
	httpx.Register(api, httpx.StaffRoute("addMerchandise", http.MethodPost, all, permission, "Add an item of merchandise"),
		func(ctx context.Context, in *struct{ Body Content }) (*httpx.JSON[Items], error) {
			return after(ctx, func(tx *db.Tx) error {
				_, err := Add(ctx, tx, in.Body)
				return err
			})
		})
	httpx.Register(api, httpx.StaffRoute("changeMerchandise", http.MethodPut, one, permission, "Replace an item, its variants and their stock"),
		func(ctx context.Context, in *httpx.ByIDWith[Change]) (*httpx.JSON[Items], error) {
			return after(ctx, func(tx *db.Tx) error { return change(ctx, tx, db.ParseID(in.ID), in.Body) })
		})
	httpx.Register(api, httpx.StaffRoute("deleteMerchandise", http.MethodDelete, one, permission, "Delete an item that has never been sold"),
		func(ctx context.Context, in *httpx.AtVersion) (*httpx.JSON[Items], error) {
			return after(ctx, func(tx *db.Tx) error { return remove(ctx, tx, db.ParseID(in.ID), in.Version) })
		})
}
