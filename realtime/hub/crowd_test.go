package hub_test

import (
	"encoding/json"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/viewer"
	"parkett/realtime/hub"
	"parkett/realtime/socketio"
	"parkett/realtime/wire"
)

func TestViewersWhoComeAndGoDuringLossyTrafficAllEndRight(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: often})
	const seatCount = 200
	r.db.reset("rush", seatCount)
	viewers := make([]*viewer.Viewer, 30)
	var watching sync.WaitGroup
	for i := range viewers {
		v := r.dial("")
		viewers[i] = v
		watching.Go(func() {
			for round := range 40 {
				if (round+i)%3 == 0 {
					assert.NoError(t, v.Unwatch(r.ctx, "rush"))
				}
				assert.NoError(t, v.Watch(r.ctx, "rush"))
			}
		})
	}
	pacer := r.watcher("rush")
	random := rand.New(rand.NewPCG(1, 2))
	var delayed []wire.SeatChange
	for step := range 3000 {
		changes := r.db.commit("rush", wire.State(random.IntN(4)), random.IntN(seatCount))
		switch random.IntN(10) {
		case 0: // lost
		case 1:
			changes, delayed = delayed, changes
			fallthrough
		default:
			r.publisher.Seats("rush", changes)
		}
		if step%200 == 0 {
			r.awaitTruth(pacer, "rush")
		}
	}
	watching.Wait()
	for _, v := range viewers {
		r.awaitTruth(v, "rush")
		assert.NoError(t, v.Err())
		assert.Zero(t, v.Snapshots())
	}
}

func TestAStalledReaderHoldsNobodyUpAndGetsASnapshot(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: never, PingInterval: never})
	const seatCount, rounds = 8000, 40
	r.db.reset("arena", seatCount)
	stalled, quick := r.connect(), r.watcher("arena")
	require.NoError(t, stalled.NetConn().(*net.TCPConn).SetReadBuffer(64<<10))
	stalled.ask(`421["watch",{"performanceId":"arena"}]`)
	everySeat := make([]int, seatCount)
	for seat := range everySeat {
		everySeat[seat] = seat
	}
	for round := range rounds {
		r.change("arena", wire.State(1+round%2), everySeat...)
		r.awaitTruth(quick, "arena")
	}
	// The pong must wait its turn behind the half-written frame.
	require.NoError(t, stalled.WriteMessage(websocket.PingMessage, nil))

	seq := int64(1)
	for {
		packet, err := socketio.Parse([]byte(stalled.hear()))
		require.NoError(t, err)
		var frame wire.Snapshot
		require.NoError(t, json.Unmarshal(packet.Payload, &frame))
		if packet.Name == "snapshot" {
			assert.Less(t, seq, int64(rounds), "frames were skipped")
			assert.EqualValues(t, 1+rounds, frame.Seq)
			assert.Equal(t, wire.PackStates(r.truth("arena")), frame.States)
			break
		}
		seq++
		require.Equal(t, seq, frame.Seq)
	}
	r.change("arena", wire.Free, 9)
	assert.Equal(t, `42["seats",{"performanceId":"arena","seq":42,"free":[9]}]`, stalled.hear())
}

func TestUnderTLSTheWriterFallsBackToItsQueue(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: never})
	server := httptest.NewTLSServer(r.hub)
	defer server.Close()
	dialer := websocket.Dialer{TLSClientConfig: server.Client().Transport.(*http.Transport).TLSClientConfig}
	socket, response, err := dialer.DialContext(r.ctx, strings.Replace(server.URL, "https", "wss", 1)+"?EIO=4&transport=websocket", nil)
	require.NoError(t, err)
	defer response.Body.Close()
	defer socket.Close()
	require.NoError(t, socket.SetReadDeadline(time.Now().Add(patience)))
	l := line{t, socket}
	l.hear()
	l.ask("40")
	l.ask(watchGala)
	r.change(gala, wire.Held, 3)
	assert.Equal(t, `42["seats",{"performanceId":"gala","seq":2,"held":[3]}]`, l.hear())
	l.say("nonsense")
	assert.Equal(t, 1002, l.closing().Code)
}
