package rush

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/buyer"
	"parkett/realtime/wire"
	"parkett/seatmaps/arena"
)

func TestArrivalsAreInOrderAndFollowTheirCurveAndSeed(t *testing.T) {
	// The share who have come at half time: (1 - e^-1.5) / (1 - e^-3) in a burst.
	for curve, early := range map[Curve]float64{Steady: 0.5, Ramp: 0.25, Burst: 0.8176} {
		schedule := func(seed uint64) (times []time.Duration) {
			for i := range 1000 {
				at, _ := Load{Buyers: 1000, Over: time.Minute, Curve: curve, Seed: seed}.arrival(i)
				times = append(times, at)
			}
			return times
		}
		times := schedule(1)
		assert.True(t, slices.IsSorted(times) && times[0] >= 0 && times[999] <= time.Minute, curve)
		byHalfTime, _ := slices.BinarySearch(times, 30*time.Second)
		assert.InDelta(t, 1000*early, byHalfTime, 1, curve)
		assert.Equal(t, times, schedule(1))
		assert.NotEqual(t, times, schedule(2))
	}
}

func TestTheMixDecidesHowManyDoEachThing(t *testing.T) {
	load := Load{Buyers: 10_000, Mix: Mix{Best: 0.2, Abandon: 0.3, Vanish: 0.1}, Callbacks: Callbacks{Late: 0.5, Never: 0.25}}
	counts := map[string]float64{}
	for i := range load.Buyers {
		_, random := load.arrival(i)
		mind := load.temper(random)
		for name, does := range map[string]bool{"best": mind.best, "abandon": mind.abandons, "vanish": mind.vanishes, "decline": mind.declined, "callback " + mind.callback: true} {
			if does {
				counts[name]++
			}
		}
	}
	assert.InDeltaMapValues(t, map[string]float64{
		"best": 2000, "abandon": 3000, "vanish": 1000, "callback late": 5000, "callback never": 2500, "callback ": 2500,
	}, counts, 150)
}

func TestALoadOutOfBoundsIsRefusedByName(t *testing.T) {
	for cause, load := range map[string]Load{
		"buyers is 0":           {},
		"buyers is 200001":      {Buyers: MaxBuyers + 1},
		"viewers is -1":         {Buyers: 1, Viewers: -1},
		"duration is 2h":        {Buyers: 1, Duration: 2 * time.Hour},
		"longer than":           {Buyers: 1, Over: time.Minute, Duration: time.Second},
		"party is 10":           {Buyers: 1, Party: 10},
		"share of best is NaN":  {Buyers: 1, Mix: Mix{Best: math.NaN()}},
		"together is 120%":      {Buyers: 1, Mix: Mix{Abandon: 0.6, Vanish: 0.6}},
		"burst, steady or ramp": {Buyers: 1, Curve: "wave"},
	} {
		assert.ErrorContains(t, load.Check(), cause)
	}
}

func TestContendersCrowdTheGoodSeatsAndAnyPartyGetsFreeOnesUntilNoneIsLeft(t *testing.T) {
	plan := arena.Plan(5000)
	random := rand.New(rand.NewPCG(1, 2))
	inBestBand := map[Choice]int{}
	for _, choice := range []Choice{Contend, Spread} {
		states := make([]wire.State, len(plan.Seats))
		b := newBoard(plan, buyer.Offer{}, states, MaxParty)
		for range 1000 {
			seats := b.choose(2, choice, random, nil)
			require.Len(t, seats, 2)
			if first := plan.Seats[seats[0]]; assert.Contains(t, []int{first.Next, first.Previous}, seats[1]) && first.Band == 0 {
				inBestBand[choice]++
			}
		}
		for !b.soldOut() {
			seats := b.choose(1+random.IntN(6), choice, random, nil)
			require.NotEmpty(t, seats)
			for _, seat := range seats {
				require.Equal(t, wire.Free, states[seat])
				states[seat] = wire.Sold
				b.set(seat, wire.Sold)
			}
		}
		assert.NotContains(t, states, wire.Free)
		assert.Empty(t, b.choose(1, choice, random, nil))
	}
	assert.Greater(t, inBestBand[Contend], 600)
	assert.Less(t, inBestBand[Spread], 400)
}

func TestStoredHistogramsMergeIntoTheOneThatRecordedEverything(t *testing.T) {
	var all, merged Histogram
	parts := make([]Histogram, 3)
	for ms := 1; ms <= 1000; ms++ {
		all.record(time.Duration(ms) * time.Millisecond)
		parts[ms/600].record(time.Duration(ms) * time.Millisecond)
	}
	stored, err := json.Marshal(parts)
	require.NoError(t, err)
	var read []Histogram
	require.NoError(t, json.Unmarshal(stored, &read))
	for _, part := range read {
		merged.add(part)
	}
	assert.True(t, all.counts.Equals(merged.counts))
	assert.InEpsilon(t, 990, merged.Ms(99), 0.01)
	assert.ErrorContains(t, json.Unmarshal([]byte(`"AAAA"`), &merged), "damaged")
}

func TestAdviceRestsOnTheComfortableStretchAndRespectsTheProvider(t *testing.T) {
	slot := func(orders int, answer time.Duration) (s Slot) {
		s.Orders = orders
		s.Answers.record(answer)
		return s
	}
	quick, slow := slot(50, 20*time.Millisecond), slot(90, 2*time.Second)
	r := Result{
		Counts: Counts{Orders: 420, Abandoned: 420, Holders: 840, Checkouts: 1050}, Confirmed: 420, Sales: make([]Sale, 840), SeatsForSale: 60_000,
		OrdersPerMinute: 4200, SlotSeconds: 1, Timeline: []Slot{quick, quick, quick, slow, slow, slow},
	}
	figures := func(limit float64) []any {
		advice := r.Advise(Provider{Name: "stripe", CheckoutsPerSecond: limit})
		return []any{advice.PerMinute, advice.MaxActive, advice.LimitedBy}
	}
	// 3,000 orders a minute from twice as many people, at 70%; 16,800 in four minutes.
	assert.Equal(t, []any{4200, 16_000, "shop"}, figures(0))
	// 1,500 checkouts a minute at 70%, and 1.25 each.
	assert.Equal(t, []any{840, 3300, "provider"}, figures(25))
	r.SeatsForSale, r.Timeline = 1000, r.Timeline[3:]
	// Half of the mean, and room for 500 pairs.
	assert.Equal(t, []any{2900, 500, "shop"}, figures(0))
	assert.Nil(t, new(Result).Advise(Provider{}))
}

func TestTheGeneratorOwnsUpToItsLimits(t *testing.T) {
	assert.Empty(t, Generator{PeakCPU: 0.5}.warnings(Latency{P99Ms: 20}))
	said := fmt.Sprint(Generator{PeakCPU: 0.95, OutOfFiles: 3}.warnings(Latency{P99Ms: 700}))
	for _, warning := range []string{"700 ms late", "ran out of CPU", "without 3 connections"} {
		assert.Contains(t, said, warning)
	}

	m, err := newMachine(0, 0)
	require.NoError(t, err)
	_, err = newMachine(m.fileLimit, 0)
	assert.ErrorContains(t, err, "raise ulimit -n")
	m, err = newMachine(m.fileLimit-spareFiles-1, 0)
	require.NoError(t, err)
	assert.Equal(t, []bool{true, false}, []bool{m.lendSocket(), m.lendSocket()})
	assert.True(t, m.toBlame(os.NewSyscallError("socket", syscall.EMFILE)))
	assert.False(t, m.toBlame(syscall.ECONNREFUSED))
	assert.Equal(t, 2, m.fared().OutOfFiles)
}
