package documents

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/documents/internal/sql"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/settings"
)

// credit splits a refund over what is left at each VAT rate, as negative charges.
// What is left keeps the VAT that a sale of that size would have, so rounding never
// piles up, and refunds that come to the whole give back exactly the receipt's VAT.
func credit(left []pricing.Charge, amount money.Amount) (charges []pricing.Charge) {
	weights := make([]money.Amount, len(left))
	var sum money.Amount
	for i, charge := range left {
		weights[i] = charge.Total
		sum += charge.Total
	}
	for i, part := range money.Spread(min(amount, sum), weights) {
		if at := left[i]; part > 0 {
			vat := max(at.VAT-money.IncludedVAT(at.Total-part, at.VATRate), 0)
			charges = append(charges, pricing.Charge{Total: -part, VATRate: at.VATRate, VAT: -vat})
		}
	}
	return charges
}

// uncredited sums an order's receipts by VAT rate.
func uncredited(receipts []Receipt) []pricing.Charge {
	var all pricing.Quote
	for _, r := range receipts {
		all.Items = append(all.Items, r.VAT...)
	}
	return all.Totals().VAT
}

// issueCreditNote does nothing for an order that has no receipt, or nothing left of it.
func issueCreditNote(ctx context.Context, tx *db.Tx, refund payments.Refund) error {
	venue, err := settings.Read(ctx, tx)
	if err != nil {
		return err
	}
	// Before reading, so that two refunds of one order see each other.
	if err := sql.New(tx).LockCounter(ctx, seriesCreditNote); err != nil {
		return err
	}
	receipts, err := receiptsOf(ctx, tx, refund.OrderID)
	charges := credit(uncredited(receipts), refund.Amount)
	if err != nil || len(charges) == 0 {
		return err
	}
	note := receipts[0].content
	note.Kind, note.Corrects, note.Seller, note.Items, note.VAT = kindCreditNote, receipts[0].Number, sellerOf(venue), nil, charges
	return issue(ctx, tx, seriesCreditNote, refund.OrderID, uuid.NullUUID{UUID: refund.ID, Valid: true}, note)
}
