package seatmaps

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheTreeFindsWhatMeasuringEverySeatFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for count := 1; count < 300; count += 7 {
		seats, distances := make([]Seat, count), make([]float64, count)
		for i := range seats {
			seats[i] = Seat{X: float64(random.IntN(12)), Y: float64(random.IntN(12))}
		}
		tree := newSeatTree(seats, indexes(count))
		for _, from := range seats {
			for i, to := range seats {
				distances[i] = (to.X-from.X)*(to.X-from.X) + (to.Y-from.Y)*(to.Y-from.Y)
			}
			slices.Sort(distances)
			var found []float64
			for _, near := range tree.nearest(from.X, from.Y, 5) {
				found = append(found, near.squared)
			}
			require.Equal(t, distances[:min(count, 5)], found)
		}
	}
}
