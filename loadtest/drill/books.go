package drill

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/jackc/pgx/v5"
)

// expireBaskets stands in for the quarter of an hour that a basket lasts, and waits
// for the shops to close the payments that were left open and to sweep.
func (r *round) expireBaskets(ctx context.Context) error {
	return r.await(ctx, "the shops to empty every expired basket", func(ctx context.Context) (bool, error) {
		// Skipping what is locked, so that the drill itself cannot deadlock with a shop.
		_, err := r.site.Database.Exec(ctx, `UPDATE baskets SET held_until = now()
			WHERE id IN (SELECT id FROM baskets WHERE held_until > now() FOR NO KEY UPDATE SKIP LOCKED)`)
		if err != nil {
			return false, err
		}
		left, err := column[bool](ctx, r.site, "SELECT true FROM baskets WHERE held_until IS NOT NULL LIMIT 1")
		return len(left) == 0, err
	})
}

// books name, without the shop's help, what must not be there once every basket has expired.
var books = map[string]string{
	"stuck seats": `SELECT performance_id || '/' || seat FROM seats s WHERE state = 1
		AND NOT EXISTS (SELECT FROM baskets b WHERE b.id = s.owner AND b.held_until IS NOT NULL)`,
	"seats sold twice": `SELECT performance_id || '/' || seat FROM tickets WHERE revoked_at IS NULL
		GROUP BY performance_id, seat HAVING count(*) > 1`,
	"payments that the provider took, without a confirmed order": `SELECT p.reference FROM sandbox_payments p
		LEFT JOIN payment_attempts a ON a.id = p.attempt_id LEFT JOIN orders o ON o.id = a.order_id
		WHERE p.state = 'paid' AND o.status IS DISTINCT FROM 'confirmed'`,
}

// checkBooks returns what is wrong in the database, by the drill's own queries and by parkett audit.
func (r *round) checkBooks(ctx context.Context) (findings []string, err error) {
	for what, query := range books {
		found, err := column[string](ctx, r.site, query)
		if err != nil {
			return nil, err
		}
		if len(found) > 0 {
			findings = append(findings, fmt.Sprintf("%s: %d, such as %s", what, len(found), found[0]))
		}
	}
	if said, err := r.site.Run(ctx, "audit"); err != nil {
		findings = append(findings, strings.TrimSpace(err.Error()+"\n"+said))
	}
	return findings, nil
}

// checkLogs returns the first 500 that each process has answered since the last round. A fault is a reason for 503 only.
func (s *Site) checkLogs() (findings []string, err error) {
	for _, n := range s.nodes() {
		log, err := os.ReadFile(n.Log)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(log[min(n.logRead, len(log)):])) {
			if strings.Contains(line, `msg="request failed"`) || strings.Contains(line, "panic") {
				findings = append(findings, fmt.Sprintf("an internal error: %.400s", strings.TrimSpace(line)))
				break
			}
		}
		n.logRead = len(log)
	}
	return findings, nil
}

func column[T any](ctx context.Context, s *Site, query string, args ...any) ([]T, error) {
	rows, _ := s.Database.Query(ctx, query, args...)
	return pgx.CollectRows(rows, pgx.RowTo[T])
}
