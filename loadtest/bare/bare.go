// Package bare is the benchmarks' floor: the least that a server can do to turn
// a change into a frame for every viewer. It has one performance in memory, no
// database, baskets, limits or pings, and makes a plain TCP write to each socket
// in turn. It merges changes as the hub does. It must never face the public.
package bare

import (
	"encoding/json"
	"net"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"parkett/realtime/hub"
	"parkett/realtime/socketio"
	"parkett/realtime/wire"
)

// Server serves one performance's sockets, and the routes that hold and release its seats.
type Server struct {
	http.Handler
	performanceID string

	mu      sync.Mutex
	states  []wire.State
	pending map[int]wire.State

	// sweeping is held while writing to viewers.
	sweeping sync.Mutex
	viewers  []net.Conn
	shown    []wire.State
	seq      int64
}

// New returns a server whose seats begin in the given states.
func New(performanceID string, states []wire.State) *Server {
	mux, seatCount := http.NewServeMux(), len(states)
	s := &Server{Handler: mux, performanceID: performanceID, states: slices.Clone(states), shown: slices.Clone(states)}
	mux.HandleFunc("GET /api/v1/performances", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write(encode(map[string]any{"items": []any{map[string]any{"id": performanceID, "seatCount": seatCount}}}))
	})
	mux.HandleFunc("GET /api/v1/performances/{id}/availability", func(w http.ResponseWriter, _ *http.Request) {
		s.mu.Lock()
		states := wire.PackStates(s.states)
		s.mu.Unlock()
		_, _ = w.Write(encode(map[string]any{"seatCount": seatCount, "states": states}))
	})
	mux.HandleFunc("POST /api/v1/basket/tickets", func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Seats []int }
		err := json.NewDecoder(r.Body).Decode(&request)
		s.change(w, err, wire.Held, request.Seats...)
	})
	mux.HandleFunc("DELETE /api/v1/basket/tickets/{id}/{seat}", func(w http.ResponseWriter, r *http.Request) {
		seat, err := strconv.Atoi(r.PathValue("seat"))
		s.change(w, err, wire.Free, seat)
	})
	mux.HandleFunc("GET /socket.io/", s.connect)
	return s
}

func (s *Server) change(w http.ResponseWriter, unreadable error, state wire.State, seats ...int) {
	if unreadable != nil || slices.ContainsFunc(seats, func(seat int) bool { return seat < 0 || seat >= len(s.states) }) {
		http.Error(w, `{"code":"invalid_seat"}`, http.StatusUnprocessableEntity)
		return
	}
	for _, seat := range seats {
		s.Set(seat, state)
	}
	_, _ = w.Write([]byte("{}"))
}

// Set changes a seat that exists.
func (s *Server) Set(seat int, state wire.State) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.pending == nil {
		s.pending = map[int]wire.State{}
		go s.sweep()
	}
	s.states[seat], s.pending[seat] = state, state
}

// sweep waits for the sweep before it and its rest, and sends all that has gathered meanwhile as one frame.
func (s *Server) sweep() {
	s.sweeping.Lock()
	defer s.sweeping.Unlock()
	began := time.Now()
	s.mu.Lock()
	changes := s.pending
	s.pending = nil
	s.mu.Unlock()

	s.seq++
	update := wire.SeatsUpdate{PerformanceID: s.performanceID, Seq: s.seq}
	for seat, state := range changes {
		s.shown[seat] = state
		list := update.Lists()[state]
		*list = append(*list, seat)
	}
	frame := socketio.Packet{Kind: socketio.Event, Name: wire.EventSeats, Payload: encode(update)}.Frame()
	s.viewers = slices.DeleteFunc(s.viewers, func(conn net.Conn) bool {
		_, err := conn.Write(frame)
		if err != nil {
			_ = conn.Close()
		}
		return err != nil
	})
	time.Sleep(hub.RestAfter(time.Since(began)))
}

// connect takes the first packet for a connect and the second for a watch, and reads no more.
func (s *Server) connect(w http.ResponseWriter, r *http.Request) {
	socket, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	conn := socket.NetConn()
	var last []byte
	for _, kind := range []socketio.Kind{socketio.Open, socketio.Connect} {
		_, _ = conn.Write(socketio.Packet{Kind: kind, Payload: []byte(`{"sid":"bare"}`)}.Frame())
		_, last, _ = socket.ReadMessage()
	}
	watch, err := socketio.Parse(last)
	if err != nil {
		_ = conn.Close()
		return
	}
	s.sweeping.Lock()
	defer s.sweeping.Unlock()
	snapshot := wire.Snapshot{PerformanceID: s.performanceID, Seq: s.seq, SeatCount: len(s.shown), States: wire.PackStates(s.shown)}
	_, _ = conn.Write(socketio.Packet{Kind: socketio.Ack, AckID: watch.AckID, Payload: encode(snapshot)}.Frame())
	s.viewers = append(s.viewers, conn)
}

func encode(payload any) []byte {
	data, err := json.Marshal(payload)
	if err != nil {
		panic(err)
	}
	return data
}
