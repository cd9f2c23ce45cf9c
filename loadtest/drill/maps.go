package drill

import (
	"context"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"parkett/loadtest/viewer"
	"parkett/realtime/wire"
)

// The web app's own times.
const (
	firstRetry     = 400 * time.Millisecond
	longestRetry   = 3 * time.Second
	connectTimeout = 6 * time.Second
)

// screen is an open map that reconnects as the web app does. It stays with one
// hub, so that the other cannot hide a hub that never recovers.
type screen struct {
	hubURL, performanceID string
	socket                atomic.Pointer[viewer.Viewer]
}

func (s *screen) watch(ctx context.Context) {
	for pause := firstRetry; ctx.Err() == nil; pause = min(2*pause, longestRetry) {
		if s.connect(ctx) {
			pause = firstRetry
		}
		sleep(ctx, min(pause/2+rand.N(pause), longestRetry))
	}
}

// connect returns when the socket has ended, and reports whether it got a map.
func (s *screen) connect(ctx context.Context) bool {
	connecting, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	socket, err := viewer.Dial(connecting, s.hubURL, viewer.Options{})
	if err != nil {
		return false
	}
	defer socket.Close()
	if socket.Watch(connecting, s.performanceID) != nil {
		return false
	}
	s.socket.Store(socket)
	defer s.socket.Store(nil)
	select {
	case <-socket.Done():
	case <-ctx.Done():
	}
	return true
}

// shown is nil while the screen is not connected.
func (s *screen) shown() []wire.State {
	if socket := s.socket.Load(); socket != nil && socket.Err() == nil {
		return socket.States(s.performanceID)
	}
	return nil
}

// awaitMaps returns once every seat on every screen has been seen to agree with
// PostgreSQL. While seats are selling, a whole map need never agree at one instant.
func (r *round) awaitMaps(ctx context.Context) error {
	agreed := make([]map[int]bool, len(r.screens))
	for i := range agreed {
		agreed[i] = map[int]bool{}
	}
	return r.await(ctx, "every map to be right", func(ctx context.Context) (bool, error) {
		truth, err := column[int16](ctx, r.site, "SELECT state FROM seats WHERE performance_id = $1::text::bigint ORDER BY seat", r.performanceID)
		if err != nil {
			return false, err
		}
		right := true
		for i, screen := range r.screens {
			for seat, state := range screen.shown() {
				if state == wire.State(truth[seat]) {
					agreed[i][seat] = true
				}
			}
			right = right && len(agreed[i]) == len(truth)
		}
		return right, nil
	})
}
