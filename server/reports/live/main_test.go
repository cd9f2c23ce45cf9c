package live_test

import (
	"testing"
	"time"

	"parkett/server/reports/live"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

// screen is a member of staff who watches a performance through one node.
type screen struct {
	*shoptest.Buyer
	t     *testing.T
	venue *shoptest.Venue
	id    string
}

// now waits for a read that began after the call.
func (s screen) now() (figures live.Figures) {
	s.t.Helper()
	asked := shoptest.Column[time.Time](s.venue, "SELECT now()")[0]
	shoptest.Eventually(s.t, "the node reads again", func() bool {
		figures = shoptest.Get[live.Figures](s.Buyer, "staff/live/"+s.id+"?allSales=true").OK()
		return figures.At.After(asked)
	})
	return figures
}
