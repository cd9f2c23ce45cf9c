package accounts

import (
	"context"
	"errors"
	"time"

	"parkett/server/accounts/internal/sql"
	"parkett/server/platform/httpx"
)

const (
	choreBatch = 200
	// No browser still has the cookie of a session this old.
	keepSessions = httpx.CookieLifetime + 24*time.Hour
)

// EndIdleLogins logs out those who have been idle too long, unless they are
// paying. Any number of nodes may run it at once.
func (s *Service) EndIdleLogins(ctx context.Context) error {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	for {
		due, err := sql.New(s.Pool).EndIdleLogins(ctx, venue.IdleSeconds, choreBatch)
		for _, session := range due {
			if session.IdledOut {
				s.leave(ctx, httpx.CookieHash(session.CookieHash))
			}
		}
		if err != nil || len(due) < choreBatch {
			return err
		}
	}
}

// ClearOld deletes expired links, old counts of wrong passwords, and old sessions with their empty baskets.
func (s *Service) ClearOld(ctx context.Context) error {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return err
	}
	q, age := sql.New(s.Pool), int(keepSessions.Seconds())
	err = errors.Join(q.DeleteExpiredLinks(ctx), q.DeleteOldAttempts(ctx, age, venue.MaxWrongPasswords))
	const batch = 10_000
	for deleted := int64(batch); err == nil && deleted == batch; {
		deleted, err = q.DeleteOldSessions(ctx, age, batch)
	}
	return err
}
