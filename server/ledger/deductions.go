package ledger

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parkett/server/ledger/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
)

// The methods by which a balance pays.
const (
	ByCredit  = "credit"
	ByVoucher = "voucher"
)

// Purse is the balances that a buyer has chosen to pay with. Its JSON is stored.
type Purse struct {
	Vouchers []Shown `json:"vouchers,omitempty"`
	// Credit is the customer whose credit is to be used.
	Credit uuid.NullUUID `json:"credit,omitzero"`
}

// Shown is a voucher with the code that the buyer gave for it. It pays nothing once it has another.
type Shown struct {
	ID   uuid.UUID `json:"id"`
	Code string    `json:"code"`
}

// Deduction is what one balance pays of a total. Its JSON is stored.
type Deduction struct {
	Method    string       `json:"method" enum:"credit,voucher"`
	VoucherID uuid.UUID    `json:"voucherId,omitzero"`
	Ending    string       `json:"ending,omitempty" doc:"The last characters of a voucher's code."`
	Amount    money.Amount `json:"amount"`
	Remains   money.Amount `json:"remains,omitempty" doc:"In a basket, what the balance has left afterwards."`
}

// Deductions are in the order in which they are drawn on.
type Deductions []Deduction

// Sum is what they pay together.
func (all Deductions) Sum() (sum money.Amount) {
	for _, d := range all {
		sum += d.Amount
	}
	return sum
}

// Taken is what an order keeps of them.
func (all Deductions) Taken() Deductions {
	taken := Deductions{}
	for _, d := range all {
		if d.Remains = 0; d.Amount > 0 {
			taken = append(taken, d)
		}
	}
	return taken
}

// Due is a total that balances may pay a part of.
type Due struct {
	Total money.Amount
	// Barred is the part that only money can pay.
	Barred money.Amount
	// Minimum is the provider's smallest charge.
	Minimum money.Amount
}

// Split shares a total among balances that each have their Remains. What is left
// to pay is either nothing or enough to be charged, if the total itself is.
func (due Due) Split(balances Deductions) Deductions {
	var have money.Amount
	for _, d := range balances {
		have += d.Remains
	}
	use := min(have, due.Total-due.Barred)
	if left := due.Total - use; left > 0 && left < due.Minimum {
		use = max(0, due.Total-due.Minimum)
	}
	split := slices.Clone(balances)
	for i := range split {
		part := min(use, split[i].Remains)
		split[i].Amount, split[i].Remains, use = part, split[i].Remains-part, use-part
	}
	return split
}

// Balances returns what each part of the purse has to give, as its Remains. Credit comes first, since it expires.
// What the buyer's own payment under way has set aside counts as theirs.
func (p Purse) Balances(ctx context.Context, q db.Querier, ownAttempt uuid.UUID) (all Deductions, err error) {
	if p.Credit.Valid {
		_, free, err := freeLots(ctx, q, p.Credit.UUID, ownAttempt)
		if err != nil {
			return nil, err
		}
		all = append(all, Deduction{Method: ByCredit, Remains: free})
	}
	ids := make([]uuid.UUID, len(p.Vouchers))
	for i, shown := range p.Vouchers {
		ids[i] = shown.ID
	}
	vouchers, err := readVouchers(ctx, q, ids, ownAttempt)
	for _, shown := range p.Vouchers {
		d := Deduction{Method: ByVoucher, VoucherID: shown.ID, Ending: ending(shown.Code)}
		if i := slices.IndexFunc(vouchers, func(v Voucher) bool { return v.Code == shown.Code }); i >= 0 {
			d.Remains = vouchers[i].Free()
		}
		all = append(all, d)
	}
	return all, err
}

// Prepayment is an order's deductions. Its methods come after seats and before the receipt
// counter in the lock order, and may have written a part when they refuse.
type Prepayment struct {
	OrderID, CustomerID uuid.UUID
	// AttemptID is the payment of the rest, while the balances are set aside for it.
	AttemptID  uuid.UUID
	Currency   string
	Deductions Deductions
}

// each locks the vouchers and then the credit, and gives each deduction to act.
func (p Prepayment) each(ctx context.Context, tx *db.Tx, act func(Deduction, Spending) error) (err error) {
	var ids []uuid.UUID
	for _, d := range p.Deductions {
		if d.Method == ByVoucher {
			ids = append(ids, d.VoucherID)
		}
	}
	if len(ids) > 0 {
		err = sql.New(tx).LockVouchers(ctx, ids)
	}
	if err == nil && len(ids) < len(p.Deductions) {
		err = sql.New(tx).LockCredit(ctx, p.CustomerID)
	}
	for i := 0; i < len(p.Deductions) && err == nil; i++ {
		d := p.Deductions[i]
		err = act(d, Spending{SourceID: uuid.New(), CustomerID: p.CustomerID, OrderID: p.OrderID, AttemptID: p.AttemptID, Amount: d.Amount})
	}
	return err
}

// Hold sets the balances aside for as long as the attempt is open.
func (p Prepayment) Hold(ctx context.Context, tx *db.Tx) error {
	hold := func(voucher, lot uuid.UUID, amount money.Amount) error {
		return sql.New(tx.Later()).HoldBalance(ctx, sql.HoldBalanceParams{
			AttemptID: p.AttemptID, Amount: int64(amount),
			VoucherID: uuid.NullUUID{UUID: voucher, Valid: voucher != uuid.Nil}, LotID: uuid.NullUUID{UUID: lot, Valid: lot != uuid.Nil},
		})
	}
	return p.each(ctx, tx, func(d Deduction, s Spending) error {
		if d.Method == ByCredit {
			return fromLots(ctx, tx, s, func(lot uuid.UUID, part money.Amount) error { return hold(uuid.Nil, lot, part) })
		}
		if err := checkVoucher(ctx, tx, d.VoucherID, s); err != nil {
			return err
		}
		return hold(d.VoucherID, uuid.Nil, d.Amount)
	})
}

// Spend draws on the balances, and books each as a payment.
func (p Prepayment) Spend(ctx context.Context, tx *db.Tx) error {
	return p.each(ctx, tx, func(d Deduction, s Spending) (err error) {
		if d.Method == ByCredit {
			err = draw(ctx, tx, s)
		} else {
			err = drawVoucher(ctx, tx, d.VoucherID, s)
		}
		if err != nil {
			return err
		}
		return Record(ctx, tx, Entry{
			OrderID: p.OrderID, Kind: Payment, SourceID: s.SourceID, Method: d.Method,
			Amount: d.Amount, Currency: p.Currency, Charge: d.Amount, ChargeCurrency: p.Currency,
		})
	})
}
