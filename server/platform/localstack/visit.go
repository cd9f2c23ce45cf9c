package localstack

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// visitPatience is how long a visit waits for a stack to start or stop, or for another visit to end.
const visitPatience = time.Minute

// ErrNoData is the refusal to visit a folder that has no database.
var ErrNoData = errors.New("there is no demo's data")

// Visit runs work with the URL of the database in a stack's folder. If the stack
// is not running, its PostgreSQL is started for as long as work takes. Visit never makes a new database.
func Visit(ctx context.Context, dir string, work func(databaseURL string) error) (err error) {
	if !(&cluster{home: filepath.Join(dir, "postgres")}).exists() {
		return fmt.Errorf("%w in %q", ErrNoData, dir)
	}
	lock := flock.New(filepath.Join(dir, "stack.lock"))
	waiting, cancel := context.WithTimeout(ctx, visitPatience)
	defer cancel()
	// The lock tells whether the stack runs. The URL's file does not: a kill leaves it, and a copy of the folder has it.
	var running []byte
	if !waitUntil(waiting, func() bool {
		var locked bool
		if locked, err = lock.TryLock(); locked || err != nil {
			return true
		}
		running, _ = os.ReadFile(filepath.Join(dir, databaseURLFile)) // it is missing until the stack has started
		return len(running) > 0
	}) {
		return errors.Join(fmt.Errorf("the data folder %s is in use by another Parkett command", dir), ctx.Err())
	}
	if err != nil {
		return fmt.Errorf("cannot use %s as the data folder: %w", dir, err)
	}
	if len(running) > 0 {
		return work(string(running))
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	if err := removeURLs(dir); err != nil {
		return err
	}
	postgres, err := StartPostgres(ctx, Options{Dir: dir})
	if err != nil {
		return err
	}
	return errors.Join(work(postgres.URL()), postgres.Stop())
}
