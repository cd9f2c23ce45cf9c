// Package waitingroom owns who may shop during an on-sale: the rooms, the places
// in their queues, the ticker that calls them, and the gate before a hold.
package waitingroom

import (
	"context"
	"math"
	"time"

	"parkett/realtime/wire"
	"parkett/server/accounts"
	"parkett/server/catalogue"
	"parkett/server/platform/cache"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
	"parkett/server/waitingroom/internal/sql"
)

// frameAge is how old the frame in an answer may be.
const frameAge = 250 * time.Millisecond

// Service is the waiting rooms as visitors meet them.
type Service struct {
	pool      *db.Pool
	settings  *settings.Store
	catalogue *catalogue.Catalogue
	// botCheck is nil when it is off.
	botCheck *accounts.BotCheck
	signs    *cache.Cache[int64, sign]
}

// sign is what every request of a visitor needs to know about a room.
type sign struct {
	frame wire.QueueFrame
	// rehearsal says that the room guards nothing real.
	rehearsal bool
}

// New returns the service. botCheck may be nil.
func New(pool *db.Pool, store *settings.Store, offers *catalogue.Catalogue, botCheck *accounts.BotCheck) *Service {
	signs := cache.New(frameAge, 200, func(ctx context.Context, id int64) (sign, error) {
		rows, err := sql.New(pool).Frames(ctx, []int64{id})
		if err != nil {
			return sign{}, err
		}
		if len(rows) == 0 {
			return sign{}, notFound()
		}
		return sign{frame: frameOf(rows[0].WaitingRoom, rows[0].IsOn), rehearsal: rows[0].Rehearsal}, nil
	})
	return &Service{pool: pool, settings: store, catalogue: offers, botCheck: botCheck, signs: signs}
}

// Frames returns the frames of those of the rooms that exist, in one query.
func Frames(ctx context.Context, q db.Querier, ids []string) (map[string]wire.QueueFrame, error) {
	parsed := make([]int64, len(ids))
	for i, id := range ids {
		parsed[i] = db.ParseID(id)
	}
	rows, err := sql.New(q).Frames(ctx, parsed)
	frames := make(map[string]wire.QueueFrame, len(rows))
	for _, row := range rows {
		frames[db.FormatID(row.WaitingRoom.ID)] = frameOf(row.WaitingRoom, row.IsOn)
	}
	return frames, err
}

func frameOf(room sql.WaitingRoom, on bool) wire.QueueFrame {
	frame := wire.QueueFrame{QueueID: db.FormatID(room.ID), OpensAt: room.OpensAt.UTC(), AdmittedThrough: room.AdmittedThrough}
	switch {
	case !on:
		frame.Phase = wire.QueueOff
	case room.TickedAt == nil:
		frame.Phase = wire.QueueEarly
	default:
		frame.Phase, frame.AllHeld, frame.SoldOut = wire.QueueOpen, room.Stock == stockAllHeld, room.Stock == stockSoldOut
		if room.Stock == stockFree && room.PerMinute > 0 {
			frame.PerMinute = int(math.Round(room.Pace))
		}
	}
	return frame
}

func notFound() error {
	return fault.New(fault.NotFound, wire.CodeQueueNotFound, "There is no such waiting room.")
}
