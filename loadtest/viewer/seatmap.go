package viewer

import (
	"encoding/base64"
	"fmt"
	"slices"

	"parkett/realtime/wire"
)

// seatMap is a performance at seq. It stays packed as on the wire, so that the
// maps of thousands of viewers fit the processor's cache.
type seatMap struct {
	performanceID string
	seq           int64
	seatCount     int
	packed        []byte
}

func newSeatMap(snapshot wire.Snapshot) (*seatMap, error) {
	packed, err := base64.StdEncoding.DecodeString(snapshot.States)
	if err != nil {
		return nil, err
	}
	if snapshot.SeatCount < 0 || len(packed) != (snapshot.SeatCount+3)/4 {
		return nil, fmt.Errorf("%d bytes do not hold %d seats", len(packed), snapshot.SeatCount)
	}
	return &seatMap{performanceID: snapshot.PerformanceID, seq: snapshot.Seq, seatCount: snapshot.SeatCount, packed: packed}, nil
}

func (m *seatMap) copyFor(performanceID string) seatMap {
	return seatMap{performanceID: performanceID, seq: m.seq, seatCount: m.seatCount, packed: slices.Clone(m.packed)}
}

func (m *seatMap) state(seat int) wire.State {
	return wire.State(m.packed[seat>>2] >> (2 * (seat & 3)) & 3)
}

// set reports whether the seat had another state.
func (m *seatMap) set(seat int, state wire.State) bool {
	difference := m.state(seat) ^ state
	m.packed[seat>>2] ^= byte(difference) << (2 * (seat & 3))
	return difference != 0
}

func (m *seatMap) states() []wire.State {
	states := make([]wire.State, 4*len(m.packed))
	for i, four := range m.packed {
		*(*[4]wire.State)(states[4*i:]) = [4]wire.State{wire.State(four & 3), wire.State(four >> 2 & 3), wire.State(four >> 4 & 3), wire.State(four >> 6)}
	}
	return states[:m.seatCount]
}
