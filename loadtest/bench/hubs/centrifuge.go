package hubs

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"parkett/loadtest/viewer/link"
	"parkett/realtime/socketio"
	"parkett/realtime/wire"
)

// centrifugeLink translates between Socket.IO and Centrifuge's JSON protocol, so
// that the same viewer checks both. It serves one watch.
type centrifugeLink struct {
	link.Link
	link.Receiver
}

func dialCentrifuge(ctx context.Context, address string) (link.Link, error) {
	l, err := link.Dial(ctx, address)
	return &centrifugeLink{Link: l}, err
}

func (l *centrifugeLink) Start(receiver link.Receiver) {
	l.Receiver = receiver
	// Centrifuge has no greeting, and a new viewer cannot refuse this one.
	_ = receiver.Receive([]byte(socketio.Open))
	l.Link.Start(l)
}

func (l *centrifugeLink) Send(ctx context.Context, message []byte) error {
	packet, err := socketio.Parse(message)
	if err != nil {
		return err
	}
	var watched wire.PerformanceRef
	switch {
	case packet.Kind == socketio.Pong:
		return l.Link.Send(ctx, []byte(`{}`))
	case packet.Kind == socketio.Connect:
		return l.Link.Send(ctx, []byte(`{"id":1,"connect":{}}`))
	case packet.Name == wire.EventWatch && packet.AckID == "1" && json.Unmarshal(packet.Payload, &watched) == nil:
		return l.Link.Send(ctx, fmt.Appendf(nil, `{"id":2,"subscribe":{"channel":%q}}`, watched.PerformanceID))
	}
	return fmt.Errorf("no command of Centrifuge stands for %q", message)
}

func (l *centrifugeLink) Receive(message []byte) error {
	for reply := range bytes.SplitSeq(message, []byte("\n")) {
		packet, err := fromCentrifuge(reply)
		if err == nil {
			err = l.Receiver.Receive(packet)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func fromCentrifuge(reply []byte) ([]byte, error) {
	// A publication's data is an event's arguments. Turning it into a packet in place costs the viewers nothing.
	const before, after = `"pub":{"data":`, `}}}`
	if at := bytes.Index(reply, []byte(before)); at >= 0 && bytes.HasSuffix(reply, []byte(after)) {
		packet := reply[at+len(before)-len(socketio.Event) : len(reply)-len(after)]
		copy(packet, socketio.Event)
		return packet, nil
	}
	var parts struct {
		Connect, Subscribe *struct{ Data json.RawMessage }
	}
	switch err := json.Unmarshal(reply, &parts); {
	case err != nil:
		return nil, err
	case parts.Connect != nil:
		return []byte(socketio.Connect), nil
	case parts.Subscribe != nil:
		return socketio.Packet{Kind: socketio.Ack, AckID: "1", Payload: parts.Subscribe.Data}.Encode(), nil
	case string(reply) == "{}":
		return []byte(socketio.Ping), nil
	}
	return nil, fmt.Errorf("unexpected reply %q", reply)
}
