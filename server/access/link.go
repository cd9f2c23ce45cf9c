package access

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"parkett/server/access/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/platform/ratelimit"
)

const (
	// InvitationDays is how long a link from an admin or the command line works.
	InvitationDays = 7
	resetMinutes   = 30
)

var resetsPerAddress = ratelimit.Limit{Name: "staff-resets", Count: 5, Period: 10 * time.Minute}

// Link lets its holder choose a member's password, once.
type Link struct {
	URL       string    `json:"url"`
	ExpiresAt time.Time `json:"expiresAt"`
	Mailed    bool      `json:"mailed" doc:"False where the shop mails no links, for lack of --public-url."`
}

// LinkSecret is the token in a link.
type LinkSecret struct {
	Token string `json:"token"`
}

// Invitee is whom a link is for.
type Invitee struct {
	Email       string `json:"email"`
	Name        string `json:"name"`
	HasPassword bool   `json:"hasPassword"`
	HasTOTP     bool   `json:"hasTotp" doc:"A code is needed besides the link."`
}

// PasswordChoice is a password, chosen by a link.
type PasswordChoice struct {
	LinkSecret
	Password string `json:"password" required:"false"`
	Code     string `json:"code,omitempty" doc:"Asked of a member who has TOTP."`
}

// Forgotten asks for a link by mail.
type Forgotten struct {
	Email string `json:"email" required:"false"`
}

// IssueLink replaces a member's links with a new one under origin. issuerID is the admin who is shown it, or zero.
func IssueLink(ctx context.Context, tx *db.Tx, origin string, memberID, issuerID int64) (Link, error) {
	if err := sql.New(tx).DeleteLinks(ctx, memberID); err != nil {
		return Link{}, err
	}
	return addLink(ctx, tx, origin, memberID, issuerID, InvitationDays*24*time.Hour)
}

func addLink(ctx context.Context, tx *db.Tx, origin string, memberID, issuerID int64, life time.Duration) (Link, error) {
	secret := rand.Text()
	expiry, err := sql.New(tx).AddLink(ctx, sql.AddLinkParams{Hash: hashOf(secret), MemberID: memberID, IssuerID: issuerID, Seconds: life.Seconds()})
	return Link{URL: origin + "/staff/password?token=" + secret, ExpiresAt: expiry}, err
}

func (l LinkSecret) hash() []byte { return hashOf(strings.ToUpper(strings.TrimSpace(l.Token))) }

func linkExpired() error {
	return fault.New(fault.NotFound, "staff_link_expired", "The link has expired or has been used.")
}

func (s *Service) memberByLink(ctx context.Context, link LinkSecret) (sql.StaffMember, error) {
	if err := s.limitNetwork(ctx); err != nil {
		return sql.StaffMember{}, err
	}
	member, err := sql.New(s.Pool).MemberByLink(ctx, link.hash())
	if db.NoRows(err) {
		err = linkExpired()
	}
	return member, err
}

// inspectLink does not use the link up.
func (s *Service) inspectLink(ctx context.Context, link LinkSecret) (Invitee, error) {
	member, err := s.memberByLink(ctx, link)
	return Invitee{Email: member.Email, Name: member.Name, HasPassword: member.PasswordHash != "", HasTOTP: member.TotpSecret != ""}, err
}

// choosePassword logs the member in. It asks for their code too, or a mailbox alone would be enough.
func (s *Service) choosePassword(ctx context.Context, choice PasswordChoice) (session *withCookie, err error) {
	member, err := s.memberByLink(ctx, choice.LinkSecret)
	if err != nil {
		return nil, err
	}
	if err := checkPassword(choice.Password); err != nil {
		return nil, err
	}
	hash, err := s.Hasher.Hash(ctx, choice.Password)
	if err != nil {
		return nil, err
	}
	if err := s.tryCode(ctx, member, choice.Code); err != nil {
		return nil, err
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if err := lockUnchanged(ctx, tx, member, linkExpired()); err != nil {
			return err
		}
		used, err := sql.New(tx).UseLink(ctx, choice.hash())
		if err != nil {
			return err
		}
		if used == 0 {
			return linkExpired()
		}
		if err := replacePassword(ctx, tx, member, hash, nil); err != nil {
			return err
		}
		if session, err = s.startSession(ctx, tx, member.ID, "chooseStaffPassword", "Choose a password by a link"); err != nil || member.PasswordHash == "" {
			return err
		}
		return s.send(ctx, tx, member.Email, passwordChanged, nil)
	})
	return session, err
}

// mailReset answers alike for known and unknown addresses. Earlier links go on working, since anyone can ask.
func (s *Service) mailReset(ctx context.Context, request Forgotten) error {
	email, err := cleanEmail(request.Email)
	if err != nil {
		return err
	}
	if !s.CanMailLinks {
		return fault.New(fault.Conflict, "staff_links_unavailable", "The shop mails no links until it is started with --public-url. Ask an admin for one.")
	}
	if err := s.limitNetwork(ctx); err != nil {
		return err
	}
	if err := s.Limiter.Take(ctx, resetsPerAddress, email); err != nil {
		return err
	}
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		member, err := sql.New(tx).MemberByEmail(ctx, email)
		if db.NoRows(err) {
			return nil
		}
		if err != nil {
			return err
		}
		link, err := addLink(ctx, tx, httpx.Origin(ctx), member.ID, 0, resetMinutes*time.Minute)
		if err != nil {
			return err
		}
		return s.send(ctx, tx, email, passwordForgotten, &link)
	})
}
