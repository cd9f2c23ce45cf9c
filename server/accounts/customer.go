package accounts

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgconn"

	"parkett/server/accounts/internal/sql"
	"parkett/server/platform/db"
)

// Customer is a person with an account, or a household member without a login.
type Customer struct {
	ID          uuid.UUID `json:"id"`
	Email       string    `json:"email" doc:"Empty for a customer who has no login."`
	EmailProven bool      `json:"emailProven"`
	HasPassword bool      `json:"hasPassword"`
	Title       string    `json:"title"`
	Prefix      string    `json:"prefix"`
	FirstName   string    `json:"firstName"`
	MiddleName  string    `json:"middleName"`
	LastName    string    `json:"lastName"`
	Phone       string    `json:"phone" doc:"With its country code."`
	Mobile      string    `json:"mobile"`
	BirthYear   int       `json:"birthYear" doc:"0 if not given, as are the month and day."`
	BirthMonth  int       `json:"birthMonth"`
	BirthDay    int       `json:"birthDay"`
	CreatedAt   time.Time `json:"createdAt"`

	passwordHash  string
	guardian      uuid.NullUUID
	guardianEmail string
}

// Name is the first and last name.
func (c Customer) Name() string { return strings.TrimSpace(c.FirstName + " " + c.LastName) }

// Booker is the customer as an order names them. Mail for a member without a login goes to whoever added them.
func (c Customer) Booker() Booker {
	return Booker{Name: c.Name(), Email: cmp.Or(c.Email, c.guardianEmail)}
}

// DependsOn reports whether the customer has no login, and is looked after by the other.
func (c Customer) DependsOn(other uuid.UUID) bool {
	return c.guardian.Valid && c.guardian.UUID == other
}

func customers(ctx context.Context, q db.Querier, ids ...uuid.UUID) ([]Customer, error) {
	rows, err := sql.New(q).Customers(ctx, ids)
	found := make([]Customer, len(rows))
	for i, row := range rows {
		c := row.Customer
		found[i] = Customer{
			ID: c.ID, Email: c.Email, EmailProven: c.EmailProven, HasPassword: c.PasswordHash != "",
			Title: c.Title, Prefix: c.Prefix, FirstName: c.FirstName, MiddleName: c.MiddleName, LastName: c.LastName,
			Phone: ShowPhone(c.Phone), Mobile: ShowPhone(c.Mobile),
			BirthYear: c.BirthYear, BirthMonth: c.BirthMonth, BirthDay: c.BirthDay, CreatedAt: c.CreatedAt,
			passwordHash: c.PasswordHash, guardian: c.GuardianID, guardianEmail: row.GuardianEmail,
		}
	}
	return found, err
}

// ByID returns a customer. One who has been erased gives login_required.
func ByID(ctx context.Context, q db.Querier, id uuid.UUID) (Customer, error) {
	found, err := customers(ctx, q, id)
	if err != nil || len(found) == 0 {
		return Customer{}, cmp.Or(err, LoginRequired())
	}
	return found[0], nil
}

// Lock returns a customer and keeps others from changing them until tx ends. It comes first in the lock order.
func Lock(ctx context.Context, tx *db.Tx, id uuid.UUID) (Customer, error) {
	if _, err := sql.New(tx).LockCustomers(ctx, []uuid.UUID{id}); err != nil {
		return Customer{}, err
	}
	return ByID(ctx, tx, id)
}

// withCustomer runs work in a transaction that has locked the customer.
func (s *Service) withCustomer(ctx context.Context, id uuid.UUID, work func(*db.Tx, Customer) error) error {
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		customer, err := Lock(ctx, tx, id)
		if err != nil {
			return err
		}
		return work(tx, customer)
	})
}

// ByProvenEmail returns the customer who has shown that an address, as NewBooker tidies it, is theirs.
func ByProvenEmail(ctx context.Context, q db.Querier, email string) (uuid.NullUUID, error) {
	row, found, err := byEmail(ctx, q, email)
	if !found || !row.EmailProven {
		return uuid.NullUUID{}, err
	}
	return uuid.NullUUID{UUID: row.ID, Valid: true}, nil
}

func byEmail(ctx context.Context, q db.Querier, email string) (_ sql.Customer, found bool, _ error) {
	row, err := sql.New(q).ByEmail(ctx, email)
	if db.NoRows(err) {
		return row, false, nil
	}
	return row, err == nil, err
}

func emailTaken(err error) bool {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && refusal.ConstraintName == "one_customer_an_email"
}
