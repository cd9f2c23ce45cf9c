package orders

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"parkett/server/orders/internal/sql"
	"parkett/server/platform/db"
)

// EventKind is something that is done with an order.
type EventKind string

// The kinds of event.
const (
	EventSold          EventKind = "sold"
	EventReserved      EventKind = "reserved"
	EventExtended      EventKind = "extended"
	EventPaid          EventKind = "paid"
	EventCancelled     EventKind = "cancelled"
	EventExpired       EventKind = "expired"
	EventResent        EventKind = "resent"
	EventReaddressed   EventKind = "readdressed"
	EventReissued      EventKind = "reissued"
	EventCollected     EventKind = "collected"
	EventUncollected   EventKind = "uncollected"
	EventShipped       EventKind = "shipped"
	EventUnshipped     EventKind = "unshipped"
	EventInvoicePaid   EventKind = "invoicePaid"
	EventInvoiceUnpaid EventKind = "invoiceUnpaid"
	EventReturned      EventKind = "returned"
	EventReplaced      EventKind = "replaced"
	EventLocked        EventKind = "locked"
	EventUnlocked      EventKind = "unlocked"
	EventMoved         EventKind = "moved"
)

// Event is a line in an order's history. It holds no personal data.
type Event struct {
	// ID is the id of the request, if it has one. See LockRequest.
	ID      uuid.UUID
	OrderID uuid.UUID
	Kind    EventKind
	// SellerID is 0 for what the shop does by itself.
	SellerID int64
	// Count is the tickets concerned, and Other the order that they were moved to or from.
	Count int
	Other uuid.UUID
	Until *time.Time
}

// Note adds to an order's history.
func Note(ctx context.Context, tx *db.Tx, e Event) error {
	return sql.New(tx.Later()).Note(ctx, sql.NoteParams{
		ID: cmp.Or(e.ID, uuid.New()), OrderID: e.OrderID, Kind: string(e.Kind), SellerID: e.SellerID, Tickets: e.Count,
		OtherID: uuid.NullUUID{UUID: e.Other, Valid: e.Other != uuid.Nil}, Until: e.Until,
	})
}

// LockRequest returns the order and kind of the event that a request has led to, or nil.
// It comes before all other locks, and makes a repeat wait until tx has ended.
func LockRequest(ctx context.Context, tx *db.Tx, id uuid.UUID) (*Event, error) {
	if err := sql.New(tx).LockRequest(ctx, id.String()); err != nil {
		return nil, err
	}
	row, err := sql.New(tx).Event(ctx, id)
	if db.NoRows(err) {
		return nil, nil
	}
	return &Event{ID: id, OrderID: row.OrderID, Kind: EventKind(row.Kind)}, err
}

// Reserve numbers a new order and keeps it until a time, or moves the time of a locked one.
func Reserve(ctx context.Context, tx *db.Tx, id uuid.UUID, until time.Time) error {
	return sql.New(tx.Later()).Reserve(ctx, until, id)
}

// SetCollected says whether a locked order's tickets have been handed over.
func SetCollected(ctx context.Context, tx *db.Tx, id uuid.UUID, collected bool) error {
	return sql.New(tx).SetCollected(ctx, collected, id)
}
