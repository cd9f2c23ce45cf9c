package payments

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/payments/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
)

// Standing is what has happened to an order's payment at the provider, apart from returns.
type Standing struct {
	Method string
	// Refunded went back without a return, as from the provider's own pages.
	Refunded    money.Amount
	ChargedBack money.Amount
	// Disputed is true while a dispute is open.
	Disputed bool
}

// StandingOf is for an order that was paid at the provider.
func StandingOf(ctx context.Context, q db.Querier, orderID uuid.UUID) (Standing, error) {
	row, err := sql.New(q).Standing(ctx, orderID)
	return Standing{Method: row.Method, Refunded: money.Amount(row.Refunded), ChargedBack: money.Amount(row.ChargedBack), Disputed: row.Disputed}, err
}

// LockPaid keeps the Standing of an order's payment from changing.
func LockPaid(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error {
	_, err := fromRow(sql.New(tx).LockPaid(ctx, orderID))
	return err
}
