package waitingroom

import (
	"context"
	"time"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/waitingroom/internal/sql"
)

// Admit implements basket.Gate. It asks PostgreSQL only about performances that a room guards.
func (s *Service) Admit(ctx context.Context, visitor httpx.CookieHash, performanceIDs []int64) error {
	for _, id := range performanceIDs {
		offer, err := s.catalogue.Offer(ctx, id)
		if err != nil {
			return err
		}
		roomID := offer.Queue.At(time.Now())
		if roomID == 0 {
			continue
		}
		barred, err := sql.New(s.pool).Barred(ctx, visitor[:], roomID)
		if err != nil {
			return err
		}
		if barred {
			return fault.New(fault.Forbidden, "queue_required", "The performance is sold through a waiting room. Join it first.").
				With(fault.Facts{QueueID: db.FormatID(roomID)})
		}
	}
	return nil
}

// Follow moves a visitor's places to their new cookie. Call it before their session is given that cookie.
func Follow(ctx context.Context, q db.Querier, previous, next httpx.CookieHash) error {
	return sql.New(q).Follow(ctx, next[:], previous[:])
}
