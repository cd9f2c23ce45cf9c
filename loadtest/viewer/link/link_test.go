package link_test

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	coder "github.com/coder/websocket"
	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"parkett/loadtest/viewer/link"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type inbox struct {
	messages chan string
	ended    chan error
}

var errRude = errors.New("rude")

func (i inbox) Receive(message []byte) error {
	if string(message) == "rude" {
		return errRude
	}
	i.messages <- string(message)
	return nil
}

func (i inbox) Ended(cause error) { i.ended <- cause }

// eachLink runs the test on both kinds of link, against a server that cuts long messages into fragments.
func eachLink(t *testing.T, serve func(*websocket.Conn), test func(*testing.T, link.Link, inbox)) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, err := (&websocket.Upgrader{WriteBufferSize: 1000}).Upgrade(w, r, nil)
		if assert.NoError(t, err) {
			defer socket.Close()
			serve(socket)
		}
	}))
	defer server.Close()
	for name, dial := range map[string]link.Dialer{"cheapest": link.Dial, "portable": link.Through(server.Client())} {
		t.Run(name, func(t *testing.T) {
			l, err := dial(t.Context(), server.URL)
			require.NoError(t, err)
			defer l.Close()
			received := inbox{make(chan string, 100), make(chan error, 1)}
			l.Start(received)
			test(t, l, received)
		})
	}
}

func TestMessagesOfEverySizeArriveWholeAndThenTheReasonForClosing(t *testing.T) {
	var messages []string
	for _, size := range []int{0, 1, 125, 126, 999, 5000, 65535, 65536, 300_000} {
		messages = append(messages, strings.Repeat("0123456", size/7+1)[:size])
	}
	eachLink(t, func(socket *websocket.Conn) {
		for _, message := range messages {
			_ = socket.WriteMessage(websocket.TextMessage, []byte(message))
			fragments, _ := socket.NextWriter(websocket.TextMessage)
			_, _ = strings.NewReader(message).WriteTo(fragments)
			_ = fragments.Close()
		}
		for _, b := range []byte("\x81\x7e\x00\x80" + strings.Repeat("x", 128)) {
			_, _ = socket.NetConn().Write([]byte{b})
		}
		_ = socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(1001, "shutting_down"))
		_, _, _ = socket.ReadMessage()
	}, func(t *testing.T, _ link.Link, received inbox) {
		var closed coder.CloseError
		require.ErrorAs(t, <-received.ended, &closed)
		assert.Equal(t, coder.CloseError{Code: 1001, Reason: "shutting_down"}, closed)
		require.Len(t, received.messages, 2*len(messages)+1)
		for _, message := range messages {
			assert.Equal(t, message, <-received.messages)
			assert.Equal(t, message, <-received.messages)
		}
		assert.Equal(t, strings.Repeat("x", 128), <-received.messages)
	})
}

func echo(socket *websocket.Conn) {
	socket.SetPongHandler(func(text string) error { return socket.WriteMessage(websocket.TextMessage, []byte("pong "+text)) })
	_ = socket.WriteMessage(websocket.PingMessage, []byte("there?"))
	for {
		kind, message, err := socket.ReadMessage()
		if err != nil {
			return
		}
		_ = socket.WriteMessage(kind, message)
	}
}

func TestWhatIsSentIsUnderstoodUntilTheLinkIsClosed(t *testing.T) {
	eachLink(t, echo, func(t *testing.T, l link.Link, received inbox) {
		assert.Equal(t, "pong there?", <-received.messages)
		for _, message := range []string{"short", strings.Repeat("long", 100)} {
			require.NoError(t, l.Send(t.Context(), []byte(message)))
			assert.Equal(t, message, <-received.messages)
		}
		l.Close()
		assert.Error(t, <-received.ended)
		assert.ErrorIs(t, l.Send(t.Context(), []byte("late")), net.ErrClosed)
	})
}

func TestTheReceiversErrorEndsTheLink(t *testing.T) {
	eachLink(t, echo, func(t *testing.T, l link.Link, received inbox) {
		require.NoError(t, l.Send(t.Context(), []byte("rude")))
		assert.ErrorIs(t, <-received.ended, errRude)
	})
}

func TestARefusedOrUnansweredUpgradeIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/silent" {
			cancel()
			<-r.Context().Done()
		}
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	defer server.Close()
	_, err := link.Dial(ctx, server.URL)
	assert.ErrorContains(t, err, "503")
	_, err = link.Dial(ctx, server.URL+"/silent")
	assert.ErrorIs(t, err, context.Canceled)
}
