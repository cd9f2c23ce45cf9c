package access

import (
	"context"
	"time"

	"parkett/server/access/internal/sql"
	"parkett/server/accounts"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/ratelimit"
)

const (
	maxWrongAttempts = 10
	// A lock ends by itself, since anyone who knows an address can cause one.
	lockRest = 15 * time.Minute

	byPassword = "password"
	byCode     = "code"
)

var passwordsPerAddress = ratelimit.Limit{Name: "staff-passwords", Count: 60, Period: time.Minute}

// attempt counts before it checks, so that guesses made at once get no more tries than guesses made in turn.
func (s *Service) attempt(ctx context.Context, email, factor string, wrong error, check func() (bool, error)) error {
	minutes := int(lockRest.Minutes())
	locked := fault.New(fault.Forbidden, "staff_locked", "There have been too many wrong attempts. Try again in %d minutes.", minutes).
		With(fault.Facts{Max: minutes})
	q := sql.New(s.Pool)
	attempts, err := q.CountAttempt(ctx, sql.CountAttemptParams{Email: email, Factor: factor, Most: maxWrongAttempts, RestSeconds: lockRest.Seconds()})
	if db.NoRows(err) {
		return locked
	}
	if err != nil {
		return err
	}
	switch right, err := check(); {
	case err != nil:
		return err
	case right:
		return q.ForgetAttempts(ctx, email, factor)
	case attempts >= maxWrongAttempts:
		return locked
	}
	return wrong
}

// tryPassword takes as long with an empty hash as with a real one.
func (s *Service) tryPassword(ctx context.Context, email, hash, password string, wrong error) error {
	if err := s.Limiter.Take(ctx, passwordsPerAddress, email); err != nil {
		return err
	}
	return s.Hasher.Turn(ctx, func() error {
		return s.attempt(ctx, email, byPassword, wrong, func() (bool, error) { return accounts.PasswordMatches(hash, password), nil })
	})
}

// tryCode spends a code from the member's app, or a recovery code. A member without TOTP needs none.
func (s *Service) tryCode(ctx context.Context, member sql.StaffMember, typed string) error {
	code := cleanCode(typed)
	switch {
	case member.TotpSecret == "":
		return nil
	case code == "":
		return fault.InvalidField("code", "totp_code_required", "Give the code from your authenticator app, or a recovery code.")
	}
	q := sql.New(s.Pool)
	if len(code) == recoveryLength {
		return s.attempt(ctx, member.Email, byCode, codeWrong(), func() (bool, error) {
			used, err := q.UseRecoveryCode(ctx, member.ID, hashOf(code))
			return used == 1, err
		})
	}
	key, err := s.Seal.open(member.TotpSecret)
	if err != nil {
		return err
	}
	return s.attempt(ctx, member.Email, byCode, codeWrong(), func() (bool, error) {
		step := stepOf(key, code)
		if step == 0 {
			return false, nil
		}
		used, err := q.UseStep(ctx, step, member.ID, member.TotpSecret)
		return used == 1, err
	})
}

func codeWrong() error {
	return fault.InvalidField("code", "totp_code_wrong", "The code is wrong, too old or used already.")
}
