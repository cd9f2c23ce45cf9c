package catalogue

import (
	"context"
	"time"

	"parkett/server/catalogue/internal/sql"
	"parkett/server/platform/db"
)

// Announcer tells others that a performance has changed. It must not block.
type Announcer interface{ Changed(performanceID string) }

// Changed makes every node read the performances again, and every open map fetch them, once tx
// has committed. Call it with each change to what a buyer is shown or charged.
func (c *Catalogue) Changed(tx *db.Tx, performanceIDs ...int64) {
	tx.AfterCommit(func() {
		for _, id := range performanceIDs {
			c.Forget(id)
			if c.Nodes == nil || c.Maps == nil {
				continue
			}
			name := db.FormatID(id)
			c.Nodes.Changed(name)
			c.Maps.Changed(name)
			// A map may have asked a node that had yet to hear. By then no node has the old offer.
			time.AfterFunc(freshness, func() { c.Maps.Changed(name) })
		}
	})
}

// Forget drops what this node remembers of a performance.
func (c *Catalogue) Forget(performanceID int64) {
	c.offers.Forget(performanceID)
	c.counts.Forget(performanceID)
}

// Pause stops or resumes a performance's sale to the public.
func (c *Catalogue) Pause(ctx context.Context, tx *db.Tx, performanceID int64, paused bool) error {
	changed, err := sql.New(tx).Pause(ctx, paused, performanceID)
	if err == nil && changed == 0 {
		return PerformanceNotFound()
	}
	c.Changed(tx, performanceID)
	return err
}
