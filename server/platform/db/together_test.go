package db_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/platform/db"
	"parkett/server/shoptest"
)

func TestReadsThatShareARoundTripGetTheirOwnAnswersAndErrors(t *testing.T) {
	t.Parallel()
	pool, _ := numbers(t)
	ctx := t.Context()

	answers := shoptest.Together(300, func(i int) string {
		var quotient int
		err := pool.Together().QueryRow(ctx, "SELECT $1::integer * 10 / sign($1 % 50) WHERE $1 % 7 <> 1", i).Scan(&quotient)
		switch {
		case db.NoRows(err):
			return "none"
		case err != nil:
			return err.Error()
		}
		return fmt.Sprint(quotient)
	})

	for i, answer := range answers {
		switch {
		case i%7 == 1:
			assert.Equal(t, "none", answer)
		case i%50 == 0:
			assert.Contains(t, answer, "division by zero")
		default:
			assert.Equal(t, fmt.Sprint(10*i), answer)
		}
	}
}

func TestASharedReadSeesWhatWasCommittedBeforeIt(t *testing.T) {
	t.Parallel()
	pool, _ := numbers(t)
	ctx := t.Context()

	for _, err := range shoptest.Together(200, func(i int) error {
		if _, err := pool.Exec(ctx, insert, i); err != nil {
			return err
		}
		return pool.Together().QueryRow(ctx, "SELECT n FROM numbers WHERE n = $1", i).Scan(new(int))
	}) {
		require.NoError(t, err)
	}
}
