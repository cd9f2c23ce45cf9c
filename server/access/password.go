package access

import (
	"context"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parkett/server/access/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

const (
	minPassword = 12
	maxPassword = 200
)

// Proof shows again that the caller is the member, and not someone at their screen.
type Proof struct {
	CurrentPassword string `json:"currentPassword" required:"false"`
	Code            string `json:"code,omitempty" doc:"Asked of a member who has TOTP."`
}

// PasswordChange is a member's own change of password.
type PasswordChange struct {
	Proof
	Password string `json:"password" required:"false"`
}

func passwordRequired(field string) error {
	return fault.InvalidField(field, "staff_password_required", "The password is required.")
}

func checkPassword(password string) error {
	if length := utf8.RuneCountInString(norm.NFC.String(password)); length < minPassword || length > maxPassword {
		return fault.New(fault.Invalid, "staff_password_length", "A password is %d to %d characters.", minPassword, maxPassword).
			With(fault.Facts{Field: "password", Min: minPassword, Max: maxPassword})
	}
	return nil
}

// prove checks the caller's proof, and returns them as they were then.
func (s *Service) prove(ctx context.Context, proof Proof) (sql.StaffMember, error) {
	member, err := memberByID(ctx, s.Pool, CallerFrom(ctx).ID)
	if err != nil {
		return member, err
	}
	if proof.CurrentPassword == "" {
		return member, passwordRequired("currentPassword")
	}
	wrong := fault.InvalidField("currentPassword", "staff_password_wrong", "The current password is wrong.")
	if err := s.tryPassword(ctx, member.Email, member.PasswordHash, proof.CurrentPassword, wrong); err != nil {
		return member, err
	}
	return member, s.tryCode(ctx, member, proof.Code)
}

// changePassword ends the member's other sessions.
func (s *Service) changePassword(ctx context.Context, change PasswordChange) error {
	if err := checkPassword(change.Password); err != nil {
		return err
	}
	member, err := s.prove(ctx, change.Proof)
	if err != nil {
		return err
	}
	hash, err := s.Hasher.Hash(ctx, change.Password)
	if err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if err := lockUnchanged(ctx, tx, member, loginRequired()); err != nil {
			return err
		}
		if err := replacePassword(ctx, tx, member, hash, CallerFrom(ctx).session); err != nil {
			return err
		}
		return s.send(ctx, tx, member.Email, passwordChanged, nil)
	})
}

// replacePassword ends the member's links and all sessions but the kept one. It
// lifts a lock on the password, and not one on the code.
func replacePassword(ctx context.Context, tx *db.Tx, member sql.StaffMember, hash string, keptSession []byte) error {
	q := sql.New(tx)
	if err := q.SetPassword(ctx, hash, member.ID); err != nil {
		return err
	}
	if err := q.EndSessions(ctx, member.ID, keptSession); err != nil {
		return err
	}
	if err := q.DeleteLinks(ctx, member.ID); err != nil {
		return err
	}
	return q.ForgetAttempts(ctx, member.Email, byPassword)
}

// Enrol adds a member with a password's hash, unless the address has ever been a member's. It is for invented staff.
func Enrol(ctx context.Context, tx *db.Tx, email, name string, role Role, passwordHash string) error {
	if known, err := sql.New(tx).WasEverMember(ctx, email); err != nil || known {
		return err
	}
	member, err := AddMember(ctx, tx, email, name, role)
	if err != nil {
		return err
	}
	return sql.New(tx).SetPassword(ctx, passwordHash, member.ID)
}
