package hub

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	"parkett/realtime/wire"
)

// queueAsksPerInterval bounds the extra calls that first watchers cause, made-up ids included.
const queueAsksPerInterval = 10

// lobby is one watched waiting room. All its members are sent the same frame.
type lobby struct {
	hub  *Hub
	id   string
	wake signal

	mu    sync.Mutex
	inbox inbox
	// waiting are the watches that the next call to Queues will admit or refuse.
	waiting []*watch
	latest  wire.QueueFrame
	// trueAt is when latest was asked for. It is zero while the waiting room is unknown.
	trueAt time.Time
}

// joinLobby hands a watch to its waiting room's lobby, opening one if need be.
// It reports false when there is no place for another lobby.
func (h *Hub) joinLobby(w *watch) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	l := h.lobbies[w.topic.id]
	if l == nil {
		if h.stopping || len(h.lobbies) >= h.config.MaxRooms {
			return false
		}
		l = &lobby{hub: h, id: w.topic.id, wake: newSignal()}
		h.lobbies[l.id] = l
		h.running.Go(l.run)
	}
	w.home = l
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Since(l.trueAt) <= 3*h.config.QueueInterval {
		l.inbox.joining = append(l.inbox.joining, w)
		l.wake.raise()
	} else {
		l.waiting = append(l.waiting, w)
		h.askQueues.raise()
	}
	return true
}

func (l *lobby) post(put func(*inbox)) {
	l.mu.Lock()
	put(&l.inbox)
	l.mu.Unlock()
	l.wake.raise()
}

func (l *lobby) run() {
	var (
		audience members
		state    json.RawMessage
		frame    []byte
	)
	for {
		select {
		case <-l.wake:
		case <-l.hub.ctx.Done():
			return
		}
		began := time.Now()
		l.mu.Lock()
		latest, requests := l.latest, l.inbox
		l.inbox = inbox{}
		l.mu.Unlock()

		for _, w := range requests.leaving {
			audience.remove(w)
		}
		if next := encode(latest); !bytes.Equal(next, state) {
			state, frame = next, eventFrame(wire.EventQueue, next)
			if frames := audience.offer(frame); frames > 0 {
				l.hub.noteSweep(time.Since(began), frames)
			}
		}
		for _, w := range requests.recovered {
			w.behind = false
			w.send(frame)
		}
		for _, w := range requests.joining {
			audience.admit(w, state, frame)
		}
		if len(audience) == 0 && l.drop() {
			return
		}
	}
}

// drop forgets a lobby that has no members, unless somebody is on the way in.
func (l *lobby) drop() bool {
	l.hub.mu.Lock()
	defer l.hub.mu.Unlock()
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.waiting)+len(l.inbox.joining) > 0 {
		return false
	}
	delete(l.hub.lobbies, l.id)
	return true
}

func (h *Hub) keepAskingQueues(ctx context.Context) {
	for ctx.Err() == nil {
		due := time.After(h.config.QueueInterval)
		if h.refreshLobbies(ctx) {
			select {
			case <-time.After(h.config.QueueInterval / queueAsksPerInterval):
			case <-ctx.Done():
			}
		}
		select {
		case <-due:
		case <-h.askQueues:
		case <-ctx.Done():
		}
	}
}

// refreshLobbies reports whether there was any to ask about.
func (h *Hub) refreshLobbies(ctx context.Context) bool {
	h.mu.Lock()
	lobbies := slices.Collect(maps.Values(h.lobbies))
	h.mu.Unlock()
	if len(lobbies) == 0 {
		return false
	}
	// A watch that comes during the call is left for the next: its waiting room may be newer than this answer.
	ids, asking := make([]string, len(lobbies)), make([]int, len(lobbies))
	for i, l := range lobbies {
		l.mu.Lock()
		ids[i], asking[i] = l.id, len(l.waiting)
		l.mu.Unlock()
	}
	began := time.Now()
	bounded, cancel := context.WithTimeout(ctx, h.config.SourceTimeout)
	defer cancel()
	frames, err := h.config.Queues(bounded, ids)
	h.noteSource(ctx, &h.queuesFailing, err)
	for i, l := range lobbies {
		switch frame, known := frames[l.id]; {
		case err != nil:
			l.refuse(asking[i], wire.CodeUnavailable)
		case known:
			l.learn(frame, began)
		default:
			l.switchOff()
			l.refuse(asking[i], wire.CodeQueueNotFound)
		}
		l.wake.raise()
	}
	return true
}

func (l *lobby) learn(frame wire.QueueFrame, at time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.latest, l.trueAt = frame, at
	l.inbox.joining = append(l.inbox.joining, l.waiting...)
	l.waiting = nil
}

// switchOff releases those who wait in a waiting room that has been deleted.
func (l *lobby) switchOff() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.latest.Phase, l.trueAt = wire.QueueOff, time.Time{}
}

func (l *lobby) refuse(count int, code string) {
	l.mu.Lock()
	refused := l.waiting[:count]
	l.waiting = l.waiting[count:]
	l.mu.Unlock()
	for _, w := range refused {
		w.refuse(code)
	}
}
