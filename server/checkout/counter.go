package checkout

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/basket"
	"parkett/server/checkout/internal/sql"
	"parkett/server/inventory"
	"parkett/server/ledger"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
)

// The ways to pay at the counter.
const (
	Cash     = "cash"
	Terminal = "terminal"
	// Invoice is booked at the sale, and owed until it is marked as paid.
	Invoice = "invoice"
	// Credit is the account credit of the order's customer.
	Credit  = ledger.ByCredit
	Voucher = ledger.ByVoucher
)

// Tender is money taken at the counter. One of no amount is skipped.
type Tender struct {
	Method string
	Amount money.Amount
	// Received is the cash that was handed over, if that was more than Amount.
	Received  money.Amount
	Reference string
	// Code is a voucher's, as it was typed.
	Code string
}

// CounterSale is an order that staff make.
type CounterSale struct {
	orders.Draft
	// Tenders come to the draft's total, unless the order is reserved.
	Tenders []Tender
	// From is a basket or an order that gives up the seats Had. Those that the lines
	// claim pass over, and the rest are released. Other seats must be free or in an allocation.
	From uuid.UUID
	Had  []inventory.Seat
}

// Performances returns the ids of those that the lines admit to.
func Performances(lines []line.Line) []int64 {
	ids, _ := inventory.Columns(line.Seats(lines))
	slices.Sort(ids)
	return slices.Compact(ids)
}

// CheckSellable refuses a performance that is cancelled or over, and keeps the others from being
// cancelled until tx ends. No sale window or pause binds the box office. It comes before the customer in the lock order.
func CheckSellable(ctx context.Context, tx *db.Tx, performanceIDs []int64) error {
	if err := ShareLock(ctx, tx, performanceIDs); err != nil {
		return err
	}
	return CheckAhead(ctx, tx, performanceIDs)
}

// ShareLock is the lock of CheckSellable alone.
func ShareLock(ctx context.Context, tx *db.Tx, performanceIDs []int64) error {
	return sql.New(tx).ShareLock(ctx, performanceIDs)
}

// CheckAhead is CheckSellable without the lock.
func CheckAhead(ctx context.Context, q db.Querier, performanceIDs []int64) error {
	return checkDeadline(ctx, q, performanceIDs, nil)
}

// checkDeadline also refuses a deadline, if there is one, that is past or comes too late.
func checkDeadline(ctx context.Context, q db.Querier, performanceIDs []int64, deadline *time.Time) error {
	rows, err := sql.New(q).Sellable(ctx, performanceIDs)
	for _, p := range rows {
		switch {
		case p.Cancelled:
			return fault.New(fault.Conflict, "performance_cancelled", "The performance is cancelled.")
		case !p.Now.Before(p.EndsAt):
			return fault.New(fault.Conflict, "performance_over", "The performance is over.")
		case deadline != nil && !deadline.After(p.Now):
			return fault.InvalidField("holdUntil", "hold_in_past", "The time has already passed.")
		case deadline != nil && deadline.After(p.EndsAt):
			return fault.InvalidField("holdUntil", "hold_too_long", "Seats cannot be kept past the end of their performance.")
		}
	}
	return err
}

// SellAtCounter makes a confirmed order, with its tickets, receipt and mail. After an error tx must not commit.
func (s *Service) SellAtCounter(ctx context.Context, tx *db.Tx, sale CounterSale) (orders.Order, error) {
	order, err := s.claim(ctx, tx, sale)
	if err != nil {
		return order, err
	}
	if err := s.takeAndFulfil(ctx, tx, order, sale.Lines, sale.SellerID, sale.Tenders); err != nil {
		return order, err
	}
	// Not read again, which would hold the receipt counter across a round trip.
	order.Status = orders.Confirmed
	return order, nil
}

func (s *Service) claim(ctx context.Context, tx *db.Tx, sale CounterSale) (orders.Order, error) {
	order, err := orders.Create(ctx, tx, sale.Draft)
	if err != nil {
		return order, err
	}
	var kept, fresh []inventory.Seat
	for _, seat := range line.Seats(sale.Lines) {
		if slices.Contains(sale.Had, seat) {
			kept = append(kept, seat)
		} else {
			fresh = append(fresh, seat)
		}
	}
	left := slices.DeleteFunc(slices.Clone(sale.Had), func(seat inventory.Seat) bool { return slices.Contains(kept, seat) })
	return order, s.Stock.Apply(ctx, tx, slices.Concat(
		inventory.Sell(kept, sale.From, order.ID), inventory.SellDirect(fresh, order.ID), inventory.Release(left, sale.From),
		inventory.Pass(line.Units(sale.Lines), sale.From, order.ID)))
}

func (s *Service) takeAndFulfil(ctx context.Context, tx *db.Tx, order orders.Order, lines []line.Line, sellerID int64, tenders []Tender) error {
	var sum money.Amount
	for _, tender := range tenders {
		sum += tender.Amount
	}
	if sum != order.Total {
		return fmt.Errorf("the payments come to %d, but the order to %d", sum, order.Total)
	}
	if err := checkBalancesPay(ctx, tx, order, lines, tenders); err != nil {
		return err
	}
	if err := TakeAtCounter(ctx, tx, order, sellerID, tenders); err != nil {
		return err
	}
	return s.fulfil(ctx, tx, &basket.Basket{}, order.ID, lines)
}

// TakeAtCounter books payments on a locked order. Credit needs its customer locked.
func TakeAtCounter(ctx context.Context, tx *db.Tx, order orders.Order, sellerID int64, tenders []Tender) error {
	for _, tender := range tenders {
		if tender.Amount == 0 {
			continue
		}
		id := uuid.New()
		if tender.Method == Voucher {
			if err := spendVoucher(ctx, tx, order, id, tender); err != nil {
				return err
			}
		}
		if tender.Method == Credit {
			if err := spendCredit(ctx, tx, order, id, tender.Amount); err != nil {
				return err
			}
		}
		err := sql.New(tx.Later()).AddCounterPayment(ctx, sql.AddCounterPaymentParams{
			ID: id, OrderID: order.ID, Method: tender.Method, Amount: int64(tender.Amount),
			Received: int64(max(tender.Received, tender.Amount)), Reference: tender.Reference, SellerID: sellerID,
		})
		if err != nil {
			return err
		}
		err = ledger.Record(ctx, tx, ledger.Entry{
			OrderID: order.ID, Kind: ledger.Payment, SourceID: id, Method: tender.Method, SellerID: sellerID,
			Amount: tender.Amount, Currency: order.Currency, Charge: tender.Amount, ChargeCurrency: order.Currency,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func spendCredit(ctx context.Context, tx *db.Tx, order orders.Order, source uuid.UUID, amount money.Amount) error {
	if !order.CustomerID.Valid {
		return fault.InvalidField("credit", "credit_needs_customer", "Only a customer has account credit.")
	}
	return ledger.SpendCredit(ctx, tx, ledger.Spending{SourceID: source, CustomerID: order.CustomerID.UUID, OrderID: order.ID, Amount: amount})
}

// SettleInvoice says whether a locked order's invoice has been paid, and reports whether that is news.
func SettleInvoice(ctx context.Context, tx *db.Tx, orderID uuid.UUID, paid bool) (changed bool, err error) {
	rows, err := sql.New(tx).SettleInvoice(ctx, paid, orderID)
	return rows > 0, err
}
