package documents

import (
	"maps"
	"slices"

	"parkett/server/line"
	"parkett/server/platform/money"
	"parkett/server/pricing"
)

// itemsAndDiscounts shows the lines at their prices, and then what a promo code took off at each VAT rate.
func (w words) itemsAndDiscounts(code string, lines []line.Line, quote pricing.Quote) []item {
	quote.Items = slices.Clone(quote.Items)
	off := map[money.Rate]money.Amount{}
	for i, l := range lines {
		if charge := &quote.Items[i]; charge.Total < l.Price {
			off[charge.VATRate] += l.Price - charge.Total
			charge.Total = l.Price
		}
	}
	items := w.items(lines, quote)
	for _, rate := range slices.Sorted(maps.Keys(off)) {
		items = append(items, item{Title: w.say("promoDiscount"), Detail: code, Quantity: 1, Total: -off[rate], VATRate: rate})
	}
	return items
}
