package basket

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"parkett/realtime/wire"
	"parkett/server/basket/internal/sql"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

const (
	sweepBatch = 200
	// A browser's estimate of the server's time can be this far ahead.
	clockSlack = 5 * time.Second
)

// extend moves the deadline, once the warning is due. That condition also makes
// two tabs that answer one warning use up one extension.
func (s *Service) extend(ctx context.Context, visitor httpx.CookieHash) (View, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return View{}, err
	}
	b, err := s.Read(ctx, visitor)
	if err != nil {
		return View{}, err
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if b, err = Lock(ctx, tx, b.ID); err != nil {
			return err
		}
		if err := b.CheckOpen(); err != nil {
			return err
		}
		if b.extensions >= venue.MaxExtensions {
			return fault.New(fault.Conflict, "extension_limit", "The basket can be extended at most %d times.", venue.MaxExtensions).
				With(fault.Facts{Max: venue.MaxExtensions})
		}
		if b.heldUntil.Sub(b.now) > time.Duration(venue.WarningSeconds)*time.Second+clockSlack {
			return fault.New(fault.Conflict, "extension_not_due", "The basket can be extended in its last %d seconds.", venue.WarningSeconds)
		}
		b.heldUntil = new(b.heldUntil.Add(time.Duration(venue.ExtensionSeconds) * time.Second))
		b.extensions++
		b.warned = false
		return s.save(ctx, tx, b)
	})
	if err != nil {
		return View{}, err
	}
	return s.view(ctx, venue, b)
}

// Sweep frees expired baskets, except those under payment, and warns those whose
// time is nearly up. Any number of nodes may sweep at once.
func (s *Service) Sweep(ctx context.Context) error {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	for full := true; full; {
		if full, err = s.expireBatch(ctx); err != nil {
			return err
		}
	}
	for {
		warned, err := sql.New(s.Pool).Warn(ctx, venue.WarningSeconds, sweepBatch)
		for _, row := range warned {
			s.Publisher.Basket(row.ID.String(), wire.BasketNotice{Version: row.Version, HeldUntil: row.HeldUntil, ServerTime: row.Now})
		}
		if err != nil || len(warned) < sweepBatch {
			return err
		}
	}
}

func (s *Service) expireBatch(ctx context.Context) (full bool, err error) {
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		rows, err := sql.New(tx).Expire(ctx, sweepBatch)
		if err != nil {
			return err
		}
		full = len(rows) == sweepBatch
		var moves []inventory.Move
		for _, row := range rows {
			var lines []line.Line
			if err := json.Unmarshal(row.Lines, &lines); err != nil {
				return fmt.Errorf("basket %s: %w", row.ID, err)
			}
			moves = append(moves, line.Release(lines, row.ID)...)
			tx.AfterCommit(func() {
				s.Publisher.Basket(row.ID.String(), wire.BasketNotice{Version: row.Version, ServerTime: row.Now})
			})
		}
		return s.Stock.Apply(ctx, tx, moves)
	})
	return full, err
}
