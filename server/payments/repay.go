package payments

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/payments/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

// Manual is the method of money that the venue has sent by its own means, such as a bank transfer.
const Manual = "manual"

// NoteRepaid books that the venue has itself paid the buyer what a failed refund owed.
func (g *Gateway) NoteRepaid(ctx context.Context, id uuid.UUID) error {
	return g.pool.InTx(ctx, func(tx *db.Tx) error {
		_, err := g.Repay(ctx, tx, id, Manual, 0)
		return err
	})
}

// Repay books that a member of staff has settled a failed refund by another method. It returns the refund that replaces it.
func (g *Gateway) Repay(ctx context.Context, tx *db.Tx, id uuid.UUID, method string, sellerID int64) (Refund, error) {
	a, refund, err := lockRefund(ctx, tx, id)
	if err != nil {
		return Refund{}, err
	}
	if RefundState(refund.State) != RefundFailed {
		return Refund{}, notOwed(refund)
	}
	if refund, err = replace(ctx, tx, refund, method); err != nil {
		return Refund{}, err
	}
	a.seller = sellerID
	return Refund{ID: refund.ID, OrderID: a.OrderID, Amount: refund.Amount, Reason: refund.Reason},
		g.advance(ctx, tx, a, refund, RefundReport{State: RefundSucceeded})
}

// RetryRefund sends a failed refund anew, sends one now that has yet to reach the provider, and asks about a pending one.
func (g *Gateway) RetryRefund(ctx context.Context, id uuid.UUID) error {
	var refund sql.Refund
	err := g.pool.InTx(ctx, func(tx *db.Tx) error {
		a, row, err := lockRefund(ctx, tx, id)
		if refund = row; err != nil || RefundState(row.State) != RefundFailed {
			return err
		}
		if disputed, err := sql.New(tx).Disputed(ctx, a.ID); err != nil {
			return err
		} else if disputed {
			return Disputed()
		}
		if row, err = replace(ctx, tx, row, a.method); err != nil {
			return err
		}
		return g.queue.Insert(ctx, tx, refundJob{RefundID: row.ID})
	})
	if err != nil {
		return err
	}
	switch RefundState(refund.State) {
	case RefundFailed:
		return nil
	case RefundRequested:
		return g.sendRefund(ctx, refundJob{RefundID: id})
	case RefundPending:
		return g.Reconcile(ctx, refund.AttemptID)
	}
	return notOwed(refund)
}

func notOwed(refund sql.Refund) error {
	return fault.New(fault.Conflict, "refund_not_owed", "The refund is %s, and only a failed one is repaid by hand.", refund.State)
}

// lockRefund returns a refund as it is under its attempt's lock.
func lockRefund(ctx context.Context, tx *db.Tx, id uuid.UUID) (Attempt, sql.Refund, error) {
	refund, err := sql.New(tx).Refund(ctx, id)
	if db.NoRows(err) {
		err = fault.New(fault.NotFound, "refund_not_found", "There is no refund %s.", id)
	}
	if err != nil {
		return Attempt{}, refund, err
	}
	a, err := Lock(ctx, tx, refund.AttemptID)
	if err != nil {
		return a, refund, err
	}
	refund, err = sql.New(tx).Refund(ctx, id)
	return a, refund, err
}
