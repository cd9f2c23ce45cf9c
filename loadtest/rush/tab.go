package rush

import (
	"context"
	"sync"

	"parkett/loadtest/viewer"
)

// tab is a buyer's own socket: first for the waiting room, and then for the map.
type tab struct {
	shared, own *queueFeed
	// admitted is closed by the buyer, and loaded once the map has come or failed to.
	admitted, loaded chan struct{}
	close            func()
}

func (s *shopper) openTab(ctx context.Context) *tab {
	t := &tab{shared: s.queue, close: func() {}}
	if !s.Sockets || !s.machine.lendSocket() {
		return t
	}
	ctx, cancel := context.WithCancel(ctx)
	t.own, t.admitted, t.loaded = newQueueFeed(), make(chan struct{}), make(chan struct{})
	load := sync.OnceFunc(func() { close(t.loaded) })
	l := link{options: viewer.Options{Token: s.basket.SocketToken}}
	l.use = func(socket *viewer.Viewer) error {
		if !t.inside() {
			if err := s.relay(ctx, socket, t.own, t.admitted); err != nil {
				return err
			}
		}
		if err := s.watch(ctx, socket); err != nil {
			return err
		}
		load()
		return s.relay(ctx, socket, nil, nil)
	}
	l.down = func(error) {
		load()
		t.own.publish(t.shared.latest.Load().frame)
	}
	var running sync.WaitGroup
	hub := s.node
	running.Go(func() { s.keep(ctx, hub, l) })
	t.close = func() {
		cancel()
		running.Wait()
		s.machine.returnSocket()
	}
	return t
}

func (t *tab) inside() bool {
	select {
	case <-t.admitted:
		return true
	default:
		return false
	}
}

// queue returns the frames to wait on. One who is sent back from the map shares the lookout's.
func (t *tab) queue() *queueFeed {
	if t.own == nil || t.inside() {
		return t.shared
	}
	return t.own
}

// showMap waits for the map, and reports whether there was one to wait for.
func (t *tab) showMap(ctx context.Context) bool {
	if t.own == nil {
		return false
	}
	close(t.admitted)
	select {
	case <-t.loaded:
	case <-ctx.Done():
	}
	return true
}
