package line

import (
	"parkett/server/platform/money"
	"parkett/server/pricing"
)

// MoneyOnly is the part of a quote that no voucher or credit may pay. The quote is the one for these lines.
func MoneyOnly(lines []Line, quote pricing.Quote) (sum money.Amount) {
	for i, l := range lines {
		if l.Traits.StoredValue || l.Traits.Recurring {
			sum += quote.Items[i].Total
		}
	}
	return sum
}
