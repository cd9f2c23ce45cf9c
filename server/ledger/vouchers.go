package ledger

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"parkett/server/ledger/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
)

// Voucher is a gift voucher as it stands.
type Voucher struct {
	ID   uuid.UUID
	Code string
	// Held is the part of Balance that payments under way have set aside.
	Amount, Balance, Held money.Amount
	// OrderID and Position name the line that bought it.
	OrderID   uuid.NullUUID
	Position  int
	CreatedAt time.Time
	Void      bool
	// Replacements counts the new codes that it has been given.
	Replacements int
}

// Ending is as much of the code as may be shown to anyone.
func (v Voucher) Ending() string { return ending(v.Code) }

// Free is what a new payment can have.
func (v Voucher) Free() money.Amount { return v.Balance - v.Held }

func readVouchers(ctx context.Context, q db.Querier, ids []uuid.UUID, ownAttempt uuid.UUID) ([]Voucher, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	rows, err := sql.New(q).Vouchers(ctx, ownAttempt, ids)
	all := make([]Voucher, len(rows))
	for i, row := range rows {
		all[i] = Voucher{
			ID: row.ID, Code: row.Code, Amount: money.Amount(row.Amount), Balance: money.Amount(row.Balance), Held: money.Amount(row.Held),
			OrderID: row.OrderID, CreatedAt: row.CreatedAt, Void: row.VoidedAt != nil, Replacements: row.Replacements,
		}
		if row.Position != nil {
			all[i].Position = int(*row.Position)
		}
	}
	return all, err
}

// Vouchers returns those with some ids, newest first.
func Vouchers(ctx context.Context, q db.Querier, ids []uuid.UUID) ([]Voucher, error) {
	return readVouchers(ctx, q, ids, uuid.Nil)
}

// VoucherByID returns a voucher, or the refusal.
func VoucherByID(ctx context.Context, q db.Querier, id uuid.UUID) (Voucher, error) {
	found, err := Vouchers(ctx, q, []uuid.UUID{id})
	if err != nil {
		return Voucher{}, err
	}
	if len(found) == 0 {
		return Voucher{}, notRecognised()
	}
	return found[0], nil
}

// VouchersBought returns those that an order has bought, by position.
func VouchersBought(ctx context.Context, q db.Querier, orderID uuid.UUID) ([]Voucher, error) {
	ids, err := sql.New(q).VouchersBought(ctx, orderID)
	if err != nil {
		return nil, err
	}
	return Vouchers(ctx, q, ids)
}

// IssueVoucher makes the voucher that a line has bought.
func IssueVoucher(ctx context.Context, tx *db.Tx, orderID uuid.UUID, position int, amount money.Amount) error {
	return sql.New(tx.Later()).IssueVoucher(ctx, sql.IssueVoucherParams{Code: newCode(), Amount: int64(amount), OrderID: orderID, Position: position})
}

// InventVoucher makes a voucher that nobody has paid for, once. It is for the demo.
func InventVoucher(ctx context.Context, q db.Querier, code string, amount money.Amount) error {
	return sql.New(q).InventVoucher(ctx, uuid.NewSHA1(uuid.Nil, []byte(code)), code, int64(amount))
}

// VoidVouchers ends the vouchers that some of an order's lines have bought. It refuses if any has been drawn on.
func VoidVouchers(ctx context.Context, tx *db.Tx, orderID uuid.UUID, positions []int) error {
	ids, err := sql.New(tx).VouchersAt(ctx, orderID, positions)
	if err != nil {
		return err
	}
	if err := sql.New(tx).LockVouchers(ctx, ids); err != nil {
		return err
	}
	all, err := Vouchers(ctx, tx, ids)
	if err != nil {
		return err
	}
	for _, v := range all {
		if !v.Void && v.Free() < v.Amount {
			return fault.ConflictField("positions", "voucher_used", "The gift voucher that ends in %s has been used, or is being used, and cannot be returned.", v.Ending())
		}
	}
	return sql.New(tx).VoidVouchers(ctx, ids)
}

// ReplaceVoucher gives a voucher a new code, unless it has changed since it was read. The old code stops working.
func ReplaceVoucher(ctx context.Context, tx *db.Tx, id uuid.UUID, replacements int) error {
	rows, err := sql.New(tx).ReplaceVoucher(ctx, newCode(), id, replacements)
	if err == nil && rows == 0 {
		return fault.Stale("gift voucher")
	}
	return err
}

// RefundVouchers sends value back to the vouchers that paid for an order, to each at most what it gave.
// The caller records the refund, with the same source.
func RefundVouchers(ctx context.Context, tx *db.Tx, sourceID, orderID uuid.UUID, amount money.Amount) error {
	q := sql.New(tx)
	spent, err := q.VouchersSpentOn(ctx, orderID)
	if err != nil {
		return err
	}
	ids := make([]uuid.UUID, len(spent))
	for i, row := range spent {
		ids[i] = row.VoucherID
	}
	if err := q.LockVouchers(ctx, ids); err != nil {
		return err
	}
	// Again, since an order that was moved from this one may have been returned meanwhile.
	if spent, err = q.VouchersSpentOn(ctx, orderID); err != nil {
		return err
	}
	for _, row := range spent {
		part := min(amount, money.Amount(row.Spent))
		if part == 0 {
			continue
		}
		amount -= part
		if err := q.AddVoucherEntry(ctx, sql.AddVoucherEntryParams{SourceID: sourceID, VoucherID: row.VoucherID, OrderID: orderID, Amount: int64(part)}); err != nil {
			return err
		}
	}
	if amount > 0 {
		return fmt.Errorf("the vouchers of order %s paid %d less than is to go back", orderID, amount)
	}
	return nil
}

// SpendVoucher draws on a voucher, or refuses with voucher_too_low. The caller records the payment, with the same source.
func SpendVoucher(ctx context.Context, tx *db.Tx, id uuid.UUID, s Spending) error {
	if err := sql.New(tx).LockVouchers(ctx, []uuid.UUID{id}); err != nil {
		return err
	}
	return drawVoucher(ctx, tx, id, s)
}

func drawVoucher(ctx context.Context, tx *db.Tx, id uuid.UUID, s Spending) error {
	if err := checkVoucher(ctx, tx, id, s); err != nil {
		return err
	}
	return sql.New(tx).AddVoucherEntry(ctx, sql.AddVoucherEntryParams{SourceID: s.SourceID, VoucherID: id, OrderID: s.OrderID, Amount: -int64(s.Amount)})
}

func checkVoucher(ctx context.Context, q db.Querier, id uuid.UUID, s Spending) error {
	found, err := readVouchers(ctx, q, []uuid.UUID{id}, s.AttemptID)
	if err != nil {
		return err
	}
	if has := found[0].Free(); has < s.Amount {
		return fault.New(fault.Conflict, "voucher_too_low", "The gift voucher has %d, not %d.", has, s.Amount).With(fault.Facts{Max: int(has)})
	}
	return nil
}

// Use is a payment with a voucher, or value that came back to it.
type Use struct {
	OrderID     string       `json:"orderId"`
	OrderNumber string       `json:"orderNumber"`
	Amount      money.Amount `json:"amount" doc:"Negative for a payment."`
	At          time.Time    `json:"at"`
}

// VoucherUses returns a voucher's history, newest first.
func VoucherUses(ctx context.Context, q db.Querier, id uuid.UUID) ([]Use, error) {
	rows, err := sql.New(q).VoucherUses(ctx, id)
	all := make([]Use, len(rows))
	for i, row := range rows {
		all[i] = Use{OrderID: row.OrderID.String(), OrderNumber: row.OrderNumber, Amount: money.Amount(row.Amount), At: row.CreatedAt}
	}
	return all, err
}
