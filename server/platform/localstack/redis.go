package localstack

import (
	"bufio"
	"context"
	"io"
	"net"
	"path/filepath"
	"syscall"
	"time"
)

// probeTimeout bounds one try at reaching a server that is starting.
const probeTimeout = 5 * time.Second

// Redis is a private Redis or Valkey that keeps nothing on disk.
type Redis struct {
	server  *server
	program string
}

// StartRedis returns once the server answers. ctx bounds the start only.
func StartRedis(ctx context.Context, opts Options) (*Redis, error) {
	opts, err := opts.prepare()
	if err != nil {
		return nil, err
	}
	r := &Redis{}
	r.server = &server{
		name: "Redis", stem: "redis", opts: opts, sockets: newSocketFolderName(),
		stopSteps: []stopStep{{syscall.SIGTERM, 5 * time.Second}},
		choose:    r.choose, launch: r.launch,
	}
	if err := r.server.start(ctx); err != nil {
		return nil, err
	}
	return r, nil
}

// URL is the server's address as go-redis parses it. It stays the same across restarts.
func (r *Redis) URL() string { return "unix://" + r.socket() }

// Stop ends the server, and kills it if that takes too long. Calling it again does nothing.
func (r *Redis) Stop() error { return r.server.stop() }

// Restart starts an empty server at the same URL, whether this one runs, has died or was stopped.
func (r *Redis) Restart(ctx context.Context) error { return r.server.start(ctx) }

func (r *Redis) socket() string { return filepath.Join(r.server.sockets, "redis.sock") }

func (r *Redis) choose(ctx context.Context) (_ *syscall.Credential, err error) {
	r.program, err = findRedis(ctx)
	return nil, err
}

func (r *Redis) launch(ctx context.Context, t *trace) (*child, error) {
	cmd := command(context.WithoutCancel(ctx), nil, r.program,
		"--port", "0", "--unixsocket", r.socket(), "--unixsocketperm", "600",
		"--save", "", "--appendonly", "no",
		// Redis loads any dump.rdb in its folder, even with saving off. This folder is new.
		"--dir", r.server.sockets)
	return r.server.run(ctx, t, cmd, r.answers)
}

// answers does without go-redis, which prints each failed dial to the terminal.
func (r *Redis) answers(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	conn, err := new(net.Dialer).DialContext(ctx, "unix", r.socket())
	if err != nil {
		return false
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	if _, err := io.WriteString(conn, "PING\r\n"); err != nil {
		return false
	}
	reply, _ := bufio.NewReader(conn).ReadString('\n')
	return reply == "+PONG\r\n"
}
