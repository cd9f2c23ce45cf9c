// Package money owns amounts and the ways they are divided: VAT, percentages and shares.
package money

import (
	"cmp"
	"math/bits"
	"slices"
)

// Amount is a whole number of the currency's smallest unit, such as öre.
type Amount int64

// Rate is a percentage in hundredths: 600 is 6%.
type Rate int

const whole = 10_000

// IncludedVAT returns the VAT inside a gross amount, with halves rounded up.
func IncludedVAT(gross Amount, rate Rate) Amount {
	return rounded(gross, Amount(rate), Amount(whole+rate))
}

// Share returns a percentage of an amount, at most all of it, with halves rounded up.
func Share(amount Amount, rate Rate) Amount { return rounded(amount, Amount(min(rate, whole)), whole) }

func rounded(amount, part, of Amount) Amount {
	quotient, remainder := scale(amount, part, of)
	if 2*remainder >= of {
		quotient++
	}
	return quotient
}

// Spread divides total in proportion to weights, by largest remainder, so the
// shares add up to exactly total. Ties go to the earlier share, and weights
// that are all zero count as equal. Nothing may be negative.
func Spread(total Amount, weights []Amount) []Amount {
	var sum Amount
	for _, weight := range weights {
		sum += weight
	}
	if len(weights) == 0 {
		return nil
	}
	if sum == 0 {
		return Spread(total, slices.Repeat([]Amount{1}, len(weights)))
	}
	shares := make([]Amount, len(weights))
	remainders := make([]Amount, len(weights))
	order := make([]int, len(weights))
	left := total
	for i, weight := range weights {
		shares[i], remainders[i] = scale(total, weight, sum)
		order[i] = i
		left -= shares[i]
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(remainders[b], remainders[a]) })
	for _, i := range order[:left] {
		shares[i]++
	}
	return shares
}

// scale returns amount × part ÷ of, for part ≤ of. The product may pass 64 bits.
func scale(amount, part, of Amount) (quotient, remainder Amount) {
	high, low := bits.Mul64(uint64(amount), uint64(part))
	q, r := bits.Div64(high, low, uint64(of))
	return Amount(q), Amount(r)
}
