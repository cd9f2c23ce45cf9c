// Package accessscheme owns the scheme for customers with access needs: the codes that staff
// issue, who has registered one, and what customers have said that they need.
package accessscheme

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/accessscheme/internal/sql"
	"parkett/server/accounts"
	"parkett/server/forms"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

const (
	maxWrongCodes = 5
	rest          = 15 * time.Minute
)

// Scheme is the use cases of the access scheme.
type Scheme struct {
	Pool     *db.Pool
	Settings *settings.Store
}

// State says whether a registration gives the scheme's prices and places.
type State string

// The states.
const (
	Active  State = "active"
	Expired State = "expired"
	// Renamed is a registration on an account whose name is no longer the code's.
	Renamed State = "renamed"
	// Unused is a code that nobody has registered.
	Unused State = "unused"
)

// Code is a registration code, and how it stands.
type Code struct {
	ID           uuid.UUID  `json:"id"`
	Code         string     `json:"code"`
	Name         string     `json:"name"`
	State        State      `json:"state" enum:"active,expired,renamed,unused"`
	IssuedAt     time.Time  `json:"issuedAt"`
	ExpiresAt    *time.Time `json:"expiresAt,omitempty"`
	RegisteredAt *time.Time `json:"registeredAt,omitempty"`
	CustomerID   string     `json:"customerId,omitempty"`
}

// Needs is what a customer wants the box office to know.
type Needs struct {
	Needs []string `json:"needs" maxItems:"20" enum:"wheelchair,stepFree,aisle,companion,assistanceDog,hearingLoop,signLanguage,captions,audioDescription,quiet"`
	Note  string   `json:"note" required:"false"`
}

// Standing is a customer's part in the scheme.
type Standing struct {
	Registration *Code `json:"registration,omitempty"`
	Needs
}

// describe takes the customer who has registered the code, if anyone has.
func describe(row sql.AccessCode, expired bool, holder accounts.Customer) Code {
	code := Code{
		ID: row.ID, Code: showCode(row.Code), Name: row.FirstName + " " + row.LastName, State: Active,
		IssuedAt: row.IssuedAt, ExpiresAt: row.ExpiresAt, RegisteredAt: row.RegisteredAt,
	}
	if row.CustomerID.Valid {
		code.CustomerID = holder.ID.String()
	}
	switch {
	case expired:
		code.State = Expired
	case !row.CustomerID.Valid:
		code.State = Unused
	case !sameName(row.FirstName, row.LastName, holder):
		code.State = Renamed
	}
	return code
}

// Registered reports whether a customer has the scheme's prices and places just now.
func Registered(ctx context.Context, q db.Querier, customerID uuid.UUID) (bool, error) {
	row, err := sql.New(q).CodeOf(ctx, customerID)
	if db.NoRows(err) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	// Through q, which may be a transaction, and only for the few who have a code.
	venue, err := settings.Read(ctx, q)
	if err != nil || !venue.AccessScheme {
		return false, err
	}
	customer, err := accounts.ByID(ctx, q, customerID)
	return err == nil && describe(row.AccessCode, row.Expired, customer).State == Active, err
}

func standingOf(ctx context.Context, q db.Querier, customer accounts.Customer) (standing Standing, err error) {
	switch row, err := sql.New(q).CodeOf(ctx, customer.ID); {
	case err == nil:
		standing.Registration = new(describe(row.AccessCode, row.Expired, customer))
	case !db.NoRows(err):
		return standing, err
	}
	needs, err := sql.New(q).NeedsOf(ctx, customer.ID)
	if db.NoRows(err) {
		err = nil
	}
	standing.Needs = Needs{Needs: append([]string{}, needs.Needs...), Note: needs.Note}
	return standing, err
}

// change does some work for a locked customer, and returns how they then stand.
func (s *Scheme) change(ctx context.Context, id uuid.UUID, work func(*sql.Queries, accounts.Customer) error) (standing Standing, err error) {
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		customer, err := accounts.Lock(ctx, tx, id)
		if err == nil {
			err = work(sql.New(tx), customer)
		}
		if err == nil {
			standing, err = standingOf(ctx, tx, customer)
		}
		return err
	})
	return standing, err
}

// register counts the attempt before it looks, so that guesses made at once get no more tries than guesses made in turn.
func (s *Scheme) register(ctx context.Context, id uuid.UUID, typed string) (Standing, error) {
	code := readCode(typed)
	if len(code) != codeLength {
		return Standing{}, invalidCode()
	}
	_, err := sql.New(s.Pool).CountAttempt(ctx, id, rest.Seconds(), maxWrongCodes)
	if db.NoRows(err) {
		minutes := int(rest.Minutes())
		refusal := fault.New(fault.TooMany, "access_attempts", "There have been too many wrong codes. Try again in %d minutes.", minutes)
		refusal.RetryAfter = rest
		return Standing{}, refusal.With(fault.Facts{Field: "code", Max: minutes})
	}
	if err != nil {
		return Standing{}, err
	}
	return s.change(ctx, id, func(q *sql.Queries, customer accounts.Customer) error {
		row, err := q.LockCode(ctx, code)
		switch {
		case db.NoRows(err), row.CustomerID.Valid && row.CustomerID.UUID != id:
			return invalidCode()
		case err != nil:
			return err
		case !sameName(row.FirstName, row.LastName, customer):
			return fault.InvalidField("code", "access_code_unverified", "The access code could not be verified. It must match the name on the account.")
		case row.CustomerID.Valid:
			// Only this attempt is forgiven, or one's own code would buy guesses at others'.
			return q.ForgiveAttempt(ctx, id)
		}
		return errors.Join(q.ForgiveAttempt(ctx, id), q.Unregister(ctx, id), q.Register(ctx, id, row.ID))
	})
}

func invalidCode() error {
	return fault.InvalidField("code", "access_code_invalid", "Invalid access code.")
}

func (s *Scheme) setNeeds(ctx context.Context, venue settings.Venue, id uuid.UUID, given Needs) (Standing, error) {
	note, err := forms.CleanText("note", given.Note, venue.NoteCharacters)
	if err != nil {
		return Standing{}, err
	}
	needs := append([]string{}, slices.Compact(slices.Sorted(slices.Values(given.Needs)))...)
	return s.change(ctx, id, func(q *sql.Queries, _ accounts.Customer) error {
		if len(needs) == 0 && note == "" {
			return q.DeleteNeeds(ctx, id)
		}
		return q.SetNeeds(ctx, id, needs, note)
	})
}

// Records is the scheme's part in a customer's data.
func Records() accounts.Records {
	return accounts.Records{
		Export: func(ctx context.Context, q db.Querier, c accounts.Customer) (any, error) {
			return standingOf(ctx, q, c)
		},
		Erase: func(ctx context.Context, tx *db.Tx, c accounts.Customer) error {
			q := sql.New(tx)
			return errors.Join(q.DeleteCodeOf(ctx, c.ID), q.DeleteNeeds(ctx, c.ID), q.ForgetAttempts(ctx, c.ID))
		},
		Reclaimed: func(ctx context.Context, tx *db.Tx, c accounts.Customer) error {
			q := sql.New(tx)
			return errors.Join(q.Unregister(ctx, c.ID), q.DeleteNeeds(ctx, c.ID), q.ForgetAttempts(ctx, c.ID))
		},
	}
}
