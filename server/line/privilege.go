package line

import (
	"context"
	"slices"
	"strings"

	"github.com/google/uuid"

	"parkett/server/platform/db"
)

// Privilege opens a sale or a price type. Its text is stored.
type Privilege string

// The privileges that name nothing else.
const (
	LoggedIn Privilege = "login"
	// Member is had with a membership of any level, together with that level's own.
	Member Privilege = "member"
	Access Privilege = "access"
)

// MemberOf is the privilege of one level of membership.
func MemberOf(levelID int64) Privilege { return Privilege("member:" + db.FormatID(levelID)) }

// Code is the privilege of having entered one promo code.
func Code(id int64) Privilege { return Privilege("code:" + db.FormatID(id)) }

// IsCode reports whether the privilege is a promo code's.
func (p Privilege) IsCode() bool { return strings.HasPrefix(string(p), "code:") }

// Source returns privileges that a customer has today, whatever is in the basket. It only reads.
type Source func(ctx context.Context, q db.Querier, customerID uuid.UUID) ([]Privilege, error)

// Sources are all of them.
type Sources []Source

// Of returns a customer's standing privileges. A guest has none.
func (sources Sources) Of(ctx context.Context, q db.Querier, customerID uuid.NullUUID) ([]Privilege, error) {
	if !customerID.Valid {
		return nil, nil
	}
	all := []Privilege{LoggedIn}
	for _, source := range sources {
		more, err := source(ctx, q, customerID.UUID)
		if err != nil {
			return nil, err
		}
		all = append(all, more...)
	}
	return all, nil
}

// Granted returns the privileges that lines give while they are in a basket.
func Granted(lines []Line) (all []Privilege) {
	for _, l := range lines {
		all = append(all, l.Grants...)
	}
	return all
}

// Stranded reports whether a line of next requires a privilege that only lines since taken out granted.
func Stranded(had, next []Line) bool {
	left := Granted(next)
	return slices.ContainsFunc(Granted(had), func(p Privilege) bool {
		return !slices.Contains(left, p) && slices.ContainsFunc(next, func(l Line) bool { return slices.Contains(l.Requires, p) })
	})
}
