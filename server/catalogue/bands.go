package catalogue

import (
	"context"
	"slices"

	"parkett/seatmaps"
	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
	"parkett/server/platform/fault"
)

// MovedSeats are places that a performance sells in another band than its plan has them in.
type MovedSeats struct {
	Band  int   `json:"band" doc:"Index into the plan's bands."`
	Seats []int `json:"seats"`
}

// bandedPlan is a copy of a plan with one performance's bands.
type bandedPlan struct {
	version  int64
	planHash string
	plan     *seatmaps.Plan
	seating  *layouts
	moved    []MovedSeats
}

func bandOf(plan *seatmaps.Plan, place int) int {
	if area := plan.AreaOf(place); area != nil {
		return area.Band
	}
	return plan.Seats[place].Band
}

// BandOf returns the band that a place is sold in.
func (o *Offer) BandOf(place int) int { return bandOf(o.Plan, place) }

// applyBands gives an offer its own bands, which are read again only when they have changed.
func (c *Catalogue) applyBands(ctx context.Context, offer *Offer) error {
	if offer.bandsVersion == 0 {
		return nil
	}
	banded, err := c.banded.Get(ctx, offer.ID)
	if err == nil && (banded.version != offer.bandsVersion || banded.planHash != offer.planHash) {
		c.banded.Forget(offer.ID)
		banded, err = c.banded.Get(ctx, offer.ID)
	}
	if err == nil && len(banded.moved) > 0 && banded.planHash == offer.planHash {
		offer.Plan, offer.seating, offer.moved = banded.plan, banded.seating, banded.moved
	}
	return err
}

func (c *Catalogue) loadBands(ctx context.Context, id int64) (*bandedPlan, error) {
	// The version is read first, so that the bands are at least as new as it says.
	performances, err := ReadPerformances(ctx, c.pool, []int64{id})
	if err != nil {
		return nil, err
	}
	if len(performances) == 0 {
		return nil, PerformanceNotFound()
	}
	banded := &bandedPlan{version: performances[0].bandsVersion, planHash: performances[0].planHash}
	rows, err := sql.New(c.pool).MovedSeats(ctx, id)
	if err != nil || len(rows) == 0 {
		return banded, err
	}
	stored, err := c.plans.Get(ctx, banded.planHash)
	if err != nil {
		return nil, err
	}
	plan := *stored.plan
	plan.Seats, plan.Areas = slices.Clone(plan.Seats), slices.Clone(plan.Areas)
	for _, row := range rows {
		banded.moved = append(banded.moved, MovedSeats(row))
		for _, place := range row.Seats {
			if area := plan.AreaOf(place); area != nil {
				area.Band = row.Band
			} else if place < len(plan.Seats) {
				plan.Seats[place].Band = row.Band
			}
		}
	}
	banded.plan, banded.seating = &plan, newLayouts(&plan)
	return banded, nil
}

// Rebanding is one transaction's change to a performance's bands.
type Rebanding struct {
	tx    *db.Tx
	offer *Offer
}

// Reband waits for other changes to the performance, and refuses if it has been given
// another plan. Call it before locking seats.
func (c *Catalogue) Reband(ctx context.Context, tx *db.Tx, offer *Offer) (Rebanding, error) {
	planHash, err := sql.New(tx).NextBandsVersion(ctx, offer.ID)
	switch {
	case db.NoRows(err):
		err = PerformanceNotFound()
	case err == nil && planHash != offer.planHash:
		err = fault.Stale("performance")
	}
	c.Changed(tx, offer.ID)
	return Rebanding{tx: tx, offer: offer}, err
}

// Move puts places in a band, or with nil back in the plan's own. An area's places must all be named.
func (r Rebanding) Move(ctx context.Context, places []int, band *int) error {
	var moved, restored []int
	for _, place := range places {
		if band == nil || bandOf(r.offer.drawn, place) == *band {
			restored = append(restored, place)
		} else {
			moved = append(moved, place)
		}
	}
	if err := sql.New(r.tx).RestoreBands(ctx, r.offer.ID, restored); err != nil || len(moved) == 0 {
		return err
	}
	return sql.New(r.tx).MoveToBand(ctx, r.offer.ID, moved, *band)
}

// DrawnBandOf returns the band that the hall's plan has a place in.
func (o *Offer) DrawnBandOf(place int) int { return bandOf(o.drawn, place) }
