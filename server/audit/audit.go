// Package audit owns the invariants on seats and money. Its rules are written
// against the tables alone and share no code with the shop, so that one mistake cannot hide itself.
package audit

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"parkett/server/platform/db"
)

// Named is how many breaches of one rule a report spells out. The rest are counted.
const Named = 100

// rule is one invariant.
type rule struct {
	// name is stable, and holds says in words what must be true.
	name, holds string
	// query returns one sentence, with ids, for each breach. It must read each table
	// a fixed number of times: join, group and subtract, and never look up row by row.
	query string
}

// ticketRules are the invariants that a rehearsal can break.
var ticketRules = slices.Concat(seatRules, withheldRules, orderRules, paymentRules, counterRules, receiptRules, returnRules, voucherRules, admissionRules, packageRules, rehearsalRules)

// rules are all the invariants. A new kind of stock or balance adds its file's list here.
var rules = slices.Concat(
	ticketRules,
	poolRules,
	promoRules,
	extrasRules,
	donationRules,
	membershipRules,
	prepaidRules,
	laterRules,
	foodRules,
)

// Result is how one rule stands.
type Result struct {
	Rule, Holds string
	// Count is the number of breaches, and Named the first of them in words.
	Count int
	Named []string
}

// Report is the state of the books at one instant.
type Report struct {
	At                     time.Time
	Seats, Tickets, Orders int
	// Results has every rule.
	Results []Result
}

// Breaches lists what is wrong, each after its rule's name. It is never nil.
func (r Report) Breaches() []string {
	all := []string{}
	for _, result := range r.Results {
		for _, breach := range result.Named {
			all = append(all, result.Rule+": "+breach)
		}
		if more := result.Count - len(result.Named); more > 0 {
			all = append(all, fmt.Sprintf("%s: And %d more.", result.Rule, more))
		}
	}
	return all
}

// Run checks every rule in one snapshot. It writes nothing, and no buyer waits for it.
func Run(ctx context.Context, pool *db.Pool) (Report, error) { return run(ctx, pool, "") }

// Rehearsal is Run for the rows of one rehearsal.
func Rehearsal(ctx context.Context, pool *db.Pool, id int64) (Report, error) {
	return run(ctx, pool, rehearsalScope(id))
}

// The statistics of a rush lag behind its rows, and a nested loop chosen by them would be quadratic.
const tuning = "SET LOCAL enable_nestloop = off; SET LOCAL work_mem = '64MB'; SET LOCAL max_parallel_workers_per_gather = 0"

func run(ctx context.Context, pool *db.Pool, scope string) (report Report, err error) {
	snapshot := pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}
	err = pgx.BeginTxFunc(ctx, pool, snapshot, func(tx pgx.Tx) (err error) {
		report, err = inspect(ctx, tx, scope)
		return err
	})
	return report, err
}

// inspect puts scope before each query.
func inspect(ctx context.Context, tx pgx.Tx, scope string) (report Report, err error) {
	if _, err := tx.Exec(ctx, tuning); err != nil {
		return report, err
	}
	const sizes = "SELECT now(), (SELECT count(*) FROM seats), (SELECT count(*) FROM tickets), (SELECT count(*) FROM orders)"
	if err := tx.QueryRow(ctx, scope+sizes, pgx.QueryExecModeExec).Scan(&report.At, &report.Seats, &report.Tickets, &report.Orders); err != nil {
		return report, err
	}
	wanted := rules
	if scope != "" {
		wanted = ticketRules
	}
	for _, r := range wanted {
		result, err := r.check(ctx, tx, scope)
		if err != nil {
			return report, fmt.Errorf("checking the rule %s: %w", r.name, err)
		}
		report.Results = append(report.Results, result)
	}
	return report, nil
}

func (r rule) check(ctx context.Context, tx pgx.Tx, scope string) (Result, error) {
	result := Result{Rule: r.name, Holds: r.holds}
	query := fmt.Sprintf("%sSELECT words, count(*) OVER () FROM (%s) breach (words) ORDER BY 1 LIMIT %d", scope, r.query, Named)
	// Not prepared, so that it is planned for the tables as they are now and leaves nothing on the connection.
	rows, _ := tx.Query(ctx, query, pgx.QueryExecModeExec)
	var words string
	_, err := pgx.ForEachRow(rows, []any{&words, &result.Count}, func() error {
		result.Named = append(result.Named, words)
		return nil
	})
	return result, err
}
