package viewer_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"parkett/loadtest/viewer"
	"parkett/realtime/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// watchScript watches a hub that answers with four free seats at seq 5, sends the frames, and hangs up.
func watchScript(t *testing.T, options viewer.Options, frames ...string) *viewer.Viewer {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
		if !assert.NoError(t, err) {
			return
		}
		defer socket.Close()
		for _, greeting := range []string{`0{"sid":"a"}`, `40{"sid":"b"}`} {
			_ = socket.WriteMessage(websocket.TextMessage, []byte(greeting))
			_, _, _ = socket.ReadMessage()
		}
		for _, frame := range append([]string{`431[{"seq":5,"seatCount":4,"states":"AA=="}]`}, frames...) {
			_ = socket.WriteMessage(websocket.TextMessage, []byte(frame))
		}
	}))
	t.Cleanup(server.Close)
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	v, err := viewer.Dial(ctx, server.URL+"/", options)
	require.NoError(t, err)
	t.Cleanup(v.Close)
	require.NoError(t, v.Watch(ctx, "p"))
	require.Error(t, v.WaitFor(ctx, "p", func([]wire.State) bool { return false }))
	require.NoError(t, ctx.Err())
	return v
}

func TestTheMapFollowsSeatsAndSnapshots(t *testing.T) {
	var changed []int
	v := watchScript(t, viewer.Options{OnChange: func(_ string, seat int, _ wire.State) { changed = append(changed, seat) }},
		`42["seats",{"performanceId":"p","seq":6,"held":[0],"free":[1]}]`,
		`42["snapshot",{"performanceId":"p","seq":9,"seatCount":4,"states":"IQ=="}]`,
		`42["seats",{"performanceId":"p","seq":10,"blocked":[3]}]`)
	assert.Equal(t, []wire.State{wire.Held, wire.Free, wire.Sold, wire.Blocked}, v.States("p"))
	assert.Equal(t, []int{0, 2, 3}, changed)
	assert.Equal(t, 1, v.Snapshots())
}

func TestAHubThatBreaksTheRulesEndsTheViewer(t *testing.T) {
	for frame, complaint := range map[string]string{
		`42["seats",{"performanceId":"p","seq":7,"held":[0]}]`:                   "seq 7 follows 5",
		`42["seats",{"performanceId":"p","seq":5,"held":[0]}]`:                   "seq 5 follows 5",
		`42["seats",{"performanceId":"p","seq":6,"held":[4]}]`:                   "no seat 4",
		`42["seats",{"performanceId":"q","seq":6}]`:                              "not watched",
		`42["snapshot",{"performanceId":"p","seq":6,"seatCount":4,"states":""}]`: "do not hold 4 seats",
		`438[{}]`: "answers nothing",
	} {
		assert.ErrorContains(t, watchScript(t, viewer.Options{}, frame).Err(), complaint)
	}
}
