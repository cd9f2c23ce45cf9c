// Package programme owns the editing of the catalogue by staff: events and their
// dates, publishing, price types, price tables and VAT rates.
//
// It locks in this order: event, price table, performances by id, seats.
package programme

import (
	"context"
	"time"

	"parkett/server/catalogue"
	"parkett/server/catalogue/programme/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/settings"
)

// Service edits the catalogue.
type Service struct {
	Pool      *db.Pool
	Catalogue *catalogue.Catalogue
	Stock     Stock
}

// Stock is what the packages above the catalogue do for a performance that comes or goes.
type Stock struct {
	AddSeats               func(context.Context, *db.Tx, *catalogue.Offer) error
	LockSeats, RemoveSeats func(ctx context.Context, tx *db.Tx, performanceIDs []int64) error
	HandOverQueue          func(ctx context.Context, tx *db.Tx, performanceID, successor int64) error
}

// desk is one transaction's work on the catalogue.
type desk struct {
	*Service
	tx    *db.Tx
	q     *sql.Queries
	venue settings.Venue
	clock
	// bands are the names in the plans read so far, by hash.
	bands map[string][]string
}

func openDesk(ctx context.Context, s *Service, tx *db.Tx) (*desk, error) {
	venue, err := settings.Read(ctx, tx)
	if err != nil {
		return nil, err
	}
	d := &desk{Service: s, tx: tx, q: sql.New(tx), venue: venue, bands: map[string][]string{}}
	var now time.Time
	now, err = d.q.Now(ctx)
	d.clock = clock{now: now, zone: venue.Zone}
	return d, err
}

// atDesk does some work in a transaction of its own.
func atDesk[T any](ctx context.Context, s *Service, work func(*desk) (T, error)) (result T, err error) {
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		d, err := openDesk(ctx, s, tx)
		if err == nil {
			result, err = work(d)
		}
		return err
	})
	return result, err
}

// orMissing replaces the error of a query that found no row.
func orMissing(err, missing error) error {
	if db.NoRows(err) {
		return missing
	}
	return err
}

func formatID(id *int64) string {
	if id == nil {
		return ""
	}
	return db.FormatID(*id)
}
