package basket

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

const (
	mostPickTries = 40
	longestPause  = 100 * time.Millisecond
)

// Pick returns the indexes of count free places in an area, or of all that are
// free if those are fewer. An edit may call it once, and must claim what it gets or refuse.
type Pick func(area inventory.Area, count int) ([]int, error)

// errContended means that places looked free, but rivals had them locked or took them meanwhile.
var errContended = errors.New("rivals are taking the last places")

// ChangePicking is Change for an edit that needs any free places of an area.
func (s *Service) ChangePicking(ctx context.Context, visitor httpx.CookieHash, editWith func(Pick) Edit) (View, error) {
	// Two rivals can each lock a part of the last places. Both then let go and
	// look again, so that nobody is refused for a hold that never came about.
	for range mostPickTries {
		view, err := s.change(ctx, visitor, nil, editWith)
		if !errors.Is(err, errContended) {
			return view, err
		}
		select {
		case <-ctx.Done():
			return View{}, ctx.Err()
		case <-time.After(rand.N(longestPause)):
		}
	}
	return View{}, Crowded()
}

// Crowded is the answer to a buyer who lost to rivals too many times in one request.
func Crowded() error {
	return fault.New(fault.Unavailable, "unavailable", "Many are choosing the same seats. Try again shortly.")
}

// glance picks for the trial. Its places only stand in for those that will be locked, so they need not stay free.
type glance struct {
	ctx    context.Context
	pool   *db.Pool
	places []inventory.Seat
}

func (g *glance) pick(area inventory.Area, count int) ([]int, error) {
	indexes, err := area.Free(g.ctx, g.pool, count)
	for _, index := range indexes {
		g.places = append(g.places, inventory.Seat{PerformanceID: area.PerformanceID, Index: index})
	}
	return indexes, err
}

func lockingPick(ctx context.Context, tx *db.Tx, b *Basket) Pick {
	return func(area inventory.Area, count int) ([]int, error) {
		indexes, err := area.LockFree(ctx, tx, count, line.Seats(b.stored))
		if err == nil && len(indexes) < count {
			return nil, errContended
		}
		return indexes, err
	}
}
