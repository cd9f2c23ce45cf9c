package accounts

import (
	"cmp"
	"context"
	"net/url"

	"github.com/google/uuid"

	"parkett/server/accounts/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

// LinkRequest asks for a mailed link.
type LinkRequest struct {
	Email    string `json:"email" required:"false"`
	Next     string `json:"next,omitempty" doc:"A path on this site to go on to. Anything else is dropped."`
	BotToken string `json:"botToken,omitempty" doc:"reCAPTCHA's token for the action login or reset, where the venue uses it."`
}

// Sent says where a mail went, and not whether the address is a customer's.
type Sent struct {
	Email string `json:"email"`
}

// Link is what a mailed link would do.
type Link struct {
	Purpose string `json:"purpose" enum:"login,reset,confirm,invite"`
	Email   string `json:"email" doc:"Where it was sent."`
	Next    string `json:"next"`
	Inviter string `json:"inviter,omitempty" doc:"The name and address of who invites."`
}

// Token is the secret of a mailed link.
type Token struct {
	Token string `json:"token"`
}

// Reset is a new password, by a mailed link.
type Reset struct {
	Token string `json:"token"`
	NewPassword
}

// requestLink mails an unknown address too, so the answer is the same for both.
func (s *Service) requestLink(purpose string) func(context.Context, settings.Venue, LinkRequest) (Sent, error) {
	return func(ctx context.Context, venue settings.Venue, request LinkRequest) (Sent, error) {
		email, err := cleanEmail(request.Email)
		if err != nil {
			return Sent{}, err
		}
		if err := s.screen(ctx, purpose, request.BotToken); err != nil {
			return Sent{}, err
		}
		if err := s.mayMail(ctx, email); err != nil {
			return Sent{}, err
		}
		next := localPath(request.Next)
		return Sent{Email: email}, s.Pool.InTx(ctx, func(tx *db.Tx) error {
			customer, known, err := byEmail(ctx, tx, email)
			if err != nil {
				return err
			}
			if known {
				return s.sendLink(ctx, tx, venue, purpose, customer.ID, letter{to: email, text: purpose, next: next})
			}
			path := "/register"
			if next != "" {
				path += "?next=" + url.QueryEscape(next)
			}
			return s.send(ctx, tx, venue, letter{to: email, text: "unknown", path: path})
		})
	}
}

func linkExpired() error {
	return fault.New(fault.NotFound, "link_expired", "The link has expired or has been used. Request a new one.")
}

// findLink takes any purpose if it is given none.
func (s *Service) findLink(ctx context.Context, token, purpose string) (sql.MailedLink, error) {
	link, err := sql.New(s.Pool).Link(ctx, hashToken(token))
	if db.NoRows(err) || err == nil && purpose != "" && link.Purpose != purpose {
		err = linkExpired()
	}
	return link, err
}

// showLink changes nothing, so a mail scanner that opens the page uses nothing up.
func (s *Service) showLink(ctx context.Context, token string) (Link, error) {
	link, err := s.findLink(ctx, token, "")
	shown := Link{Purpose: link.Purpose, Email: link.SentTo, Next: link.Next}
	if err != nil || link.Purpose != purposeInvite {
		return shown, err
	}
	inviter, err := ByID(ctx, s.Pool, link.CustomerID)
	shown.Inviter = inviter.introduction()
	return shown, err
}

// useLink succeeds once for a link. Its customer must be locked.
func useLink(ctx context.Context, tx *db.Tx, link sql.MailedLink) error {
	if used, err := sql.New(tx).UseLink(ctx, link.ID, link.CustomerID, link.Purpose); err != nil || used == 0 {
		return cmp.Or(err, linkExpired())
	}
	return nil
}

// enterByLink logs in whoever has read a link, and with a hash also sets their password.
//
// If the address was unproven and the reader is not already logged in to the
// account, it may have been registered by someone else. That person's password
// and logins end before the proof brings in the address's guest orders.
func (s *Service) enterByLink(ctx context.Context, venue settings.Venue, link sql.MailedLink, hash string) (Session, error) {
	before, err := s.currentSession(ctx, venue)
	if err != nil {
		return Session{}, err
	}
	return s.logIn(ctx, venue, func(tx *db.Tx) (uuid.UUID, error) {
		customer, err := Lock(ctx, tx, link.CustomerID)
		if err != nil {
			return uuid.Nil, err
		}
		if customer.Email != link.SentTo {
			return uuid.Nil, linkExpired()
		}
		if err := useLink(ctx, tx, link); err != nil {
			return uuid.Nil, err
		}
		reclaimed := !customer.EmailProven && !before.loggedInAs(customer.ID)
		if reclaimed || hash != "" {
			if err := replacePassword(ctx, tx, customer, hash); err != nil {
				return uuid.Nil, err
			}
		}
		if reclaimed {
			if err := s.tellRecords(ctx, tx, customer, func(r Records) hook { return r.Reclaimed }); err != nil {
				return uuid.Nil, err
			}
		}
		return customer.ID, s.prove(ctx, tx, customer, link.SentTo)
	})
}

func (s *Service) logInByLink(ctx context.Context, venue settings.Venue, given Token) (Session, error) {
	link, err := s.findLink(ctx, given.Token, purposeLogin)
	if err != nil {
		return Session{}, err
	}
	return s.enterByLink(ctx, venue, link, "")
}

func (s *Service) resetPassword(ctx context.Context, venue settings.Venue, reset Reset) (Session, error) {
	link, err := s.findLink(ctx, reset.Token, purposeReset)
	if err != nil {
		return Session{}, err
	}
	if err := reset.check(venue); err != nil {
		return Session{}, err
	}
	if err := s.limitNetwork(ctx, "network"); err != nil {
		return Session{}, err
	}
	hash, err := s.Hasher.Hash(ctx, reset.Password)
	if err != nil {
		return Session{}, err
	}
	return s.enterByLink(ctx, venue, link, hash)
}
