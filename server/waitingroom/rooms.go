package waitingroom

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/waitingroom/internal/sql"
)

// What a Plan's zero values mean.
const (
	DefaultPerMinute   = 300
	DefaultMaxActive   = 500
	DefaultPassMinutes = 10
)

const (
	longestName      = 200
	mostPerformances = 2000
	mostPerMinute    = 1_000_000
	mostActive       = 100_000
	mostPassMinutes  = 240
)

// Plan describes a new room.
type Plan struct {
	// Name is for staff. If empty, it is the first performance's event.
	Name string
	// PerformanceIDs share one queue and one pass.
	PerformanceIDs []int64
	// GathersAt and OpensAt are now if zero. With a zero EndsAt the room stays until it is switched off.
	GathersAt, OpensAt, EndsAt time.Time
	// Each of these has a default for zero.
	PerMinute, MaxActive, PassMinutes int
	// Off makes a room that waits for its switch.
	Off bool
}

// Change is what staff can adjust, also while a room runs. Nil leaves a value as it is.
type Change struct {
	Name        *string    `json:"name,omitempty"`
	Enabled     *bool      `json:"enabled,omitempty" doc:"The switch. Places are kept while it is off."`
	GathersAt   *time.Time `json:"gathersAt,omitempty" doc:"From when people can join, and need a pass."`
	OpensAt     *time.Time `json:"opensAt,omitempty" doc:"When the early places are drawn and admission starts."`
	EndsAt      *time.Time `json:"endsAt,omitempty" doc:"From when no pass is needed."`
	NoEnd       bool       `json:"noEnd,omitempty" doc:"Removes endsAt."`
	PerMinute   *int       `json:"perMinute,omitempty" doc:"The most who are let in a minute. 0 pauses the queue."`
	MaxActive   *int       `json:"maxActive,omitempty" doc:"The most who shop at one time."`
	PassMinutes *int       `json:"passMinutes,omitempty" doc:"How long a new pass lasts."`
}

// Edit is a change by someone who saw the room at a version.
type Edit struct {
	Version int64 `json:"version"`
	Change
}

// Create adds a room and returns its id. Nodes heed it within a second.
func Create(ctx context.Context, tx *db.Tx, plan Plan) (int64, error) {
	ids := slices.Compact(slices.Sorted(slices.Values(plan.PerformanceIDs)))
	if len(ids) == 0 || len(ids) > mostPerformances {
		return 0, invalid("performanceIds", "A waiting room guards from 1 to %d performances, not %d.", mostPerformances, len(ids))
	}
	performances, err := catalogue.ReadPerformances(ctx, tx, ids)
	if err != nil {
		return 0, err
	}
	if len(performances) < len(ids) {
		return 0, catalogue.PerformanceNotFound()
	}
	q := sql.New(tx)
	now, err := q.Now(ctx)
	if err != nil {
		return 0, err
	}
	room := sql.WaitingRoom{
		Name: cmp.Or(strings.TrimSpace(plan.Name), performances[0].EventSlug), GathersAt: plan.GathersAt, OpensAt: plan.OpensAt,
		PerMinute: cmp.Or(plan.PerMinute, DefaultPerMinute), MaxActive: cmp.Or(plan.MaxActive, DefaultMaxActive),
		PassMinutes: cmp.Or(plan.PassMinutes, DefaultPassMinutes),
	}
	if room.OpensAt.IsZero() {
		room.OpensAt = slices.MaxFunc([]time.Time{now, room.GathersAt}, time.Time.Compare)
	}
	if room.GathersAt.IsZero() {
		room.GathersAt = slices.MinFunc([]time.Time{now, room.OpensAt}, time.Time.Compare)
	}
	if !plan.EndsAt.IsZero() {
		room.EndsAt = &plan.EndsAt
	}
	if err := check(room); err != nil {
		return 0, err
	}
	id, err := q.AddRoom(ctx, sql.AddRoomParams{
		Name: room.Name, Enabled: !plan.Off, GathersAt: room.GathersAt, OpensAt: room.OpensAt, EndsAt: room.EndsAt,
		PerMinute: room.PerMinute, MaxActive: room.MaxActive, PassMinutes: room.PassMinutes,
	})
	if err != nil {
		return 0, err
	}
	return id, guard(ctx, q, id, ids)
}

func guard(ctx context.Context, q *sql.Queries, roomID int64, performanceIDs []int64) error {
	guarded, err := q.Guard(ctx, roomID, performanceIDs)
	if err != nil {
		return err
	}
	for _, id := range performanceIDs {
		if slices.Contains(guarded, id) {
			continue
		}
		other, err := q.RoomOf(ctx, id)
		if err != nil {
			return err
		}
		return fault.New(fault.Conflict, "queue_exists", "Performance %d already has waiting room %d. Change or remove that.", id, other).
			With(fault.Facts{Field: "performanceIds", QueueID: db.FormatID(other)})
	}
	return nil
}

// Steer changes a room, whatever its version. The next tick goes by the new values.
func Steer(ctx context.Context, tx *db.Tx, id int64, change Change) error {
	return steer(ctx, tx, id, nil, change)
}

// steer takes a version of nil for any.
func steer(ctx context.Context, tx *db.Tx, id int64, version *int64, change Change) error {
	q := sql.New(tx)
	room, err := q.LockRoom(ctx, id)
	if db.NoRows(err) {
		return notFound()
	}
	if err != nil {
		return err
	}
	if version != nil && *version != room.Version {
		return fault.Stale("waiting room")
	}
	if change.OpensAt != nil && room.TickedAt != nil && !change.OpensAt.Equal(room.OpensAt) {
		return fault.ConflictField("opensAt", "queue_opened", "The places have been drawn, so the opening cannot move. A rate of 0 pauses the queue.")
	}
	if change.NoEnd && change.EndsAt != nil {
		return invalid("endsAt", "Give either an end or no end.")
	}
	set(&room.Name, change.Name)
	set(&room.Enabled, change.Enabled)
	set(&room.GathersAt, change.GathersAt)
	set(&room.OpensAt, change.OpensAt)
	set(&room.PerMinute, change.PerMinute)
	set(&room.MaxActive, change.MaxActive)
	set(&room.PassMinutes, change.PassMinutes)
	if change.NoEnd || change.EndsAt != nil {
		room.EndsAt = change.EndsAt
	}
	if change.GathersAt == nil && room.OpensAt.Before(room.GathersAt) {
		room.GathersAt = room.OpensAt
	}
	room.Name = strings.TrimSpace(room.Name)
	if err := check(room); err != nil {
		return err
	}
	return q.SteerRoom(ctx, sql.SteerRoomParams{
		ID: id, Name: room.Name, Enabled: room.Enabled, GathersAt: room.GathersAt, OpensAt: room.OpensAt, EndsAt: room.EndsAt,
		PerMinute: room.PerMinute, MaxActive: room.MaxActive, PassMinutes: room.PassMinutes,
	})
}

func set[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}

func check(room sql.WaitingRoom) error {
	switch {
	case room.Name == "" || utf8.RuneCountInString(room.Name) > longestName || strings.ContainsFunc(room.Name, unicode.IsControl):
		return invalid("name", "The name must be one line of 1 to %d characters.", longestName)
	case room.PerMinute < 0 || room.PerMinute > mostPerMinute:
		return invalid("perMinute", "The rate must be from 0 to %d a minute, not %d.", mostPerMinute, room.PerMinute)
	case room.MaxActive < 1 || room.MaxActive > mostActive:
		return invalid("maxActive", "The cap on shoppers must be from 1 to %d, not %d.", mostActive, room.MaxActive)
	case room.PassMinutes < 1 || room.PassMinutes > mostPassMinutes:
		return invalid("passMinutes", "A pass must last from 1 to %d minutes, not %d.", mostPassMinutes, room.PassMinutes)
	case room.GathersAt.After(room.OpensAt):
		return invalid("gathersAt", "The gathering cannot begin after the opening.")
	case room.EndsAt != nil && room.EndsAt.Sub(room.OpensAt) < time.Second:
		return invalid("endsAt", "The end must come after the opening.")
	}
	return nil
}

func invalid(field, format string, args ...any) error {
	return fault.InvalidField(field, "invalid_queue", format, args...)
}

// Delete removes a room with its places, and refuses an id that names none.
func Delete(ctx context.Context, tx *db.Tx, id int64) error {
	q := sql.New(tx)
	deleted, err := q.DeleteRoom(ctx, id)
	if err != nil || deleted == 0 {
		return cmp.Or(err, notFound())
	}
	return q.DeletePlacesOfRoom(ctx, id)
}

// Of returns the room that a performance belongs to, whether it is on or not, or 0.
func Of(ctx context.Context, q db.Querier, performanceID int64) (int64, error) {
	id, err := sql.New(q).RoomOf(ctx, performanceID)
	if db.NoRows(err) {
		return 0, nil
	}
	return id, err
}

// Season returns the performances that start from first and before beyond.
func Season(ctx context.Context, q db.Querier, first, beyond time.Time) ([]int64, error) {
	return sql.New(q).Season(ctx, first, beyond)
}

// HandOver makes the room that guards a performance, if any, guard its successor instead.
func HandOver(ctx context.Context, tx *db.Tx, performanceID, successor int64) error {
	return sql.New(tx).HandOver(ctx, successor, performanceID)
}
