package accounts

import (
	"context"
	"math"

	"github.com/google/uuid"

	"parkett/server/accounts/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/settings"
)

// Erasure is the customer's word that the account should go.
type Erasure struct {
	CurrentPassword string `json:"currentPassword" required:"false" doc:"Not asked of an account that has none."`
}

// export returns all that is kept about the open account: one's own, or a member's who has no login.
func (s *Service) export(ctx context.Context, venue settings.Venue) (map[string]any, error) {
	if err := sessionFrom(ctx).checkInPerson(); err != nil {
		return nil, err
	}
	customer, login := CustomerFrom(ctx), sessionFrom(ctx).login.ID
	if customer.ID != login && !customer.DependsOn(login) {
		return nil, switchedAccount()
	}
	if err := s.Limiter.Take(ctx, changesPerAccount, login.String()); err != nil {
		return nil, err
	}
	data := map[string]any{"customer": customer}
	var err error
	if data["addresses"], err = Addresses(ctx, s.Pool, customer.ID); err != nil {
		return nil, err
	}
	if data["preferences"], err = preferences(ctx, s.Pool, venue, customer.ID, math.MaxInt32); err != nil {
		return nil, err
	}
	if data["household"], err = householdView(ctx, s.Pool, customer.ID); err != nil {
		return nil, err
	}
	for _, records := range s.records {
		if records.Export == nil {
			continue
		}
		if data[records.name], err = records.Export(ctx, s.Pool, customer); err != nil {
			return nil, err
		}
	}
	return data, nil
}

func (s *Service) erase(ctx context.Context, venue settings.Venue, erasure Erasure) (Session, error) {
	if err := s.confirmOwner(ctx, venue, erasure.CurrentPassword); err != nil {
		return Session{}, err
	}
	err := s.asOwner(ctx, venue, func(tx *db.Tx, customer Customer) error { return s.Erase(ctx, tx, customer.ID) })
	if err != nil {
		return Session{}, err
	}
	return s.logOut(ctx, venue)
}

// Erase takes along the members who have no login, since nobody else could reach them.
func (s *Service) Erase(ctx context.Context, tx *db.Tx, id uuid.UUID) error {
	if _, err := Lock(ctx, tx, id); err != nil {
		return err
	}
	members, err := Household(ctx, tx, id)
	if err != nil {
		return err
	}
	for _, member := range members {
		if member.DependsOn(id) {
			if err := s.eraseCustomer(ctx, tx, member.ID); err != nil {
				return err
			}
		}
	}
	return s.eraseCustomer(ctx, tx, id)
}

func (s *Service) eraseCustomer(ctx context.Context, tx *db.Tx, id uuid.UUID) error {
	customer, err := Lock(ctx, tx, id)
	if err != nil {
		return err
	}
	if err := s.tellRecords(ctx, tx, customer, func(r Records) hook { return r.Erase }); err != nil {
		return err
	}
	q := sql.New(tx)
	if err := q.LogOutEverywhere(ctx, id); err != nil {
		return err
	}
	if err := q.ForgetAttempts(ctx, customer.Email); err != nil {
		return err
	}
	return q.Erase(ctx, id)
}
