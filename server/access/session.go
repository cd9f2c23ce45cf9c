package access

import (
	"context"
	"crypto/rand"
	"net/http"
	"time"

	"parkett/server/access/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

// Credentials is a login.
type Credentials struct {
	Email    string `json:"email" required:"false"`
	Password string `json:"password" required:"false"`
	Code     string `json:"code,omitempty" doc:"From the authenticator app, or a recovery code. Asked for with totp_code_required."`
}

// withCookie is an answer that sets or clears the staff cookie.
type withCookie struct {
	Cookie http.Cookie `header:"Set-Cookie"`
}

// logIn answers alike for an unknown address and a wrong password.
func (s *Service) logIn(ctx context.Context, given Credentials) (session *withCookie, err error) {
	email, err := cleanEmail(given.Email)
	if err != nil {
		return nil, err
	}
	if given.Password == "" {
		return nil, passwordRequired("password")
	}
	if err := s.limitNetwork(ctx); err != nil {
		return nil, err
	}
	known, err := sql.New(s.Pool).MemberByEmail(ctx, email)
	if err != nil && !db.NoRows(err) {
		return nil, err
	}
	failed := fault.New(fault.Unauthenticated, "staff_login_failed", "The email address or the password is wrong.")
	if err := s.tryPassword(ctx, email, known.PasswordHash, given.Password, failed); err != nil {
		return nil, err
	}
	if err := s.tryCode(ctx, known, given.Code); err != nil {
		return nil, err
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) (err error) {
		if err := lockUnchanged(ctx, tx, known, failed); err != nil {
			return err
		}
		session, err = s.startSession(ctx, tx, known.ID, "logInStaff", "Log in")
		return err
	})
	return session, err
}

// lockUnchanged refuses if the member was removed, or their password or app changed, while those were checked.
func lockUnchanged(ctx context.Context, tx *db.Tx, checked sql.StaffMember, refusal error) error {
	now, err := sql.New(tx).LockMember(ctx, checked.ID)
	if db.NoRows(err) || err == nil && (now.PasswordHash != checked.PasswordHash || now.TotpSecret != checked.TotpSecret) {
		return refusal
	}
	return err
}

// startSession enters the login in the audit log itself, since no gate stands before the open routes.
func (s *Service) startSession(ctx context.Context, tx *db.Tx, memberID int64, action, summary string) (*withCookie, error) {
	venue, err := s.Settings.Within(ctx, tx)
	if err != nil {
		return nil, err
	}
	secret, life := rand.Text(), time.Duration(venue.StaffSessionHours)*time.Hour
	if err := sql.New(tx).AddSession(ctx, hashOf(secret), memberID, life.Seconds()); err != nil {
		return nil, err
	}
	entry := newEntry(viaSession, "login", action, summary, "")
	entry.MemberID = memberID
	return &withCookie{httpx.Cookie(ctx, httpx.StaffCookie, secret, life)}, sql.New(tx).AddEntry(ctx, entry)
}

func callerBySession(ctx context.Context, q db.Querier, secret string) (Caller, error) {
	hash := hashOf(secret)
	row, err := sql.New(q).Session(ctx, hash)
	if db.NoRows(err) {
		return Caller{}, loginRequired()
	}
	return Caller{Member: memberFrom(row.StaffMember), session: hash, lacksTOTP: row.RequireTotp && row.StaffMember.TotpSecret == ""}, err
}
