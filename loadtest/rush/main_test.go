package rush_test

import (
	"bytes"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"parkett/loadtest/rush"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

// shop is a venue with one node and one hub, and the target that sells its concert.
func shop(t *testing.T) (*shoptest.Venue, rush.Target) {
	venue := shoptest.New(t)
	return venue, rush.Target{ShopURLs: []string{venue.Node().URL}, SocketURLs: []string{venue.Hub()}, PerformanceID: venue.Concert}
}

// patient lifts the limits that a slow machine could reach.
func patient(load rush.Load) rush.Load {
	load.Duration, load.Patience = 3*time.Minute, time.Minute
	if load.Settle == 0 {
		load.Settle = time.Minute
	}
	return load
}

func run(t *testing.T, target rush.Target, load rush.Load, options rush.Options) *rush.Result {
	t.Helper()
	result, err := rush.Run(t.Context(), target, patient(load), options)
	require.NoError(t, err)
	require.Equal(t, result.Arrived, result.Finished(), "every buyer ends in one way")
	return result
}

// through puts a handler in front of the shop, which it may call on.
func through(t *testing.T, target rush.Target, handle func(w http.ResponseWriter, r *http.Request, shop http.Handler)) rush.Target {
	address, err := url.Parse(target.ShopURLs[0])
	require.NoError(t, err)
	proxy := httputil.NewSingleHostReverseProxy(address)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { handle(w, r, proxy) }))
	t.Cleanup(server.Close)
	target.ShopURLs = []string{server.URL}
	return target
}

// rewrite passes on the shop's answer with another body.
func rewrite(w http.ResponseWriter, r *http.Request, shop http.Handler, edit func([]byte) []byte) {
	answer := httptest.NewRecorder()
	shop.ServeHTTP(answer, r)
	body := edit(answer.Body.Bytes())
	maps.Copy(w.Header(), answer.Header())
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(answer.Code)
	_, _ = io.Copy(w, bytes.NewReader(body))
}
