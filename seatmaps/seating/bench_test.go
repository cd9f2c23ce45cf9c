package seating_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
	"parkett/seatmaps/arena"
	"parkett/seatmaps/seating"
)

// BenchmarkBest seats a party of four, beside the oracle's way of trying every
// window. That baseline cannot split a party: in that case it only finds that it must.
func BenchmarkBest(b *testing.B) {
	for _, size := range []struct {
		name string
		plan *seatmaps.Plan
	}{{"concert", drawnHall(b, "concert-hall")}, {"arena", arena.Plan(60_000)}} {
		hall, wish := seating.Prepare(size.plan), seating.Wish{Party: 4}
		rating := func(seats []int) (sum int) {
			for _, seat := range seats {
				sum += int(1000 * hall.Quality(seat))
			}
			return sum
		}
		for _, c := range []struct {
			name    string
			sold    float64
			longest int
		}{{"empty", 0, 6}, {"half", 0.5, 6}, {"nearlySoldOut", 0.97, 6}, {"split", 0.5, 3}} {
			s := partlySold(size.plan, c.sold, c.longest, c.longest < wish.Party)
			choice, err := hall.Best(s.free, wish)
			require.NoError(b, err)
			require.Equal(b, c.name == "split", len(choice.Groups) > 1, c.name)

			b.Run(size.name+"/"+c.name+"/parkett", func(b *testing.B) {
				for b.Loop() {
					_, _ = hall.Best(s.free, wish)
				}
			})
			b.Run(size.name+"/"+c.name+"/naive", func(b *testing.B) {
				for b.Loop() {
					s.bestTogether(wish, rating)
				}
			})
		}
	}
}

// partlySold sells about a share of the seats, in runs of up to longest. With apart, no two free runs adjoin.
func partlySold(plan *seatmaps.Plan, share float64, longest int, apart bool) scene {
	s, random := scene{plan: plan, free: seating.ForSale(plan, nil)}, rand.New(rand.NewPCG(1, 1))
	sold, left := false, 0
	for _, row := range plan.Rows {
		for _, seat := range row.Seats {
			if left == 0 {
				sold, left = apart && !sold || !apart && random.Float64() < share, 1+random.IntN(longest)
			}
			s.free[seat], left = s.free[seat] && !sold, left-1
		}
	}
	return s
}
