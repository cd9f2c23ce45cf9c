package waitingroom

import (
	"context"
	"errors"
	"math"
	"time"

	"parkett/server/platform/db"
	"parkett/server/waitingroom/internal/sql"
)

const (
	// TickInterval is how often each node should call Tick.
	TickInterval = time.Second
	// LongestTick is the most time that one tick makes up for, so that a restart lets no flood in.
	LongestTick = 5 * time.Second
	// CallHeldFor is how long a slot waits for one who has been called.
	CallHeldFor = 20 * time.Second
	// AbsentAfter is how long a shopper without seats keeps their slot unseen. Their pass outlasts it.
	AbsentAfter = 90 * time.Second

	// paceMemory is the time over which the pace is averaged.
	paceMemory = 2 * time.Minute
)

// What is left to sell.
const (
	stockFree    = "free"
	stockNotYet  = "notYet"
	stockAllHeld = "allHeld"
	stockSoldOut = "soldOut"
)

// Tick moves every open room's queue on. Any number of nodes may run it: a room's
// row is locked by one at a time, and the rate goes by the database's clock.
func (s *Service) Tick(ctx context.Context) error {
	due, err := sql.New(s.pool).DueRooms(ctx)
	if err != nil || len(due) == 0 {
		return err
	}
	venue, err := s.settings.Current(ctx)
	if err != nil {
		return err
	}
	closed := venue.Maintenance.Closure(ctx, time.Now()) != nil
	for _, id := range due {
		err = errors.Join(err, s.pool.InTx(ctx, func(tx *db.Tx) error { return tick(ctx, sql.New(tx), id, closed) }))
	}
	return err
}

func tick(ctx context.Context, q *sql.Queries, id int64, closed bool) error {
	room, err := q.TakeTurn(ctx, id)
	if db.NoRows(err) {
		return nil
	}
	if err != nil {
		return err
	}
	return advance(ctx, q, room, closed)
}

// advance ranks the newcomers of a locked room, and calls the next in line.
// While the shop is closed it calls nobody, and calls and passes do not run out.
func advance(ctx context.Context, q *sql.Queries, room sql.WaitingRoom, closed bool) error {
	now, err := q.Now(ctx)
	if err != nil {
		return err
	}
	elapsed := TickInterval
	if room.TickedAt == nil {
		room.Pace = float64(room.PerMinute)
	} else {
		elapsed = min(now.Sub(*room.TickedAt), LongestTick)
	}

	ranked, err := q.Rank(ctx, room.OpensAt, room.ID, room.RankedThrough)
	if err != nil {
		return err
	}
	room.RankedThrough += ranked
	if closed {
		room.Stock, err = stockNotYet, q.StopClocks(ctx, elapsed.Seconds(), room.ID)
	} else {
		room.Stock, err = q.Stock(ctx, room.ID)
	}
	if err != nil {
		return err
	}
	active, err := freeSlots(ctx, q, room.ID)
	if err != nil {
		return err
	}
	if room.Stock == stockFree {
		if err := call(ctx, q, &room, active, elapsed); err != nil {
			return err
		}
	}
	return q.SaveTick(ctx, sql.SaveTickParams{
		ID: room.ID, RankedThrough: room.RankedThrough, AdmittedThrough: room.AdmittedThrough,
		Credit: room.Credit, Pace: room.Pace, Stock: room.Stock,
	})
}

// freeSlots gives up on those who have not come, ends passes, and returns how many are still active.
func freeSlots(ctx context.Context, q *sql.Queries, roomID int64) (active int64, err error) {
	if err := q.MarkMissed(ctx, roomID, CallHeldFor.Seconds()); err != nil {
		return 0, err
	}
	if err := q.EndPasses(ctx, roomID); err != nil {
		return 0, err
	}
	return q.CountActive(ctx, roomID, AbsentAfter.Seconds())
}

// call calls as many as both the rate and the cap allow.
func call(ctx context.Context, q *sql.Queries, room *sql.WaitingRoom, active int64, elapsed time.Duration) error {
	earned := room.Credit + float64(room.PerMinute)*elapsed.Seconds()/60
	most := max(0, min(int64(earned), int64(room.MaxActive)-active))
	batch, err := q.Call(ctx, room.ID, most)
	if err != nil {
		return err
	}
	// Whole turns that went unused are not saved up for a burst.
	room.Credit = earned - math.Floor(earned)

	before := room.AdmittedThrough
	room.AdmittedThrough = max(before, batch.Through)
	pace := float64(room.AdmittedThrough-before) / elapsed.Minutes()
	if batch.People < most {
		// The queue ran dry, so a newcomer can count on the full rate.
		pace = float64(room.PerMinute)
	}
	room.Pace += (pace - room.Pace) * elapsed.Seconds() / paceMemory.Seconds()
	return nil
}
