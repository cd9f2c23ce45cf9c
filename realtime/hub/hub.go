// Package hub owns the browsers' sockets. It keeps a copy of every watched
// performance, fed by Redis and checked against the database, and sends the
// changes to that performance's viewers. It also passes on the state of waiting rooms.
//
// Locks are taken in the order hub, room or lobby, viewer, writer, and none is held
// across a call that can wait.
package hub

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"parkett/realtime/feed"
	"parkett/realtime/wire"
)

// Hub serves Socket.IO connections. It keeps nothing that a restart loses.
type Hub struct {
	config Config
	// ctx ends when Run does. Rooms cannot use Run's own: sockets may arrive before it is called.
	ctx  context.Context
	stop context.CancelFunc
	// running counts the goroutines of connections, rooms and reads.
	running sync.WaitGroup

	loadTurns, repairTurns                     chan struct{}
	checkNow, askQueues                        signal
	feedLive                                   atomic.Bool
	checksFailing, readsFailing, queuesFailing atomic.Bool
	reads, frames                              atomic.Int64

	mu          sync.Mutex
	stopping    bool
	connections int // viewers, and upgrades under way
	byNetwork   map[string]int
	viewers     map[*viewer]struct{}
	rooms       map[string]*room
	lobbies     map[string]*lobby
	baskets     map[string][]*viewer
}

// New returns a hub. It touches neither Redis nor the database.
func New(config Config) *Hub {
	ctx, stop := context.WithCancel(context.Background())
	return &Hub{
		config:      config.withDefaults(),
		ctx:         ctx,
		stop:        stop,
		loadTurns:   make(chan struct{}, concurrentLoads),
		repairTurns: make(chan struct{}, concurrentRepairs),
		checkNow:    newSignal(),
		askQueues:   newSignal(),
		byNetwork:   map[string]int{},
		lobbies:     map[string]*lobby{},
		viewers:     map[*viewer]struct{}{},
		rooms:       map[string]*room{},
		baskets:     map[string][]*viewer{},
	}
}

// Run keeps the maps live until ctx ends. It then closes every transport, with
// no Socket.IO disconnect, so that clients reconnect by themselves, and returns
// when all are closed. A hub runs once.
func (h *Hub) Run(ctx context.Context) {
	listener := feed.Listener{
		Client: h.config.Redis, Prefix: h.config.Prefix, Log: h.config.Log,
		OnMessage: h.deliver,
		OnLive: func(live bool) {
			h.feedLive.Store(live)
			h.checkNow.raise()
		},
	}
	h.running.Go(func() { listener.Run(ctx) })
	h.running.Go(func() { h.keepAskingQueues(ctx) })
	h.running.Go(func() { h.keepReporting(ctx) })
	h.keepChecking(ctx)

	h.mu.Lock()
	h.stopping = true
	viewers := slices.Collect(maps.Keys(h.viewers))
	h.mu.Unlock()
	for _, v := range viewers {
		v.close(websocket.CloseGoingAway, reasonShuttingDown)
	}
	h.stop()
	h.running.Wait()
}

// Stats is a hub's present load and health.
type Stats struct {
	Connections int
	// Rooms counts the watched performances, and Queues the watched waiting rooms.
	Rooms, Queues int
	// Reads counts the whole reads of a performance since the start.
	Reads int64
	// Frames counts what sweeps have written since the start: one for each viewer and update.
	Frames int64
	// FeedLive says that Redis has confirmed the subscription and answers pings.
	FeedLive bool
}

// Stats returns the present figures.
func (h *Hub) Stats() Stats {
	h.mu.Lock()
	defer h.mu.Unlock()
	return Stats{
		Connections: h.connections, Rooms: len(h.rooms), Queues: len(h.lobbies),
		Reads: h.reads.Load(), Frames: h.frames.Load(), FeedLive: h.feedLive.Load(),
	}
}

func (h *Hub) noteSweep(took time.Duration, frames int) {
	h.frames.Add(int64(frames))
	if h.config.OnSweep != nil {
		h.config.OnSweep(took, frames)
	}
}

func (h *Hub) deliver(message wire.Message) {
	if message.Event == wire.EventBasket {
		h.notifyBasket(message.To, message.Basket)
		return
	}
	h.mu.Lock()
	r := h.rooms[message.To]
	h.mu.Unlock()
	if r == nil {
		// The change is committed, so a room opened from now on reads it.
		return
	}
	switch message.Event {
	case wire.EventSeats:
		r.apply(message.Seats)
	case wire.EventChanged:
		r.post(func(inbox *inbox) { inbox.changed = true })
	}
}

func (h *Hub) notifyBasket(channel string, notice *wire.BasketNotice) {
	h.mu.Lock()
	tabs := slices.Clone(h.baskets[channel])
	h.mu.Unlock()
	if len(tabs) == 0 {
		return
	}
	frame := eventFrame(wire.EventBasket, encode(notice))
	for _, tab := range tabs {
		tab.out.send(frame)
	}
}

// join hands a watch to its performance's room, opening one if need be. It
// reports false when there is no place for another room.
func (h *Hub) join(w *watch) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[w.topic.id]
	if r == nil {
		if h.stopping || len(h.rooms) >= h.config.MaxRooms {
			return false
		}
		r = newRoom(h, w.topic.id)
		h.rooms[r.id] = r
		h.running.Go(r.run)
	}
	w.home = r
	r.join(w)
	return true
}

// drop forgets a room that has no members, unless somebody is on the way in.
func (h *Hub) drop(r *room) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.expectsViewers() {
		return false
	}
	delete(h.rooms, r.id)
	return true
}

// signal wakes one goroutine. Raising it many times before that wakes it once.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}
