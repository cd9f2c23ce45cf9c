package hub

import (
	"net"
	"sync"
	"time"
)

const (
	// lingerTime is how long a closing connection has to take its last frames.
	lingerTime = time.Second
	// fallbackSlack is the backlog that does not yet count as falling behind
	// where every frame has to pass through the queue.
	fallbackSlack = 32 << 10
)

// writer is the only way out of a connection, so frames never interleave. No
// method waits for the peer: what the kernel will not take at once is queued,
// and a goroutine exists only while there is a queue. Frames are shared between
// writers and never modified.
type writer struct {
	conn net.Conn
	// tryWrite writes what fits without waiting. It is nil where conn cannot, as under TLS.
	tryWrite func([]byte) (int, error)

	mu       sync.Mutex
	queue    net.Buffers
	backlog  int // bytes queued or being written; above zero exactly while drain runs
	onIdle   []func()
	finished bool
}

func newWriter(conn net.Conn) *writer {
	return &writer{conn: conn, tryWrite: nonBlockingWrite(conn)}
}

// send writes a frame that must arrive. A peer that lets too many pile up is cut off.
func (w *writer) send(frame []byte) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.write(frame)
}

// offer writes a frame unless the peer is behind, and reports whether it did.
func (w *writer) offer(frame []byte) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.backlog > 0 && (w.tryWrite != nil || w.backlog > fallbackSlack) {
		return false
	}
	w.write(frame)
	return true
}

// whenIdle calls back once the queue is empty, which may be at once.
func (w *writer) whenIdle(callback func()) {
	w.mu.Lock()
	idle := w.backlog == 0
	if !idle {
		w.onIdle = append(w.onIdle, callback)
	}
	w.mu.Unlock()
	if idle {
		callback()
	}
}

// finish writes a last frame, if given one, and makes reads and writes fail after lingerTime.
func (w *writer) finish(frame []byte) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.write(frame)
	if w.finished {
		return
	}
	w.finished = true
	_ = w.conn.SetDeadline(time.Now().Add(lingerTime))
	if w.backlog == 0 && w.tryWrite != nil {
		w.closeWrite()
	}
}

func (w *writer) isFinished() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.finished
}

func (w *writer) write(frame []byte) {
	if w.finished || len(frame) == 0 {
		return
	}
	switch {
	case w.backlog > 0 && w.backlog+len(frame) > maxQueuedBytes:
		w.abort()
		return
	case w.backlog == 0 && w.tryWrite != nil:
		written, err := w.tryWrite(frame)
		if err != nil {
			w.abort()
			return
		}
		if frame = frame[written:]; len(frame) == 0 {
			return
		}
	}
	if w.backlog == 0 {
		go w.drain()
	}
	w.queue = append(w.queue, frame)
	w.backlog += len(frame)
}

// abort wakes the connection's reader, which closes it. Closing it here could
// block a sweep, since TLS writes a goodbye.
func (w *writer) abort() {
	w.finished = true
	_ = w.conn.SetDeadline(time.Unix(1, 0))
}

// drain needs no deadline of its own: a peer that reads nothing misses a ping and is finished.
func (w *writer) drain() {
	w.mu.Lock()
	for w.backlog > 0 {
		frames := w.queue
		w.queue = nil
		w.mu.Unlock()
		written, err := frames.WriteTo(w.conn)
		w.mu.Lock()
		w.backlog -= int(written)
		if err != nil {
			w.abort()
			w.queue, w.backlog = nil, 0
		}
	}
	callbacks, finished := w.onIdle, w.finished
	w.onIdle = nil
	w.mu.Unlock()
	if finished {
		w.closeWrite()
		return
	}
	for _, callback := range callbacks {
		callback()
	}
}

// closeWrite lets the peer, which waits for the server to hang up first, go without delay.
func (w *writer) closeWrite() {
	if conn, ok := w.conn.(interface{ CloseWrite() error }); ok {
		_ = conn.CloseWrite()
	}
}
