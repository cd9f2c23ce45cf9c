package shoptest

import (
	"context"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/inventory"
	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/settings"
)

// Venue is one test's installation. Its methods fail the test rather than return
// errors, so call them from the test's own goroutine.
type Venue struct {
	DatabaseURL string
	// RedisURL may be replaced before the first node or hub starts.
	RedisURL string
	Pool     *db.Pool
	// Concert is the id of a performance in the test hall that is on sale.
	Concert string
	// Provider stands between every node and the sandbox.
	Provider *Provider
	// Broken says that the test leaves a breach on purpose, which the audit at its end must then find.
	Broken bool

	t     testing.TB
	hubs  int64
	inbox *mail.Outbox
}

// New returns a venue with the default settings, except that it allows guests, and one concert.
func New(t testing.TB) *Venue {
	t.Helper()
	v := Empty(t)
	v.Concert = v.AddEvent(Event{Slug: "concert"}, OnSale())[0]
	return v
}

// Empty returns a venue whose database is migrated and no more.
func Empty(t testing.TB) *Venue {
	t.Helper()
	v := Over(t, copyDatabase(t, "parkett"))
	// Otherwise all copies would share one channel in Redis.
	v.Exec("UPDATE installation SET id = DEFAULT, secret = DEFAULT")
	v.Set("guests", true)
	return v
}

// Over returns the venue in a database that the test has filled and migrated itself.
func Over(t testing.TB, url string) *Venue {
	t.Helper()
	pool, err := db.Open(t.Context(), url)
	require.NoError(t, err)
	v := &Venue{DatabaseURL: url, RedisURL: stack.Redis.URL(), Pool: pool, Provider: &Provider{}, t: t}
	t.Cleanup(func() {
		defer pool.Close()
		if v.Broken {
			assert.NotEmpty(t, v.Breaches(), "the test was to break an invariant")
		} else {
			assert.Empty(t, v.Breaches(), "the invariants on seats and money")
		}
	})
	return v
}

// InTx runs work in a transaction that must commit.
func (v *Venue) InTx(work func(context.Context, *db.Tx) error) {
	v.t.Helper()
	ctx := v.t.Context()
	require.NoError(v.t, v.Pool.InTx(ctx, func(tx *db.Tx) error { return work(ctx, tx) }))
}

// Exec runs SQL that must succeed.
func (v *Venue) Exec(sql string, args ...any) {
	v.t.Helper()
	_, err := v.Pool.Exec(v.t.Context(), sql, args...)
	require.NoError(v.t, err)
}

// Column returns the values of a query with one column.
func Column[T any](v *Venue, sql string, args ...any) []T {
	v.t.Helper()
	// Not the test's context, which has ended by the time the invariants are checked.
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	rows, _ := v.Pool.Query(ctx, sql, args...)
	values, err := pgx.CollectRows(rows, pgx.RowTo[T])
	require.NoError(v.t, err, sql)
	return values
}

// Count counts rows, as in Count("orders WHERE status = $1", "confirmed").
func (v *Venue) Count(from string, args ...any) int {
	v.t.Helper()
	return Column[int](v, "SELECT count(*) FROM "+from, args...)[0]
}

// Set changes a setting. A node that has already read the settings sees it within a second.
func (v *Venue) Set(name string, value any) {
	v.t.Helper()
	v.InTx(func(ctx context.Context, tx *db.Tx) error {
		return settings.Change(ctx, tx, map[string]any{name: value})
	})
}

// Seats returns the indexes of a performance's seats that PostgreSQL has in a state.
func (v *Venue) Seats(performanceID string, state wire.State) []int {
	v.t.Helper()
	all, err := inventory.NewReader(v.Pool).Seats(v.t.Context(), performanceID)
	require.NoError(v.t, err)
	var seats []int
	for seat, its := range all.States {
		if its == state {
			seats = append(seats, seat)
		}
	}
	return seats
}

// SetTimeLeft moves the deadline of a buyer's basket. With zero it has just passed.
func (v *Venue) SetTimeLeft(buyer *Buyer, left time.Duration) {
	v.t.Helper()
	moved := Column[bool](v, "UPDATE baskets SET held_until = now() + $1 WHERE id = $2 RETURNING true", left, buyer.Basket().ID)
	require.Len(v.t, moved, 1, "the buyer has no basket")
}

// Unchanged fails the test if act inserts, rewrites or deletes any row outside the job queue's own upkeep.
func (v *Venue) Unchanged(act func()) {
	v.t.Helper()
	before := v.rowVersions()
	act()
	assert.Equal(v.t, before, v.rowVersions(), "the database was written to")
}

func (v *Venue) rowVersions() map[string][]string {
	versions := map[string][]string{}
	for _, table := range Column[string](v, `SELECT tablename::text FROM pg_tables
		WHERE schemaname = 'public' AND (tablename NOT LIKE 'river%' OR tablename = 'river_job')`) {
		versions[table] = Column[string](v, "SELECT xmin || ' ' || ctid FROM "+table+" ORDER BY ctid")
	}
	return versions
}
