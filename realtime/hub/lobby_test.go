package hub_test

import (
	"context"
	"fmt"
	"maps"
	"net"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/viewer"
	"parkett/realtime/hub"
	"parkett/realtime/wire"
)

const watchDoor = `421["watchQueue",{"queueId":"door"}]`

// waitingRooms starts with one, named door.
type waitingRooms struct {
	mu     sync.Mutex
	frames map[string]wire.QueueFrame
	err    error
	calls  atomic.Int64
}

func newQueueRig(t *testing.T, config hub.Config) (*rig, *waitingRooms) {
	rooms := &waitingRooms{frames: map[string]wire.QueueFrame{}}
	rooms.admit("door", 0)
	config.Queues = func(context.Context, []string) (map[string]wire.QueueFrame, error) {
		rooms.mu.Lock()
		defer rooms.mu.Unlock()
		rooms.calls.Add(1)
		return maps.Clone(rooms.frames), rooms.err
	}
	if config.QueueInterval == 0 {
		config.QueueInterval = often
	}
	return newRig(t, config), rooms
}

func (w *waitingRooms) with(change func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change()
}

func (w *waitingRooms) admit(id string, through int64) {
	w.with(func() { w.frames[id] = wire.QueueFrame{QueueID: id, Phase: wire.QueueOpen, AdmittedThrough: through} })
}

func (w *waitingRooms) awaitCalls(r *rig, count int64) {
	before := w.calls.Load()
	r.await("more calls", func() bool { return w.calls.Load() >= before+count })
}

func TestAWaitingRoomsFrameIsSentToAllWhenItChangesAndOnlyThen(t *testing.T) {
	var swept atomic.Int64
	r, rooms := newQueueRig(t, hub.Config{OnSweep: func(_ time.Duration, frames int) { swept.Add(int64(frames)) }})
	lines := []line{r.connect(), r.connect()}
	for _, l := range lines {
		assert.Regexp(t, `^431\[\{"queueId":"door","phase":"open",.*"admittedThrough":0,`, l.ask(watchDoor))
	}
	rooms.awaitCalls(r, 3)
	rooms.admit("door", 7)
	for _, l := range lines {
		assert.Regexp(t, `^42\["queue",\{"queueId":"door",.*"admittedThrough":7,`, l.hear())
	}
	r.await("two frames counted", func() bool { return swept.Load() == 2 && r.hub.Stats().Frames == 2 })

	assert.Equal(t, `432[{}]`, lines[0].ask(`422["unwatchQueue",{"queueId":"door"}]`))
	rooms.with(func() { delete(rooms.frames, "door") })
	assert.Contains(t, lines[1].hear(), `"phase":"off"`)
	assert.Equal(t, `431[{"error":"queue_not_found"}]`, lines[0].ask(watchDoor))
	require.NoError(t, lines[1].Close())
	r.await("no lobby", func() bool { return r.hub.Stats().Queues == 0 })
}

func TestThoseWhoWaitShareOneCall(t *testing.T) {
	r, rooms := newQueueRig(t, hub.Config{QueueInterval: never})
	for range 20 {
		frames, err := r.dial("").WatchQueue(r.ctx, "door")
		require.NoError(t, err)
		assert.Equal(t, wire.QueueOpen, (<-frames).Phase)
	}
	assert.EqualValues(t, 1, rooms.calls.Load())
}

func TestWatchesOfWaitingRoomsAreBoundedAndRefusedByName(t *testing.T) {
	r, rooms := newQueueRig(t, hub.Config{MaxRooms: 31})
	v := r.watcher(gala)
	refusal := func(v *viewer.Viewer, id string) string {
		_, err := v.WatchQueue(r.ctx, id)
		return fmt.Sprint(err)
	}
	assert.Contains(t, refusal(v, ""), "invalid_request")
	assert.Contains(t, refusal(v, gala), "queue_not_found")
	assert.NotNil(t, v.States(gala), "a performance of the same id is another matter")
	r.await("no lobby", func() bool { return r.hub.Stats().Queues == 0 })
	for i := range 31 {
		rooms.admit(strconv.Itoa(i), 0)
		_, err := v.WatchQueue(r.ctx, strconv.Itoa(i))
		require.NoError(t, err)
	}
	assert.Contains(t, refusal(v, "door"), "too_many_watches")
	assert.Contains(t, refusal(r.dial(""), "door"), "unavailable")
}

func TestThoseWhoWaitOutlastADatabaseOutageAndNewcomersGetNoStaleFrame(t *testing.T) {
	r, rooms := newQueueRig(t, hub.Config{})
	l := r.connect()
	l.ask(watchDoor)
	rooms.with(func() { rooms.err = errDown })
	rooms.awaitCalls(r, 6)
	assert.Equal(t, `431[{"error":"unavailable"}]`, r.connect().ask(watchDoor))
	rooms.admit("door", 3)
	rooms.with(func() { rooms.err = nil })
	assert.Contains(t, l.hear(), `"admittedThrough":3,`)
}

func TestASlowReaderGetsOnlyTheLatestFrameOfAWaitingRoom(t *testing.T) {
	r, rooms := newQueueRig(t, hub.Config{CheckInterval: never, PingInterval: never})
	r.db.reset("arena", 2_000_000)
	quick, err := r.dial("").WatchQueue(r.ctx, "door")
	require.NoError(t, err)
	slow := r.connect()
	require.NoError(t, slow.NetConn().(*net.TCPConn).SetReadBuffer(64<<10))
	slow.ask(watchDoor)
	// The map is far more than the sockets hold, so its first byte shows that the hub has a backlog.
	slow.say(`422["watch",{"performanceId":"arena"}]`)
	_, _, err = slow.NextReader()
	require.NoError(t, err)
	for through := range int64(4) {
		rooms.admit("door", through)
		r.await("the quick viewer", func() bool { return len(quick) > 0 && (<-quick).AdmittedThrough == through })
	}
	next := slow.hear()
	assert.True(t, strings.HasPrefix(next, `42["queue"`) && strings.Contains(next, `"admittedThrough":3,`), next)
}
