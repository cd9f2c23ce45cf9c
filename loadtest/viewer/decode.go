package viewer

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/maphash"
	"sync/atomic"

	"parkett/realtime/socketio"
	"parkett/realtime/wire"
)

// message is a decoded packet. Viewers that get the same bytes share it, so nobody changes it.
type message struct {
	text []byte
	socketio.Packet
	// content is *wire.SeatsUpdate, *seatMap, *answer, *wire.QueueFrame, *wire.BasketNotice or *wire.PerformanceRef.
	content any
}

// answer is the payload of an ack, with whichever parts it has.
type answer struct {
	refusal string
	seats   *seatMap
	queue   wire.QueueFrame
}

// recent spares thousands of viewers from decoding the same frame.
var (
	recent     [256]atomic.Pointer[message]
	recentSeed = maphash.MakeSeed()
)

func decode(text []byte) (*message, error) {
	slot := &recent[maphash.Bytes(recentSeed, text)%uint64(len(recent))]
	if known := slot.Load(); known != nil && bytes.Equal(known.text, text) {
		return known, nil
	}
	packet, err := socketio.Parse(text)
	if err != nil {
		return nil, err
	}
	m := &message{text: bytes.Clone(text), Packet: packet}
	if m.content, err = decodeContent(packet); err != nil {
		return nil, fmt.Errorf("the payload %.200q: %w", packet.Payload, err)
	}
	slot.Store(m)
	return m, nil
}

func decodeContent(packet socketio.Packet) (content any, err error) {
	if packet.Kind == socketio.Ack {
		return decodeAnswer(packet.Payload)
	}
	switch packet.Name {
	case wire.EventSnapshot:
		var snapshot wire.Snapshot
		if err := json.Unmarshal(packet.Payload, &snapshot); err != nil {
			return nil, err
		}
		return newSeatMap(snapshot)
	case wire.EventSeats:
		content = &wire.SeatsUpdate{}
	case wire.EventQueue:
		content = &wire.QueueFrame{}
	case wire.EventBasket:
		content = &wire.BasketNotice{}
	case wire.EventChanged:
		content = &wire.PerformanceRef{}
	default:
		return nil, nil
	}
	return content, json.Unmarshal(packet.Payload, content)
}

func decodeAnswer(payload json.RawMessage) (*answer, error) {
	var parts struct {
		wire.Snapshot
		wire.QueueFrame
		wire.Refusal
	}
	if err := json.Unmarshal(payload, &parts); err != nil {
		return nil, err
	}
	seats, err := newSeatMap(parts.Snapshot)
	return &answer{refusal: parts.Error, seats: seats, queue: parts.QueueFrame}, err
}
