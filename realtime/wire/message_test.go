package wire_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
)

func TestMessagesKeepTheirFormOnRedis(t *testing.T) {
	noon := time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)
	for text, message := range map[string]wire.Message{
		`{"event":"seats","to":"7","seats":[[12,1,9007199254740993],[0,3,1]]}`: {
			Event: wire.EventSeats, To: "7",
			Seats: []wire.SeatChange{{Seat: 12, State: wire.Held, Version: 1<<53 + 1}, {Seat: 0, State: wire.Blocked, Version: 1}},
		},
		`{"event":"changed","to":"7"}`: {Event: wire.EventChanged, To: "7"},
		`{"event":"basket","to":"b","basket":{"version":2,"heldUntil":null,"serverTime":"2027-01-02T12:00:00Z"}}`: {
			Event: wire.EventBasket, To: "b", Basket: &wire.BasketNotice{Version: 2, ServerTime: noon},
		},
	} {
		encoded, err := wire.EncodeMessage(message)
		require.NoError(t, err)
		assert.Equal(t, text, string(encoded))
		decoded, err := wire.DecodeMessage([]byte(text))
		require.NoError(t, err)
		assert.Equal(t, message, decoded)
	}
}

func TestImpossibleMessagesAreRefused(t *testing.T) {
	for _, text := range []string{
		`hello`,
		`{"event":"seats","to":"7","seats":[[-1,1,1]]}`,
		`{"event":"seats","to":"7","seats":[[1,4,1]]}`,
		`{"event":"seats","to":"7","seats":[[1,-1,1]]}`,
		`{"event":"basket","to":"b"}`,
	} {
		_, err := wire.DecodeMessage([]byte(text))
		assert.ErrorContains(t, err, "feed message", text)
	}
}

func TestAnUpdatesListsAreIndexedByState(t *testing.T) {
	var update wire.SeatsUpdate
	for state, list := range update.Lists() {
		*list = []int{state}
	}
	assert.Equal(t, wire.SeatsUpdate{Free: []int{0}, Held: []int{1}, Sold: []int{2}, Blocked: []int{3}}, update)
}
