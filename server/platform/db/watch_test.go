package db_test

import (
	"context"
	"log/slog"
	"net"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/platform/db"
	"parkett/server/shoptest"
)

// firewall forgets the connections that are open, and tells neither side.
type firewall struct{ era atomic.Int64 }

type forgettable struct {
	net.Conn
	forgotten func() bool
}

func (f forgettable) Write(data []byte) (int, error) {
	if f.forgotten() {
		return len(data), nil
	}
	return f.Conn.Write(data)
}

func (f *firewall) between(config *pgxpool.Config) func(context.Context, *pgxpool.Pool) {
	dial := config.ConnConfig.DialFunc
	config.ConnConfig.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		era := f.era.Load()
		conn, err := dial(ctx, network, address)
		return forgettable{conn, func() bool { return f.era.Load() != era }}, err
	}
	return nil
}

func TestConnectionsThatGoSilentAreReplacedAndTheirLocksFreed(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	var wall firewall
	// hang takes a lock, and returns the statement that will meet the silence.
	hang := func(lock int, options ...db.Option) (*db.Pool, func() <-chan error) {
		pool, err := db.Open(t.Context(), venue.DatabaseURL+"&application_name=silenced", append([]db.Option{wall.between}, options...)...)
		require.NoError(t, err)
		conn, err := pool.Acquire(t.Context())
		require.NoError(t, err)
		socket := conn.Conn().PgConn().Conn()
		t.Cleanup(func() {
			socket.Close()
			pool.Close()
		})
		_, err = conn.Exec(t.Context(), "SELECT pg_advisory_lock($1)", lock)
		require.NoError(t, err)
		return pool, func() <-chan error {
			ended := make(chan error, 1)
			go func() {
				defer conn.Release()
				_, err := conn.Exec(context.Background(), "SELECT 1")
				ended <- err
			}()
			return ended
		}
	}
	locked := func(lock int) bool {
		return venue.Count(`pg_locks WHERE locktype = 'advisory' AND objid = $1
			AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`, lock) == 1
	}
	watched, askWatched := hang(1, db.Watched(slog.New(slog.DiscardHandler)))
	_, askControl := hang(2)
	shoptest.Eventually(t, "the sentinel has connected", func() bool {
		return venue.Count("pg_stat_activity WHERE application_name LIKE 'silenced %' AND query LIKE '%ping%'") == 1
	})

	wall.era.Add(1)
	ended, control := askWatched(), askControl()
	shoptest.Eventually(t, "the statement fails and its lock is freed", func() bool { return len(ended) == 1 && !locked(1) })
	assert.True(t, db.Outage(<-ended))
	assert.NoError(t, watched.Ping(t.Context()))
	assert.Empty(t, control, "without the watch the statement still hangs")
	assert.True(t, locked(2))
}

func TestTheTransactionOfANodeThatHasVanishedIsEnded(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	pool, err := db.Open(t.Context(), venue.DatabaseURL, db.Watched(slog.New(slog.DiscardHandler)))
	require.NoError(t, err)
	defer pool.Close()
	err = pool.InTx(t.Context(), func(tx *db.Tx) error {
		var pid int
		require.NoError(t, tx.QueryRow(t.Context(), "SELECT pg_backend_pid()").Scan(&pid))
		shoptest.Eventually(t, "PostgreSQL ends the session", func() bool { return venue.Count("pg_stat_activity WHERE pid = $1", pid) == 0 })
		return nil
	})
	assert.True(t, db.Outage(err), "%v", err)
}
