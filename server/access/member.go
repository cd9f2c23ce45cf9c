// Package access owns the venue's staff: who they are, how they prove it, and what each role may do.
package access

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"parkett/server/access/internal/sql"
	"parkett/server/accounts"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

// Role is what a member of staff is trusted with.
type Role string

// The roles.
const (
	Admin     Role = "admin"
	BoxOffice Role = "box-office"
	Monitor   Role = "monitor"
	Door      Role = "door"
)

// Roles are those that a member can have.
var Roles = []Role{Admin, BoxOffice, Monitor, Door}

// ParseRole reads a role as people type it, such as "Box office".
func ParseRole(typed string) (Role, error) {
	words := strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool { return strings.ContainsRune(" \t\r\n-_", r) })
	if role := Role(strings.Join(words, "-")); slices.Contains(Roles, role) {
		return role, nil
	}
	return "", fault.InvalidField("role", "role_invalid", "There is no role %.40q. The roles are %q.", typed, Roles)
}

// Member is one of the staff.
type Member struct {
	ID          int64
	Email, Name string
	Role        Role
	Since       time.Time
}

// String names a member in the audit log.
func (m Member) String() string { return fmt.Sprintf("%s <%s>, %s", m.Name, m.Email, m.Role) }

func memberFrom(row sql.StaffMember) Member {
	return Member{ID: row.ID, Email: row.Email, Name: row.Name, Role: Role(row.Role), Since: row.CreatedAt}
}

// AddMember tidies a name and an address as people type them, and refuses an address that a member has already.
func AddMember(ctx context.Context, tx *db.Tx, email, name string, role Role) (Member, error) {
	person, err := accounts.NewBooker(name, email)
	if err != nil {
		return Member{}, err
	}
	row, err := sql.New(tx).AddMember(ctx, person.Email, person.Name, string(role))
	if db.NoRows(err) {
		err = fault.ConflictField("email", "staff_exists", "%s is a member of staff already.", person.Email)
	}
	return memberFrom(row), err
}

// Members lists the present staff by address.
func Members(ctx context.Context, q db.Querier) ([]Member, error) {
	rows, err := sql.New(q).Members(ctx)
	members := make([]Member, len(rows))
	for i, row := range rows {
		members[i] = memberFrom(row)
	}
	return members, err
}

// FindMember returns the present member with an address, or the refusal.
func FindMember(ctx context.Context, q db.Querier, email string) (Member, error) {
	email, err := cleanEmail(email)
	if err != nil {
		return Member{}, err
	}
	row, err := sql.New(q).MemberByEmail(ctx, email)
	if db.NoRows(err) {
		err = fault.New(fault.NotFound, "staff_not_found", "No member of staff has the address %s.", email)
	}
	return memberFrom(row), err
}

// RemoveMember ends all of a member's access from their next request on, with the secrets that they were shown.
func RemoveMember(ctx context.Context, tx *db.Tx, id int64) error {
	if err := sql.New(tx).RemoveMember(ctx, id); err != nil {
		return err
	}
	return withdrawSecrets(ctx, tx, id)
}

// withdrawSecrets stops what a member may have been shown: links and tokens for others, and the link past maintenance.
func withdrawSecrets(ctx context.Context, tx *db.Tx, id int64) error {
	if err := sql.New(tx).WithdrawIssued(ctx, id); err != nil {
		return err
	}
	return settings.ReplaceBypass(ctx, tx)
}
