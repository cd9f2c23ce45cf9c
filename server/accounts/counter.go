package accounts

import (
	"cmp"
	"context"
	"encoding/json"
	"hash/crc32"

	"github.com/google/uuid"

	"parkett/server/accounts/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

// CounterForm is what the box office enters about a customer. Only the name is required.
type CounterForm struct {
	Details
	Email   string  `json:"email" required:"false"`
	Address Address `json:"address" required:"false" doc:"The primary address."`
}

// Card is a customer as the box office sees them.
type Card struct {
	Customer
	Addresses []SavedAddress `json:"addresses"`
	Version   int64          `json:"version" doc:"Follows from the details, so it also changes when the customer edits them."`
}

// ForStaff words the refusal of ByID and Lock for a caller who is not the customer.
func ForStaff(err error) error {
	if fault.Code(err) == fault.Code(LoginRequired()) {
		return fault.New(fault.NotFound, "customer_not_found", "There is no such customer.")
	}
	return err
}

// CardOf returns a customer's card, or the refusal.
func CardOf(ctx context.Context, q db.Querier, id uuid.UUID) (card Card, err error) {
	if card.Customer, err = ByID(ctx, q, id); err != nil {
		return card, ForStaff(err)
	}
	if card.Addresses, err = Addresses(ctx, q, id); err != nil {
		return card, err
	}
	// A login changes nothing that staff edit.
	edited := card
	edited.EmailProven, edited.HasPassword, edited.CreatedAt = false, false, card.CreatedAt.UTC()
	encoded, err := json.Marshal(edited)
	card.Version = int64(crc32.ChecksumIEEE(encoded))
	return card, err
}

// OptionalEmail tidies an address that may be left out.
func OptionalEmail(typed string) (string, error) {
	if blank(typed) {
		return "", nil
	}
	return cleanEmail(typed)
}

// OptionalBooker is NewBooker for a walk-up, who need give no address, and without one no name.
func OptionalBooker(name, email string) (Booker, error) {
	if !blank(email) {
		return NewBooker(name, email)
	}
	if blank(name) {
		return Booker{}, nil
	}
	name, err := cleanName(name)
	return Booker{Name: name}, err
}

func (f CounterForm) clean(venue settings.Venue) (_ CounterForm, err error) {
	if f.Details, err = f.Details.clean(venue, false, cmp.Or(normalCountry(f.Address.Country), venue.DefaultCountry)); err != nil {
		return f, err
	}
	if f.Email, err = OptionalEmail(f.Email); err == nil && f.Address.begun() {
		f.Address, err = CleanAddress(venue, f.Address)
	}
	return f, err
}

func addressInUse(err error) error {
	if emailTaken(err) {
		return fault.ConflictField("email", "email_taken", "Another customer has that address.")
	}
	return err
}

// AddAtCounter makes a customer, unless one has the id already. With an address they can log in by a mailed link.
func AddAtCounter(ctx context.Context, tx *db.Tx, venue settings.Venue, id uuid.UUID, typed CounterForm) error {
	form, err := typed.clean(venue)
	if err != nil {
		return err
	}
	if added, err := sql.New(tx).AddAtCounter(ctx, id, form.Email); err != nil || added == 0 {
		return addressInUse(err)
	}
	return form.save(ctx, tx, Card{Customer: Customer{ID: id}})
}

// ChangeAtCounter stores a customer's details, unless they have changed since version was read.
func (s *Service) ChangeAtCounter(ctx context.Context, tx *db.Tx, venue settings.Venue, id uuid.UUID, version int64, typed CounterForm) error {
	if _, err := Lock(ctx, tx, id); err != nil {
		return ForStaff(err)
	}
	card, err := CardOf(ctx, tx, id)
	if err != nil {
		return err
	}
	if card.Version != version {
		return fault.Stale("customer")
	}
	form, err := typed.clean(venue)
	if err != nil {
		return err
	}
	if form.Email != card.Email {
		if err := s.readdress(ctx, tx, venue, card.Customer, form.Email); err != nil {
			return err
		}
	}
	return form.save(ctx, tx, card)
}

// readdress ends every way in that the old address gave, since it may have been a stranger's. The new one is unproven.
func (s *Service) readdress(ctx context.Context, tx *db.Tx, venue settings.Venue, customer Customer, email string) error {
	q := sql.New(tx)
	if err := q.SetUnprovenEmail(ctx, email, customer.ID); err != nil {
		return addressInUse(err)
	}
	if err := q.LogOutEverywhere(ctx, customer.ID); err != nil {
		return err
	}
	customer.EmailProven = customer.EmailProven && email != ""
	return s.leaveAddress(ctx, tx, venue, customer, email)
}

func (f CounterForm) save(ctx context.Context, tx *db.Tx, old Card) error {
	if err := f.store(ctx, tx, old.ID); err != nil {
		return err
	}
	keep := func(a SavedAddress, address Address) error {
		return storeAddress(ctx, tx, old.ID, db.ParseID(a.ID), AddressChange{Address: address, Primary: true, Billing: a.Billing, Delivery: a.Delivery})
	}
	switch {
	case len(old.Addresses) == 0 && f.Address.begun():
		return storeAddress(ctx, tx, old.ID, 0, AddressChange{Address: f.Address, Primary: true})
	case len(old.Addresses) == 0:
		return nil
	case f.Address.begun():
		return keep(old.Addresses[0], f.Address)
	}
	if err := sql.New(tx).DeleteAddress(ctx, db.ParseID(old.Addresses[0].ID)); err != nil || len(old.Addresses) == 1 {
		return err
	}
	return keep(old.Addresses[1], old.Addresses[1].Address)
}
