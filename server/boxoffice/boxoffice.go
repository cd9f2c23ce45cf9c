// Package boxoffice owns the staff's work at the counter: finding customers and
// orders, notes, selling and reserving, tickets in the hand, and each seller's totals.
package boxoffice

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/access"
	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/catalogue"
	"parkett/server/checkout"
	"parkett/server/documents"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

// Service is the use cases of the box office.
type Service struct {
	Pool      *db.Pool
	Settings  *settings.Store
	Catalogue *catalogue.Catalogue
	Accounts  *accounts.Service
	Baskets   *basket.Service
	Checkout  *checkout.Service
	Documents *documents.Service
}

// Once is a request that does nothing when it is repeated.
type Once struct {
	ID uuid.UUID `json:"id" format:"uuid" doc:"Made by the caller, and new for each request. A repeat does nothing twice."`
}

func sellerOf(ctx context.Context) int64 { return access.CallerFrom(ctx).ID }

// idOf reads an id in a path. What is none names nothing.
func idOf(text string) uuid.UUID {
	id, err := uuid.Parse(text)
	if err != nil {
		return uuid.Nil
	}
	return id
}

func (o Once) check() error {
	if o.ID == uuid.Nil {
		return fault.InvalidField("id", "id_required", "The request needs an id of its own.")
	}
	return nil
}

func idReused() error {
	return fault.ConflictField("id", "id_reused", "The request's id has already been used for something else.")
}

// earlier returns the event that the request has led to before, or nil. It comes first in a transaction.
func (o Once) earlier(ctx context.Context, tx *db.Tx) (*orders.Event, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	return orders.LockRequest(ctx, tx, o.ID)
}
