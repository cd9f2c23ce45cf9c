// Package vouchers owns the sale of gift vouchers. Their balances are the ledger's.
package vouchers

import (
	"context"
	"fmt"
	"strings"

	"github.com/google/uuid"

	"parkett/server/forms"
	"parkett/server/ledger"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/settings"
)

// Name is the kind of a gift voucher's line.
const Name = "voucher"

const greetingCharacters = 200

var title = i18n.Text{"sv": "Presentkort", "en": "Gift voucher", "de": "Geschenkgutschein", "es": "Tarjeta regalo", "ht": "Kat kado"}

// Request asks for vouchers of one amount.
type Request struct {
	ID       uuid.UUID    `json:"id" doc:"Made by the client. A repeat adds nothing twice."`
	Amount   money.Amount `json:"amount"`
	Quantity int          `json:"quantity" minimum:"1"`
	Greeting string       `json:"greeting,omitempty" doc:"Printed on each voucher."`
}

// Kind implements line.Request.
func (Request) Kind() string { return Name }

func (r Request) prefix() string { return Name + ":" + r.ID.String() + ":" }

// Facts are a line's own.
type Facts struct {
	Greeting string `json:"greeting"`
}

// Kind sells gift vouchers.
type Kind struct {
	line.Simple
	Settings *settings.Store
	// Mail sends an order's vouchers to its booker.
	Mail func(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error
}

// Name implements line.Kind.
func (*Kind) Name() string { return Name }

// Draft implements line.Kind.
func (k *Kind) Draft(ctx context.Context, request line.Request) ([]line.Line, error) {
	r, ok := request.(Request)
	if !ok {
		return nil, fmt.Errorf("%T does not ask for gift vouchers", request)
	}
	venue, err := k.Settings.Current(ctx)
	if err != nil {
		return nil, err
	}
	if r.Amount < venue.VoucherMin || r.Amount > venue.VoucherMax {
		return nil, fault.New(fault.Invalid, "voucher_amount", "A gift voucher is for %d to %d.", venue.VoucherMin, venue.VoucherMax).
			With(fault.Facts{Field: "amount", Min: int(venue.VoucherMin), Max: int(venue.VoucherMax)})
	}
	if err := checkCount(venue, r.Quantity); err != nil {
		return nil, err
	}
	greeting, err := forms.CleanText("greeting", r.Greeting, greetingCharacters)
	if err != nil {
		return nil, err
	}
	// It is usable at several rates, so VAT is due when it is spent.
	one := line.Line{Kind: Name, Title: title, Price: r.Amount, VATClass: pricing.ClassExempt, Traits: line.Traits{StoredValue: true}}
	if greeting != "" {
		one = one.With(Facts{Greeting: strings.Join(strings.Fields(greeting), " ")})
	}
	lines := make([]line.Line, r.Quantity)
	for i := range lines {
		one.Key = fmt.Sprint(r.prefix(), i)
		lines[i] = one
	}
	return lines, nil
}

func checkCount(venue settings.Venue, count int) error {
	switch {
	case count > 0 && !venue.GiftVouchers:
		return fault.New(fault.Conflict, "vouchers_not_sold", "Gift vouchers are not on sale.")
	case count > venue.MaxVouchers:
		return fault.New(fault.Invalid, "voucher_limit", "One order can buy at most %d gift vouchers.", venue.MaxVouchers).
			With(fault.Facts{Field: "quantity", Max: venue.MaxVouchers})
	}
	return nil
}

// Check implements line.Kind.
func (*Kind) Check(venue settings.Venue, basket []line.Line) error {
	return checkCount(venue, len(line.Of(Name, basket)))
}

// Fulfil implements line.Kind.
func (k *Kind) Fulfil(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	for _, sold := range own {
		if err := ledger.IssueVoucher(ctx, tx, sold.OrderID, sold.Position, sold.Price); err != nil {
			return err
		}
	}
	return k.Mail(ctx, tx, own[0].OrderID)
}

// Revoke implements line.Kind. It refuses a voucher that has been drawn on.
func (*Kind) Revoke(ctx context.Context, tx *db.Tx, own []line.Sold) error {
	positions := make([]int, len(own))
	for i, sold := range own {
		positions[i] = sold.Position
	}
	return ledger.VoidVouchers(ctx, tx, own[0].OrderID, positions)
}
