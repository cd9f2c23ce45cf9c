package basket

import (
	"context"
	"reflect"
	"slices"

	"github.com/google/uuid"

	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

// Loan names the lines that a basket has from a reserved order. The order keeps their stock until
// another order replaces it, so the basket can be changed, emptied or left to expire at no risk. Its JSON is stored.
type Loan struct {
	OrderID uuid.UUID `json:"orderId"`
	Number  string    `json:"number"`
	// Keys are those of the order's lines that claim stock, and have been in the basket ever since.
	Keys []string `json:"keys"`
	// Renewal is the key of the bundle that the order renews. The basket replaces the order for as long as it has that, with whichever seats.
	Renewal string `json:"renewal,omitempty"`
}

// notes is what is stored of a basket beside its lines.
type notes struct {
	Progress
	Loan Loan `json:"loan,omitzero"`
}

// Loan returns what the basket has borrowed. It is the zero value if nothing.
func (b *Basket) Loan() Loan { return b.loan }

// Active is false of the zero value.
func (l Loan) Active() bool { return len(l.Keys) > 0 || l.Renewal != "" }

// Split parts lines into those whose stock the order has, and the rest.
func (l Loan) Split(lines []line.Line) (borrowed, rest []line.Line) {
	if !l.Active() {
		return nil, lines
	}
	for _, each := range lines {
		if slices.Contains(l.Keys, each.Key) {
			borrowed = append(borrowed, each)
		} else {
			rest = append(rest, each)
		}
	}
	return borrowed, rest
}

// own returns the lines whose stock the basket holds itself.
func (l Loan) own(lines []line.Line) []line.Line {
	_, rest := l.Split(lines)
	return rest
}

// loanAfter returns what is left of the loan once the basket's lines are next.
func (b *Basket) loanAfter(next []line.Line) Loan {
	if !b.loan.Active() || b.expired() {
		return Loan{}
	}
	left := b.loan
	left.Keys = slices.DeleteFunc(slices.Clone(left.Keys), func(key string) bool {
		i := indexOf(next, key)
		return i < 0 || !reflect.DeepEqual(next[i].Claims, b.stored[indexOf(b.stored, key)].Claims)
	})
	if !slices.ContainsFunc(next, func(l line.Line) bool { return l.Bundle != nil && l.Bundle.Key == left.Renewal }) {
		left.Renewal = ""
	}
	if !left.Active() {
		return Loan{}
	}
	return left
}

// Lender is a reserved order whose lines a basket is to have.
type Lender struct {
	OrderID  uuid.UUID
	Number   string
	Lines    []line.Line
	Progress Progress
	// Lend locks the order and notes the basket on it, or refuses.
	Lend func(tx *db.Tx, basketID uuid.UUID) error
}

// CheckEmpty refuses a basket that has lines.
func (b *Basket) CheckEmpty() error {
	if len(b.Lines()) > 0 {
		return fault.New(fault.Conflict, "basket_not_empty", "A reserved order can only be added to an empty basket.")
	}
	return nil
}

// Borrow fills the visitor's empty basket with a reserved order's lines. No waiting room applies, since no seat is taken.
func (s *Service) Borrow(ctx context.Context, visitor httpx.CookieHash, from Lender) (View, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return View{}, err
	}
	b, err := s.Read(ctx, visitor)
	if err != nil {
		return View{}, err
	}
	loan := Loan{OrderID: from.OrderID, Number: from.Number}
	for _, l := range from.Lines {
		if len(l.Claims.Seats)+len(l.Claims.Units) > 0 {
			loan.Keys = append(loan.Keys, l.Key)
		}
		if l.Bundle != nil && l.Bundle.Renewal {
			loan.Renewal = l.Bundle.Key
		}
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if b, err = lockOrCreate(ctx, tx, visitor, b, from.Lines); err != nil || b.Has(from.OrderID) {
			return err
		}
		if err := b.CheckEmpty(); err != nil {
			return err
		}
		if err := lockNetworks(ctx, tx, venue, networkOf(ctx, from.Lines)); err != nil {
			return err
		}
		if err := from.Lend(tx, b.ID); err != nil {
			return err
		}
		unswept := line.Release(b.loan.own(b.stored), b.ID)
		b.start(ctx, venue, from.Lines)
		b.loan, b.progress = loan, from.Progress
		if err := s.save(ctx, tx, b); err != nil {
			return err
		}
		if err := checkNetworks(ctx, tx, venue, b); err != nil {
			return err
		}
		return s.Stock.Apply(ctx, tx, unswept)
	})
	if err != nil {
		return View{}, err
	}
	return s.view(ctx, venue, b)
}

// Has reports whether the basket has lines from a reserved order, and time left.
func (b *Basket) Has(orderID uuid.UUID) bool { return b.loan.OrderID == orderID && !b.expired() }

// GiveBack takes an order's lines out of a basket, with those that rest on them.
// While the basket is being paid it changes nothing, and returns that payment.
func (s *Service) GiveBack(ctx context.Context, id, orderID uuid.UUID) (attempt uuid.NullUUID, err error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return attempt, err
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		b, err := Lock(ctx, tx, id)
		if err != nil || b.loan.OrderID != orderID {
			return err
		}
		if attempt = b.Attempt; attempt.Valid {
			return nil
		}
		next := s.Kinds.Follow(venue, b.loan.own(b.Lines()))
		moves := line.Hold(b.loan.own(b.stored), next, b.ID)
		if b.stored, b.loan = next, (Loan{}); len(next) == 0 {
			b.clear("")
		}
		if err := s.save(ctx, tx, b); err != nil {
			return err
		}
		return s.Stock.Apply(ctx, tx, moves)
	})
	return attempt, err
}

// PutAside empties a locked basket whose lines are all a reserved order's, and frees any stock that it has besides.
func (s *Service) PutAside(ctx context.Context, tx *db.Tx, b *Basket) error {
	moves := line.Release(b.loan.own(b.stored), b.ID)
	b.clear("")
	if err := s.save(ctx, tx, b); err != nil {
		return err
	}
	return s.Stock.Apply(ctx, tx, moves)
}
