package accounts

import (
	"context"

	"github.com/google/uuid"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

// Agent is a member of staff who has a customer's account open.
type Agent struct {
	MemberID int64  `json:"-"`
	Name     string `json:"name"`
}

// FindAgent returns the member whose staff session has a hash, if this request shows that
// session and they may still act for customers. Otherwise it returns nil.
type FindAgent func(ctx context.Context, q db.Querier, staffSession []byte) (*Agent, error)

// OpenOnBehalf logs the visitor in as a customer for as long as a staff session lasts. The basket of another customer is emptied.
func (s *Service) OpenOnBehalf(ctx context.Context, customerID uuid.UUID, staffSession []byte) (Session, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return Session{}, err
	}
	if _, err := ByID(ctx, s.Pool, customerID); err != nil {
		return Session{}, ForStaff(err)
	}
	before, err := s.currentSession(ctx, venue)
	if err != nil {
		return Session{}, err
	}
	// Also that of the customer's own login, whose payment under way may have a saved card.
	if before.loginID.Valid && (before.loginID.UUID != customerID || before.OnBehalf == nil) && s.OnLeave != nil {
		if err := s.OnLeave(ctx, httpx.VisitorFrom(ctx)); err != nil {
			return Session{}, err
		}
	}
	return s.logInBy(ctx, venue, staffSession, func(tx *db.Tx) (uuid.UUID, error) {
		_, err := Lock(ctx, tx, customerID)
		return customerID, ForStaff(err)
	})
}

// checkInPerson refuses staff who act for the customer.
func (s Session) checkInPerson() error {
	if s.OnBehalf != nil {
		return fault.New(fault.Forbidden, "on_behalf", "Staff cannot do that for a customer.")
	}
	return nil
}
