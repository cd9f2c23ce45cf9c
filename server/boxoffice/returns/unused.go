package returns

import (
	"context"
	"slices"

	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/money"
	"parkett/server/settings"
)

// lasting lines are worth something to the buyer without any performance.
func lasting(l line.Line) bool {
	return l.Traits.Lasting || l.Traits.Shipped || l.Traits.StoredValue || l.Traits.Recurring || len(l.Grants) > 0
}

// creditable lines are tickets, and what is bought for a performance and used there.
func creditable(l line.Line) bool {
	return l.Gone == "" && l.PerformanceID() != 0 && l.Derived == nil && !lasting(l)
}

// rest returns the lines that the order would still have without some.
func (st standing) rest(without []int) (lines []line.Line) {
	for position, l := range st.lines {
		if l.Gone == "" && !slices.Contains(without, position) {
			lines = append(lines, l)
		}
	}
	return lines
}

func (st standing) performances() (ids []int64) {
	for _, l := range st.rest(nil) {
		if l.PerformanceID() != 0 && l.Needs == "" {
			ids = append(ids, l.PerformanceID())
		}
	}
	return ids
}

// choosable leaves out a line that needs another, which goes only with that.
func (own ownStanding) choosable() (positions []int) {
	for position, l := range own.lines {
		if creditable(l) && l.Needs == "" && !slices.Contains(own.admitted, position) && own.intact(l) {
			positions = append(positions, position)
		}
	}
	return positions
}

// intact reports whether all that a line owes its price to can go back with it. A discount must not outlast what it was given for.
func (own ownStanding) intact(l line.Line) bool {
	for position, other := range own.lines {
		if l.TiedTo(other) && (other.Bundle.Exchanged || other.Gone == line.Moved || slices.Contains(own.admitted, position)) {
			return false
		}
	}
	return true
}

// withCompany adds to chosen lines those that need them or are tied to them, and with a performance's last ticket all that was bought for it.
func (own ownStanding) withCompany(chosen []int) ([]int, error) {
	if _, err := own.takeLines(chosen); err != nil {
		return nil, err
	}
	choosable := own.choosable()
	positions := slices.DeleteFunc(slices.Clone(chosen), func(position int) bool { return !slices.Contains(choosable, position) })
	for before := 0; before != len(positions); {
		before = len(positions)
		for position, l := range own.lines {
			if creditable(l) && !slices.Contains(positions, position) && own.goesWith(l, positions) {
				positions = append(positions, position)
			}
		}
	}
	for _, position := range chosen {
		switch {
		case slices.Contains(own.admitted, position):
			return nil, fault.ConflictField("positions", "ticket_used", "A ticket that has been let in cannot be returned.")
		case !slices.Contains(positions, position):
			return nil, fault.ConflictField("positions", "not_returnable", "Line %d cannot be returned for credit.", position)
		}
	}
	slices.Sort(positions)
	return positions, nil
}

func (st standing) goesWith(l line.Line, positions []int) bool {
	among := func(is func(line.Line) bool) bool {
		return slices.ContainsFunc(positions, func(position int) bool { return is(st.lines[position]) })
	}
	if l.Admission != nil {
		return among(l.TiedTo)
	}
	if l.Needs != "" {
		return among(func(other line.Line) bool { return other.Key == l.Needs })
	}
	admits := func(other line.Line) bool {
		return other.Admission != nil && other.PerformanceID() == l.PerformanceID()
	}
	return among(admits) && !slices.ContainsFunc(st.rest(positions), admits)
}

// checkRest refuses a return that would leave what could not have been bought. Rules that the order already breaks bind nobody.
func (s *Service) checkRest(ctx context.Context, venue settings.Venue, st standing, positions []int) error {
	had, rest := st.rest(nil), st.rest(positions)
	refusal := fault.ConflictField("positions", "return_together", "What would be left cannot be had without these lines.")
	isTicket := func(l line.Line) bool { return l.Admission != nil }
	if slices.ContainsFunc(rest, isTicket) && s.Checkout.Kinds.Check(venue, had) == nil && s.Checkout.Kinds.Check(venue, rest) != nil {
		return refusal
	}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(st.performances()))) {
		offer, err := s.Catalogue.OfferOrDraft(ctx, id)
		if err != nil {
			return err
		}
		sound := func(lines []line.Line) bool {
			var seats []int
			for _, seat := range line.Seats(lines) {
				if seat.PerformanceID == id {
					seats = append(seats, seat.Index)
				}
			}
			return len(offer.Seating().StrayCompanions(seats)) == 0 && (offer.Blocks == nil || offer.Blocks.Broken(seats) == nil)
		}
		if sound(had) && !sound(rest) {
			return refusal
		}
	}
	return nil
}

// takeBackUnused is carryOut for tickets that must not have been let in. The order counts as
// returned if all that it keeps is such as a gift or a used protection. After an error tx must not commit.
func (s *Service) takeBackUnused(ctx context.Context, tx *db.Tx, venue settings.Venue, st standing, p plan) error {
	// Revoking waits for a scan that is under way, so the question comes after it.
	if err := s.revoke(ctx, tx, p); err != nil {
		return err
	}
	if err := checkUnused(ctx, tx, st.order.ID, p.taken.positions); err != nil {
		return err
	}
	if err := s.Checkout.Stock.Apply(ctx, tx, line.Release(p.taken.lines, st.order.ID)); err != nil {
		return err
	}
	if err := s.book(ctx, tx, venue, p, st.account); err != nil {
		return err
	}
	if slices.ContainsFunc(st.rest(p.taken.positions), func(l line.Line) bool { return lasting(l) || l.PerformanceID() != 0 && l.Needs == "" }) {
		return nil
	}
	var credit money.Amount
	for _, part := range p.parts {
		if part.way == Credit {
			credit += part.amount
		}
	}
	return orders.CountAsReturned(ctx, tx, st.order.ID, credit > 0 && credit == p.taken.total())
}
