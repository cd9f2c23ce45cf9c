package localstack

import (
	"context"
	"path/filepath"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// Postgres is a private PostgreSQL with one database, "parkett".
type Postgres struct {
	server  *server
	cluster cluster
}

// StartPostgres creates the database if the folder has none, and returns once the server
// answers. ctx bounds the start only.
func StartPostgres(ctx context.Context, opts Options) (*Postgres, error) {
	opts, err := opts.prepare()
	if err != nil {
		return nil, err
	}
	p := &Postgres{cluster: cluster{home: filepath.Join(opts.Dir, "postgres")}}
	p.server = &server{
		name: "PostgreSQL", stem: "postgres", opts: opts, sockets: newSocketFolderName(),
		// A fast shutdown, then an immediate one, in which the server takes 5 s to kill
		// any backend that hangs. Neither loses a commit.
		stopSteps: []stopStep{{syscall.SIGINT, 20 * time.Second}, {syscall.SIGQUIT, 7 * time.Second}},
		choose:    p.cluster.choose, launch: p.launch,
	}
	if err := p.server.start(ctx); err != nil {
		return nil, err
	}
	return p, nil
}

// URL connects as a superuser. It spells out the port and sslmode so that the caller's PGPORT
// and PGSSLMODE cannot change them.
func (p *Postgres) URL() string {
	return "postgres://parkett@/parkett?host=" + p.server.sockets + "&port=5432&sslmode=disable"
}

// Program returns the path of one of the server's companions, such as pgbench.
func (p *Postgres) Program(name string) string { return filepath.Join(p.cluster.programs, name) }

// Stop ends the server, and kills it if that takes too long. Calling it again does nothing.
func (p *Postgres) Stop() error { return p.server.stop() }

func (p *Postgres) launch(ctx context.Context, t *trace) (*child, error) {
	home, err := p.cluster.open(ctx)
	if err != nil {
		return nil, err
	}
	defer home.file.Close()
	if !p.cluster.exists() {
		if err := p.cluster.create(ctx, p.server, t, home); err != nil {
			return nil, err
		}
	}
	if err := p.cluster.removeStalePIDFile(t.last.PID); err != nil {
		return nil, err
	}
	args := []string{"-D", filepath.Join(home.path, dataFolder)}
	for _, setting := range p.settings() {
		args = append(args, "-c", setting)
	}
	return p.server.run(ctx, t, p.cluster.command(ctx, home, "postgres", args...), p.answers)
}

func (p *Postgres) settings() []string {
	settings := []string{
		"listen_addresses=", "port=5432",
		"unix_socket_directories=" + p.server.sockets, "unix_socket_permissions=0700",
		"max_connections=200", "timezone=UTC", "logging_collector=off", "log_checkpoints=off",
	}
	if p.server.opts.Disposable {
		return append(settings, "fsync=off", "synchronous_commit=off", "full_page_writes=off", "shared_buffers=32MB")
	}
	return append(settings, "fsync=on", "synchronous_commit=on", "full_page_writes=on")
}

func (p *Postgres) answers(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	conn, err := pgconn.Connect(ctx, p.URL())
	if err == nil {
		_ = conn.Close(ctx)
		return true
	}
	return false
}
