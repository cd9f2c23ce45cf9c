package checkout

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/basket"
	"parkett/server/ledger"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
)

// deduct gives a priced draft what its locked basket's vouchers and credit pay, if that is what the buyer was shown.
func deduct(ctx context.Context, tx *db.Tx, v visit, b *basket.Basket, draft *orders.Draft, expected money.Amount) error {
	all, err := b.Deductions(ctx, tx, v.venue, v.owner, draft.Quote)
	if draft.Deductions = all.Taken(); err == nil && all.Sum() != expected {
		return fault.New(fault.Conflict, "deductions_changed", "Vouchers and credit pay %d, not %d.", all.Sum(), expected)
	}
	return err
}

// prepayment takes the attempt that the balances are set aside for, or none.
func prepayment(order orders.Order, attemptID uuid.UUID) ledger.Prepayment {
	return ledger.Prepayment{
		OrderID: order.ID, CustomerID: order.CustomerID.UUID, AttemptID: attemptID, Currency: order.Currency, Deductions: order.Deductions,
	}
}

// checkBalancesPay keeps credit and vouchers at the counter from paying for what only money can.
func checkBalancesPay(ctx context.Context, tx *db.Tx, order orders.Order, lines []line.Line, tenders []Tender) error {
	var balances money.Amount
	for _, tender := range tenders {
		if tender.Method == Credit || tender.Method == Voucher {
			balances += tender.Amount
		}
	}
	if balances == 0 {
		return nil
	}
	_, quote, err := orders.Lines(ctx, tx, order.ID)
	if err == nil && balances > order.Total-line.MoneyOnly(lines, quote) {
		return fault.New(fault.Conflict, "money_only", "A gift voucher cannot be paid with a gift voucher or credit.")
	}
	return err
}

func spendVoucher(ctx context.Context, tx *db.Tx, order orders.Order, source uuid.UUID, tender Tender) error {
	voucher, err := ledger.VoucherByCode(ctx, tx, tender.Code)
	if err != nil {
		return err
	}
	return ledger.SpendVoucher(ctx, tx, voucher.ID, ledger.Spending{SourceID: source, OrderID: order.ID, Amount: tender.Amount})
}
