package db

import (
	"cmp"

	"github.com/jackc/pgx/v5"
)

// lastRows are those of the query that ends a batch, which is closed with them.
type lastRows struct {
	pgx.Rows
	tx      *Tx
	results pgx.BatchResults
}

func (r *lastRows) Next() bool {
	more := r.Rows.Next()
	if !more {
		r.Close()
	}
	return more
}

func (r *lastRows) Close() {
	if r.results != nil {
		r.Rows.Close()
		r.tx.broken, r.results = r.results.Close(), nil
	}
}

func (r *lastRows) Err() error { return cmp.Or(r.Rows.Err(), r.tx.broken) }

type firstRow struct{ rows pgx.Rows }

func (r firstRow) Scan(into ...any) error {
	_, err := pgx.CollectOneRow(r.rows, func(row pgx.CollectableRow) (struct{}, error) { return struct{}{}, row.Scan(into...) })
	return err
}
