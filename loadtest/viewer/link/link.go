// Package link owns a viewer's WebSocket. A load generator's CPU is taken from
// the server that it measures, so on Linux a few goroutines read all plain
// sockets through epoll. Elsewhere, and for TLS, each socket has a goroutine.
package link

import (
	"bytes"
	"context"
	"net/http"

	"github.com/coder/websocket"
)

const maxMessageBytes = 8 << 20

// Receiver takes what comes from the server, one call at a time. It may share
// its goroutine with thousands of other links.
type Receiver interface {
	// Receive may change the message but not keep it. An error ends the link.
	Receive(message []byte) error
	// Ended is the last call, and comes once.
	Ended(cause error)
}

// Link is an open WebSocket for text messages.
type Link interface {
	// Start begins reading. It is called once, and first.
	Start(Receiver)
	Send(ctx context.Context, message []byte) error
	// Close drops the connection without waiting.
	Close()
}

// Dialer opens a link to an http:// or https:// address.
type Dialer func(ctx context.Context, address string) (Link, error)

// Through returns a dialer that uses client, and whose links each have their own goroutine.
func Through(client *http.Client) Dialer {
	return func(ctx context.Context, address string) (Link, error) {
		socket, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: client}) //nolint:bodyclose // the body is the socket
		if err != nil {
			return nil, err
		}
		socket.SetReadLimit(maxMessageBytes)
		return portable{socket}, nil
	}
}

type portable struct{ socket *websocket.Conn }

func (p portable) Start(receiver Receiver) {
	go func() {
		err := p.read(receiver)
		p.Close()
		receiver.Ended(err)
	}()
}

func (p portable) read(receiver Receiver) error {
	var message bytes.Buffer
	for {
		message.Reset()
		_, reader, err := p.socket.Reader(context.Background())
		if err == nil {
			_, err = message.ReadFrom(reader)
		}
		if err == nil {
			err = receiver.Receive(message.Bytes())
		}
		if err != nil {
			return err
		}
	}
}

func (p portable) Send(ctx context.Context, message []byte) error {
	return p.socket.Write(ctx, websocket.MessageText, message)
}

func (p portable) Close() { _ = p.socket.CloseNow() }
