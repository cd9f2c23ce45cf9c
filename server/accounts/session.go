package accounts

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

// Session says who a visitor is.
type Session struct {
	Customer     *Customer  `json:"customer,omitempty" doc:"Whose account is open. Absent for a guest."`
	SwitchedFrom *Member    `json:"switchedFrom,omitempty" doc:"Who logged in, if they have switched to another member's account."`
	OnBehalf     *Agent     `json:"onBehalf,omitempty" doc:"The member of staff who has the account open, in the customer's place."`
	IdleUntil    *time.Time `json:"idleUntil,omitempty" doc:"When the login ends unless it is renewed."`
	IdledOut     bool       `json:"idledOut" doc:"The last login ended through idleness."`
	ServerTime   time.Time  `json:"serverTime"`

	// login is nil for a guest.
	login *Customer
	// loginID is set also if the login has lapsed, and its basket is yet to be emptied.
	loginID uuid.NullUUID
}

// EnsureSession returns the visitor's session, making it on first use. Two
// requests at once get the same one.
func EnsureSession(ctx context.Context, tx *db.Tx, visitor httpx.CookieHash) (uuid.UUID, error) {
	return sql.New(tx).EnsureSession(ctx, visitor[:])
}

// OpenSessions is EnsureSession for a caller whose next statement finds the sessions by their cookies. It costs no round trip.
func OpenSessions(ctx context.Context, tx *db.Tx, cookieHashes [][]byte) error {
	return sql.New(tx.Later()).OpenSessions(ctx, cookieHashes)
}

// readSession writes nothing. A login is over at its deadline, however late the sweep is.
func readSession(ctx context.Context, q db.Querier, venue settings.Venue, visitor httpx.CookieHash, findAgent FindAgent) (Session, error) {
	row, err := sql.New(q).Session(ctx, visitor[:])
	if db.NoRows(err) {
		return Session{ServerTime: time.Now()}, nil
	}
	session := Session{ServerTime: row.Now, IdledOut: row.IdledOut, loginID: row.LoginID}
	if err != nil || !row.LoginID.Valid {
		return session, err
	}
	until := row.ActiveAt.Add(time.Duration(venue.IdleSeconds) * time.Second)
	if session.IdledOut = !row.Now.Before(until); session.IdledOut {
		return session, nil
	}
	var agent *Agent
	if row.StaffSession != nil {
		if findAgent != nil {
			agent, err = findAgent(ctx, q, row.StaffSession)
		}
		if agent == nil {
			return session, err
		}
	}
	found, err := customers(ctx, q, row.LoginID.UUID, row.ActingID.UUID)
	var acting *Customer
	for i := range found {
		if found[i].ID == row.LoginID.UUID {
			session.login = &found[i]
		} else {
			acting = &found[i]
		}
	}
	if session.login == nil {
		return session, err
	}
	session.Customer, session.OnBehalf, session.IdleUntil = cmp.Or(acting, session.login), agent, &until
	if acting != nil {
		session.SwitchedFrom = new(session.login.asMember())
	}
	return session, nil
}

func (s Session) loggedInAs(id uuid.UUID) bool { return s.login != nil && s.login.ID == id }

func (s *Service) currentSession(ctx context.Context, venue settings.Venue) (Session, error) {
	return readSession(ctx, s.Pool.Together(), venue, httpx.VisitorFrom(ctx), s.FindAgent)
}

// VisitingSession says who the caller of a Visitor route is. It renews nothing.
func (s *Service) VisitingSession(ctx context.Context) (Session, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return Session{}, err
	}
	return s.currentSession(ctx, venue)
}

// Visiting returns whose account the caller of a Visitor route has open, or nil
// for a guest. It renews nothing. Call it before a transaction, not inside one.
func (s *Service) Visiting(ctx context.Context) (*Customer, error) {
	session, err := s.VisitingSession(ctx)
	return session.Customer, err
}

type sessionKey struct{}

// CustomerFrom returns whose account the caller of a Customer route has open. It panics on any other route.
func CustomerFrom(ctx context.Context) Customer { return *sessionFrom(ctx).Customer }

func sessionFrom(ctx context.Context) Session { return ctx.Value(sessionKey{}).(Session) }

// authenticate admits the caller of a Customer route. A write renews the login; a read may be a poll, and does not.
func (s *Service) authenticate(ctx context.Context, writes bool) (context.Context, error) {
	const patience = 10 * time.Second
	bounded, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	session, err := s.VisitingSession(bounded)
	if err != nil || session.Customer == nil {
		return nil, cmp.Or(err, LoginRequired())
	}
	if writes {
		visitor := httpx.VisitorFrom(ctx)
		err = sql.New(s.Pool).Renew(bounded, visitor[:])
	}
	return context.WithValue(ctx, sessionKey{}, session), err
}

// LoginRequired is the refusal of a guest.
func LoginRequired() error {
	return fault.New(fault.Unauthenticated, "login_required", "Log in first.")
}

// owner returns the caller, unless they have switched to another's account or are staff.
func owner(ctx context.Context) (Customer, error) {
	if err := sessionFrom(ctx).checkInPerson(); err != nil {
		return Customer{}, err
	}
	if sessionFrom(ctx).SwitchedFrom != nil {
		return Customer{}, switchedAccount()
	}
	return CustomerFrom(ctx), nil
}

func switchedAccount() error {
	return fault.New(fault.Forbidden, "switched_account", "Only the account's owner can do that.")
}

// lockOwner locks the caller and makes sure that their login was not ended while they waited.
func lockOwner(ctx context.Context, tx *db.Tx, venue settings.Venue) (Customer, error) {
	customer, err := owner(ctx)
	if err != nil {
		return customer, err
	}
	if customer, err = Lock(ctx, tx, customer.ID); err != nil {
		return customer, err
	}
	if session, err := readSession(ctx, tx, venue, httpx.VisitorFrom(ctx), nil); err != nil || !session.loggedInAs(customer.ID) {
		return customer, cmp.Or(err, LoginRequired())
	}
	return customer, nil
}

func (s *Service) asOwner(ctx context.Context, venue settings.Venue, work func(*db.Tx, Customer) error) error {
	return s.Pool.InTx(ctx, func(tx *db.Tx) error {
		customer, err := lockOwner(ctx, tx, venue)
		if err != nil {
			return err
		}
		return work(tx, customer)
	})
}

// logIn logs the visitor in as the customer that admit locks and returns. The
// cookie changes; the session's row, and so the basket, stays.
func (s *Service) logIn(ctx context.Context, venue settings.Venue, admit func(*db.Tx) (uuid.UUID, error)) (Session, error) {
	return s.logInBy(ctx, venue, nil, admit)
}

// logInBy takes the staff session that the login rests on, or nil.
func (s *Service) logInBy(ctx context.Context, venue settings.Venue, staffSession []byte, admit func(*db.Tx) (uuid.UUID, error)) (session Session, err error) {
	err = httpx.ReplaceCookie(ctx, func(next httpx.CookieHash) error {
		return s.Pool.InTx(ctx, func(tx *db.Tx) error {
			customerID, err := admit(tx)
			if err != nil {
				return err
			}
			id, err := EnsureSession(ctx, tx, httpx.VisitorFrom(ctx))
			if err != nil {
				return err
			}
			if err := s.follow(ctx, tx, next); err != nil {
				return err
			}
			if err := sql.New(tx).LogIn(ctx, sql.LogInParams{ID: id, CookieHash: next[:], LoginID: customerID, StaffSession: staffSession}); err != nil {
				return err
			}
			session, err = readSession(ctx, tx, venue, next, s.FindAgent)
			return err
		})
	})
	return session, err
}

// logOut leaves the session behind, so that the browser's next user starts afresh.
func (s *Service) logOut(ctx context.Context, _ settings.Venue) (Session, error) {
	visitor := httpx.VisitorFrom(ctx)
	return Session{ServerTime: time.Now()}, httpx.ReplaceCookie(ctx, func(next httpx.CookieHash) error {
		if err := sql.New(s.Pool).LogOut(ctx, visitor[:]); err != nil {
			return err
		}
		// Leaving settles a payment under way, which must count for the old cookie's pass before that moves on.
		s.leave(ctx, visitor)
		return s.follow(ctx, s.Pool, next)
	})
}

func (s *Service) follow(ctx context.Context, q db.Querier, next httpx.CookieHash) error {
	if s.OnNewCookie == nil {
		return nil
	}
	return s.OnNewCookie(ctx, q, httpx.VisitorFrom(ctx), next)
}

// leave never keeps anyone logged in: a basket that cannot be emptied now still has its own deadline.
func (s *Service) leave(ctx context.Context, visitor httpx.CookieHash) {
	if s.OnLeave == nil {
		return
	}
	if err := s.OnLeave(ctx, visitor); err != nil {
		s.Log.Warn("a login ended, but its basket was not emptied", "error", err)
	}
}
