package live_test

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
	"parkett/seatmaps/arena"
	"parkett/seatmaps/outline"
	"parkett/server/access"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/reports/live"
	"parkett/server/shoptest"
	"parkett/server/waitingroom"
)

func watch(t *testing.T, venue *shoptest.Venue, node *shoptest.Node, id string) screen {
	return screen{Buyer: node.Staff(access.Monitor), t: t, venue: venue, id: id}
}

func TestTheFiguresFollowSeatsFromBasketToSale(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node, id := venue.Node(), venue.Concert
	monitor := watch(t, venue, node, id)
	assert.Equal(t, live.Tally{Free: 39, Withheld: 1}, monitor.now().Total)

	node.Buyer().Buy(id, 0, 1)
	parent, payer, idler := node.Buyer(), node.Buyer(), node.Buyer()
	parent.Settle(parent.Checkout(parent.HoldAs(shoptest.Child, id, 20).OK().Total).OK(), payments.Paid).OK()
	underWay := payer.StartPaying(id, 21, 22)
	idler.Hold(id, 2, 3, 4).OK()

	figures := monitor.now()
	assert.Equal(t, "2211100000"+"0000000000"+"2440000000"+"0000000003", figures.States)
	assert.Equal(t, live.Tally{Free: 31, InBasket: 3, Paying: 2, Sold: 3, Withheld: 1, Revenue: 625_00}, figures.Total)
	assert.Equal(t, []live.Tally{
		{Free: 15, InBasket: 3, Sold: 2, Revenue: 600_00},
		{Free: 16, Paying: 2, Sold: 1, Withheld: 1, Revenue: 25_00},
	}, figures.Bands)
	assert.Equal(t, []live.Tally{figures.Total}, figures.Sections)
	assert.Equal(t, 2, figures.Baskets)
	assert.Equal(t, []int{0, 1, 20}, figures.Sales.Seats)
	assert.Equal(t, []int{0, 0, 1}, figures.Sales.FareIndexes)
	assert.Equal(t, []live.Fare{{PriceTypeID: shoptest.Standard, Amount: 300_00}, {PriceTypeID: shoptest.Child, Amount: 25_00}}, figures.Sales.Fares)

	payer.Settle(underWay, payments.Paid).OK()
	idler.EmptyBasket().OK()
	figures = monitor.now()
	assert.Equal(t, live.Tally{Free: 34, Sold: 5, Withheld: 1, Revenue: 823_00}, figures.Total)
	assert.Zero(t, figures.Baskets)
	assertEqualsTheDatabase(t, venue, id, figures)
	assert.NotContains(t, string(shoptest.Get[any](monitor.Buyer, "staff/live/"+id+"?allSales=true").Body), "Öberg")
	shoptest.Get[any](monitor.Buyer, "staff/live/999").Refused(http.StatusNotFound, "performance_not_found")
}

func assertEqualsTheDatabase(t *testing.T, venue *shoptest.Venue, id string, figures live.Figures) {
	t.Helper()
	const tickets = `FROM tickets t JOIN order_lines l USING (order_id, position) JOIN orders o ON o.id = t.order_id
		WHERE t.performance_id = $1 AND t.revoked_at IS NULL`
	const micros = "(extract(epoch FROM o.confirmed_at) * 1e6)::bigint"
	key, total := db.ParseID(id), figures.Total
	inState := func(state int) int { return venue.Count("seats WHERE performance_id = $1 AND state = $2", key, state) }
	assert.Equal(t, []int{inState(0), inState(1), inState(2), inState(3)},
		[]int{total.Free, total.InBasket + total.Paying, total.Sold + total.Reserved, total.Withheld})
	assert.EqualValues(t, shoptest.Column[int64](venue, "SELECT sum(l.amount)::bigint "+tickets, key)[0], total.Revenue)
	assert.Equal(t, shoptest.Column[int](venue, "SELECT t.seat "+tickets+" ORDER BY o.confirmed_at, t.seat", key), figures.Sales.Seats)
	times, at := make([]int64, len(figures.Sales.Gaps)), int64(0)
	for i, gap := range figures.Sales.Gaps {
		at += gap
		times[i] = at
	}
	assert.Equal(t, shoptest.Column[int64](venue, "SELECT "+micros+" "+tickets+" ORDER BY 1", key), times)
	assert.Equal(t, shoptest.Column[int64](venue, "SELECT sum("+micros+" % 1000000000)::bigint "+tickets, key)[0], figures.Sales.Check)
}

func TestScreensShareSmallAnswersThroughARushInAnArenaAndEndEqualToTheDatabase(t *testing.T) {
	t.Parallel()
	venue := shoptest.Empty(t)
	id := venue.AddEvent(shoptest.Event{Slug: "arena", Plan: arena.Plan(60_000)}, shoptest.OnSale())[0]
	node := venue.Node()
	node.Warm(id)
	monitor := watch(t, venue, node, id)
	buyers := make([]*shoptest.Buyer, 60)
	for i := range buyers {
		buyers[i] = node.Buyer()
	}

	began, instants := time.Now(), map[int64]bool{}
	for i, buyer := range buyers {
		polls := shoptest.Begin(4, func(int) shoptest.Answer[live.Figures] {
			return shoptest.Get[live.Figures](monitor.Buyer, "staff/live/"+id)
		})
		switch seat := 997 * i; i % 4 {
		case 0:
			buyer.Hold(id, seat).OK()
		case 1:
			buyer.StartPaying(id, seat, seat+1)
		default:
			buyer.Buy(id, seat, seat+1, seat+2)
		}
		for _, answer := range polls() {
			figures := answer.OK()
			instants[figures.At.UnixMicro()] = true
			require.Zero(t, figures.Total.Reserved, "a sold seat is never read without its ticket")
			require.Equal(t, strings.Count(figures.States, "2"), figures.Total.Sold)
		}
	}
	assert.LessOrEqual(t, len(instants), 1+int(time.Since(began)/time.Second), "reads of the database")

	figures := monitor.now()
	assert.Equal(t, []int{15, 30, 90, 30}, []int{figures.Total.InBasket, figures.Total.Paying, figures.Total.Sold, figures.Baskets})
	assertEqualsTheDatabase(t, venue, id, figures)
	packed := shoptest.Get[any](monitor.With("Accept-Encoding", "gzip"), "staff/live/"+id)
	assert.Equal(t, "no-store", packed.Header.Get("Cache-Control"))
	assert.Less(t, len(packed.Body), 5000)
}

func TestASaleIsLookedUpOnceAndAPollListsOnlyTheRecent(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	node.Buyer().Buy(venue.Concert, 0)
	venue.Exec("UPDATE orders SET confirmed_at = now() - interval '1 hour'")
	node.Buyer().Buy(venue.Concert, 1)
	venue.Exec("UPDATE orders SET confirmed_at = now() + interval '1 hour' WHERE confirmed_at > now() - interval '30 minutes'")
	monitor := watch(t, venue, node, venue.Concert)
	all := monitor.now()

	venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		_, err := tx.Exec(ctx, "LOCK TABLE tickets")
		assert.Equal(t, all.Sales, monitor.now().Sales)
		return err
	})
	recent := shoptest.Get[live.Figures](monitor.Buyer, "staff/live/"+venue.Concert).OK().Sales
	assert.Equal(t, []int{1}, recent.Seats)
	assert.Equal(t, all.Sales.Check, recent.Check)
}

func TestAnAnswerIsOfOneInstant(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	node.Buyer().Buy(venue.Concert, 0)
	monitor := watch(t, venue, node, venue.Concert)

	// The ticket goes after the seats have been read, and before it is looked up.
	var poll func() []shoptest.Answer[live.Figures]
	venue.InTx(func(ctx context.Context, tx *db.Tx) error {
		_, err := tx.Exec(ctx, "LOCK TABLE tickets; UPDATE tickets SET revoked_at = now()")
		poll = shoptest.Begin(1, func(int) shoptest.Answer[live.Figures] {
			return shoptest.Get[live.Figures](monitor.Buyer, "staff/live/"+venue.Concert)
		})
		venue.AwaitLockWaiters(1)
		return err
	})
	assert.Equal(t, live.Tally{Free: 38, Sold: 1, Withheld: 1, Revenue: 300_00}, poll()[0].OK().Total)

	control := watch(t, venue, venue.Node(), venue.Concert).now()
	assert.Equal(t, live.Tally{Free: 38, Reserved: 1, Withheld: 1}, control.Total, "what the earlier seats and the later tickets add up to")
	venue.Exec("UPDATE tickets SET revoked_at = NULL")
}

func TestARestoredDatabaseIsReadAnew(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	node.Buyer().Buy(venue.Concert, 0)
	node.Buyer().Buy(venue.Concert, 1)
	monitor := watch(t, venue, node, venue.Concert)
	monitor.now()

	venue.Exec("UPDATE orders SET confirmed_at = confirmed_at - interval '1 day'; UPDATE seats SET version = 1 WHERE seat = 1")
	assertEqualsTheDatabase(t, venue, venue.Concert, monitor.now())
}

func TestStandingPlacesCountInTheirBandAndSection(t *testing.T) {
	t.Parallel()
	plan, _, err := seatmaps.Build(&seatmaps.Draft{
		Bands: []string{"A", "B"},
		Seats: []seatmaps.DraftSeat{{Section: "Stalls", Row: "1", Label: "1", Band: "A", Radius: 4}},
		Areas: []seatmaps.DraftArea{{Name: "Floor", Band: "B", Capacity: 5, Outline: outline.Rectangle(20, 20, 50, 50, 0, 0)}},
	})
	require.NoError(t, err)
	venue := shoptest.Empty(t)
	id := venue.AddEvent(shoptest.Event{Slug: "club", Plan: plan}, shoptest.OnSale())[0]
	node := venue.Node()
	node.Buyer().Buy(id, 1, 2)

	figures := watch(t, venue, node, id).now()
	parts := []live.Tally{{Free: 1}, {Free: 3, Sold: 2, Revenue: 198_00}}
	assert.Equal(t, parts, figures.Bands)
	assert.Equal(t, parts, figures.Sections)
}

func TestThoseWhoWatchAreCountedOverAllHubsAndThoseWhoWaitInTheQueue(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	monitor := watch(t, venue, node, venue.Concert)
	assert.Equal(t, live.Crowd{}, monitor.now().Crowd, "no hub and no waiting room")

	other := venue.AddEvent(shoptest.Event{Slug: "other"}, shoptest.OnSale())[0]
	first, second := venue.Hub(), venue.Hub()
	leaver := shoptest.Connect(t, first, "", venue.Concert)
	shoptest.Connect(t, first, "", venue.Concert, other)
	shoptest.Connect(t, second, "", venue.Concert)
	shoptest.Connect(t, second, "", other)
	watching := func(count int) func() bool {
		return func() bool { return assert.ObjectsAreEqual(new(count), monitor.now().Watching) }
	}
	shoptest.Eventually(t, "three watch", watching(3))
	leaver.Close()
	shoptest.Eventually(t, "two watch", watching(2))

	room := venue.AddRoom(waitingroom.Plan{OpensAt: time.Now().Add(time.Hour)}, venue.Concert)
	for range 4 {
		node.Buyer().Join(room).OK()
	}
	assert.Equal(t, new(4), monitor.now().Waiting)
}

func TestTheFiguresComeWithoutRedis(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.RedisURL = "unix://" + t.TempDir() + "/none"
	node := venue.Node()
	node.Buyer().Buy(venue.Concert, 0)

	figures := watch(t, venue, node, venue.Concert).now()
	assert.Equal(t, 1, figures.Total.Sold)
	assert.Nil(t, figures.Watching)
}
