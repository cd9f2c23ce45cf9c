package localstack

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const restartDelay = 5 * time.Second

// server is the life that PostgreSQL and Redis have in common.
type server struct {
	name      string // as people write it
	stem      string // of its files in the folder
	opts      Options
	sockets   string
	stopSteps []stopStep
	// choose finds the program and returns the user to run it as, or nil for ourselves.
	choose func(context.Context) (*syscall.Credential, error)
	// launch returns a child that answers. Nothing of an earlier child is alive by then.
	launch func(context.Context, *trace) (*child, error)

	mu      sync.Mutex
	lock    *flock.Flock // nil while stopped
	child   *child       // the supervisor's while it runs
	unwatch func()       // ends the supervisor and waits for it
}

func (s *server) path(extension string) string {
	return filepath.Join(s.opts.Dir, s.stem+extension)
}

// start starts the server, after stopping it if it runs.
func (s *server) start(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.halt(); err != nil {
		s.opts.Log.Warn("the server did not stop in order", "server", s.name, "error", err)
	}
	// Without this lock another parent's live server would be taken for an orphan.
	lock, err := lockFolder(s.opts.Dir, s.stem+".lock")
	if err != nil {
		return err
	}
	s.lock = lock
	if s.child, err = s.bringUp(ctx); err != nil {
		return errors.Join(err, s.halt())
	}
	if !s.opts.Disposable {
		ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
		var supervisor sync.WaitGroup
		supervisor.Go(func() { s.supervise(ctx) })
		s.unwatch = func() { cancel(); supervisor.Wait() }
	}
	return nil
}

func (s *server) stop() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.halt()
}

func (s *server) halt() (err error) {
	if s.lock == nil {
		return nil
	}
	if s.unwatch != nil {
		s.unwatch()
	}
	if s.child != nil && !s.child.stop(s.stopSteps) {
		err = fmt.Errorf("%s did not stop within %s and was killed", s.name, s.stopSteps[0].patience)
	}
	err = errors.Join(err, removeSocketFolder(s.sockets), s.lock.Unlock())
	s.lock, s.child, s.unwatch = nil, nil, nil
	return err
}

// bringUp clears away what the previous child left, and launches the next.
func (s *server) bringUp(ctx context.Context) (*child, error) {
	user, err := s.choose(ctx)
	if err != nil {
		return nil, err
	}
	t, err := openTrace(s.path(".process"))
	if err != nil {
		return nil, s.failed(err)
	}
	defer t.file.Close() // the child's copy keeps the lock
	if !t.tryLock() {
		s.opts.Log.Info("ending what an earlier start left running", "server", s.name)
		if err := t.endLeftovers(ctx, s.stopSteps); err != nil {
			return nil, s.failed(err)
		}
	}
	if t.last.Inode == t.inode() {
		_ = removeSocketFolder(t.last.Sockets) // at worst it stays as litter
	}
	if err := errors.Join(removeSocketFolder(s.sockets), makeSocketFolder(s.sockets, user)); err != nil {
		return nil, s.failed(err)
	}
	c, err := s.launch(ctx, t)
	if err != nil {
		return nil, s.failed(err)
	}
	return c, nil
}

func (s *server) failed(err error) error {
	return fmt.Errorf("%s did not start: %w", s.name, err)
}

func (s *server) supervise(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.child.done:
		}
		s.opts.Log.Warn("the server ended and will be started again",
			"server", s.name, "status", s.child.err, "after", restartDelay, "log", s.path(".log"))
		for s.child = nil; s.child == nil; {
			select {
			case <-ctx.Done():
				return
			case <-time.After(restartDelay):
			}
			var err error
			if s.child, err = s.bringUp(ctx); err != nil && ctx.Err() == nil {
				s.opts.Log.Error("the server is still down", "server", s.name, "error", err)
			}
		}
		s.opts.Log.Info("the server runs again", "server", s.name)
	}
}

// run starts cmd as the server's child. It returns once the child answers, or, if answers is
// nil, once it has ended well. On an error the child has ended.
func (s *server) run(ctx context.Context, t *trace, cmd *exec.Cmd, answers func(context.Context) bool) (*child, error) {
	log, from, err := openLog(s.path(".log"))
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd.Stdout, cmd.Stderr = log, log
	cmd.ExtraFiles = append(cmd.ExtraFiles, t.file)
	c, err := startChild(cmd, s.stopSteps[0].signal)
	if err != nil {
		return nil, err
	}
	if err = t.record(c.process.Pid, s.sockets); err == nil {
		err = c.await(ctx, answers)
	}
	if err != nil {
		c.stop(s.stopSteps)
		return nil, fmt.Errorf("%s: %w%s", filepath.Base(cmd.Path), err, quoteLog(log.Name(), from))
	}
	return c, nil
}
