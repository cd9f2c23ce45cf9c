package tickets

import (
	"context"
	"slices"
	"sync"
	"time"

	"parkett/seatmaps"
	"parkett/server/catalogue"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/i18n"
	"parkett/server/promotions"
	"parkett/server/settings"
)

// sale is one request's dealings with one performance.
type sale struct {
	venue settings.Venue
	offer *catalogue.Offer
	lang  string
	// keys is called only where something is locked, and reads at most once.
	keys func() (promotions.Keyring, error)
}

func (k *Kind) sale(ctx context.Context, performanceID string) (sale, error) {
	offer, err := k.Catalogue.Offer(ctx, db.ParseID(performanceID))
	if err != nil {
		return sale{}, err
	}
	return k.saleOf(ctx, offer)
}

func (k *Kind) saleOf(ctx context.Context, offer *catalogue.Offer) (s sale, err error) {
	s.offer, s.lang = offer, i18n.From(ctx)
	s.keys = sync.OnceValues(func() (promotions.Keyring, error) { return k.Promotions.Keyring(ctx) })
	if s.venue, err = k.Settings.Current(ctx); offer.Rehearsal {
		s.venue = line.RehearsalSettings(s.venue)
	}
	return s, err
}

// admit returns the privilege by which the visitor may buy now, which is "" in the general sale, or the refusal.
func (s sale) admit() (line.Privilege, error) {
	closed := s.offer.CheckOnSale(time.Now())
	if fault.Code(closed) != catalogue.PriorityOnly {
		return "", closed
	}
	keys, err := s.keys()
	if err != nil {
		return "", err
	}
	if key := keys.ForWindow(&s.offer.Performance); key != "" {
		return key, nil
	}
	return "", closed
}

// unlock returns the privilege that opens a price type, which is "" for one that is not locked, or the refusal.
func (s sale) unlock(priceTypeID int64) (line.Privilege, error) {
	if len(s.offer.LockOn(priceTypeID)) == 0 {
		return "", nil
	}
	keys, err := s.keys()
	if err != nil {
		return "", err
	}
	if key := keys.ForPriceType(&s.offer.Performance, priceTypeID); key != "" {
		return key, nil
	}
	prices := s.offer.In(catalogue.Privileged).Prices
	name := prices[slices.IndexFunc(prices, func(p catalogue.Price) bool { return p.TypeID == priceTypeID })].TypeName.In(s.lang)
	return "", fault.New(fault.Conflict, "price_type_locked", "%q is sold only to some buyers.", name).
		With(fault.Facts{Field: "priceTypeId", PriceType: name})
}

// reach returns the privilege that a seat is kept for, which is "" for most, or the refusal.
func (s sale) reach(seat int) (line.Privilege, error) {
	if !s.venue.WheelchairsForAccess || s.offer.Rehearsal || seat >= len(s.offer.Plan.Seats) || s.offer.Plan.Seats[seat].Type != seatmaps.Wheelchair {
		return "", nil
	}
	keys, err := s.keys()
	if err == nil && !keys.Has(line.Access) {
		err = fault.New(fault.Conflict, "access_only", "Wheelchair places are booked through the access scheme.").With(fault.Facts{Seats: []int{seat}})
	}
	return line.Access, err
}

// offerAt returns the offer with all of these price types that it has, if the visitor may use them.
func (s sale) offerAt(priceTypeIDs []int64) (*catalogue.Offer, error) {
	offer := s.offer
	for _, id := range priceTypeIDs {
		key, err := s.unlock(id)
		if err != nil {
			return nil, err
		}
		if key != "" && offer == s.offer {
			offer = offer.In(catalogue.Privileged)
		}
	}
	return offer, nil
}

// draft drafts seats[i] at priceTypeIDs[i], each with the privileges that it took.
func (s sale) draft(seats []int, priceTypeIDs []int64) ([]line.Line, error) {
	if len(seats) == 0 {
		return nil, nil
	}
	forWindow, err := s.admit()
	if err != nil {
		return nil, err
	}
	offer, err := s.offerAt(priceTypeIDs[:len(seats)])
	if err != nil {
		return nil, err
	}
	lines := make([]line.Line, len(seats))
	for i, seat := range seats {
		if lines[i], err = Line(offer, seat, priceTypeIDs[i]); err != nil {
			return nil, err
		}
		forPrice, err := s.unlock(priceTypeIDs[i])
		if err != nil {
			return nil, err
		}
		forSeat, err := s.reach(seat)
		if err != nil {
			return nil, err
		}
		for _, key := range [...]line.Privilege{forWindow, forPrice, forSeat} {
			if key != "" && !slices.Contains(lines[i].Requires, key) {
				lines[i].Requires = append(lines[i].Requires, key)
			}
		}
	}
	return lines, nil
}
