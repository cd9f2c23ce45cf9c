package packages

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"parkett/seatmaps"
	"parkett/server/basket"
	"parkett/server/catalogue"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
)

// Seats says which seats the basket is to have at some of a package's concerts.
type Seats struct {
	PerformanceIDs []string `json:"performanceIds" minItems:"1" maxItems:"30" doc:"One date of each concert, all with the same plan. Whatever the basket has at those concerts is replaced."`
	Places         []Place  `json:"places" maxItems:"50"`
}

// Place is one person's seat on all of some dates.
type Place struct {
	Seat        int            `json:"seat" doc:"Index into the plan's seats."`
	PriceTypeID string         `json:"priceTypeId,omitempty" maxLength:"20" doc:"The venue's default if absent."`
	Instead     map[string]int `json:"instead,omitempty" maxProperties:"30" doc:"Another seat for a night, by the performance's id."`
}

// Request asks for named seats.
type Request struct {
	PackageID string
	Seats
}

// Kind implements line.Request.
func (Request) Kind() string { return Name }

// dates returns some of the package's performances, in the order of their concerts.
func (u *Lineup) dates(field string, ids []string) (offers []*catalogue.Offer, concerts []int, err error) {
	for _, id := range ids {
		offer, concert, err := u.date(field, id)
		if err != nil {
			return nil, nil, err
		}
		at, repeated := slices.BinarySearch(concerts, concert)
		if repeated {
			return nil, nil, fault.InvalidField(field, "concert_repeated", "Choose one date of %q, not two.", offer.Title.In(i18n.Default))
		}
		offers, concerts = slices.Insert(offers, at, offer), slices.Insert(concerts, at, concert)
	}
	if u.RehearsalID != 0 && len(concerts) != len(u.Concerts) {
		return nil, nil, fault.InvalidField(field, "package_incomplete", "A rehearsal's series is held on all of its dates at once.")
	}
	return offers, concerts, nil
}

// checkSale refuses unless the visitor can buy the package for these dates now.
func (k *Kind) checkSale(ctx context.Context, u *Lineup, offers []*catalogue.Offer) error {
	for _, offer := range offers {
		if err := u.checkOpen(offer); err != nil {
			return err
		}
	}
	return k.admit(ctx, u.Package)
}

// Draft implements line.Kind.
func (k *Kind) Draft(ctx context.Context, request line.Request) ([]line.Line, error) {
	wanted, ok := request.(Request)
	if !ok {
		return nil, fmt.Errorf("a package cannot be drafted from a %T", request)
	}
	drafts, _, err := k.draft(ctx, wanted)
	return drafts, err
}

// draft also returns the concerts that the lines are for.
func (k *Kind) draft(ctx context.Context, wanted Request) (drafts []line.Line, concerts []int, err error) {
	u, err := k.Lineup(ctx, db.ParseID(wanted.PackageID))
	if err != nil {
		return nil, nil, err
	}
	venue, err := k.Settings.Current(ctx)
	if err != nil {
		return nil, nil, err
	}
	offers, concerts, err := u.dates("performanceIds", wanted.PerformanceIDs)
	switch {
	case err != nil || len(wanted.Places) == 0:
		return nil, concerts, err
	case len(wanted.Places) > venue.MaxPackagePlaces:
		return nil, nil, overLimit(venue)
	case slices.ContainsFunc(offers, func(offer *catalogue.Offer) bool { return offer.PlanHash() != offers[0].PlanHash() }):
		return nil, nil, fault.InvalidField("performanceIds", "halls_differ", "Seats are named for one hall at a time.")
	}
	if err := k.checkSale(ctx, u, offers); err != nil {
		return nil, nil, err
	}
	for _, offer := range offers {
		var taken []int
		for _, place := range wanted.Places {
			seat, elsewhere := place.Instead[db.FormatID(offer.ID)]
			if !elsewhere {
				seat = place.Seat
			}
			if min(seat, place.Seat) < 0 || max(seat, place.Seat) >= offer.SeatCount || slices.Contains(taken, seat) {
				return nil, nil, fault.New(fault.Invalid, "invalid_seat", "Seat %d is named twice, or is not one of 0 to %d.", seat, offer.SeatCount-1).
					With(fault.Facts{Field: "places", Seats: []int{seat}})
			}
			l, err := k.part(ctx, u, offer, seat, place.Seat, priceTypeOr(place.PriceTypeID, venue.DefaultPriceTypeID))
			if err != nil {
				return nil, nil, err
			}
			drafts, taken = append(drafts, l), append(taken, seat)
		}
	}
	return drafts, concerts, nil
}

func (k *Kind) part(ctx context.Context, u *Lineup, offer *catalogue.Offer, seat, place int, priceTypeID int64) (line.Line, error) {
	ticket, err := k.Tickets.Seat(ctx, offer, seat, priceTypeID)
	if err != nil {
		return ticket, err
	}
	return u.Part(ticket, place)
}

// atConcerts reports whether a line is of a package, at one of some concerts.
func atConcerts(l line.Line, packageID int64, concerts []int) bool {
	if l.Kind != Name {
		return false
	}
	id, concert := where(l)
	return id == packageID && slices.Contains(concerts, concert)
}

// replace is the edit that makes drafts the package's only lines at some concerts.
func replace(packageID int64, concerts []int, drafts []line.Line) basket.Edit {
	return func(lines []line.Line) ([]line.Line, error) {
		return basket.Put(drafts)(slices.DeleteFunc(lines, func(l line.Line) bool {
			return atConcerts(l, packageID, concerts) && !slices.ContainsFunc(drafts, func(draft line.Line) bool { return draft.Key == l.Key })
		}))
	}
}

// remove is the edit that takes out a package, or of a flex package only one performance if that is not 0.
// It reads nothing, so that a package which has been withdrawn can still be removed.
func remove(packageID, performanceID int64) basket.Edit {
	return func(lines []line.Line) ([]line.Line, error) {
		return slices.DeleteFunc(lines, func(l line.Line) bool {
			if l.Kind != Name {
				return false
			}
			id, _ := where(l)
			return id == packageID && (performanceID == 0 || l.PerformanceID() == performanceID || line.Own[facts](l).Type != Flex)
		}), nil
	}
}

// Nearest returns the free seat that best stands in for another at a performance, or -1. It keeps
// to the band if it can, and then to the section. Wheelchair places and companion seats stand in only for their like.
func (u *Lineup) Nearest(offer *catalogue.Offer, free []bool, seat int, priceTypeID int64) int {
	plan, wanted := offer.Plan, offer.Plan.Seats[seat]
	reserved := func(t seatmaps.SeatType) bool { return t == seatmaps.Wheelchair || t == seatmaps.Companion }
	sold := make([]bool, len(plan.Bands))
	for band := range sold {
		sold[band] = u.Sells(offer, band, priceTypeID)
	}
	far := math.Hypot(plan.Bounds.Width, plan.Bounds.Height) + 1
	best, bestCost := -1, math.Inf(1)
	for i, other := range plan.Seats {
		if !free[i] || !sold[other.Band] || other.Type != wanted.Type && (reserved(other.Type) || reserved(wanted.Type)) {
			continue
		}
		cost := math.Hypot(other.X-wanted.X, other.Y-wanted.Y)
		if other.Band != wanted.Band {
			cost += 2 * far
		}
		if plan.Rows[other.Row].Section != plan.Rows[wanted.Row].Section {
			cost += far
		}
		if cost < bestCost {
			best, bestCost = i, cost
		}
	}
	return best
}

// Free says for each place of a performance whether it was free at most maxAge ago.
func (k *Kind) Free(ctx context.Context, performanceID int64, maxAge time.Duration) ([]bool, error) {
	board, err := k.Vacancies.Board(ctx, performanceID)
	if err != nil {
		return nil, err
	}
	return board.Free(ctx, maxAge)
}

// StandIn is a seat for one night.
type StandIn struct {
	Seat int `json:"seat"`
}

type standInQuery struct {
	ID            string `path:"id"`
	PerformanceID string `query:"performanceId" required:"true" maxLength:"20"`
	Seat          int    `query:"seat" required:"true" minimum:"0"`
}

func (k *Kind) standIn(ctx context.Context, in *standInQuery) (StandIn, error) {
	u, err := k.Lineup(ctx, db.ParseID(in.ID))
	if err != nil {
		return StandIn{}, err
	}
	offer, _, err := u.date("performanceId", in.PerformanceID)
	if err != nil {
		return StandIn{}, err
	}
	if in.Seat >= len(offer.Plan.Seats) {
		return StandIn{}, fault.InvalidField("seat", "invalid_seat", "There is no seat %d: the seats are 0 to %d.", in.Seat, len(offer.Plan.Seats)-1)
	}
	venue, err := k.Settings.Current(ctx)
	if err != nil {
		return StandIn{}, err
	}
	free, err := k.Free(ctx, offer.ID, 0)
	if err != nil {
		return StandIn{}, err
	}
	seat := u.Nearest(offer, free, in.Seat, db.ParseID(venue.DefaultPriceTypeID))
	if seat < 0 {
		return StandIn{}, notEnough(ctx, offer)
	}
	return StandIn{Seat: seat}, nil
}
