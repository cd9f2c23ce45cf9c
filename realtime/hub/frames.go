package hub

import (
	"encoding/json"
	"fmt"

	"github.com/gorilla/websocket"

	"parkett/realtime/socketio"
)

// The reasons in the hub's close frames. A colon and an explanation may follow.
const (
	reasonShuttingDown    = "shutting_down"
	reasonConnectTimeout  = "connect_timeout"
	reasonPingTimeout     = "ping_timeout"
	reasonFrameTooLarge   = "frame_too_large"
	reasonMalformedPacket = "malformed_packet"
	reasonTooManyEvents   = "too_many_events"
)

// finalBit marks a WebSocket frame as the whole of its message.
const finalBit = 0x80

var pingFrame = socketio.Packet{Kind: socketio.Ping}.Frame()

// encode is for the hub's own payloads, which hold nothing that JSON cannot.
func encode(payload any) json.RawMessage {
	data, err := json.Marshal(payload)
	if err != nil {
		panic(fmt.Sprintf("hub: encoding %T: %v", payload, err))
	}
	return data
}

func eventFrame(name string, payload json.RawMessage) []byte {
	return socketio.Packet{Kind: socketio.Event, Name: name, Payload: payload}.Frame()
}

func ackFrame(id socketio.AckID, payload json.RawMessage) []byte {
	return socketio.Packet{Kind: socketio.Ack, AckID: id, Payload: payload}.Frame()
}

func closeFrame(code int, reason string) []byte {
	const longestReason = 123
	payload := websocket.FormatCloseMessage(code, reason[:min(len(reason), longestReason)])
	return append([]byte{finalBit | websocket.CloseMessage, byte(len(payload))}, payload...)
}
