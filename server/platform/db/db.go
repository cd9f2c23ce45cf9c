// Package db owns the connection to PostgreSQL, transactions and migrations.
package db

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"parkett/server/platform/carpool"
)

// defaultConnections applies unless the URL has pool_max_conns.
const defaultConnections = 16

// Querier is the pool or a transaction.
type Querier interface {
	Exec(context.Context, string, ...any) (pgconn.CommandTag, error)
	Query(context.Context, string, ...any) (pgx.Rows, error)
	QueryRow(context.Context, string, ...any) pgx.Row
	CopyFrom(context.Context, pgx.Identifier, []string, pgx.CopyFromSource) (int64, error)
}

// Pool is the connections of one process.
type Pool struct {
	*pgxpool.Pool
	// Pooled says that a pooler such as PgBouncer stands before PostgreSQL, so nothing outlasts a transaction.
	Pooled      bool
	stopOptions context.CancelFunc
	reads       *carpool.Pool[*sharedRead]
}

// Open connects to PostgreSQL and checks that it answers.
func Open(ctx context.Context, url string, options ...Option) (*Pool, error) {
	// pgx would read an empty URL as whatever server is on this machine.
	if url = strings.TrimSpace(url); url == "" {
		return nil, errors.New("the database URL is empty")
	}
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("the database URL is not valid: %w", err)
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = defaultConnections
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = 5 * time.Second
	}
	pooled, err := behindPooler(ctx, config.ConnConfig)
	if err != nil {
		return nil, fmt.Errorf("PostgreSQL does not answer: %w", err)
	}
	config.AfterConnect, config.PrepareConn = sendUUIDsAsBytes, replanNowAndThen
	// Compiling a statement to machine code takes longer than running any of ours.
	setOnConnect(config, "jit", "off")
	// Otherwise a statement with an array, or on a skewed column, is planned anew each time, which costs more than running it.
	setOnConnect(config, "plan_cache_mode", "force_generic_plan")
	var backgrounds []func(context.Context, *pgxpool.Pool)
	for _, option := range options {
		if background := option(config); background != nil {
			backgrounds = append(backgrounds, background)
		}
	}
	if pooled {
		shareBackends(config)
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		return nil, fmt.Errorf("PostgreSQL does not answer: %w", err)
	}
	open, stop := context.WithCancel(context.WithoutCancel(ctx))
	for _, background := range backgrounds {
		go background(open, pool)
	}
	opened := &Pool{Pool: pool, Pooled: pooled, stopOptions: stop}
	opened.reads = carpool.New(readsPerTrip, opened.carry)
	return opened, nil
}

// setOnConnect gives each connection a setting, unless the URL has it. It is no
// start-up parameter, which a connection pooler would refuse.
func setOnConnect(config *pgxpool.Config, name, value string) {
	if config.ConnConfig.RuntimeParams[name] != "" {
		return
	}
	earlier := config.AfterConnect
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		ctx, cancel := context.WithTimeout(ctx, config.ConnConfig.ConnectTimeout)
		defer cancel()
		if _, err := conn.Exec(ctx, "SET "+name+" = '"+value+"'"); err != nil {
			return err
		}
		return earlier(ctx, conn)
	}
}

// Close waits for the connections that are in use, and ends all.
func (p *Pool) Close() {
	p.Pool.Close()
	if p.stopOptions != nil {
		p.stopOptions()
	}
}

// NoRows reports whether a query for one row found none.
func NoRows(err error) bool { return errors.Is(err, pgx.ErrNoRows) }

// Violation reports whether err is a constraint's refusal.
func Violation(err error) bool {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && strings.HasPrefix(refusal.Code, "23")
}

// Outage reports whether err means that PostgreSQL is out of reach, stopping or
// overloaded, rather than that a statement was wrong.
func Outage(err error) bool {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		class := refusal.Code[:2]
		return class == "08" || class == "53" || class == "57" || refusal.Code == idledTooLong
	}
	_, network := errors.AsType[net.Error](err)
	return network || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed)
}
