package money_test

import (
	"flag"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"parkett/server/platform/money"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// amounts are large enough that the product of two passes 64 bits. Each test
// makes its own generator, since parallel tests cannot share one.
func amounts() *rapid.Generator[money.Amount] {
	return rapid.Map(rapid.Int64Range(0, 1e15), func(n int64) money.Amount { return money.Amount(n) })
}

func fraction(amount, part, of money.Amount) *big.Rat {
	return new(big.Rat).Mul(big.NewRat(int64(amount), 1), big.NewRat(int64(part), int64(of)))
}

func TestSpreadGivesTheOddCoinsToTheLargestRemainders(t *testing.T) {
	t.Parallel()
	type list = []money.Amount
	assert.Equal(t, list{333_34, 333_33, 333_33}, money.Spread(1000_00, list{400, 400, 400}))
	assert.Equal(t, list{1, 3, 6}, money.Spread(10, list{1, 2, 4}))
	assert.Equal(t, list{0, 1, 0}, money.Spread(1, list{0, 5, 5}))
	assert.Equal(t, list{3, 2}, money.Spread(5, list{0, 0}))
	assert.Empty(t, money.Spread(0, nil))
}

func TestSharesAddUpAndEachIsWithinOneCoinOfExact(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		total, weights := amounts().Draw(t, "total"), rapid.SliceOfN(amounts(), 1, 30).Draw(t, "weights")
		weights[0]++
		var whole, given money.Amount
		for _, weight := range weights {
			whole += weight
		}
		for i, share := range money.Spread(total, weights) {
			given += share
			off := new(big.Rat).Sub(big.NewRat(int64(share), 1), fraction(total, weights[i], whole))
			require.Negative(t, off.Abs(off).Cmp(big.NewRat(1, 1)))
		}
		require.Equal(t, total, given)
	})
}

func TestIncludedVATIsRoundedToTheNearestCoinWithHalvesUp(t *testing.T) {
	t.Parallel()
	assert.EqualValues(t, 28_02, money.IncludedVAT(495_00, 600))
	assert.EqualValues(t, 2, money.IncludedVAT(14, 1200), "exactly 1.5")
	rapid.Check(t, func(t *rapid.T) {
		gross, rate := amounts().Draw(t, "gross"), rapid.IntRange(0, 10_000).Draw(t, "rate")
		exact := fraction(gross, money.Amount(rate), money.Amount(10_000+rate))
		require.Equal(t, exact.FloatString(0), big.NewInt(int64(money.IncludedVAT(gross, money.Rate(rate)))).String())
	})
}
