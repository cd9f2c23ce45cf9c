package basket

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parkett/server/basket/internal/sql"
	"parkett/server/line"
	"parkett/server/platform/db"
)

// PaidBy reports whether attempt is the basket's payment under way.
func (b *Basket) PaidBy(attempt uuid.UUID) bool { return b.Attempt.Valid && b.Attempt.UUID == attempt }

// Freeze keeps a locked basket as it is until the attempt has ended.
func (s *Service) Freeze(ctx context.Context, tx *db.Tx, b *Basket, attempt uuid.UUID) error {
	b.Attempt = uuid.NullUUID{UUID: attempt, Valid: true}
	return s.save(ctx, tx, b)
}

// Thaw lets a locked basket change and expire again, if attempt had frozen it.
func (s *Service) Thaw(ctx context.Context, tx *db.Tx, b *Basket, attempt uuid.UUID) error {
	if !b.PaidBy(attempt) {
		return nil
	}
	b.Attempt = uuid.NullUUID{}
	return s.save(ctx, tx, b)
}

// Among returns the basket's own lines that have the keys of bought ones.
func (b *Basket) Among(bought []line.Line) []line.Line {
	return slices.DeleteFunc(slices.Clone(b.stored), func(l line.Line) bool { return indexOf(bought, l.Key) < 0 })
}

// HandOver takes bought lines out of a locked basket. Their claims must have
// passed to the order in the same transaction.
func (s *Service) HandOver(ctx context.Context, tx *db.Tx, b *Basket, bought []line.Line) error {
	before := len(b.stored)
	b.stored = slices.DeleteFunc(slices.Clone(b.stored), func(l line.Line) bool { return indexOf(bought, l.Key) >= 0 })
	if len(b.stored) == before {
		return nil
	}
	if b.Attempt = (uuid.NullUUID{}); len(b.stored) == 0 {
		b.clear(endedOrdered)
	}
	return s.save(ctx, tx, b)
}

// OverdueAttempts returns the payments under way whose baskets have run out of time.
func (s *Service) OverdueAttempts(ctx context.Context) ([]uuid.UUID, error) {
	return sql.New(s.Pool).OverdueAttempts(ctx)
}
