package pricing

import (
	"cmp"
	"slices"

	"parkett/server/platform/money"
)

// Discount lowers the discountable items in its scope, never below nothing. Its JSON is stored.
type Discount struct {
	// Amount is taken off them together, unless Share is set.
	Amount money.Amount `json:"amount,omitempty"`
	Share  money.Rate   `json:"share,omitempty" doc:"Hundredths of a percent."`
	// An empty list is no limit.
	Kinds          []string `json:"kinds,omitempty"`
	PerformanceIDs []int64  `json:"performanceIds,omitempty"`
	PriceTypeIDs   []int64  `json:"priceTypeIds,omitempty"`
}

// Covers reports whether the discount applies to an item.
func (d Discount) Covers(item Item) bool {
	return item.Discountable && item.Derived == nil &&
		within(d.Kinds, item.Kind) && within(d.PerformanceIDs, item.PerformanceID) && within(d.PriceTypeIDs, item.PriceTypeID)
}

func within[T comparable](scope []T, value T) bool {
	return len(scope) == 0 || slices.Contains(scope, value)
}

// takeOff lowers the prices, one for each item, in proportion. An odd öre goes by the items' keys, not by their order.
func (d Discount) takeOff(items []Item, prices []money.Amount) {
	var covered []int
	for i, item := range items {
		if d.Covers(item) {
			covered = append(covered, i)
		}
	}
	slices.SortStableFunc(covered, func(a, b int) int { return cmp.Compare(items[a].Key, items[b].Key) })
	var sum money.Amount
	weights := make([]money.Amount, len(covered))
	for at, i := range covered {
		weights[at] = prices[i]
		sum += prices[i]
	}
	off := d.Amount
	if d.Share > 0 {
		off = money.Share(sum, d.Share)
	}
	for at, share := range money.Spread(min(off, sum), weights) {
		prices[covered[at]] -= share
	}
}
