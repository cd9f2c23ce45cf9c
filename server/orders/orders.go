// Package orders owns orders and their lines, which are frozen when the order is made.
package orders

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/ledger"
	"parkett/server/line"
	"parkett/server/orders/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
	"parkett/server/pricing"
)

// Status is how far an order has come.
type Status string

// The statuses. A late payment can still take a declined, cancelled or expired
// order to Confirmed or Unfulfilled, which are final.
const (
	Pending   Status = "pending"
	Confirmed Status = "confirmed"
	Declined  Status = "declined"
	Cancelled Status = "cancelled"
	Expired   Status = "expired"
	// Unfulfilled is paid but not delivered, and so refunded.
	Unfulfilled Status = "unfulfilled"
	// Reserved has its seats until HoldUntil, and no tickets. A payment that fails leaves it so.
	Reserved Status = "reserved"
)

// Unknown is the code of the refusal to find an order.
const Unknown = "order_not_found"

// Order is an order without its lines.
type Order struct {
	ID uuid.UUID
	// Token is the secret in the order's link.
	Token    string
	Number   *int64
	Status   Status
	BasketID uuid.NullUUID
	// CustomerID is the account that made the order; a guest has none.
	CustomerID uuid.NullUUID
	// BookerID is the account that the order is for, if that is another or the order is a guest's.
	BookerID uuid.NullUUID
	Booker   accounts.Booker
	Details  basket.Details
	// Origin is the shop's address when the order was made, for links in mail.
	Origin   string
	Language string
	Currency string
	Total    money.Amount
	// Deductions are what vouchers and credit pay of Total. They are spent when the order is confirmed.
	Deductions  ledger.Deductions
	CreatedAt   time.Time
	ConfirmedAt *time.Time
	// HoldUntil is set while the order is reserved.
	HoldUntil *time.Time
	// Locked leaves a reserved order to the box office. Replaced says that it ended because a basket made another of it.
	Locked, Replaced bool
	// Credited says that a returned order's value went to account credit.
	Returned, Credited bool
	// RehearsalID is 0 for a real order.
	RehearsalID int64
	// SellerID is the member of staff who made the order, or 0.
	SellerID    int64
	CollectedAt *time.Time
	// PromoCodeID is 0 unless a promo code served the order. PromoCode is its text as it was then.
	PromoCodeID int64
	PromoCode   string
	// ShippedAt is when its goods were posted or collected.
	ShippedAt *time.Time
}

// Payer is the name of who paid.
func (o Order) Payer() string { return cmp.Or(o.Details.Payer, o.Booker.Name) }

// Charge is the part of the total that is paid with money.
func (o Order) Charge() money.Amount { return o.Total - o.Deductions.Sum() }

// Buyer is who the order's lines count against.
func (o Order) Buyer() line.Buyer {
	return line.Buyer{CustomerID: o.CustomerID, BookerID: o.BookerID, Email: o.Booker.Email, OrderID: o.ID}
}

// Draft is what an order is made from. Quote is the one for Lines.
type Draft struct {
	BasketID             uuid.NullUUID
	CustomerID, BookerID uuid.NullUUID
	Booker               accounts.Booker
	Details              basket.Details
	Origin               string
	Language             string
	Currency             string
	Lines                []line.Line
	Quote                pricing.Quote
	Deductions           ledger.Deductions
	SellerID             int64
}

// Create stores a pending order.
func Create(ctx context.Context, tx *db.Tx, draft Draft) (Order, error) {
	id, err := uuid.NewV7()
	if err != nil {
		return Order{}, err
	}
	order := Order{
		ID: id, Token: rand.Text(), Status: Pending, BasketID: draft.BasketID, Booker: draft.Booker,
		Language: draft.Language, Currency: draft.Currency, Total: draft.Quote.Totals().Total,
		CustomerID: draft.CustomerID, BookerID: draft.BookerID, Details: draft.Details, Origin: draft.Origin,
		RehearsalID: line.RehearsalOf(draft.Lines), SellerID: draft.SellerID, Deductions: draft.Deductions.Taken(),
	}
	if promo := draft.Details.Promo; promo != nil {
		order.PromoCodeID, order.PromoCode = promo.ID, promo.Code
	}
	details, err := json.Marshal(order.Details)
	if err != nil {
		return Order{}, err
	}
	deductions, err := json.Marshal(order.Deductions)
	if err != nil {
		return Order{}, err
	}
	err = sql.New(tx.Later()).Create(ctx, sql.CreateParams{
		ID: id, Token: order.Token, BasketID: order.BasketID, Name: order.Booker.Name, Email: order.Booker.Email,
		Language: order.Language, Currency: order.Currency, Total: order.Total,
		CustomerID: order.CustomerID, BookerID: order.BookerID, Details: details, Origin: order.Origin, RehearsalID: order.RehearsalID,
		SellerID: order.SellerID, PromoCodeID: order.PromoCodeID, PromoCode: order.PromoCode, Deductions: deductions,
	})
	if err != nil {
		return Order{}, err
	}
	return order, addLines(ctx, tx, id, draft)
}

func addLines(ctx context.Context, tx *db.Tx, id uuid.UUID, draft Draft) error {
	p := sql.AddLinesParams{OrderID: id}
	add := func(kind string, quantity int, charge pricing.Charge, encoded []byte, l line.Line) {
		admission := cmp.Or(l.Admission, &line.Admission{})
		p.ForPerformanceIds = append(p.ForPerformanceIds, cmp.Or(l.For, &line.Occasion{}).PerformanceID)
		p.Kinds, p.Quantities, p.Lines = append(p.Kinds, kind), append(p.Quantities, quantity), append(p.Lines, encoded)
		p.Amounts, p.Vats = append(p.Amounts, int64(charge.Total)), append(p.Vats, int64(charge.VAT))
		p.VatRates = append(p.VatRates, int(charge.VATRate))
		p.PerformanceIds, p.PriceTypeIds = append(p.PerformanceIds, admission.Seat.PerformanceID), append(p.PriceTypeIds, admission.PriceTypeID)
	}
	for i, l := range draft.Lines {
		encoded, err := json.Marshal(l)
		if err != nil {
			return err
		}
		add(l.Kind, 1, draft.Quote.Items[i], encoded, l)
	}
	for _, fee := range draft.Quote.Fees {
		add(fee.Code, fee.Quantity, fee.Charge, nil, line.Line{})
	}
	return sql.New(tx.Later()).AddLines(ctx, p)
}

// Lines returns an order's lines, each at its position, and their quote as it was frozen.
// A line has its performance's present date, so that a postponement shows everywhere.
func Lines(ctx context.Context, q db.Querier, id uuid.UUID) ([]line.Line, pricing.Quote, error) {
	var lines []line.Line
	var quote pricing.Quote
	rows, err := sql.New(q).Lines(ctx, id)
	for _, row := range rows {
		charge := pricing.Charge{Total: row.Amount, VATRate: money.Rate(row.VatRate), VAT: row.Vat}
		if row.Line == nil {
			quote.Fees = append(quote.Fees, pricing.Fee{Code: row.Kind, Quantity: row.Quantity, Charge: charge})
			continue
		}
		var l line.Line
		if err := json.Unmarshal(row.Line, &l); err != nil {
			return nil, quote, fmt.Errorf("order %s: %w", id, err)
		}
		if l.Gone = line.Gone(row.Gone); l.Admission != nil && row.StartsAt != nil {
			l.Admission.StartsAt = row.StartsAt.UTC()
		}
		if l.For != nil && row.StartsAt != nil {
			l.For.StartsAt = row.StartsAt.UTC()
		}
		lines, quote.Items = append(lines, l), append(quote.Items, charge)
	}
	return lines, quote, err
}

// ByID returns an order, or the refusal: a rehearsal's may be deleted at any time.
func ByID(ctx context.Context, q db.Querier, id uuid.UUID) (Order, error) {
	return fromRow(sql.New(q).ByID(ctx, id))
}

// ByToken returns the order that a link names, or the refusal.
func ByToken(ctx context.Context, q db.Querier, token string) (Order, error) {
	return fromRow(sql.New(q).ByToken(ctx, token))
}

// Lock returns an order and keeps others from changing it. It comes after the basket in the lock order.
func Lock(ctx context.Context, tx *db.Tx, id uuid.UUID) (Order, error) {
	return fromRow(sql.New(tx).Lock(ctx, id))
}

// SetBooker corrects the name and address on an order.
func SetBooker(ctx context.Context, tx *db.Tx, id uuid.UUID, booker accounts.Booker, bookerID uuid.NullUUID) error {
	return sql.New(tx).SetBooker(ctx, sql.SetBookerParams{ID: id, Name: booker.Name, Email: booker.Email, BookerID: bookerID})
}

// Fail gives a locked order a status other than Confirmed.
func Fail(ctx context.Context, tx *db.Tx, id uuid.UUID, status Status) error {
	return sql.New(tx.Later()).Fail(ctx, string(status), id)
}

// Confirm numbers a locked order, unless it got its number when it was reserved.
func Confirm(ctx context.Context, tx *db.Tx, id uuid.UUID) error {
	return sql.New(tx.Later()).Confirm(ctx, id)
}

func fromRow(row sql.Order, err error) (Order, error) {
	if db.NoRows(err) {
		return Order{}, fault.New(fault.NotFound, Unknown, "There is no such order.")
	}
	if err != nil {
		return Order{}, err
	}
	order := Order{
		ID: row.ID, Token: row.Token, Number: row.Number, Status: Status(row.Status), BasketID: row.BasketID,
		Booker: accounts.Booker{Name: row.Name, Email: row.Email}, Language: row.Language,
		Currency: row.Currency, Total: row.Total, CreatedAt: row.CreatedAt, ConfirmedAt: row.ConfirmedAt,
		CustomerID: row.CustomerID, BookerID: row.BookerID, Origin: row.Origin,
		HoldUntil: row.HoldUntil, Returned: row.ReturnedAt != nil, Credited: row.Credited, CollectedAt: row.CollectedAt,
		ShippedAt: row.ShippedAt,
		Locked:    row.Locked && Status(row.Status) == Reserved, Replaced: row.Replaced,
	}
	if row.PromoCodeID != nil {
		order.PromoCodeID, order.PromoCode = *row.PromoCodeID, row.PromoCode
	}
	if row.SellerID != nil {
		order.SellerID = *row.SellerID
	}
	if row.RehearsalID != nil {
		order.RehearsalID = *row.RehearsalID
	}
	return order, errors.Join(json.Unmarshal(row.Details, &order.Details), json.Unmarshal(row.Deductions, &order.Deductions))
}

func fromRows(rows []sql.Order, err error) ([]Order, error) {
	all := make([]Order, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		all[i], err = fromRow(rows[i], nil)
	}
	return all, err
}
