package hub_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/viewer"
	"parkett/realtime/hub"
	"parkett/realtime/wire"
)

const watchGala = `421["watch",{"performanceId":"gala"}]`

func TestAWatchIsAnsweredWithTheMapAndFollowedInSequence(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: never})
	r.db.commit(gala, wire.Sold, 1)
	l := r.connect()
	assert.Equal(t, `431[{"performanceId":"gala","seq":1,"seatCount":8,"states":"CAA="}]`, l.ask(watchGala))

	r.change(gala, wire.Held, 4, 5)
	assert.Equal(t, `42["seats",{"performanceId":"gala","seq":2,"held":[4,5]}]`, l.hear())
	r.publisher.Seats(gala, append(r.db.commit(gala, wire.Free, 4), r.db.commit(gala, wire.Blocked, 0)...))
	assert.Equal(t, `42["seats",{"performanceId":"gala","seq":3,"free":[4],"blocked":[0]}]`, l.hear())
	r.publisher.Changed(gala)
	assert.Equal(t, `42["changed",{"performanceId":"gala"}]`, l.hear())

	assert.Equal(t, `42["snapshot",{"performanceId":"gala","seq":3,"seatCount":8,"states":"CwQ="}]`,
		l.ask(`42["watch",{"performanceId":"gala"}]`), "a watch without an ack")
	r.change(gala, wire.Sold, 5)
	assert.Equal(t, `42["seats",{"performanceId":"gala","seq":4,"sold":[5]}]`, l.hear())
	assert.Equal(t, `432[{}]`, l.ask(`422["unwatch",{"performanceId":"gala"}]`), "watching twice does not send twice")
}

func TestLateRepeatedAndImpossibleChangesAreIgnored(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: never})
	l := r.connect()
	l.ask(watchGala)
	held, sold := r.db.commit(gala, wire.Held, 2), r.db.commit(gala, wire.Sold, 2)
	r.publisher.Seats(gala, sold)
	assert.Contains(t, l.hear(), `"seq":2,"sold":[2]}`)
	r.publisher.Seats(gala, held)
	r.publisher.Seats(gala, sold)
	r.publisher.Seats(gala, []wire.SeatChange{{Seat: 8, State: wire.Held, Version: 1}})
	r.change(gala, wire.Held, 3)
	assert.Contains(t, l.hear(), `"seq":3,"held":[3]}`)
}

func TestRefusedEventsGetACodeAndKeepTheConnection(t *testing.T) {
	r := newRig(t, hub.Config{})
	l := r.connect()
	for event, code := range map[string]string{
		`["watch",{"performanceId":"nope"}]`: "performance_not_found",
		`["watch",{"performanceId":7}]`:      "invalid_request",
		`["watch",{}]`:                       "invalid_request",
		`["watch","gala"]`:                   "invalid_request",
		`["watch"]`:                          "invalid_request",
		`["unwatch",null]`:                   "invalid_request",
		`["buy",{"performanceId":"gala"}]`:   "invalid_request",

		`["watch",{"performanceId":"` + strings.Repeat("x", 129) + `"}]`: "invalid_request",
	} {
		assert.Equal(t, `439[{"error":"`+code+`"}]`, l.ask("429"+event), event)
	}
	assert.Contains(t, l.ask(watchGala), `"states"`)
	r.await("only the real room is left", func() bool { return r.hub.Stats().Rooms == 1 })
}

func TestAConnectionWatchesAtMost32Performances(t *testing.T) {
	r := newRig(t, hub.Config{})
	v := r.dial("")
	for i := range 32 {
		r.db.reset(strconv.Itoa(i), 4)
		require.NoError(t, v.Watch(r.ctx, strconv.Itoa(i)))
	}
	assert.Equal(t, &viewer.RefusedError{Code: "too_many_watches"}, v.Watch(r.ctx, gala))
	require.NoError(t, v.Watch(r.ctx, "5"), "watching again takes no new place")
	require.NoError(t, v.Unwatch(r.ctx, "0"))
	require.NoError(t, v.Watch(r.ctx, gala))
	r.change("31", wire.Held, 3)
	r.awaitTruth(v, "31")
}

func TestBasketNoticesReachEveryTabOfThatBasketOnly(t *testing.T) {
	r := newRig(t, hub.Config{})
	tabs := []*viewer.Viewer{r.dial(r.token("mine")), r.dial(r.token("mine"))}
	r.dial(r.token("mine")).Close()
	stranger, anonymous := r.dial(r.token("theirs")), r.dial("")
	until := time.Date(2027, 3, 1, 19, 20, 0, 0, time.UTC)
	notice := wire.BasketNotice{Version: 3, HeldUntil: &until, ServerTime: until.Add(-20 * time.Minute)}
	r.publisher.Basket("mine", notice)
	r.publisher.Basket("", notice)
	r.feedBarrier()()
	for _, v := range append(tabs, stranger, anonymous) {
		require.NoError(t, v.Watch(r.ctx, gala)) // its ack follows any notice
	}
	for _, tab := range tabs {
		require.Len(t, tab.Baskets(), 1)
		assert.Equal(t, notice, <-tab.Baskets())
	}
	assert.Empty(t, stranger.Baskets())
	assert.Empty(t, anonymous.Baskets())
}

func TestABadTokenGetsAConnectErrorAndNoTokenIsFine(t *testing.T) {
	r := newRig(t, hub.Config{})
	expired, err := wire.SignToken(secret, "mine", time.Now().Add(-time.Hour))
	require.NoError(t, err)
	foreign, err := wire.SignToken([]byte("another shop"), "mine", time.Now())
	require.NoError(t, err)
	l := r.open()
	for _, token := range []string{`"nonsense"`, `7`, strconv.Quote(expired), strconv.Quote(foreign)} {
		assert.Equal(t, `44{"message":"invalid_token"}`, l.ask(`40{"token":`+token+`}`))
	}
	assert.Equal(t, `44/admin,{"message":"invalid_namespace"}`, l.ask(`40/admin,`))
	for _, auth := range []string{`{}`, `{"token":null}`, `{"token":""}`} {
		assert.Contains(t, r.open().ask("40"+auth), `40{"sid":`)
	}
}

func TestABadFrameClosesItsOwnConnectionWithAReason(t *testing.T) {
	r := newRig(t, hub.Config{})
	bystander := r.watcher(gala)
	for frame, want := range map[string]websocket.CloseError{
		`hello`:                    {Code: 1002, Text: "malformed_packet: unknown packet type"},
		`42["watch"`:               {Code: 1002, Text: "malformed_packet: the arguments are not a JSON array"},
		`40`:                       {Code: 1002, Text: "malformed_packet: unexpected packet type 40"},
		`42/admin,["watch"]`:       {Code: 1002, Text: "malformed_packet: only the main namespace exists"},
		`41`:                       {Code: 1000},
		strings.Repeat("3", 4097):  {Code: 1009, Text: "frame_too_large: the limit is 4096 bytes"},
		strings.Repeat("3", 2<<20): {Code: 1009, Text: "frame_too_large: the limit is 4096 bytes"},
	} {
		l := r.connect()
		l.say(frame)
		assert.Equal(t, want, l.closing())
	}
	early := r.open()
	early.say(watchGala)
	assert.Equal(t, "malformed_packet: the first packet must be a connect", early.closing().Text)
	binary := r.connect()
	require.NoError(t, binary.WriteMessage(websocket.BinaryMessage, []byte{4}))
	assert.Equal(t, 1003, binary.closing().Code)
	unmasked := r.connect()
	_, err := unmasked.NetConn().Write([]byte{0x81, 1, '3'})
	require.NoError(t, err)
	assert.Equal(t, websocket.CloseError{Code: 1002, Text: "bad MASK"}, unmasked.closing())

	r.change(gala, wire.Held, 0)
	r.awaitTruth(bystander, gala)
	r.await("the others are gone", func() bool { return r.hub.Stats().Connections == 1 })
}

func TestAConnectionThatSendsTooMuchIsClosed(t *testing.T) {
	r := newRig(t, hub.Config{})
	for _, kind := range []int{websocket.TextMessage, websocket.PingMessage, websocket.PongMessage} {
		l := r.connect()
		for range 2000 {
			if l.WriteMessage(kind, []byte("3")) != nil {
				break
			}
		}
		assert.Equal(t, websocket.CloseError{Code: 1008, Text: "too_many_events"}, l.closing())
	}
}

func TestAConnectionThatNeverConnectsIsClosed(t *testing.T) {
	r := newRig(t, hub.Config{ConnectTimeout: often})
	assert.Equal(t, websocket.CloseError{Code: 1008, Text: "connect_timeout"}, r.open().closing())
}

func TestPingsGoOnWhileAnsweredAndThenCloseTheConnection(t *testing.T) {
	r := newRig(t, hub.Config{PingInterval: often, PingTimeout: 2 * time.Second})
	l := r.connect()
	assert.Equal(t, "2", l.hear())
	var echo string
	l.SetPongHandler(func(data string) error { echo = data; return nil })
	require.NoError(t, l.WriteMessage(websocket.PingMessage, []byte("there?")))
	for range 3 {
		assert.Equal(t, "2", l.ask("3"))
	}
	assert.Equal(t, "there?", echo)
	assert.Equal(t, websocket.CloseError{Code: 1008, Text: "ping_timeout"}, l.closing())
}

func TestRequestsThatAreNotForAWebSocketGetJSON(t *testing.T) {
	h := hub.New(hub.Config{})
	for query, code := range map[string]string{
		"EIO=4&transport=polling":         "unsupported_transport",
		"":                                "unsupported_transport",
		"EIO=3&transport=websocket":       "unsupported_protocol",
		"EIO=4&transport=websocket&sid=x": "invalid_request",
		"EIO=4&transport=websocket":       "invalid_request",
	} {
		response := httptest.NewRecorder()
		h.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/socket.io/?"+query, nil))
		assert.Equal(t, http.StatusBadRequest, response.Code)
		assert.Equal(t, "application/json", response.Header().Get("Content-Type"))
		var body struct{ Code, Message string }
		require.NoError(t, json.Unmarshal(response.Body.Bytes(), &body))
		assert.Equal(t, code, body.Code, query)
		assert.NotEmpty(t, body.Message)
	}
	assert.Zero(t, h.Stats().Connections)
}

func TestAFullHubRefusesUntilSomebodyLeaves(t *testing.T) {
	r := newRig(t, hub.Config{MaxConnections: 2, MaxRooms: 1})
	r.db.reset("matinee", 4)
	first, second := r.watcher(gala), r.dial("")
	assert.Equal(t, &viewer.RefusedError{Code: "unavailable"}, second.Watch(r.ctx, "matinee"))
	_, err := viewer.Dial(r.ctx, r.url, viewer.Options{})
	require.ErrorContains(t, err, "503")

	first.Close()
	r.await("a place", func() bool { return r.hub.Stats() == hub.Stats{Connections: 1, Reads: 1, FeedLive: true} })
	r.watcher("matinee")
}

func TestStoppingClosesTransportsWithoutADisconnectPacket(t *testing.T) {
	r := newRig(t, hub.Config{})
	l := r.connect()
	l.ask(watchGala)
	r.stopHub()
	_, _, err := l.ReadMessage()
	assert.Equal(t, &websocket.CloseError{Code: 1001, Text: "shutting_down"}, err)
	assert.Zero(t, r.hub.Stats().Connections)
	_, err = viewer.Dial(r.ctx, r.url, viewer.Options{})
	assert.ErrorContains(t, err, fmt.Sprint(http.StatusServiceUnavailable))
}
