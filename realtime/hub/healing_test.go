package hub_test

import (
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/loadtest/viewer"
	"parkett/realtime/feed"
	"parkett/realtime/hub"
	"parkett/realtime/wire"
)

// pauseNextRead holds back the answer of the next read until resume is called.
func (r *rig) pauseNextRead() (reached <-chan struct{}, resume func()) {
	paused, resumed := make(chan struct{}), make(chan struct{})
	r.db.with(func() {
		r.db.afterRead = sync.OnceFunc(func() {
			close(paused)
			select {
			case <-resumed:
			case <-r.ctx.Done():
			}
		})
	})
	return paused, func() { close(resumed) }
}

func TestALostMessageHealsAsAnOrdinaryUpdate(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: often})
	l := r.connect()
	l.ask(watchGala)
	r.db.commit(gala, wire.Sold, 6)
	assert.Equal(t, `42["seats",{"performanceId":"gala","seq":2,"sold":[6]}]`, l.hear())
}

func TestARoomThatIsRightIsNotReadAgain(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: often})
	r.watcher(gala)
	r.awaitChecks(5)
	reads, _ := r.db.counts()
	assert.Equal(t, 1, reads)
}

func TestALargeHallThatIsAlwaysBehindIsMendedByBlocksAndNeverReadAgain(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: often})
	r.db.reset("arena", 60_000)
	v := r.watcher("arena")
	// Each check leaves a change behind that the hub has not heard of.
	changes := 0
	r.db.with(func() {
		r.db.afterCheck = func() {
			if changes < 10 {
				changes++
				r.db.commit("arena", wire.Held, changes*5000)
			}
		}
	})
	r.awaitChecks(12)
	r.awaitTruth(v, "arena")
	r.db.with(func() {
		assert.Equal(t, 1, r.db.reads)
		assert.Equal(t, 10*64, r.db.mended)
	})
	assert.EqualValues(t, 1, r.hub.Stats().Reads)
}

func TestARestoreIsNoticedEvenWhenTheSumHasGrown(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: often})
	r.db.commit(gala, wire.Sold, 0)
	v := r.watcher(gala)
	r.db.with(func() {
		r.db.performances[gala] = wire.Seats{States: []wire.State{1: wire.Held, 7: wire.Free}, Versions: []int64{1: 5, 7: 0}}
	})
	r.awaitTruth(v, gala)
	assert.Equal(t, 1, v.Snapshots())
}

func TestSteadyTrafficCannotHideALostMessage(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: often})
	v, delivered := r.watcher(gala), r.feedBarrier()
	// One newer change arrives during every check, which makes the hub's sum equal the answer.
	r.db.with(func() {
		r.db.afterCheck = func() {
			r.change(gala, wire.Held, 0)
			delivered()
		}
	})
	r.db.commit(gala, wire.Sold, 7)
	require.NoError(t, v.WaitFor(r.ctx, gala, func(states []wire.State) bool { return states[7] == wire.Sold }))
	assert.Zero(t, v.Snapshots())
}

func TestWatchersShareOneReadAndMissNothingThatArrivesDuringIt(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: never, SourceTimeout: patience})
	reached, resume := r.pauseNextRead()
	lines := make([]line, 50)
	for i := range lines {
		lines[i] = r.connect()
		lines[i].say(watchGala)
	}
	<-reached
	r.change(gala, wire.Held, 0)
	r.feedBarrier()()
	resume()
	for _, l := range lines {
		assert.Equal(t, `431[{"performanceId":"gala","seq":1,"seatCount":8,"states":"AQA="}]`, l.hear())
	}
	reads, _ := r.db.counts()
	assert.Equal(t, 1, reads)
}

func TestAChangeNewerThanARepairIsNotTakenForARestore(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: often})
	v := r.watcher(gala)
	reached, resume := r.pauseNextRead()
	r.db.commit(gala, wire.Sold, 1)
	<-reached
	r.change(gala, wire.Held, 2)
	r.feedBarrier()()
	resume()
	r.awaitTruth(v, gala)
	assert.Zero(t, v.Snapshots())
}

func TestAWatchWithdrawnWhileLoadingIsAnsweredAndLeavesNoRoom(t *testing.T) {
	r := newRig(t, hub.Config{SourceTimeout: patience})
	reached, resume := r.pauseNextRead()
	l := r.connect()
	l.say(watchGala)
	<-reached
	assert.Equal(t, `432[{}]`, l.ask(`422["unwatch",{"performanceId":"gala"}]`))
	resume()
	assert.Contains(t, l.hear(), `431[{"performanceId":"gala"`)
	r.await("no room", func() bool { return r.hub.Stats().Rooms == 0 })
}

func TestARoomWithoutViewersIsDroppedAndReadAfreshNextTime(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: never})
	leaving, closing := r.watcher(gala), r.watcher(gala)
	require.NoError(t, leaving.Unwatch(r.ctx, gala))
	closing.Close()
	r.await("no room", func() bool { return r.hub.Stats().Rooms == 0 })
	r.db.commit(gala, wire.Sold, 3)
	assert.Equal(t, r.truth(gala), r.watcher(gala).States(gala))
}

func TestARestoredDatabaseGivesASnapshotAndTheSequenceGoesOn(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: often})
	r.db.commit(gala, wire.Sold, 0, 1)
	l := r.connect()
	l.ask(watchGala)
	r.db.reset(gala, 8)
	assert.Equal(t, `42["snapshot",{"performanceId":"gala","seq":2,"seatCount":8,"states":"AAA="}]`, l.hear())
	r.change(gala, wire.Held, 0)
	assert.Equal(t, `42["seats",{"performanceId":"gala","seq":3,"held":[0]}]`, l.hear())
}

func TestARestoreIsNoticedEvenWhenTheSumIsUnchanged(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: often})
	r.db.commit(gala, wire.Sold, 0)
	v := r.watcher(gala)
	r.db.with(func() { r.db.performances[gala].States[0] = wire.Held })
	r.publisher.Seats(gala, []wire.SeatChange{{Seat: 0, State: wire.Held, Version: 1}})
	r.awaitTruth(v, gala)

	r.db.with(func() { r.db.down = true })
	r.awaitChecks(2)
	r.db.reset(gala, 8)
	r.db.commit(gala, wire.Sold, 5)
	r.db.with(func() { r.db.down = false })
	r.awaitTruth(v, gala)
	assert.Equal(t, 2, v.Snapshots())
}

func TestViewersOfAVanishedPerformanceAreToldAndSeeItComeBack(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: often})
	l := r.connect()
	l.ask(watchGala)
	r.db.with(func() { delete(r.db.performances, gala) })
	assert.Equal(t, `42["changed",{"performanceId":"gala"}]`, l.hear())
	assert.Equal(t, `431[{"error":"performance_not_found"}]`, r.connect().ask(watchGala))
	r.db.reset(gala, 8)
	r.db.commit(gala, wire.Held, 1)
	assert.Contains(t, l.hear(), `"seq":2,"held":[1]}`)
}

func TestADatabaseOutageKeepsViewersRefusesStaleAnswersAndHeals(t *testing.T) {
	r := newRig(t, hub.Config{CheckInterval: often})
	r.db.reset("matinee", 4)
	v, newcomer := r.watcher(gala), r.dial("")
	r.db.with(func() { r.db.down = true })
	r.change(gala, wire.Held, 0)
	r.awaitTruth(v, gala)
	r.db.commit(gala, wire.Sold, 1)
	r.awaitChecks(10) // at a quarter interval each: longer than any check vouches for

	unavailable := &viewer.RefusedError{Code: "unavailable"}
	assert.Equal(t, unavailable, newcomer.Watch(r.ctx, gala))
	assert.Equal(t, unavailable, newcomer.Watch(r.ctx, "matinee"))

	r.db.with(func() { r.db.down = false })
	r.awaitTruth(v, gala)
	require.NoError(t, newcomer.Watch(r.ctx, gala))
	assert.Equal(t, r.truth(gala), newcomer.States(gala))
}

func TestTheHubStartsWithoutRedisAndCatchesUpOnSubscribing(t *testing.T) {
	t.Parallel()
	r := prepare(t)
	require.NoError(t, r.redis.Stop())
	r.start(hub.Config{CheckInterval: never})
	v := r.watcher(gala)
	r.db.commit(gala, wire.Held, 0)
	require.NoError(t, r.redis.Restart(r.ctx))
	r.awaitTruth(v, gala)
	r.awaitFeed(true)
	r.change(gala, wire.Held, 1)
	r.awaitTruth(v, gala)
}

// This one runs on the default intervals, and logs how long each change took.
func TestMapsFollowTheDatabaseWhileRedisIsAway(t *testing.T) {
	for name, breakRedis := range map[string]func(*rig) (mend func()){
		"stopped": func(r *rig) func() {
			require.NoError(r.t, r.redis.Stop())
			return func() { require.NoError(r.t, r.redis.Restart(r.ctx)) }
		},
		"hung": func(r *rig) func() {
			pid, err := strconv.Atoi(feed.Commands(r.client).InfoMap(r.ctx, "server").Item("Server", "process_id"))
			require.NoError(r.t, err)
			require.NoError(r.t, syscall.Kill(pid, syscall.SIGSTOP))
			return func() { require.NoError(r.t, syscall.Kill(pid, syscall.SIGCONT)) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, hub.Config{})
			v := r.watcher(gala)
			mend := breakRedis(r)
			for seat := range 3 {
				began := time.Now()
				r.change(gala, wire.Held, seat)
				r.awaitTruth(v, gala)
				t.Log("right after", time.Since(began))
			}
			r.awaitFeed(false)
			assert.Equal(t, r.truth(gala), r.watcher(gala).States(gala))
			mend()
			r.awaitFeed(true)
			r.await("a message through Redis", func() bool {
				r.publisher.Changed(gala)
				return len(v.Changed()) > 0
			})
		})
	}
}
