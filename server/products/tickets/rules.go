package tickets

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"parkett/server/catalogue"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

// Check implements line.Kind. The limit counts tickets to all performances together.
func (*Kind) Check(venue settings.Venue, basket []line.Line) error {
	count := 0
	for _, l := range basket {
		if l.Kind == kindName {
			count++
		}
	}
	if count > venue.MaxTickets {
		return overLimit(venue)
	}
	return nil
}

func overLimit(venue settings.Venue) error {
	return fault.New(fault.Invalid, "ticket_limit", "An order takes at most %d tickets.", venue.MaxTickets).
		With(fault.Facts{Max: venue.MaxTickets})
}

// Recheck implements line.Kind. It reads the sale windows and limits afresh.
func (*Kind) Recheck(ctx context.Context, tx *db.Tx, buyer line.Buyer, own []line.Line) error {
	ids := make([]int64, len(own))
	for i, l := range own {
		ids[i] = l.Admission.Seat.PerformanceID
	}
	windows, limits, err := catalogue.ReadRules(ctx, tx, ids)
	if err != nil {
		return err
	}
	for _, window := range windows {
		// A pause stops no payment that has begun, even one that comes late.
		window.Paused = window.Paused && buyer.OrderID == uuid.Nil
		err := window.CheckOnSale(time.Now())
		if err != nil && (fault.Code(err) != catalogue.PriorityOnly || !allWithPriority(window, own)) {
			return err
		}
	}
	return checkLimits(ctx, tx, buyer, limits, own)
}

// allWithPriority reports whether each ticket to a performance rests on a privilege that
// its priority window takes. The checkout sees to it that the buyer has the privilege.
func allWithPriority(window catalogue.SaleWindow, own []line.Line) bool {
	opens := func(p line.Privilege) bool { return p.IsCode() || slices.Contains(window.PriorityFor, string(p)) }
	return !slices.ContainsFunc(own, func(l line.Line) bool {
		return l.PerformanceID() == window.PerformanceID && !slices.ContainsFunc(l.Requires, opens)
	})
}
