package wire

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Message is one publication on Redis.
type Message struct {
	// Event is EventSeats, EventChanged or EventBasket.
	Event string
	// To is a performance id, or for EventBasket a basket channel.
	To     string
	Seats  []SeatChange
	Basket *BasketNotice
}

type messageJSON struct {
	Event string `json:"event"`
	To    string `json:"to"`
	// Seats are [seat, state, version].
	Seats  [][3]int64    `json:"seats,omitempty"`
	Basket *BasketNotice `json:"basket,omitempty"`
}

// EncodeMessage returns a message as it travels through Redis.
func EncodeMessage(message Message) ([]byte, error) {
	seats := make([][3]int64, len(message.Seats))
	for i, change := range message.Seats {
		seats[i] = [3]int64{int64(change.Seat), int64(change.State), change.Version}
	}
	return json.Marshal(messageJSON{Event: message.Event, To: message.To, Seats: seats, Basket: message.Basket})
}

// DecodeMessage reverses EncodeMessage. It accepts events it does not know, so
// that a newer shop can run beside an older hub.
func DecodeMessage(data []byte) (Message, error) {
	var decoded messageJSON
	if err := json.Unmarshal(data, &decoded); err != nil {
		return Message{}, fmt.Errorf("feed message: %w", err)
	}
	if decoded.Event == EventBasket && decoded.Basket == nil {
		return Message{}, errors.New("feed message: a basket event without a notice")
	}
	message := Message{Event: decoded.Event, To: decoded.To, Basket: decoded.Basket}
	for _, change := range decoded.Seats {
		seat, state, version := change[0], change[1], change[2]
		if seat < 0 || state < 0 || state > int64(Blocked) {
			return Message{}, fmt.Errorf("feed message: seat %d cannot have state %d", seat, state)
		}
		message.Seats = append(message.Seats, SeatChange{Seat: int(seat), State: State(state), Version: version})
	}
	return message, nil
}
