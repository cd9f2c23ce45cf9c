package pricing

import "parkett/server/platform/money"

// Derivation prices an item from the rest of the order, fees included. One of its fields is set. Its JSON is stored.
type Derivation struct {
	Share money.Rate `json:"share,omitempty"`
	// RoundUpTo makes the whole order, shares included, a multiple of itself.
	RoundUpTo money.Amount `json:"roundUpTo,omitempty"`
}

// derive sets the prices of the derived items. The base is all that is not derived.
func derive(items []Item, prices []money.Amount, base money.Amount) {
	total := base
	for i, item := range items {
		if item.Derived != nil {
			prices[i] = money.Share(base, item.Derived.Share)
			total += prices[i]
		}
	}
	for i, item := range items {
		if item.Derived != nil && item.Derived.RoundUpTo > 0 {
			step := item.Derived.RoundUpTo
			prices[i] = (step - total%step) % step
			total += prices[i]
		}
	}
}
