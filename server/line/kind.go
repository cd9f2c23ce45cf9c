package line

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

// Request asks a kind for lines.
type Request interface {
	// Kind names the kind that drafts it.
	Kind() string
}

// Sold is a line in a confirmed order.
type Sold struct {
	OrderID  uuid.UUID
	Position int
	Line
}

// Buyer is who is paying, as far as limits for each customer need to know.
type Buyer struct {
	CustomerID, BookerID uuid.NullUUID
	Email                string
	// OrderID is the order that the lines are already in, if any.
	OrderID uuid.UUID
	// Replaces is the reserved order that the lines come from, if any. It is no earlier purchase.
	Replaces uuid.UUID
	// Basket is all the lines that are being bought, other kinds' included. Kinds.Recheck sets it.
	Basket []Line
}

// Kind is one kind of product. A kind never locks stock and never imports
// another kind: it states claims, and the basket and checkout take them.
type Kind interface {
	// Name is the Kind of every line that it drafts.
	Name() string
	// Draft returns the lines for a request, or the refusal. It writes nothing,
	// and runs outside any transaction.
	Draft(ctx context.Context, request Request) ([]Line, error)
	// Check judges a whole basket, other kinds' lines included, whenever it grows
	// and before it is paid. It is pure.
	Check(venue settings.Venue, basket []Line) error
	// Approve judges its own lines as a finished choice, before a payment starts.
	// It writes nothing, and runs outside any transaction.
	Approve(ctx context.Context, venue settings.Venue, own []Line) error
	// Recheck says whether its own lines can still be sold to the buyer, before a
	// payment starts and when one arrives late.
	Recheck(ctx context.Context, tx *db.Tx, buyer Buyer, own []Line) error
	// Fulfil delivers its own lines, in the transaction that confirms the order.
	Fulfil(ctx context.Context, tx *db.Tx, own []Sold) error
	// Revoke takes back what Fulfil delivered. Repeating it changes nothing. A refusal stops the return.
	Revoke(ctx context.Context, tx *db.Tx, own []Sold) error
}

// Simple is embedded by a kind that has no rule for a basket, a finished choice or a buyer.
type Simple struct{}

// Check implements Kind.
func (Simple) Check(settings.Venue, []Line) error { return nil }

// Approve implements Kind.
func (Simple) Approve(context.Context, settings.Venue, []Line) error { return nil }

// Recheck implements Kind.
func (Simple) Recheck(context.Context, *db.Tx, Buyer, []Line) error { return nil }

// MostLines is how many lines a basket can have.
const MostLines = 300

// Kinds is the registry. Each method gives every kind its part of the work.
type Kinds []Kind

// Draft passes a request to its kind.
func (kinds Kinds) Draft(ctx context.Context, request Request) ([]Line, error) {
	for _, kind := range kinds {
		if kind.Name() == request.Kind() {
			return kind.Draft(ctx, request)
		}
	}
	return nil, unknownKind(request.Kind())
}

// Check returns the first objection to the basket.
func (kinds Kinds) Check(venue settings.Venue, basket []Line) error {
	if len(basket) > MostLines {
		return fault.New(fault.Invalid, "basket_full", "A basket holds at most %d things.", MostLines).With(fault.Facts{Max: MostLines})
	}
	if err := checkApart(basket); err != nil {
		return err
	}
	if err := checkClaimedOnce(basket); err != nil {
		return err
	}
	if RehearsalOf(basket) != 0 {
		venue = RehearsalSettings(venue)
	}
	for _, kind := range kinds {
		if err := kind.Check(venue, basket); err != nil {
			return err
		}
	}
	return nil
}

// Approve returns the first reason why the lines are not ready to be paid.
func (kinds Kinds) Approve(ctx context.Context, venue settings.Venue, lines []Line) error {
	return byKind(kinds, lines, func(kind Kind, own []Line) error { return kind.Approve(ctx, venue, own) })
}

// Recheck returns the first reason why the lines can no longer be sold.
func (kinds Kinds) Recheck(ctx context.Context, tx *db.Tx, buyer Buyer, lines []Line) error {
	buyer.Basket = lines
	return byKind(kinds, lines, func(kind Kind, own []Line) error { return kind.Recheck(ctx, tx, buyer, own) })
}

// Fulfil delivers an order's lines.
func (kinds Kinds) Fulfil(ctx context.Context, tx *db.Tx, sold []Sold) error {
	return byKind(kinds, sold, func(kind Kind, own []Sold) error { return kind.Fulfil(ctx, tx, own) })
}

// Revoke takes back delivered lines.
func (kinds Kinds) Revoke(ctx context.Context, tx *db.Tx, sold []Sold) error {
	return byKind(kinds, sold, func(kind Kind, own []Sold) error { return kind.Revoke(ctx, tx, own) })
}

func (l Line) kindName() string { return l.Kind }

// byKind fails on a line whose kind is not registered, so that nothing is paid for and never delivered.
func byKind[L interface{ kindName() string }](kinds Kinds, lines []L, work func(Kind, []L) error) error {
	own := make([][]L, len(kinds))
	for _, l := range lines {
		i := slices.IndexFunc(kinds, func(kind Kind) bool { return kind.Name() == l.kindName() })
		if i < 0 {
			return unknownKind(l.kindName())
		}
		own[i] = append(own[i], l)
	}
	for i, kind := range kinds {
		if len(own[i]) == 0 {
			continue
		}
		if err := work(kind, own[i]); err != nil {
			return err
		}
	}
	return nil
}

func unknownKind(name string) error { return fmt.Errorf("no kind of product is called %q", name) }
