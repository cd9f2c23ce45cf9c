package supplements

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/cache"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/products/supplements/internal/sql"
	"parkett/server/settings"
)

// Name is the kind of its lines.
const Name = "supplement"

// Kind sells supplementary items.
type Kind struct {
	line.Simple
	pool     *db.Pool
	settings *settings.Store
	// recent is by performance. It spares every checkout the question of what could be offered.
	recent *cache.Cache[int64, programme]
}

// New returns the kind.
func New(pool *db.Pool, store *settings.Store) *Kind {
	return &Kind{pool: pool, settings: store, recent: cache.New(time.Second, 256, func(ctx context.Context, id int64) (programme, error) {
		return readProgramme(ctx, pool, []int64{id})
	})}
}

// Request says how many of an item the basket is to have for a performance.
type Request struct {
	ItemID        string `json:"itemId" maxLength:"20"`
	PerformanceID string `json:"performanceId" maxLength:"20"`
	Quantity      int    `json:"quantity" minimum:"0" doc:"In all, so repeating it changes nothing. 0 takes them out."`
}

// Kind implements line.Request.
func (Request) Kind() string { return Name }

func (r Request) keyPrefix() string { return Name + ":" + r.ItemID + ":" + r.PerformanceID + ":" }

func itemOf(l line.Line) int64 { return db.ParseID(strings.Split(l.Key, ":")[1]) }

func notFound() error {
	return fault.New(fault.NotFound, "supplement_not_found", "There is no such item on sale for that performance.")
}

// Name implements line.Kind.
func (*Kind) Name() string { return Name }

// unclaimed returns a request's lines without their claims.
func (k *Kind) unclaimed(ctx context.Context, wanted Request) ([]line.Line, error) {
	if wanted.Quantity == 0 {
		return nil, nil
	}
	venue, err := k.settings.Current(ctx)
	if err != nil {
		return nil, err
	}
	all, err := readProgramme(ctx, k.pool, []int64{db.ParseID(wanted.PerformanceID)})
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(all.items, func(item sql.Supplement) bool { return item.ID == db.ParseID(wanted.ItemID) })
	if i < 0 || len(all.performances) == 0 {
		return nil, notFound()
	}
	item, p := all.items[i], all.performances[0]
	price, sold := priceAt(venue, item, p)
	if !sold {
		return nil, notFound()
	}
	return line.Line{
		Key: wanted.keyPrefix(), Kind: Name, Title: item.Name, Price: price, VATClass: item.VatClass, Traits: line.Traits{Discountable: true},
		For: &line.Occasion{PerformanceID: p.ID, Title: p.Title, StartsAt: p.StartsAt.UTC()},
	}.Numbered(wanted.Quantity, venue.MaxOfAnItem)
}

// Draft implements line.Kind. The item must have its stock at the performance: see OpenStock.
func (k *Kind) Draft(ctx context.Context, request line.Request) ([]line.Line, error) {
	wanted, ok := request.(Request)
	if !ok {
		return nil, fmt.Errorf("a supplementary item cannot be drafted from a %T", request)
	}
	return k.draft(ctx, wanted, sql.New(k.pool).Pool)
}

func (k *Kind) draft(ctx context.Context, wanted Request, poolOf func(ctx context.Context, item, performance int64) (int64, error)) ([]line.Line, error) {
	lines, err := k.unclaimed(ctx, wanted)
	if len(lines) == 0 {
		return nil, err
	}
	poolID, err := poolOf(ctx, db.ParseID(wanted.ItemID), db.ParseID(wanted.PerformanceID))
	if db.NoRows(err) {
		return nil, notFound()
	}
	for i := range lines {
		lines[i].Claims.Units = []inventory.Units{{PoolID: poolID, Count: 1}}
	}
	return lines, err
}

func (k *Kind) poolOrNew(ctx context.Context, itemID, performanceID int64) (int64, error) {
	id, err := sql.New(k.pool).Pool(ctx, itemID, performanceID)
	if db.NoRows(err) {
		err = k.pool.InTx(ctx, func(tx *db.Tx) error {
			id, err = OpenStock(ctx, tx, itemID, performanceID)
			return err
		})
	}
	return id, err
}

// OpenStock returns an item's pool at a performance, and makes it if there is none.
func OpenStock(ctx context.Context, tx *db.Tx, itemID, performanceID int64) (int64, error) {
	// The item's lock keeps out both another first buyer and a change of its stock.
	item, err := sql.New(tx).Lock(ctx, itemID)
	if err != nil {
		return 0, err
	}
	id, err := sql.New(tx).Pool(ctx, itemID, performanceID)
	if !db.NoRows(err) {
		return id, err
	}
	if id, err = inventory.CreatePool(ctx, tx, capacity(item.Stock)); err != nil {
		return 0, err
	}
	return id, sql.New(tx).AddPool(ctx, itemID, performanceID, id)
}

// Recheck implements line.Kind. An item that has been taken off sale meanwhile can still be paid for.
func (*Kind) Recheck(ctx context.Context, tx *db.Tx, _ line.Buyer, own []line.Line) error {
	checked := map[int64]bool{}
	for _, l := range own {
		id := l.PerformanceID()
		if checked[id] {
			continue
		}
		checked[id] = true
		switch p, err := sql.New(tx).Standing(ctx, id); {
		case db.NoRows(err):
			return catalogue.PerformanceNotFound()
		case err != nil:
			return err
		case p.Cancelled:
			return fault.New(fault.Conflict, "performance_cancelled", "The performance is cancelled.")
		case p.Begun:
			return fault.New(fault.Conflict, "performance_passed", "The performance has already begun.")
		}
	}
	return nil
}

// Fulfil implements line.Kind.
func (*Kind) Fulfil(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	for _, sold := range own {
		err := sql.New(tx.Later()).Fulfil(ctx, sql.FulfilParams{
			OrderID: sold.OrderID, Position: sold.Position, SupplementID: itemOf(sold.Line), PerformanceID: sold.PerformanceID(),
		})
		if err != nil {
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
