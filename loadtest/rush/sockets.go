package rush

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"parkett/loadtest/viewer"
	"parkett/realtime/wire"
)

// The web app's own times.
const (
	connectTimeout   = 6 * time.Second
	firstReconnect   = 400 * time.Millisecond
	longestReconnect = 3 * time.Second
)

// ErrNoHub means that a rush did not start because it could not watch the map.
var ErrNoHub = errors.New("no hub answers")

// link is a socket that is opened again whenever it is lost, as a browser's is.
type link struct {
	options viewer.Options
	// use is given each connection, and returns when it has failed or ctx has ended.
	use func(*viewer.Viewer) error
	// down, if set, is called after each failure.
	down func(error)
}

// keep holds a link up until ctx ends, going round the hubs from the one with that number.
func (r *run) keep(ctx context.Context, hub int, l link) {
	l.options.Dial = r.dial
	for pause, lost := firstReconnect, false; ; hub++ {
		due := time.Now()
		dialling, cancel := context.WithTimeout(ctx, r.Patience)
		socket, err := viewer.Dial(dialling, r.hubs[hub%len(r.hubs)], l.options)
		cancel()
		if err == nil {
			r.meter.time(StepConnect, due, time.Now())
			if lost {
				r.meter.count(Counts{Reconnects: 1})
			}
			err = l.use(socket)
			socket.Close()
			pause, lost = firstReconnect, true
		}
		if ctx.Err() != nil {
			return
		}
		if !r.machine.toBlame(err) {
			r.meter.fault(StepConnect, cause(err))
		}
		if l.down != nil {
			l.down(err)
		}
		if !sleep(ctx, pause/2+rand.N(pause)) {
			return
		}
		pause = min(2*pause, longestReconnect)
	}
}

func (r *run) watch(ctx context.Context, socket *viewer.Viewer) error {
	asking, cancel := context.WithTimeout(ctx, r.Patience)
	defer cancel()
	return socket.Watch(asking, r.offer.ID)
}

// relay passes on the waiting room's frames, if there is a feed, until the socket fails, ctx ends or until is closed.
func (r *run) relay(ctx context.Context, socket *viewer.Viewer, feed *queueFeed, until <-chan struct{}) (err error) {
	var frames <-chan wire.QueueFrame
	if feed != nil && r.offer.QueueID != "" {
		asking, cancel := context.WithTimeout(ctx, r.Patience)
		frames, err = socket.WatchQueue(asking, r.offer.QueueID)
		if cancel(); err != nil {
			return err
		}
	}
	for {
		select {
		case frame := <-frames:
			feed.publish(frame)
		case <-until:
			return nil
		case <-socket.Done():
			return socket.Err()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// postLookout opens the socket that feeds the board and the shared queue frames.
// While it is down they are polled. It fails if no hub can be reached at the start.
func (r *run) postLookout(ctx context.Context, helpers *sync.WaitGroup) error {
	attempts := make(chan error, len(r.hubs))
	report := func(err error) {
		select {
		case attempts <- err:
		default:
		}
	}
	// Changes that follow the answer to watch are noted, so that an older copy of the map cannot overwrite them.
	var mu sync.Mutex
	var changedSince map[int]bool
	onChange := func(_ string, seat int, state wire.State) {
		mu.Lock()
		defer mu.Unlock()
		if r.board.set(seat, state); changedSince != nil {
			changedSince[seat] = true
		}
	}
	use := func(socket *viewer.Viewer) error {
		mu.Lock()
		changedSince = map[int]bool{}
		mu.Unlock()
		if err := r.watch(ctx, socket); err != nil {
			return err
		}
		states := socket.States(r.offer.ID)
		mu.Lock()
		for seat, state := range states {
			if !changedSince[seat] {
				r.board.set(seat, state)
			}
		}
		changedSince = nil
		mu.Unlock()
		report(nil)
		return r.relay(ctx, socket, r.queue, nil)
	}
	polls := 0
	down := func(err error) {
		report(err)
		polls++
		r.poll(ctx, polls)
	}
	helpers.Go(func() { r.keep(ctx, 0, link{options: viewer.Options{OnChange: onChange}, use: use, down: down}) })

	var err error
	for range r.hubs {
		select {
		case err = <-attempts:
			if err == nil {
				return nil
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return fmt.Errorf("%w: %w", ErrNoHub, err)
}

// poll is what a browser without a socket does. A failure only leaves things as they were until the next.
func (r *run) poll(ctx context.Context, node int) {
	ctx, cancel := context.WithTimeout(ctx, longestReconnect)
	defer cancel()
	shop := r.nodes[node%len(r.nodes)]
	if states, err := shop.Availability(ctx, r.offer.ID); err == nil {
		r.board.replace(states)
	}
	if r.offer.QueueID != "" {
		if frame, err := shop.Queue(ctx, r.offer.QueueID); err == nil {
			r.queue.publish(frame)
		}
	}
}
