package line

import (
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

// rehearsalTickets is the least that a rehearsal lets one basket hold.
const rehearsalTickets = 9

// rehearsal returns the id of the line's rehearsal, which is that of the performance whose seat it claims, or 0.
func (l Line) rehearsal() int64 {
	if !l.Traits.Rehearsal {
		return 0
	}
	if l.Bundle != nil {
		return l.Bundle.RehearsalID
	}
	return l.Claims.Seats[0].PerformanceID
}

// RehearsalOf returns the id of the rehearsal that a basket's or an order's lines are for, or 0 for real goods.
func RehearsalOf(lines []Line) int64 {
	if len(lines) == 0 {
		return 0
	}
	return lines[0].rehearsal()
}

// checkApart keeps a rehearsal from sharing a basket with real goods, or with another rehearsal.
func checkApart(basket []Line) error {
	for _, l := range basket {
		if l.rehearsal() != RehearsalOf(basket) {
			return fault.New(fault.Conflict, "rehearsal_mixed", "A rehearsal's tickets cannot share a basket with anything else.")
		}
	}
	return nil
}

// RehearsalSettings lifts the settings that would turn a load test's guests away.
func RehearsalSettings(venue settings.Venue) settings.Venue {
	venue.Guests, venue.GuestBilling, venue.MaxTickets = true, false, max(venue.MaxTickets, rehearsalTickets)
	venue.MaxPackagePlaces = max(venue.MaxPackagePlaces, rehearsalTickets)
	return venue
}
