package settings

import (
	"slices"

	"parkett/server/platform/money"
)

const mostVoucherAmounts = 12

// Vouchers is the settings for gift vouchers.
type Vouchers struct {
	GiftVouchers        bool           `json:"giftVouchers" doc:"Gift vouchers are on sale. Those already sold can be spent in any case."`
	VoucherAmounts      []money.Amount `json:"voucherAmounts" doc:"The amounts that are offered, besides any other."`
	VoucherMin          money.Amount   `json:"voucherMin"`
	VoucherMax          money.Amount   `json:"voucherMax"`
	MaxVouchers         int            `json:"maxVouchers" doc:"Gift vouchers that one order may buy."`
	VoucherLocksTickets bool           `json:"voucherLocksTickets" doc:"No single ticket can leave a basket while a voucher is applied to it."`
}

func defaultVouchers() Vouchers {
	return Vouchers{
		GiftVouchers: true, VoucherAmounts: []money.Amount{200_00, 500_00, 800_00, 1000_00, 1500_00},
		VoucherMin: 50_00, VoucherMax: 10_000_00, MaxVouchers: 10, VoucherLocksTickets: true,
	}
}

func (v Vouchers) check() error {
	switch {
	case v.VoucherMin < 1 || v.VoucherMin > v.VoucherMax:
		return mistake("voucherMin", "is %d, not from 1 to voucherMax", v.VoucherMin)
	case len(v.VoucherAmounts) > mostVoucherAmounts:
		return mistake("voucherAmounts", "has more than %d amounts", mostVoucherAmounts)
	case slices.ContainsFunc(v.VoucherAmounts, func(a money.Amount) bool { return a < v.VoucherMin || a > v.VoucherMax }):
		return mistake("voucherAmounts", "has an amount that is not from voucherMin to voucherMax")
	}
	return nil
}
