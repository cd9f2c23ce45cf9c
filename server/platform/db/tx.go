package db

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// Tx is a transaction. Code that holds one makes no network call and does not
// use the pool: with every connection in a transaction, that would wait for ever.
//
// A round trip costs about as much as a small statement, and locks are held
// across it. So BEGIN travels with the first statement, and a write made through
// Later with the next one or with COMMIT.
type Tx struct {
	conn   *pgx.Conn
	unsent *pgx.Batch
	// broken is the error of a batch. It may have lost BEGIN or a write, so nothing may follow it.
	broken      error
	afterCommit []func()
}

// InTx commits if work returns nil, and otherwise rolls back.
func (p *Pool) InTx(ctx context.Context, work func(*Tx) error) error {
	conn, err := p.Acquire(ctx)
	if err != nil {
		return err
	}
	// The pool closes a connection that is still in a transaction, as after a panic.
	defer conn.Release()
	tx := &Tx{conn: conn.Conn()}
	tx.queue("BEGIN", nil)
	if err = work(tx); err == nil {
		err = tx.commit(ctx)
	}
	if err != nil {
		if tx.conn.PgConn().TxStatus() != 'I' {
			_, _ = tx.conn.Exec(ctx, "ROLLBACK")
		}
		return err
	}
	for _, f := range tx.afterCommit {
		f()
	}
	return nil
}

func (tx *Tx) commit(ctx context.Context) error {
	if err := tx.takeRider(ctx); err != nil {
		return err
	}
	tx.queue("COMMIT", nil).Exec(func(tag pgconn.CommandTag) error {
		if tag.String() != "COMMIT" {
			return pgx.ErrTxCommitRollback
		}
		return nil
	})
	return tx.flush(ctx)
}

// Try undoes what work has done, its AfterCommit calls included, if it returns an error. The
// transaction can then go on, unless the error was that of a statement made through Later.
func (tx *Tx) Try(ctx context.Context, work func() error) error {
	tx.queue("SAVEPOINT try", nil)
	hooks := len(tx.afterCommit)
	err := work()
	if err != nil {
		tx.afterCommit = tx.afterCommit[:hooks]
		if _, undoing := tx.Exec(ctx, "ROLLBACK TO try"); undoing != nil {
			return undoing
		}
	}
	tx.queue("RELEASE try", nil)
	return err
}

// AfterCommit runs f once the transaction has committed, and never otherwise.
// f must not block.
func (tx *Tx) AfterCommit(f func()) { tx.afterCommit = append(tx.afterCommit, f) }

// Later is the transaction for a write whose result is not needed. Its Exec
// keeps the arguments and returns at once. The statement runs in its turn, and
// if it fails, the next statement or the commit returns the error.
func (tx *Tx) Later() Querier { return later{tx} }

type later struct{ *Tx }

func (l later) Exec(_ context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	l.queue(sql, args)
	return pgconn.CommandTag{}, l.broken
}

// Exec implements Querier.
func (tx *Tx) Exec(ctx context.Context, sql string, args ...any) (tag pgconn.CommandTag, err error) {
	// Text without arguments may be several statements, which a batch cannot take.
	if tx.unsent == nil || len(args) == 0 {
		if err := tx.flush(ctx); err != nil {
			return tag, err
		}
		return tx.conn.Exec(ctx, sql, args...)
	}
	tx.queue(sql, args).Exec(func(result pgconn.CommandTag) error {
		tag = result
		return nil
	})
	err = tx.flush(ctx)
	return tag, err
}

// Query implements Querier.
func (tx *Tx) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	if tx.unsent == nil && tx.broken == nil {
		return tx.conn.Query(ctx, sql, args...)
	}
	earlier := 0
	if tx.unsent != nil {
		earlier = tx.unsent.Len()
	}
	tx.queue(sql, args)
	results := tx.send(ctx)
	for range earlier {
		// An error stays in results, and is returned for the query.
		_, _ = results.Exec()
	}
	found, err := results.Query()
	rows := &lastRows{Rows: found, tx: tx, results: results}
	if err != nil {
		rows.Close()
	}
	return rows, err
}

// QueryRow implements Querier.
func (tx *Tx) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	rows, _ := tx.Query(ctx, sql, args...)
	return firstRow{rows}
}

// CopyFrom implements Querier.
func (tx *Tx) CopyFrom(ctx context.Context, table pgx.Identifier, columns []string, source pgx.CopyFromSource) (int64, error) {
	if err := tx.flush(ctx); err != nil {
		return 0, err
	}
	return tx.conn.CopyFrom(ctx, table, columns, source)
}

// Lend gives the transaction to a library that wants pgx's own type. It must not end it.
func (tx *Tx) Lend(ctx context.Context, borrow func(pgx.Tx) error) error {
	if err := tx.flush(ctx); err != nil {
		return err
	}
	// A pgx.Tx is only a handle on its connection until it is ended, so one serves for the connection's life.
	const key = "parkett.lent"
	data := tx.conn.PgConn().CustomData()
	if data[key] == nil {
		lent, err := tx.conn.BeginTx(ctx, pgx.TxOptions{BeginQuery: "-- begun already"})
		if err != nil {
			return err
		}
		data[key] = lent
	}
	return borrow(data[key].(pgx.Tx))
}

func (tx *Tx) queue(sql string, args []any) *pgx.QueuedQuery {
	if tx.unsent == nil {
		tx.unsent = &pgx.Batch{}
	}
	return tx.unsent.Queue(sql, args...)
}

func (tx *Tx) send(ctx context.Context) pgx.BatchResults {
	batch := tx.unsent
	tx.unsent = nil
	if tx.broken != nil {
		return pgx.FailedBatchResults(batch, tx.broken)
	}
	return tx.conn.SendBatch(ctx, batch)
}

func (tx *Tx) flush(ctx context.Context) error {
	if tx.unsent != nil {
		tx.broken = tx.send(ctx).Close()
	}
	return tx.broken
}
