// Package localstack runs a private PostgreSQL and Redis as child processes, for the demo and
// for tests. It owns their folder, their sockets and their lives: they listen on no network,
// end with their parent, and start again whatever way they ended.
package localstack

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
)

const (
	databaseURLFile = "database.url"
	redisURLFile    = "redis.url"
)

// Options says where and how the servers run.
type Options struct {
	// Dir holds the data and the servers' logs. It is created if it is missing.
	Dir string
	// Disposable is for tests: no fsync, small buffers, and a server that dies stays dead.
	Disposable bool
	// Log is told of recoveries and restarts. Nil discards.
	Log *slog.Logger
}

// prepare creates the folder and fills in the defaults.
func (o Options) prepare() (Options, error) {
	if o.Dir == "" {
		return o, errors.New("no data folder was given")
	}
	dir, err := filepath.Abs(o.Dir)
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return o, fmt.Errorf("cannot use %s as the data folder: %w", o.Dir, err)
	}
	o.Dir = dir
	if o.Log == nil {
		o.Log = slog.New(slog.DiscardHandler)
	}
	return o, nil
}

// Stack is a PostgreSQL and a Redis that share one folder.
type Stack struct {
	Postgres *Postgres
	Redis    *Redis

	stop func() error
}

// Start starts both servers, and writes their URLs to database.url and redis.url in the folder
// for other programs. It refuses a folder that is in use. ctx bounds the start only.
func Start(ctx context.Context, opts Options) (*Stack, error) {
	opts, err := opts.prepare()
	if err != nil {
		return nil, err
	}
	lock, err := lockFolder(opts.Dir, "stack.lock")
	if err != nil {
		return nil, err
	}
	s := &Stack{}
	// Once, because a later call would remove the URLs of the folder's next user.
	s.stop = sync.OnceValue(func() error {
		err := removeURLs(opts.Dir)
		if s.Redis != nil {
			err = errors.Join(err, s.Redis.Stop())
		}
		if s.Postgres != nil {
			err = errors.Join(err, s.Postgres.Stop())
		}
		return errors.Join(err, lock.Unlock())
	})
	if err := s.start(ctx, opts); err != nil {
		return nil, errors.Join(err, s.Stop())
	}
	return s, nil
}

func (s *Stack) start(ctx context.Context, opts Options) (err error) {
	if err := removeURLs(opts.Dir); err != nil {
		return err
	}
	if s.Redis, err = StartRedis(ctx, opts); err != nil {
		return err
	}
	if s.Postgres, err = StartPostgres(ctx, opts); err != nil {
		return err
	}
	return errors.Join(
		writeURL(filepath.Join(opts.Dir, redisURLFile), s.Redis.URL()),
		writeURL(filepath.Join(opts.Dir, databaseURLFile), s.Postgres.URL()),
	)
}

// Stop stops both servers and frees the folder. Calling it again does nothing.
func (s *Stack) Stop() error { return s.stop() }

// lockFolder takes a lock that the kernel drops when this process ends, however it ends.
func lockFolder(dir, name string) (*flock.Flock, error) {
	lock := flock.New(filepath.Join(dir, name))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot use %s as the data folder: %w", dir, err)
	}
	if !locked {
		return nil, fmt.Errorf("the data folder %s is in use by another Parkett: stop that one, or choose another folder", dir)
	}
	return lock, nil
}

// writeURL renames the file into place, so that a program waiting for it never reads half.
func writeURL(path, url string) error {
	if err := os.WriteFile(path+".new", []byte(url), 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

func removeURLs(dir string) error {
	return errors.Join(
		removeIfPresent(filepath.Join(dir, databaseURLFile)),
		removeIfPresent(filepath.Join(dir, redisURLFile)),
	)
}

func removeIfPresent(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
