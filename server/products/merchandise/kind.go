// Package merchandise owns the goods that the shop sells: items, their variants and their stock.
package merchandise

import (
	"context"
	"fmt"
	"strings"
	"time"

	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/cache"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/products/merchandise/internal/sql"
	"parkett/server/settings"
)

// Name is the kind of its lines.
const Name = "merchandise"

// Kind sells merchandise. What lies in a basket can be paid for even if it is taken off sale meanwhile.
type Kind struct {
	line.Simple
	pool     *db.Pool
	settings *settings.Store
	upsell   *cache.Cache[struct{}, bool]
}

// New returns the kind.
func New(pool *db.Pool, store *settings.Store) *Kind {
	return &Kind{pool: pool, settings: store, upsell: cache.New(time.Second, 1, func(ctx context.Context, _ struct{}) (bool, error) {
		return sql.New(pool).HasUpsell(ctx)
	})}
}

// Request says how many of a variant the basket is to have.
type Request struct {
	VariantID string `json:"variantId" maxLength:"20"`
	Quantity  int    `json:"quantity" minimum:"0" doc:"In all, so repeating it changes nothing. 0 takes them out."`
}

// Kind implements line.Request.
func (Request) Kind() string { return Name }

func (r Request) keyPrefix() string { return Name + ":" + r.VariantID + ":" }

func variantOf(l line.Line) int64 { return db.ParseID(strings.Split(l.Key, ":")[1]) }

func notFound() error {
	return fault.New(fault.NotFound, "merchandise_not_found", "The merchandise item was not found.")
}

// Name implements line.Kind.
func (*Kind) Name() string { return Name }

// Draft implements line.Kind.
func (k *Kind) Draft(ctx context.Context, request line.Request) ([]line.Line, error) {
	wanted, ok := request.(Request)
	if !ok {
		return nil, fmt.Errorf("merchandise cannot be drafted from a %T", request)
	}
	if wanted.Quantity == 0 {
		return nil, nil
	}
	venue, err := k.settings.Current(ctx)
	if err != nil {
		return nil, err
	}
	row, err := sql.New(k.pool).OnSale(ctx, db.ParseID(wanted.VariantID))
	if db.NoRows(err) || !venue.Merchandise {
		return nil, notFound()
	}
	if err != nil {
		return nil, err
	}
	unit := line.Line{
		Key: wanted.keyPrefix(), Kind: Name, Title: row.Name, Price: row.Price, VATClass: row.VatClass,
		Traits: line.Traits{Shipped: true, Discountable: true},
		Claims: line.Claims{Units: []inventory.Units{{PoolID: row.PoolID, Count: 1}}},
	}
	if len(row.Variant) > 0 {
		unit.Detail = row.Variant
	}
	return unit.Numbered(wanted.Quantity, venue.MaxOfAnItem)
}

// Fulfil implements line.Kind.
func (*Kind) Fulfil(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	for _, sold := range own {
		if err := sql.New(tx.Later()).Fulfil(ctx, sold.OrderID, sold.Position, variantOf(sold.Line)); err != nil {
			return err
		}
	}
	return nil
}

// Revoke implements line.Kind.
func (*Kind) Revoke(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	for _, sold := range own {
		if err := sql.New(tx.Later()).Revoke(ctx, sold.OrderID, sold.Position); err != nil {
			return err
		}
	}
	return nil
}

// Upsell is a line.Offer. It outlasts the stock for a buyer who may have taken the last of it.
func (k *Kind) Upsell(ctx context.Context, shopper line.Shopper) (bool, error) {
	if !shopper.Venue.Merchandise {
		return false, nil
	}
	inStock, err := k.upsell.Get(ctx, struct{}{})
	if inStock || err != nil {
		return inStock, err
	}
	var ids []int64
	for _, l := range line.Of(Name, shopper.Lines) {
		ids = append(ids, variantOf(l))
	}
	if len(ids) == 0 {
		return false, nil
	}
	return sql.New(k.pool).AnyUpsell(ctx, ids)
}
