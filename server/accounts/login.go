package accounts

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/ratelimit"
	"parkett/server/settings"
)

// The limits by account. They count unknown addresses too.
var (
	passwordsPerAccount = ratelimit.Limit{Name: "passwords", Count: 60, Period: 10 * time.Minute}
	mailsPerAddress     = ratelimit.Limit{Name: "mails-to", Count: 5, Period: 10 * time.Minute}
	welcomesPerAddress  = ratelimit.Limit{Name: "welcomes", Count: 3, Period: time.Hour}
	mailsPerSender      = ratelimit.Limit{Name: "mails-from", Count: 10, Period: time.Hour}
	changesPerAccount   = ratelimit.Limit{Name: "changes", Count: 60, Period: 10 * time.Minute}
)

// Credentials is a login by password.
type Credentials struct {
	Email    string `json:"email" required:"false"`
	Password string `json:"password" required:"false"`
	BotToken string `json:"botToken,omitempty" doc:"reCAPTCHA's token for the action login, where the venue uses it."`
}

// PasswordChange is a customer's own change of password.
type PasswordChange struct {
	CurrentPassword string `json:"currentPassword" required:"false" doc:"Not asked of an account that has none."`
	NewPassword
}

func (s *Service) limitNetwork(ctx context.Context, name string) error {
	limit := ratelimit.Limit{Name: name, Count: s.TriesPerMinute, Period: time.Minute}
	return s.Limiter.Take(ctx, limit, ratelimit.Network(httpx.NetworkAddress(ctx)))
}

// screen comes before any limit by account, so that a bot cannot use up a customer's tries.
func (s *Service) screen(ctx context.Context, action, botToken string) error {
	if err := s.limitNetwork(ctx, "network"); err != nil || s.BotCheck == nil {
		return err
	}
	return s.BotCheck.Verify(ctx, action, botToken)
}

// tryPassword counts the attempt before it looks at the password, so that guesses
// made at once get no more tries than guesses made in turn.
func (s *Service) tryPassword(ctx context.Context, venue settings.Venue, email, hash, password string, wrong error) error {
	if err := s.Limiter.Take(ctx, passwordsPerAccount, email); err != nil {
		return err
	}
	locked := fault.New(fault.Forbidden, "account_locked", "The account is locked after too many wrong passwords. Reset the password.")
	return s.Hasher.Turn(ctx, func() error {
		q := sql.New(s.Pool)
		attempts, err := q.CountAttempt(ctx, email, venue.MaxWrongPasswords)
		switch {
		case db.NoRows(err):
			return locked
		case err != nil:
			return err
		case PasswordMatches(hash, password):
			return q.ForgetAttempts(ctx, email)
		case attempts == venue.MaxWrongPasswords:
			return locked
		}
		return wrong
	})
}

func (s *Service) logInByPassword(ctx context.Context, venue settings.Venue, given Credentials) (Session, error) {
	email, err := cleanEmail(given.Email)
	if err != nil {
		return Session{}, err
	}
	if given.Password == "" {
		return Session{}, required("password")
	}
	if err := s.screen(ctx, "login", given.BotToken); err != nil {
		return Session{}, err
	}
	known, _, err := byEmail(ctx, s.Pool, email)
	if err != nil {
		return Session{}, err
	}
	failed := fault.New(fault.Unauthenticated, "login_failed", "The email address or the password is wrong.")
	if err := s.tryPassword(ctx, venue, email, known.PasswordHash, given.Password, failed); err != nil {
		return Session{}, err
	}
	return s.logIn(ctx, venue, func(tx *db.Tx) (uuid.UUID, error) {
		customer, err := Lock(ctx, tx, known.ID)
		// A reset that committed while the hash was worked out has already ended every other login.
		if err == nil && customer.passwordHash != known.PasswordHash {
			err = failed
		}
		return customer.ID, err
	})
}

// confirmOwner asks again for the password before a change that cannot be undone.
func (s *Service) confirmOwner(ctx context.Context, venue settings.Venue, password string) error {
	customer, err := owner(ctx)
	if err != nil || !customer.HasPassword {
		return err
	}
	if password == "" {
		return required("currentPassword")
	}
	wrong := fault.InvalidField("currentPassword", "password_wrong", "The current password is wrong.")
	return s.tryPassword(ctx, venue, customer.Email, customer.passwordHash, password, wrong)
}

func (s *Service) changePassword(ctx context.Context, venue settings.Venue, change PasswordChange) (Session, error) {
	if err := s.confirmOwner(ctx, venue, change.CurrentPassword); err != nil {
		return Session{}, err
	}
	if err := change.check(venue); err != nil {
		return Session{}, err
	}
	hash, err := s.Hasher.Hash(ctx, change.Password)
	if err != nil {
		return Session{}, err
	}
	return s.logIn(ctx, venue, func(tx *db.Tx) (uuid.UUID, error) {
		customer, err := lockOwner(ctx, tx, venue)
		if err != nil {
			return uuid.Nil, err
		}
		if err := replacePassword(ctx, tx, customer, hash); err != nil {
			return uuid.Nil, err
		}
		return customer.ID, s.send(ctx, tx, venue, letter{to: customer.Email, text: "passwordChanged"})
	})
}

// replacePassword ends every way in that the old password gave, and lifts a lock-out.
func replacePassword(ctx context.Context, tx *db.Tx, customer Customer, hash string) error {
	q := sql.New(tx)
	if err := q.SetPassword(ctx, hash, customer.ID); err != nil {
		return err
	}
	if err := q.LogOutEverywhere(ctx, customer.ID); err != nil {
		return err
	}
	if err := q.DeleteLinks(ctx, customer.ID, customer.Email); err != nil {
		return err
	}
	return q.ForgetAttempts(ctx, customer.Email)
}
