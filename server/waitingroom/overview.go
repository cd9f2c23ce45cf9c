package waitingroom

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"parkett/realtime/wire"
	"parkett/server/platform/db"
	"parkett/server/waitingroom/internal/sql"
)

// Room is a waiting room as staff see it.
type Room struct {
	ID             string          `json:"id"`
	Version        int64           `json:"version"`
	Name           string          `json:"name"`
	PerformanceIDs []string        `json:"performanceIds"`
	Enabled        bool            `json:"enabled"`
	GathersAt      time.Time       `json:"gathersAt"`
	OpensAt        time.Time       `json:"opensAt"`
	EndsAt         *time.Time      `json:"endsAt,omitempty"`
	PerMinute      int             `json:"perMinute"`
	MaxActive      int             `json:"maxActive"`
	PassMinutes    int             `json:"passMinutes"`
	Waiting        int64           `json:"waiting"`
	Active         int64           `json:"active" doc:"Those who count towards maxActive: shopping, or just called."`
	Queue          wire.QueueFrame `json:"queue"`
}

// state is the room in a line of the audit log.
func (r Room) state() string {
	switched := "off"
	if r.Enabled {
		switched = "on"
	}
	return fmt.Sprintf("%s: %s, %d a minute, at most %d", r.Name, switched, r.PerMinute, r.MaxActive)
}

// List returns every room, oldest first.
func List(ctx context.Context, q db.Querier) ([]Room, error) { return overview(ctx, sql.New(q), nil) }

// Read returns one room.
func Read(ctx context.Context, q db.Querier, id int64) (Room, error) {
	rooms, err := overview(ctx, sql.New(q), &id)
	if err != nil || len(rooms) == 0 {
		return Room{}, cmp.Or(err, notFound())
	}
	return rooms[0], nil
}

func overview(ctx context.Context, q *sql.Queries, only *int64) ([]Room, error) {
	rows, err := q.Overview(ctx, only)
	if err != nil {
		return nil, err
	}
	rooms := make([]Room, len(rows))
	for i, row := range rows {
		r := row.WaitingRoom
		room := Room{
			ID: db.FormatID(r.ID), Version: r.Version, Name: r.Name, PerformanceIDs: make([]string, len(row.PerformanceIds)), Enabled: r.Enabled,
			GathersAt: r.GathersAt, OpensAt: r.OpensAt, EndsAt: r.EndsAt,
			PerMinute: r.PerMinute, MaxActive: r.MaxActive, PassMinutes: r.PassMinutes, Queue: frameOf(r, row.IsOn),
		}
		for j, id := range row.PerformanceIds {
			room.PerformanceIDs[j] = db.FormatID(id)
		}
		if room.Waiting, room.Active, err = count(ctx, q, r.ID); err != nil {
			return nil, err
		}
		rooms[i] = room
	}
	return rooms, nil
}

// Lengths returns how many wait and how many are active, in all rooms that are on.
func Lengths(ctx context.Context, q db.Querier) (waiting, active int64, err error) {
	ids, err := sql.New(q).RoomsOn(ctx)
	for _, id := range ids {
		itsWaiting, itsActive, err := count(ctx, sql.New(q), id)
		if err != nil {
			return 0, 0, err
		}
		waiting, active = waiting+itsWaiting, active+itsActive
	}
	return waiting, active, err
}

func count(ctx context.Context, q *sql.Queries, roomID int64) (waiting, active int64, err error) {
	if waiting, err = q.CountWaiting(ctx, roomID); err != nil {
		return 0, 0, err
	}
	active, err = q.CountActive(ctx, roomID, AbsentAfter.Seconds())
	return waiting, active, err
}
