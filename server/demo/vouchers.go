package demo

import (
	"context"

	"parkett/server/ledger"
	"parkett/server/platform/db"
)

// VoucherCode is that of the demo's invented gift voucher.
const VoucherCode = "TEST-PARKETT"

// AddVoucher makes the invented gift voucher, unless an earlier start has.
func AddVoucher(ctx context.Context, pool *db.Pool) error {
	return ledger.InventVoucher(ctx, pool, VoucherCode, 500_00)
}
