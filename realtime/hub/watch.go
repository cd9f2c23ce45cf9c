package hub

import (
	"encoding/json"
	"slices"

	"parkett/realtime/socketio"
	"parkett/realtime/wire"
)

// topic is what a watch is about: a performance, or else a waiting room.
type topic struct {
	id      string
	isQueue bool
}

// home is the room or lobby that serves a watch.
type home interface{ post(put func(*inbox)) }

// watch is one viewer's place in one room or lobby.
type watch struct {
	viewer *viewer
	home   home
	topic  topic
	ack    socketio.AckID

	// ended is guarded by viewer.mu, which is held while writing, so that nothing
	// of this watch can follow the answer to an unwatch or to a newer watch.
	ended bool

	// These belong to its home's sweeps.
	member bool
	index  int
	behind bool
}

// end silences the watch and frees its place among the viewer's.
func (w *watch) end() {
	v := w.viewer
	v.mu.Lock()
	defer v.mu.Unlock()
	w.ended = true
	v.watches = slices.DeleteFunc(v.watches, func(other *watch) bool { return other == w })
}

func (w *watch) leave() {
	w.end()
	w.home.post(func(inbox *inbox) { inbox.leaving = append(inbox.leaving, w) })
}

func (w *watch) refuse(code string) {
	w.end()
	w.viewer.answer(w.ack, wire.Refusal{Error: code})
}

// send writes a frame that must arrive, and reports whether the watch is still wanted.
func (w *watch) send(frame []byte) bool {
	w.viewer.mu.Lock()
	defer w.viewer.mu.Unlock()
	if !w.ended {
		w.viewer.out.send(frame)
	}
	return !w.ended
}

// offer writes the next frame of the sequence. A viewer that cannot take it is
// skipped from then on, until it has emptied its queue and been sent the latest state.
func (w *watch) offer(frame []byte) (taken bool) {
	if w.behind {
		return false
	}
	w.viewer.mu.Lock()
	taken = !w.ended && w.viewer.out.offer(frame)
	w.behind = !w.ended && !taken
	w.viewer.mu.Unlock()
	if w.behind {
		w.viewer.out.whenIdle(func() {
			w.home.post(func(inbox *inbox) { inbox.recovered = append(inbox.recovered, w) })
		})
	}
	return taken
}

// members are the watches that a room or lobby writes to.
type members []*watch

// admit answers a watch with the present state: as an ack, or else as the event frame.
func (m *members) admit(w *watch, state json.RawMessage, frame []byte) {
	if w.ack != "" {
		frame = ackFrame(w.ack, state)
	}
	if w.send(frame) {
		w.member, w.index = true, len(*m)
		*m = append(*m, w)
	} else if w.ack != "" {
		// The watch was withdrawn while it waited, but its question is still owed an answer.
		w.viewer.out.send(frame)
	}
}

func (m *members) remove(w *watch) {
	if !w.member {
		return
	}
	w.member = false
	all, last := *m, len(*m)-1
	all[w.index] = all[last]
	all[w.index].index = w.index
	all[last] = nil
	*m = all[:last]
}

func (m *members) offer(frame []byte) (taken int) {
	for _, w := range *m {
		if w.offer(frame) {
			taken++
		}
	}
	return taken
}
