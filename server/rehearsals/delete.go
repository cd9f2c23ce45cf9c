package rehearsals

import (
	"context"
	"errors"
	"time"

	"parkett/realtime/wire"
	"parkett/server/catalogue"
	"parkett/server/documents"
	"parkett/server/inventory"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/rehearsals/internal/sql"
	"parkett/server/waitingroom"
)

const retryPause = 250 * time.Millisecond

var errNewBaskets = errors.New("more baskets took seats meanwhile")

// Delete stops a rehearsal's sale, and then deletes it and all that it left in one
// transaction. Buyers may still be at it. If it is cut short, ClearOld finishes it.
func (s *Service) Delete(ctx context.Context, id int64) error {
	err := s.Pool.InTx(ctx, func(tx *db.Tx) error {
		found, err := sql.New(tx).Close(ctx, id)
		if err != nil {
			return err
		}
		if found == 0 {
			return notFound()
		}
		return catalogue.StopRehearsal(ctx, tx, id)
	})
	if err != nil {
		return err
	}
	// This ends, since every node learns within a second that the sale has stopped.
	for {
		if err := s.Pool.InTx(ctx, func(tx *db.Tx) error { return s.purge(ctx, tx, id) }); !errors.Is(err, errNewBaskets) {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(retryPause):
		}
	}
}

// purge is the one place that writes other packages' tables: a sale is otherwise never deleted, so they have no code for it.
func (s *Service) purge(ctx context.Context, tx *db.Tx, id int64) error {
	q := sql.New(tx)
	since, err := q.Lock(ctx, id)
	if db.NoRows(err) {
		// Another node came first.
		return nil
	}
	if err != nil {
		return err
	}
	// A foreign key's check that was planned while its table was small would read all of it for each row.
	if _, err := tx.Exec(ctx, "DISCARD PLANS"); err != nil {
		return err
	}
	if err := lockOutBuyers(ctx, tx, id); err != nil {
		return err
	}
	if err := q.DeleteSales(ctx, documents.RehearsalSeries(id), id); err != nil {
		return err
	}
	if err := s.emptyBaskets(ctx, tx, id); err != nil {
		return err
	}
	if err := q.DeleteSessions(ctx, id, since); err != nil {
		return err
	}
	return inTurn(ctx, tx, id, deleteRoom, deleteSeries, inventory.DeleteRehearsal, deleteRecord, catalogue.DeleteRehearsal)
}

// lockOutBuyers takes every lock in the order that buyers do. A basket that got its
// seats after the baskets were locked cannot be waited for in that order, so all must start again.
func lockOutBuyers(ctx context.Context, tx *db.Tx, id int64) error {
	q := sql.New(tx)
	before, err := q.CountBaskets(ctx, id)
	if err != nil {
		return err
	}
	for _, lock := range []func(context.Context, int64) error{q.LockBaskets, q.LockOrders, q.LockAttempts, q.LockSandbox} {
		if err := lock(ctx, id); err != nil {
			return err
		}
	}
	// Asked before the seats too, to give up before the longest wait.
	noNewBaskets := func(ctx context.Context, _ *db.Tx, id int64) error {
		now, err := q.CountBaskets(ctx, id)
		if err == nil && now != before {
			err = errNewBaskets
		}
		return err
	}
	return inTurn(ctx, tx, id, noNewBaskets, inventory.LockRehearsal, noNewBaskets)
}

func inTurn(ctx context.Context, tx *db.Tx, id int64, steps ...func(context.Context, *db.Tx, int64) error) error {
	for _, step := range steps {
		if err := step(ctx, tx, id); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) emptyBaskets(ctx context.Context, tx *db.Tx, id int64) error {
	emptied, err := sql.New(tx).EmptyBaskets(ctx, id)
	tx.AfterCommit(func() {
		for _, b := range emptied {
			s.Publisher.Basket(b.ID.String(), wire.BasketNotice{Version: b.Version, ServerTime: b.Now})
		}
	})
	return err
}

func deleteRoom(ctx context.Context, tx *db.Tx, id int64) error {
	rooms, err := sql.New(tx).OwnRoom(ctx, id)
	if err != nil || len(rooms) == 0 {
		return err
	}
	return waitingroom.Delete(ctx, tx, rooms[0])
}

func deleteRecord(ctx context.Context, tx *db.Tx, id int64) error { return sql.New(tx).Delete(ctx, id) }

// ClearOld deletes the rehearsals that have had their time. Any number of nodes may run it at once.
func (s *Service) ClearOld(ctx context.Context) error {
	due, err := sql.New(s.Pool).Due(ctx, Life.Seconds())
	for _, id := range due {
		if failure := s.Delete(ctx, id); fault.Code(failure) != unknown {
			err = errors.Join(err, failure)
		}
	}
	return errors.Join(err, sql.New(s.Pool).DeleteStrayPages(ctx))
}
