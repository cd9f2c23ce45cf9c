package inventory

import (
	"context"
	"sync/atomic"
	"time"

	"parkett/realtime/wire"
	"parkett/server/catalogue"
	"parkett/server/inventory/internal/sql"
	"parkett/server/platform/cache"
	"parkett/server/platform/db"
)

const (
	mostBoards = 256
	boardLife  = 24 * time.Hour
)

// Vacancies is what this node believes to be free, so that a search for seats
// need not read a whole performance. It only advises: Stock.Apply decides.
type Vacancies struct {
	boards *cache.Cache[int64, *Board]
}

// Board is the vacancies of one performance: the last reading of PostgreSQL, and
// on top of it what the node has learned since. It takes no lock.
type Board struct {
	made     time.Time
	readings *cache.Cache[struct{}, *reading]
	last     atomic.Pointer[reading]
	// news holds for each place when it was last heard of, shifted left, with the low bit set if it was free.
	news []atomic.Int64
	// pencilled places are being taken by one of this node's requests.
	pencilled []atomic.Bool
}

type reading struct {
	began time.Time
	free  []bool
}

// NewVacancies returns vacancies that are read from pool when they are first asked for.
func NewVacancies(pool *db.Pool) *Vacancies {
	return &Vacancies{cache.New(boardLife, mostBoards, func(ctx context.Context, performanceID int64) (*Board, error) {
		b := &Board{made: time.Now()}
		b.readings = cache.New(0, 1, func(ctx context.Context, _ struct{}) (*reading, error) {
			r, err := read(ctx, pool, performanceID)
			if err == nil {
				b.last.Store(r)
			}
			return r, err
		})
		first, err := b.readings.Get(ctx, struct{}{})
		if err != nil {
			return nil, err
		}
		b.news, b.pencilled = make([]atomic.Int64, len(first.free)), make([]atomic.Bool, len(first.free))
		return b, nil
	})}
}

func read(ctx context.Context, pool *db.Pool, performanceID int64) (*reading, error) {
	r := &reading{began: time.Now()}
	row, err := sql.New(pool).FreeSeats(ctx, performanceID)
	if err != nil {
		return nil, err
	}
	if row.SeatCount == 0 {
		return nil, catalogue.PerformanceNotFound()
	}
	r.free = make([]bool, row.SeatCount)
	for _, place := range row.Free {
		r.free[place] = true
	}
	return r, nil
}

// Board returns a performance's board. Call it before a transaction, not inside one.
func (v *Vacancies) Board(ctx context.Context, performanceID int64) (*Board, error) {
	return v.boards.Get(ctx, performanceID)
}

func (v *Vacancies) note(performanceID int64, changes []wire.SeatChange) {
	if b, ok := v.boards.Peek(performanceID); ok {
		for _, change := range changes {
			b.hear(change.Seat, change.State == wire.Free)
		}
	}
}

func (b *Board) hear(place int, free bool) {
	word := int64(time.Since(b.made)) << 1
	if free {
		word |= 1
	}
	b.news[place].Store(word)
}

// Lost notes places that turned out to be taken.
func (b *Board) Lost(places []int) {
	for _, place := range places {
		b.hear(place, false)
	}
}

// Free says for each place whether it is free, in a slice that the caller owns.
// This node's changes show at once, and other nodes' after at most maxAge.
// Callers who need a new reading at the same time share one.
func (b *Board) Free(ctx context.Context, maxAge time.Duration) (_ []bool, err error) {
	r := b.last.Load()
	if time.Since(r.began) >= maxAge {
		if r, err = b.readings.Get(ctx, struct{}{}); err != nil {
			return nil, err
		}
	}
	free, since := make([]bool, len(r.free)), int64(r.began.Sub(b.made))
	for place := range free {
		free[place] = r.free[place]
		if word := b.news[place].Load(); word>>1 > since {
			free[place] = word&1 == 1
		}
	}
	return free, nil
}

// HidePencilled marks as taken the places that this node's requests are about to take.
func (b *Board) HidePencilled(free []bool) {
	for place := range free {
		if b.pencilled[place].Load() {
			free[place] = false
		}
	}
}

// Pencil steers this node's other searches away from places until Erase is
// called. If one of them is pencilled already, it marks none and reports false.
func (b *Board) Pencil(places []int) bool {
	for i, place := range places {
		if !b.pencilled[place].CompareAndSwap(false, true) {
			b.Erase(places[:i])
			return false
		}
	}
	return true
}

// Erase undoes a Pencil that reported true.
func (b *Board) Erase(places []int) {
	for _, place := range places {
		b.pencilled[place].Store(false)
	}
}
