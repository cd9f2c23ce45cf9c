// Package rehearsal owns what surrounds a rush against a real shop: its address,
// the staff token, the copy that is sold instead of real stock, and the named scenarios.
package rehearsal

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode"

	"parkett/loadtest/buyer"
	"parkett/loadtest/rush"
)

const (
	greetingTimeout = 10 * time.Second
	// staffPatience bounds a call that must end even after Ctrl-C.
	staffPatience = time.Minute
	staffTries    = 5
	seriesDates   = 6
)

// Shop is a Parkett that has answered.
type Shop struct {
	URL    string
	public *buyer.Buyer
	token  string
}

// Reach checks that a shop answers at an origin. Against a demo the token may be empty.
func Reach(ctx context.Context, origin, token string) (*Shop, error) {
	token = strings.TrimPrefix(strings.Trim(token, " \t\r\n\"'"), "Bearer ")
	if strings.ContainsFunc(token, func(r rune) bool { return r > unicode.MaxASCII || r <= ' ' }) {
		return nil, errors.New("the token has spaces or odd characters: it is the last line that `parkett staff add` prints")
	}
	public, err := buyer.New(origin, nil)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, greetingTimeout)
	defer cancel()
	venue, err := public.Venue(ctx)
	problem, refused := errors.AsType[*buyer.Problem](err)
	failure, unanswered := errors.AsType[*url.Error](err)
	switch {
	case unanswered:
		return nil, fmt.Errorf("no shop answers at %s: %w", origin, failure.Err)
	case refused && (problem.Status >= 500 || problem.Status/100 == 3):
		return nil, fmt.Errorf("the shop at %s does not serve: %w", origin, problem)
	case err != nil || venue.MaxTickets == 0:
		return nil, fmt.Errorf("what answers at %s is not a Parkett shop: it has no /api/v1/venue", origin)
	}
	return &Shop{URL: origin, public: public, token: token}, nil
}

// asStaff makes a call that Ctrl-C does not interrupt, so that no rehearsal is left behind unnamed.
func (s *Shop) asStaff(ctx context.Context, call func(context.Context, buyer.Staff) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), staffPatience)
	defer cancel()
	for try := 1; ; try++ {
		err := s.tryAsStaff(ctx, call)
		problem, refused := errors.AsType[*buyer.Problem](err)
		switch {
		case !refused:
			return err
		case problem.Status == http.StatusUnauthorized:
			return fmt.Errorf("the shop at %s does not accept the token: it is mistyped, expired or revoked", s.URL)
		case problem.Status == http.StatusForbidden:
			return errors.New("the token may not run rehearsals: that takes the role admin")
		case problem.RetryAfter == 0 || try == staffTries:
			return errors.New(strings.TrimSuffix(problem.Detail, "."))
		}
		time.Sleep(min(problem.RetryAfter, staffPatience/staffTries))
	}
}

func (s *Shop) tryAsStaff(ctx context.Context, call func(context.Context, buyer.Staff) error) (err error) {
	token := s.token
	if token == "" {
		// A demo's token is short-lived, so each call gets its own.
		token, err = s.public.DemoToken(ctx)
	}
	if problem, ok := errors.AsType[*buyer.Problem](err); ok && problem.Status == http.StatusNotFound {
		return fmt.Errorf("the shop at %s is not a demo, so a rush needs a staff API token: make one with `parkett staff add --role admin`, and give it as --token or PARKETT_TOKEN", s.URL)
	}
	if err != nil {
		return err
	}
	return call(ctx, s.public.Staff(token))
}

// Create copies a performance, or with no id the first on sale. A nil room means none. If the load has series buyers, it gets a series.
func (s *Shop) Create(ctx context.Context, performanceID string, room *buyer.Room, load rush.Load) (made buyer.Rehearsal, err error) {
	dates := 0
	if load.Mix.Series > 0 {
		dates = seriesDates
	}
	err = s.asStaff(ctx, func(ctx context.Context, staff buyer.Staff) (err error) {
		made, err = staff.Rehearse(ctx, performanceID, room, dates)
		return err
	})
	if err != nil {
		err = fmt.Errorf("no rehearsal was made: %w", err)
	}
	return made, err
}

// Find refuses any id that is not a rehearsal's, so that a rush never takes real seats. It needs no token.
func (s *Shop) Find(ctx context.Context, id string) error {
	offer, err := s.public.Offer(ctx, id)
	if problem, ok := errors.AsType[*buyer.Problem](err); ok && problem.Status == http.StatusNotFound {
		return fmt.Errorf("the shop at %s has no rehearsal %s", s.URL, id)
	}
	if err == nil && !offer.Rehearsal {
		return fmt.Errorf("performance %s is real, not a rehearsal: to rush a copy of it, use --performance %[1]s", id)
	}
	return err
}

// Audit adds the shop's own findings to a result, and returns the real payment provider.
func (s *Shop) Audit(ctx context.Context, result *rush.Result) (rush.Provider, error) {
	var found buyer.Rehearsal
	err := s.asStaff(ctx, func(ctx context.Context, staff buyer.Staff) (err error) {
		found, err = staff.Rehearsal(ctx, result.PerformanceID)
		return err
	})
	if err != nil {
		return rush.Provider{}, fmt.Errorf("reading the shop's audit: %w", err)
	}
	result.Audited, result.Breaches = true, append([]string{}, found.Breaches...)
	if lost := result.Confirmed - found.ConfirmedOrders; lost > 0 {
		result.MissingOrders += lost
		result.Findings = append(result.Findings,
			fmt.Sprintf("The buyers have %d confirmed orders, but the shop counts %d.", result.Confirmed, found.ConfirmedOrders))
	}
	return rush.Provider{Name: found.Provider, CheckoutsPerSecond: found.ProviderCheckoutsPerSecond}, nil
}

// Delete removes a rehearsal with all that was sold in it.
func (s *Shop) Delete(ctx context.Context, id string) error {
	err := s.asStaff(ctx, func(ctx context.Context, staff buyer.Staff) error { return staff.DeleteRehearsal(ctx, id) })
	if err != nil {
		return fmt.Errorf("rehearsal %s was not deleted: %w", id, err)
	}
	return nil
}
