package catalogue

import (
	"context"
	"regexp"
	"slices"

	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

// Mode is a mode of sale: who is buying, which decides the price types on offer.
type Mode string

// The modes of sale.
const (
	// General is for anyone, within the sale window.
	General Mode = "general"
	// Privileged adds the locked price types to the general ones. The caller checks each one's Lock.
	Privileged Mode = "privileged"
	// BoxOffice is for staff who sell. No lock applies to them.
	BoxOffice Mode = "boxOffice"
)

// In returns the offer with the prices of a mode of sale.
func (o *Offer) In(mode Mode) *Offer {
	in := *o
	in.Prices = offeredIn(mode, o.allPrices)
	return &in
}

func offeredIn(mode Mode, prices []Price) []Price {
	return slices.DeleteFunc(slices.Clone(prices), func(price Price) bool { return !price.offeredIn(mode) })
}

func (p Price) offeredIn(mode Mode) bool {
	if mode == BoxOffice {
		return slices.Contains(p.modes, string(BoxOffice))
	}
	return slices.Contains(p.modes, string(General)) && (mode == Privileged || len(p.lock) == 0)
}

// Lock names the privileges of which a buyer needs one. A promo code that says so opens it too.
type Lock []string

// CodeOnly is the privilege that nobody has, for a lock that only a promo code opens.
const CodeOnly = "code"

var wellFormedPrivilege = regexp.MustCompile(`^(login|member|member:[1-9][0-9]*|access|code)$`)

// Tidy returns the lock as it is stored, or the refusal of the field that it came in.
func (l Lock) Tidy(field string) (Lock, error) {
	for _, privilege := range l {
		if !wellFormedPrivilege.MatchString(privilege) {
			return nil, fault.InvalidField(field, "invalid_privilege", "%.40q is not login, member, member:ID, access or code.", privilege)
		}
	}
	return append(Lock{}, slices.Compact(slices.Sorted(slices.Values(l)))...), nil
}

// LockOn returns the lock on a price type that is sold online, or nothing if it has none.
func (p *Performance) LockOn(priceTypeID int64) Lock {
	for _, price := range p.allPrices {
		if price.TypeID == priceTypeID && price.offeredIn(Privileged) {
			return price.lock
		}
	}
	return nil
}

// LockPriceType keeps a price type for some buyers.
func LockPriceType(ctx context.Context, tx *db.Tx, id int64, lock Lock) error {
	return sql.New(tx).LockPriceType(ctx, lock, id)
}
