package tickets

import (
	"context"
	"slices"
	"time"

	"parkett/seatmaps/seating"
	"parkett/server/catalogue"
	"parkett/server/line"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/settings"
)

const (
	singleGap      = "single_gap"
	strayCompanion = "companion_without_wheelchair"
)

// Seating is what is wrong with the seats in a basket.
type Seating struct {
	Problems []SeatingProblem `json:"problems" doc:"A performance's single gaps are listed once its companion seats are in order. Ask again after an exchange."`
}

// SeatingProblem is one thing that is wrong, and the nearest exchange that mends it.
type SeatingProblem struct {
	PerformanceID string `json:"performanceId"`
	Code          string `json:"code" enum:"single_gap,companion_without_wheelchair"`
	Seats         []int  `json:"seats" doc:"The free seats left alone, or the companion seat."`
	Release       []int  `json:"release"`
	Hold          []int  `json:"hold" doc:"Empty if no seat is free to take a companion seat's place."`
}

// Approve implements line.Kind.
func (k *Kind) Approve(ctx context.Context, venue settings.Venue, own []line.Line) error {
	found, err := k.seating(ctx, own, venue.SingleGaps == settings.GapsAtCheckout)
	if err != nil || len(found.Problems) == 0 {
		return err
	}
	first, format := found.Problems[0], "Seats %v would be left alone between taken seats."
	if first.Code == strayCompanion {
		format = "Seats %v are sold only with a wheelchair place."
	}
	return fault.New(fault.Conflict, first.Code, format, first.Seats).With(fault.Facts{Seats: first.Seats})
}

func (k *Kind) seating(ctx context.Context, lines []line.Line, withGaps bool) (Seating, error) {
	found := Seating{Problems: []SeatingProblem{}}
	var judged []int64
	for _, l := range lines {
		if l.Kind != kindName || slices.Contains(judged, l.Admission.Seat.PerformanceID) {
			continue
		}
		offer, err := k.Catalogue.OfferOrDraft(ctx, l.Admission.Seat.PerformanceID)
		if err != nil {
			return found, err
		}
		judged = append(judged, offer.ID)
		problems, err := k.problemsAt(ctx, offer, heldAt(offer, lines), withGaps)
		if err != nil {
			return found, err
		}
		found.Problems = append(found.Problems, problems...)
	}
	return found, nil
}

func (k *Kind) problemsAt(ctx context.Context, offer *catalogue.Offer, chosen []int, withGaps bool) ([]SeatingProblem, error) {
	hall := offer.Seating()
	code, judge := singleGap, hall.Gaps
	if len(hall.StrayCompanions(chosen)) > 0 {
		code, judge = strayCompanion, hall.Companions
	} else if !withGaps || offer.Distanced {
		return nil, nil
	}
	board, err := k.Vacancies.Board(ctx, offer.ID)
	if err != nil {
		return nil, err
	}
	// A recent picture is enough to let a buyer pass, but only a fresh one stops them.
	var found []seating.Problem
	for _, maxAge := range [...]time.Duration{usualAge, 0} {
		free, err := board.Free(ctx, maxAge)
		if err != nil {
			return nil, err
		}
		if found = judge(free, chosen); len(found) == 0 {
			break
		}
	}
	problems := make([]SeatingProblem, len(found))
	for i, p := range found {
		problems[i] = SeatingProblem{PerformanceID: db.FormatID(offer.ID), Code: code, Seats: p.Seats, Release: p.Release, Hold: p.Hold}
	}
	return problems, nil
}
