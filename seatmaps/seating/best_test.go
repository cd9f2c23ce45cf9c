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

func anyWish(t *rapid.T) seating.Wish {
	sometimes := func(name string) bool { return rapid.IntRange(0, 3).Draw(t, name) == 3 }
	wish := seating.Wish{Party: rapid.IntRange(1, 5).Draw(t, "party"), Needs: seating.Needs{
		StepFree: sometimes("step-free"), Wheelchair: sometimes("wheelchair"), Aisle: sometimes("aisle"), ClearView: sometimes("clear view"),
	}}
	if sometimes("one band") {
		wish.Bands = []bool{true, false}
	}
	if sometimes("one section") {
		wish.Section = new(0)
	}
	return wish
}

func (s scene) checkGroups(t *rapid.T, wish seating.Wish, groups [][]int) {
	seats := slices.Sorted(slices.Values(slices.Concat(groups...)))
	require.Len(t, seats, wish.Party)
	require.Len(t, slices.Compact(seats), wish.Party)
	leads, follows := 0, 0
	for _, group := range groups {
		require.Contains(t, s.windows(len(group)), group, "free seats that adjoin")
		if s.fits(wish, group, true) {
			leads++
		}
		if s.fits(wish, group, false) {
			follows++
		}
	}
	require.Positive(t, leads, "one group meets the needs")
	require.GreaterOrEqual(t, follows, len(groups)-1)
}

func TestBestAgreesWithTryingEveryChoice(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s, wish := anyScene(t, "......xx WCR#"), anyWish(t)
		choice, err := s.hall().Best(s.free, wish)

		fewest := s.fewestGroups(wish)
		if fewest == 0 {
			require.ErrorIs(t, err, seating.ErrNotEnough)
			return
		}
		require.NoError(t, err)
		require.Len(t, choice.Groups, fewest)
		s.checkGroups(t, wish, choice.Groups)
		if fewest == 1 {
			best := s.bestTogether(wish, s.rating)
			require.Len(t, s.gapsLeftBy(choice.Groups[0]), len(s.gapsLeftBy(best)))
			require.Equal(t, s.rating(best), s.rating(choice.Groups[0]))
		}
	})
}

func TestAvoidingAndScatteringKeepTheRules(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s, wish := anyScene(t, "......xx WCR#"), anyWish(t)
		unhindered := s.fewestGroups(wish)
		wish.Avoid = rapid.SliceOfN(rapid.IntRange(0, len(s.free)-1), 0, 4).Draw(t, "avoid")
		wish.Scatter, wish.Seed = rapid.IntRange(0, 100).Draw(t, "scatter"), rapid.Uint64().Draw(t, "seed")
		choice, err := s.hall().Best(s.free, wish)

		switch fewest := s.fewestGroups(wish); {
		case unhindered == 0:
			require.ErrorIs(t, err, seating.ErrNotEnough)
		case fewest == 0:
			require.ErrorIs(t, err, seating.ErrNoOthers)
		default:
			require.Len(t, choice.Groups, fewest)
			s.checkGroups(t, wish, choice.Groups)
			if fewest == 1 {
				require.Len(t, s.gapsLeftBy(choice.Groups[0]), len(s.gapsLeftBy(s.bestTogether(wish, s.rating))))
			}
		}
	})
}

func best(t *testing.T, s scene, wish seating.Wish) [][]int {
	t.Helper()
	choice, err := s.hall().Best(s.free, wish)
	require.NoError(t, err)
	return choice.Groups
}

func TestTheBestSeatsAreNearAndCentralUnlessTheVenueSaysOtherwise(t *testing.T) {
	t.Parallel()
	s := draw("........", "........", "........")
	assert.Equal(t, [][]int{{3, 4}}, best(t, s, seating.Wish{Party: 2}))
	assert.Equal(t, [][]int{{11, 12}}, best(t, draw("xx....xx", "........"), seating.Wish{Party: 2, Avoid: []int{2, 5}}))

	s.plan.Seats[22].Quality, s.plan.Seats[23].Quality = 100, 100
	assert.Equal(t, [][]int{{22, 23}}, best(t, s, seating.Wish{Party: 2}))
}

func TestAWorseRowIsPreferredToLeavingAGap(t *testing.T) {
	t.Parallel()
	assert.Equal(t, [][]int{{5, 6}}, best(t, draw("x...x", "..xxx"), seating.Wish{Party: 2}))
}

func TestOtherSeatsAreAwayFromThoseShown(t *testing.T) {
	t.Parallel()
	s := draw(slices.Repeat([]string{"........"}, 8)...)
	for _, other := range best(t, s, seating.Wish{Party: 2, Avoid: []int{3, 4}})[0] {
		for _, shown := range s.plan.Seats[3:5] {
			seat := s.plan.Seats[other]
			assert.GreaterOrEqual(t, math.Hypot(seat.X-shown.X, seat.Y-shown.Y), 50.0, "five seats' width")
		}
	}
}

func TestASplitPartySitsClose(t *testing.T) {
	t.Parallel()
	s := draw("xxxx..xxxx", "xxxxxxxxxx", "xxxxxxxxxx", "xxxxxxxxxx", "xxxxxxxxxx", "..xxxxxxxx", "..xxxxxxxx")
	assert.ElementsMatch(t, [][]int{{50, 51}, {60, 61}}, best(t, s, seating.Wish{Party: 4}))
}

func TestAnAreaIsGivenWhenItIsAskedForOrNoSeatsAreLeft(t *testing.T) {
	t.Parallel()
	s := draw("..")
	s.plan.Areas, s.free = []seatmaps.Area{{Section: 1, First: 2, Capacity: 4}}, append(s.free, true, false, true, true)
	hall := s.hall()
	area := func(wish seating.Wish) *seatmaps.Area {
		choice, _ := hall.Best(s.free, wish)
		return choice.Area
	}
	assert.Nil(t, area(seating.Wish{Party: 2}))
	assert.NotNil(t, area(seating.Wish{Party: 2, Section: new(1)}))
	assert.NotNil(t, area(seating.Wish{Party: 3}))
	assert.Nil(t, area(seating.Wish{Party: 4}))
	assert.Nil(t, area(seating.Wish{Party: 3, Needs: seating.Needs{StepFree: true}}))
	assert.Nil(t, area(seating.Wish{Party: 3, Avoid: []int{3}}))
}

func TestReleasedCompanionSeatsAreSoldLikeAnyOther(t *testing.T) {
	t.Parallel()
	s := draw("WC.")
	hall := s.hall()
	released := hall.WithCompanionsReleased()

	choice, err := released.Best(s.free, seating.Wish{Party: 2})
	require.NoError(t, err)
	assert.Equal(t, [][]int{{1, 2}}, choice.Groups)
	assert.Empty(t, released.StrayCompanions([]int{1}))

	_, err = hall.Best(s.free, seating.Wish{Party: 2})
	assert.ErrorIs(t, err, seating.ErrNotEnough)
}
