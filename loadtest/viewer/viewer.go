// Package viewer is a Socket.IO client that watches seat maps as a browser does:
// it keeps its own copy of each and checks that no frame is missing. It never
// reconnects, so that a dropped connection cannot go unnoticed.
package viewer

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"parkett/loadtest/viewer/link"
	"parkett/realtime/socketio"
	"parkett/realtime/wire"
)

const noticeBuffer = 64

// ErrClosed is why a viewer ended after Close.
var ErrClosed = errors.New("the viewer was closed")

// RefusedError is the hub's refusal of a connection or a watch.
type RefusedError struct{ Code string }

func (e *RefusedError) Error() string { return "the hub refused: " + e.Code }

// Options are a viewer's settings. The zero value watches seats only.
type Options struct {
	// Token is a basket's socketToken.
	Token string
	// OnChange is called for each seat whose state changes after the answer to
	// Watch, by seats or by snapshot. It must be quick and must not call the viewer.
	OnChange func(performanceID string, seat int, state wire.State)
	// OnFrame is called for each seats or snapshot, before its changes, on the terms of OnChange.
	OnFrame func()
	// Dial opens the WebSocket. Nil means link.Dial.
	Dial link.Dialer
}

// Viewer is one connection. Its methods may be called from any goroutine.
type Viewer struct {
	link     link.Link
	onFrame  func()
	greeted  chan error
	onChange func(string, int, wire.State)
	baskets  chan wire.BasketNotice
	changed  chan string
	done     chan struct{}

	mu sync.Mutex
	// awaited is the greeting that must come next, and empty once connected.
	awaited   socketio.Kind
	maps      []seatMap
	queues    map[string]chan wire.QueueFrame
	questions map[socketio.AckID]question
	lastAck   int
	snapshots int
	// updated, when somebody waits on it, is closed at the next change of a map.
	updated chan struct{}
	err     error
}

// question is an event that awaits its ack.
type question struct {
	event, id string
	answer    chan error
}

// Dial connects to the shop or hub at baseURL, such as http://127.0.0.1:8080.
// ctx bounds the connecting only. A refused token gives a *RefusedError.
func Dial(ctx context.Context, baseURL string, options Options) (*Viewer, error) {
	address := strings.TrimRight(baseURL, "/") + "/socket.io/?EIO=4&transport=websocket"
	if options.Dial == nil {
		options.Dial = link.Dial
	}
	if options.OnFrame == nil {
		options.OnFrame = func() {}
	}
	socket, err := options.Dial(ctx, address)
	if err != nil {
		return nil, fmt.Errorf("connecting to %s: %w", baseURL, err)
	}
	v := &Viewer{
		link:      socket,
		onFrame:   options.OnFrame,
		onChange:  options.OnChange,
		greeted:   make(chan error, 2),
		baskets:   make(chan wire.BasketNotice, noticeBuffer),
		changed:   make(chan string, noticeBuffer),
		done:      make(chan struct{}),
		awaited:   socketio.Open,
		questions: map[socketio.AckID]question{},
	}
	socket.Start(receiver{v})
	if err := v.handshake(ctx, options.Token); err != nil {
		v.Close()
		return nil, fmt.Errorf("connecting to %s: %w", baseURL, err)
	}
	return v, nil
}

func (v *Viewer) handshake(ctx context.Context, token string) error {
	if err := v.await(ctx, v.greeted); err != nil {
		return err
	}
	var auth any
	if token != "" {
		auth = map[string]string{"token": token}
	}
	if err := v.send(ctx, socketio.Packet{Kind: socketio.Connect}, auth); err != nil {
		return err
	}
	return v.await(ctx, v.greeted)
}

func (v *Viewer) send(ctx context.Context, packet socketio.Packet, payload any) (err error) {
	if payload != nil {
		if packet.Payload, err = json.Marshal(payload); err != nil {
			return err
		}
	}
	return v.link.Send(ctx, packet.Encode())
}

// Watch returns once the viewer has the performance's map, or with a *RefusedError.
func (v *Viewer) Watch(ctx context.Context, performanceID string) error {
	return v.ask(ctx, wire.EventWatch, performanceID, wire.PerformanceRef{PerformanceID: performanceID})
}

// Unwatch returns once the hub has stopped sending the performance, and forgets its map.
func (v *Viewer) Unwatch(ctx context.Context, performanceID string) error {
	return v.ask(ctx, wire.EventUnwatch, performanceID, wire.PerformanceRef{PerformanceID: performanceID})
}

// WatchQueue returns a waiting room's frames, or a *RefusedError. The first is
// the hub's answer, and a newer frame replaces one that has not been read. The
// channel is never closed: also wait on Done.
func (v *Viewer) WatchQueue(ctx context.Context, queueID string) (<-chan wire.QueueFrame, error) {
	frames := make(chan wire.QueueFrame, 1)
	v.mu.Lock()
	if v.queues == nil {
		v.queues = map[string]chan wire.QueueFrame{}
	}
	v.queues[queueID] = frames
	v.mu.Unlock()
	if err := v.ask(ctx, wire.EventWatchQueue, queueID, wire.QueueRef{QueueID: queueID}); err != nil {
		return nil, err
	}
	return frames, nil
}

func (v *Viewer) ask(ctx context.Context, event, about string, payload any) error {
	answer := make(chan error, 1)
	v.mu.Lock()
	v.lastAck++
	id := socketio.AckID(strconv.Itoa(v.lastAck))
	v.questions[id] = question{event: event, id: about, answer: answer}
	v.mu.Unlock()
	packet := socketio.Packet{Kind: socketio.Event, AckID: id, Name: event}
	if err := v.send(ctx, packet, payload); err != nil {
		return err
	}
	return v.await(ctx, answer)
}

func (v *Viewer) await(ctx context.Context, answer <-chan error) error {
	select {
	case err := <-answer:
		return err
	case <-v.done:
		// An answer that came just before the end still counts.
		if len(answer) > 0 {
			return <-answer
		}
		return v.Err()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// States returns a copy of the viewer's map, or nil if it does not watch the performance.
func (v *Viewer) States(performanceID string) []wire.State {
	v.mu.Lock()
	defer v.mu.Unlock()
	if m := v.mapOf(performanceID); m != nil {
		return m.states()
	}
	return nil
}

// WaitFor returns once the map of a watched performance satisfies the condition,
// or with an error when ctx or the connection ends first.
func (v *Viewer) WaitFor(ctx context.Context, performanceID string, condition func([]wire.State) bool) error {
	for {
		v.mu.Lock()
		if v.updated == nil {
			v.updated = make(chan struct{})
		}
		updated := v.updated
		v.mu.Unlock()
		if states := v.States(performanceID); states != nil && condition(states) {
			return nil
		}
		select {
		case <-updated:
		case <-v.done:
			return v.Err()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// Baskets delivers basket notices. Beyond 64 unread ones, new ones are dropped.
func (v *Viewer) Baskets() <-chan wire.BasketNotice { return v.baskets }

// Changed delivers the performance id of each changed event, with the same bound as Baskets.
func (v *Viewer) Changed() <-chan string { return v.changed }

// Snapshots counts the snapshot events received.
func (v *Viewer) Snapshots() int {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.snapshots
}

// Done is closed when the connection has ended.
func (v *Viewer) Done() <-chan struct{} { return v.done }

// Err is nil while the connection is sound, and then says why it ended. A gap in seq ends it.
func (v *Viewer) Err() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.err
}

// Close ends the connection. No callback follows it.
func (v *Viewer) Close() {
	v.fail(ErrClosed)
	v.link.Close()
	<-v.done
}

func (v *Viewer) fail(cause error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.err == nil {
		v.err = cause
	}
}
