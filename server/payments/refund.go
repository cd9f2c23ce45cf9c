package payments

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"parkett/server/ledger"
	"parkett/server/payments/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
)

// RefundState is how far a refund has come. It only moves down this list.
type RefundState string

// The states of a refund.
const (
	// RefundRequested has yet to reach the provider.
	RefundRequested RefundState = "requested"
	RefundPending   RefundState = "pending"
	RefundSucceeded RefundState = "succeeded"
	// RefundFailed is still owed to the buyer.
	RefundFailed RefundState = "failed"
	// RefundReplaced failed, and another refund has taken its place.
	RefundReplaced RefundState = "replaced"
)

// The reasons that this package gives. Staff may give any other.
const (
	// ReasonUnfulfilled is for a payment that bought nothing.
	ReasonUnfulfilled = "unfulfilled"
	// ReasonAtProvider is for a refund that staff made in the provider's own pages.
	ReasonAtProvider = "provider"
	// ReasonReturn is for tickets that were taken back.
	ReasonReturn = "return"
)

// Refund is money given back, in the order's currency.
type Refund struct {
	ID      uuid.UUID
	OrderID uuid.UUID
	Amount  money.Amount
	Reason  string
}

type refundJob struct {
	RefundID uuid.UUID `json:"refundId"`
}

func (refundJob) Kind() string { return "refund" }

// Refund pays back some of what an order's buyer paid, after tx commits. It refuses
// to go beyond what is left, and counts refunds that are pending or still owed as gone.
func (g *Gateway) Refund(ctx context.Context, tx *db.Tx, orderID uuid.UUID, amount money.Amount, reason string) error {
	return g.refund(ctx, tx, orderID, amount, reason, uuid.NullUUID{})
}

// RefundPart is Refund for a part of a return, which has a credit note and a mail of its own.
func (g *Gateway) RefundPart(ctx context.Context, tx *db.Tx, orderID uuid.UUID, amount money.Amount, partID uuid.UUID) error {
	return g.refund(ctx, tx, orderID, amount, ReasonReturn, uuid.NullUUID{UUID: partID, Valid: true})
}

func (g *Gateway) refund(ctx context.Context, tx *db.Tx, orderID uuid.UUID, amount money.Amount, reason string, partID uuid.NullUUID) error {
	a, err := fromRow(sql.New(tx).LockPaid(ctx, orderID))
	if err != nil {
		return err
	}
	left, err := a.left(ctx, tx)
	if err != nil {
		return err
	}
	disputed, err := sql.New(tx).Disputed(ctx, a.ID)
	switch {
	case err != nil:
		return err
	case disputed:
		return Disputed()
	case amount <= 0 || amount > left.amount:
		return fault.New(fault.Invalid, "invalid_refund", "%d cannot be refunded: %d is left of the payment.", amount, left.amount)
	}
	return g.request(ctx, tx, a, left.ofAmount(amount), reason, partID)
}

// Disputed is the refusal to pay back money that the buyer's bank has questioned.
func Disputed() error {
	return fault.New(fault.Conflict, "payment_disputed", "The buyer's bank has disputed the payment, so a refund could pay it back twice.")
}

// RefundUnfulfilled pays back a payment that bought nothing, after tx commits.
// The database refuses a second such refund for one attempt.
func (g *Gateway) RefundUnfulfilled(ctx context.Context, tx *db.Tx, attempt uuid.UUID) error {
	a, err := Lock(ctx, tx, attempt)
	if err != nil {
		return err
	}
	return g.request(ctx, tx, a, a.received, ReasonUnfulfilled, uuid.NullUUID{})
}

func (a Attempt) left(ctx context.Context, tx *db.Tx) (share, error) {
	gone, err := sql.New(tx).Refunded(ctx, a.ID)
	return share{
		amount: max(0, a.received.amount-money.Amount(gone.Amount)), charge: max(0, a.received.charge-money.Amount(gone.Charge)),
	}, err
}

func (g *Gateway) request(ctx context.Context, tx *db.Tx, a Attempt, part share, reason string, partID uuid.NullUUID) error {
	refund, err := sql.New(tx).AddRefund(ctx, sql.AddRefundParams{
		AttemptID: a.ID, Amount: part.amount, Charge: part.charge, Method: a.method, Reason: reason,
		PartID: partID, Credited: partID.Valid,
	})
	if err != nil {
		return err
	}
	return g.queue.Insert(ctx, tx, refundJob{RefundID: refund.ID})
}

// sendRefund may run again after a crash at any point: the provider knows the
// refund by its id, and only the run that moves it on books it.
func (g *Gateway) sendRefund(ctx context.Context, job refundJob) error {
	refund, err := sql.New(g.pool).Refund(ctx, job.RefundID)
	if db.NoRows(err) {
		// It was a rehearsal's, and has been deleted.
		return nil
	}
	if err != nil || RefundState(refund.State) != RefundRequested {
		return err
	}
	a, err := ByID(ctx, g.pool, refund.AttemptID)
	if err != nil {
		return err
	}
	// A single öre may come to nothing in the currency that was charged.
	report := RefundReport{State: RefundSucceeded}
	if refund.Charge > 0 {
		err = g.call(ctx, a.Provider, func(ctx context.Context, provider Provider) (err error) {
			if report, err = provider.Refund(ctx, refund.ID, a.payment, refund.Charge); errors.Is(err, ErrRejected) {
				report, err = RefundReport{State: RefundFailed, Failure: err.Error()}, nil
			}
			return err
		})
	}
	if err != nil {
		return err
	}
	return g.withPayment(ctx, a, func(tx *db.Tx) error {
		if refund, err = sql.New(tx).Refund(ctx, refund.ID); err != nil {
			return err
		}
		return g.advance(ctx, tx, a, refund, report)
	})
}

// withPayment runs work in a transaction that has the attempt's lock.
func (g *Gateway) withPayment(ctx context.Context, a Attempt, work func(*db.Tx) error) error {
	return g.pool.InTx(ctx, func(tx *db.Tx) error {
		if _, err := Lock(ctx, tx, a.ID); err != nil {
			return err
		}
		return work(tx)
	})
}

var refundRank = map[RefundState]int{RefundPending: 1, RefundSucceeded: 2, RefundFailed: 3, RefundReplaced: 4}

// advance acts on a report about a locked attempt's refund, unless it is old news.
func (g *Gateway) advance(ctx context.Context, tx *db.Tx, a Attempt, row sql.Refund, report RefundReport) error {
	was := RefundState(row.State)
	if refundRank[report.State] <= refundRank[was] {
		return nil
	}
	err := sql.New(tx).AdvanceRefund(ctx, sql.AdvanceRefundParams{
		ID: row.ID, State: string(report.State), Reference: report.Reference, Failure: report.Failure,
	})
	if err != nil || report.State == RefundPending {
		return err
	}
	moved, tell := share{amount: row.Amount, charge: row.Charge}, g.OnRefundFailed
	if report.State == RefundSucceeded {
		if err, tell = a.book(ctx, tx, ledger.Refund, row.ID, row.Method, moved), g.OnRefund; row.Credited {
			tell = nil
		}
	} else if was == RefundSucceeded {
		err = a.book(ctx, tx, ledger.RefundReversal, row.ID, row.Method, moved)
	}
	if err != nil || tell == nil {
		return err
	}
	return tell(ctx, tx, Refund{ID: row.ID, OrderID: a.OrderID, Amount: row.Amount, Reason: row.Reason})
}

// replace records a new refund that takes over the debt of a failed one.
func replace(ctx context.Context, tx *db.Tx, failed sql.Refund, method string) (sql.Refund, error) {
	if err := sql.New(tx).ReplaceRefund(ctx, failed.ID); err != nil {
		return sql.Refund{}, err
	}
	return sql.New(tx).AddRefund(ctx, sql.AddRefundParams{
		AttemptID: failed.AttemptID, Amount: failed.Amount, Charge: failed.Charge, Method: method,
		Reason: failed.Reason, Credited: failed.Credited, PartID: failed.PartID,
	})
}
