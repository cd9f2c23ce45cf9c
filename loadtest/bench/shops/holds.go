package shops

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"

	"parkett/loadtest/bench/figures"
)

const (
	clients = 16
	// stride is prime, so that n times it visits every pair of seats once, and neighbours are not asked for together.
	stride = 7919
)

// race is one contestant making a number of two-seat holds in a hall of some size.
type race struct {
	*shop
	seats, holds int
	// lines is what Parkett stores in a basket of two.
	lines string
}

func holdSuite(program string) figures.Suite {
	return figures.Suite{
		Name: "holds",
		Targets: []figures.Target{
			{Figure: "holdsOverOneStatement", AtLeast: true, Limit: 0.25},
			{Figure: "holdsOverLockPerPerformance", AtLeast: true, Limit: 1.5},
			{Figure: "refusalsOverHolds", AtLeast: true, Limit: 3},
		},
		Measure: func(ctx context.Context, round int) (figures.Round, error) {
			return measureHolds(ctx, program, round, arenaSeats, 16_000)
		},
	}
}

func measureHolds(ctx context.Context, program string, round, seats, holds int) (figures.Round, error) {
	f := figures.Round{}
	err := inShop(ctx, program, arenaOf(seats), func(s *shop) error {
		r := race{shop: s, seats: seats, holds: holds}
		// As pgbench leaves out its connecting, this opens the shop's connections and loads the plan.
		if _, err := r.overHTTP(ctx, holds/16, http.StatusOK); err != nil {
			return err
		}
		if err := s.sql.QueryRow(ctx, "SELECT lines::text FROM baskets LIMIT 1").Scan(&r.lines); err != nil {
			return err
		}
		contestants := []func() error{
			func() (err error) {
				if f["holdsPerSecond"], err = r.overHTTP(ctx, holds, http.StatusOK); err == nil {
					f["refusalsPerSecond"], err = r.overHTTP(ctx, 2*holds, http.StatusConflict)
				}
				return err
			},
			func() (err error) {
				f["oneStatementPerSecond"], err = r.pgbench(ctx, takeSeats+storeBasket)
				return err
			},
			func() (err error) {
				f["lockPerPerformancePerSecond"], err = r.pgbench(ctx, takeSeats+lockPerformance+storeBasket)
				return err
			},
			func() (err error) {
				f["seatsAlonePerSecond"], err = r.pgbench(ctx, takeSeats+" TABLE taken;")
				return err
			},
		}
		for turn := range contestants {
			if err := s.freeAll(ctx); err != nil {
				return err
			}
			if err := contestants[(turn+round)%len(contestants)](); err != nil {
				return err
			}
			if err := s.expect(ctx, "seats WHERE state = 1", 2*holds); err != nil {
				return err
			}
		}
		return nil
	})
	f["holdsOverOneStatement"] = f["holdsPerSecond"] / f["oneStatementPerSecond"]
	f["holdsOverLockPerPerformance"] = f["holdsPerSecond"] / f["lockPerPerformancePerSecond"]
	f["holdsOverSeatsAlone"] = f["holdsPerSecond"] / f["seatsAlonePerSecond"]
	f["refusalsOverHolds"] = f["refusalsPerSecond"] / f["holdsPerSecond"]
	return f, err
}

func (r race) overHTTP(ctx context.Context, calls, wanted int) (float64, error) {
	return rate(ctx, r.serve.URL, calls, func(c *caller, n int) error {
		return c.hold(r.performance, n%r.holds*stride%(r.seats/2)*2, wanted)
	})
}

// The parts of a hold as one statement. It writes what Parkett's does: both seats or neither, a session and a basket.
const (
	takeSeats = `\set seat (:turn * :clients + :client_id) * :stride % :pairs * 2
\set turn :turn + 1
WITH basket AS (SELECT gen_random_uuid() AS id), locked AS MATERIALIZED (
	SELECT seat, state FROM seats WHERE performance_id = :performance AND seat IN (:seat, :seat + 1) ORDER BY seat FOR NO KEY UPDATE
), taken AS (
	UPDATE seats SET state = 1, owner = (TABLE basket), version = version + 1
	WHERE performance_id = :performance AND seat IN (:seat, :seat + 1) AND NOT EXISTS (SELECT FROM locked WHERE state <> 0)
	RETURNING seat, version
)`
	lockPerformance = `, counted AS (UPDATE performances SET seat_count = seat_count WHERE id = :performance)`
	storeBasket     = `, session AS (
	INSERT INTO sessions (cookie_hash) SELECT sha256(uuid_send(id)) FROM basket WHERE EXISTS (TABLE taken) RETURNING id
)
INSERT INTO baskets (id, session_id, version, lines, held_until)
SELECT basket.id, session.id, 1, :lines, now() + interval '15 minutes' FROM basket, session;`
)

var transactionsPerSecond = regexp.MustCompile(`tps = ([0-9.]+) \(without initial`)

func (r race) pgbench(ctx context.Context, script string) (float64, error) {
	file := filepath.Join(r.Dir, "hold.pgbench")
	if err := os.WriteFile(file, []byte(script+"\n"), 0o600); err != nil {
		return 0, err
	}
	out, err := exec.CommandContext(ctx, r.PostgresProgram("pgbench"), "--no-vacuum", "--protocol=prepared", "--jobs=2", "--file="+file,
		"--client="+itoa(clients), "--transactions="+itoa(r.holds/clients), "--define=turn=0", "--define=clients="+itoa(clients),
		"--define=stride="+itoa(stride), "--define=pairs="+itoa(r.seats/2), "--define=performance="+r.performance,
		"--define=lines="+r.lines, r.DatabaseURL).CombinedOutput()
	found := transactionsPerSecond.FindSubmatch(out)
	if err != nil || found == nil {
		return 0, fmt.Errorf("pgbench: %w: %s", err, out)
	}
	return strconv.ParseFloat(string(found[1]), 64)
}
