package hub

import (
	"encoding/json"
	"time"

	"parkett/realtime/wire"
)

// RestAfter is how long a room rests after a sweep that took so long. That
// leaves CPU for the shop, and lets changes merge into one frame. A change waits
// for at most one rest and two sweeps, so the longest sweeps get less rest.
func RestAfter(took time.Duration) time.Duration {
	const shortest, crowded, period = 5 * time.Millisecond, 40 * time.Millisecond, 90 * time.Millisecond
	if took > 100*time.Millisecond {
		return 2 * shortest
	}
	return max(min(8*took, max(period-took, crowded)), shortest)
}

// audience is a room's members and what they have been told. Only the room's
// goroutine touches it, so a sweep holds no lock that the feed needs.
type audience struct {
	performanceID string
	members       members
	seq           int64
	// shown is the state at seq.
	shown []wire.State
	// The snapshot at seq, encoded when first needed and then shared.
	snapshotPayload json.RawMessage
	snapshotFrame   []byte
}

func (r *room) run() {
	defer r.stop()
	a := audience{performanceID: r.id}
	for {
		select {
		case <-r.wake:
		case <-r.ctx.Done():
			return
		}
		began := time.Now()
		r.mu.Lock()
		changes, all := r.replica.takeChanges()
		requests := r.inbox
		r.inbox = inbox{}
		r.mu.Unlock()

		frames := a.sweep(changes, all, requests)
		r.viewers.Store(int64(len(a.members)))
		if len(a.members) == 0 && r.hub.drop(r) {
			return
		}
		if frames > 0 {
			took := time.Since(began)
			r.hub.noteSweep(took, frames)
			time.Sleep(RestAfter(took))
		}
	}
}

// sweep returns the number of frames that it wrote to members.
func (a *audience) sweep(changes []wire.SeatChange, all []wire.State, requests inbox) (frames int) {
	for _, w := range requests.leaving {
		a.members.remove(w)
	}
	if frame := a.advance(changes, all); frame != nil {
		frames = a.members.offer(frame)
	}
	// Snapshots and acks follow the frame, so they hold all that the hub knows.
	for _, w := range requests.recovered {
		w.behind = false
		w.send(a.snapshot())
	}
	for _, w := range requests.joining {
		frame := a.snapshot()
		a.members.admit(w, a.snapshotPayload, frame)
	}
	if requests.changed {
		changed := eventFrame(wire.EventChanged, encode(wire.PerformanceRef{PerformanceID: a.performanceID}))
		for _, w := range a.members {
			w.send(changed)
		}
		frames += len(a.members)
	}
	return frames
}

// advance moves on to the next seq and returns its frame, or nil if no state differs.
func (a *audience) advance(changes []wire.SeatChange, all []wire.State) []byte {
	if all != nil {
		a.shown = all
		a.nextSeq()
		return a.snapshot()
	}
	update := wire.SeatsUpdate{PerformanceID: a.performanceID, Seq: a.seq + 1}
	lists, differs := update.Lists(), false
	for _, change := range changes {
		if a.shown[change.Seat] != change.State {
			a.shown[change.Seat], differs = change.State, true
			list := lists[change.State&3]
			*list = append(*list, change.Seat)
		}
	}
	if !differs {
		return nil
	}
	a.nextSeq()
	return eventFrame(wire.EventSeats, encode(update))
}

func (a *audience) nextSeq() {
	a.seq++
	a.snapshotPayload, a.snapshotFrame = nil, nil
}

func (a *audience) snapshot() []byte {
	if a.snapshotFrame == nil {
		a.snapshotPayload = encode(wire.Snapshot{
			PerformanceID: a.performanceID, Seq: a.seq, SeatCount: len(a.shown), States: wire.PackStates(a.shown),
		})
		a.snapshotFrame = eventFrame(wire.EventSnapshot, a.snapshotPayload)
	}
	return a.snapshotFrame
}
