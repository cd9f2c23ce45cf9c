package rush

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"parkett/loadtest/viewer"
	"parkett/realtime/wire"
)

const (
	// sightingsPerSeat is about how many viewers note each seat's changes. Every viewer notes its share of the seats.
	sightingsPerSeat = 16
	dialsAtOnce      = 32
)

// watcher is a viewer across all its connections.
type watcher struct {
	socket atomic.Pointer[viewer.Viewer]

	// The lock is this viewer's own, and is contended only just after a reconnect.
	mu        sync.Mutex
	sightings []sighting
}

// sighting is a seat turning held or sold on a viewer's map.
type sighting struct {
	seat int
	at   time.Duration // since the ledger's epoch
}

// seatViewers returns when each of the shard's viewers has its map, or has failed once.
func (r *run) seatViewers(ctx context.Context, helpers *sync.WaitGroup) []*watcher {
	watchers := make([]*watcher, r.options.Shard.share(r.Viewers))
	stride := max(1, len(watchers)/sightingsPerSeat)
	dialling := make(chan struct{}, dialsAtOnce)
	var seated sync.WaitGroup
	for i := range watchers {
		w := &watcher{}
		watchers[i] = w
		dialling <- struct{}{}
		seated.Add(1)
		tried := sync.OnceFunc(func() {
			<-dialling
			seated.Done()
		})
		onChange := func(_ string, seat int, state wire.State) {
			if (seat+i)%stride == 0 && state != wire.Free {
				w.mu.Lock()
				w.sightings = append(w.sightings, sighting{seat, time.Since(r.ledger.epoch)})
				w.mu.Unlock()
			}
		}
		use := func(socket *viewer.Viewer) error {
			if err := r.watch(ctx, socket); err != nil {
				return err
			}
			if old := w.socket.Swap(socket); old != nil {
				// What was missed becomes visible only now.
				before, now := old.States(r.offer.ID), socket.States(r.offer.ID)
				for seat := range min(len(before), len(now)) {
					if before[seat] != now[seat] {
						onChange("", seat, now[seat])
					}
				}
			}
			r.meter.watching.Add(1)
			defer r.meter.watching.Add(-1)
			tried()
			return r.relay(ctx, socket, nil, nil)
		}
		helpers.Go(func() {
			defer tried()
			r.keep(ctx, i, link{options: viewer.Options{OnChange: onChange}, use: use, down: func(error) { tried() }})
		})
	}
	seated.Wait()
	return watchers
}

// shows reports whether the viewer is connected and has this map.
func (w *watcher) shows(performanceID string, states []wire.State) bool {
	socket := w.socket.Load()
	return socket != nil && socket.Err() == nil && slices.Equal(socket.States(performanceID), states)
}

// timeSightings pairs each seat's last hold with each viewer's first sight of it.
// It is done afterwards, so that viewers share nothing while the rush is on.
func (r *run) timeSightings(watchers []*watcher) {
	timedBy := make([]*watcher, len(r.ledger.heldAt))
	for _, w := range watchers {
		for _, seen := range w.sightings {
			if seen.seat >= len(timedBy) || timedBy[seen.seat] == w {
				continue
			}
			if held := time.Duration(r.ledger.heldAt[seen.seat].Load()); held > 0 && held <= seen.at {
				timedBy[seen.seat] = w
				r.meter.time(StepVisible, r.ledger.epoch.Add(held), r.ledger.epoch.Add(seen.at))
			}
		}
	}
}
