package supplements_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/server/access"
	"parkett/server/basket"
	"parkett/server/boxoffice/returns"
	"parkett/server/checkout"
	"parkett/server/payments"
	"parkett/server/products/supplements"
	"parkett/server/reports"
	"parkett/server/settings"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

func evening(b *shoptest.Buyer, performanceID string) supplements.Evening {
	return shoptest.Get[supplements.Evenings](b, "supplements?performanceIds="+performanceID).OK().Items[0]
}

func overview(staff *shoptest.Buyer) supplements.Overview {
	return shoptest.Get[supplements.Overview](staff, "staff/supplements").OK()
}

func edit(staff *shoptest.Buyer, change func(*supplements.Change)) shoptest.Answer[supplements.Overview] {
	item := overview(staff).Items[0]
	change(&item.Change)
	return shoptest.Send[supplements.Overview](staff, http.MethodPut, "staff/supplements/"+item.ID, item.Change)
}

func TestTheCloakroomIsFreeExceptAtExternalEvents(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	cloakroom := venue.AddSupplement("cloakroom", 0)
	node := venue.Node()
	buyer, staff := node.Buyer(), node.Staff(access.Admin)
	assert.True(t, evening(buyer, venue.Concert).FreeCloakroom)
	buyer.SetSupplement(cloakroom, venue.Concert, 1).Refused(404, "supplement_not_found")

	event := overview(staff).Events[0].ID
	shoptest.Send[any](staff, http.MethodPut, "staff/events/"+event+"/promoter", supplements.Promoter{External: true}).OK()
	assert.False(t, evening(buyer, venue.Concert).FreeCloakroom)
	assert.EqualValues(t, 60_00, buyer.SetSupplement(cloakroom, venue.Concert, 2).OK().Total)
	venue.Set("cloakroomFee", 45_00)
	assert.EqualValues(t, 45_00, evening(venue.Node().Buyer(), venue.Concert).Items[0].Price)
}

func TestEachPerformanceHasItsOwnStockAndALaterLimitCountsWhatIsTaken(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	other := venue.AddEvent(shoptest.Event{Slug: "other"}, shoptest.OnSale())[0]
	parking := venue.AddSupplement("parking", 100_00)
	node := venue.Node()
	staff := node.Staff(access.Admin)
	node.Buyer().SetSupplement(parking, venue.Concert, 2).OK()

	assert.Equal(t, "stock", edit(staff, func(c *supplements.Change) { c.Stock = new(int32(1)) }).Refused(409, "below_taken").Field)
	edit(staff, func(c *supplements.Change) { c.Stock = new(int32(3)) }).OK()
	assert.Equal(t, 1, evening(staff, venue.Concert).Items[0].Left)
	node.Buyer().SetSupplement(parking, venue.Concert, 2).Refused(409, "out_of_stock")

	buyers := make([]*shoptest.Buyer, 10)
	for i := range buyers {
		buyers[i] = node.Buyer()
	}
	firstBuyers := shoptest.Together(10, func(i int) shoptest.Answer[basket.View] { return buyers[i].SetSupplement(parking, other, 1) })
	assert.Equal(t, map[string]int{"ok": 3, "409 out_of_stock": 7}, shoptest.Tally(firstBuyers))
	assert.Equal(t, 2, venue.Count("pools"))
	shoptest.Send[any](staff, http.MethodDelete, "staff/supplements/"+parking+"?version=2", nil).Refused(409, "has_sales")
}

func TestAnItemIsOfferedOnlyForItsEventsWhileTheyAreToCome(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	other := venue.AddEvent(shoptest.Event{Slug: "other"}, shoptest.OnSale())[0]
	tour := venue.AddSupplement("tour", 100_00)
	node := venue.Node()
	buyer, staff := node.Buyer(), node.Staff(access.Admin)
	edit(staff, func(c *supplements.Change) { c.EventIDs = []string{"99"} }).Refused(422, "event_not_found")
	edit(staff, func(c *supplements.Change) { c.EventIDs = []string{overview(staff).Events[0].ID} }).OK()
	steps := func() []checkout.StepView { return shoptest.Get[checkout.Steps](buyer, "checkout/steps").OK().Steps }

	buyer.Hold(other, 1).OK()
	venue.Unchanged(func() {
		assert.Empty(t, evening(buyer, other).Items)
		assert.NotContains(t, steps(), checkout.StepView{Name: settings.StepUpsells})
		for _, id := range []string{other, "tonight", "0"} {
			buyer.SetSupplement(tour, id, 1).Refused(404, "supplement_not_found")
		}
	})
	buyer.Hold(venue.Concert, 1).OK()
	assert.Contains(t, steps(), checkout.StepView{Name: settings.StepUpsells})

	buyer.EmptyBasket().OK()
	buyer.SetSupplement(tour, venue.Concert, 1).OK()
	venue.Exec("UPDATE performances SET cancelled = true")
	buyer.Checkout(100_00).Refused(409, "performance_cancelled")
	assert.Empty(t, shoptest.Get[supplements.Evenings](buyer, "supplements").OK().Items)
}

func TestTheBuyerIsToldWhatToShowAndStaffHaveTheList(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	parking := venue.AddSupplement("parking", 100_00)
	node := venue.Node()
	buyer, staff := node.Buyer(), node.Staff(access.Admin)
	order := buyer.Checkout(buyer.SetSupplement(parking, venue.Concert, 3).OK().Total).OK()
	buyer.Settle(order, payments.Paid).OK()
	number := buyer.Order(order).Number
	letter := venue.WaitForMail("asa@parkett.example", 1).Text
	assert.Contains(t, letter, "Visa ditt ordernummer på plats: "+number)
	assert.Contains(t, letter, "Go to the north door.")

	staff.Return(venue.OrderID(order), returns.Wish{Positions: []int{0}}).OK()
	venue.AwaitRefunds()
	bookings := shoptest.Get[supplements.Bookings](buyer, "orders/"+order.OrderToken+"/supplements").OK().Items
	require.Len(t, bookings, 1)
	assert.Equal(t, 2, bookings[0].Quantity)
	list := shoptest.Get[reports.Report](node.Staff(access.Door), "staff/performances/"+venue.Concert+"/supplements").OK()
	assert.Equal(t, [][]any{{"Åsa Öberg", number, "parking", 2.}}, list.Tables[0].Rows)
	assert.Equal(t, [][]any{{"parking", 2.}}, list.Tables[1].Rows)
	report := shoptest.Get[reports.Report](staff, "staff/reports/supplements?performanceId="+venue.Concert).OK()
	assert.Equal(t, [][]any{{"parking", 3., -1., 2., 300_00., -100_00., 200_00., 40_00., 160_00.}}, report.Tables[0].Rows)
}
