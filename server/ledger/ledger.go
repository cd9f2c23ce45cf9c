// Package ledger owns the append-only record of money that has moved, and the balances: account credit and gift vouchers.
package ledger

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/ledger/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
)

// Kind is the direction of an entry.
type Kind string

// The kinds.
const (
	Payment Kind = "payment"
	Refund  Kind = "refund"
	// RefundReversal undoes a refund that came back after it was booked.
	RefundReversal Kind = "refund_reversal"
	// Chargeback is money that the buyer's bank took back, and ChargebackReversal its return.
	Chargeback         Kind = "chargeback"
	ChargebackReversal Kind = "chargeback_reversal"
)

// Entry is one movement of money.
type Entry struct {
	OrderID uuid.UUID
	Kind    Kind
	// SourceID is the attempt, refund or dispute behind the entry.
	SourceID uuid.UUID
	Method   string
	Amount   money.Amount
	Currency string
	// Charge is the same money in the currency in which it moved.
	Charge         money.Amount
	ChargeCurrency string
	// Rehearsal marks pretended money. Only such an entry can be deleted.
	Rehearsal bool
	// SellerID is the member of staff who took or gave the money at the box office, or zero.
	SellerID int64
}

// Record books an entry. The transaction fails if the source has an entry of that kind already.
func Record(ctx context.Context, tx *db.Tx, e Entry) error {
	return sql.New(tx.Later()).Record(ctx, sql.RecordParams{
		OrderID: e.OrderID, Kind: string(e.Kind), SourceID: e.SourceID,
		Method: e.Method, Amount: e.Amount, Currency: e.Currency, Charge: e.Charge, ChargeCurrency: e.ChargeCurrency, Rehearsal: e.Rehearsal,
		SellerID: e.SellerID,
	})
}

// Sums returns what has been paid and refunded on an order. A refund that came back does not count,
// nor does value that a move has carried to a new order.
func Sums(ctx context.Context, q db.Querier, orderID uuid.UUID) (paid, refunded money.Amount, err error) {
	row, err := sql.New(q).Sums(ctx, orderID)
	return money.Amount(row.Paid), money.Amount(row.Refunded), err
}
