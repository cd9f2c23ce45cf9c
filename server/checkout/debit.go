package checkout

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/settings"
)

// Debit makes a pending order, with an attempt that Collect pays under a mandate. Its lines claim no stock.
func Debit(ctx context.Context, tx *db.Tx, venue settings.Venue, draft orders.Draft, mandate payments.Mandate) (payments.Attempt, error) {
	order, err := orders.Create(ctx, tx, draft)
	if err != nil {
		return payments.Attempt{}, err
	}
	return payments.RecordDebit(ctx, tx, payments.Attempt{
		OrderID: order.ID, Amount: order.Total, Currency: order.Currency, Title: venue.Name, Language: order.Language,
	}, mandate)
}

// Collect asks for the money of an attempt that Debit made, and acts on the answer. The attempt
// stays open while a bank has yet to give one. It may run any number of times, and at once.
func (s *Service) Collect(ctx context.Context, id uuid.UUID) error {
	attempt, err := payments.ByID(ctx, s.Pool, id)
	if err != nil || attempt.State != payments.Open {
		return err
	}
	attempt, outcome, err := s.Gateway.Collect(ctx, attempt)
	if err != nil {
		return err
	}
	// Whoever opened it goes on with it.
	if err := s.conclude(ctx, attempt, outcome); !errors.Is(err, errPageOpened) {
		return err
	}
	return nil
}
