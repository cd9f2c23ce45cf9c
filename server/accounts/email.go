package accounts

import (
	"context"

	"parkett/server/accounts/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

// EmailChange asks for the link that proves an address.
type EmailChange struct {
	Email           string `json:"email" required:"false" doc:"A new address, or the present one to have its link sent again."`
	CurrentPassword string `json:"currentPassword" required:"false" doc:"Needed for a new address."`
}

// requestEmail changes nothing until the link is used, and does not say whether the address is taken.
func (s *Service) requestEmail(ctx context.Context, venue settings.Venue, change EmailChange) (Sent, error) {
	customer, err := owner(ctx)
	if err != nil {
		return Sent{}, err
	}
	email, err := cleanEmail(change.Email)
	if err != nil {
		return Sent{}, err
	}
	if email != customer.Email {
		if err := s.confirmOwner(ctx, venue, change.CurrentPassword); err != nil {
			return Sent{}, err
		}
	}
	if err := s.mayMailFor(ctx, email); err != nil {
		return Sent{}, err
	}
	return Sent{Email: email}, s.asOwner(ctx, venue, func(tx *db.Tx, customer Customer) error {
		holder, taken, err := byEmail(ctx, tx, email)
		if err != nil {
			return err
		}
		if taken && holder.ID != customer.ID {
			return s.send(ctx, tx, venue, letter{to: email, text: "taken", path: "/reset-password"})
		}
		return s.sendLink(ctx, tx, venue, purposeConfirm, customer.ID, letter{to: email, text: "confirm"})
	})
}

// confirmEmail needs the login as well as the link. With the link alone, the
// owner of an address could be led to prove it for a stranger's account.
func (s *Service) confirmEmail(ctx context.Context, venue settings.Venue, given Token) (Session, error) {
	link, err := s.findLink(ctx, given.Token, purposeConfirm)
	if err != nil {
		return Session{}, err
	}
	err = s.asOwner(ctx, venue, func(tx *db.Tx, customer Customer) error {
		if customer.ID != link.CustomerID {
			return linkForAnother()
		}
		if err := useLink(ctx, tx, link); err != nil {
			return err
		}
		if link.SentTo != customer.Email {
			if err := s.leaveAddress(ctx, tx, venue, customer, link.SentTo); err != nil {
				return err
			}
		}
		return s.prove(ctx, tx, customer, link.SentTo)
	})
	if err != nil {
		return Session{}, err
	}
	return s.currentSession(ctx, venue)
}

// leaveAddress withdraws the links sent to the old address, and tells it of the change.
func (s *Service) leaveAddress(ctx context.Context, tx *db.Tx, venue settings.Venue, customer Customer, next string) error {
	// An unproven address may be a stranger's, who should not learn the new one.
	if err := sql.New(tx).DeleteLinks(ctx, customer.ID, ""); err != nil || !customer.EmailProven {
		return err
	}
	return s.send(ctx, tx, venue, letter{to: customer.Email, text: "emailChanged", other: next})
}

// prove makes email the proven address of a locked customer.
func (s *Service) prove(ctx context.Context, tx *db.Tx, customer Customer, email string) error {
	if customer.EmailProven && customer.Email == email {
		return nil
	}
	err := sql.New(tx).ProveEmail(ctx, email, customer.ID)
	if emailTaken(err) {
		return fault.New(fault.Conflict, "email_taken", "Another account has that address now.")
	}
	if err != nil {
		return err
	}
	customer.Email, customer.EmailProven = email, true
	return s.tellRecords(ctx, tx, customer, func(r Records) hook { return r.EmailProven })
}

func linkForAnother() error {
	return fault.New(fault.Forbidden, "link_for_another", "The link is for another account than the one that is logged in.")
}
