package basket

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
)

var counterSpace = uuid.MustParse("6f0c1f0e-5d0b-4b57-9a55-0b6c3c1f7a42")

// CounterID is the id of the basket in which the box office holds the seats of a sale.
func CounterID(sale uuid.UUID) uuid.UUID { return uuid.NewSHA1(counterSpace, sale[:]) }

// HoldAtCounter makes a sale's basket hold exactly these lines, or changes nothing. No
// limit and no waiting room applies, and each call gives the basket its whole time again.
func (s *Service) HoldAtCounter(ctx context.Context, sale uuid.UUID, lines []line.Line) error {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	id := CounterID(sale)
	// It is the hash of no cookie, so no visitor can reach the basket.
	var nobody httpx.CookieHash
	copy(nobody[:], id[:])
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		b, err := lockOrCreate(ctx, tx, nobody, &Basket{ID: id, version: 1}, lines)
		if err != nil || len(b.stored)+len(lines) == 0 {
			return err
		}
		moves := line.Hold(b.stored, lines, id)
		if b.clear(""); len(lines) > 0 {
			b.start(ctx, venue, lines)
			b.network = ""
		}
		if err := s.save(ctx, tx, b); err != nil {
			return err
		}
		return s.Stock.Apply(ctx, tx, moves)
	})
}

// Surrender empties a locked basket and returns its seats, also if its time has run out.
// The caller must take or release every one of them in the same transaction.
func (s *Service) Surrender(ctx context.Context, tx *db.Tx, b *Basket) ([]inventory.Seat, error) {
	seats := line.Seats(b.stored)
	if len(b.stored) == 0 {
		return nil, nil
	}
	b.clear(endedOrdered)
	return seats, s.save(ctx, tx, b)
}
