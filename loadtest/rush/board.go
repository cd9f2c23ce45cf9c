package rush

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"parkett/loadtest/buyer"
	"parkett/realtime/wire"
	"parkett/seatmaps"
	"parkett/seatmaps/seating"
)

const (
	// bestBandShare of the buyers look in the best band first; the rest pick any band by their purse.
	bestBandShare = 0.6
	// usualRank is how far down the free seats of a band a contender's eye falls, on average.
	usualRank = 40
	// mostGlances bounds the search for seats together, after which a party splits.
	mostGlances = 48
)

// board is the one map that all of a shard's buyers choose from. A socket feeds
// it, so it is as stale as a browser's, and races are lost for the same reason.
type board struct {
	plan *seatmaps.Plan
	// byRank lists the seats from the most wanted to the least, and rankOf is its inverse.
	byRank, rankOf []int
	bandStarts     []int
	// bundles has the seats that are sold only together, under each of them.
	bundles map[int][]int

	states []atomic.Uint32
	counts [4]atomic.Int64
	// free and claimed have a bit for each rank, so that a choice reads words rather than seats.
	free, claimed []atomic.Uint64
}

func newBoard(plan *seatmaps.Plan, offer buyer.Offer, states []wire.State, mostSeats int) *board {
	count := len(states)
	b := &board{
		plan: plan, rankOf: make([]int, count), bundles: bundle(plan, offer, mostSeats),
		states: make([]atomic.Uint32, count), free: make([]atomic.Uint64, count/64+1), claimed: make([]atomic.Uint64, count/64+1),
	}
	hall, bands, quality := seating.Prepare(plan), make([]int, count), make([]float64, count)
	for seat := range count {
		b.byRank = append(b.byRank, seat)
		if area := plan.AreaOf(seat); area != nil {
			bands[seat] = area.Band
		} else {
			bands[seat], quality[seat] = plan.Seats[seat].Band, hall.Quality(seat)
		}
		b.states[seat].Store(uint32(wire.Blocked))
	}
	slices.SortStableFunc(b.byRank, func(x, y int) int { return cmp.Or(bands[x]-bands[y], cmp.Compare(quality[y], quality[x])) })
	for rank, seat := range b.byRank {
		if b.rankOf[seat] = rank; rank == 0 || bands[seat] != bands[b.byRank[rank-1]] {
			b.bandStarts = append(b.bandStarts, rank)
		}
	}
	b.counts[wire.Blocked].Store(int64(count))
	b.replace(states)
	return b
}

// bundle ties each distanced block together, and each companion seat to a wheelchair place.
func bundle(plan *seatmaps.Plan, offer buyer.Offer, mostSeats int) map[int][]int {
	groups := offer.Blocks
	if len(groups) == 0 && !offer.CompanionsReleased {
		groups = withCompanions(plan, mostSeats)
	}
	bundles := map[int][]int{}
	for _, group := range groups {
		for _, seat := range group {
			bundles[seat] = group
		}
	}
	return bundles
}

func withCompanions(plan *seatmaps.Plan, mostSeats int) (groups [][]int) {
	for i, seat := range plan.Seats {
		if seat.Type == seatmaps.Wheelchair {
			groups = append(groups, []int{i})
		}
	}
	for i, seat := range plan.Seats {
		if seat.Type != seatmaps.Companion {
			continue
		}
		at := slices.IndexFunc(groups, func(group []int) bool { return group[0] == seat.Previous || group[0] == seat.Next })
		if at < 0 {
			at = slices.IndexFunc(groups, func(group []int) bool { return len(group) < mostSeats-2 })
		}
		if at >= 0 {
			groups[at] = append(groups[at], i)
		}
	}
	return groups
}

// set and replace are for one goroutine at a time.
func (b *board) set(seat int, state wire.State) {
	if seat >= len(b.states) {
		return
	}
	old := wire.State(b.states[seat].Swap(uint32(state)))
	if old == state {
		return
	}
	b.counts[state].Add(1)
	b.counts[old].Add(-1)
	if word, bit := b.bit(seat); state == wire.Free {
		b.free[word].Or(bit)
	} else {
		b.free[word].And(^bit)
	}
}

func (b *board) replace(states []wire.State) {
	for seat, state := range states {
		b.set(seat, state)
	}
}

func (b *board) bit(seat int) (word int, bit uint64) {
	return b.rankOf[seat] / 64, 1 << (b.rankOf[seat] % 64)
}

func (b *board) census() (forSale, held, sold int) {
	return len(b.states) - int(b.counts[wire.Blocked].Load()), int(b.counts[wire.Held].Load()), int(b.counts[wire.Sold].Load())
}

func (b *board) soldOut() bool { return b.counts[wire.Free].Load()+b.counts[wire.Held].Load() == 0 }

// claim keeps other buyers off the seats, and reports whether it got them all.
func (b *board) claim(seats []int) bool {
	for i, seat := range seats {
		if word, bit := b.bit(seat); b.claimed[word].Or(bit)&bit != 0 {
			b.unclaim(seats[:i])
			return false
		}
	}
	return true
}

func (b *board) unclaim(seats []int) {
	for _, seat := range seats {
		word, bit := b.bit(seat)
		b.claimed[word].And(^bit)
	}
}

// nextFree returns the rank of the free seat that follows skip others, from a rank on; or -1.
func (b *board) nextFree(from, skip int) int {
	for word := from / 64; word < len(b.free); word++ {
		open := b.free[word].Load() &^ b.claimed[word].Load()
		if word == from/64 {
			open &= ^uint64(0) << (from % 64)
		}
		if count := bits.OnesCount64(open); count <= skip {
			skip -= count
			continue
		}
		for range skip {
			open &= open - 1
		}
		return word*64 + bits.TrailingZeros64(open)
	}
	return -1
}

// firstGlance returns the rank at which a buyer starts looking, or -1 if nothing is free.
func (b *board) firstGlance(choice Choice, random *rand.Rand) int {
	from, skip := random.IntN(len(b.byRank)), 0
	if choice == Contend {
		from, skip = 0, int(random.ExpFloat64()*usualRank)
		if random.Float64() > bestBandShare {
			from = b.bandStarts[random.IntN(len(b.bandStarts))]
		}
	}
	if rank := b.nextFree(from, skip); rank >= 0 {
		return rank
	}
	return b.nextFree(0, random.IntN(max(1, int(b.counts[wire.Free].Load()))))
}

// choose returns seats that look free and are not shunned: together if it can, else
// apart, else fewer than the party. For places in an area it returns one, which stands for them all.
func (b *board) choose(party int, choice Choice, random *rand.Rand, shunned []int) []int {
	open := func(seat int) bool {
		word, bit := b.bit(seat)
		return b.free[word].Load()&^b.claimed[word].Load()&bit != 0 && !slices.Contains(shunned, seat)
	}
	var apart, bundled []int
	rank := b.firstGlance(choice, random)
	for range mostGlances {
		if rank < 0 {
			if rank = b.nextFree(0, 0); rank < 0 {
				break
			}
		}
		seat := b.byRank[rank]
		rank = b.nextFree(rank+1, 0)
		switch group := b.bundles[seat]; {
		case !open(seat):
		case seat >= len(b.plan.Seats):
			return []int{seat}
		case group != nil:
			if slices.ContainsFunc(group, func(seat int) bool { return !open(seat) }) {
				continue
			}
			if bundled = slices.Clone(group); len(group) == party {
				return bundled
			}
		default:
			if seats := b.around(seat, party, open); len(seats) == party {
				return seats
			}
			if len(apart) < party && !slices.Contains(apart, seat) {
				apart = append(apart, seat)
			}
		}
	}
	if len(apart) > 0 {
		return apart
	}
	return bundled
}

// around returns a seat with its open neighbours along the row, up to a party.
func (b *board) around(seat, party int, open func(int) bool) []int {
	seats := append(make([]int, 0, party), seat)
	takes := func(next int) bool {
		return len(seats) < party && next != seatmaps.NoSeat && b.bundles[next] == nil && open(next)
	}
	for next := b.plan.Seats[seat].Next; takes(next); next = b.plan.Seats[next].Next {
		seats = append(seats, next)
	}
	for next := b.plan.Seats[seat].Previous; takes(next); next = b.plan.Seats[next].Previous {
		seats = append(seats, next)
	}
	return seats
}

// areaOf returns the index of the area that a place is in, or -1 for a seat.
func (b *board) areaOf(place int) int {
	return slices.IndexFunc(b.plan.Areas, func(area seatmaps.Area) bool { return place >= area.First && place < area.First+area.Capacity })
}
