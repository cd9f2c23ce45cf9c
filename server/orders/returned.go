package orders

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/line"
	"parkett/server/orders/internal/sql"
	"parkett/server/platform/db"
)

// MarkGone notes that a locked order no longer has some lines. With its last line the order counts
// as returned, and credited then says that their value went to account credit.
func MarkGone(ctx context.Context, tx *db.Tx, id uuid.UUID, positions []int, why line.Gone, credited bool) error {
	if err := sql.New(tx.Later()).MarkGone(ctx, string(why), id, positions); err != nil {
		return err
	}
	return sql.New(tx.Later()).MarkReturned(ctx, credited, id)
}

// InheritErasure lets an order that copies another's personal data lose it too, if the other's account is erased.
func InheritErasure(ctx context.Context, tx *db.Tx, oldID, newID uuid.UUID) error {
	return sql.New(tx.Later()).InheritErasure(ctx, newID, oldID)
}

// CountAsReturned lists a locked order as returned, although it keeps lines that give its buyer nothing more.
func CountAsReturned(ctx context.Context, tx *db.Tx, id uuid.UUID, credited bool) error {
	return sql.New(tx.Later()).CountAsReturned(ctx, credited, id)
}
