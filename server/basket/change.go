package basket

import (
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/accounts"
	"parkett/server/basket/internal/sql"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
	"parkett/server/settings"
)

// Change applies an edit to the visitor's basket, taking and releasing stock to
// match: all of it or nothing.
func (s *Service) Change(ctx context.Context, visitor httpx.CookieHash, edit Edit) (View, error) {
	// What an edit claims in an empty basket is nearly always what it claims in the visitor's.
	likely, _ := edit(nil)
	return s.change(ctx, visitor, line.Seats(likely), func(Pick) Edit { return edit })
}

func (s *Service) change(ctx context.Context, visitor httpx.CookieHash, likely []inventory.Seat, editWith func(Pick) Edit) (View, error) {
	venue, err := s.Settings.Current(ctx)
	if err != nil {
		return View{}, err
	}
	// A trial without locks comes first, so that a refusal or a repeat writes
	// nothing and leaves a payment under way alone.
	b, taken, err := s.look(ctx, visitor, likely)
	if err != nil {
		return View{}, err
	}
	standIns := glance{ctx: ctx, pool: s.Pool}
	next, changed, err := s.propose(venue, b, editWith(standIns.pick))
	if err != nil {
		return View{}, err
	}
	if !changed {
		return s.view(ctx, venue, b)
	}
	if err := b.checkVoucherLock(ctx, venue, next); err != nil {
		return View{}, err
	}
	if err := s.admit(ctx, visitor, b, next); err != nil {
		return View{}, err
	}
	if wanted := without(line.SeatsOnlyIn(next, b.stored), standIns.places); slices.Equal(wanted, likely) {
		err = inventory.RefuseTaken(taken)
	} else {
		err = inventory.CheckFree(ctx, s.Pool, wanted, b.ID)
	}
	if err == nil && len(line.Units(next)) > 0 {
		err = inventory.CheckLeft(ctx, s.Pool, line.Hold(b.stored, next, b.ID))
	}
	if err != nil {
		return View{}, err
	}
	if b.Attempt.Valid {
		if err := s.Payments.CloseAttempt(ctx, b.Attempt.UUID); err != nil {
			return View{}, paymentInProgress().Because(err)
		}
	}

	if b.version == 0 && len(standIns.places) == 0 {
		first := *b
		first.start(ctx, venue, next)
		switch err := s.open(ctx, opening{visitor: visitor, basket: &first, venue: venue}); {
		case err == nil:
			return s.view(ctx, venue, &first)
		case !db.Violation(err):
			return View{}, err
		}
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) error {
		if b, err = lockOrCreate(ctx, tx, visitor, b, next); err != nil {
			return err
		}
		// Before the edit, which may lock places.
		if len(b.Lines()) == 0 && len(next) > 0 {
			if err := lockNetworks(ctx, tx, venue, networkOf(ctx, next)); err != nil {
				return err
			}
		}
		return s.apply(ctx, tx, venue, b, editWith(lockingPick(ctx, tx, b)))
	})
	if err != nil {
		return View{}, err
	}
	return s.view(ctx, venue, b)
}

// start gives an empty or expired basket its first lines, and a deadline.
func (b *Basket) start(ctx context.Context, venue settings.Venue, lines []line.Line) {
	b.clear("")
	b.stored, b.heldUntil = lines, new(b.now.Add(time.Duration(venue.HoldSeconds)*time.Second))
	b.network = networkOf(ctx, lines)
}

// admit asks the gate about the performances in which next takes more seats.
func (s *Service) admit(ctx context.Context, visitor httpx.CookieHash, b *Basket, next []line.Line) error {
	var ids []int64
	for _, seat := range line.SeatsOnlyIn(next, b.Lines()) {
		if !slices.Contains(ids, seat.PerformanceID) {
			ids = append(ids, seat.PerformanceID)
		}
	}
	if len(ids) == 0 || s.Gate == nil {
		return nil
	}
	return s.Gate.Admit(ctx, visitor, ids)
}

// lockOrCreate also stores a basket again that has been deleted, with its session, since it was read, if it is to hold anything.
func lockOrCreate(ctx context.Context, tx *db.Tx, visitor httpx.CookieHash, read *Basket, next []line.Line) (*Basket, error) {
	if read.version > 0 {
		if b, err := Lock(ctx, tx, read.ID); err != nil || b.version > 0 || len(next) == 0 {
			return b, err
		}
	}
	return create(ctx, tx, visitor, read.ID)
}

// create stores the visitor's basket, unless it is there already, and locks it.
func create(ctx context.Context, tx *db.Tx, visitor httpx.CookieHash, id uuid.UUID) (*Basket, error) {
	session, err := accounts.EnsureSession(ctx, tx, visitor)
	if err != nil {
		return nil, err
	}
	if err := sql.New(tx).Create(ctx, id, session); err != nil {
		return nil, err
	}
	return Lock(ctx, tx, id)
}

// propose returns the lines that an edit leads to, if the kinds allow them.
// Taking lines out is always allowed, even from a basket that is over a lowered limit, unless others rest on their privileges.
func (s *Service) propose(venue settings.Venue, b *Basket, edit Edit) (next []line.Line, changed bool, err error) {
	lines := b.Lines()
	if next, err = edit(slices.Clone(lines)); err != nil {
		return nil, false, err
	}
	if next = s.Kinds.Follow(venue, next); line.Stranded(lines, next) {
		return nil, false, fault.New(fault.Conflict, "removal_empties_basket", "Other lines rest on that one, so it goes only with the whole basket.")
	}
	grew := slices.ContainsFunc(next, func(l line.Line) bool {
		i := indexOf(lines, l.Key)
		return i < 0 || !reflect.DeepEqual(lines[i], l)
	})
	if grew {
		err = s.Kinds.Check(venue, next)
	}
	return next, grew || len(next) != len(lines), err
}

func (s *Service) apply(ctx context.Context, tx *db.Tx, venue settings.Venue, b *Basket, edit Edit) error {
	next, changed, err := s.propose(venue, b, edit)
	if err != nil || !changed {
		return err
	}
	if b.Attempt.Valid {
		return paymentInProgress()
	}
	// Against the stored lines, so that an expired basket also gives up what the sweep has not yet freed.
	loan := b.loanAfter(next)
	moves := line.Hold(b.loan.own(b.stored), loan.own(next), b.ID)
	wasEmpty := len(b.Lines()) == 0
	switch {
	case len(next) == 0:
		b.clear("")
	case wasEmpty:
		b.start(ctx, venue, next)
	default:
		b.stored, b.loan = next, loan
	}
	if err := s.save(ctx, tx, b); err != nil {
		return err
	}
	if wasEmpty {
		if err := checkNetworks(ctx, tx, venue, b); err != nil {
			return err
		}
	}
	return s.Stock.Apply(ctx, tx, moves)
}

func without(seats, others []inventory.Seat) []inventory.Seat {
	return slices.DeleteFunc(seats, func(seat inventory.Seat) bool { return slices.Contains(others, seat) })
}

func paymentInProgress() *fault.Error {
	return fault.New(fault.Conflict, "payment_in_progress", "The basket cannot change while it is being paid.")
}
