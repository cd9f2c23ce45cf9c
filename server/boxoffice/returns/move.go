package returns

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/boxoffice/returns/internal/sql"
	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/products/tickets"
	"parkett/server/settings"
)

// MoveWish is which tickets to move, and where.
type MoveWish struct {
	Positions     []int  `json:"positions" query:"positions" maxItems:"500" doc:"The lines' positions in the order, from 0."`
	PerformanceID string `json:"performanceId" query:"performanceId"`
	Seats         []int  `json:"seats" query:"seats" maxItems:"500" doc:"One for each position, in turn. Each keeps its ticket's price type if it is sold at that."`
	SamePrice     bool   `json:"samePrice" query:"samePrice" required:"false" doc:"The new tickets cost what the old ones did. A free ticket stays free in any case."`
	ToCredit      bool   `json:"toCredit" query:"toCredit" required:"false" doc:"A difference in the customer's favour goes to account credit."`
}

// MoveRequest is a move to be made.
type MoveRequest struct {
	ID uuid.UUID `json:"id" doc:"Made by the client. A repeat does nothing twice."`
	MoveWish
	ExpectedDifference money.Amount `json:"expectedDifference" doc:"The preview's difference. No other is settled."`
	PayWith            Way          `json:"payWith,omitempty" enum:"cash,terminal,invoice,credit" doc:"How the customer pays a difference."`
}

// MovePreview is what a move would come to.
type MovePreview struct {
	Lines      []line.View  `json:"lines" doc:"The new tickets, and then what goes along with them."`
	Old        money.Amount `json:"old" doc:"The old tickets with their booking fees, which follow them."`
	New        money.Amount `json:"new"`
	Difference money.Amount `json:"difference" doc:"What the customer pays, or if it is negative gets back."`
	Payouts    []Payout     `json:"payouts" doc:"Where the old tickets' value goes."`
}

// move is a return, and the order that its value pays for.
type move struct {
	plan
	lines          []line.Line
	quote          pricing.Quote
	carried, toPay money.Amount
}

func (m move) difference() money.Amount { return m.toPay - paidBack(m.parts) }

func planMove(ctx context.Context, q db.Querier, kinds line.Kinds, venue settings.Venue, offer *catalogue.Offer, st standing, wish MoveWish) (m move, err error) {
	m.reason, m.order = reasonMove, st.order
	if m.taken, err = st.takeLines(st.withAttached(kinds, wish.Positions)); err != nil {
		return m, err
	}
	st.takeFees(&m.taken, func(fee pricing.Fee) bool { return fee.Code == pricing.BookingFee })
	st.shareVAT(&m.taken)
	if err := checkUnused(ctx, q, st.order.ID, wish.Positions); err != nil {
		return m, err
	}
	if m.lines, err = draftMoved(venue, offer, m.taken, wish); err != nil {
		return m, err
	}
	for i, l := range m.lines {
		m.lines[i] = kinds.Reseat(line.Sold{OrderID: st.order.ID, Position: m.taken.positions[i], Line: m.taken.lines[i]}, l)
	}
	// Each line names the fee that it brings along. One on the whole order goes with the first paid ticket.
	venue.BookingFeePerOrder = false
	if totals, i := m.taken.quote.Totals(), slices.IndexFunc(m.lines, func(l line.Line) bool { return l.Price > 0 && l.Traits.Booked }); i >= 0 && slices.Max(m.taken.ownFees) == 0 {
		m.lines[i].BookingFee = new(totals.Total - totals.Subtotal)
	}
	m.lines = append(m.lines, attach(kinds, m.taken, m.lines)...)
	if m.quote, err = line.Price(venue, m.lines, pricing.Choices{}); err != nil {
		return m, err
	}
	old, total := m.taken.total(), m.quote.Totals().Total
	m.carried = min(old, total)
	m.toPay = total - m.carried

	funds, err := readFunds(ctx, q, st.order.ID)
	if err != nil {
		return m, err
	}
	if m.parts, err = funds.payBack(old-m.carried, routing{toCredit: wish.ToCredit, account: st.account}); err != nil {
		return m, err
	}
	carried, err := funds.carry(m.carried)
	m.parts = append(carried, m.parts...)
	return m, err
}

func checkUnused(ctx context.Context, q db.Querier, orderID uuid.UUID, positions []int) error {
	admitted, err := sql.New(q).Admitted(ctx, orderID)
	if slices.ContainsFunc(admitted, func(position int) bool { return slices.Contains(positions, position) }) {
		return fault.ConflictField("positions", "ticket_used", "A ticket has been let in. Its scan must be undone first.")
	}
	return err
}

func draftMoved(venue settings.Venue, offer *catalogue.Offer, old taken, wish MoveWish) ([]line.Line, error) {
	refuse := func(code, format string, args ...any) ([]line.Line, error) {
		return nil, fault.InvalidField("seats", code, format, args...)
	}
	if len(wish.Seats) != len(wish.Positions) {
		return refuse("seat_count", "Choose %d seats, one for each ticket, not %d.", len(wish.Positions), len(wish.Seats))
	}
	lines := make([]line.Line, len(wish.Seats))
	for i, seat := range wish.Seats {
		was := old.lines[i]
		switch {
		case was.Admission == nil:
			return refuse("invalid_position", "Line %d is not a ticket.", old.positions[i])
		case seat < 0 || seat >= offer.SeatCount:
			return refuse("invalid_seat", "There is no seat %d: the seats are 0 to %d.", seat, offer.SeatCount-1)
		case slices.Index(wish.Seats, seat) < i:
			return refuse("invalid_seat", "Seat %d is named twice.", seat)
		}
		l, err := tickets.Line(offer, seat, was.Admission.PriceTypeID)
		if err != nil {
			if l, err = tickets.Line(offer, seat, db.ParseID(venue.DefaultPriceTypeID)); err != nil {
				return nil, err
			}
		}
		// A voucher follows the ticket, and so does a discount.
		if was.Prepaid != nil {
			l = l.PaidWith(*was.Prepaid)
		}
		paid, full := old.quote.Items[i].Total, was.Price
		if was.Bundle != nil {
			full = was.Bundle.Alone
		}
		l.Price = max(0, l.Price-(full-paid))
		if l.BookingFee = &old.ownFees[i]; wish.SamePrice || paid == 0 {
			l.Price = paid
		}
		lines[i] = l
	}
	return lines, nil
}

func (s *Service) moveTerms(ctx context.Context, performanceID string) (settings.Venue, *catalogue.Offer, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return venue, nil, err
	}
	offer, err := s.Catalogue.Offer(ctx, db.ParseID(performanceID))
	if err != nil || offer.Rehearsal {
		return venue, nil, cmp.Or(err, catalogue.PerformanceNotFound())
	}
	return venue, offer.In(catalogue.BoxOffice), nil
}

func (s *Service) previewMove(ctx context.Context, orderID uuid.UUID, wish MoveWish) (MovePreview, error) {
	venue, offer, err := s.moveTerms(ctx, wish.PerformanceID)
	if err != nil {
		return MovePreview{}, err
	}
	st, err := readStanding(ctx, s.Pool, orderID)
	if err != nil {
		return MovePreview{}, err
	}
	m, err := planMove(ctx, s.Pool, s.Checkout.Kinds, venue, offer, st, wish)
	if err != nil {
		return MovePreview{}, err
	}
	bill := line.NewBill(m.lines, m.quote, st.order.Currency, i18n.From(ctx))
	return MovePreview{Lines: bill.Lines, Old: m.taken.total(), New: bill.Total, Difference: m.difference(), Payouts: payoutsOf(m.parts)}, nil
}

// Move makes a move, for a member of staff or with a sellerID of 0 for the customer.
func (s *Service) Move(ctx context.Context, orderID uuid.UUID, request MoveRequest, sellerID int64) error {
	venue, offer, err := s.moveTerms(ctx, request.PerformanceID)
	if err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if err := checkout.CheckSellable(ctx, tx, []int64{offer.ID}); err != nil {
			return err
		}
		if err := lockAccount(ctx, tx, orderID); err != nil {
			return err
		}
		if repeat, err := lock(ctx, tx, orderID, request.ID, reasonMove, request.Positions); err != nil || repeat {
			return err
		}
		st, err := readStanding(ctx, tx, orderID)
		if err != nil {
			return err
		}
		m, err := planMove(ctx, tx, s.Checkout.Kinds, venue, offer, st, request.MoveWish)
		switch {
		case err != nil:
			return err
		case m.difference() != request.ExpectedDifference:
			return amountChanged(m.difference(), request.ExpectedDifference)
		case m.toPay > 0 && request.PayWith == "":
			return fault.InvalidField("payWith", "payment_required", "Say how the difference of %d is paid.", m.toPay)
		}
		m.id, m.sellerID = request.ID, sellerID
		if err := s.revoke(ctx, tx, m.plan); err != nil {
			return err
		}
		made, err := s.Checkout.SellAtCounter(ctx, tx, m.sale(httpx.Origin(ctx), st.account, request.PayWith))
		if err != nil {
			return err
		}
		if err := orders.InheritErasure(ctx, tx, orderID, made.ID); err != nil {
			return err
		}
		m.newOrder = uuid.NullUUID{UUID: made.ID, Valid: true}
		return s.book(ctx, tx, venue, m.plan, st.account)
	})
}

// lockAccount keeps an order's account from being erased while its name is copied to a new order.
func lockAccount(ctx context.Context, tx *db.Tx, orderID uuid.UUID) error {
	_, account, err := orderAndAccount(ctx, tx, orderID)
	if err != nil || !account.Valid {
		return err
	}
	if _, err = accounts.Lock(ctx, tx, account.UUID); fault.Code(err) != "" {
		return nil
	}
	return err
}

func (m move) sale(origin string, account uuid.NullUUID, payWith Way) checkout.CounterSale {
	old := m.order
	draft := orders.Draft{
		BasketID: old.BasketID, CustomerID: old.CustomerID, BookerID: old.BookerID, Booker: old.Booker, Details: old.Details.WithoutGoods(),
		Origin: cmp.Or(old.Origin, origin), Language: old.Language, Currency: old.Currency, Lines: m.lines, Quote: m.quote, SellerID: m.sellerID,
	}
	if payWith == Credit {
		draft.CustomerID = account
	}
	return checkout.CounterSale{
		Draft: draft, From: old.ID, Had: line.Seats(m.taken.lines),
		Tenders: []checkout.Tender{{Method: string(Exchange), Amount: m.carried}, {Method: string(payWith), Amount: m.toPay}},
	}
}
