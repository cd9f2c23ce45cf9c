package supplements

import (
	"context"
	"net/http"

	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/products/supplements/internal/sql"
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
	Label string `json:"label" doc:"The name in the caller's language."`
}

// Promoter says who puts an event on.
type Promoter struct {
	External bool `json:"external" doc:"The cloakroom has the venue's fee."`
}

// Event is one that items can be sold for.
type Event struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Promoter
}

// Overview is all that staff edit here.
type Overview struct {
	Items  []Item  `json:"items"`
	Events []Event `json:"events"`
}

func overview(ctx context.Context, q db.Querier) (Overview, error) {
	items, err := sql.New(q).Supplements(ctx)
	if err != nil {
		return Overview{}, err
	}
	events, err := sql.New(q).Events(ctx)
	all, lang := Overview{Items: make([]Item, len(items)), Events: make([]Event, len(events))}, i18n.From(ctx)
	for i, row := range items {
		content := Content{
			Type: row.Type, Name: row.Name, Description: row.Description, Instructions: row.Instructions, Price: row.Price,
			VATClass: row.VatClass, Stock: row.Stock, EventIDs: []string{}, OnSale: row.OnSale, Upsell: row.Upsell,
		}
		for _, id := range row.EventIds {
			content.EventIDs = append(content.EventIDs, db.FormatID(id))
		}
		all.Items[i] = Item{ID: db.FormatID(row.ID), Change: Change{Version: row.Version, Content: content}, Label: row.Name.In(lang)}
	}
	for i, row := range events {
		all.Events[i] = Event{ID: db.FormatID(row.ID), Title: row.Title.In(lang), Promoter: Promoter{External: row.External}}
	}
	return all, err
}

// staffRoutes all answer with the overview.
func (k *Kind) staffRoutes(api *httpx.API) {
	const all, one, permission = "/supplements", "/supplements/{id}", "catalogue:edit"
	after := func(ctx context.Context, work func(*db.Tx) error) (*httpx.JSON[Overview], error) {
		if err := k.pool.InTx(ctx, work); err != nil {
			return nil, err
		}
		return httpx.Reply(overview(ctx, k.pool))
	}
	httpx.Register(api, httpx.StaffRoute("listStaffSupplements", http.MethodGet, all, permission, "All extras, and which events are external"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Overview], error) {
			return httpx.Reply(overview(ctx, k.pool))
		})
	httpx.Register(api, httpx.StaffRoute("addSupplement", http.MethodPost, all, permission, "Add an extra"),
		func(ctx context.Context, in *struct{ Body Content }) (*httpx.JSON[Overview], error) {
			return after(ctx, func(tx *db.Tx) error {
				_, err := Add(ctx, tx, in.Body)
				return err
			})
		})
	httpx.Register(api, httpx.StaffRoute("changeSupplement", http.MethodPut, one, permission, "Replace an extra, and its stock at every performance"),
		func(ctx context.Context, in *httpx.ByIDWith[Change]) (*httpx.JSON[Overview], error) {
			return after(ctx, func(tx *db.Tx) error { return change(ctx, tx, db.ParseID(in.ID), in.Body) })
		})
	httpx.Register(api, httpx.StaffRoute("deleteSupplement", http.MethodDelete, one, permission, "Delete an extra that has never been sold"),
		func(ctx context.Context, in *httpx.AtVersion) (*httpx.JSON[Overview], error) {
			return after(ctx, func(tx *db.Tx) error { return remove(ctx, tx, db.ParseID(in.ID), in.Version) })
		})
	httpx.Register(api, httpx.StaffRoute("setEventPromoter", http.MethodPut, "/events/{id}/promoter", permission, "Say whether an event is external"),
		func(ctx context.Context, in *httpx.ByIDWith[Promoter]) (*httpx.JSON[Overview], error) {
			return after(ctx, func(tx *db.Tx) error { return SetExternal(ctx, tx, db.ParseID(in.ID), in.Body.External) })
		})
}
