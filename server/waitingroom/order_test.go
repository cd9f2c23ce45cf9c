package waitingroom_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/shoptest"
	"parkett/server/waitingroom"
)

func TestEarlyPlacesAreDrawnAtTheOpeningAndLaterOnesFollowInOrder(t *testing.T) {
	r := open(t, waitingroom.Plan{OpensAt: inAnHour(), MaxActive: 1})
	early := r.queue(30)
	r.Unchanged(func() {
		r.node.Tick()
		place := early[0].Join(r.id).OK()
		assert.Zero(t, place.Rank)
		assert.Equal(t, wire.QueueEarly, place.Queue.Phase)
	})

	r.openNow()
	beforeTheDraw := r.queue(3)
	r.node.Tick()
	assert.Equal(t, wire.QueueOpen, r.Frame(r.id).Phase)
	ranks := func(buyers []*shoptest.Buyer) (ranks []int) {
		for _, buyer := range buyers {
			ranks = append(ranks, int(buyer.Place(r.id).Rank))
		}
		return ranks
	}
	drawn := ranks(early)
	assert.ElementsMatch(t, upTo(30), drawn)
	assert.NotEqual(t, upTo(30), drawn)
	assert.Equal(t, []int{31, 32, 33}, ranks(beforeTheDraw))

	late := []*shoptest.Buyer{r.node.Buyer(), r.node.Buyer()}
	assert.EqualValues(t, 34, late[0].Join(r.id).OK().Rank)
	assert.EqualValues(t, 35, late[1].Join(r.id).OK().Rank)
	assert.Equal(t, []int{34, 35}, ranks(late), "before the ticker has seen them")
	r.node.Tick()
	assert.Equal(t, []int{34, 35}, ranks(late))
	assert.Equal(t, drawn, ranks(early))
}

func TestArrivingEarlyGivesNoAdvantage(t *testing.T) {
	r := open(t, waitingroom.Plan{OpensAt: inAnHour()})
	const people = 10_000
	r.Exec(`INSERT INTO queue_places (room_id, visitor, joined_at)
		SELECT $1, int4send(n), now() - interval '1 day' + n * interval '1 second' FROM generate_series(1, $2) n`, r.id, people)
	r.openNow()
	r.node.Tick()

	// Pearson's statistic for the tenth of arrival against the tenth of rank. With 81
	// degrees of freedom, a fair draw passes 200 fewer than once in ten billion times.
	bias := func(ranks []int) (sum float64) {
		var cells [100]float64
		for arrival, rank := range ranks {
			cells[arrival*10/people*10+(rank-1)*10/people]++
		}
		for _, count := range cells {
			const expected = people / 100
			sum += (count - expected) * (count - expected) / expected
		}
		return sum
	}
	assert.Equal(t, upTo(people), shoptest.Column[int](r.Venue, "SELECT rank FROM queue_places ORDER BY rank"))
	assert.Less(t, bias(shoptest.Column[int](r.Venue, "SELECT rank FROM queue_places ORDER BY joined_at")), 200.0)
	assert.Greater(t, bias(upTo(people)), 200.0, "the control: ranks by arrival")
}

func TestACrowdThatJoinsThroughTheOpeningGetsOneRankEach(t *testing.T) {
	r := open(t, waitingroom.Plan{OpensAt: inAnHour()})
	nodes := []*shoptest.Node{r.node, r.Node()}
	const people = 60
	buyers := r.queue(people / 3)
	for len(buyers) < people {
		buyer := nodes[len(buyers)%2].Buyer()
		buyer.Basket() // for the cookie
		buyers = append(buyers, buyer)
	}
	straggler := r.pending("INSERT INTO queue_places (room_id, visitor) VALUES ($1, 'straggler')", r.id)

	wait := shoptest.Begin(2*people, func(i int) shoptest.Answer[waitingroom.Place] { return buyers[i/2].At(nodes[i%2].URL).Join(r.id) })
	r.openNow()
	for i := range 10 {
		nodes[i%2].Tick()
	}
	assert.Equal(t, map[string]int{"ok": 2 * people}, shoptest.Tally(wait()))
	require.NoError(t, straggler.Commit(t.Context()))
	r.node.Tick()

	assert.Equal(t, upTo(people+1), shoptest.Column[int](r.Venue, "SELECT rank FROM queue_places ORDER BY rank"))
	assert.Equal(t, 1, r.Count("queue_places WHERE visitor = 'straggler' AND rank > $1", people/3), "it was too late for the draw, and is not lost")
}

func TestJoiningWritesOneRowAndWaitsForNoLockOnTheRoom(t *testing.T) {
	r := open(t, waitingroom.Plan{})
	r.node.Tick()
	r.pending("SELECT FROM waiting_rooms FOR UPDATE")

	r.queue(3)

	assert.Equal(t, 3, r.Count("queue_places"))
	assert.Zero(t, r.Count("sessions"))
}

func TestAPlaceFollowsItsVisitorThroughLoginIdlenessAndLogout(t *testing.T) {
	r := open(t, waitingroom.Plan{MaxActive: 1})
	r.node.Customer("asa@parkett.example")
	buyer := r.queue(2)[1]
	r.node.Tick()
	code := buyer.Place(r.id).Code
	kept := func(after string) {
		t.Helper()
		place := buyer.Place(r.id)
		assert.Equal(t, []any{waitingroom.Waiting, int64(2), code}, []any{place.State, place.Rank, place.Code}, after)
	}

	buyer.LogIn("asa@parkett.example", shoptest.Password).OK()
	kept("login")
	r.Exec("UPDATE sessions SET active_at = now() - interval '40 days'")
	require.NoError(t, r.node.Accounts.EndIdleLogins(t.Context()))
	require.True(t, buyer.Session().IdledOut)
	kept("idleness")
	buyer.LogIn("asa@parkett.example", shoptest.Password).OK()
	shoptest.Send[any](buyer, "DELETE", "session", nil).OK()
	kept("logout")
	assert.Equal(t, 2, r.Count("queue_places"))
}

func TestOldPlacesAreCleared(t *testing.T) {
	r := open(t, waitingroom.Plan{})
	r.Exec(`INSERT INTO queue_places (room_id, visitor, state, seen_at) VALUES
		($1, 'waits for a far opening', 'waiting', now() - interval '20 days'),
		($1, 'sleeps', 'missed', now() - interval '9 hours'),
		($1, 'has lost its cookie', 'waiting', now() - interval '32 days'),
		($1, 'never came', 'missed', now() - interval '25 hours'),
		($1, 'bought', 'used', now() - interval '25 hours'),
		(0, 'joined a removed room', 'waiting', now())`, r.id)
	left := func() []string {
		require.NoError(t, r.node.WaitingRooms.ClearOld(t.Context()))
		return shoptest.Column[string](r.Venue, "SELECT encode(visitor, 'escape') FROM queue_places ORDER BY id")
	}

	assert.Equal(t, []string{"waits for a far opening", "sleeps"}, left())
	r.Exec("UPDATE waiting_rooms SET gathers_at = '2020-01-01', opens_at = '2020-01-02', ends_at = '2020-01-03'")
	assert.Empty(t, left())
}
