package ledger_test

import (
	"context"
	"math/rand/v2"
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

func TestTwoSalesCannotBothSpendTheSameVoucher(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		spend   func(context.Context, *db.Tx, uuid.UUID, ledger.Spending) error
		codes   []string
		balance money.Amount
	}{
		"with the lock":    {ledger.SpendVoucher, []string{"", "voucher_too_low"}, 0},
		"control, without": {ledger.SpendVoucherUnlocked, []string{"", ""}, -500_00},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			venue, ctx := shoptest.New(t), t.Context()
			// No payment is booked, which the audit finds.
			venue.Broken = true
			code, bought := venue.Node().Buyer().BuyVoucher(500_00)
			order := uuid.MustParse(venue.OrderID(bought))
			voucher, err := ledger.VoucherByCode(ctx, venue.Pool, code)
			require.NoError(t, err)
			gate, err := venue.Pool.Begin(ctx)
			require.NoError(t, err)
			_, err = gate.Exec(ctx, "LOCK voucher_entries IN SHARE MODE")
			require.NoError(t, err)

			wait := shoptest.Begin(2, func(int) string {
				return fault.Code(venue.Pool.InTx(ctx, func(tx *db.Tx) error {
					return c.spend(ctx, tx, voucher.ID, ledger.Spending{SourceID: uuid.New(), OrderID: order, Amount: 500_00})
				}))
			})
			venue.AwaitLockWaiters(2)
			require.NoError(t, gate.Rollback(ctx))

			assert.ElementsMatch(t, c.codes, wait())
			voucher, err = ledger.VoucherByID(ctx, venue.Pool, voucher.ID)
			require.NoError(t, err)
			assert.Equal(t, c.balance, voucher.Balance)
		})
	}
}

func TestACodeIsReadAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	for _, typed := range []string{"A01B-C2D3E4", " a01b-c2d3e4\n", "AOIB C2D3E4", "aolb\u2011c2d3e4", "A01BC2D3E4", "\u200bＡ01B\u00a0- C2D 3E4"} {
		code, err := ledger.ParseCode(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, "A01B-C2D3E4", code)
	}
}

func TestASplitUsesAsMuchAsLeavesAChargeableRest(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	upTo := func(most money.Amount) money.Amount { return money.Amount(random.Int64N(int64(most) + 1)) }
	for range 5000 {
		due := ledger.Due{Total: upTo(30), Minimum: 3}
		due.Barred = upTo(due.Total) * upTo(1)
		balances := ledger.Deductions{{Remains: upTo(15)}, {Remains: upTo(15)}}
		var best money.Amount
		for use := range min(balances[0].Remains+balances[1].Remains, due.Total-due.Barred) + 1 {
			if left := due.Total - use; left == 0 || left >= due.Minimum {
				best = use
			}
		}
		split := due.Split(balances)
		require.Equal(t, best, split.Sum(), "%+v %+v", due, balances)
		require.Equal(t, min(best, balances[0].Remains), split[0].Amount)
		require.Equal(t, balances[1].Remains, split[1].Amount+split[1].Remains)
	}
}
