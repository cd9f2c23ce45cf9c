package ledger

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parkett/server/ledger/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

// Grant is credit to be given.
type Grant struct {
	// ID is the source of the ledger's refund, if there is one. A second grant with it does nothing.
	ID         uuid.UUID
	CustomerID uuid.UUID
	Amount     money.Amount
	// OrderID is the order whose value it is, if any.
	OrderID uuid.NullUUID
	// SellerID is the member of staff who gave it, or 0.
	SellerID int64
}

// GrantCredit gives a customer a lot that lasts as long as the venue says.
func GrantCredit(ctx context.Context, tx *db.Tx, venue settings.Venue, g Grant) error {
	return sql.New(tx).GrantCredit(ctx, sql.GrantCreditParams{
		ID: g.ID, CustomerID: g.CustomerID, Amount: int64(g.Amount), OrderID: g.OrderID, SellerID: g.SellerID,
		Zone: venue.TimeZone, Months: venue.CreditMonths,
	})
}

// Spending is credit or a voucher that pays for an order.
type Spending struct {
	// SourceID is that of the payment which the caller records in the same transaction.
	SourceID   uuid.UUID
	CustomerID uuid.UUID
	OrderID    uuid.UUID
	Amount     money.Amount
	// AttemptID is the payment that the amount was set aside for, if any.
	AttemptID uuid.UUID
}

// SpendCredit draws on the lots that expire first, or refuses with credit_too_low
// and draws nothing. It comes after seats and before the receipt counter in the lock order.
func SpendCredit(ctx context.Context, tx *db.Tx, s Spending) error {
	if err := sql.New(tx).LockCredit(ctx, s.CustomerID); err != nil {
		return err
	}
	return draw(ctx, tx, s)
}

func draw(ctx context.Context, tx *db.Tx, s Spending) error {
	return fromLots(ctx, tx, s, func(lot uuid.UUID, part money.Amount) error {
		return sql.New(tx).SpendCredit(ctx, sql.SpendCreditParams{SourceID: s.SourceID, LotID: lot, OrderID: s.OrderID, Amount: int64(part)})
	})
}

// fromLots gives take the parts that make up an amount, or refuses before the first.
func fromLots(ctx context.Context, q db.Querier, s Spending, take func(lot uuid.UUID, part money.Amount) error) error {
	lots, has, err := freeLots(ctx, q, s.CustomerID, s.AttemptID)
	if err != nil {
		return err
	}
	if has < s.Amount {
		return fault.New(fault.Conflict, "credit_too_low", "The customer has %d in credit, not %d.", has, s.Amount).With(fault.Facts{Max: int(has)})
	}
	wanted := s.Amount
	for _, lot := range lots {
		part := min(wanted, money.Amount(lot.Free))
		if part <= 0 {
			continue
		}
		wanted -= part
		if err := take(lot.ID, part); err != nil {
			return err
		}
	}
	return nil
}

func freeLots(ctx context.Context, q db.Querier, customerID, ownAttempt uuid.UUID) (lots []sql.FreeLotsRow, sum money.Amount, err error) {
	lots, err = sql.New(q).FreeLots(ctx, ownAttempt, customerID)
	for _, lot := range lots {
		sum += money.Amount(lot.Free)
	}
	return lots, sum, err
}

// Lot is credit that was given at one time.
type Lot struct {
	ID        uuid.UUID     `json:"-"`
	OrderID   uuid.NullUUID `json:"-"`
	Amount    money.Amount  `json:"amount"`
	Unspent   money.Amount  `json:"unspent"`
	GivenAt   time.Time     `json:"givenAt"`
	ExpiresAt time.Time     `json:"expiresAt"`
	Expired   bool          `json:"expired"`
}

// CreditLots returns all of a customer's lots, in the order in which they are spent.
func CreditLots(ctx context.Context, q db.Querier, customerID uuid.UUID) ([]Lot, error) {
	rows, err := sql.New(q).CreditLots(ctx, customerID)
	lots := make([]Lot, len(rows))
	for i, row := range rows {
		lots[i] = Lot{
			ID: row.ID, OrderID: row.OrderID, Amount: money.Amount(row.Amount), Unspent: money.Amount(row.Unspent),
			GivenAt: row.CreatedAt, ExpiresAt: row.ExpiresAt, Expired: row.Expired,
		}
	}
	return lots, err
}

// Balance is what can be spent of some lots.
func Balance(lots []Lot) (sum money.Amount) {
	for _, lot := range lots {
		if !lot.Expired {
			sum += lot.Unspent
		}
	}
	return sum
}

// CreditBalance is what a customer can spend now.
func CreditBalance(ctx context.Context, q db.Querier, customerID uuid.UUID) (money.Amount, error) {
	lots, err := CreditLots(ctx, q, customerID)
	return Balance(lots), err
}

// Spent is one payment with credit.
type Spent struct {
	OrderID uuid.UUID    `json:"-"`
	Amount  money.Amount `json:"amount"`
	At      time.Time    `json:"at"`
}

// CreditSpent returns a customer's payments with credit, oldest first.
func CreditSpent(ctx context.Context, q db.Querier, customerID uuid.UUID) ([]Spent, error) {
	rows, err := sql.New(q).CreditSpends(ctx, customerID)
	all := make([]Spent, len(rows))
	for i, row := range rows {
		all[i] = Spent{OrderID: row.OrderID, Amount: money.Amount(row.Amount), At: row.CreatedAt}
	}
	return all, err
}
