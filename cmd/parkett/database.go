package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/alecthomas/kong"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/localstack"
)

// shopFlags name a shop's database, or a demo's folder.
type shopFlags struct {
	Data        string  `default:"parkett-data" placeholder:"DIR" help:"The data folder of a demo, running or stopped (default: ${default})."`
	DatabaseURL *string `placeholder:"URL" help:"A shop's database, in place of a demo's."`
}

// AfterApply lets --data on the command line win over a database URL in the environment.
func (f *shopFlags) AfterApply(parsed *kong.Context) error {
	given := func(name string) bool {
		return slices.ContainsFunc(parsed.Path, func(p *kong.Path) bool { return p.Flag != nil && p.Flag.Name == name })
	}
	if given("data") && given("database-url") {
		return errors.New("give --data or --database-url, not both")
	}
	if given("data") {
		f.DatabaseURL = nil
	}
	return nil
}

// withDatabase runs work on the database, whose schema must be up to date.
func (f *shopFlags) withDatabase(ctx context.Context, work func(*db.Pool) error) error {
	open := func(url string) error {
		pool, err := db.Open(ctx, url)
		if err != nil {
			return err
		}
		defer pool.Close()
		if err := pool.CheckSchema(ctx); err != nil {
			return err
		}
		return plainly(work(pool))
	}
	if f.DatabaseURL != nil {
		return open(*f.DatabaseURL)
	}
	err := localstack.Visit(ctx, f.Data, open)
	if errors.Is(err, localstack.ErrNoData) {
		return fmt.Errorf("%w: name a demo's folder with --data, or a shop's database with --database-url", err)
	}
	return err
}

// inTx is withDatabase for work that changes something.
func (f *shopFlags) inTx(ctx context.Context, work func(*db.Tx) error) error {
	return f.withDatabase(ctx, func(pool *db.Pool) error { return pool.InTx(ctx, work) })
}

// plainly leaves out a refusal's code, which is for programs.
func plainly(err error) error {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return errors.New(refusal.Detail)
	}
	return err
}
