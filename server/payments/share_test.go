package payments

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"parkett/server/platform/money"
)

func TestThePartsOfAPaymentAddUpInBothCurrencies(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	upTo := func(most money.Amount) money.Amount { return 1 + money.Amount(random.Int64N(int64(most))) }
	for range 2000 {
		total := upTo(1_000_000_00)
		left := share{amount: total, charge: scale(total, upTo(1200_00), 100_00)}
		for left.amount > 0 {
			part := left.ofAmount(upTo(left.amount))
			require.InDelta(t, float64(part.amount)*float64(left.charge)/float64(left.amount), float64(part.charge), 0.501)
			left = share{amount: left.amount - part.amount, charge: left.charge - part.charge}
			require.GreaterOrEqual(t, left.charge, money.Amount(0))
		}
		require.Zero(t, left.charge)
	}
}
