package access

import (
	"context"
	"time"

	"parkett/server/access/internal/sql"
	"parkett/server/accounts"
	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/ratelimit"
	"parkett/server/settings"
)

// Service is the use cases of staff logins, of looking after the team, and of reading the audit log.
type Service struct {
	Pool     *db.Pool
	Settings *settings.Store
	Outbox   *mail.Outbox
	// Hasher is the customers' too, so that one cap covers both.
	Hasher  *accounts.Hasher
	Limiter *ratelimit.Limiter
	Seal    Seal
	// TriesPerMinute limits the open routes for one network address.
	TriesPerMinute int
	// CanMailLinks says that httpx.Origin is fit for a mailed secret: no caller can choose it, or no mail leaves.
	CanMailLinks bool
}

// ClearOld deletes expired sessions and links, and counts of wrong attempts that have rested for a day.
func (s *Service) ClearOld(ctx context.Context) error { return sql.New(s.Pool).ClearOld(ctx) }

func (s *Service) limitNetwork(ctx context.Context) error {
	limit := ratelimit.Limit{Name: "staff-network", Count: s.TriesPerMinute, Period: time.Minute}
	return s.Limiter.Take(ctx, limit, ratelimit.Network(httpx.NetworkAddress(ctx)))
}

func cleanEmail(typed string) (string, error) {
	person, err := accounts.NewBooker("anyone", typed)
	return person.Email, err
}
