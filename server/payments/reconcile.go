package payments

import (
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"parkett/server/ledger"
	"parkett/server/payments/internal/sql"
	"parkett/server/platform/db"
)

// DisputeState is how a dispute stands.
type DisputeState string

// The states of a dispute.
const (
	DisputeOpen DisputeState = "open"
	// DisputeDropped was an inquiry that led to no claim.
	DisputeDropped DisputeState = "dropped"
	// DisputeLost has taken the money back. A bank may still change its mind.
	DisputeLost DisputeState = "lost"
	DisputeWon  DisputeState = "won"
)

// AttemptOf asks a provider which attempt is behind a payment. It is zero for a payment of someone else's.
func (g *Gateway) AttemptOf(ctx context.Context, providerName, payment string) (id uuid.UUID, err error) {
	err = g.call(ctx, providerName, func(ctx context.Context, provider Provider) (err error) {
		id, err = provider.AttemptOf(ctx, payment)
		return err
	})
	return id, err
}

// Reconcile brings the books in line with what the provider says of an attempt's refunds and disputes.
func (g *Gateway) Reconcile(ctx context.Context, attempt uuid.UUID) error {
	a, err := ByID(ctx, g.pool, attempt)
	if err != nil || a.State != Paid {
		return err
	}
	var refunds []RefundReport
	var disputes []DisputeReport
	err = g.call(ctx, a.Provider, func(ctx context.Context, provider Provider) (err error) {
		if refunds, err = provider.Refunds(ctx, a.payment); err == nil {
			disputes, err = provider.Disputes(ctx, a.payment)
		}
		return err
	})
	if err != nil {
		return err
	}
	return g.withPayment(ctx, a, func(tx *db.Tx) error {
		for _, report := range refunds {
			row, err := matchRefund(ctx, tx, a, report)
			if err != nil {
				return err
			}
			if err := g.advance(ctx, tx, a, row, report); err != nil {
				return err
			}
		}
		for _, report := range disputes {
			if err := noteDispute(ctx, tx, a, report); err != nil {
				return err
			}
		}
		return nil
	})
}

// ReconcileDispute is Reconcile for a dispute's payment.
func (g *Gateway) ReconcileDispute(ctx context.Context, id uuid.UUID) error {
	attempt, err := sql.New(g.pool).AttemptOfDispute(ctx, id)
	if err != nil {
		return err
	}
	return g.Reconcile(ctx, attempt)
}

// matchRefund returns our record of a reported refund, and makes one if staff made the refund at the provider.
func matchRefund(ctx context.Context, tx *db.Tx, a Attempt, report RefundReport) (sql.Refund, error) {
	known, err := sql.New(tx).Refunds(ctx, a.ID)
	if err != nil {
		return sql.Refund{}, err
	}
	if i := slices.IndexFunc(known, func(r sql.Refund) bool { return r.ID == report.ID || r.Reference == report.Reference }); i >= 0 {
		return known[i], nil
	}
	if i := slices.IndexFunc(known, func(r sql.Refund) bool {
		return RefundState(r.State) == RefundFailed && r.Charge == report.Charge
	}); i >= 0 {
		return replace(ctx, tx, known[i], a.method)
	}
	left, err := a.left(ctx, tx)
	if err != nil {
		return sql.Refund{}, err
	}
	if left.charge < report.Charge {
		// The money has moved, whatever else we had meant to pay back.
		left = a.received
	}
	part := left.ofCharge(report.Charge)
	return sql.New(tx).AddRefund(ctx, sql.AddRefundParams{
		AttemptID: a.ID, Amount: part.amount, Charge: part.charge, Method: a.method, Reason: ReasonAtProvider,
	})
}

func noteDispute(ctx context.Context, tx *db.Tx, a Attempt, report DisputeReport) error {
	part := a.received.ofCharge(report.Charge)
	row, err := sql.New(tx).NoteDispute(ctx, sql.NoteDisputeParams{
		AttemptID: a.ID, Reference: report.Reference, Amount: part.amount, Charge: part.charge, Reason: report.Reason,
	})
	was := DisputeState(row.State)
	if err != nil || was == report.State || was == DisputeWon || was == DisputeLost && report.State != DisputeWon {
		return err
	}
	if err := sql.New(tx).SetDisputeState(ctx, string(report.State), row.ID); err != nil {
		return err
	}
	moved := share{amount: row.Amount, charge: row.Charge}
	switch {
	case report.State == DisputeLost:
		return a.book(ctx, tx, ledger.Chargeback, row.ID, a.method, moved)
	case was == DisputeLost:
		return a.book(ctx, tx, ledger.ChargebackReversal, row.ID, a.method, moved)
	}
	return nil
}

// Once runs act unless the event has been acted on. Copies that arrive together
// may all run it, and one that fails is run again.
func (g *Gateway) Once(ctx context.Context, eventID string, act func() error) error {
	if eventID == "" {
		return act()
	}
	if seen, err := sql.New(g.pool).EventSeen(ctx, eventID); err != nil || seen {
		return err
	}
	if err := act(); err != nil {
		return err
	}
	return sql.New(g.pool).NoteEvent(ctx, eventID)
}

// FollowUp asks about each pending refund once an hour, in case its callback is
// lost, and drops the ids of old events. Any number of nodes may run it at once.
func (g *Gateway) FollowUp(ctx context.Context) error {
	attempts, err := sql.New(g.pool).LeasePendingRefunds(ctx)
	for _, id := range attempts {
		err = errors.Join(err, g.Reconcile(ctx, id))
	}
	return errors.Join(err, sql.New(g.pool).DropOldEvents(ctx))
}
