package subscribers

import (
	"cmp"
	"context"
	"slices"
	"time"

	"parkett/seatmaps/seating"
	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/products/packages"
	"parkett/server/products/tickets"
)

// habit is how a subscriber has attended a series.
type habit struct {
	// party has the tickets of a usual evening.
	party []line.Line
	// seats has those of the usual evening in each hall, by its name.
	seats   map[string][]line.Line
	weekday time.Weekday
}

// commonest returns the item whose key most others share, and of equals the first.
func commonest[T any, K comparable](items []T, key func(T) K) T {
	counts := map[K]int{}
	for _, item := range items {
		counts[key(item)]++
	}
	return slices.MaxFunc(items, func(a, b T) int { return counts[key(a)] - counts[key(b)] })
}

func seatName(a *line.Admission) string {
	return a.Section.In(i18n.Default) + "\n" + a.Row + "\n" + a.Label
}

func (e evening) hall() string { return e.lines[0].Admission.Hall.In(i18n.Default) }

func (e evening) seatNames() (names string) {
	for _, l := range slices.SortedFunc(slices.Values(e.lines), func(a, b line.Line) int { return a.Admission.Seat.Index - b.Admission.Seat.Index }) {
		names += seatName(l.Admission) + "\n"
	}
	return names
}

// habitOf looks past a night's stand-in seat, an exchange and a returned ticket.
func habitOf(evenings []evening, zone *time.Location) habit {
	size := len(commonest(evenings, func(e evening) int { return len(e.lines) }).lines)
	usual := slices.DeleteFunc(slices.Clone(evenings), func(e evening) bool { return len(e.lines) != size })
	weekday := func(e evening) time.Weekday { return e.startsAt.In(zone).Weekday() }
	h := habit{party: commonest(usual, evening.seatNames).lines, seats: map[string][]line.Line{}, weekday: weekday(commonest(evenings, weekday))}
	for _, e := range usual {
		if h.seats[e.hall()] == nil {
			there := slices.DeleteFunc(slices.Clone(usual), func(other evening) bool { return other.hall() != e.hall() })
			h.seats[e.hall()] = commonest(there, evening.seatNames).lines
		}
	}
	return h
}

// seater gives last season's subscribers their seats in a series.
type seater struct {
	*packages.Lineup
	zone *time.Location
	// indexes finds a seat by its name, so that a hall's plan may have been redrawn. It is by plan.
	indexes map[string]map[string]int
	// spokenFor are the own seats of those who are still to be seated, which stand in for nobody else's.
	spokenFor map[inventory.Seat]bool
}

// dates returns each concert's date on the subscriber's weekday, or else its first.
func (s *seater) dates(h habit) ([]*catalogue.Offer, error) {
	dates := make([]*catalogue.Offer, len(s.Offers))
	for concert, offers := range s.Offers {
		open := slices.DeleteFunc(slices.Clone(offers), func(offer *catalogue.Offer) bool { return !s.Open(offer) })
		if len(open) == 0 {
			return nil, fault.New(fault.Conflict, "concert_closed", "No date of %q can be sold.", offers[0].Title.In(i18n.Default)).
				With(fault.Facts{Performance: offers[0].Title.In(i18n.Default)})
		}
		dates[concert] = open[max(0, slices.IndexFunc(open, func(offer *catalogue.Offer) bool { return offer.StartsAt.In(s.zone).Weekday() == h.weekday }))]
	}
	return dates, nil
}

// homes returns the subscriber's own seats at a performance, or nil unless its plan has them all.
func (s *seater) homes(h habit, offer *catalogue.Offer) (seats []int) {
	plan := offer.Plan
	if s.indexes[offer.PlanHash()] == nil {
		indexes := map[string]int{}
		for i, seat := range plan.Seats {
			row := plan.Rows[seat.Row]
			section := plan.Sections[row.Section].Name
			section = cmp.Or(plan.Translations[i18n.Default][section], section)
			indexes[seatName(&line.Admission{Section: i18n.Plain(section), Row: row.Label, Label: seat.Label})] = i
		}
		s.indexes[offer.PlanHash()] = indexes
	}
	for _, l := range h.seats[offer.Hall.In(i18n.Default)] {
		seat, found := s.indexes[offer.PlanHash()][seatName(l.Admission)]
		if !found {
			return nil
		}
		seats = append(seats, seat)
	}
	return seats
}

func (s *seater) speakFor(h habit, claimed bool) {
	dates, _ := s.dates(h) // without dates there is nothing to speak for
	for _, offer := range dates {
		for _, seat := range s.homes(h, offer) {
			s.spokenFor[inventory.Seat{PerformanceID: offer.ID, Index: seat}] = claimed
		}
	}
}

func noSeats(offer *catalogue.Offer) error {
	return fault.New(fault.Conflict, "no_seats", "No free seats at %q suit the subscriber.", offer.Title.In(i18n.Default))
}

// seat drafts a subscriber's lines, and counts those that are not for their own seats.
func (s *seater) seat(ctx context.Context, h habit, freeAt func(context.Context, int64) ([]bool, error)) (lines []line.Line, displaced int, err error) {
	dates, err := s.dates(h)
	if err != nil {
		return nil, 0, err
	}
	priceTypeIDs := make([]int64, len(h.party))
	for i, l := range h.party {
		priceTypeIDs[i] = l.Admission.PriceTypeID
	}
	nights := make([]packages.Night, len(dates))
	for i, offer := range dates {
		free, err := freeAt(ctx, offer.ID)
		if err != nil {
			return nil, 0, err
		}
		homes := s.homes(h, offer)
		for seat := range free {
			free[seat] = free[seat] && (slices.Contains(homes, seat) || !s.spokenFor[inventory.Seat{PerformanceID: offer.ID, Index: seat}])
		}
		nights[i] = packages.Night{Offer: offer, Band: s.BandAt(offer, h.party[0].Admission.Band, priceTypeIDs...), Free: free}
	}
	for _, hall := range packages.InHalls(nights) {
		homes := s.homes(h, hall[0].Offer)
		own := homes != nil
		if !own && hall[0].Band >= 0 {
			homes, _ = packages.Together(hall, seating.Wish{Party: len(h.party), Needs: needsOf(h.party)})
		}
		if homes == nil {
			return nil, 0, noSeats(hall[0].Offer)
		}
		for _, night := range hall {
			parts, moved, err := s.onNight(night, homes, priceTypeIDs)
			if err != nil {
				return nil, 0, err
			}
			if lines = append(lines, parts...); !own {
				moved = len(parts)
			}
			displaced += moved
		}
	}
	return lines, displaced, nil
}

// onNight gives the nearest seat for each of homes that is taken.
func (s *seater) onNight(night packages.Night, homes []int, priceTypeIDs []int64) (lines []line.Line, moved int, err error) {
	left := slices.Clone(night.Free)
	for _, home := range homes {
		left[home] = false
	}
	for i, home := range homes {
		seat := home
		if !night.Free[home] {
			if seat = s.Nearest(night.Offer, left, home, priceTypeIDs[i]); seat < 0 {
				return nil, 0, noSeats(night.Offer)
			}
			left[seat], moved = false, moved+1
		}
		l, err := tickets.Line(night.Offer, seat, priceTypeIDs[i])
		if err == nil {
			l, err = s.Part(l, home)
		}
		if err != nil {
			return nil, 0, err
		}
		l.Bundle.Renewal, lines = true, append(lines, l)
	}
	return lines, moved, nil
}
