package socketio

import (
	"encoding/binary"
	"math"
)

// Frame returns the packet as a whole WebSocket text frame from a server.
// Servers do not mask, so the same bytes can be written to every connection.
func (p Packet) Frame() []byte {
	const finalText, longestHeader = 0x81, 10
	text := p.Encode()
	frame := append(make([]byte, 0, longestHeader+len(text)), finalText)
	switch {
	case len(text) < 126:
		frame = append(frame, byte(len(text)))
	case len(text) <= math.MaxUint16:
		frame = binary.BigEndian.AppendUint16(append(frame, 126), uint16(len(text)))
	default:
		frame = binary.BigEndian.AppendUint64(append(frame, 127), uint64(len(text)))
	}
	return append(frame, text...)
}
