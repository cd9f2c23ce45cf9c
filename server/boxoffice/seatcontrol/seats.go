package seatcontrol

import (
	"context"
	"fmt"
	"slices"

	"parkett/seatmaps"
	"parkett/server/access"
	"parkett/server/catalogue"
	"parkett/server/inventory"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
	"parkett/server/platform/httpx"
)

const longestReason = 200

// NewBlock keeps seats from every kind of sale.
type NewBlock struct {
	Selection
	Reason string `json:"reason,omitempty" doc:"For other staff. At most 200 characters."`
}

// BandChange moves seats to another band.
type BandChange struct {
	Selection
	Band *int `json:"band,omitempty" doc:"Index into the plan's bands. If absent, each seat goes back to the plan's own."`
}

// Switch turns something on or off.
type Switch struct {
	On bool `json:"on"`
}

func (s *Service) block(ctx context.Context, id int64, wanted NewBlock) (inventory.Outcome, error) {
	reason, err := oneLine("reason", wanted.Reason, longestReason)
	if err != nil {
		return inventory.Outcome{}, err
	}
	return s.change(ctx, id, wanted.Selection, func(tx *db.Tx, _ *catalogue.Offer, seats []int) (inventory.Outcome, error) {
		outcome, err := s.Stock.Withhold(ctx, tx, inventory.Withholding{PerformanceID: id, Seats: seats, Reason: reason, MemberID: access.CallerFrom(ctx).ID})
		httpx.Describe(ctx, fmt.Sprintf("Blocked %d seats at performance %d", outcome.Changed, id))
		return outcome, err
	})
}

func (s *Service) unblock(ctx context.Context, id int64, selection Selection) (inventory.Outcome, error) {
	return s.change(ctx, id, selection, func(tx *db.Tx, _ *catalogue.Offer, seats []int) (inventory.Outcome, error) {
		outcome, err := s.Stock.StopWithholding(ctx, tx, id, seats, inventory.Place.Blocked)
		httpx.Describe(ctx, fmt.Sprintf("Unblocked %d seats at performance %d", outcome.Changed, id))
		return outcome, err
	})
}

// changeBand leaves alone the seats that are held or sold. An area has one band, so it moves whole.
func (s *Service) changeBand(ctx context.Context, id int64, wanted BandChange) (inventory.Outcome, error) {
	// The offer says which seats are in the band already.
	s.Catalogue.Forget(id)
	return s.change(ctx, id, wanted.Selection, func(tx *db.Tx, offer *catalogue.Offer, seats []int) (outcome inventory.Outcome, err error) {
		if err := checkBand(offer, seats, wanted.Band); err != nil {
			return outcome, err
		}
		rebanding, err := s.Catalogue.Reband(ctx, tx, offer)
		if err != nil {
			return outcome, err
		}
		places, err := inventory.LockPlaces(ctx, tx, id, seats)
		if err != nil {
			return outcome, err
		}
		var moving []int
		for _, p := range places {
			band := offer.DrawnBandOf(p.Index)
			if wanted.Band != nil {
				band = *wanted.Band
			}
			stays := p.Taken() && p.Index < len(offer.Plan.Seats)
			if !stays {
				moving = append(moving, p.Index)
			}
			switch {
			case band == offer.BandOf(p.Index):
			case p.Taken():
				outcome.Leave(p)
			default:
				outcome.Changed++
			}
		}
		httpx.Describe(ctx, fmt.Sprintf("Changed the band of %d seats at performance %d", outcome.Changed, id))
		return outcome, rebanding.Move(ctx, moving, wanted.Band)
	})
}

func checkBand(offer *catalogue.Offer, seats []int, band *int) error {
	if count := len(offer.Plan.Bands); band != nil && (*band < 0 || *band >= count) {
		return fault.InvalidField("band", "invalid_band", "There is no band %d: they are 0 to %d.", *band, count-1)
	}
	if band != nil && len(offer.Prices) > 0 && !slices.ContainsFunc(offer.Prices, func(p catalogue.Price) bool { return p.Band == *band }) {
		return fault.InvalidField("band", "band_without_price", "Band %s has no price at this performance.", offer.Plan.Bands[*band])
	}
	for _, area := range offer.Plan.Areas {
		from, _ := slices.BinarySearch(seats, area.First)
		to, _ := slices.BinarySearch(seats, area.First+area.Capacity)
		if named := to - from; named > 0 && named < area.Capacity {
			return fault.InvalidField("seats", "whole_area", "%s has one band, so name all of its %d places or none.", offer.Plan.Sections[area.Section].Name, area.Capacity)
		}
	}
	return nil
}

// placesBySection lists each section's seats and places.
func placesBySection(plan *seatmaps.Plan) [][]int {
	places := make([][]int, len(plan.Sections))
	for _, row := range plan.Rows {
		places[row.Section] = append(places[row.Section], row.Seats...)
	}
	for _, area := range plan.Areas {
		for i := range area.Capacity {
			places[area.Section] = append(places[area.Section], area.First+i)
		}
	}
	return places
}

func (s *Service) sellSection(ctx context.Context, id int64, section int, onSale bool) (outcome inventory.Outcome, err error) {
	offer, err := s.offer(ctx, id)
	if err != nil {
		return outcome, err
	}
	if count := len(offer.Plan.Sections); section < 0 || section >= count {
		return outcome, fault.InvalidField("section", "invalid_section", "There is no section %d: they are 0 to %d.", section, count-1)
	}
	httpx.Describe(ctx, fmt.Sprintf("%s the section %s at performance %d", either(onSale, "Opened", "Closed"), offer.Plan.Sections[section].Name, id))
	err = s.Pool.InTx(ctx, func(tx *db.Tx) (err error) {
		outcome, err = s.Stock.SetOffSale(ctx, tx, id, placesBySection(offer.Plan)[section], !onSale)
		s.Catalogue.Changed(tx, id)
		return err
	})
	return outcome, err
}

func (s *Service) pause(ctx context.Context, id int64, paused Switch) (Switch, error) {
	httpx.Describe(ctx, fmt.Sprintf("%s the sale of performance %d", either(paused.On, "Paused", "Resumed"), id))
	return paused, s.Pool.InTx(ctx, func(tx *db.Tx) error { return s.Catalogue.Pause(ctx, tx, id, paused.On) })
}

func (s *Service) releaseCompanions(ctx context.Context, id int64, released Switch) (Switch, error) {
	httpx.Describe(ctx, fmt.Sprintf("%s the companion seats at performance %d", either(released.On, "Released", "Tied"), id))
	return released, s.Pool.InTx(ctx, func(tx *db.Tx) error {
		s.Catalogue.Changed(tx, id)
		return catalogue.ReleaseCompanions(ctx, tx, id, released.On)
	})
}

func either(which bool, yes, no string) string {
	if which {
		return yes
	}
	return no
}
