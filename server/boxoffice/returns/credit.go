package returns

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/boxoffice/returns/internal/sql"
	"parkett/server/ledger"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
)

// Account is a customer's credit.
type Account struct {
	Balance money.Amount `json:"balance"`
	Entries []Entry      `json:"entries" doc:"Newest first. They add up to the balance."`
}

// Entry is one change of a customer's credit.
type Entry struct {
	Kind        string       `json:"kind" enum:"returned,given,spent,expired"`
	At          time.Time    `json:"at"`
	Amount      money.Amount `json:"amount" doc:"Negative for what was spent or expired."`
	Left        money.Amount `json:"left,omitempty" doc:"What can still be spent of it."`
	ExpiresAt   *time.Time   `json:"expiresAt,omitempty"`
	OrderID     string       `json:"orderId,omitempty"`
	OrderNumber string       `json:"orderNumber,omitempty"`
}

// Gift is credit that staff give for no order.
type Gift struct {
	ID     uuid.UUID    `json:"id" doc:"Made by the client. A repeat does nothing twice."`
	Amount money.Amount `json:"amount" minimum:"1" maximum:"10000000"`
}

// AccountOf returns a customer's credit, with its history.
func AccountOf(ctx context.Context, q db.Querier, customerID uuid.UUID) (Account, error) {
	lots, err := ledger.CreditLots(ctx, q, customerID)
	if err != nil {
		return Account{}, err
	}
	spends, err := ledger.CreditSpent(ctx, q, customerID)
	if err != nil {
		return Account{}, err
	}
	entries, orderIDs := []Entry{}, []uuid.UUID{}
	for _, lot := range lots {
		entry := Entry{Kind: "given", At: lot.GivenAt, Amount: lot.Amount, ExpiresAt: &lot.ExpiresAt}
		if lot.OrderID.Valid {
			entry.Kind, entry.OrderID, orderIDs = "returned", lot.OrderID.UUID.String(), append(orderIDs, lot.OrderID.UUID)
		}
		if !lot.Expired {
			entry.Left = lot.Unspent
		} else if lot.Unspent > 0 {
			entries = append(entries, Entry{Kind: "expired", At: lot.ExpiresAt, Amount: -lot.Unspent})
		}
		entries = append(entries, entry)
	}
	for _, spent := range spends {
		entries = append(entries, Entry{Kind: "spent", At: spent.At, Amount: -spent.Amount, OrderID: spent.OrderID.String()})
		orderIDs = append(orderIDs, spent.OrderID)
	}
	numbered, err := sql.New(q).OrderNumbers(ctx, orderIDs)
	for _, order := range numbered {
		for i := range entries {
			if entries[i].OrderID == order.ID.String() && order.Number != nil {
				entries[i].OrderNumber = db.FormatID(*order.Number)
			}
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.At.Compare(a.At) })
	return Account{Balance: ledger.Balance(lots), Entries: entries}, err
}

func checkCustomer(ctx context.Context, q db.Querier, id uuid.UUID) error {
	_, err := accounts.ByID(ctx, q, id)
	if fault.Code(err) != "" {
		return fault.New(fault.NotFound, "customer_not_found", "There is no such customer.")
	}
	return err
}

func (s *Service) give(ctx context.Context, customerID uuid.UUID, gift Gift, sellerID int64) error {
	if gift.ID == uuid.Nil {
		return noID()
	}
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if err := checkCustomer(ctx, tx, customerID); err != nil {
			return err
		}
		// Derived, so that an id which was used for something else is not taken for a repeat.
		id := uuid.NewSHA1(customerID, fmt.Append(nil, gift.ID, gift.Amount))
		return ledger.GrantCredit(ctx, tx, venue, ledger.Grant{ID: id, CustomerID: customerID, Amount: gift.Amount, SellerID: sellerID})
	})
}
