package accounts

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"parkett/server/accounts/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

// Registration is a new customer.
type Registration struct {
	Details
	Email    string  `json:"email" required:"false"`
	Password string  `json:"password" required:"false"`
	Address  Address `json:"address" required:"false"`
	Answers
	BotToken string `json:"botToken,omitempty" doc:"reCAPTCHA's token for the action register, where the venue uses it."`
}

func (r Registration) clean(venue settings.Venue) (_ Registration, err error) {
	if r.Email, err = cleanEmail(r.Email); err != nil {
		return r, err
	}
	if err := checkPassword(venue, r.Password); err != nil {
		return r, err
	}
	if r.Details, err = r.Details.clean(venue, true, normalCountry(r.Address.Country)); err != nil {
		return r, err
	}
	if venue.AddressRequired || r.Address.begun() {
		r.Address, err = CleanAddress(venue, r.Address)
	}
	if missing, ok := errors.AsType[*fault.Error](err); ok && missing.Code == "field_required" && !venue.AddressRequired {
		return r, fault.InvalidField(missing.Facts.Field, "address_incomplete", "Please complete all address fields if providing an address.")
	}
	if err != nil {
		return r, err
	}
	return r, r.check(venue)
}

// register logs the new customer in at once, so that a basket need not wait for a mail.
func (s *Service) register(ctx context.Context, venue settings.Venue, typed Registration) (Session, error) {
	r, err := typed.clean(venue)
	if err != nil {
		return Session{}, err
	}
	if err := s.screen(ctx, "register", r.BotToken); err != nil {
		return Session{}, err
	}
	// Else registering and erasing in turn could flood a stranger with mail.
	mailed := s.CanMailLinks && s.Limiter.Take(ctx, welcomesPerAddress, r.Email) == nil
	hash, err := s.Hasher.Hash(ctx, r.Password)
	if err != nil {
		return Session{}, err
	}
	return s.logIn(ctx, venue, func(tx *db.Tx) (uuid.UUID, error) {
		id, err := r.store(ctx, tx, venue, hash)
		if err != nil || !mailed {
			return id, err
		}
		return id, s.sendLink(ctx, tx, venue, purposeConfirm, id, letter{to: r.Email, text: "confirm"})
	})
}

func (r Registration) store(ctx context.Context, tx *db.Tx, venue settings.Venue, hash string) (uuid.UUID, error) {
	id, err := sql.New(tx).AddCustomer(ctx, r.Email, hash, uuid.NullUUID{})
	if emailTaken(err) {
		return id, fault.ConflictField("email", "register_failed", "There is probably an account with this address. Reset its password.")
	}
	if err != nil {
		return id, err
	}
	if err := r.Details.store(ctx, tx, id); err != nil {
		return id, err
	}
	if r.Address.begun() {
		if err := storeAddress(ctx, tx, id, 0, AddressChange{Address: r.Address, Primary: true}); err != nil {
			return id, err
		}
	}
	if err := r.record(ctx, tx, venue, id, id, "register"); err != nil {
		return id, err
	}
	return id, sql.New(tx).ForgetAttempts(ctx, r.Email)
}

// Enrol makes a customer whose address is taken as proven, with household members
// who have no login. It sends no mail.
func Enrol(ctx context.Context, tx *db.Tx, venue settings.Venue, typed Registration, members ...Details) error {
	r, err := typed.clean(venue)
	if err != nil {
		return err
	}
	id, err := r.store(ctx, tx, venue, HashPassword(r.Password))
	if err != nil {
		return err
	}
	for _, member := range members {
		if err := addDependant(ctx, tx, venue, id, member); err != nil {
			return err
		}
	}
	return sql.New(tx).ProveEmail(ctx, r.Email, id)
}
