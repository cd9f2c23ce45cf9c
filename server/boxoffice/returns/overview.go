package returns

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/boxoffice/returns/internal/sql"
	"parkett/server/ledger"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
)

// Overview is what can be returned of an order, and what has been.
type Overview struct {
	Number          string       `json:"number"`
	Tickets         []Ticket     `json:"tickets" doc:"Those that the order still has."`
	HasFees         bool         `json:"hasFees"`
	HasAccount      bool         `json:"hasAccount" doc:"The order's value can go to account credit."`
	Credit          money.Amount `json:"credit" doc:"The account's balance."`
	Returns         []Made       `json:"returns" doc:"Oldest first."`
	FromOrderID     string       `json:"fromOrderId,omitempty" doc:"The order whose move made this one."`
	FromOrderNumber string       `json:"fromOrderNumber,omitempty"`
}

// Ticket is a line that can be returned.
type Ticket struct {
	Position int `json:"position"`
	line.View
	Admitted bool `json:"admitted" doc:"It has been let in at the door."`
}

// Made is a return or a move that has been made.
type Made struct {
	ID             uuid.UUID    `json:"id"`
	Reason         string       `json:"reason" enum:"return,move,cancellation,claim"`
	At             time.Time    `json:"at"`
	Seller         string       `json:"seller"`
	Tickets        int          `json:"tickets"`
	Amount         money.Amount `json:"amount"`
	Payouts        []Payout     `json:"payouts"`
	NewOrderID     string       `json:"newOrderId,omitempty"`
	NewOrderNumber string       `json:"newOrderNumber,omitempty"`
}

func overview(ctx context.Context, q db.Querier, orderID uuid.UUID) (Overview, error) {
	st, err := readStanding(ctx, q, orderID)
	if err != nil {
		return Overview{}, err
	}
	admitted, err := sql.New(q).Admitted(ctx, orderID)
	if err != nil {
		return Overview{}, err
	}
	left := st.left.Totals()
	o := Overview{Number: db.FormatID(*st.order.Number), Tickets: []Ticket{}, HasFees: left.Total > left.Subtotal, HasAccount: st.account.Valid}
	for position, view := range line.NewBill(st.lines, st.sold, st.order.Currency, i18n.From(ctx)).Lines {
		if view.Gone == "" {
			o.Tickets = append(o.Tickets, Ticket{Position: position, View: view, Admitted: slices.Contains(admitted, position)})
		}
	}
	if o.Credit, err = ledger.CreditBalance(ctx, q, st.account.UUID); err != nil {
		return o, err
	}
	origins, err := sql.New(q).MovedFrom(ctx, orderID)
	if err != nil {
		return o, err
	}
	for _, from := range origins {
		o.FromOrderID, o.FromOrderNumber = from.ID.String(), db.FormatID(*from.Number)
	}
	o.Returns, err = history(ctx, q, orderID)
	return o, err
}

func history(ctx context.Context, q db.Querier, orderID uuid.UUID) ([]Made, error) {
	rows, err := sql.New(q).History(ctx, orderID)
	if err != nil {
		return nil, err
	}
	parts, err := sql.New(q).Parts(ctx, orderID)
	all := make([]Made, len(rows))
	for i, row := range rows {
		made := Made{
			ID: row.ID, Reason: row.Reason, At: row.CreatedAt, Seller: row.Seller, Tickets: row.Tickets, Amount: money.Amount(row.Amount), Payouts: []Payout{},
		}
		if row.NewOrderNumber != nil {
			made.NewOrderID, made.NewOrderNumber = row.NewOrderID.UUID.String(), db.FormatID(*row.NewOrderNumber)
		}
		for _, p := range parts {
			payout := Payout{Way: Way(p.Way), Amount: money.Amount(p.Amount), Method: p.RefundMethod, State: p.RefundState}
			if repaid := Way(p.RefundMethod); slices.Contains([]Way{Cash, Terminal, Credit, Manual}, repaid) {
				payout = Payout{Way: repaid, Amount: payout.Amount}
			}
			if p.ReturnID == row.ID {
				made.Payouts = withPayout(made.Payouts, payout)
			}
		}
		all[i] = made
	}
	return all, err
}
