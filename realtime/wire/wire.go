// Package wire owns the formats that the shop, the hub and their clients share:
// seat states, the messages that travel through Redis, and socket tokens.
package wire

import (
	"encoding/base64"
	"errors"
	"fmt"
	"time"
)

// State is what the public may know about a seat.
type State uint8

// The states, with the numbers they have in PostgreSQL and on the wire.
const (
	Free State = iota
	Held
	Sold
	Blocked
)

// SeatChange carries a seat's absolute state. The higher version wins, so the
// order and repetition of changes do not matter.
type SeatChange struct {
	Seat    int
	State   State
	Version int64
}

// Seats is every seat of one performance, read at one instant and indexed by seat.
type Seats struct {
	States   []State
	Versions []int64
}

// BasketNotice is the payload of the basket event: a hint to fetch the basket again.
type BasketNotice struct {
	Version int64 `json:"version"`
	// HeldUntil is nil when the basket is empty.
	HeldUntil  *time.Time `json:"heldUntil"`
	ServerTime time.Time  `json:"serverTime"`
}

// PackStates encodes states as base64, two bits a seat, lowest bits first.
func PackStates(states []State) string {
	packed := make([]byte, (len(states)+3)/4)
	for seat, state := range states {
		packed[seat>>2] |= byte(state&3) << (2 * (seat & 3))
	}
	return base64.StdEncoding.EncodeToString(packed)
}

// UnpackStates reverses PackStates.
func UnpackStates(encoded string, seatCount int) ([]State, error) {
	packed, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return nil, fmt.Errorf("seat states: %w", err)
	}
	if seatCount < 0 || len(packed) != (seatCount+3)/4 {
		return nil, fmt.Errorf("seat states: %d bytes do not hold %d seats", len(packed), seatCount)
	}
	states := make([]State, seatCount)
	for seat := range states {
		states[seat] = State(packed[seat>>2] >> (2 * (seat & 3)) & 3)
	}
	return states, nil
}

// ErrUnknownPerformance is what a reader of seats returns for any id that names no performance.
var ErrUnknownPerformance = errors.New("unknown performance")
