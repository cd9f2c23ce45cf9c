package returns

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/platform/db"
	"parkett/server/settings"
)

// ReturnUnlocked is a return without its lock, as the control of the race.
func (s *Service) ReturnUnlocked(ctx context.Context, orderID uuid.UUID, wish Wish) error {
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		venue, err := settings.Read(ctx, tx)
		if err != nil {
			return err
		}
		st, err := readStanding(ctx, tx, orderID)
		if err != nil {
			return err
		}
		p, err := planReturn(ctx, tx, st, wish, routing{})
		if err != nil {
			return err
		}
		p.id = uuid.New()
		return s.carryOut(ctx, tx, venue, p, st.account)
	})
}
