package viewer

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"parkett/realtime/socketio"
	"parkett/realtime/wire"
)

// receiver is the side of a viewer that its link calls.
type receiver struct{ *Viewer }

func (r receiver) Ended(cause error) {
	r.fail(cause)
	close(r.done)
}

func (r receiver) Receive(text []byte) error {
	m, err := decode(text)
	if err != nil {
		return err
	}
	if m.Kind == socketio.Ping {
		// A link that cannot take the pong ends by itself, with the better cause.
		_ = r.send(context.Background(), socketio.Packet{Kind: socketio.Pong}, nil)
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.updated != nil {
		close(r.updated)
		r.updated = nil
	}
	switch {
	case r.awaited != "":
		return r.receiveGreeting(m)
	case m.Kind == socketio.Event:
		return r.receiveEvent(m)
	case m.Kind == socketio.Ack:
		return r.receiveAck(m.AckID, m.content.(*answer))
	default:
		return fmt.Errorf("unexpected packet %.200q", m.text)
	}
}

// receiveGreeting takes the two packets with which a server begins.
func (v *Viewer) receiveGreeting(m *message) error {
	if m.Kind != v.awaited {
		var refusal struct{ Message string }
		if m.Kind == socketio.ConnectError && json.Unmarshal(m.Payload, &refusal) == nil {
			return &RefusedError{Code: refusal.Message}
		}
		return fmt.Errorf("expected a packet of type %s, got %.200q", v.awaited, m.text)
	}
	v.awaited = ""
	if m.Kind == socketio.Open {
		v.awaited = socketio.Connect
	}
	v.greeted <- nil
	return nil
}

func (v *Viewer) receiveEvent(m *message) error {
	switch content := m.content.(type) {
	case *wire.SeatsUpdate:
		return v.applySeats(content)
	case *seatMap:
		return v.applySnapshot(content)
	case *wire.QueueFrame:
		return v.applyQueue(*content)
	case *wire.BasketNotice:
		deliver(v.baskets, *content)
	case *wire.PerformanceRef:
		deliver(v.changed, content.PerformanceID)
	}
	return nil
}

func (v *Viewer) receiveAck(id socketio.AckID, a *answer) error {
	asked, ok := v.questions[id]
	if !ok {
		return fmt.Errorf("ack %s answers nothing", id)
	}
	delete(v.questions, id)
	if asked.event != wire.EventWatchQueue {
		v.maps = slices.DeleteFunc(v.maps, func(m seatMap) bool { return m.performanceID == asked.id })
	}
	switch {
	case a.refusal != "":
		asked.answer <- &RefusedError{Code: a.refusal}
		return nil
	case asked.event == wire.EventWatch:
		v.maps = append(v.maps, a.seats.copyFor(asked.id))
	case asked.event == wire.EventWatchQueue:
		if err := v.applyQueue(a.queue); err != nil {
			return err
		}
	}
	asked.answer <- nil
	return nil
}

func (v *Viewer) mapOf(performanceID string) *seatMap {
	for i := range v.maps {
		if v.maps[i].performanceID == performanceID {
			return &v.maps[i]
		}
	}
	return nil
}

func (v *Viewer) applySeats(update *wire.SeatsUpdate) error {
	m := v.mapOf(update.PerformanceID)
	if m == nil {
		return fmt.Errorf("seats of %s, which is not watched", update.PerformanceID)
	}
	if update.Seq != m.seq+1 {
		return fmt.Errorf("seats of %s: seq %d follows %d", update.PerformanceID, update.Seq, m.seq)
	}
	m.seq = update.Seq
	v.onFrame()
	for state, seats := range update.Lists() {
		for _, seat := range *seats {
			if seat < 0 || seat >= m.seatCount {
				return fmt.Errorf("seats of %s: there is no seat %d", update.PerformanceID, seat)
			}
			if m.set(seat, wire.State(state)) && v.onChange != nil {
				v.onChange(update.PerformanceID, seat, wire.State(state))
			}
		}
	}
	return nil
}

func (v *Viewer) applySnapshot(snapshot *seatMap) error {
	m := v.mapOf(snapshot.performanceID)
	if m == nil {
		return fmt.Errorf("a snapshot of %s, which is not watched", snapshot.performanceID)
	}
	v.onFrame()
	for seat := range snapshot.seatCount {
		if state := snapshot.state(seat); v.onChange != nil && (seat >= m.seatCount || m.state(seat) != state) {
			v.onChange(snapshot.performanceID, seat, state)
		}
	}
	*m = snapshot.copyFor(m.performanceID)
	v.snapshots++
	return nil
}

func (v *Viewer) applyQueue(frame wire.QueueFrame) error {
	frames := v.queues[frame.QueueID]
	if frames == nil {
		return fmt.Errorf("a frame of waiting room %s, which is not watched", frame.QueueID)
	}
	select {
	case <-frames:
	default:
	}
	frames <- frame
	return nil
}

func deliver[T any](to chan T, notice T) {
	select {
	case to <- notice:
	default:
	}
}
