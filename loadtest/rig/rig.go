// Package rig owns a throwaway installation for benchmarks and drills: a private
// PostgreSQL with durable commits, a Redis, and processes of the real binary.
package rig

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"

	"parkett/server/platform/localstack"
)

// Options say what a rig runs.
type Options struct {
	// Program is the parkett binary.
	Program string
	// Plan is a hall file to put on sale, listed first. It may be empty.
	Plan string
}

// Rig is a migrated database with the invented season, and an empty Redis.
type Rig struct {
	DatabaseURL, RedisURL string
	// Dir holds the data and every log, until Close.
	Dir string

	program string
	stack   *localstack.Stack

	mu        sync.Mutex
	processes []*Process
}

// Start returns a rig on which no role runs yet. ctx bounds the start only.
// Nothing of a rig hears Ctrl-C, so the caller catches that and calls Close.
func Start(ctx context.Context, options Options) (*Rig, error) {
	program, err := exec.LookPath(options.Program)
	if err == nil {
		program, err = filepath.Abs(program)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot run the parkett binary (make build writes bin/parkett): %w", err)
	}
	dir, err := os.MkdirTemp("", "parkett-rig-")
	if err != nil {
		return nil, err
	}
	r := &Rig{Dir: dir, program: program}
	if err := r.prepare(ctx, options.Plan); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

func (r *Rig) prepare(ctx context.Context, plan string) (err error) {
	if r.stack, err = localstack.Start(ctx, localstack.Options{Dir: r.Dir}); err != nil {
		return err
	}
	r.DatabaseURL, r.RedisURL = r.stack.Postgres.URL(), r.stack.Redis.URL()
	if _, err := r.Run(ctx, "migrate"); err != nil {
		return err
	}
	_, err = r.Run(ctx, "seed", "--plan="+plan)
	return err
}

// Close kills the processes, stops the servers and deletes Dir. Calling it again does nothing.
func (r *Rig) Close() (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range r.processes {
		err = errors.Join(err, p.Kill())
	}
	if r.stack != nil {
		err = errors.Join(err, r.stack.Stop())
	}
	return errors.Join(err, os.RemoveAll(r.Dir))
}

// Run runs a parkett command against the rig to its end. It returns the output also if the command fails.
func (r *Rig) Run(ctx context.Context, args ...string) (stdout string, err error) {
	var out, complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, r.program, args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = r.environment(), &out, &complaints
	if err = cmd.Run(); err != nil {
		err = fmt.Errorf("parkett %s: %w: %s", strings.Join(args, " "), errors.Join(ctx.Err(), err), bytes.TrimSpace(complaints.Bytes()))
	}
	return out.String(), err
}

// environment leaves out the caller's own settings, which may name a real database, mail server or provider.
func (r *Rig) environment(more ...string) []string {
	inherited := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "PARKETT_") || strings.HasPrefix(variable, "PG")
	})
	return slices.Concat(inherited, []string{"PARKETT_DATABASE_URL=" + r.DatabaseURL, "PARKETT_REDIS_URL=" + r.RedisURL}, more)
}

// KillPostgres ends PostgreSQL and all its backends with kill -9.
func (r *Rig) KillPostgres(ctx context.Context) error { return r.stack.Postgres.Kill(ctx) }

// RestartPostgres returns once PostgreSQL has recovered and answers.
func (r *Rig) RestartPostgres(ctx context.Context) error { return r.stack.Postgres.Restart(ctx) }

// KillRedis ends Redis with kill -9.
func (r *Rig) KillRedis() error { return r.stack.Redis.Kill() }

// RestartRedis returns once an empty Redis answers.
func (r *Rig) RestartRedis(ctx context.Context) error { return r.stack.Redis.Restart(ctx) }

// Settle writes all that is pending to the disk, where it would otherwise stall a measured commit.
func (r *Rig) Settle(ctx context.Context) error {
	conn, err := pgconn.Connect(ctx, r.DatabaseURL)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	defer syscall.Sync()
	return conn.Exec(ctx, "CHECKPOINT").Close()
}

// PostgresProgram returns the path of one of PostgreSQL's programs, such as pgbench.
func (r *Rig) PostgresProgram(name string) string { return r.stack.Postgres.Program(name) }

// StartBesidePostgres starts a program, such as a pooler, as PostgreSQL's user. The caller ends it.
func (r *Rig) StartBesidePostgres(program string, args ...string) (*localstack.Companion, error) {
	return r.stack.Postgres.StartBeside(program, args, filepath.Join(r.Dir, filepath.Base(program)+".log"))
}
