package tickets

import (
	"cmp"
	"context"
	"slices"

	"parkett/server/basket"
	"parkett/server/line"
	"parkett/server/platform/fault"
)

// Exchange gives up some seats for others.
type Exchange struct {
	PerformanceID string `json:"performanceId"`
	Release       []int  `json:"release" maxItems:"100"`
	Hold          []int  `json:"hold" maxItems:"100" doc:"They take over the price types of the released seats, in order; any beyond those get the default."`
}

func (k *Kind) exchange(ctx context.Context, wanted Exchange) (basket.Edit, error) {
	s, err := k.sale(ctx, wanted.PerformanceID)
	if err != nil {
		return nil, err
	}
	venue, offer := s.venue, s.offer
	if err := cmp.Or(checkSeats("release", wanted.Release, offer.SeatCount), checkSeats("hold", wanted.Hold, offer.SeatCount)); err != nil {
		return nil, err
	}
	if _, err := s.admit(); err != nil && len(wanted.Hold) > 0 {
		return nil, err
	}
	leaving := except(wanted.Release, wanted.Hold)
	return inWholeBlocks(offer, func(lines []line.Line) ([]line.Line, error) {
		held := heldAt(offer, lines)
		coming := except(wanted.Hold, held)
		// With nothing left to hold, this is a repeat of an exchange that was made.
		if missing := except(leaving, held); len(missing) > 0 && len(coming) > 0 {
			return nil, fault.New(fault.NotFound, "line_not_found", "Seats %v are not in the basket.", missing).
				With(fault.Facts{Field: "release", Seats: missing})
		}
		priceTypeIDs := slices.Repeat([]int64{priceTypeOrDefault(venue, "")}, max(len(coming), len(leaving)))
		for _, l := range lines {
			if seat, ok := seatAt(offer, l); ok && slices.Contains(leaving, seat) {
				priceTypeIDs[slices.Index(leaving, seat)] = l.Admission.PriceTypeID
			}
		}
		drafts, err := s.draft(coming, priceTypeIDs)
		return append(dropSeats(offer, lines, leaving), drafts...), err
	}), nil
}
