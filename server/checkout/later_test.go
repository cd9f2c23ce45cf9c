package checkout_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/shoptest"
)

const reserver = "ingrid@parkett.example"

// reserving is a customer at a concert that can be paid for within 72 hours.
type reserving struct {
	*shoptest.Buyer
	*shoptest.Venue
	node *shoptest.Node
	t    *testing.T
}

func allowLater(t *testing.T, prepare ...func(*shoptest.Venue)) reserving {
	t.Helper()
	venue := shoptest.New(t)
	venue.Exec("UPDATE performances SET pay_later_hours = 72")
	for _, each := range prepare {
		each(venue)
	}
	node := venue.Node()
	return reserving{Buyer: node.Customer(reserver).With("Accept-Language", "en"), Venue: venue, node: node, t: t}
}

func (r reserving) reserve(seats ...int) orders.View {
	r.Hold(r.Concert, seats...).OK()
	return r.PayLater().OK()
}

func (r reserving) read(order orders.View) orders.View {
	return r.Order(checkout.Started{OrderToken: order.Token})
}

func (r reserving) offer() checkout.LaterOffer {
	return shoptest.Get[checkout.LaterOffer](r.Buyer, "basket/pay-later").OK()
}

func (r reserving) giveUp(order orders.View) shoptest.Answer[orders.View] {
	return shoptest.Send[orders.View](r.Buyer, http.MethodPost, "account/orders/"+order.Token+"/release", nil)
}

func (r reserving) payByLink(order orders.View) shoptest.Answer[checkout.Started] {
	return shoptest.Send[checkout.Started](r.Buyer, http.MethodPost, "orders/"+order.Token+"/payment",
		checkout.LinkPayment{AcceptTerms: true, ExpectedTotal: order.Total})
}

// pass moves every reservation's times back, and does what the clock then would.
func (r reserving) pass(hours int) {
	r.Exec(`UPDATE orders SET hold_until = hold_until - make_interval(hours => $1), pay_later_until = pay_later_until - make_interval(hours => $1),
		unreminded_since = unreminded_since - make_interval(hours => $1)`, hours)
	require.NoError(r.t, r.node.Checkout.Remind(r.t.Context()))
	require.NoError(r.t, r.node.Checkout.ReleaseOverdue(r.t.Context()))
}

func TestPayLaterReservesTheBasketOnceAndItsLinkPaysIt(t *testing.T) {
	t.Parallel()
	r := allowLater(t)
	r.Hold(r.Concert, 0, 1).OK()
	assert.WithinDuration(t, time.Now().Add(72*time.Hour), *r.offer().HoldUntil, 5*time.Minute)
	request := checkout.LaterRequest{ID: uuid.New(), ExpectedTotal: 599_00}
	press := func(int) shoptest.Answer[orders.View] {
		return shoptest.Send[orders.View](r.Buyer, http.MethodPost, "basket/pay-later", request)
	}
	press(0).Refused(http.StatusConflict, "total_changed")

	request.ExpectedTotal = 600_00
	presses := shoptest.Together(3, press)
	order := presses[0].OK()
	for _, again := range append(presses, press(0)) {
		assert.Equal(t, order.Token, again.OK().Token)
	}
	assert.Equal(t, orders.Reserved, order.Status)
	assert.Empty(t, r.Basket().Lines)
	assert.Equal(t, []int{0, 1}, r.Seats(r.Concert, wire.Sold))
	assert.Contains(t, r.WaitForMail(reserver, 2).Text, "/order/pay?order="+order.Token)
	assert.Len(t, shoptest.Get[orders.History](r.Buyer, "account/orders?group=reserved").OK().Items, 1)
	assert.Empty(t, r.Breaches())

	started := r.payByLink(order).OK()
	r.Settle(started, payments.Paid).OK()
	assert.Equal(t, order.Number, r.Verify(started).OK().Number)
	assert.Len(t, r.Tickets(started), 2)
}

func TestPayLaterSaysWhyItCannotBeUsed(t *testing.T) {
	t.Parallel()
	var strict, tomorrow, soon string
	r := allowLater(t, func(venue *shoptest.Venue) {
		ids := venue.AddEvent(shoptest.Event{Slug: "other"},
			shoptest.OnSale(), shoptest.OnSaleFor(time.Now().Add(20*time.Hour)), shoptest.OnSaleFor(time.Now().Add(30*time.Hour)))
		strict, tomorrow, soon = ids[0], ids[1], ids[2]
		venue.Exec("UPDATE performances SET pay_later_hours = 72 WHERE id::text <> $1", strict)
	})
	assert.False(t, r.offer().Offered)
	for _, id := range []string{tomorrow, strict} {
		r.Hold(id, 0).OK()
		assert.False(t, r.offer().Offered)
		r.PayLater().Refused(http.StatusConflict, "pay_later_not_offered")
	}
	r.Hold(r.Concert, 0).OK()
	assert.Equal(t, "pay_later_mixed", r.offer().Objection.Code)
	r.PayLater().Refused(http.StatusConflict, "pay_later_mixed")
	assert.Len(t, r.Basket().Lines, 3)

	r.EmptyBasket().OK()
	r.Hold(soon, 0).OK()
	assert.WithinDuration(t, time.Now().Add(6*time.Hour), *r.PayLater().OK().HoldUntil, 5*time.Minute, "a day before the performance")

	r.Buyer = r.node.Buyer()
	r.Hold(r.Concert, 5).OK()
	assert.Equal(t, "login_required", r.offer().Objection.Code)
	r.PayLater().Refused(http.StatusUnauthorized, "login_required")
	r.Register(shoptest.Registration("bo@parkett.example")).OK()
	r.PayLater().Refused(http.StatusConflict, "pay_later_unproven")
}

func TestAReservationIsRemindedOnceAndThenReleasedForGood(t *testing.T) {
	t.Parallel()
	r := allowLater(t)
	order := r.reserve(0)
	r.pass(47)
	assert.Len(t, r.Mails(reserver), 2)
	r.pass(2)
	r.pass(1)
	require.Len(t, r.Mails(reserver), 3)
	assert.Equal(t, "Reminder: your reservation "+order.Number+" ends soon", r.Mails(reserver)[2].Subject)

	r.pass(22)
	assert.Equal(t, orders.Expired, r.read(order).Status)
	assert.Empty(t, r.Seats(r.Concert, wire.Sold))
	assert.Len(t, r.Mails(reserver), 4)
	r.AddReserved(order.Token).Refused(http.StatusConflict, "reservation_ended")
	r.Hold(r.Concert, 0).OK()
	r.PayLater().Refused(http.StatusConflict, "pay_later_used")

	r.PayBasket()
	assert.Equal(t, orders.Reserved, r.reserve(1).Status, "one who has paid may reserve again")
}

func TestReservingAgainGivesNoMoreTime(t *testing.T) {
	t.Parallel()
	r := allowLater(t)
	first := r.reserve(0, 1)
	r.pass(70)
	until := r.read(first).HoldUntil
	assert.Equal(t, orders.Cancelled, r.giveUp(first).OK().Status)
	assert.Empty(t, r.Seats(r.Concert, wire.Sold))

	second := r.reserve(0, 1)
	assert.Equal(t, until, second.HoldUntil)
	r.AddReserved(second.Token).OK()
	r.Hold(r.Concert, 2).OK()
	assert.Equal(t, until, r.PayLater().OK().HoldUntil)
}

func TestReservedTicketsAreLimitedForACustomerAndCountAsBought(t *testing.T) {
	t.Parallel()
	r := allowLater(t, func(venue *shoptest.Venue) {
		venue.Set("payLaterTickets", 3)
		limit(venue, nil, 4)
	})
	order := r.reserve(0, 1, 2)
	r.Hold(r.Concert, 3).OK()
	assert.Equal(t, 3, r.PayLater().Refused(http.StatusConflict, "pay_later_limit").Bought)
	r.Hold(r.Concert, 4).OK()
	assert.Equal(t, 3, r.Checkout(600_00).Refused(http.StatusConflict, "performance_limit").Bought)

	r.EmptyBasket().OK()
	r.AddReserved(order.Token).OK()
	r.Hold(r.Concert, 3).OK()
	assert.Len(t, r.Tickets(r.PayBasket()), 4, "its own reservation is not counted twice")
}

// twoReservers each want 6 of the 10 seats that can be reserved, and come as far as they can before either's order is stored.
func twoReservers(t *testing.T, prepare ...func(*shoptest.Venue)) map[string]int {
	t.Helper()
	r := allowLater(t, prepare...)
	customers := []*shoptest.Buyer{r.Buyer, r.Node().Customer("bo@parkett.example")}
	customers[0].Hold(r.Concert, 0, 1, 2, 3, 4, 5).OK()
	customers[1].Hold(r.Concert, 10, 11, 12, 13, 14, 15).OK()
	gate, err := r.Pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = gate.Exec(t.Context(), "LOCK TABLE orders IN SHARE MODE")
	require.NoError(t, err)
	wait := shoptest.Begin(2, func(i int) shoptest.Answer[orders.View] {
		return shoptest.Send[orders.View](customers[i], http.MethodPost, "basket/pay-later", checkout.LaterRequest{ID: uuid.New(), ExpectedTotal: 1800_00})
	})
	r.AwaitLockWaiters(2)
	require.NoError(t, gate.Commit(t.Context()))
	return shoptest.Tally(wait())
}

func TestTwoCustomersAtOnceCannotReserveMoreThanTheHallsShare(t *testing.T) {
	t.Parallel()
	assert.Equal(t, map[string]int{"ok": 1, "409 pay_later_full": 1}, twoReservers(t))
}

func TestControlWithoutTheLockTwoCustomersPassTheHallsShare(t *testing.T) {
	t.Parallel()
	assert.Equal(t, map[string]int{"ok": 2}, twoReservers(t, func(venue *shoptest.Venue) {
		venue.Exec(`CREATE FUNCTION public.pg_advisory_xact_lock(integer, integer) RETURNS void LANGUAGE sql AS 'SELECT'`)
		venue.Exec(`DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET search_path = public, pg_catalog', current_database()); END $$`)
	}))
}
