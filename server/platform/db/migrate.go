package db

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"

	"parkett/migrations"
)

// migrationLock is the key of the advisory lock that lets one process migrate at a time.
const migrationLock = 0x7061726b657474

// Migrate brings the job queue's schema and ours up to date.
func (p *Pool) Migrate(ctx context.Context) error {
	// A connection of its own, so that closing it always releases the lock.
	lock, err := pgx.ConnectConfig(ctx, p.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer lock.Close(context.WithoutCancel(ctx))
	// A transaction's lock, since behind a pooler only a transaction keeps its backend.
	if _, err := lock.Exec(ctx, fmt.Sprintf("BEGIN; SET LOCAL %s = 0; SELECT pg_advisory_xact_lock(%d)", idleSetting, migrationLock)); err != nil {
		return err
	}
	return withMigrators(p, func(ours *goose.Provider, queue *rivermigrate.Migrator[pgx.Tx]) error {
		current, wanted, err := ours.GetVersions(ctx)
		if err != nil {
			return err
		}
		if current > wanted {
			return tooNew(current, wanted)
		}
		if _, err := queue.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
			return fmt.Errorf("migrating the job queue: %w", err)
		}
		if _, err := ours.Up(ctx); err != nil {
			return fmt.Errorf("migrating: %w", err)
		}
		return nil
	})
}

// CheckSchema fails unless the database has exactly the schema of this build.
func (p *Pool) CheckSchema(ctx context.Context) error {
	return withMigrators(p, func(ours *goose.Provider, queue *rivermigrate.Migrator[pgx.Tx]) error {
		behind := errors.New("the database's schema is not up to date: run `parkett migrate`")
		// Asked first because, unlike goose, it creates no table in an empty database.
		validation, err := queue.Validate(ctx, nil)
		if err != nil {
			return err
		}
		if !validation.OK {
			return behind
		}
		current, wanted, err := ours.GetVersions(ctx)
		switch {
		case err != nil:
			return err
		case current < wanted:
			return behind
		case current > wanted:
			return tooNew(current, wanted)
		}
		return nil
	})
}

func tooNew(current, known int64) error {
	return fmt.Errorf("the database has schema %d but this build knows only %d: run a newer Parkett", current, known)
}

// withMigrators is no method, or every package that uses a Pool would compile the generic migrator anew.
func withMigrators(p *Pool, work func(*goose.Provider, *rivermigrate.Migrator[pgx.Tx]) error) error {
	ours, err := goose.NewProvider(goose.DialectPostgres, stdlib.OpenDBFromPool(p.Pool), migrations.Files)
	if err != nil {
		return err
	}
	defer ours.Close()
	queue, err := rivermigrate.New(riverpgxv5.New(p.Pool), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	return work(ours, queue)
}
