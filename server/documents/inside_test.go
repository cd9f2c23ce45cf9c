package documents

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"parkett/server/platform/money"
	"parkett/server/pricing"
)

func TestTheTextsAreCompleteInEveryLanguage(t *testing.T) {
	t.Parallel()
	assert.Empty(t, texts.Faults())
}

func TestRefundsInAnyPartsGiveBackExactlyTheVATAtEachRate(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		var receipt Receipt
		for _, rate := range []money.Rate{0, 600, 1200, 2500} {
			gross := money.Amount(rapid.IntRange(0, 100_000).Draw(t, "gross"))
			receipt.VAT = append(receipt.VAT, pricing.Charge{Total: gross, VATRate: rate, VAT: money.IncludedVAT(gross, rate)})
			receipt.Total += gross
		}
		books := []Receipt{receipt}
		for left := receipt.Total; left > 0; {
			amount := left
			if len(books) < 20 {
				amount = money.Amount(rapid.Int64Range(1, int64(left)).Draw(t, "refund"))
			}
			note := Receipt{VAT: credit(uncredited(books), amount)}
			for _, charge := range note.VAT {
				note.Total += charge.Total
				exact := float64(charge.Total) * float64(charge.VATRate) / float64(10_000+charge.VATRate)
				require.InDelta(t, exact, float64(charge.VAT), 1, "within an öre of its own share")
			}
			require.Equal(t, -amount, note.Total)
			books, left = append(books, note), left-amount
		}
		for _, rest := range uncredited(books) {
			require.Equal(t, pricing.Charge{VATRate: rest.VATRate}, rest)
		}
		require.Empty(t, credit(uncredited(books), 1))
	})
}
