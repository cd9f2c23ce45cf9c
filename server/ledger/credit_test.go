package ledger_test

import (
	"context"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/ledger"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

func TestTwoSalesCannotBothSpendTheSameCredit(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		spend   func(context.Context, *db.Tx, ledger.Spending) error
		codes   []string
		balance money.Amount
	}{
		"with the lock":    {ledger.SpendCredit, []string{"", "credit_too_low"}, 100_00},
		"control, without": {ledger.SpendUnlocked, []string{"", ""}, -300_00},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			venue, ctx := shoptest.Empty(t), t.Context()
			// The credit is spent on no order, which the audit finds.
			venue.Broken = true
			customer := shoptest.Column[uuid.UUID](venue, "INSERT INTO customers DEFAULT VALUES RETURNING id")[0]
			venue.Exec("INSERT INTO credit_lots (id, customer_id, amount, expires_at) VALUES (gen_random_uuid(), $1, 50000, now() + interval '1 day')", customer)
			gate, err := venue.Pool.Begin(ctx)
			require.NoError(t, err)
			_, err = gate.Exec(ctx, "LOCK credit_spends IN SHARE MODE")
			require.NoError(t, err)

			wait := shoptest.Begin(2, func(int) string {
				return fault.Code(venue.Pool.InTx(ctx, func(tx *db.Tx) error {
					return c.spend(ctx, tx, ledger.Spending{SourceID: uuid.New(), CustomerID: customer, Amount: 400_00})
				}))
			})
			venue.AwaitLockWaiters(2)
			require.NoError(t, gate.Rollback(ctx))

			assert.ElementsMatch(t, c.codes, wait())
			balance, err := ledger.CreditBalance(ctx, venue.Pool, customer)
			require.NoError(t, err)
			assert.Equal(t, c.balance, balance)
		})
	}
}
