package hub

import (
	"crypto/rand"
	"encoding/json"
	"errors"

	"github.com/gorilla/websocket"

	"parkett/realtime/socketio"
	"parkett/realtime/wire"
)

// handle serves one packet. An error means that the client has broken the protocol.
func (v *viewer) handle(packet socketio.Packet) error {
	switch {
	case packet.Kind == socketio.Pong:
		v.heard(awaitingPong)
	case packet.Kind == socketio.Connect && packet.Namespace != "":
		v.refuseConnect(packet, wire.CodeInvalidNamespace)
	case packet.Namespace != "":
		return errors.New("only the main namespace exists")
	case packet.Kind == socketio.Close, packet.Kind == socketio.Disconnect:
		v.close(websocket.CloseNormalClosure, "")
	case packet.Kind == socketio.Connect && !v.connected:
		v.connect(packet)
	case !v.connected:
		return errors.New("the first packet must be a connect")
	case packet.Kind == socketio.Event:
		v.handleEvent(packet)
	default:
		return errors.New("unexpected packet type " + string(packet.Kind))
	}
	return nil
}

func (v *viewer) connect(packet socketio.Packet) {
	basket, err := basketChannel(v.hub.config.Secret, packet.Payload)
	if err != nil {
		v.refuseConnect(packet, wire.CodeInvalidToken)
		return
	}
	v.connected, v.basket = true, basket
	v.heard(awaitingConnect)
	welcome := socketio.Packet{Kind: socketio.Connect, Payload: encode(map[string]string{"sid": rand.Text()})}.Frame()
	if basket == "" {
		v.out.send(welcome)
		return
	}
	// Under one lock, so that no notice comes before the welcome and none is missed after it.
	v.hub.mu.Lock()
	defer v.hub.mu.Unlock()
	v.hub.baskets[basket] = append(v.hub.baskets[basket], v)
	v.out.send(welcome)
}

// basketChannel returns the channel that a connect packet's token opens, or "" if it has no token.
func basketChannel(secret []byte, auth json.RawMessage) (string, error) {
	if auth == nil {
		return "", nil
	}
	var credentials struct {
		Token string `json:"token"`
	}
	if err := json.Unmarshal(auth, &credentials); err != nil || credentials.Token == "" {
		return "", err
	}
	return wire.VerifyToken(secret, credentials.Token)
}

// refuseConnect leaves the transport open: the client may try again until the connect timeout.
func (v *viewer) refuseConnect(packet socketio.Packet, code string) {
	v.out.send(socketio.Packet{
		Kind: socketio.ConnectError, Namespace: packet.Namespace, Payload: encode(map[string]string{"message": code}),
	}.Frame())
}

func (v *viewer) handleEvent(packet socketio.Packet) {
	about, valid := topicOf(packet)
	switch {
	case valid && (packet.Name == wire.EventWatch || packet.Name == wire.EventWatchQueue):
		v.watch(about, packet.AckID)
	case valid && (packet.Name == wire.EventUnwatch || packet.Name == wire.EventUnwatchQueue):
		if w := v.watchOf(about); w != nil {
			w.leave()
		}
		v.answer(packet.AckID, struct{}{})
	default:
		v.answer(packet.AckID, wire.Refusal{Error: wire.CodeInvalidRequest})
	}
}

func topicOf(packet socketio.Packet) (about topic, valid bool) {
	var request struct {
		wire.PerformanceRef
		wire.QueueRef
	}
	err := json.Unmarshal(packet.Payload, &request)
	about = topic{id: request.PerformanceID}
	if packet.Name == wire.EventWatchQueue || packet.Name == wire.EventUnwatchQueue {
		about = topic{id: request.QueueID, isQueue: true}
	}
	return about, err == nil && about.id != "" && len(about.id) <= maxIDBytes
}

func (v *viewer) watch(about topic, ack socketio.AckID) {
	// Watching again starts afresh, which is how a client asks for the whole map.
	// The earlier watch falls silent now but leaves last, so that the room stays loaded.
	if earlier := v.watchOf(about); earlier != nil {
		earlier.end()
		defer earlier.leave()
	}
	w := &watch{viewer: v, topic: about, ack: ack}
	v.mu.Lock()
	full := len(v.watches) >= maxWatches
	if !full {
		v.watches = append(v.watches, w)
	}
	v.mu.Unlock()
	join := v.hub.join
	if about.isQueue {
		join = v.hub.joinLobby
	}
	if full {
		w.refuse(wire.CodeTooManyWatches)
	} else if !join(w) {
		w.refuse(wire.CodeUnavailable)
	}
}

func (v *viewer) watchOf(about topic) *watch {
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, w := range v.watches {
		if w.topic == about {
			return w
		}
	}
	return nil
}

func (v *viewer) answer(ack socketio.AckID, payload any) {
	if ack != "" {
		v.out.send(ackFrame(ack, encode(payload)))
	}
}
