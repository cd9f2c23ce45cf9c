// Package supplements owns the extras that are bought for a performance: cloakroom, parking,
// printed programmes and tours. They need no ticket in the same order.
package supplements

import (
	"context"
	"slices"
	"time"

	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/supplements/internal/sql"
	"parkett/server/settings"
)

const cloakroom = "cloakroom"

// unlimited is the capacity of a pool whose item has no limit.
const unlimited = 1_000_000

// Evening is a performance with what can be bought for it.
type Evening struct {
	PerformanceID string    `json:"performanceId"`
	Title         string    `json:"title"`
	StartsAt      time.Time `json:"startsAt"`
	Hall          string    `json:"hall"`
	FreeCloakroom bool      `json:"freeCloakroom" doc:"There is a cloakroom, which needs no booking."`
	Items         []Offer   `json:"items"`
}

// Offer is an item at one performance.
type Offer struct {
	ID          string       `json:"id"`
	Type        string       `json:"type" enum:"cloakroom,parking,programme,tour"`
	Name        string       `json:"name"`
	Description string       `json:"description"`
	Price       money.Amount `json:"price"`
	Left        int          `json:"left" doc:"Besides those in baskets, and no more than one order may have."`
	Upsell      bool         `json:"upsell" doc:"The checkout offers it."`
}

// Evenings are listed by date.
type Evenings struct {
	Items []Evening `json:"items"`
}

// programme is all items, and some performances that are still to come.
type programme struct {
	items        []sql.Supplement
	performances []sql.ComingRow
}

// readProgramme reads the performances with these ids, or with none, all.
func readProgramme(ctx context.Context, q db.Querier, ids []int64) (p programme, err error) {
	if p.items, err = sql.New(q).Supplements(ctx); err == nil {
		p.performances, err = sql.New(q).Coming(ctx, ids)
	}
	return p, err
}

func provided(venue settings.Venue, item sql.Supplement, p sql.ComingRow) bool {
	return venue.Supplements && item.OnSale && (len(item.EventIds) == 0 || slices.Contains(item.EventIds, p.EventID))
}

// priceAt also says whether the item is sold there. A cloakroom that costs nothing is not.
func priceAt(venue settings.Venue, item sql.Supplement, p sql.ComingRow) (price money.Amount, sold bool) {
	if price = item.Price; item.Type == cloakroom && p.External {
		price = venue.CloakroomFee
	}
	return price, provided(venue, item, p) && (price > 0 || item.Type != cloakroom)
}

func capacity(stock *int32) int {
	if stock == nil {
		return unlimited
	}
	return int(*stock)
}

func (k *Kind) evenings(ctx context.Context, ofType string, ids []int64) (Evenings, error) {
	venue, err := k.settings.Current(ctx)
	if err != nil {
		return Evenings{}, err
	}
	all, err := readProgramme(ctx, k.pool, ids)
	if err != nil {
		return Evenings{}, err
	}
	coming := make([]int64, len(all.performances))
	for i, p := range all.performances {
		coming[i] = p.ID
	}
	pools, err := sql.New(k.pool).Pools(ctx, coming)
	taken := map[[2]int64]int{}
	for _, pool := range pools {
		taken[[2]int64{pool.SupplementID, pool.PerformanceID}] = pool.Taken
	}
	list, lang := make([]Evening, len(coming)), i18n.From(ctx)
	for i, p := range all.performances {
		list[i] = Evening{PerformanceID: db.FormatID(p.ID), Title: p.Title.In(lang), StartsAt: p.StartsAt, Hall: p.Hall.In(lang), Items: []Offer{}}
		for _, item := range all.items {
			switch price, sold := priceAt(venue, item, p); {
			case !provided(venue, item, p) || ofType != "" && item.Type != ofType:
			case !sold:
				list[i].FreeCloakroom = true
			default:
				list[i].Items = append(list[i].Items, Offer{
					ID: db.FormatID(item.ID), Type: item.Type, Name: item.Name.In(lang), Description: item.Description.In(lang), Price: price,
					Left: max(0, min(capacity(item.Stock)-taken[[2]int64{item.ID, p.ID}], venue.MaxOfAnItem)), Upsell: item.Upsell,
				})
			}
		}
	}
	return Evenings{Items: list}, err
}

// Upsell is a line.Offer, for the performances that a basket has anything for.
func (k *Kind) Upsell(ctx context.Context, shopper line.Shopper) (bool, error) {
	if !shopper.Venue.Supplements {
		return false, nil
	}
	asked := map[int64]bool{0: true}
	for _, l := range shopper.Lines {
		id := l.PerformanceID()
		if asked[id] {
			continue
		}
		asked[id] = true
		recent, err := k.recent.Get(ctx, id)
		if err != nil {
			return false, err
		}
		if len(recent.performances) > 0 && slices.ContainsFunc(recent.items, func(item sql.Supplement) bool {
			_, sold := priceAt(shopper.Venue, item, recent.performances[0])
			return sold && item.Upsell
		}) {
			return true, nil
		}
	}
	return false, nil
}
