package catalogue

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"

	"parkett/seatmaps"
	"parkett/seatmaps/seating"
	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
)

// layouts are a plan prepared for searching, each when it is first needed.
type layouts struct{ usual, companionsReleased func() *seating.Hall }

func newLayouts(plan *seatmaps.Plan) *layouts {
	usual := sync.OnceValue(func() *seating.Hall { return seating.Prepare(plan) })
	return &layouts{usual, sync.OnceValue(func() *seating.Hall { return usual().WithCompanionsReleased() })}
}

// Seating returns the rules for choosing among the offer's seats.
func (o *Offer) Seating() *seating.Hall {
	if o.CompanionsReleased {
		return o.seating.companionsReleased()
	}
	return o.seating.usual()
}

// Distance makes an offer that AddPerformance has just returned sell only blocks
// of seats that keep their distance. Call it before the seats are stocked.
func Distance(ctx context.Context, tx *db.Tx, offer *Offer) error {
	blocks := offer.Seating().LayOutBlocks()
	encoded, err := json.Marshal(blocks)
	if err != nil {
		return err
	}
	offer.Distanced, offer.Blocks = true, seating.NewBlocks(blocks)
	return sql.New(tx).Distance(ctx, encoded, offer.ID)
}

func (c *Catalogue) loadBlocks(ctx context.Context, performanceID int64) (*seating.Blocks, error) {
	encoded, err := sql.New(c.pool).Blocks(ctx, performanceID)
	if err != nil {
		return nil, err
	}
	var blocks [][]int
	if err := json.Unmarshal(encoded, &blocks); err != nil {
		return nil, fmt.Errorf("the blocks of performance %d: %w", performanceID, err)
	}
	return seating.NewBlocks(blocks), nil
}

// ReleaseCompanions lets anyone buy a performance's companion seats, or with false ties them to wheelchair places again.
func ReleaseCompanions(ctx context.Context, tx *db.Tx, performanceID int64, released bool) error {
	changed, err := sql.New(tx).ReleaseCompanions(ctx, released, performanceID)
	if err == nil && changed == 0 {
		return PerformanceNotFound()
	}
	return err
}
