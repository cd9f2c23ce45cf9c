package fanout_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/bare"
	"parkett/loadtest/fanout"
	"parkett/realtime/wire"
)

// Ten changes, so ten seats with one each: five holds and five releases.
var load = fanout.Load{Rate: 50, Duration: 200 * time.Millisecond}

// serve runs the bare server. Once a viewer has connected, fault is offered each
// request, and reports whether it has answered it.
func serve(t *testing.T, fault func(http.ResponseWriter, *http.Request) bool) string {
	t.Parallel()
	sound := bare.New("gala", make([]wire.State, 12))
	var begun atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/socket.io/" {
			begun.Store(true)
		}
		if !begun.Load() || !fault(w, r) {
			sound.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// play has three viewers watch the load.
func play(t *testing.T, url string, load fanout.Load) (fanout.Result, error) {
	shoppers, err := fanout.NewShoppers(t.Context(), url, http.DefaultTransport, load.Seats())
	require.NoError(t, err)
	crowd, err := fanout.Gather(t.Context(), url, nil, shoppers, 3)
	require.NoError(t, err)
	defer crowd.Close()
	return crowd.Play(t.Context(), load)
}

func TestASoundServerShowsEveryChangeToEveryViewer(t *testing.T) {
	url := serve(t, func(http.ResponseWriter, *http.Request) bool { return false })
	// Long enough for every seat's second turn.
	result, err := play(t, url, fanout.Load{Rate: 5, Duration: 3 * time.Second})
	require.NoError(t, err)
	assert.Zero(t, result.Faults(), "%+v", result)
	assert.Equal(t, 15, result.Changes)
	assert.EqualValues(t, 45, result.Seen)
	assert.Positive(t, result.VisibleP50Ms)
	assert.Positive(t, result.Frames)
}

func TestChangesThatNeverArriveAreCountedAndEnterTheTimes(t *testing.T) {
	url := serve(t, func(_ http.ResponseWriter, r *http.Request) bool { return r.Method == http.MethodDelete })
	impatient := load
	impatient.Settle = 6 * time.Second
	result, err := play(t, url, impatient)
	require.NoError(t, err)
	assert.Positive(t, result.Faults())
	assert.EqualValues(t, 15, result.Seen)
	assert.EqualValues(t, 15, result.Missed)
	assert.GreaterOrEqual(t, result.VisibleP99Ms, 6000.0)
}

func TestViewersThatDisagreeWithTheShopAreCounted(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) bool {
		lie := strings.HasSuffix(r.URL.Path, "/availability")
		if lie {
			fmt.Fprint(w, `{"seatCount":12,"states":"////"}`)
		}
		return lie
	})
	impatient := load
	impatient.Settle = time.Millisecond
	result, err := play(t, url, impatient)
	require.NoError(t, err)
	assert.Equal(t, 3, result.ViewersWrong)
	assert.Positive(t, result.Faults())
}

func TestRefusedChangesAreErrors(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) bool {
		if r.Method == http.MethodPost {
			http.Error(w, `{"code":"overloaded"}`, http.StatusServiceUnavailable)
		}
		return r.Method == http.MethodPost
	})
	result, err := play(t, url, load)
	require.NoError(t, err)
	assert.Equal(t, 5, result.Errors)
	assert.Contains(t, result.FirstError, "503 overloaded")
	assert.Positive(t, result.Faults())
}

func TestALoadThatCannotBeRunIsRefused(t *testing.T) {
	url := serve(t, func(http.ResponseWriter, *http.Request) bool { return false })
	for complaint, load := range map[string]fanout.Load{
		"rate must be":        {Duration: time.Second},
		"duration must":       {Rate: 1, Duration: time.Hour},
		"need 200 free seats": {Rate: 100, Duration: time.Minute},
	} {
		_, err := play(t, url, load)
		assert.ErrorContains(t, err, complaint)
	}
}
