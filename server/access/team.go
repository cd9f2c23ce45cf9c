package access

import (
	"context"
	"fmt"
	"time"

	"parkett/server/access/internal/sql"
	"parkett/server/accounts"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

// Colleague is a member as an admin sees them.
type Colleague struct {
	ID          string     `json:"id"`
	Email       string     `json:"email"`
	Name        string     `json:"name"`
	Role        Role       `json:"role" enum:"admin,box-office,monitor,door"`
	Version     int        `json:"version"`
	HasPassword bool       `json:"hasPassword"`
	HasLink     bool       `json:"hasLink" doc:"A link for choosing a password is waiting to be used."`
	TOTP        bool       `json:"totp"`
	LastLoginAt *time.Time `json:"lastLoginAt,omitempty"`

	Sessions     int `json:"sessions"`
	Tokens       int `json:"tokens"`
	IssuedTokens int `json:"issuedTokens" doc:"Tokens for others whose secrets this admin was shown. They end with the admin's role."`
	IssuedLinks  int `json:"issuedLinks" doc:"Unused links for others, which end likewise."`
}

// Rules hold for all staff.
type Rules struct {
	RequireTOTP bool `json:"requireTotp" doc:"A session without TOTP can do nothing but set it up. API tokens are not concerned."`
}

// Team is the present staff, by name.
type Team struct {
	Items []Colleague `json:"items"`
	Rules
}

// Invitation adds a member.
type Invitation struct {
	Email string `json:"email" required:"false"`
	Name  string `json:"name" required:"false"`
	Role  string `json:"role" required:"false" doc:"admin, box-office, monitor or door."`
}

// MemberChange is a member's name and role.
type MemberChange struct {
	Name    string `json:"name" required:"false"`
	Role    string `json:"role" required:"false" doc:"admin, box-office, monitor or door."`
	Version int    `json:"version"`
}

func memberByID(ctx context.Context, q db.Querier, id int64) (sql.StaffMember, error) {
	member, err := sql.New(q).MemberByID(ctx, id)
	if db.NoRows(err) {
		err = fault.New(fault.NotFound, "staff_not_found", "There is no such member of staff.")
	}
	return member, err
}

func (s *Service) team(ctx context.Context) (Team, error) {
	rows, err := sql.New(s.Pool).Colleagues(ctx)
	if err != nil {
		return Team{}, err
	}
	team := Team{Items: make([]Colleague, len(rows))}
	for i, row := range rows {
		m := row.StaffMember
		team.Items[i] = Colleague{
			ID: db.FormatID(m.ID), Email: m.Email, Name: m.Name, Role: Role(m.Role), Version: m.Version,
			HasPassword: m.PasswordHash != "", HasLink: row.HasLink, TOTP: m.TotpSecret != "", LastLoginAt: m.LastLoginAt,
			Sessions: row.Sessions, Tokens: row.Tokens, IssuedTokens: row.IssuedTokens, IssuedLinks: row.IssuedLinks,
		}
	}
	team.RequireTOTP, err = sql.New(s.Pool).RequiresTOTP(ctx)
	return team, err
}

func (s *Service) invite(ctx context.Context, invitation Invitation) (link Link, err error) {
	role, err := ParseRole(invitation.Role)
	if err != nil {
		return link, err
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		member, err := AddMember(ctx, tx, invitation.Email, invitation.Name, role)
		if err == nil {
			link, err = s.giveLink(ctx, tx, member, invited)
		}
		return err
	})
	return link, err
}

func (s *Service) renewLink(ctx context.Context, id int64) (link Link, err error) {
	err = s.withMember(ctx, id, func(tx *db.Tx, member sql.StaffMember) (err error) {
		text := linkFromAdmin
		if member.PasswordHash == "" {
			text = invited
		}
		link, err = s.giveLink(ctx, tx, memberFrom(member), text)
		return err
	})
	return link, err
}

func (s *Service) giveLink(ctx context.Context, tx *db.Tx, member Member, text letter) (Link, error) {
	httpx.Describe(ctx, member.String())
	link, err := IssueLink(ctx, tx, httpx.Origin(ctx), member.ID, CallerFrom(ctx).ID)
	if err != nil || !s.CanMailLinks {
		return link, err
	}
	link.Mailed = true
	return link, s.send(ctx, tx, member.Email, text, &link)
}

// withMember makes changes to the team take turns, so that two admins cannot each remove the other.
func (s *Service) withMember(ctx context.Context, id int64, work func(*db.Tx, sql.StaffMember) error) error {
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if err := sql.New(tx).LockTeam(ctx); err != nil {
			return err
		}
		member, err := memberByID(ctx, tx, id)
		if err != nil {
			return err
		}
		return work(tx, member)
	})
}

// keepAnAdmin refuses to let the last admin who can log in go.
func keepAnAdmin(ctx context.Context, tx *db.Tx, leaving sql.StaffMember) error {
	if Role(leaving.Role) != Admin {
		return nil
	}
	another, err := sql.New(tx).HasOtherAdmin(ctx, leaving.ID)
	if err == nil && !another {
		err = fault.ConflictField("role", "last_admin", "No other admin can log in, so this one must stay.")
	}
	return err
}

func (s *Service) changeMember(ctx context.Context, id int64, change MemberChange) error {
	role, err := ParseRole(change.Role)
	if err != nil {
		return err
	}
	return s.withMember(ctx, id, func(tx *db.Tx, member sql.StaffMember) error {
		person, err := accounts.NewBooker(change.Name, member.Email)
		if err != nil {
			return err
		}
		if member.Version != change.Version {
			return fault.Stale("member")
		}
		if Role(member.Role) == Admin && role != Admin {
			if err := keepAnAdmin(ctx, tx, member); err != nil {
				return err
			}
			if err := withdrawSecrets(ctx, tx, id); err != nil {
				return err
			}
		}
		httpx.Describe(ctx, fmt.Sprintf("%s → %s", memberFrom(member), Member{Name: person.Name, Email: member.Email, Role: role}))
		return sql.New(tx).ChangeMember(ctx, person.Name, string(role), id)
	})
}

func (s *Service) removeMember(ctx context.Context, id int64) error {
	return s.withMember(ctx, id, func(tx *db.Tx, member sql.StaffMember) error {
		if err := keepAnAdmin(ctx, tx, member); err != nil {
			return err
		}
		httpx.Describe(ctx, memberFrom(member).String())
		return RemoveMember(ctx, tx, id)
	})
}

func (s *Service) setRules(ctx context.Context, rules Rules) error {
	httpx.Describe(ctx, map[bool]string{true: "TOTP is required", false: "TOTP is optional"}[rules.RequireTOTP])
	return s.Pool.InTx(ctx, func(tx *db.Tx) error { return sql.New(tx).RequireTOTP(ctx, rules.RequireTOTP) })
}
