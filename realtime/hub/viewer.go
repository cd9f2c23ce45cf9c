package hub

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"parkett/realtime/socketio"
)

// maxLingerBytes bounds what is read and thrown away from a closing connection.
const maxLingerBytes = 32 << 20

var errTooManyEvents = errors.New(reasonTooManyEvents)

// phase says what a viewer's timer is waiting for.
type phase uint8

const (
	awaitingConnect phase = iota
	awaitingNextPing
	awaitingPong
)

// viewer is one connection. Its only lasting goroutine is the reader, run.
type viewer struct {
	hub    *Hub
	socket *websocket.Conn
	out    *writer
	// network is what the connection counts against.
	network string

	// These belong to the reader.
	head      [2]byte
	connected bool
	basket    string
	// paidUntil is when the messages so far would have been sent, at one each messageSpacing.
	paidUntil time.Time

	mu      sync.Mutex
	watches []*watch
	phase   phase
	timer   *time.Timer
}

func newViewer(h *Hub, socket *websocket.Conn, out *writer, network string) *viewer {
	v := &viewer{hub: h, socket: socket, out: out, network: network}
	answerPing := socket.PingHandler()
	socket.SetPongHandler(func(string) error { return v.countMessage() })
	socket.SetPingHandler(func(data string) error {
		if err := v.countMessage(); err != nil {
			return err
		}
		return answerPing(data)
	})
	out.send(socketio.Packet{Kind: socketio.Open, Payload: encode(socketio.Handshake{
		SID:          rand.Text(),
		Upgrades:     []string{},
		PingInterval: h.config.PingInterval.Milliseconds(),
		PingTimeout:  h.config.PingTimeout.Milliseconds(),
		MaxPayload:   maxMessageBytes,
	})}.Frame())
	v.mu.Lock()
	defer v.mu.Unlock()
	v.timer = time.AfterFunc(h.config.ConnectTimeout, v.onTimer)
	return v
}

func (v *viewer) run() {
	for {
		kind, message, err := v.socket.NextReader()
		if err != nil || v.out.isFinished() || v.countMessage() != nil {
			break
		}
		// A pong is nearly all that a client says, and is served without making garbage.
		count, err := io.ReadFull(message, v.head[:])
		if kind == websocket.TextMessage && string(v.head[:count]) == string(socketio.Pong) && errors.Is(err, io.ErrUnexpectedEOF) {
			v.heard(awaitingPong)
			continue
		}
		v.receiveAside(kind, io.MultiReader(bytes.NewReader(v.head[:count]), message))
	}
	v.depart()
}

// receiveAside borrows a goroutine. Decoding JSON and tokens would grow the reader's
// stack several times over, and that stack is most of what an idle viewer costs.
func (v *viewer) receiveAside(kind int, message io.Reader) {
	handled := make(chan struct{})
	go func() {
		defer close(handled)
		v.receive(kind, message)
	}()
	<-handled
}

func (v *viewer) receive(kind int, message io.Reader) {
	if kind != websocket.TextMessage {
		v.close(websocket.CloseUnsupportedData, reasonMalformedPacket+": only text frames are read")
		return
	}
	// gorilla's own read limit would close without saying why.
	text, err := io.ReadAll(io.LimitReader(message, maxMessageBytes+1))
	if err != nil {
		v.out.finish(nil)
		return
	}
	if len(text) > maxMessageBytes {
		v.close(websocket.CloseMessageTooBig, fmt.Sprintf("%s: the limit is %d bytes", reasonFrameTooLarge, maxMessageBytes))
		return
	}
	packet, err := socketio.Parse(text)
	if err == nil {
		err = v.handle(packet)
	}
	if err != nil {
		v.close(websocket.CloseProtocolError, reasonMalformedPacket+": "+err.Error())
	}
}

// countMessage closes a connection that sends too fast.
func (v *viewer) countMessage() error {
	now := time.Now()
	if v.paidUntil.Before(now) {
		v.paidUntil = now
	}
	v.paidUntil = v.paidUntil.Add(messageSpacing)
	if v.paidUntil.Sub(now) > messageBurst*messageSpacing {
		v.close(websocket.ClosePolicyViolation, reasonTooManyEvents)
		return errTooManyEvents
	}
	return nil
}

func (v *viewer) onTimer() {
	v.mu.Lock()
	defer v.mu.Unlock()
	switch v.phase {
	case awaitingConnect:
		v.close(websocket.ClosePolicyViolation, reasonConnectTimeout)
	case awaitingPong:
		v.close(websocket.ClosePolicyViolation, reasonPingTimeout)
	case awaitingNextPing:
		v.phase = awaitingPong
		v.timer.Reset(v.hub.config.PingTimeout)
		v.out.send(pingFrame)
	}
}

// heard schedules the next ping, if this is what the timer was waiting for.
func (v *viewer) heard(awaited phase) {
	v.mu.Lock()
	defer v.mu.Unlock()
	// A timer that has already fired is about to close the connection.
	if v.phase == awaited && v.timer.Stop() {
		v.phase = awaitingNextPing
		v.timer.Reset(v.hub.config.PingInterval)
	}
}

// close ends the transport with a reason. It never waits, and only the first call counts.
func (v *viewer) close(code int, reason string) {
	v.out.finish(closeFrame(code, reason))
}

func (v *viewer) depart() {
	v.out.finish(nil)
	v.mu.Lock()
	v.phase = awaitingPong // so that a timer firing just now does not set itself again
	v.timer.Stop()
	watches := slices.Clone(v.watches)
	v.mu.Unlock()
	for _, w := range watches {
		w.leave()
	}
	v.hub.forget(v)

	// Closing with input unread resets the connection, and the peer would lose the close reason.
	_, _ = io.CopyN(io.Discard, v.out.conn, maxLingerBytes)
	_ = v.out.conn.Close()
	v.hub.releaseConnection(v.network)
}

func (h *Hub) forget(v *viewer) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.viewers, v)
	if tabs := slices.DeleteFunc(h.baskets[v.basket], func(tab *viewer) bool { return tab == v }); len(tabs) > 0 {
		h.baskets[v.basket] = tabs
	} else {
		delete(h.baskets, v.basket)
	}
}
