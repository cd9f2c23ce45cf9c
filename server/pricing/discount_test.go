package pricing_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/settings"
)

var (
	feeCover = pricing.Item{Key: "cover", VATClass: "fee", Derived: &pricing.Derivation{Share: 200}}
	roundUp  = pricing.Item{Key: "round", VATClass: "gift", Derived: &pricing.Derivation{RoundUpTo: 10_00}}
)

func totalsOf(t require.TestingT, venue settings.Venue, items []pricing.Item, choices pricing.Choices) (byKey map[string]money.Amount, totals pricing.Totals) {
	venue.VAT = rates
	quote, err := pricing.Price(venue, items, choices)
	require.NoError(t, err)
	byKey = map[string]money.Amount{}
	for i, charge := range quote.Items {
		byKey[items[i].Key] = charge.Total
	}
	return byKey, quote.Totals()
}

func TestADiscountComesBeforeFeesAndTheRoundingLast(t *testing.T) {
	t.Parallel()
	items := []pricing.Item{
		roundUp, feeCover,
		{Key: "ours", PerformanceID: 1, Price: 333_00, VATClass: "admission", Booked: true, Discountable: true},
		{Key: "other", PerformanceID: 2, Price: 100_00, VATClass: "admission", Booked: true, Discountable: true},
		{Key: "gift", PerformanceID: 1, Price: 50_00, VATClass: "gift"},
	}
	byKey, totals := totalsOf(t, settings.Venue{BookingFee: 10_00}, items, pricing.Choices{Discount: &pricing.Discount{Share: 1500, PerformanceIDs: []int64{1}}})
	// 283.05 + 100 + 50 + 20 in fees is 453.05, and 2% of that is 9.061.
	assert.Equal(t, map[string]money.Amount{"ours": 283_05, "other": 100_00, "gift": 50_00, "cover": 9_06, "round": 7_89}, byKey)
	assert.EqualValues(t, 470_00, totals.Total)
}

func TestATicketThatADiscountMakesFreeBearsNoFee(t *testing.T) {
	t.Parallel()
	items := []pricing.Item{{Price: 100_00, VATClass: "admission", Booked: true, Discountable: true}}
	_, totals := totalsOf(t, settings.Venue{BookingFee: 10_00}, items, pricing.Choices{Discount: &pricing.Discount{Amount: 500_00}})
	assert.Zero(t, totals.Total)
}

func TestAnyDiscountedBasketAddsUpInAnyOrderAndNothingIsNegative(t *testing.T) {
	t.Parallel()
	item := rapid.Custom(func(t *rapid.T) pricing.Item {
		return pricing.Item{
			Price:    money.Amount(rapid.OneOf(rapid.IntRange(0, 5000_00), rapid.Just(99_00)).Draw(t, "price")),
			VATClass: rapid.SampledFrom([]string{"admission", "food", "goods", "gift"}).Draw(t, "class"),
			Booked:   rapid.Bool().Draw(t, "booked"), Delivered: rapid.Bool().Draw(t, "delivered"), Discountable: rapid.Bool().Draw(t, "discountable"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		venue := settings.Venue{BookingFee: money.Amount(rapid.IntRange(0, 50_00).Draw(t, "fee")), Checkout: settings.Checkout{Postage: 49_00}}
		items := rapid.SliceOfN(item, 1, 20).Draw(t, "items")
		var discountable money.Amount
		for i := range items {
			if items[i].Key = strconv.Itoa(i); items[i].Discountable {
				discountable += items[i].Price
			}
		}
		discount := pricing.Discount{Amount: money.Amount(rapid.IntRange(0, 20_000_00).Draw(t, "amount"))}
		wanted := min(discount.Amount, discountable)
		if rapid.Bool().Draw(t, "by share") {
			discount.Share = money.Rate(rapid.IntRange(1, 10_000).Draw(t, "share"))
			wanted = (discountable*money.Amount(discount.Share) + 5000) / 10_000
		}
		all := slices.Concat(items, rapid.SampledFrom([][]pricing.Item{nil, {feeCover}, {roundUp}, {roundUp, feeCover}}).Draw(t, "derived"))
		choices := pricing.Choices{Discount: &discount, Post: rapid.Bool().Draw(t, "post")}

		byKey, totals := totalsOf(t, venue, all, choices)

		var off, sum money.Amount
		for _, item := range items {
			require.True(t, byKey[item.Key] == item.Price || item.Discountable && byKey[item.Key] < item.Price)
			off += item.Price - byKey[item.Key]
		}
		require.Equal(t, wanted, off)
		for _, total := range byKey {
			require.GreaterOrEqual(t, total, money.Amount(0))
			sum += total
		}
		for _, fee := range totals.Fees {
			sum += fee.Total
		}
		require.Equal(t, sum, totals.Total)
		if rounding, rounded := byKey[roundUp.Key]; rounded {
			require.Zero(t, totals.Total%10_00)
			require.Less(t, rounding, money.Amount(10_00))
		}
		shuffledByKey, shuffled := totalsOf(t, venue, rapid.Permutation(all).Draw(t, "shuffled"), choices)
		require.Equal(t, byKey, shuffledByKey)
		require.Equal(t, totals.VAT, shuffled.VAT)
	})
}
