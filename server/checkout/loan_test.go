package checkout_test

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/access"
	"parkett/server/basket"
	"parkett/server/boxoffice"
	"parkett/server/checkout"
	"parkett/server/inventory"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/db"
	"parkett/server/shoptest"
)

func (r reserving) staff(order orders.View, what string, body any) shoptest.Answer[boxoffice.Order] {
	id := r.OrderID(checkout.Started{OrderToken: order.Token})
	return shoptest.Send[boxoffice.Order](r.node.Staff(access.BoxOffice), http.MethodPost, "staff/orders/"+id+"/"+what, body)
}

func (r reserving) setLocked(order orders.View, locked bool) shoptest.Answer[boxoffice.Order] {
	return r.staff(order, "lock", boxoffice.Mark{Once: boxoffice.Once{ID: uuid.New()}, Done: locked})
}

func TestAReservationOutlivesWhateverEndsItsBasket(t *testing.T) {
	t.Parallel()
	r := allowLater(t)
	order := r.reserve(0, 1)
	versions := func() []int64 {
		return shoptest.Column[int64](r.Venue, "SELECT version FROM seats WHERE seat < 2 ORDER BY seat")
	}
	untouched := versions()
	for _, end := range []func(){
		func() { r.EmptyBasket().OK() },
		func() { r.SetTimeLeft(r.Buyer, 0) },
		func() { r.SetTimeLeft(r.Buyer, 0); r.node.Sweep() },
		func() { r.Release(r.Concert, 5).OK(); assert.Equal(t, order.Token, r.PayLater().OK().Token) },
		func() {
			r.Settle(r.Checkout(900_00).OK(), payments.Declined).OK()
			shoptest.Send[any](r.Buyer, http.MethodDelete, "session", nil).OK()
		},
	} {
		view := r.AddReserved(order.Token).OK()
		assert.Equal(t, []int{0, 1}, shoptest.SeatsIn(view))
		assert.Equal(t, order.Number, view.Reservation)
		assert.Equal(t, view.Version, r.AddReserved(order.Token).OK().Version, "a repeat changes nothing")
		r.Hold(r.Concert, 5).OK()
		assert.Empty(t, r.Breaches())
		end()
		assert.Empty(t, r.Basket().Lines)
		assert.Equal(t, orders.Reserved, r.read(order).Status)
		assert.Empty(t, r.Breaches())
	}
	assert.Equal(t, untouched, versions(), "the seats were never free")
	assert.Empty(t, r.Seats(r.Concert, wire.Held))
}

func TestPayingAChangedBasketReplacesItsReservation(t *testing.T) {
	t.Parallel()
	r := allowLater(t)
	order := r.reserve(0, 1, 2)
	r.AddReserved(order.Token).OK()
	r.Release(r.Concert, 0).OK()
	r.Hold(r.Concert, 3).OK()
	r.node.Buyer().Hold(r.Concert, 0).Refused(http.StatusConflict, "seat_taken")
	assert.Empty(t, r.Breaches())

	assert.Len(t, r.Tickets(r.PayBasket()), 3)
	assert.Equal(t, []int{1, 2, 3}, r.Seats(r.Concert, wire.Sold))
	assert.True(t, r.read(order).Replaced)
	r.payByLink(order).Refused(http.StatusConflict, "reservation_ended")
	assert.Len(t, r.Mails(reserver), 3, "nobody is told that the reservation has ended")
}

func TestACodeAndCreditAreUsedWhenAReservationIsPaidAndNotBefore(t *testing.T) {
	t.Parallel()
	r := allowLater(t)
	post(r.node.Staff(access.Admin), "staff/promo-codes", object{"code": "TIO", "percent": 10})
	r.GrantCredit(reserver, 1000_00)
	r.Hold(r.Concert, 0).OK()
	r.ApplyCredit().OK()
	r.EnterCode("TIO").OK()
	r.PayLater().Refused(http.StatusConflict, "pay_later_code")
	shoptest.Send[any](r.Buyer, http.MethodDelete, "basket/promo-code", nil).OK()
	order := r.PayLater().OK()
	assert.EqualValues(t, 300_00, order.ToPay)

	r.AddReserved(order.Token).OK()
	r.EnterCode("TIO").OK()
	paid := r.Order(r.CheckoutAs(r.ApplyCredit().OK()).OK())
	assert.Equal(t, orders.Confirmed, paid.Status)
	assert.EqualValues(t, 270_00, paid.Paid)
	assert.True(t, r.read(order).Replaced)
}

func TestCancellingAPerformanceEndsAReservationThatIsInABasket(t *testing.T) {
	t.Parallel()
	r := allowLater(t)
	order := r.reserve(0)
	r.AddReserved(order.Token).OK()
	r.Checkout(300_00).OK()
	post(r.node.Staff(access.Admin), "staff/performances/"+r.Concert+"/cancellation", object{"id": uuid.New(), "fees": true})
	shoptest.Eventually(t, "the cancellation is done", func() bool { return r.Count("notices WHERE finished_at IS NOT NULL") == 1 })
	assert.Equal(t, orders.Cancelled, r.read(order).Status)
	assert.Empty(t, r.Basket().Lines)
	assert.Empty(t, r.Seats(r.Concert, wire.Sold))
}

func TestABasketWithNoneOfItsReservationLeftDoesNotEndIt(t *testing.T) {
	t.Parallel()
	r := allowLater(t)
	order := r.reserve(0)
	r.AddReserved(order.Token).OK()
	r.Hold(r.Concert, 5).OK()
	assert.Empty(t, r.Release(r.Concert, 0).OK().Reservation)
	r.PayBasket()
	assert.Equal(t, orders.Reserved, r.read(order).Status)
	assert.Equal(t, []int{0, 5}, r.Seats(r.Concert, wire.Sold))
}

func TestCountedStockIsBorrowedLikeSeats(t *testing.T) {
	t.Parallel()
	r := allowLater(t)
	var pool int64
	r.InTx(func(ctx context.Context, tx *db.Tx) (err error) {
		pool, err = inventory.CreatePool(ctx, tx, 2)
		return err
	})
	// Each seat comes with a unit, for which a ticket stands in.
	withUnit := func(seat int) {
		id := uuid.MustParse(r.Hold(r.Concert, seat).OK().ID)
		_, err := r.node.Baskets.Revise(t.Context(), id, basket.Edit(func(lines []line.Line) ([]line.Line, error) {
			lines[len(lines)-1].Claims.Units = []inventory.Units{{PoolID: pool, Count: 1}}
			return lines, nil
		}))
		require.NoError(t, err)
	}
	withUnit(0)
	order := r.PayLater().OK()
	r.AddReserved(order.Token).OK()
	withUnit(1)
	assert.Empty(t, r.Breaches())
	order = r.PayLater().OK()

	r.AddReserved(order.Token).OK()
	r.Release(r.Concert, 0).OK()
	assert.Equal(t, 1, r.Count("pools WHERE id = $1 AND taken = 2", pool))
	r.PayBasket()
	assert.Equal(t, 1, r.Count("pools WHERE id = $1 AND taken = 1", pool))
}

func TestOnlyItsCustomerAddsAReservationAndOnlyToAnEmptyBasket(t *testing.T) {
	t.Parallel()
	r := allowLater(t)
	order := r.reserve(0)
	stranger := r
	stranger.Buyer = r.node.Customer("bo@parkett.example")
	stranger.AddReserved(order.Token).Refused(http.StatusNotFound, "order_not_found")
	stranger.giveUp(order).Refused(http.StatusNotFound, "order_not_found")
	r.Hold(r.Concert, 5).OK()
	r.AddReserved(order.Token).Refused(http.StatusConflict, "basket_not_empty")
	assert.Equal(t, []int{5}, shoptest.SeatsIn(r.Basket()))
}

func TestAReservationIsPaidInOnePlaceAtATime(t *testing.T) {
	t.Parallel()
	r := allowLater(t)
	order := r.reserve(0)
	byLink := r.payByLink(order).OK()
	r.AddReserved(order.Token).OK()
	r.Settle(byLink, payments.Paid).Refused(http.StatusConflict, "payment_closed")
	fromBasket := r.Checkout(300_00).OK()

	phone := r.node.Buyer()
	phone.LogIn(reserver, shoptest.Password).OK()
	phone.AddReserved(order.Token).OK()
	assert.Empty(t, r.Basket().Lines)
	r.Settle(fromBasket, payments.Paid).Refused(http.StatusConflict, "payment_closed")

	r.payByLink(order).OK()
	assert.Empty(t, phone.Basket().Lines)
	phone.AddReserved(order.Token).OK()
	paid := r.staff(order, "payment", boxoffice.Settlement{
		Once: boxoffice.Once{ID: uuid.New()}, ExpectedTotal: 300_00, Payment: boxoffice.Payment{Method: "cash"},
	}).OK()
	assert.Len(t, paid.Tickets, 1)
	assert.Empty(t, phone.Basket().Lines)
}

func TestABasketKeepsItsTimePastItsReservations(t *testing.T) {
	t.Parallel()
	r := allowLater(t)
	order := r.reserve(0)
	r.AddReserved(order.Token).OK()
	r.pass(72)
	assert.Equal(t, []int{0}, r.Seats(r.Concert, wire.Sold))
	r.PayLater().Refused(http.StatusConflict, "pay_later_used")
	r.Settle(r.Checkout(300_00).OK(), payments.Declined).OK()

	r.SetTimeLeft(r.Buyer, -time.Second)
	r.node.Sweep()
	r.pass(0)
	assert.Equal(t, orders.Expired, r.read(order).Status)
	assert.Empty(t, r.Seats(r.Concert, wire.Sold))
}

func TestALockedOrderIsLeftToTheBoxOffice(t *testing.T) {
	t.Parallel()
	r := allowLater(t)
	order := r.reserve(0)
	r.AddReserved(order.Token).OK()
	r.Hold(r.Concert, 5).OK()

	assert.True(t, r.setLocked(order, true).OK().Locked)
	assert.Equal(t, []int{5}, shoptest.SeatsIn(r.Basket()))
	assert.Empty(t, r.Breaches())
	r.EmptyBasket().OK()
	r.AddReserved(order.Token).Refused(http.StatusConflict, "order_locked")
	r.payByLink(order).Refused(http.StatusConflict, "order_locked")
	r.giveUp(order).Refused(http.StatusConflict, "order_locked")

	history := r.setLocked(order, false).OK().History
	assert.Equal(t, []string{"locked", "unlocked"}, []string{history[2].Kind, history[3].Kind})
	r.AddReserved(order.Token).OK()
	r.staff(order, "release", nil).OK()
	assert.Empty(t, r.Basket().Lines)
	assert.Empty(t, r.Seats(r.Concert, wire.Sold))
	r.setLocked(order, true).Refused(http.StatusConflict, "order_not_reserved")
}
