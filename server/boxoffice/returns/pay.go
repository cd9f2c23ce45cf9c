package returns

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parkett/server/boxoffice/returns/internal/sql"
	"parkett/server/ledger"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

// pay moves one part's money. It goes back on the order where it came in, so value that a move
// has carried is first carried back, and each order's entries come to what it still has.
func (s *Service) pay(ctx context.Context, tx *db.Tx, venue settings.Venue, order orders.Order, p part, account uuid.NullUUID, sellerID int64) error {
	record := func(on uuid.UUID, kind ledger.Kind, source uuid.UUID, way Way) error {
		return ledger.Record(ctx, tx, ledger.Entry{
			OrderID: on, Kind: kind, SourceID: source, Method: string(way), SellerID: sellerID,
			Amount: p.amount, Currency: order.Currency, Charge: p.amount, ChargeCurrency: order.Currency,
		})
	}
	switch p.way {
	case Owed:
		return nil
	case Exchange:
		return record(order.ID, ledger.Refund, p.id, Exchange)
	}
	if p.paidOn != order.ID {
		back := uuid.NewSHA1(p.id, []byte(Exchange))
		if err := record(order.ID, ledger.Refund, back, Exchange); err != nil {
			return err
		}
		if err := record(p.paidOn, ledger.RefundReversal, back, Exchange); err != nil {
			return err
		}
	}
	switch p.way {
	case Earlier:
		return nil
	case Provider:
		return s.Checkout.Gateway.RefundPart(ctx, tx, p.paidOn, p.amount, p.id)
	case Voucher:
		if err := ledger.RefundVouchers(ctx, tx, p.id, p.paidOn, p.amount); err != nil {
			return err
		}
	case Credit:
		if err := grantFor(ctx, tx, venue, order.ID, account, p.id, p.amount, sellerID); err != nil {
			return err
		}
	}
	return record(p.paidOn, ledger.Refund, p.id, p.way)
}

func grantFor(
	ctx context.Context, tx *db.Tx, venue settings.Venue, orderID uuid.UUID, account uuid.NullUUID, source uuid.UUID, amount money.Amount, sellerID int64,
) error {
	if !account.Valid {
		return noAccount()
	}
	return ledger.GrantCredit(ctx, tx, venue, ledger.Grant{
		ID: source, CustomerID: account.UUID, Amount: amount, OrderID: uuid.NullUUID{UUID: orderID, Valid: true}, SellerID: sellerID,
	})
}

// Debt is money from a return that waits for staff to pay it out.
type Debt struct {
	ID, OrderID uuid.UUID
	PaidWith    Way
	Amount      money.Amount
	Since       time.Time
}

// Debts lists what is owed, oldest first.
func Debts(ctx context.Context, q db.Querier) ([]Debt, error) {
	rows, err := sql.New(q).Owed(ctx)
	debts := make([]Debt, len(rows))
	for i, row := range rows {
		debts[i] = Debt{ID: row.ID, OrderID: row.OrderID, PaidWith: Way(row.Fund), Amount: money.Amount(row.Amount), Since: row.CreatedAt}
	}
	return debts, err
}

// PayDebt books that a debt has been paid out. It refuses one that is no longer owed.
func (s *Service) PayDebt(ctx context.Context, id uuid.UUID, way Way, sellerID int64) error {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		row, err := sql.New(tx).SettleOwed(ctx, string(way), id)
		if db.NoRows(err) {
			return fault.New(fault.Conflict, "refund_not_owed", "Nothing is owed here. It may have been paid out already.")
		} else if err != nil {
			return err
		}
		order, account, err := orderAndAccount(ctx, tx, row.OrderID)
		if err != nil {
			return err
		}
		return s.pay(ctx, tx, venue, order, part{id: id, way: way, paidOn: row.PaidOn, amount: money.Amount(row.Amount)}, account, sellerID)
	})
}

// Repay books that a failed refund has been paid out in another way. It refuses one that is no longer owed.
func (s *Service) Repay(ctx context.Context, refundID uuid.UUID, way Way, sellerID int64) error {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		refund, err := s.Checkout.Gateway.Repay(ctx, tx, refundID, string(way), sellerID)
		if err != nil || way != Credit {
			return err
		}
		order, account, err := orderAndAccount(ctx, tx, refund.OrderID)
		if err != nil {
			return err
		}
		return grantFor(ctx, tx, venue, order.ID, account, refund.ID, refund.Amount, sellerID)
	})
}

func orderAndAccount(ctx context.Context, q db.Querier, orderID uuid.UUID) (orders.Order, uuid.NullUUID, error) {
	order, err := orders.ByID(ctx, q, orderID)
	if err != nil {
		return order, uuid.NullUUID{}, err
	}
	account, err := accountOf(ctx, q, order)
	return order, account, err
}
