package basket

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/platform/db"
)

// Revise applies an edit that the venue has caused, such as a cancellation, and that claims no stock.
// While the basket is being paid it changes nothing, and returns that payment.
func (s *Service) Revise(ctx context.Context, id uuid.UUID, edit Edit) (attempt uuid.NullUUID, err error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return attempt, err
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		b, err := Lock(ctx, tx, id)
		if err != nil {
			return err
		}
		if attempt = b.Attempt; attempt.Valid {
			return nil
		}
		return s.apply(ctx, tx, venue, b, edit)
	})
	return attempt, err
}
