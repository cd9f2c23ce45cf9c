// Package shops owns the benchmarks of selling: holds, whole orders, a queue, and a large catalogue.
package shops

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"

	"github.com/jackc/pgx/v5"

	"parkett/loadtest/bench/figures"
	"parkett/loadtest/buyer"
	"parkett/loadtest/rig"
	"parkett/seatmaps/arena"
	"parkett/seatmaps/svgplan"
	svgassets "parkett/svg-assets"
)

const arenaSeats = 60_000

// Suites returns the benchmarks of the parkett binary at program.
func Suites(program string) []figures.Suite {
	return []figures.Suite{holdSuite(program), orderSuite(program), queueSuite(program), dataSuite(program)}
}

// shop is a throwaway installation with one serve process.
type shop struct {
	*rig.Rig
	serve *rig.Process
	sql   *pgx.Conn
	// performance is the first that is listed.
	performance string
}

// hall writes a plan as SVG.
type hall func(io.Writer) error

func arenaOf(seats int) hall {
	return func(w io.Writer) error { return svgplan.Write(w, arena.Plan(seats)) }
}

func concertHall(w io.Writer) error {
	drawing, err := svgassets.Halls.ReadFile("concert-hall.svg")
	if err == nil {
		_, err = w.Write(drawing)
	}
	return err
}

// inShop runs measure on a new shop, whose first performance is in the hall and wholly unsold.
func inShop(ctx context.Context, program string, draw hall, measure func(*shop) error) (err error) {
	plan, err := os.CreateTemp("", "parkett-hall-*.svg")
	if err != nil {
		return err
	}
	defer os.Remove(plan.Name())
	if err := errors.Join(draw(plan), plan.Close()); err != nil {
		return err
	}
	s := &shop{}
	if s.Rig, err = rig.Start(ctx, rig.Options{Program: program, Plan: plan.Name()}); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	if s.sql, err = pgx.Connect(ctx, s.DatabaseURL); err != nil {
		return err
	}
	defer s.sql.Close(ctx)
	if s.serve, err = s.Serve(ctx); err != nil {
		return err
	}
	visitor, err := buyer.New(s.serve.URL, nil)
	if err != nil {
		return err
	}
	onSale, err := visitor.OnSale(ctx)
	if err != nil {
		return err
	}
	if len(onSale) == 0 {
		return errors.New("the new shop has nothing on sale")
	}
	s.performance = onSale[0].ID
	return measure(s)
}

// exec runs statements one by one, since VACUUM cannot share a transaction.
func (s *shop) exec(ctx context.Context, statements ...string) error {
	for _, statement := range statements {
		if _, err := s.sql.Exec(ctx, statement); err != nil {
			return fmt.Errorf("%.60s: %w", statement, err)
		}
	}
	return nil
}

// expect keeps a figure from resting on work that was not done.
func (s *shop) expect(ctx context.Context, rows string, wanted int) error {
	var found int
	err := s.sql.QueryRow(ctx, "SELECT count(*) FROM "+rows).Scan(&found)
	if err == nil && found != wanted {
		err = fmt.Errorf("there are %d %s, not %d", found, rows, wanted)
	}
	return err
}

// freeAll empties every basket, and leaves the tables as a new shop has them.
func (s *shop) freeAll(ctx context.Context) error {
	err := s.exec(ctx, "TRUNCATE sessions CASCADE", "UPDATE seats SET state = 0, owner = NULL, version = version + 1 WHERE state = 1",
		"VACUUM ANALYZE seats")
	return errors.Join(err, s.Settle(ctx))
}

// breaches is 1 unless parkett audit is clean.
func (s *shop) breaches(ctx context.Context) float64 {
	if report, err := s.Run(ctx, "audit"); err != nil {
		fmt.Fprintln(os.Stderr, report, err)
		return 1
	}
	return 0
}

func itoa(n int) string { return strconv.Itoa(n) }
