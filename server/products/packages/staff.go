package packages

import (
	"context"
	"net/http"
	"time"

	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/products/packages/internal/sql"
)

// Change replaces a package.
type Change struct {
	Version int `json:"version" minimum:"1"`
	Content
}

// Item is a package as staff see it.
type Item struct {
	ID string `json:"id"`
	Change
	Label      string     `json:"label" doc:"The name in the caller's language."`
	RenewUntil *time.Time `json:"renewUntil,omitempty"`
	Purchases  int        `json:"purchases"`
	Places     int        `json:"places"`
}

// Overview is all packages.
type Overview struct {
	Items []Item `json:"items"`
}

// Candidates are the performances that can be put in a package, with their single prices.
type Candidates struct {
	Items []Date `json:"items"`
}

func overview(ctx context.Context, q db.Querier) (Overview, error) {
	all, err := read(ctx, q, nil)
	if err != nil {
		return Overview{}, err
	}
	rows, err := sql.New(q).Sold(ctx)
	sold := map[int64]sql.SoldRow{}
	for _, row := range rows {
		sold[row.PackageID] = row
	}
	overview := Overview{Items: []Item{}}
	for _, p := range all {
		if p.RehearsalID != 0 {
			continue
		}
		c := Content{
			Type: p.Type, Name: p.Name, Description: p.Description, Terms: p.Terms, Concerts: make([][]string, len(p.Concerts)),
			Published: p.Published, SaleFrom: p.SaleFrom, SaleUntil: p.SaleUntil,
		}
		if p.PreviousID != nil {
			c.PreviousID = db.FormatID(*p.PreviousID)
		}
		for concert, dates := range p.Concerts {
			for _, id := range dates {
				c.Concerts[concert] = append(c.Concerts[concert], db.FormatID(id))
			}
		}
		overview.Items = append(overview.Items, Item{
			ID: db.FormatID(p.ID), Change: Change{Version: p.Version, Content: c}, Label: p.Name.In(i18n.From(ctx)),
			RenewUntil: p.RenewUntil, Purchases: sold[p.ID].Purchases, Places: sold[p.ID].Places,
		})
	}
	return overview, err
}

func (k *Kind) candidates(ctx context.Context) (Candidates, error) {
	ids, err := sql.New(k.Pool).Candidates(ctx)
	all, lang := Candidates{Items: make([]Date, len(ids))}, i18n.From(ctx)
	singly := &Lineup{Package: Package{Type: Flex}}
	for i, id := range ids {
		offer, err := k.Catalogue.OfferOrDraft(ctx, id)
		if err != nil {
			return all, err
		}
		all.Items[i] = dateOf(offer, lang)
		all.Items[i].Open, all.Items[i].Prices = !offer.Cancelled && offer.StartsAt.After(time.Now()), singly.pricesAt(0, offer, lang)
	}
	return all, err
}

type atVersion struct {
	httpx.ByID
	Version int `query:"version" required:"true" minimum:"1"`
}

// staffRoutes that change anything answer with the overview.
func (k *Kind) staffRoutes(api *httpx.API) {
	const all, one, permission = "/packages", "/packages/{id}", "catalogue:edit"
	after := func(ctx context.Context, work func(*db.Tx) error) (*httpx.JSON[Overview], error) {
		if err := k.Pool.InTx(ctx, work); err != nil {
			return nil, err
		}
		k.shelf.Forget(struct{}{})
		return httpx.Reply(overview(ctx, k.Pool))
	}
	httpx.Register(api, httpx.StaffRoute("listStaffPackages", http.MethodGet, all, "catalogue:read", "All packages, with what they have sold"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Overview], error) {
			return httpx.Reply(overview(ctx, k.Pool))
		})
	httpx.Register(api, httpx.StaffRoute("listPackageDates", http.MethodGet, "/package-dates", permission, "The performances that can be put in a package"),
		func(ctx context.Context, _ *struct{}) (*httpx.JSON[Candidates], error) {
			return httpx.Reply(k.candidates(ctx))
		})
	httpx.Register(api, httpx.StaffRoute("addPackage", http.MethodPost, all, permission, "Add a package, or a series' next season"),
		func(ctx context.Context, in *struct{ Body Content }) (*httpx.JSON[Overview], error) {
			return after(ctx, func(tx *db.Tx) error {
				_, err := Add(ctx, tx, in.Body)
				return err
			})
		})
	httpx.Register(api, httpx.StaffRoute("changePackage", http.MethodPut, one, permission, "Replace a package. What has been sold stays as it is"),
		func(ctx context.Context, in *httpx.ByIDWith[Change]) (*httpx.JSON[Overview], error) {
			return after(ctx, func(tx *db.Tx) error { return change(ctx, tx, db.ParseID(in.ID), in.Body) })
		})
	httpx.Register(api, httpx.StaffRoute("deletePackage", http.MethodDelete, one, permission, "Delete a package that has never been ordered"),
		func(ctx context.Context, in *atVersion) (*httpx.JSON[Overview], error) {
			return after(ctx, func(tx *db.Tx) error { return erase(ctx, tx, db.ParseID(in.ID), in.Version) })
		})
}
