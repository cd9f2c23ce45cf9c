package promotions

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/promotions/internal/sql"
)

// lock keeps others from using or changing a code until tx ends. It comes before the seats in the lock order.
func lock(ctx context.Context, tx *db.Tx, id int64) (code, error) {
	if err := sql.New(tx.Later()).LockCode(ctx, id); err != nil {
		return code{}, err
	}
	return read(ctx, tx, id, "")
}

// Admit refuses unless the buyer can use a code now. The order that tx goes on to make is that use.
func (s *Service) Admit(ctx context.Context, tx *db.Tx, id int64, buyer line.Buyer) error {
	venue, err := s.Settings.Within(ctx, tx)
	if err != nil {
		return err
	}
	c, err := lock(ctx, tx, id)
	if err != nil {
		return err
	}
	if err := c.checkActive(venue); err != nil {
		return err
	}
	return c.checkUses(ctx, tx, buyer, uuid.Nil)
}

// Readmit is Admit for an order that lost its use before its payment came. The
// code was valid when the buyer was shown the price, so only the limits count.
func Readmit(ctx context.Context, tx *db.Tx, id int64, buyer line.Buyer) error {
	c, err := lock(ctx, tx, id)
	if err != nil {
		return err
	}
	return c.checkUses(ctx, tx, buyer, uuid.Nil)
}

func (c code) checkUses(ctx context.Context, q db.Querier, buyer line.Buyer, exceptBasket uuid.UUID) error {
	if c.MostUses == 0 && c.MostPerCustomer == 0 {
		return nil
	}
	params := sql.UsesParams{ID: c.ID, Email: buyer.Email, Accounts: []uuid.UUID{}, ExceptOrder: buyer.OrderID, ExceptBasket: exceptBasket}
	for _, account := range []uuid.NullUUID{buyer.CustomerID, buyer.BookerID} {
		if account.Valid {
			params.Accounts = append(params.Accounts, account.UUID)
		}
	}
	counted, err := sql.New(q).Uses(ctx, params)
	switch {
	case err != nil:
		return err
	case c.MostPerCustomer > 0 && counted.Own >= c.MostPerCustomer:
		return fault.New(fault.Conflict, "promo_code_used", "A customer can use the promo code at most %d times.", c.MostPerCustomer).
			With(fault.Facts{Field: "code", Max: c.MostPerCustomer})
	case c.MostUses > 0 && counted.Uses >= c.MostUses:
		return refusal(fault.Conflict, "promo_code_used_up", "The promo code has been used up.")
	}
	return nil
}
