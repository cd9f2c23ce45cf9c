package localstack

import (
	"context"
	"errors"
	"fmt"
	"syscall"

	"github.com/jackc/pgx/v5"
)

// Kill ends Redis with kill -9. It stays down until Restart.
func (r *Redis) Kill() error { return r.server.kill(nil) }

// Kill ends PostgreSQL and all its backends with kill -9, so that none of them
// writes another byte. It stays down until Restart.
func (p *Postgres) Kill(ctx context.Context) error {
	conn, err := pgx.Connect(ctx, p.URL())
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	return p.server.kill(func() ([]int, error) {
		rows, _ := conn.Query(ctx, "SELECT pid FROM pg_stat_activity")
		return pgx.CollectRows(rows, pgx.RowTo[int])
	})
}

// Restart starts the server at the same URL, whether this one runs, was killed or was stopped.
func (p *Postgres) Restart(ctx context.Context) error { return p.server.start(ctx) }

// kill ends the child, and the processes of its own that helpers lists.
func (s *server) kill(helpers func() ([]int, error)) (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.unwatch != nil {
		s.unwatch()
		s.unwatch = nil
	}
	if s.child == nil {
		return fmt.Errorf("%s is not running", s.name)
	}
	if helpers != nil {
		// A stopped parent reaps nobody, so a pid that is listed cannot pass to a stranger.
		var pids []int
		if err = s.child.process.Signal(syscall.SIGSTOP); err == nil {
			pids, err = helpers()
		}
		for _, pid := range pids {
			if failure := syscall.Kill(pid, syscall.SIGKILL); !errors.Is(failure, syscall.ESRCH) {
				err = errors.Join(err, failure)
			}
		}
	}
	s.child.stop(nil)
	s.child = nil
	return err
}
