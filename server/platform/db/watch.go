package db

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	watchInterval = time.Second
	idleSetting   = "idle_in_transaction_session_timeout"
	// idleLimit is how long a vanished node's transaction keeps its locks. Ours never wait for anything but PostgreSQL.
	idleLimit    = "5s"
	idledTooLong = "25P03"
)

// Option changes a pool before it opens. What it returns, if not nil, runs until the pool closes.
type Option func(*pgxpool.Config) (background func(context.Context, *pgxpool.Pool))

// Watched is for a process that must outlast a link that goes silent, as after a
// failover or when a firewall forgets its connections. Left alone, each dead
// connection would hang a request, and keep its locks until TCP gives up.
func Watched(log *slog.Logger) Option {
	return func(config *pgxpool.Config) func(context.Context, *pgxpool.Pool) {
		params := config.ConnConfig.RuntimeParams
		params["application_name"] = fmt.Sprintf("%.40s %.12s", cmp.Or(params["application_name"], "parkett"), rand.Text())
		setOnConnect(config, idleSetting, idleLimit)
		w := &watch{config: config.ConnConfig.Copy(), log: log}
		config.ConnConfig.DialFunc = w.dial
		return w.run
	}
}

// watch pings over a connection of its own, the sentinel, which never waits for
// a lock and is taken to share the fate of the pool's.
type watch struct {
	config  *pgx.ConnConfig
	log     *slog.Logger
	sockets sync.Map // of the pool, as keys
}

type socket struct {
	net.Conn
	watch *watch
}

func (s *socket) Close() error {
	s.watch.sockets.Delete(s)
	return s.Conn.Close()
}

func (w *watch) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := w.config.DialFunc(ctx, network, address)
	if err != nil {
		return nil, err
	}
	s := &socket{Conn: conn, watch: w}
	w.sockets.Store(s, nil)
	return s, nil
}

func (w *watch) run(ctx context.Context, pool *pgxpool.Pool) {
	for ctx.Err() == nil {
		if sentinel, err := pgx.ConnectConfig(ctx, w.config); err == nil {
			w.follow(ctx, pool, sentinel)
		}
		within(ctx, nil)
	}
}

// follow returns when the sentinel has been closed or found dead.
func (w *watch) follow(ctx context.Context, pool *pgxpool.Pool, sentinel *pgx.Conn) {
	// Closing the socket is what ends a ping that hangs.
	defer sentinel.PgConn().Conn().Close()
	for {
		var failure error
		pong := make(chan struct{})
		go func() {
			defer close(pong)
			failure = sentinel.Ping(context.WithoutCancel(ctx))
		}()
		for !within(ctx, pong) {
			if ctx.Err() != nil || w.replace(ctx, pool, pong) {
				return
			}
		}
		if failure != nil {
			return
		}
		within(ctx, nil)
	}
}

// replace ends all of the pool's connections, on both sides, if a new one works
// while the sentinel stays silent. A server that is merely slow answers the older question first.
func (w *watch) replace(ctx context.Context, pool *pgxpool.Pool, pong <-chan struct{}) bool {
	ctx, cancel := context.WithTimeout(ctx, w.config.ConnectTimeout+2*watchInterval)
	defer cancel()
	fresh, err := pgx.ConnectConfig(ctx, w.config)
	if err != nil {
		return false
	}
	defer fresh.Close(ctx)
	if fresh.Ping(ctx) != nil || within(ctx, pong) || ctx.Err() != nil {
		return false
	}
	pool.Reset()
	for s := range w.sockets.Range {
		s.(*socket).Close()
	}
	_, err = fresh.Exec(ctx, `SELECT pg_terminate_backend(old.pid) FROM pg_stat_activity old, pg_stat_activity mine
		WHERE mine.pid = pg_backend_pid() AND old.application_name = mine.application_name AND old.backend_start < mine.backend_start`)
	w.log.Warn("the connections to PostgreSQL went silent, and have been replaced", "error", err)
	return true
}

// within waits for one interval at most, and reports whether the event came.
func within(ctx context.Context, event <-chan struct{}) bool {
	select {
	case <-event:
		return true
	case <-time.After(watchInterval):
	case <-ctx.Done():
	}
	return false
}
