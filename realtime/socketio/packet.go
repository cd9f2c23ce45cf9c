// Package socketio owns the part of Socket.IO 5 over Engine.IO 4 that Parkett
// speaks: one text packet to a WebSocket message, events and acks. It has no
// long-polling and no binary attachments.
package socketio

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"unicode/utf8"
)

// Kind is a packet's type, spelled as its first characters on the wire.
type Kind string

// The kinds of packet. Those beginning with 4 are Socket.IO's, inside an Engine.IO message.
const (
	Open         Kind = "0"
	Close        Kind = "1"
	Ping         Kind = "2"
	Pong         Kind = "3"
	Connect      Kind = "40"
	Disconnect   Kind = "41"
	Event        Kind = "42"
	Ack          Kind = "43"
	ConnectError Kind = "44"
)

var kinds = [...]Kind{Event, Ack, Ping, Pong, Open, Close, Connect, Disconnect, ConnectError}

// AckID pairs an event with its answer. It is decimal digits, or empty where no answer is wanted.
type AckID string

// maxAckDigits keeps an id within the integers that JavaScript holds exactly.
const maxAckDigits = 15

// Packet is one decoded WebSocket message.
type Packet struct {
	Kind Kind
	// Namespace is empty for the main one.
	Namespace string
	AckID     AckID
	// Name is an Event's name.
	Name string
	// Payload is the first argument of an Event or Ack, or the object of an
	// Open, Connect or ConnectError. It is nil when there is none.
	Payload json.RawMessage
}

// Handshake is the payload of Open. Its times are in milliseconds.
type Handshake struct {
	SID          string   `json:"sid"`
	Upgrades     []string `json:"upgrades"`
	PingInterval int64    `json:"pingInterval"`
	PingTimeout  int64    `json:"pingTimeout"`
	MaxPayload   int      `json:"maxPayload"`
}

// Parse decodes one message. The packet shares no memory with it.
func Parse(message []byte) (Packet, error) {
	if !utf8.Valid(message) {
		return Packet{}, errors.New("the packet is not UTF-8")
	}
	for _, kind := range kinds {
		if rest, ok := bytes.CutPrefix(message, []byte(kind)); ok {
			return parseAfterKind(kind, rest)
		}
	}
	return Packet{}, errors.New("unknown packet type")
}

func parseAfterKind(kind Kind, rest []byte) (Packet, error) {
	packet := Packet{Kind: kind}
	if kind == Close || kind == Ping || kind == Pong {
		return packet, nil
	}
	if kind != Open && bytes.HasPrefix(rest, []byte("/")) {
		var namespace []byte
		namespace, rest, _ = bytes.Cut(rest, []byte(","))
		if len(namespace) > 1 {
			packet.Namespace = string(namespace)
		}
	}
	if kind == Event || kind == Ack {
		return parseArguments(packet, rest)
	}
	if len(rest) > 0 {
		if rest[0] != '{' || !json.Valid(rest) {
			return Packet{}, errors.New("the payload is not a JSON object")
		}
		packet.Payload = bytes.Clone(rest)
	}
	return packet, nil
}

func parseArguments(packet Packet, rest []byte) (Packet, error) {
	digits := len(rest) - len(bytes.TrimLeft(rest, "0123456789"))
	if digits > maxAckDigits {
		return Packet{}, fmt.Errorf("the ack id has more than %d digits", maxAckDigits)
	}
	packet.AckID = AckID(rest[:digits])
	var arguments []json.RawMessage
	if json.Unmarshal(rest[digits:], &arguments) != nil || arguments == nil {
		return Packet{}, errors.New("the arguments are not a JSON array")
	}
	if packet.Kind == Event {
		if len(arguments) == 0 || json.Unmarshal(arguments[0], &packet.Name) != nil || packet.Name == "" {
			return Packet{}, errors.New("the event has no name")
		}
		arguments = arguments[1:]
	} else if packet.AckID == "" {
		return Packet{}, errors.New("the ack has no id")
	}
	if len(arguments) > 0 {
		packet.Payload = arguments[0]
	}
	return packet, nil
}

// Encode returns the packet as the text of a WebSocket message. Payload must be
// valid JSON, and Name plain ASCII.
func (p Packet) Encode() []byte {
	text := make([]byte, 0, len(p.Namespace)+len(p.AckID)+len(p.Name)+len(p.Payload)+8)
	text = append(text, p.Kind...)
	if p.Namespace != "" {
		text = append(append(text, p.Namespace...), ',')
	}
	if p.Kind != Event && p.Kind != Ack {
		return append(text, p.Payload...)
	}
	text = append(append(text, p.AckID...), '[')
	if p.Kind == Event {
		text = strconv.AppendQuote(text, p.Name)
		if len(p.Payload) > 0 {
			text = append(text, ',')
		}
	}
	return append(append(text, p.Payload...), ']')
}
