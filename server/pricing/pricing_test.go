package pricing_test

import (
	"flag"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/settings"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

var rates = map[string]money.Rate{"admission": 600, "fee": 600, "food": 1200, "goods": 2500, "gift": 0}

func tickets(n int, price money.Amount) []pricing.Item {
	return slices.Repeat([]pricing.Item{{Price: price, VATClass: "admission", Booked: true}}, n)
}

func price(t require.TestingT, venue settings.Venue, items []pricing.Item) pricing.Quote {
	venue.VAT = rates
	quote, err := pricing.Price(venue, items, pricing.Choices{})
	require.NoError(t, err)
	return quote
}

func TestVATIsRoundedOnceAndNotForEachTicket(t *testing.T) {
	t.Parallel()
	// Five times 5.60 would be 28.00.
	totals := price(t, settings.Venue{}, tickets(5, 99_00)).Totals()
	assert.Equal(t, []pricing.Charge{{Total: 495_00, VATRate: 600, VAT: 28_02}}, totals.VAT)
}

func TestTicketsAt25CostExactly25Each(t *testing.T) {
	t.Parallel()
	for n := 1; n <= 9; n++ {
		assert.EqualValues(t, n*25_00, price(t, settings.Venue{}, tickets(n, 25_00)).Totals().Total)
	}
}

func TestTheBookingFeeSparesFreeTickets(t *testing.T) {
	t.Parallel()
	items := append(tickets(3, 100_00), tickets(2, 0)...)
	assert.EqualValues(t, 330_00, price(t, settings.Venue{BookingFee: 10_00}, items).Totals().Total)
	perOrder := settings.Venue{BookingFee: 10_00, BookingFeePerOrder: true}
	assert.EqualValues(t, 310_00, price(t, perOrder, items).Totals().Total)
	assert.Empty(t, price(t, perOrder, tickets(2, 0)).Fees)
}

func TestAClassWithoutARateIsAnError(t *testing.T) {
	t.Parallel()
	_, err := pricing.Price(settings.Venue{VAT: rates}, []pricing.Item{{Price: 1, VATClass: "books"}}, pricing.Choices{})
	assert.ErrorContains(t, err, "books")
}

func TestAnyBasketAddsUpInAnyOrder(t *testing.T) {
	t.Parallel()
	item := rapid.Custom(func(t *rapid.T) pricing.Item {
		return pricing.Item{
			Price:    money.Amount(rapid.IntRange(0, 5000_00).Draw(t, "price")),
			VATClass: rapid.SampledFrom([]string{"admission", "food", "goods", "gift"}).Draw(t, "class"),
			Booked:   rapid.Bool().Draw(t, "booked"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		venue := settings.Venue{BookingFee: money.Amount(rapid.IntRange(0, 50_00).Draw(t, "fee"))}
		items := rapid.SliceOfN(item, 0, 20).Draw(t, "items")
		gross := map[money.Rate]money.Amount{}
		for _, item := range items {
			gross[rates[item.VATClass]] += item.Price
			if item.Booked && item.Price > 0 {
				gross[600] += venue.BookingFee
			}
		}

		quote := price(t, venue, items)

		var total money.Amount
		for _, part := range quote.Totals().VAT {
			require.Equal(t, gross[part.VATRate], part.Total)
			require.EqualValues(t, math.Round(float64(part.Total)*float64(part.VATRate)/float64(10_000+part.VATRate)), part.VAT)
			total += part.Total
		}
		require.Equal(t, gross[0]+gross[600]+gross[1200]+gross[2500], total)
		require.Equal(t, total, quote.Totals().Total)
		for i, charge := range quote.Items {
			require.Equal(t, items[i].Price, charge.Total)
			require.LessOrEqual(t, charge.VAT, charge.Total)
		}
		require.Equal(t, quote.Totals().VAT, price(t, venue, rapid.Permutation(items).Draw(t, "shuffled")).Totals().VAT)
	})
}
