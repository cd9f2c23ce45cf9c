package link

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// Dial is the cheapest Dialer that the system and the address allow.
func Dial(ctx context.Context, address string) (Link, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	if proxy, _ := http.ProxyFromEnvironment(request); proxy != nil || request.URL.Scheme != "http" {
		return Through(http.DefaultClient)(ctx, address)
	}
	dialer := net.Dialer{KeepAlive: -1}
	conn, err := dialer.DialContext(ctx, "tcp", net.JoinHostPort(request.URL.Hostname(), cmp.Or(request.URL.Port(), "80")))
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.SetDeadline(time.Unix(1, 0)) })()
	early, err := upgrade(conn, request)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	fd, err := detach(conn.(*net.TCPConn))
	if err != nil {
		return nil, err
	}
	return &polled{fd: fd, frames: splitter{rest: early}}, nil
}

// upgrade returns the bytes that came with the server's consent.
func upgrade(conn net.Conn, request *http.Request) ([]byte, error) {
	request.Header = http.Header{
		"Connection": {"Upgrade"}, "Upgrade": {"websocket"}, "Sec-Websocket-Version": {"13"},
		"Sec-Websocket-Key": {base64.StdEncoding.EncodeToString([]byte(rand.Text()[:16]))},
	}
	const bufferBytes = 512
	out := bufio.NewWriterSize(conn, bufferBytes)
	if err := cmp.Or(request.Write(out), out.Flush()); err != nil {
		return nil, err
	}
	in := bufio.NewReaderSize(conn, bufferBytes)
	response, err := http.ReadResponse(in, request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusSwitchingProtocols {
		reason, _ := io.ReadAll(io.LimitReader(response.Body, 200))
		return nil, fmt.Errorf("expected a WebSocket, got %s %q", response.Status, reason)
	}
	return in.Peek(in.Buffered())
}

// detach returns a descriptor that Go's own poller does not wake up for.
func detach(conn *net.TCPConn) (fd int, err error) {
	raw, err := conn.SyscallConn()
	if err != nil {
		return 0, err
	}
	failure := raw.Control(func(own uintptr) { fd, err = unix.FcntlInt(own, unix.F_DUPFD_CLOEXEC, 0) })
	return fd, errors.Join(failure, err)
}

// polled is a link that a poller reads.
type polled struct {
	// These belong to the poller.
	receiver Receiver
	frames   splitter

	// mu keeps a write from reaching a descriptor that has been closed and given to somebody else.
	mu     sync.Mutex
	fd     int
	closed bool
}

func (p *polled) Start(receiver Receiver) {
	p.receiver = receiver
	err := p.frames.feed(nil, p.take)
	if err == nil {
		err = nextPoller().add(p)
	}
	if err != nil {
		p.end(err)
	}
}

func (p *polled) take(kind byte, payload []byte) error {
	switch kind {
	case pingFrame:
		return p.write(clientFrame(pongFrame, payload))
	case pongFrame:
		return nil
	case closeFrame:
		return closeError(payload)
	default:
		return p.receiver.Receive(payload)
	}
}

func (p *polled) Send(ctx context.Context, message []byte) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return p.write(clientFrame(textFrame, message))
}

// write never waits. A viewer says so little that a full socket means a server that has stopped reading.
func (p *polled) write(frame []byte) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return net.ErrClosed
	}
	written, err := unix.SendmsgN(p.fd, frame, nil, nil, unix.MSG_NOSIGNAL)
	if written == len(frame) {
		return nil
	}
	if err == nil || errors.Is(err, unix.EAGAIN) {
		_ = unix.Shutdown(p.fd, unix.SHUT_RDWR)
		return errors.New("the server has stopped reading")
	}
	return err
}

// Close leaves the descriptor to the poller, which the shutdown wakes.
func (p *polled) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.closed {
		_ = unix.Shutdown(p.fd, unix.SHUT_RDWR)
	}
}

func (p *polled) end(cause error) {
	p.mu.Lock()
	p.closed = true
	_ = unix.Close(p.fd)
	p.mu.Unlock()
	p.receiver.Ended(cause)
}
