package accounts

import (
	"context"

	"github.com/google/uuid"
)

// OwnerFrom is CustomerFrom for what a household does not share. It refuses a caller who has switched account, and staff who act for the customer.
func OwnerFrom(ctx context.Context) (Customer, error) { return owner(ctx) }

// VisitingOwner is Visiting for what a household does not share. It names nobody
// for a guest, for a caller who has switched account, or for staff who act for the customer.
func (s *Service) VisitingOwner(ctx context.Context) (uuid.NullUUID, error) {
	session, err := s.VisitingSession(ctx)
	if err != nil || session.Customer == nil || session.SwitchedFrom != nil || session.OnBehalf != nil {
		return uuid.NullUUID{}, err
	}
	return uuid.NullUUID{UUID: session.Customer.ID, Valid: true}, nil
}
