package promotions

import (
	"context"
	"crypto/sha256"
	"time"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/promotions/internal/sql"
	"parkett/server/settings"
)

const (
	attemptPeriod = 15 * time.Minute
	// A school or an office shares one address.
	browsersPerNetwork = 10
)

// recognise counts before it looks, so that guesses made at once get no more
// tries than guesses made in turn. A code that exists and fits is then not counted.
func (s *Service) recognise(ctx context.Context, venue settings.Venue, typed string, fits func(code) bool) (c code, err error) {
	type guesser struct {
		who  [sha256.Size]byte
		most int
	}
	var guessers []guesser
	// The network is first, so that one who drops their cookie each time soon writes no more rows.
	if network, limited := httpx.Network(ctx); limited {
		guessers = append(guessers, guesser{sha256.Sum256([]byte(network)), venue.MaxWrongPromoCodes * browsersPerNetwork})
	}
	guessers = append(guessers, guesser{httpx.VisitorFrom(ctx), venue.MaxWrongPromoCodes})

	q := sql.New(s.Pool)
	counted := 0
	for _, g := range guessers {
		if _, err = q.CountAttempt(ctx, g.who[:], int(attemptPeriod.Seconds()), g.most); err != nil {
			break
		}
		counted++
	}
	if db.NoRows(err) {
		err = tooManyAttempts()
	} else if err == nil {
		if c, err = read(ctx, s.Pool, 0, keyOf(typed)); err == nil && !fits(c) {
			err = unknown()
		}
	}
	if fault.Code(err) == unknownCode {
		return c, err
	}
	for _, g := range guessers[:counted] {
		if err := q.UncountAttempt(ctx, g.who[:]); err != nil {
			return c, err
		}
	}
	return c, err
}

func tooManyAttempts() error {
	minutes := int(attemptPeriod.Minutes())
	refused := fault.New(fault.TooMany, "promo_code_attempts", "Too many promo codes were not recognised. Try again in %d minutes.", minutes)
	refused.RetryAfter = attemptPeriod
	return refused.With(fault.Facts{Field: "code", Max: minutes})
}

// ClearOld forgets the attempts that no longer count.
func (s *Service) ClearOld(ctx context.Context) error {
	return sql.New(s.Pool).DeleteOldAttempts(ctx, int(attemptPeriod.Seconds()))
}
