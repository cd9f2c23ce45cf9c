package db_test

import (
	"errors"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/platform/db"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

const insert = "INSERT INTO numbers VALUES ($1)"

func numbers(t *testing.T) (pool *db.Pool, stored func() []int) {
	t.Helper()
	pool, err := db.Open(t.Context(), shoptest.UnmigratedDatabase(t))
	require.NoError(t, err)
	t.Cleanup(pool.Close)
	_, err = pool.Exec(t.Context(), "CREATE TABLE numbers (n integer PRIMARY KEY)")
	require.NoError(t, err)
	return pool, func() []int {
		rows, _ := pool.Query(t.Context(), "SELECT n FROM numbers ORDER BY n")
		all, err := pgx.CollectRows(rows, pgx.RowTo[int])
		require.NoError(t, err)
		return all
	}
}

func TestWritesLeftForLaterRunInTheirTurn(t *testing.T) {
	t.Parallel()
	pool, stored := numbers(t)
	ctx, committed := t.Context(), false

	require.NoError(t, pool.InTx(ctx, func(tx *db.Tx) error {
		next := 0
		leave := func() {
			next++
			_, err := tx.Later().Exec(ctx, insert, next)
			require.NoError(t, err)
		}
		var sum int
		leave()
		leave()
		require.NoError(t, tx.QueryRow(ctx, "SELECT sum(n) FROM numbers").Scan(&sum))
		assert.Equal(t, 3, sum)
		leave()
		assert.True(t, db.NoRows(tx.QueryRow(ctx, "SELECT FROM numbers WHERE n = $1", 9).Scan()))
		leave()
		tag, err := tx.Exec(ctx, "DELETE FROM numbers WHERE n > $1", 2)
		require.NoError(t, err)
		assert.EqualValues(t, 2, tag.RowsAffected())
		leave()
		require.NoError(t, tx.Lend(ctx, func(lent pgx.Tx) error { return lent.QueryRow(ctx, "SELECT max(n) FROM numbers").Scan(&sum) }))
		assert.Equal(t, 5, sum)
		leave()
		tx.AfterCommit(func() { committed = true })
		assert.Empty(t, stored())
		return nil
	}))

	assert.True(t, committed)
	assert.Equal(t, []int{1, 2, 5, 6}, stored())
}

func TestNothingIsStoredAfterAFailureEvenIfItIsIgnored(t *testing.T) {
	t.Parallel()
	pool, stored := numbers(t)
	ctx := t.Context()
	failures := map[string]func(db.Querier){
		"a duplicate":           func(q db.Querier) { _, _ = q.Exec(ctx, insert, 1) },
		"a wrong statement":     func(q db.Querier) { _, _ = q.Exec(ctx, "INSERT INTO nowhere VALUES ($1)", 1) },
		"an unsendable value":   func(q db.Querier) { _, _ = q.Exec(ctx, insert, make(chan int)) },
		"a query that fails":    func(q db.Querier) { _ = q.QueryRow(ctx, "SELECT 1 / $1", 0).Scan(new(int)) },
		"a query never started": func(q db.Querier) { _ = q.QueryRow(ctx, "SELECT FROM nowhere").Scan() },
	}
	for name, fail := range failures {
		for _, later := range []bool{false, true} {
			for _, followed := range []bool{false, true} {
				err := pool.InTx(ctx, func(tx *db.Tx) error {
					tx.AfterCommit(func() { t.Errorf("%s was taken for a commit", name) })
					_, _ = tx.Later().Exec(ctx, insert, 1)
					if later {
						fail(tx.Later())
					} else {
						fail(tx)
					}
					if followed {
						_, _ = tx.Exec(ctx, insert, 2)
						_ = tx.QueryRow(ctx, insert, 3).Scan()
					}
					return nil
				})
				require.Error(t, err, name)
				assert.Equal(t, name == "a duplicate", db.Violation(err), name)
				require.Empty(t, stored(), name)
			}
		}
	}
}

func TestARefusalOrAPanicUndoesWhatWasSentAndWhatWasNot(t *testing.T) {
	t.Parallel()
	pool, stored := numbers(t)
	ctx, refusal := t.Context(), errors.New("no")
	write := func(tx *db.Tx) {
		_, err := tx.Exec(ctx, insert, 1)
		require.NoError(t, err)
		_, _ = tx.Later().Exec(ctx, insert, 2)
	}

	assert.Equal(t, refusal, pool.InTx(ctx, func(tx *db.Tx) error { write(tx); return refusal }))
	assert.Panics(t, func() { _ = pool.InTx(ctx, func(tx *db.Tx) error { write(tx); panic("lost") }) })
	require.NoError(t, pool.InTx(ctx, func(*db.Tx) error { return nil }))

	assert.Empty(t, stored())
}
