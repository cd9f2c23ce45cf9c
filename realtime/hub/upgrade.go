package hub

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"parkett/realtime/wire"
)

// socketBufferBytes caps what the kernel holds for a stalled reader. Left to
// itself it grows to megabytes of frames that one snapshot would replace.
const socketBufferBytes = 32 << 10

var upgrader = websocket.Upgrader{
	// Clients say little. A size of our own also frees net/http's 4 KiB buffers.
	ReadBufferSize: 256,
	// With a pool gorilla allocates no write buffer until it sends a message, which it never does here.
	WriteBufferPool: &sync.Pool{},
	// ServeHTTP has checked it.
	CheckOrigin: func(*http.Request) bool { return true },
	Error: func(w http.ResponseWriter, _ *http.Request, status int, reason error) {
		refuse(w, status, wire.CodeInvalidRequest, reason.Error())
	},
}

// ServeHTTP upgrades a request to a Socket.IO connection. It returns at once, so
// that net/http's goroutine and buffers are not held for the connection's life.
func (h *Hub) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	switch {
	case query.Get("transport") != "websocket":
		refuse(w, http.StatusBadRequest, "unsupported_transport", `Connect with transports: ["websocket"].`)
	case query.Get("EIO") != "4":
		refuse(w, http.StatusBadRequest, "unsupported_protocol", "Connect with Engine.IO 4 (EIO=4): socket.io-client 3 or later.")
	case query.Has("sid"):
		refuse(w, http.StatusBadRequest, wire.CodeInvalidRequest, "A session cannot be resumed. Connect without sid.")
	case !h.config.AllowOrigin(r):
		refuse(w, http.StatusForbidden, "cross_origin", "Another site's page may not connect here.")
	default:
		h.upgrade(w, r)
	}
}

func (h *Hub) upgrade(w http.ResponseWriter, r *http.Request) {
	network := h.config.Network(r)
	if status, code, message := h.reserveConnection(network); code != "" {
		w.Header().Set("Retry-After", "2")
		refuse(w, status, code, message)
		return
	}
	response := &hijacker{ResponseWriter: w}
	socket, err := upgrader.Upgrade(response, r, nil)
	if err != nil {
		h.releaseConnection(network)
		return
	}
	v := newViewer(h, socket, response.out, network)
	h.mu.Lock()
	h.viewers[v] = struct{}{}
	stopping := h.stopping
	h.mu.Unlock()
	if stopping {
		// Run has already closed the viewers it could see.
		v.close(websocket.CloseGoingAway, reasonShuttingDown)
	}
	go v.run()
}

func (h *Hub) reserveConnection(network string) (status int, code, message string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.stopping:
		return http.StatusServiceUnavailable, reasonShuttingDown, "This hub is shutting down."
	case h.connections >= h.config.MaxConnections:
		return http.StatusServiceUnavailable, "too_many_connections", "This hub has as many connections as it takes."
	case network != "" && h.byNetwork[network] >= h.config.MaxPerNetwork:
		return http.StatusTooManyRequests, "too_many_sockets", fmt.Sprintf("Your network has %d sockets open on this hub already.", h.config.MaxPerNetwork)
	}
	h.connections++
	h.byNetwork[network]++
	h.running.Add(1)
	return 0, "", ""
}

func (h *Hub) releaseConnection(network string) {
	h.mu.Lock()
	h.connections--
	if h.byNetwork[network]--; h.byNetwork[network] == 0 {
		delete(h.byNetwork, network)
	}
	h.mu.Unlock()
	h.running.Done()
}

func refuse(w http.ResponseWriter, status int, code, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(encode(map[string]string{"code": code, "message": message}))
}

// hijacker gives gorilla a connection whose writes pass through our writer.
type hijacker struct {
	http.ResponseWriter
	out *writer
}

func (h *hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	if socket, ok := conn.(interface{ SetWriteBuffer(int) error }); ok {
		_ = socket.SetWriteBuffer(socketBufferBytes)
	}
	h.out = newWriter(conn)
	return routedConn{Conn: conn, out: h.out}, buffers, nil
}

// routedConn keeps the pongs and close frames that gorilla writes by itself
// from landing in the middle of a half-written frame.
type routedConn struct {
	net.Conn
	out *writer
}

func (c routedConn) Write(frame []byte) (int, error) {
	if len(frame) > 0 && frame[0] == finalBit|websocket.CloseMessage {
		c.out.finish(bytes.Clone(frame))
	} else {
		c.out.send(bytes.Clone(frame))
	}
	return len(frame), nil
}

// SetWriteDeadline does nothing: gorilla would leave a deadline behind that fails later frames.
func (routedConn) SetWriteDeadline(time.Time) error { return nil }
