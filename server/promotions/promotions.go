// Package promotions owns promo codes and the programmes that they open, and works out what a visitor's privileges and code open.
package promotions

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"parkett/server/accounts"
	"parkett/server/basket"
	"parkett/server/catalogue"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
	"parkett/server/pricing"
	"parkett/server/promotions/internal/sql"
	"parkett/server/settings"
)

// Service takes promo codes, and lets staff define them.
type Service struct {
	Pool      *db.Pool
	Settings  *settings.Store
	Accounts  *accounts.Service
	Baskets   *basket.Service
	Catalogue *catalogue.Catalogue
	// TicketKinds are the kinds of line that a code for tickets alone lowers.
	TicketKinds []string
}

// keyOf keeps a code's letters and digits, in upper case, so that case, spaces and dashes do not matter.
func keyOf(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, norm.NFKC.String(typed))
}

// code is a promo code at one instant of the database's clock.
type code struct {
	sql.PromoCode
	now time.Time
	// dates are the performances that it is for. It is empty only if it is for all.
	dates []int64
}

// noDate is the scope of a code whose events have no dates.
const noDate = -1

// read finds a code by its id or its key.
func read(ctx context.Context, q db.Querier, id int64, key string) (code, error) {
	rows, err := sql.New(q).Codes(ctx, id, key)
	if err != nil {
		return code{}, err
	}
	if len(rows) == 0 {
		return code{}, unknown()
	}
	c := code{PromoCode: rows[0].PromoCode, now: rows[0].Now}
	if len(rows[0].Dates) > 0 {
		c.dates = rows[0].Dates
	} else if len(c.EventIds) > 0 {
		c.dates = []int64{noDate}
	}
	if c.ProgrammeID != nil {
		if c.dates = slices.DeleteFunc(rows[0].ProgrammeDates, func(id int64) bool { return !c.isFor(id) }); len(c.dates) == 0 {
			c.dates = []int64{noDate}
		}
	}
	return c, nil
}

func (c code) isFor(performanceID int64) bool {
	return len(c.dates) == 0 || slices.Contains(c.dates, performanceID)
}

// opensWindows reports whether it opens the priority windows of its dates.
func (c code) opensWindows() bool { return c.Priority || c.ProgrammeID != nil }

const unknownCode = "promo_code_unknown"

func unknown() error { return refusal(fault.Invalid, unknownCode, "The promo code is not recognised.") }

func refusal(kind fault.Kind, name, message string) *fault.Error {
	return fault.New(kind, name, "%s", message).With(fault.Facts{Field: "code"})
}

// State says whether a code can be used now.
type State string

// The states.
const (
	Active State = "active"
	Paused State = "paused"
	Coming State = "coming"
	Ended  State = "ended"
	UsedUp State = "usedUp"
)

// state disregards the uses.
func (c code) state() State {
	switch {
	case c.ValidUntil != nil && !c.now.Before(*c.ValidUntil):
		return Ended
	case c.Paused:
		return Paused
	case c.ValidFrom != nil && c.now.Before(*c.ValidFrom):
		return Coming
	}
	return Active
}

func (c code) checkActive(venue settings.Venue) error {
	switch state := c.state(); {
	case state == Coming:
		return refusal(fault.Conflict, "promo_code_early", "The promo code is not valid yet.")
	case state != Active || !venue.PromoCodes && c.ProgrammeID == nil:
		return refusal(fault.Conflict, "promo_code_ended", "The promo code is no longer valid.")
	}
	return nil
}

// copyOf is what a basket keeps of a code. Its empty lists are nil, as they are after being stored.
func (s *Service) copyOf(c code) *basket.Promo {
	promo := &basket.Promo{ID: c.ID, Code: c.Code, Unlocks: c.opensWindows() || len(c.UnlockedTypeIds) > 0}
	if c.Amount > 0 || c.Percent > 0 {
		promo.Discount = &pricing.Discount{
			Amount: money.Amount(c.Amount), Share: money.Rate(c.Percent * 100),
			PerformanceIDs: c.dates, PriceTypeIDs: append([]int64(nil), c.PriceTypeIds...),
		}
		if c.TicketsOnly {
			promo.Discount.Kinds = s.TicketKinds
		}
	}
	return promo
}
