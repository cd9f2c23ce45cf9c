// Package seatcontrol owns the staff's say over a performance's seats: blocks,
// allocations, bands, sections off sale, companion seats and pausing the sale.
package seatcontrol

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

// Service checks what staff ask for, and has the stock and the catalogue do it.
type Service struct {
	Pool      *db.Pool
	Catalogue *catalogue.Catalogue
	Stock     *inventory.Stock
}

// Selection names places by their indexes in the plan.
type Selection struct {
	Seats []int `json:"seats" doc:"Indexes into the plan. One that is named twice counts once."`
}

// in returns the places in order, or refuses one that the hall does not have.
func (s Selection) in(offer *catalogue.Offer) ([]int, error) {
	seats := slices.Compact(slices.Sorted(slices.Values(s.Seats)))
	if len(seats) == 0 {
		return nil, fault.InvalidField("seats", "invalid_seat", "Name at least one seat.")
	}
	for _, seat := range []int{seats[0], seats[len(seats)-1]} {
		if seat < 0 || seat >= offer.SeatCount {
			return nil, fault.New(fault.Invalid, "invalid_seat", "There is no seat %d: the seats are 0 to %d.", seat, offer.SeatCount-1).
				With(fault.Facts{Field: "seats", Seats: []int{seat}})
		}
	}
	return seats, nil
}

func (s *Service) offer(ctx context.Context, performanceID int64) (*catalogue.Offer, error) {
	return s.Catalogue.OfferOrDraft(ctx, performanceID)
}

// change runs work on a selection in one transaction.
func (s *Service) change(
	ctx context.Context, performanceID int64, selection Selection, work func(*db.Tx, *catalogue.Offer, []int) (inventory.Outcome, error),
) (outcome inventory.Outcome, err error) {
	offer, err := s.offer(ctx, performanceID)
	if err != nil {
		return outcome, err
	}
	seats, err := selection.in(offer)
	if err != nil {
		return outcome, err
	}
	err = s.Pool.InTx(ctx, func(tx *db.Tx) (err error) {
		outcome, err = work(tx, offer, seats)
		return err
	})
	return outcome, err
}

// oneLine tidies a typed text, and refuses one that is too long.
func oneLine(field, typed string, longest int) (string, error) {
	text := strings.Join(strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	if utf8.RuneCountInString(text) > longest {
		return "", fault.New(fault.Invalid, "too_long", "The %s can have at most %d characters.", field, longest).With(fault.Facts{Field: field, Max: longest})
	}
	return text, nil
}
