// Package returns owns the taking back of sold tickets: returns, moves to other seats,
// where the money goes, and the box office's view of account credit.
package returns

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"parkett/server/boxoffice/returns/internal/sql"
	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/documents"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

// Service takes tickets back.
type Service struct {
	Pool      *db.Pool
	Settings  *settings.Store
	Catalogue *catalogue.Catalogue
	Checkout  *checkout.Service
	Documents *documents.Service
}

// Why tickets were taken back.
const (
	reasonReturn       = "return"
	reasonMove         = "move"
	reasonCancellation = "cancellation"
)

// Wish is which tickets to return, and how.
type Wish struct {
	Positions []int `json:"positions" query:"positions" maxItems:"5000" doc:"The lines' positions in the order, from 0."`
	Fees      bool  `json:"fees" query:"fees" required:"false" doc:"Also the tickets' own fees, and with the last ticket those of the whole order."`
	ToCredit  bool  `json:"toCredit" query:"toCredit" required:"false" doc:"To account credit, and not the way they were paid."`
}

// Request is a return to be made.
type Request struct {
	ID uuid.UUID `json:"id" doc:"Made by the client. A repeat does nothing twice."`
	Wish
	ExpectedBack money.Amount `json:"expectedBack" doc:"The preview's back. No other amount is paid."`
}

// Preview is what a return would come to.
type Preview struct {
	Tickets money.Amount `json:"tickets"`
	Fees    money.Amount `json:"fees"`
	VAT     money.Amount `json:"vat" doc:"Included in tickets and fees."`
	Back    money.Amount `json:"back" doc:"What the customer gets: tickets and fees, less what had been paid back earlier."`
	Payouts []Payout     `json:"payouts"`
}

// plan is a return that has been worked out, but not made.
type plan struct {
	id       uuid.UUID
	reason   string
	sellerID int64
	order    orders.Order
	taken    taken
	parts    []part
	newOrder uuid.NullUUID
	notice   *documents.Notice
}

func planReturn(ctx context.Context, q db.Querier, st standing, wish Wish, how routing) (plan, error) {
	t, err := st.take(wish.Positions, wish.Fees)
	if err != nil {
		return plan{}, err
	}
	funds, err := readFunds(ctx, q, st.order.ID)
	if err != nil {
		return plan{}, err
	}
	how.barred = line.MoneyOnly(t.lines, t.quote)
	parts, err := funds.payBack(t.total(), how)
	return plan{reason: reasonReturn, order: st.order, taken: t, parts: parts}, err
}

func (p plan) preview() Preview {
	totals := p.taken.quote.Totals()
	preview := Preview{Tickets: totals.Subtotal, Fees: totals.Total - totals.Subtotal, Back: paidBack(p.parts), Payouts: payoutsOf(p.parts)}
	for _, rate := range totals.VAT {
		preview.VAT += rate.VAT
	}
	return preview
}

func (s *Service) previewReturn(ctx context.Context, orderID uuid.UUID, wish Wish) (Preview, error) {
	st, err := readStanding(ctx, s.Pool, orderID)
	if err != nil {
		return Preview{}, err
	}
	p, err := planReturn(ctx, s.Pool, st, wish, routing{toCredit: wish.ToCredit, account: st.account})
	return p.preview(), err
}

// lock takes the order, and then the payments that its money may go back to. It reports whether the request has been carried out before.
func lock(ctx context.Context, tx *db.Tx, orderID, requestID uuid.UUID, reason string, positions []int) (repeat bool, err error) {
	if requestID == uuid.Nil {
		return false, noID()
	}
	if _, err := orders.Lock(ctx, tx, orderID); err != nil {
		return false, err
	}
	switch earlier, err := sql.New(tx).ByID(ctx, requestID); {
	case db.NoRows(err):
		return false, lockFunds(ctx, tx, orderID)
	case err == nil && (earlier.OrderID != orderID || earlier.Reason != reason || !slices.Equal(earlier.Positions, slices.Sorted(slices.Values(positions)))):
		return false, fault.ConflictField("id", "id_reused", "The id is that of another return.")
	default:
		return true, err
	}
}

func noID() error {
	return fault.InvalidField("id", "invalid_request", "The id must be a new UUID.")
}

func amountChanged(now, expected money.Amount) error {
	return fault.New(fault.Conflict, "amount_changed", "The amount is %d, not %d.", now, expected)
}

func (s *Service) makeReturn(ctx context.Context, orderID uuid.UUID, request Request, sellerID int64) error {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if repeat, err := lock(ctx, tx, orderID, request.ID, reasonReturn, request.Positions); err != nil || repeat {
			return err
		}
		st, err := readStanding(ctx, tx, orderID)
		if err != nil {
			return err
		}
		p, err := planReturn(ctx, tx, st, request.Wish, routing{toCredit: request.ToCredit, account: st.account})
		if err != nil {
			return err
		}
		if back := paidBack(p.parts); back != request.ExpectedBack {
			return amountChanged(back, request.ExpectedBack)
		}
		p.id, p.sellerID = request.ID, sellerID
		return s.carryOut(ctx, tx, venue, p, st.account)
	})
}

// Cancelled is a performance whose tickets are all to be returned.
type Cancelled struct {
	PerformanceID int64
	Notice        documents.Notice
	// ToCredit applies to orders that are on an account.
	Fees, ToCredit bool
	SellerID       int64
}

// ReturnCancelled returns an order's tickets to a cancelled performance with all that was bought for it, and tells its booker. Nobody is at the
// counter, so what was paid there stays owed. The id is null if the order has no such tickets. After an error tx must not commit.
func (s *Service) ReturnCancelled(ctx context.Context, tx *db.Tx, venue settings.Venue, orderID uuid.UUID, c Cancelled) (uuid.NullUUID, error) {
	id := uuid.New()
	if _, err := lock(ctx, tx, orderID, id, reasonCancellation, nil); err != nil {
		return uuid.NullUUID{}, err
	}
	st, err := readStanding(ctx, tx, orderID)
	wish := Wish{Positions: st.concerning(c.PerformanceID, c.Fees), Fees: c.Fees}
	if err != nil || len(wish.Positions) == 0 {
		return uuid.NullUUID{}, err
	}
	p, err := planReturn(ctx, tx, st, wish, routing{toCredit: c.ToCredit && st.account.Valid, account: st.account, unattended: true})
	if err != nil {
		return uuid.NullUUID{}, err
	}
	p.id, p.reason, p.sellerID, p.notice = id, reasonCancellation, c.SellerID, &c.Notice
	return uuid.NullUUID{UUID: id, Valid: true}, s.carryOut(ctx, tx, venue, p, st.account)
}

func (s *Service) carryOut(ctx context.Context, tx *db.Tx, venue settings.Venue, p plan, account uuid.NullUUID) error {
	if err := s.revoke(ctx, tx, p); err != nil {
		return err
	}
	if err := s.Checkout.Stock.Apply(ctx, tx, line.Release(p.taken.lines, p.order.ID)); err != nil {
		return err
	}
	return s.book(ctx, tx, venue, p, account)
}

func (s *Service) revoke(ctx context.Context, tx *db.Tx, p plan) error {
	sold := make([]line.Sold, len(p.taken.lines))
	for i, l := range p.taken.lines {
		sold[i] = line.Sold{OrderID: p.order.ID, Position: p.taken.positions[i], Line: l}
	}
	return s.Checkout.Kinds.Revoke(ctx, tx, sold)
}

// book records a return whose seats have been given up, moves its money and issues its papers.
func (s *Service) book(ctx context.Context, tx *db.Tx, venue settings.Venue, p plan, account uuid.NullUUID) error {
	if err := p.store(ctx, tx); err != nil {
		return err
	}
	papers := documents.Return{ID: p.id, OrderID: p.order.ID, Lines: p.taken.lines, Quote: p.taken.quote, Moved: p.newOrder.Valid, Notice: p.notice}
	var toCredit money.Amount
	for _, part := range p.parts {
		if err := s.pay(ctx, tx, venue, p.order, part, account, p.sellerID); err != nil {
			return err
		}
		if papers.Credited += part.credited; part.way == Credit {
			toCredit += part.amount
		}
	}
	for _, payout := range payoutsOf(p.parts) {
		if payout.Way != Exchange {
			papers.Payouts = append(papers.Payouts, documents.Payout{Way: string(payout.Way), Amount: payout.Amount})
		}
	}
	why, event := line.Returned, orders.EventReturned
	if p.newOrder.Valid {
		why, event = line.Moved, orders.EventMoved
	}
	if err := orders.MarkGone(ctx, tx, p.order.ID, p.taken.positions, why, toCredit > 0 && toCredit == p.taken.total()); err != nil {
		return err
	}
	err := orders.Note(ctx, tx, orders.Event{OrderID: p.order.ID, Kind: event, SellerID: p.sellerID, Count: line.Admissions(p.taken.lines), Other: p.newOrder.UUID})
	if err != nil {
		return err
	}
	return s.Documents.Returned(ctx, tx, venue, papers)
}

func (p plan) store(ctx context.Context, tx *db.Tx) error {
	q := sql.New(tx.Later())
	err := q.Add(ctx, sql.AddParams{
		ID: p.id, OrderID: p.order.ID, Reason: p.reason, NewOrderID: p.newOrder, Amount: int64(p.taken.total()), SellerID: p.sellerID,
	})
	for _, row := range p.taken.rows() {
		if row.ReturnID, row.OrderID = p.id, p.order.ID; err == nil {
			err = q.AddLine(ctx, row)
		}
	}
	for _, part := range p.parts {
		if err == nil {
			err = q.AddPart(ctx, sql.AddPartParams{
				ID: part.id, ReturnID: p.id, Fund: string(part.fund), PaidOn: part.paidOn, Way: string(part.way), Amount: int64(part.amount),
			})
		}
	}
	return err
}
