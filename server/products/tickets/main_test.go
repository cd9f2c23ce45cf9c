package tickets_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
	"parkett/seatmaps/outline"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

// hall draws a row of each string: . is a seat, W a wheelchair place and C a
// companion seat. Each capacity is a standing area in band B.
func hall(t *testing.T, rows []string, capacities ...int) *seatmaps.Plan {
	t.Helper()
	types := map[rune]seatmaps.SeatType{'W': seatmaps.Wheelchair, 'C': seatmaps.Companion}
	draft := &seatmaps.Draft{Decoration: []seatmaps.DraftShape{{
		Shape:   seatmaps.Shape{Role: seatmaps.RoleStage, Fill: seatmaps.StageColour},
		Outline: outline.Rectangle(0, -60, 10*float64(len(rows[0])-1), 20, 0, 0),
	}}}
	for y, row := range rows {
		for x, letter := range row {
			draft.Seats = append(draft.Seats, seatmaps.DraftSeat{
				Section: "Stalls", Row: strconv.Itoa(y + 1), Label: strconv.Itoa(x + 1), Band: "A", Type: types[letter],
				Centre: outline.Point{X: float64(10 * x), Y: float64(15 * y)}, Radius: 4,
			})
		}
	}
	for _, capacity := range capacities {
		draft.Areas = append(draft.Areas, seatmaps.DraftArea{Name: "Pit", Band: "B", Capacity: capacity, Outline: outline.Rectangle(0, -35, 50, 20, 0, 0)})
	}
	plan, _, err := seatmaps.Build(draft)
	require.NoError(t, err)
	return plan
}

// open returns a venue with one performance, whose id is its Concert.
func open(t *testing.T, e shoptest.Event) *shoptest.Venue {
	t.Helper()
	venue := shoptest.Empty(t)
	e.Slug = "concert"
	venue.Concert = venue.AddEvent(e, shoptest.OnSale())[0]
	return venue
}

func openRows(t *testing.T, rows ...string) *shoptest.Venue {
	t.Helper()
	return open(t, shoptest.Event{Plan: hall(t, rows)})
}

func buyersOnTwoNodes(venue *shoptest.Venue, count int) []*shoptest.Buyer {
	nodes, buyers := []*shoptest.Node{venue.Node(), venue.Node()}, make([]*shoptest.Buyer, count)
	for _, node := range nodes {
		node.Warm(venue.Concert)
	}
	for i := range buyers {
		buyers[i] = nodes[i%2].Buyer()
	}
	return buyers
}
