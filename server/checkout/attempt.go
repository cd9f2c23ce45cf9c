package checkout

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/basket"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

const backPath = "/back"

// checkCardHolder keeps staff, and a visitor who has switched to another member's account, from the account's cards.
func (v visit) checkCardHolder(choice payments.Choice) error {
	if (choice.CardID != "" || choice.SaveCard) && v.owner != v.customerID() {
		return fault.New(fault.Forbidden, "switched_account", "Only the account's owner can use or save its cards.")
	}
	return nil
}

func (v visit) payer() payments.Payer {
	return payments.Payer{Customer: v.customerID(), Rehearsal: v.rehearsal != 0}
}

// resume returns the payment under way if it is the one that is wanted, and
// otherwise a staleAttempt. A choice that is refused leaves it as it is.
func (s *Service) resume(
	ctx context.Context, tx *db.Tx, venue settings.Venue, id uuid.UUID, payer payments.Payer, request Request,
) (payments.Attempt, error) {
	attempt, err := payments.ByID(ctx, tx, id)
	if err != nil {
		return attempt, err
	}
	charge := request.ExpectedTotal - request.ExpectedDeducted
	if charge == 0 {
		return attempt, staleAttempt{id: id}
	}
	terms, err := s.Gateway.Terms(ctx, tx, venue, payer, charge, request.Payment)
	if err == nil && !attempt.Serves(charge, terms) {
		err = staleAttempt{id: id}
	}
	return attempt, err
}

// freeze records an attempt to pay an order, and keeps the basket and its balances as they are meanwhile.
func (s *Service) freeze(
	ctx context.Context, tx *db.Tx, venue settings.Venue, b *basket.Basket, order orders.Order, choice payments.Choice,
) (payments.Attempt, error) {
	attempt, err := s.attemptAt(ctx, tx, venue, order, payments.Payer{Customer: order.CustomerID, Rehearsal: order.RehearsalID != 0}, choice)
	if err != nil {
		return attempt, err
	}
	if err := prepayment(order, attempt.ID).Hold(ctx, tx); err != nil {
		return attempt, err
	}
	return attempt, s.Baskets.Freeze(ctx, tx, b, attempt.ID)
}

func (s *Service) attemptAt(
	ctx context.Context, tx *db.Tx, venue settings.Venue, order orders.Order, payer payments.Payer, choice payments.Choice,
) (payments.Attempt, error) {
	provider, err := s.Gateway.ProviderFor(payer)
	if err != nil {
		return payments.Attempt{}, err
	}
	terms, err := s.Gateway.Terms(ctx, tx, venue, payer, order.Charge(), choice)
	if err != nil {
		return payments.Attempt{}, err
	}
	link := order.URL(httpx.Origin(ctx))
	return payments.Record(ctx, tx, payments.Attempt{
		OrderID: order.ID, Provider: provider, Amount: order.Charge(), Currency: order.Currency, Terms: terms,
		Title: venue.Name, Email: order.Booker.Email, ReturnURL: link, BackURL: link + backPath, Language: order.Language,
	})
}
