package hub_test

import (
	"bufio"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/hub"
	"parkett/realtime/wire"
)

func TestTheRealSocketIOClientWatchesAndComesBackAfterARestart(t *testing.T) {
	modules, err := filepath.Abs("../../web/node_modules")
	require.NoError(t, err)
	if _, err := os.Stat(filepath.Join(modules, "socket.io-client")); err != nil {
		t.Skip("socket.io-client is missing: run npm ci in web/")
	}
	t.Parallel()
	r := prepare(t)
	var current atomic.Pointer[hub.Hub]
	startHub := func() {
		r.newHub(hub.Config{PingInterval: often})
		r.awaitFeed(true)
		current.Store(r.hub)
	}
	startHub()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		current.Load().ServeHTTP(w, request)
	}))
	defer server.Close()

	node := exec.CommandContext(r.ctx, "node", "testdata/client.cjs", server.URL, r.token("mine"))
	node.Env, node.Stderr = append(os.Environ(), "NODE_PATH="+modules), t.Output()
	output, err := node.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, node.Start())
	defer func() {
		assert.NoError(t, node.Process.Kill())
		_ = node.Wait()
	}()
	lines := bufio.NewScanner(output)
	expect := func(want string) {
		t.Helper()
		require.True(t, lines.Scan(), "the client ended before saying %s", want)
		require.Equal(t, want, lines.Text())
	}

	expect(`connect_error invalid_token`)
	expect(`watch {"error":"performance_not_found"}`)
	expect(`watch {"performanceId":"gala","seq":1,"seatCount":8,"states":"AAA="}`)
	r.change(gala, wire.Held, 0)
	expect(`seats {"performanceId":"gala","seq":2,"held":[0]}`)
	r.publisher.Changed(gala)
	expect(`changed {"performanceId":"gala"}`)
	r.publisher.Basket("mine", wire.BasketNotice{Version: 1, ServerTime: time.Date(2027, 1, 2, 3, 4, 5, 0, time.UTC)})
	expect(`basket {"version":1,"heldUntil":null,"serverTime":"2027-01-02T03:04:05Z"}`)

	r.stopHub()
	expect(`disconnect transport close`)
	r.db.commit(gala, wire.Sold, 0)
	startHub()
	expect(`watch {"error":"performance_not_found"}`)
	expect(`watch {"performanceId":"gala","seq":1,"seatCount":8,"states":"AgA="}`)
}
