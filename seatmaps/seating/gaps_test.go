package seating_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"parkett/seatmaps"
	"parkett/seatmaps/seating"
)

func TestSingleGaps(t *testing.T) {
	t.Parallel()
	for row, want := range map[string][]seating.Problem{
		"x.mm.x":    {{Seats: []int{1, 4}, Release: []int{3}, Hold: []int{1}}},
		".mm.....":  {{Seats: []int{0}, Release: []int{2}, Hold: []int{0}}},
		"m.m....":   {{Seats: []int{1}, Release: []int{2}, Hold: []int{1}}},
		"... .m...": {{Seats: []int{3}, Release: []int{4}, Hold: []int{3}}},
		"xmm.x....": nil, // every pair among those three leaves one
		"..mm..":    nil,
		"mm ..x.x":  nil, // that gap is somebody else's
		"W.mm...":   nil,
		".wc....":   nil,
	} {
		s := draw(row)
		assert.Equal(t, want, s.hall().Gaps(s.free, s.mine), row)
	}
}

func TestAPartyTogetherIsStoppedExactlyWhenItsStretchHasAChoiceWithoutAGap(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s, party := anyScene(t, "..........xx WCR#"), seating.Wish{Party: rapid.IntRange(1, 4).Draw(t, "party")}
		choices := slices.DeleteFunc(s.windows(party.Party), func(window []int) bool { return !s.fits(party, window, true) })
		if len(choices) == 0 {
			t.Skip()
		}
		mine := rapid.SampledFrom(choices).Draw(t, "mine")
		stretchOf := func(seat int) int {
			for before := seat; before != seatmaps.NoSeat && s.free[before]; before = s.plan.Seats[before].Previous {
				seat = before
			}
			return seat
		}
		avoidable := slices.ContainsFunc(choices, func(window []int) bool {
			return stretchOf(window[0]) == stretchOf(mine[0]) && len(s.gapsLeftBy(window)) == 0
		})

		held := s.after(nil, mine)
		problems := s.hall().Gaps(held.free, mine)
		require.Equal(t, problems, s.hall().Gaps(s.free, mine), "whether or not the hold shows yet")
		if len(s.gapsLeftBy(mine)) == 0 || !avoidable {
			require.Empty(t, problems)
			return
		}
		require.Len(t, problems, 1)
		require.Equal(t, s.gapsLeftBy(mine), problems[0].Seats)
		instead := slices.Sorted(slices.Values(held.after(problems[0].Release, problems[0].Hold).mine))
		require.Contains(t, choices, instead)
		require.Empty(t, s.gapsLeftBy(instead))
	})
}

func TestFollowingTheAdviceMendsAnyChoice(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := anyScene(t, "........mmmx WCwcR#")
		hall, party := s.hall(), len(s.mine)
		for range 2*party + 1 {
			problems := hall.Companions(s.free, s.mine)
			if len(problems) == 0 {
				problems = hall.Gaps(s.free, s.mine)
				for _, p := range problems {
					require.Subset(t, s.gapsLeftBy(s.mine), p.Seats)
					require.Len(t, p.Hold, len(p.Release))
				}
			}
			if len(problems) == 0 {
				return
			}
			// Each piece of advice can be taken without the others.
			p := rapid.SampledFrom(problems).Draw(t, "advice")
			require.Subset(t, s.mine, p.Release)
			for _, seat := range p.Hold {
				require.True(t, s.free[seat] && !s.reserved(seat), "seat %d", seat)
			}
			s = s.after(p.Release, p.Hold)
		}
		t.Fatal("the advice goes round in circles")
	})
}

func TestACompanionSeatGoesWithItsWheelchairPlace(t *testing.T) {
	t.Parallel()
	for row, want := range map[string][]seating.Problem{
		"wcm...":    nil,
		"c...":      nil, // the hall has no wheelchair place
		"w .. c":    nil,
		"Wcm....":   {{Seats: []int{1}, Release: []int{1}, Hold: []int{3}}},
		"wC Wc ...": {{Seats: []int{3}, Release: []int{3}, Hold: []int{4}}},
		"Wcxx":      {{Seats: []int{1}, Release: []int{1}, Hold: []int{}}},
	} {
		s := draw(row)
		assert.Equal(t, want, s.hall().Companions(s.free, s.mine), row)
	}
}
