package orders

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/orders/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

// OfCaller returns the order that a link names, if the customer who is logged in made it or is its booker.
func OfCaller(ctx context.Context, q db.Querier, token string) (Order, error) {
	order, err := ByToken(ctx, q, token)
	if err == nil && !Owns(order, accounts.CustomerFrom(ctx).ID) {
		return Order{}, fault.New(fault.NotFound, Unknown, "There is no such order.")
	}
	return order, err
}

// MarkPayLater notes that a customer made a reserved order, and until when.
func MarkPayLater(ctx context.Context, tx *db.Tx, id uuid.UUID, until time.Time) error {
	return sql.New(tx.Later()).MarkPayLater(ctx, until, id)
}

// SetLocked says whether only the box office may act on a reserved order, which tx has locked.
func SetLocked(ctx context.Context, tx *db.Tx, id uuid.UUID, locked bool) error {
	return sql.New(tx.Later()).SetLocked(ctx, locked, id)
}

// Lend notes the basket that borrows a locked, reserved order's lines in the same transaction.
func Lend(ctx context.Context, tx *db.Tx, id, basketID uuid.UUID) error {
	return sql.New(tx.Later()).Lend(ctx, basketID, id)
}

// Borrower returns the basket that has a reserved order's lines, if one has. None can come to have them while the order is locked.
func Borrower(ctx context.Context, q db.Querier, id uuid.UUID) (uuid.NullUUID, error) {
	basketID, err := sql.New(q).Borrower(ctx, id)
	if db.NoRows(err) {
		return uuid.NullUUID{}, nil
	}
	return uuid.NullUUID{UUID: basketID, Valid: err == nil}, err
}

// Replace ends a locked, reserved order whose stock has passed to another order or been freed.
func Replace(ctx context.Context, tx *db.Tx, id, by uuid.UUID) error {
	if err := sql.New(tx.Later()).Replace(ctx, id); err != nil {
		return err
	}
	return Note(ctx, tx, Event{OrderID: id, Kind: EventReplaced, Other: by})
}

// TakeUnreminded locks reserved orders whose reminder is due, and counts them as reminded.
// It is due some hours before the deadline, but not before half of the time has gone.
func TakeUnreminded(ctx context.Context, tx *db.Tx, hours, most int) ([]uuid.UUID, error) {
	return sql.New(tx).TakeUnreminded(ctx, hours, most)
}
