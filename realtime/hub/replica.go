package hub

import (
	"slices"

	"parkett/realtime/wire"
)

// maxArrivals bounds the seats remembered during a read. The check finds any beyond it.
const maxArrivals = 1 << 18

// blockSeats is the number of seats that are compared, and read again, together.
const blockSeats = 64

// replica is the hub's copy of one performance's seats. It does no locking.
type replica struct {
	loaded   bool
	states   []wire.State
	versions []int64
	sum      int64
	// doubted says that the copy may be wrong in a way that no sum would show.
	doubted bool

	// What has happened since takeChanges was last called.
	touched   []int
	isTouched []bool
	replaced  bool

	// While a read is under way: the versions held before it, and what has come since.
	before   []int64
	arrivals map[int]wire.SeatChange
}

func (r *replica) apply(change wire.SeatChange) {
	if r.arrivals != nil && len(r.arrivals) < maxArrivals {
		if earlier, ok := r.arrivals[change.Seat]; !ok || change.Version > earlier.Version {
			r.arrivals[change.Seat] = change
		}
	}
	r.merge(change)
}

func (r *replica) merge(change wire.SeatChange) {
	seat := change.Seat
	switch {
	case seat >= len(r.versions):
	case change.Version > r.versions[seat]:
		r.sum += change.Version - r.versions[seat]
		r.versions[seat], r.states[seat] = change.Version, change.State
		if !r.isTouched[seat] {
			r.isTouched[seat] = true
			r.touched = append(r.touched, seat)
		}
	case change.Version == r.versions[seat] && change.State != r.states[seat]:
		// A restored database has used this version a second time.
		r.doubted = true
	}
}

func (r *replica) beginRead() {
	r.before = slices.Clone(r.versions)
	r.arrivals = map[int]wire.SeatChange{}
	r.doubted = false
}

func (r *replica) abandonRead() {
	r.before, r.arrivals = nil, nil
	r.doubted = true
}

// finishRead takes in what the database held at some instant after beginRead.
// It reports whether that database has gone back in time.
func (r *replica) finishRead(seats wire.Seats) (restored bool) {
	restored = r.loaded && r.contradicts(seats)
	if restored || !r.loaded {
		r.replace(seats)
	} else {
		for seat, version := range seats.Versions {
			r.merge(wire.SeatChange{Seat: seat, State: seats.States[seat], Version: version})
		}
	}
	r.before, r.arrivals = nil, nil
	return restored
}

// blockSums returns the sum of versions of each block. As no seat is ahead of
// the database, a block with the database's sum has missed nothing.
func (r *replica) blockSums() []int64 {
	sums := make([]int64, (len(r.versions)+blockSeats-1)/blockSeats)
	for seat, version := range r.versions {
		sums[seat/blockSeats] += version
	}
	return sums
}

// finishMending takes in some seats as the database held them at an instant after
// beginRead. If they show that it has gone back in time, the copy is left doubted.
func (r *replica) finishMending(seats []wire.SeatChange) {
	for _, change := range seats {
		if change.Seat >= len(r.before) || change.Version < r.before[change.Seat] {
			r.doubted = true
		}
		r.merge(change)
	}
	r.before, r.arrivals = nil, nil
}

// contradicts compares with the versions from before the read, because a change
// that arrived during it may rightly be newer than what was read.
func (r *replica) contradicts(seats wire.Seats) bool {
	if len(seats.Versions) != len(r.versions) {
		return true
	}
	for seat, version := range seats.Versions {
		if version < r.before[seat] || version == r.versions[seat] && seats.States[seat] != r.states[seat] {
			return true
		}
	}
	return false
}

func (r *replica) replace(seats wire.Seats) {
	r.loaded, r.replaced = true, true
	r.states, r.versions = slices.Clone(seats.States), slices.Clone(seats.Versions)
	r.touched, r.isTouched = nil, make([]bool, len(r.states))
	r.sum = 0
	for _, version := range r.versions {
		r.sum += version
	}
	for _, change := range r.arrivals {
		r.merge(change)
	}
}

// takeChanges returns either the seats touched since the last call, or every
// state if the copy has been replaced.
func (r *replica) takeChanges() (changes []wire.SeatChange, all []wire.State) {
	for _, seat := range r.touched {
		r.isTouched[seat] = false
		changes = append(changes, wire.SeatChange{Seat: seat, State: r.states[seat]})
	}
	r.touched = r.touched[:0]
	if r.replaced {
		r.replaced = false
		return nil, append([]wire.State{}, r.states...)
	}
	return changes, nil
}
