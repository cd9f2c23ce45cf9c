package merchandise

import (
	"context"
	"net/http"

	"parkett/server/basket"
	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/merchandise/internal/sql"
)

// Shop is what is on sale, in the caller's language.
type Shop struct {
	Items []Ware `json:"items"`
}

// Ware is an item as a buyer sees it.
type Ware struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	PictureURL  string   `json:"pictureUrl,omitempty"`
	Upsell      bool     `json:"upsell" doc:"The checkout offers it."`
	Variants    []Option `json:"variants"`
}

// Option is a variant as a buyer sees it.
type Option struct {
	ID    string       `json:"id"`
	Name  string       `json:"name" doc:"May be empty for an item's only variant."`
	Price money.Amount `json:"price"`
	Left  int          `json:"left" doc:"Besides those in baskets, and no more than one order may have."`
}

func pictureURL(hash *string) string {
	if hash == nil {
		return ""
	}
	return catalogue.PictureURL(*hash)
}

// read returns all items, and their variants by the item's id.
func read(ctx context.Context, q db.Querier) ([]sql.Merchandise, map[int64][]sql.VariantsRow, error) {
	items, err := sql.New(q).Items(ctx)
	if err != nil {
		return nil, nil, err
	}
	rows, err := sql.New(q).Variants(ctx)
	variants := map[int64][]sql.VariantsRow{}
	for _, row := range rows {
		variants[row.ItemID] = append(variants[row.ItemID], row)
	}
	return items, variants, err
}

func (k *Kind) shop(ctx context.Context) (Shop, error) {
	shop, lang := Shop{Items: []Ware{}}, i18n.From(ctx)
	venue, err := k.settings.Current(ctx)
	if err != nil || !venue.Merchandise {
		return shop, err
	}
	items, variants, err := read(ctx, k.pool)
	for _, item := range items {
		ware := Ware{
			ID: db.FormatID(item.ID), Name: item.Name.In(lang), Description: item.Description.In(lang),
			PictureURL: pictureURL(item.PictureHash), Upsell: item.Upsell,
		}
		for _, v := range variants[item.ID] {
			ware.Variants = append(ware.Variants,
				Option{ID: db.FormatID(v.ID), Name: v.Name.In(lang), Price: v.Price, Left: min(v.Capacity-v.Taken, venue.MaxOfAnItem)})
		}
		if item.OnSale && len(ware.Variants) > 0 {
			shop.Items = append(shop.Items, ware)
		}
	}
	return shop, err
}

// Routes registers the buyer's routes and the staff's.
func (k *Kind) Routes(api *httpx.API, baskets *basket.Service) {
	httpx.Register(api, httpx.Route{
		ID: "listMerchandise", Method: http.MethodGet, Path: httpx.Prefix + "/merchandise", Access: httpx.Anyone,
		Summary: "The merchandise on sale",
	}, func(ctx context.Context, _ *struct{}) (*httpx.JSON[Shop], error) {
		return httpx.Reply(k.shop(ctx))
	})
	httpx.Register(api, httpx.Route{
		ID: "setMerchandise", Method: http.MethodPut, Path: httpx.Prefix + "/basket/merchandise", Access: httpx.Visitor,
		Summary: "Say how many of a variant the basket is to have",
	}, func(ctx context.Context, in *struct{ Body Request }) (*httpx.JSON[basket.View], error) {
		drafts, err := k.Draft(ctx, in.Body)
		if err != nil {
			return nil, err
		}
		return httpx.Reply(baskets.Change(ctx, httpx.VisitorFrom(ctx), basket.Swap(in.Body.keyPrefix(), drafts)))
	})
	k.staffRoutes(api)
}
