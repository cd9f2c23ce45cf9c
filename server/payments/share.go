package payments

import "parkett/server/platform/money"

// share is some of a payment: an amount in the order's currency, and the same
// money in the currency that was charged.
type share struct{ amount, charge money.Amount }

// scale returns value × times ÷ over, with halves rounded up.
func scale(value, times, over money.Amount) money.Amount {
	// Dividing first keeps the product of two large amounts within 64 bits for longer.
	return value/over*times + (2*(value%over)*times+over)/(2*over)
}

// ofAmount takes an amount out of what is left of a payment. Since each part is
// measured against the remainder, the parts add up to the whole in both currencies.
func (left share) ofAmount(amount money.Amount) share {
	return share{amount: amount, charge: scale(left.charge, amount, left.amount)}
}

// ofCharge is ofAmount for a part that the provider has named.
func (left share) ofCharge(charge money.Amount) share {
	return share{amount: max(1, scale(left.amount, charge, left.charge)), charge: charge}
}
