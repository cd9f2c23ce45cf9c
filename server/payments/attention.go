package payments

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parkett/server/payments/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
)

// The kinds of Matter.
const (
	KindAutomaticRefund = "automatic refund"
	KindRefund          = "refund"
	KindDispute         = "dispute"
	KindPayment         = "payment"
)

// Matter is a payment, refund or dispute that staff should know of.
type Matter struct {
	// ID is the attempt's, the refund's or the dispute's.
	ID      uuid.UUID
	OrderID uuid.UUID
	Since   time.Time
	Kind    string
	// State is a State, a RefundState or a DisputeState.
	State          string
	Amount         money.Amount
	Currency       string
	Charge         money.Amount
	ChargeCurrency string
	// Payment finds it in the provider's own pages.
	Payment string
	// Note is why a refund failed, or why the payment is disputed.
	Note string
}

// Attention lists, oldest first, all failed refunds, refunds that have waited an
// hour and open disputes, and the automatic refunds and ended disputes that began since a time.
func Attention(ctx context.Context, q db.Querier, since time.Time) ([]Matter, error) {
	rows, err := sql.New(q).Attention(ctx, since)
	matters := make([]Matter, len(rows))
	for i, row := range rows {
		matters[i] = Matter{
			ID: row.ID, OrderID: row.OrderID, Since: row.CreatedAt, Kind: row.Kind, State: row.State,
			Amount: money.Amount(row.Amount), Currency: row.Currency, Charge: money.Amount(row.Charge), ChargeCurrency: row.ChargeCurrency,
			Payment: row.Payment, Note: row.Note,
		}
	}
	return matters, err
}

// Unanswered lists the abandoned attempts, which may yet turn out to be paid.
func Unanswered(ctx context.Context, q db.Querier) ([]Matter, error) {
	rows, err := sql.New(q).Abandoned(ctx)
	matters := make([]Matter, len(rows))
	for i, row := range rows {
		matters[i] = Matter{
			ID: row.ID, OrderID: row.OrderID, Since: row.CreatedAt, Kind: KindPayment, State: string(Abandoned),
			Amount: row.Amount, Currency: row.Currency, Payment: row.Reference,
		}
	}
	return matters, err
}
