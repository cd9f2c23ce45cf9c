package holders

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/riverqueue/river"

	"parkett/server/boxoffice/holders/internal/sql"
	"parkett/server/boxoffice/returns"
	"parkett/server/documents"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/jobs"
	"parkett/server/settings"
)

const (
	// A lane of its own, so that a hall's worth of holders keeps no refund waiting.
	lane, workers = "notices", 2
	// roundTime ends a round well within a job's time, and pause is the wait for the next.
	roundTime, pause = 10 * time.Second, time.Second
	// neglect is how long a notice goes unworked before it gets another job. River would take minutes to rescue a dead node's.
	neglectSeconds = 30
)

// The states of an order on a notice, after waiting.
const (
	done    = "done"
	held    = "held"
	skipped = "skipped"
)

// job works through a notice. Any number may run at once, and any may die: each order is
// marked in the transaction that refunds it and queues its mail, and so is dealt with once.
type job struct {
	NoticeID uuid.UUID `json:"noticeId"`
}

func (job) Kind() string { return "notice" }

func (job) InsertOpts() river.InsertOpts { return river.InsertOpts{Queue: lane, MaxAttempts: 3} }

// Wire names the worker of notices. Call it before the queue runs.
func (s *Service) Wire() error {
	jobs.Handle(s.Queue, s.work)
	return s.Queue.AddLane(lane, workers)
}

// Resume gives a new job to each notice that has work left and has been neglected. Any number of nodes may run it at once.
func (s *Service) Resume(ctx context.Context) error {
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		ids, err := sql.New(tx).LeaseNeglected(ctx, neglectSeconds)
		for _, id := range ids {
			if err == nil {
				err = s.Queue.Insert(ctx, tx, job{NoticeID: id})
			}
		}
		return err
	})
}

func (s *Service) work(ctx context.Context, j job) error {
	n, err := readNotice(ctx, s.Pool, j.NoticeID)
	if db.NoRows(err) {
		// Its performance had no orders, and has been deleted.
		return nil
	}
	q := sql.New(s.Pool)
	if err := cmp.Or(err, q.Touch(ctx, j.NoticeID)); err != nil {
		return err
	}
	// Holders first: baskets may have to wait for the provider.
	finished, ordersErr := s.handleOrders(ctx, n)
	cleared, basketsErr := s.handleBaskets(ctx, n)
	if n.Kind != documents.Message {
		if _, err := q.Enrol(ctx, n.ID); err != nil {
			return err
		}
	}
	if err := cmp.Or(ordersErr, basketsErr); err != nil {
		return err
	}
	if finished && cleared {
		if ended, err := q.Finish(ctx, n.ID); err != nil || ended > 0 {
			return err
		}
	}
	return cmp.Or(q.Working(ctx, n.ID), river.JobSnooze(pause))
}

// handleOrders goes on past an order that fails, so that one cannot keep the rest from their money.
func (s *Service) handleOrders(ctx context.Context, n notice) (finished bool, failure error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return false, err
	}
	waiting, err := sql.New(s.Pool).Waiting(ctx, n.ID)
	if err != nil {
		return false, err
	}
	began := time.Now()
	for _, order := range waiting {
		if time.Since(began) > roundTime || ctx.Err() != nil {
			return false, failure
		}
		if n.Kind == documents.Cancellation && orders.Status(order.Status) == orders.Reserved {
			// If it is refused, the order has been paid or is being, and the transaction sees which.
			if err := s.Checkout.CancelReserved(ctx, order.OrderID, n.sellerID); fault.Code(err) == "" {
				failure = cmp.Or(failure, err)
			}
		}
		failure = cmp.Or(failure, s.handle(ctx, venue, n, order.OrderID))
	}
	return true, failure
}

func (s *Service) handle(ctx context.Context, venue settings.Venue, n notice, orderID uuid.UUID) error {
	inTurn := func(act func(tx *db.Tx, mailed bool) (sql.SettleParams, error)) error {
		return s.Pool.InTx(ctx, func(tx *db.Tx) error {
			mailed, err := sql.New(tx).Claim(ctx, n.ID, orderID)
			if db.NoRows(err) {
				return nil
			} else if err != nil {
				return err
			}
			outcome, err := act(tx, mailed)
			if err != nil || outcome.State == "" {
				return err
			}
			outcome.NoticeID, outcome.OrderID = n.ID, orderID
			return sql.New(tx.Later()).Settle(ctx, outcome)
		})
	}
	err := inTurn(func(tx *db.Tx, _ bool) (sql.SettleParams, error) { return s.tell(ctx, tx, venue, n, orderID) })
	problem := fault.Code(err)
	if problem == "" || n.Kind != documents.Cancellation {
		return err
	}
	// The refund was refused, as during a dispute. The holder must still learn not to come.
	return inTurn(func(tx *db.Tx, mailed bool) (outcome sql.SettleParams, err error) {
		if !mailed {
			err = s.Documents.Notify(ctx, tx, venue, orderID, n.Notice)
		}
		return sql.SettleParams{State: held, Problem: problem}, err
	})
}

// tell returns no state for an order that must wait for a later round.
func (s *Service) tell(ctx context.Context, tx *db.Tx, venue settings.Venue, n notice, orderID uuid.UUID) (sql.SettleParams, error) {
	order, err := orders.ByID(ctx, tx, orderID)
	switch {
	case err != nil:
		return sql.SettleParams{}, err
	case n.Kind != documents.Cancellation:
		if holds, err := sql.New(tx).HasSeats(ctx, n.performanceID, orderID); err != nil || !holds {
			return sql.SettleParams{State: skipped}, err
		}
	case order.Status == orders.Reserved:
		return sql.SettleParams{}, nil
	case order.Status == orders.Confirmed:
		made, err := s.Returns.ReturnCancelled(ctx, tx, venue, orderID, returns.Cancelled{
			PerformanceID: n.performanceID, Notice: n.Notice, Fees: n.fees, ToCredit: n.toCredit, SellerID: n.sellerID,
		})
		if !made.Valid {
			return sql.SettleParams{State: skipped}, err
		}
		return sql.SettleParams{State: done, ReturnID: made}, err
	}
	return sql.SettleParams{State: done}, s.Documents.Notify(ctx, tx, venue, orderID, n.Notice)
}

// handleBaskets gives the performance's lines in baskets their new date, or takes them out.
// A cancellation first closes a payment under way; one that turns out paid makes its buyer a holder like the rest.
func (s *Service) handleBaskets(ctx context.Context, n notice) (cleared bool, failure error) {
	if n.Kind == documents.Message {
		return true, nil
	}
	performance, err := sql.New(s.Pool).Performance(ctx, n.performanceID)
	if err != nil {
		return false, err
	}
	ours := func(l line.Line) bool { return l.PerformanceID() == n.performanceID }
	edit := func(lines []line.Line) ([]line.Line, error) {
		if n.Kind == documents.Cancellation {
			return slices.DeleteFunc(lines, ours), nil
		}
		for i, l := range lines {
			if ours(l) && l.For != nil {
				moved := *l.For
				moved.StartsAt, lines[i].For = performance.StartsAt.UTC(), &moved
			} else if ours(l) {
				moved := *l.Admission
				moved.StartsAt, lines[i].Admission = performance.StartsAt.UTC(), &moved
			}
		}
		return lines, nil
	}
	baskets, err := sql.New(s.Pool).Baskets(ctx, n.performanceID)
	if err != nil {
		return false, err
	}
	cleared = true
	began := time.Now()
	for _, id := range baskets {
		if time.Since(began) > roundTime {
			return false, failure
		}
		attempt, err := s.Checkout.Baskets.Revise(ctx, id, edit)
		if attempt.Valid && n.Kind == documents.Cancellation {
			if err = s.Checkout.CloseAttempt(ctx, attempt.UUID); err == nil {
				attempt, err = s.Checkout.Baskets.Revise(ctx, id, edit)
			}
			cleared = cleared && !attempt.Valid
		}
		if fault.Code(err) == "" {
			failure = cmp.Or(failure, err)
		}
	}
	return cleared, failure
}

// retry tries again to refund the orders that a cancellation could not.
func (s *Service) retry(ctx context.Context, performanceID int64) error {
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		q := sql.New(tx)
		notices, err := q.Progress(ctx, performanceID)
		i := slices.IndexFunc(notices, func(n sql.ProgressRow) bool { return n.Kind == string(documents.Cancellation) })
		if err != nil || i < 0 {
			return cmp.Or[error](err, fault.New(fault.Conflict, "not_cancelled", "The performance has not been cancelled."))
		}
		id := notices[i].ID
		if released, err := q.Release(ctx, id); err != nil || released == 0 {
			return err
		}
		return cmp.Or(q.Working(ctx, id), s.Queue.Insert(ctx, tx, job{NoticeID: id}))
	})
}
