// Package attention owns the list of payments, refunds and mails that staff should act on.
package attention

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/boxoffice/attention/internal/sql"
	"parkett/server/boxoffice/returns"
	"parkett/server/checkout"
	"parkett/server/mail"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/money"
)

// What has ended by itself, and needs only to be known, is listed for this long.
const recentDays = 90

// Service lists matters and acts on them.
type Service struct {
	Pool     *db.Pool
	Checkout *checkout.Service
	Returns  *returns.Service
	Outbox   *mail.Outbox
}

// Kind is what a matter is.
type Kind string

// The kinds.
const (
	// Unfulfilled is a payment that came too late to buy anything, and is refunded by itself.
	Unfulfilled Kind = "unfulfilled"
	// Abandoned is a payment whose provider has not said how it ended.
	Abandoned    Kind = "abandoned"
	Dispute      Kind = "dispute"
	FailedRefund Kind = "failedRefund"
	// StuckRefund has not been completed in an hour.
	StuckRefund Kind = "stuckRefund"
	// Owed is a return's money that staff must pay out.
	Owed            Kind = "owed"
	UndeliveredMail Kind = "mail"
)

// Action is something to do about a matter.
type Action string

// The actions.
const (
	Retry   Action = "retry"
	Settle  Action = "settle"
	Dismiss Action = "dismiss"
)

// Money that is owed cannot be dismissed.
var actions = map[Kind][]Action{
	Unfulfilled: {Dismiss}, Abandoned: {Retry, Dismiss}, Dispute: {Retry, Dismiss},
	FailedRefund: {Retry, Settle}, StuckRefund: {Retry}, Owed: {Settle}, UndeliveredMail: {Retry, Dismiss},
}

// Matter is one thing that needs attention.
type Matter struct {
	ID          uuid.UUID    `json:"id"`
	Kind        Kind         `json:"kind" enum:"unfulfilled,abandoned,dispute,failedRefund,stuckRefund,owed,mail"`
	State       string       `json:"state" doc:"A refund's or a dispute's state, how what is owed was paid, or why a mail was not delivered."`
	Since       time.Time    `json:"since"`
	Amount      money.Amount `json:"amount,omitempty"`
	Note        string       `json:"note,omitempty" doc:"The provider's reason, or a mail's subject."`
	Reference   string       `json:"reference,omitempty" doc:"Finds the payment in the provider's own pages."`
	OrderID     uuid.UUID    `json:"orderId"`
	OrderNumber string       `json:"orderNumber,omitempty"`
	Name        string       `json:"name"`
	Email       string       `json:"email"`
	OnAccount   bool         `json:"onAccount" doc:"It can be settled with account credit."`
	Actions     []Action     `json:"actions" enum:"retry,settle,dismiss"`
}

// List is all that needs attention, oldest first.
type List struct {
	Items []Matter `json:"items"`
}

func kindOf(m payments.Matter) Kind {
	state := payments.RefundState(m.State)
	switch {
	case m.Kind == payments.KindPayment:
		return Abandoned
	case m.Kind == payments.KindDispute:
		return Dispute
	case state == payments.RefundFailed:
		return FailedRefund
	case m.Kind == payments.KindAutomaticRefund && (state == payments.RefundSucceeded || time.Since(m.Since) < time.Hour):
		return Unfulfilled
	}
	return StuckRefund
}

func gather(ctx context.Context, q db.Querier) (all []Matter, _ error) {
	known, knownErr := payments.Attention(ctx, q, time.Now().AddDate(0, 0, -recentDays))
	unanswered, unansweredErr := payments.Unanswered(ctx, q)
	for _, m := range slices.Concat(known, unanswered) {
		all = append(all, Matter{ID: m.ID, Kind: kindOf(m), State: m.State, Since: m.Since, Amount: m.Amount, Note: m.Note, Reference: m.Payment, OrderID: m.OrderID})
	}
	debts, debtsErr := returns.Debts(ctx, q)
	for _, d := range debts {
		all = append(all, Matter{ID: d.ID, Kind: Owed, State: string(d.PaidWith), Since: d.Since, Amount: d.Amount, OrderID: d.OrderID})
	}
	mails, mailsErr := mail.ListUndelivered(ctx, q, "")
	for _, m := range mails {
		all = append(all, Matter{ID: m.ID, Kind: UndeliveredMail, State: m.Cause, Since: m.At, Note: m.Subject, OrderID: m.OrderID, Email: m.To})
	}
	return all, cmp.Or(knownErr, unansweredErr, debtsErr, mailsErr)
}

// seenAs is what dismissing a matter hides. A dispute comes back when it ends, and a refund if it fails.
func (m Matter) seenAs() string {
	if m.Kind == Dispute {
		return m.State
	}
	return string(m.Kind)
}

func list(ctx context.Context, q db.Querier) (List, error) {
	all, err := gather(ctx, q)
	if err != nil {
		return List{}, err
	}
	ids, orderIDs := make([]uuid.UUID, len(all)), make([]uuid.UUID, len(all))
	for i, m := range all {
		ids[i], orderIDs[i] = m.ID, m.OrderID
	}
	dismissed, err := sql.New(q).Dismissed(ctx, ids)
	if err != nil {
		return List{}, err
	}
	rows, err := sql.New(q).Orders(ctx, orderIDs)
	byID := make(map[uuid.UUID]sql.OrdersRow, len(rows))
	for _, row := range rows {
		byID[row.ID] = row
	}
	items := []Matter{}
	for _, m := range all {
		if slices.Contains(dismissed, sql.DismissedMatter{ID: m.ID, State: m.seenAs()}) {
			continue
		}
		order := byID[m.OrderID]
		if order.Number != nil {
			m.OrderNumber = db.FormatID(*order.Number)
		}
		m.Name, m.Email, m.OnAccount, m.Actions = order.Name, cmp.Or(m.Email, order.Email), order.OnAccount, actions[m.Kind]
		items = append(items, m)
	}
	slices.SortStableFunc(items, func(a, b Matter) int { return a.Since.Compare(b.Since) })
	return List{Items: items}, err
}
