package seating_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"parkett/seatmaps"
	"parkett/seatmaps/seating"
)

func TestBlocksKeepTheirDistance(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := anyScene(t, "............ WCR#")
		hall := s.hall()
		blocks := hall.LayOutBlocks()
		require.NotEmpty(t, blocks)
		for i, block := range blocks {
			require.LessOrEqual(t, len(block), 4)
			require.Contains(t, s.windows(len(block)), block)
			require.Empty(t, hall.StrayCompanions(block))
			for _, other := range slices.Concat(blocks[:i]...) {
				for _, seat := range block {
					a, b := s.plan.Seats[seat], s.plan.Seats[other]
					require.Greater(t, math.Hypot(a.X-b.X, a.Y-b.Y), 20.0, "more than two seats' width")
				}
			}
		}
	})
}

func TestBestGivesTheFewestWholeBlocks(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s, party := anyScene(t, "............x R"), rapid.IntRange(1, 9).Draw(t, "party")
		blocks := seating.NewBlocks(s.hall().LayOutBlocks())
		open := slices.DeleteFunc(slices.Clone(blocks.List()), func(block []int) bool {
			return slices.ContainsFunc(block, func(seat int) bool { return !s.free[seat] })
		})
		fewest := 0
		for subset := range 1 << len(open) {
			seats, count := 0, 0
			for i, block := range open {
				seats, count = seats+subset>>i&1*len(block), count+subset>>i&1
			}
			if seats == party && (fewest == 0 || count < fewest) {
				fewest = count
			}
		}

		choice, _ := s.hall().Best(s.free, seating.Wish{Party: party, Blocks: blocks})
		require.Len(t, choice.Groups, fewest)
		if fewest > 0 {
			require.Subset(t, open, choice.Groups)
			require.Len(t, slices.Compact(slices.Sorted(slices.Values(slices.Concat(choice.Groups...)))), party)
		}
	})
}

func TestADistancedConcertHallKeepsWheelchairPlacesAndSellsNoAreas(t *testing.T) {
	t.Parallel()
	plan := drawnHall(t, "concert-hall")
	hall := seating.Prepare(plan)
	blocks := seating.NewBlocks(hall.LayOutBlocks())
	choice, err := hall.Best(seating.ForSale(plan, blocks), seating.Wish{Party: 2, Blocks: blocks, Needs: seating.Needs{Wheelchair: true}})
	require.NoError(t, err)
	require.Len(t, choice.Groups, 1)
	pair := choice.Groups[0]
	assert.ElementsMatch(t, []seatmaps.SeatType{seatmaps.Wheelchair, seatmaps.Companion}, []seatmaps.SeatType{plan.Seats[pair[0]].Type, plan.Seats[pair[1]].Type})
	assert.Nil(t, blocks.Broken(pair))
	assert.Equal(t, pair, blocks.Broken(pair[:1]))

	studio := drawnHall(t, "studio")
	assert.NotContains(t, seating.ForSale(studio, nil)[len(studio.Seats):], false)
	assert.NotContains(t, seating.ForSale(studio, seating.NewBlocks(seating.Prepare(studio).LayOutBlocks()))[len(studio.Seats):], true)
}
