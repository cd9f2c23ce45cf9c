package returns

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"parkett/server/boxoffice/returns/internal/sql"
	"parkett/server/checkout"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
)

// Way is how money was paid, or goes back.
type Way string

// The ways. The first six are also what an order can have been paid with.
const (
	Provider Way = "provider"
	Cash     Way = checkout.Cash
	Terminal Way = checkout.Terminal
	Invoice  Way = checkout.Invoice
	Credit   Way = checkout.Credit
	Voucher  Way = checkout.Voucher
	Manual   Way = payments.Manual
	// Exchange pays for the new order of a move.
	Exchange Way = "exchange"
	// Earlier had gone back before: from the provider's own pages, or in a lost dispute.
	Earlier Way = "earlier"
	// Owed waits for staff to pay it out.
	Owed Way = "owed"
)

// fund is what an order has left of the money that was paid in one way, on itself or on an order that it was moved from.
type fund struct {
	way    Way
	paidOn uuid.UUID
	left   money.Amount
	unpaid bool
	// The rest is for the provider. Of earlier, which no return has counted yet, credited has a credit note on this order.
	payments.Standing
	earlier, credited money.Amount
}

// funds are drawn on in their order. Credit and vouchers come first, so that a return never turns them into money.
type funds []fund

// part is some of a return's value.
type part struct {
	id        uuid.UUID
	fund, way Way
	paidOn    uuid.UUID
	amount    money.Amount
	// method is the provider's, such as card.
	method string
	// credited is how much of it has a credit note already.
	credited money.Amount
}

func lockFunds(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error {
	rows, err := sql.New(tx).Funds(ctx, orderID)
	for _, row := range rows {
		if err == nil && Way(row.Fund) == Provider {
			err = payments.LockPaid(ctx, tx, row.PaidOn)
		}
	}
	return err
}

func readFunds(ctx context.Context, q db.Querier, orderID uuid.UUID) (funds, error) {
	rows, err := sql.New(q).Funds(ctx, orderID)
	all := make(funds, len(rows))
	for i, row := range rows {
		f := fund{way: Way(row.Fund), paidOn: row.PaidOn, left: money.Amount(row.Amount), unpaid: Way(row.Fund) == Invoice && row.UnpaidInvoice}
		if f.way == Provider {
			if f.Standing, err = payments.StandingOf(ctx, q, f.paidOn); err != nil {
				return nil, err
			}
			counted := money.Amount(row.Counted)
			if f.earlier = max(0, f.Refunded+f.ChargedBack-counted); f.paidOn == orderID {
				f.credited = max(0, f.Refunded-counted)
			}
		}
		all[i] = f
	}
	return all, err
}

// routing is where money is to go.
type routing struct {
	toCredit bool
	account  uuid.NullUUID
	// unattended says that no customer is at the counter.
	unattended bool
	// barred is the value of the lines that only money can have paid for.
	barred money.Amount
}

func noAccount() error {
	return fault.ConflictField("toCredit", "no_account", "The order is on no customer's account, so it cannot go to credit.")
}

func (r routing) wayFor(f fund) (Way, error) {
	switch {
	case f.Disputed:
		return "", payments.Disputed()
	case f.unpaid:
		// Nothing has come in, so the customer simply owes less.
		return Invoice, nil
	case r.toCredit && !r.account.Valid:
		return "", noAccount()
	case r.toCredit || f.way == Credit && r.account.Valid:
		return Credit, nil
	case f.way == Voucher, f.way == Provider && f.ChargedBack == 0:
		return f.way, nil
	case f.way == Provider || f.way == Credit || r.unattended:
		return Owed, nil
	}
	return f.way, nil
}

func (f *fund) draw(amount money.Amount, way Way) part {
	f.left -= amount
	return part{id: uuid.New(), fund: f.way, way: way, paidOn: f.paidOn, amount: amount, method: f.Method}
}

// payBack draws an amount for the customer. What has gone back earlier counts first, so nothing is paid twice.
func (all funds) payBack(amount money.Amount, how routing) (parts []part, err error) {
	for i := range all {
		if f, counted := &all[i], min(amount, all[i].left, all[i].earlier); counted > 0 {
			p := f.draw(counted, Earlier)
			p.credited = min(counted, f.credited)
			parts, amount = append(parts, p), amount-counted
		}
	}
	paidInMoney := all[len(all):]
	if i := slices.IndexFunc(all, func(f fund) bool { return f.way != Credit && f.way != Voucher }); i >= 0 {
		paidInMoney = all[i:]
	}
	barred := min(amount, how.barred, paidInMoney.left())
	first, err := paidInMoney.drawEach(barred, how.wayFor)
	if err != nil {
		return nil, err
	}
	rest, err := all.drawEach(amount-barred, how.wayFor)
	return merged(slices.Concat(parts, first, rest)), err
}

func (all funds) left() (sum money.Amount) {
	for _, f := range all {
		sum += f.left
	}
	return sum
}

// merged joins the parts that go the same way from the same fund, so that a card gets one refund.
func merged(parts []part) (joined []part) {
	for _, p := range parts {
		if i := slices.IndexFunc(joined, func(o part) bool { return o.fund == p.fund && o.paidOn == p.paidOn && o.way == p.way }); i >= 0 {
			joined[i].amount += p.amount
		} else {
			joined = append(joined, p)
		}
	}
	return joined
}

// carry draws an amount for the new order of a move, which inherits those funds.
func (all funds) carry(amount money.Amount) ([]part, error) {
	return all.drawEach(amount, func(fund) (Way, error) { return Exchange, nil })
}

func (all funds) drawEach(amount money.Amount, wayFor func(fund) (Way, error)) (parts []part, _ error) {
	for i := range all {
		drawn := min(amount, all[i].left)
		if drawn == 0 {
			continue
		}
		way, err := wayFor(all[i])
		if err != nil {
			return nil, err
		}
		parts, amount = append(parts, all[i].draw(drawn, way)), amount-drawn
	}
	if amount > 0 {
		return nil, fmt.Errorf("the order's payments are %d short of its lines", amount)
	}
	return parts, nil
}

// Payout is the value of a return that goes one way.
type Payout struct {
	Way    Way          `json:"way" enum:"provider,cash,terminal,invoice,credit,voucher,manual,exchange,earlier,owed"`
	Amount money.Amount `json:"amount"`
	Method string       `json:"method,omitempty" doc:"The provider's, such as card."`
	State  string       `json:"state,omitempty" enum:"requested,pending,succeeded,failed" doc:"Of a refund through the provider, once it is made."`
}

func payoutsOf(parts []part) []Payout {
	all := []Payout{}
	for _, p := range parts {
		payout := Payout{Way: p.way, Amount: p.amount}
		if p.way == Provider {
			payout.Method = p.method
		}
		all = withPayout(all, payout)
	}
	return all
}

func withPayout(all []Payout, payout Payout) []Payout {
	i := slices.IndexFunc(all, func(other Payout) bool { return other.Way == payout.Way && other.State == payout.State })
	if i < 0 {
		return append(all, payout)
	}
	all[i].Amount += payout.Amount
	return all
}

// paidBack is what the customer gets.
func paidBack(parts []part) (sum money.Amount) {
	for _, p := range parts {
		if p.way != Earlier && p.way != Exchange {
			sum += p.amount
		}
	}
	return sum
}
