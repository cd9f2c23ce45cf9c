package db_test

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/platform/db"
	"parkett/server/shoptest"
)

func TestAPlanForAnEmptyTableDoesNotOutliveItsGrowth(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	planAfterGrowth := func(q db.Querier) (plan string) {
		run := func(times int, statement string) {
			for range times {
				_, err := q.Exec(ctx, statement)
				require.NoError(t, err)
			}
		}
		run(1, `CREATE TABLE numbers (n integer PRIMARY KEY, name text) WITH (autovacuum_enabled = off); ANALYZE numbers;
			PREPARE find AS SELECT name FROM numbers WHERE n = $1`)
		run(10, "EXECUTE find(1)")
		run(1, "INSERT INTO numbers SELECT generate_series(1, 5000)")
		run(40, "EXECUTE find(1)")
		require.NoError(t, q.QueryRow(ctx, "EXPLAIN EXECUTE find(1)").Scan(&plan))
		return plan
	}
	pool, err := db.Open(ctx, strings.Replace(shoptest.UnmigratedDatabase(t), "pool_max_conns=8", "pool_max_conns=1", 1))
	require.NoError(t, err)
	defer pool.Close()
	plain, err := pgx.Connect(ctx, strings.Replace(shoptest.UnmigratedDatabase(t), "&pool_max_conns=8", "", 1))
	require.NoError(t, err)
	defer plain.Close(ctx)

	assert.Contains(t, planAfterGrowth(pool), "Index Scan")
	assert.Contains(t, planAfterGrowth(plain), "Seq Scan", "control: a plain connection keeps the plan")
}
