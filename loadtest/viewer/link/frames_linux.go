package link

import (
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"math"

	"github.com/coder/websocket"
)

// The parts of a frame's first two bytes, from RFC 6455.
const (
	finalBit, maskBit           = 0x80, 0x80
	continuationFrame           = 0
	textFrame                   = 1
	closeFrame                  = 8
	pingFrame                   = 9
	pongFrame                   = 10
	twoByteLength, longerLength = 126, 127
)

// splitter cuts a server's stream into messages and control frames. It holds
// memory only while one is incomplete.
type splitter struct {
	rest      []byte
	fragments []byte
}

func (s *splitter) feed(data []byte, take func(kind byte, payload []byte) error) error {
	gathering := len(s.rest) > 0
	if gathering {
		s.rest = append(s.rest, data...)
		data = s.rest
	}
	for {
		header, length := measure(data)
		if length > uint64(maxMessageBytes-len(s.fragments)) {
			return fmt.Errorf("a message of more than %d bytes", maxMessageBytes)
		}
		end := header + int(length)
		if header == 0 || len(data) < end {
			break
		}
		kind, final, payload := data[0]&^finalBit, data[0]&finalBit != 0, data[header:end]
		data = data[end:]
		if !final {
			s.fragments = append(s.fragments, payload...)
			continue
		}
		if kind == continuationFrame {
			payload, s.fragments = append(s.fragments, payload...), nil
		}
		if err := take(kind, payload); err != nil {
			return err
		}
	}
	if gathering && len(data) > 0 {
		s.rest = data
	} else {
		s.rest = append([]byte(nil), data...)
	}
	return nil
}

// measure returns the sizes of a frame's header and payload, or zeros if the header is incomplete.
func measure(data []byte) (header int, length uint64) {
	switch {
	case len(data) >= 2 && data[1] < twoByteLength:
		return 2, uint64(data[1])
	case len(data) >= 4 && data[1] == twoByteLength:
		return 4, uint64(binary.BigEndian.Uint16(data[2:]))
	case len(data) >= 10:
		return 10, binary.BigEndian.Uint64(data[2:])
	}
	return 0, 0
}

func clientFrame(kind byte, payload []byte) []byte {
	frame := []byte{finalBit | kind}
	switch {
	case len(payload) < twoByteLength:
		frame = append(frame, maskBit|byte(len(payload)))
	case len(payload) <= math.MaxUint16:
		frame = binary.BigEndian.AppendUint16(append(frame, maskBit|twoByteLength), uint16(len(payload)))
	default:
		frame = binary.BigEndian.AppendUint64(append(frame, maskBit|longerLength), uint64(len(payload)))
	}
	var mask [4]byte
	_, _ = rand.Read(mask[:])
	frame = append(frame, mask[:]...)
	for i, b := range payload {
		frame = append(frame, b^mask[i%4])
	}
	return frame
}

func closeError(payload []byte) error {
	if len(payload) < 2 {
		return websocket.CloseError{Code: websocket.StatusNoStatusRcvd}
	}
	return websocket.CloseError{Code: websocket.StatusCode(binary.BigEndian.Uint16(payload)), Reason: string(payload[2:])}
}
