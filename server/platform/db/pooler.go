package db

import (
	"context"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// behindPooler reports whether a pooler such as PgBouncer answers. It greets a
// client with a process id of its own making, since no backend is the client's alone.
func behindPooler(ctx context.Context, config *pgx.ConnConfig) (bool, error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return false, err
	}
	defer conn.Close(ctx)
	var backend uint32
	err = conn.QueryRow(ctx, "SELECT pg_backend_pid()", pgx.QueryExecModeExec).Scan(&backend)
	return backend != conn.PgConn().PID(), err
}

// shareBackends leaves nothing on a backend, which after each transaction may go
// to another client: no setting, no plan and, unless the URL asks for them, no prepared statement.
func shareBackends(config *pgxpool.Config) {
	config.AfterConnect, config.PrepareConn = sendUUIDsAsBytes, nil
	if !strings.Contains(config.ConnString(), "default_query_exec_mode") {
		config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
}
