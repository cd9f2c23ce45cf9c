package merchandise_test

import (
	"bytes"
	"net/http"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"parkett/server/access"
	"parkett/server/boxoffice"
	"parkett/server/boxoffice/returns"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/platform/money"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

func TestPostageIsChargedOnceWhenTicketsOrGoodsArePosted(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("postDays", 1)
	mugs := venue.AddMugs(20)
	node := venue.Node()
	for seat, c := range []struct {
		tickets, goods settings.Delivery
		postage        money.Amount
	}{
		{"", settings.Collect, 0},
		{"", settings.Post, 49_00},
		{settings.ETicket, settings.Collect, 0},
		{settings.ETicket, settings.Post, 49_00},
		{settings.Post, settings.Collect, 49_00},
		{settings.Post, settings.Post, 49_00},
	} {
		buyer := node.Buyer()
		if c.tickets != "" {
			buyer.Hold(venue.Concert, seat).OK()
		}
		before := buyer.SetMerchandise(mugs, 1).OK().Total
		deliver(buyer, c.tickets, c.goods).OK()
		order := buyer.Order(pay(buyer))
		assert.Equal(t, before+c.postage, order.Paid, c)
		assert.Equal(t, []settings.Delivery{c.tickets, c.goods}, []settings.Delivery{order.Details.Delivery, order.Details.Shipping})
		assert.Equal(t, c.postage > 0, order.Details.DeliveryAddress != nil, c)
	}
}

func TestTheChoiceForGoodsComesAndGoesWithThem(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	mugs := venue.AddMugs(1)
	buyer := venue.Node().Buyer()
	ticket := buyer.Hold(venue.Concert, 1).OK().Total
	assert.Equal(t, "shipping", deliver(buyer, settings.ETicket, settings.Post).Refused(409, "delivery_unavailable").Field)
	assert.Equal(t, settings.StepUpsells, deliver(buyer, settings.ETicket, "").OK().Next)

	buyer.SetMerchandise(mugs, 1).OK()
	assert.Equal(t, settings.StepUpsells, shoptest.Get[checkout.Steps](buyer, "checkout/steps").OK().Next, "the buyer is left to finish")
	assert.Equal(t, settings.StepDelivery, step(buyer, settings.StepUpsells, checkout.Seen{}).OK().Next)
	step(buyer, settings.StepDelivery, checkout.DeliveryAnswer{Shipping: settings.Post}).Refused(422, "address_required")
	assert.Equal(t, settings.StepDetails, deliver(buyer, settings.ETicket, settings.Post).OK().Next)
	assert.Equal(t, ticket+125_00+49_00, buyer.Basket().Total)

	assert.Equal(t, ticket, buyer.SetMerchandise(mugs, 0).OK().Total)
	details := buyer.Order(pay(buyer)).Details
	assert.Empty(t, details.Shipping)
	assert.Nil(t, details.DeliveryAddress)
}

func TestPostIsDueAfterSoManyWorkingDays(t *testing.T) {
	t.Parallel()
	zone, err := time.LoadLocation("Europe/Oslo")
	require.NoError(t, err)
	// The 22nd is a Monday, and summer time begins on the 28th.
	for ordered, due := range map[int]int{22: 24, 24: 26, 25: 29, 26: 30, 27: 30, 28: 30} {
		assert.Equal(t, time.Date(2027, 3, due, 23, 59, 59, 0, zone), orders.PostDue(time.Date(2027, 3, ordered, 0, 30, 0, 0, zone).UTC(), 2, zone))
	}
	assert.Equal(t, time.Date(2027, 3, 29, 23, 59, 59, 0, zone), orders.PostDue(time.Date(2027, 3, 22, 12, 0, 0, 0, zone), 5, zone))
}

func TestTheDispatchListHasTicketsAndGoodsUntilTheyAreHandedOver(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	venue.Set("postDays", 1)
	mugs := venue.AddMugs(20)
	node := venue.Node()
	staff := node.Staff(access.BoxOffice).With("Accept-Language", "en")
	buy := func(seat, count int, tickets, goods settings.Delivery) string {
		buyer := node.Buyer()
		buyer.Hold(venue.Concert, seat).OK()
		buyer.SetMerchandise(mugs, count).OK()
		deliver(buyer, tickets, goods).OK()
		return venue.OrderID(pay(buyer))
	}
	list := func(query string) boxoffice.Dispatch {
		return shoptest.Get[boxoffice.Dispatch](staff, "staff/dispatch?show="+query).OK()
	}
	mark := func(id string, done, tickets, goods bool) shoptest.Answer[boxoffice.Order] {
		return shoptest.Send[boxoffice.Order](staff, http.MethodPost, "staff/orders/"+id+"/dispatch",
			boxoffice.Handover{Mark: boxoffice.Mark{Once: boxoffice.Once{ID: uuid.New()}, Done: done}, Tickets: tickets, Goods: goods})
	}
	both, split := buy(1, 2, settings.Post, settings.Post), buy(2, 1, settings.Post, settings.Collect)
	assert.Contains(t, venue.WaitForMail("asa@parkett.example", 1).Text, "14 dagars ångerrätt")
	buy(3, 0, settings.ETicket, "")
	venue.Exec("UPDATE orders SET confirmed_at = now() - interval '6 days' WHERE id = $1", both)

	post := list("post")
	require.Len(t, post.Items, 2)
	assert.Equal(t, 1, post.Overdue)
	first, second := post.Items[0], post.Items[1]
	assert.Equal(t, []bool{true, true, true}, []bool{first.Overdue, first.Tickets, first.Goods})
	assert.Equal(t, []bool{false, true, false}, []bool{second.Overdue, second.Tickets, second.Goods})
	assert.Equal(t, "Växjö", first.Address.City)
	assert.Equal(t, orders.Packed{Title: "Mug", Detail: "Red", Quantity: 2}, first.Contents[1])
	assert.Len(t, list("post&q=+oberg+"+second.Number).Items, 1)

	csv := string(shoptest.Get[any](staff, "staff/dispatch/file").Body)
	assert.Contains(t, csv, "2 × Mug, Red")
	assert.Contains(t, csv, "Overdue")
	assert.NotContains(t, csv, ",=Ågatan")
	book, err := excelize.OpenReader(bytes.NewReader(shoptest.Get[any](staff, "staff/dispatch/file?format=xlsx").Body))
	require.NoError(t, err)
	assert.Equal(t, []string{"To post", "To be collected"}, book.GetSheetList())

	marks := shoptest.Together(3, func(int) shoptest.Answer[boxoffice.Order] { return mark(both, true, true, true) })
	assert.Equal(t, map[string]int{"ok": 1, "409 already_dispatched": 2}, shoptest.Tally(marks))
	assert.Len(t, list("post").Items, 1)
	assert.Len(t, list("done").Items, 1)
	assert.Nil(t, mark(both, false, true, true).OK().ShippedAt)
	assert.Len(t, list("post").Items, 2)

	assert.Len(t, list("collect").Items, 1)
	staff.Return(split, returns.Wish{Positions: []int{1}}).OK()
	venue.AwaitRefunds()
	assert.Empty(t, list("collect").Items)
	mark(split, true, false, true).Refused(409, "nothing_to_dispatch")
	shoptest.Get[any](node.Staff(access.Monitor), "staff/dispatch/file").Refused(403, "not_permitted")
}

func TestAnErasedAccountsAddressStaysUntilItsGoodsAreSent(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	buyer.SetMerchandise(venue.AddMugs(1), 1).OK()
	deliver(buyer, "", settings.Post).OK()
	order := pay(buyer)
	venue.Exec("UPDATE orders SET to_forget = true")

	require.NoError(t, orders.Forget(t.Context(), venue.Pool))
	assert.NotNil(t, buyer.Order(order).Details.DeliveryAddress)
	venue.Exec("UPDATE orders SET shipped_at = now()")
	require.NoError(t, orders.Forget(t.Context(), venue.Pool))
	assert.Nil(t, buyer.Order(order).Details.DeliveryAddress)
}
