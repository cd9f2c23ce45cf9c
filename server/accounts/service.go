// Package accounts owns who a buyer is: sessions, logins, and a customer's
// details, addresses, consents and household.
package accounts

import (
	"context"
	"log/slog"

	"parkett/server/mail"
	"parkett/server/platform/db"
	"parkett/server/platform/httpx"
	"parkett/server/platform/ratelimit"
	"parkett/server/settings"
)

// Service is the use cases of accounts.
type Service struct {
	Pool     *db.Pool
	Settings *settings.Store
	Outbox   *mail.Outbox
	Hasher   *Hasher
	Limiter  *ratelimit.Limiter
	Log      *slog.Logger
	// TriesPerMinute limits the logins, registrations and resets from one network address.
	TriesPerMinute int
	// CanMailLinks says that httpx.Origin is fit for a secret link: no caller can choose it, or no mail leaves.
	CanMailLinks bool
	// BotCheck and Lookup are nil when they are off.
	BotCheck *BotCheck
	Lookup   *Lookup
	// OnLeave is called when a login ends by logout, erasure or idleness. Its error is logged and stops nothing.
	OnLeave func(context.Context, httpx.CookieHash) error
	// OnNewCookie moves what else belongs to a visitor's cookie, at login and logout. An error stops either.
	OnNewCookie func(ctx context.Context, q db.Querier, previous, next httpx.CookieHash) error
	// FindAgent judges a login that staff have opened. If it is nil, none holds.
	FindAgent FindAgent

	records []namedRecords
}

// Records is what another package keeps about customers. Nil funcs are skipped.
type Records struct {
	// Export returns the package's part of "download my data".
	Export func(context.Context, db.Querier, Customer) (any, error)
	// Erase runs before the customer's own row is blanked. A refusal stops the erasure.
	Erase func(context.Context, *db.Tx, Customer) error
	// EmailProven runs when the customer has shown that their address is theirs.
	EmailProven func(context.Context, *db.Tx, Customer) error
	// Reclaimed runs when the owner of an unproven address takes the account over from
	// whoever registered it, who may be someone else.
	Reclaimed func(context.Context, *db.Tx, Customer) error
}

type namedRecords struct {
	name string
	Records
}

// Keep adds a package's records, under a name in the export. Call it while wiring.
func (s *Service) Keep(name string, records Records) {
	s.records = append(s.records, namedRecords{name, records})
}

type hook = func(context.Context, *db.Tx, Customer) error

func (s *Service) tellRecords(ctx context.Context, tx *db.Tx, customer Customer, pick func(Records) hook) error {
	for _, records := range s.records {
		if tell := pick(records.Records); tell != nil {
			if err := tell(ctx, tx, customer); err != nil {
				return err
			}
		}
	}
	return nil
}
