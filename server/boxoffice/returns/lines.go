package returns

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/boxoffice/returns/internal/sql"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
	"parkett/server/pricing"
)

// standing is a confirmed order and what is left of it.
type standing struct {
	order orders.Order
	lines []line.Line
	sold  pricing.Quote
	// left is sold, less what has been returned. Its fees follow the lines in the order's positions.
	left pricing.Quote
	// account is the customer who can be given credit, if any.
	account uuid.NullUUID
}

func readStanding(ctx context.Context, q db.Querier, orderID uuid.UUID) (st standing, err error) {
	switch st.order, err = orders.ByID(ctx, q, orderID); {
	case err != nil:
		return st, err
	case st.order.Status != orders.Confirmed:
		return st, fault.New(fault.Conflict, "order_not_confirmed", "The order is %s, and has no tickets.", st.order.Status)
	case st.order.RehearsalID != 0:
		return st, fault.New(fault.Conflict, "rehearsal_order", "A rehearsal's order is deleted with its rehearsal, and cannot be returned.")
	}
	if st.lines, st.sold, err = orders.Lines(ctx, q, orderID); err != nil {
		return st, err
	}
	returned, err := sql.New(q).Returned(ctx, orderID)
	if err != nil {
		return st, err
	}
	st.left = pricing.Quote{Items: slices.Clone(st.sold.Items), Fees: slices.Clone(st.sold.Fees)}
	for _, row := range returned {
		var charge *pricing.Charge
		if fee := row.Position - len(st.lines); fee >= 0 {
			st.left.Fees[fee].Quantity -= row.Quantity
			charge = &st.left.Fees[fee].Charge
		} else {
			charge = &st.left.Items[row.Position]
		}
		charge.Total -= money.Amount(row.Amount)
		charge.VAT -= money.Amount(row.Vat)
	}
	st.account, err = accountOf(ctx, q, st.order)
	return st, err
}

// accountOf returns who paid, or for a guest's order the owner of its address. An erased account counts as none.
func accountOf(ctx context.Context, q db.Querier, order orders.Order) (uuid.NullUUID, error) {
	id := cmp.Or(order.CustomerID, order.BookerID)
	if !id.Valid {
		return id, nil
	}
	_, err := accounts.ByID(ctx, q, id.UUID)
	if fault.Code(err) != "" {
		return uuid.NullUUID{}, nil
	}
	return id, err
}

// taken is the lines and fees of one return.
type taken struct {
	positions []int
	lines     []line.Line
	quote     pricing.Quote
	// feePositions has the position in the order of each of the quote's fees.
	feePositions []int
	// ownFees has the booking fee that came back with each line.
	ownFees []money.Amount
}

func (t taken) total() money.Amount { return t.quote.Totals().Total }

func (t taken) rows() (rows []sql.AddLineParams) {
	add := func(position, quantity int, c pricing.Charge) {
		rows = append(rows, sql.AddLineParams{Position: position, Quantity: quantity, Amount: int64(c.Total), VatRate: int(c.VATRate), Vat: int64(c.VAT)})
	}
	for i, charge := range t.quote.Items {
		add(t.positions[i], 1, charge)
	}
	for i, fee := range t.quote.Fees {
		add(t.feePositions[i], fee.Quantity, fee.Charge)
	}
	return rows
}

// take works out what returning some lines gives back. It is pure.
func (st standing) take(positions []int, withFees bool) (taken, error) {
	t, err := st.takeLines(positions)
	if err != nil {
		return t, err
	}
	if withFees {
		st.takeFees(&t, func(pricing.Fee) bool { return true })
	}
	st.shareVAT(&t)
	return t, nil
}

func (st standing) takeLines(positions []int) (taken, error) {
	refuse := func(kind fault.Kind, code, format string, args ...any) (taken, error) {
		return taken{}, fault.New(kind, code, format, args...).With(fault.Facts{Field: "positions"})
	}
	if len(positions) == 0 {
		return refuse(fault.Invalid, "no_tickets_chosen", "Choose at least one ticket.")
	}
	t, seen := taken{positions: positions, ownFees: make([]money.Amount, len(positions))}, map[int]bool{}
	for _, position := range positions {
		switch {
		case position < 0 || position >= len(st.lines):
			return refuse(fault.Invalid, "invalid_position", "The order has no line %d: its lines are 0 to %d.", position, len(st.lines)-1)
		case seen[position]:
			return refuse(fault.Invalid, "invalid_position", "Line %d is named twice.", position)
		case st.lines[position].Gone != "":
			return refuse(fault.Conflict, "already_returned", "Line %d has already been %s.", position, st.lines[position].Gone)
		}
		seen[position] = true
		t.lines, t.quote.Items = append(t.lines, st.lines[position]), append(t.quote.Items, st.left.Items[position])
	}
	return t, nil
}

// takeFees adds each line's own fee, and those wanted of the fees on the whole order that no line is left to bear.
func (st standing) takeFees(t *taken, wanted func(pricing.Fee) bool) {
	feeOf, units := st.feesByLine(), make([]int, len(st.sold.Fees))
	for i, position := range t.positions {
		if fee, own := feeOf[position]; own {
			units[fee]++
			t.ownFees[i] = unit(st.sold.Fees[fee])
		}
	}
	for i, fee := range st.left.Fees {
		if perTicket := fee.Code == pricing.BookingFee && len(feeOf) > 0; !perTicket && !st.stillBorne(fee, t.positions) && wanted(fee) {
			units[i] = fee.Quantity
		}
		if units[i] > 0 {
			fee.Total, fee.Quantity = fee.Total*money.Amount(units[i])/money.Amount(fee.Quantity), units[i]
			t.quote.Fees, t.feePositions = append(t.quote.Fees, fee), append(t.feePositions, len(st.lines)+i)
		}
	}
}

// stillBorne reports whether the order keeps a line that a fee was charged for, once some positions are gone.
func (st standing) stillBorne(fee pricing.Fee, gone []int) bool {
	for position, l := range st.lines {
		bears := l.Traits.Booked
		if fee.Code == pricing.Postage {
			bears = l.Item().Delivered
		}
		if bears && l.Gone == "" && !slices.Contains(gone, position) {
			return true
		}
	}
	return false
}

// concerning returns the positions of the live lines that are for a performance. If they are all that
// the order has besides shares of its total, such as fee cover, and fees go back, those go too.
func (st standing) concerning(performanceID int64, withFees bool) []int {
	var positions, shares []int
	for position, l := range st.lines {
		switch {
		case l.Gone != "":
		case l.PerformanceID() == performanceID:
			positions = append(positions, position)
		case l.Derived == nil:
			withFees = false
		case l.Derived.Share > 0:
			shares = append(shares, position)
		}
	}
	if withFees && len(positions) > 0 {
		return append(positions, shares...)
	}
	return positions
}

func unit(fee pricing.Fee) money.Amount { return fee.Total / money.Amount(fee.Quantity) }

// feesByLine pairs lines with the booking fee that each bore, by index. It is empty unless the fee was per ticket.
func (st standing) feesByLine() map[int]int {
	free := make([]int, len(st.sold.Fees))
	for i, fee := range st.sold.Fees {
		if fee.Code == pricing.BookingFee {
			free[i] = fee.Quantity
		}
	}
	feeOf, unpaired := map[int]int{}, false
	// Lines that name their fee choose first; the rest bore the venue's, whatever that was then.
	for _, named := range []bool{true, false} {
		for position, l := range st.lines {
			if !l.Traits.Booked || st.sold.Items[position].Total == 0 || named != (l.BookingFee != nil) || named && *l.BookingFee == 0 {
				continue
			}
			i := 0
			for i < len(free) && (free[i] == 0 || named && unit(st.sold.Fees[i]) != *l.BookingFee) {
				i++
			}
			if i == len(free) {
				// One fee for several lines is the order's. Otherwise the venue had none for this line.
				unpaired = true
				continue
			}
			free[i]--
			feeOf[position] = i
		}
	}
	if unpaired && len(feeOf) == 1 {
		return nil
	}
	return feeOf
}

// shareVAT leaves the order with the VAT that a sale of its remainder would have. So
// rounding never piles up, and returns that come to the whole give back exactly its VAT.
func (st standing) shareVAT(t *taken) {
	for _, left := range st.left.Totals().VAT {
		var charges []*pricing.Charge
		for i := range t.quote.Items {
			charges = append(charges, &t.quote.Items[i])
		}
		for i := range t.quote.Fees {
			charges = append(charges, &t.quote.Fees[i].Charge)
		}
		charges = slices.DeleteFunc(charges, func(c *pricing.Charge) bool { return c.VATRate != left.VATRate })
		weights, rest := make([]money.Amount, len(charges)), left.Total
		for i, charge := range charges {
			weights[i] = charge.Total
			rest -= charge.Total
		}
		for i, vat := range money.Spread(left.VAT-money.IncludedVAT(rest, left.VATRate), weights) {
			charges[i].VAT = vat
		}
	}
}
