// Package catalogue owns what is offered: halls and their plans, events,
// performances, sale windows and prices.
package catalogue

import (
	"context"
	"time"

	"parkett/seatmaps/seating"
	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/cache"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

const (
	// freshness is how old a listing, a count or the offer behind a hold may be.
	// Checkout reads the sale window again.
	freshness = time.Second
	// Plans and pictures are named by their hash, so they never grow old.
	forEver = 365 * 24 * time.Hour
)

// Catalogue answers from short-lived caches, so that a crowd costs few reads.
// Call it before a transaction, not inside one.
type Catalogue struct {
	// Nodes and Maps are told of changes. Without them, other nodes follow within a second.
	Nodes, Maps Announcer

	pool     *db.Pool
	settings *settings.Store
	offers   *cache.Cache[int64, *Offer]
	counts   *cache.Cache[int64, sql.CountSeatsRow]
	plans    *cache.Cache[string, *storedPlan]
	banded   *cache.Cache[int64, *bandedPlan]
	blocks   *cache.Cache[int64, *seating.Blocks]
	pictures *cache.Cache[string, *httpx.Asset]
}

// New returns a catalogue on pool.
func New(pool *db.Pool, store *settings.Store) *Catalogue {
	c := &Catalogue{pool: pool, settings: store}
	c.offers = cache.New(freshness, 2000, c.loadOffer)
	c.counts = cache.New(freshness, 5000, func(ctx context.Context, id int64) (sql.CountSeatsRow, error) {
		return sql.New(pool).CountSeats(ctx, id)
	})
	c.plans = cache.New(forEver, 64, c.loadPlan)
	c.banded = cache.New(forEver, 256, c.loadBands)
	c.blocks = cache.New(forEver, 200, c.loadBlocks)
	c.pictures = cache.New(forEver, 500, c.loadPicture)
	return c
}
