package waitingroom_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/platform/db"
	"parkett/server/shoptest"
	"parkett/server/waitingroom"
)

// A first tick is worth one second, and each later one five.

func TestAdmissionFollowsTheRateAsItIsChanged(t *testing.T) {
	r := open(t, waitingroom.Plan{PerMinute: 60})
	buyers := r.queue(20)
	assert.Equal(t, []int{1, 6}, []int{r.tick(), r.tick()})
	assert.Equal(t, 60, r.Frame(r.id).PerMinute)
	assert.Equal(t, waitingroom.Admitted, buyers[5].Join(r.id).OK().State)
	assert.Equal(t, waitingroom.Waiting, buyers[6].Join(r.id).OK().State)

	r.steer(waitingroom.Change{PerMinute: new(0)})
	assert.Equal(t, 6, r.tick())
	assert.Zero(t, r.Frame(r.id).PerMinute)

	r.steer(waitingroom.Change{PerMinute: new(6)})
	assert.Equal(t, []int{6, 7, 7, 8}, []int{r.tick(), r.tick(), r.tick(), r.tick()})

	r.steer(waitingroom.Change{PerMinute: new(60)})
	r.Exec("UPDATE waiting_rooms SET ticked_at = now() - interval '1 hour'")
	assert.Equal(t, 13, r.tick(), "an outage is not made up for")
}

func TestTheQueueStandsStillDuringMaintenance(t *testing.T) {
	r := open(t, waitingroom.Plan{PerMinute: 60, PassMinutes: 1})
	shopper := r.shopper()
	r.queue(10)
	admin := r.node.Staff("admin")
	plan := func(version int, outcome string, windows ...fields) {
		shoptest.Send[any](admin, http.MethodPatch, "staff/maintenance", fields{"version": version, "windows": append([]fields{}, windows...)}).OK()
		shoptest.Eventually(t, "the shop answers "+outcome, func() bool { return shoptest.Get[any](shopper, "events").Outcome() == outcome })
	}

	plan(1, "503 maintenance", fields{})
	for range 2 * time.Minute / waitingroom.LongestTick {
		r.age(waitingroom.LongestTick)
		require.Equal(t, 1, r.tick())
	}
	assert.Zero(t, r.Frame(r.id).PerMinute)

	plan(2, "ok")
	assert.Equal(t, 6, r.tick(), "the closed time is not made up for")
	shopper.Hold(r.Concert, 0).OK()
}

func TestTheCapHoldsUntilAShopperPaysLeavesOrVanishes(t *testing.T) {
	r := open(t, waitingroom.Plan{PerMinute: 6000, MaxActive: 3})
	buyers := r.queue(10)
	enter := func(buyers ...*shoptest.Buyer) {
		for _, buyer := range buyers {
			require.Equal(t, waitingroom.Admitted, r.present(buyer))
		}
	}
	require.Equal(t, 3, r.tick())
	enter(buyers[:3]...)
	assert.Equal(t, 3, r.tick())
	waiting, active, err := waitingroom.Lengths(t.Context(), r.Pool)
	require.NoError(t, err)
	assert.Equal(t, []int64{7, 3}, []int64{waiting, active})

	buyers[0].Buy(r.Concert, 0)
	assert.Equal(t, 4, r.tick(), "one has paid")
	enter(buyers[3])
	shoptest.Send[any](buyers[1], http.MethodDelete, "queues/"+r.id+"/place", nil).OK()
	buyers[1].Hold(r.Concert, 1).Refused(403, "queue_required")
	assert.Equal(t, 5, r.tick(), "one has left")
	enter(buyers[4])

	buyers[2].Hold(r.Concert, 2).OK()
	r.age(waitingroom.AbsentAfter)
	enter(buyers[3])
	assert.Equal(t, 6, r.tick(), "one holds seats, one is still looking, and one has vanished")
	enter(buyers[5])
	buyers[4].Hold(r.Concert, 4).OK()

	r.steer(waitingroom.Change{MaxActive: new(6)})
	assert.Equal(t, 8, r.tick(), "four are active")
}

func TestThoseWhoNeverComeAreSkippedAndOneWhoWakesGoesFirst(t *testing.T) {
	r := open(t, waitingroom.Plan{PerMinute: 6000, MaxActive: 1})
	buyers := r.queue(3)
	require.Equal(t, 1, r.tick())
	r.age(waitingroom.CallHeldFor)
	require.Equal(t, 2, r.tick())
	require.Equal(t, waitingroom.Admitted, r.present(buyers[1]))

	assert.Equal(t, waitingroom.Waiting, r.present(buyers[0]), "the cap holds for a sleeper too")
	buyers[1].Buy(r.Concert, 0)
	assert.Equal(t, 2, r.tick())
	assert.Equal(t, waitingroom.Admitted, r.present(buyers[0]))
	assert.Equal(t, waitingroom.Waiting, r.present(buyers[2]))
}

func TestNobodyIsAdmittedWhileEverySeatIsHeldOrSold(t *testing.T) {
	r := open(t, waitingroom.Plan{})
	r.Exec("UPDATE seats SET state = 3 WHERE seat > 1")
	first := r.shopper()
	first.Hold(r.Concert, 0, 1).OK()
	second := r.queue(1)[0]
	frame := func() []any {
		r.node.Tick()
		f := r.Frame(r.id)
		return []any{int(f.AdmittedThrough), f.AllHeld, f.SoldOut, f.PerMinute > 0}
	}

	assert.Equal(t, []any{1, true, false, false}, frame())
	assert.Equal(t, waitingroom.Waiting, r.present(second))
	first.Release(r.Concert, 1).OK()
	assert.Equal(t, []any{2, false, false, true}, frame())

	first.Buy(r.Concert, 0, 1)
	r.queue(1)
	assert.Equal(t, []any{2, false, true, false}, frame())
}

func TestNoPassIsSpentBeforeTheSaleBegins(t *testing.T) {
	r := open(t, waitingroom.Plan{})
	r.Exec("UPDATE performances SET sale_from = now() + interval '1 hour'")
	r.queue(1)
	assert.Zero(t, r.tick())
	assert.False(t, r.Frame(r.id).SoldOut)
	r.Exec("UPDATE performances SET sale_from = now()")
	assert.Equal(t, 1, r.tick())
}

func TestTwoNodesThatTickAtOnceAdmitAtTheRateOfOne(t *testing.T) {
	r := open(t, waitingroom.Plan{PerMinute: 60})
	other := r.Node()
	r.queue(20)
	require.Equal(t, 1, r.tick())
	const due = "UPDATE waiting_rooms SET ticked_at = now() - interval '1 minute'"

	r.Exec(due)
	barrier := r.pending("LOCK queue_places")
	wait := shoptest.Begin(1, func(int) error { return r.node.WaitingRooms.Tick(t.Context()) })
	r.AwaitLockWaiters(1)
	require.NoError(t, other.WaitingRooms.Tick(t.Context()))
	require.NoError(t, barrier.Commit(t.Context()))
	require.NoError(t, wait()[0])
	assert.EqualValues(t, 6, r.Frame(r.id).AdmittedThrough)

	// The control: the second node reads the room without its lock.
	r.Exec(due)
	finish, err := waitingroom.BeginTickWithoutLock(t.Context(), r.Pool, db.ParseID(r.id))
	require.NoError(t, err)
	require.NoError(t, r.node.WaitingRooms.Tick(t.Context()))
	require.NoError(t, finish())
	assert.EqualValues(t, 16, r.Frame(r.id).AdmittedThrough, "twice the rate")
}

func TestARunningShopTicksByItselfAndTheHubSendsTheFrame(t *testing.T) {
	r := open(t, waitingroom.Plan{OpensAt: inAnHour()}, shoptest.WithLoops)
	buyer := r.queue(1)[0]
	frames, err := shoptest.Connect(t, r.Hub(), "").WatchQueue(t.Context(), r.id)
	require.NoError(t, err)
	assert.Equal(t, wire.QueueEarly, (<-frames).Phase)

	r.openNow()
	for frame := (wire.QueueFrame{}); frame.AdmittedThrough < 1; {
		select {
		case frame = <-frames:
		case <-time.After(shoptest.Patience):
			t.Fatal("no frame came")
		}
	}
	shoptest.Eventually(t, "the visitor is admitted", func() bool { return r.present(buyer) == waitingroom.Admitted })
	shoptest.Eventually(t, "the polled frame agrees", func() bool {
		return shoptest.Get[wire.QueueFrame](buyer, "queues/"+r.id).OK().AdmittedThrough == 1
	})
}
