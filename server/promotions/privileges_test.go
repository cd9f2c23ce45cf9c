package promotions_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/seatmaps"
	"parkett/server/catalogue"
	"parkett/server/catalogue/programme"
	"parkett/server/checkout"
	"parkett/server/line"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/platform/i18n"
	"parkett/server/products/tickets"
	"parkett/server/promotions"
	"parkett/server/shoptest"
)

const asa, bo = "asa@parkett.example", "bo@parkett.example"

func TestAPriorityWindowAdmitsThoseWithOneOfItsPrivileges(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	forLogins, forPatrons := advance(venue, "logins", "login"), advance(venue, "patrons", "access", "member:9")
	node, grant := withPrivileges(venue)
	guest, customer := node.Buyer(), node.Customer(asa)

	shown := shoptest.Get[catalogue.PerformanceDetail](guest, "performances/"+forPatrons).OK()
	assert.Equal(t, []any{catalogue.Priority, catalogue.Tickets, 39}, []any{shown.Availability, shown.WithPriority, shown.FreeSeats})
	assert.Equal(t, catalogue.Lock{"access", "member:9"}, shown.PriorityFor)
	venue.Unchanged(func() {
		guest.Hold(forLogins, 1).Refused(409, "priority_only")
		guest.HoldBest(shoptest.Party(forLogins, 2)).Refused(409, "priority_only")
		guest.Exchange(forLogins, []int{}, []int{1}).Refused(409, "priority_only")
	})
	customer.Hold(forLogins, 1).OK()
	grant(asa, line.Member, line.MemberOf(8))
	customer.Hold(forPatrons, 1).Refused(409, "priority_only")
	grant(asa, line.Member, line.MemberOf(9))
	customer.HoldBest(shoptest.Party(forPatrons, 2)).OK()
	customer.Exchange(forLogins, []int{1}, []int{0}).OK()

	assert.Len(t, customer.Tickets(pay(t, customer, asa)), 3)
	assert.Equal(t, []string{"login", "member:9"}, required(venue))
}

func TestAPauseAlsoStopsThePriorityWindow(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	id := advance(venue, "logins", "login")
	venue.Exec("UPDATE performances SET paused = true")
	venue.Node().Customer(asa).Hold(id, 1).Refused(409, "sales_paused")
}

func TestASeatHeldInTheGeneralSaleDoesNotPassAPriorityWindow(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	buyer := venue.Node().Buyer()
	buyer.Hold(venue.Concert, 1).OK()
	venue.Exec("UPDATE performances SET priority_from = sale_from, sale_from = now() + interval '1 day'")
	payAs(buyer, asa).Refused(409, "priority_only")
}

func TestALockedPriceTypeIsSoldOnlyWithItsPrivilege(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	lockChild(venue, "member")
	node, grant := withPrivileges(venue)
	customer := node.Customer(asa).With("Accept-Language", "en")
	wish := tickets.Wish{PerformanceID: venue.Concert, Tickets: []tickets.Quantity{{PriceTypeID: shoptest.Child, Quantity: 2}}}

	band := shoptest.Get[catalogue.PerformanceDetail](customer, "performances/"+venue.Concert).OK().Bands[0]
	assert.Len(t, band.Prices, 2)
	assert.Equal(t, []catalogue.PriceView{{PriceTypeID: shoptest.Child, Name: "Child", Amount: 25_00, OnlyFor: catalogue.Lock{"member"}}}, band.Locked)
	assert.Equal(t, "Child", customer.HoldAs(shoptest.Child, venue.Concert, 1).Refused(409, "price_type_locked").PriceType)
	customer.HoldBest(wish).Refused(409, "price_type_locked")

	grant(asa, line.Member)
	assert.Equal(t, []line.Privilege{"login", "member"}, shoptest.Get[promotions.KeyringView](customer, "basket/privileges").OK().Privileges)
	assert.EqualValues(t, 50_00, customer.HoldBest(wish).OK().Basket.Total)
	assert.Equal(t, []string{"member"}, required(venue))

	grant(asa)
	assert.Equal(t, "privilege_required", shoptest.Get[checkout.Steps](customer, "checkout/steps").OK().Objection.Code)
	assert.Equal(t, "Concert", payAs(customer, asa).Refused(409, "privilege_required").Performance)
	customer.HoldAs(shoptest.Standard, venue.Concert, shoptest.SeatsIn(customer.Basket())...).OK()
	pay(t, customer, asa)
	assert.Empty(t, required(venue))
}

func TestALatePaymentNeedsThePrivilegeStill(t *testing.T) {
	t.Parallel()
	for kept, want := range map[line.Privilege]orders.Status{line.Member: orders.Confirmed, line.Access: orders.Unfulfilled} {
		venue := shoptest.New(t)
		venue.Set("giveUpSeconds", 0)
		id := advance(venue, "members", "member")
		node, grant := withPrivileges(venue)
		customer := node.Customer(asa)
		grant(asa, line.Member)
		order := customer.StartPaying(id, 1)
		abandon(t, venue, node, customer)
		grant(asa, kept)

		customer.Settle(order, payments.Paid).OK()

		assert.Equal(t, want, customer.Order(order).Status)
		venue.AwaitRefunds()
	}
}

func TestAnOpenPriceInTheGeneralSaleAsksForNoPrivileges(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	lockChild(venue, "member")
	node, _ := withPrivileges(venue)
	customer := node.Customer(asa)
	venue.Exec("DROP TABLE granted")

	customer.HoldBest(shoptest.Party(venue.Concert, 2)).OK()
	customer.Buy(venue.Concert, 30)

	assert.Equal(t, "500 internal_error", customer.HoldAs(shoptest.Child, venue.Concert, 31).Outcome(), "the control: a locked price does ask")
}

func TestAVenueCanKeepWheelchairPlacesForTheAccessScheme(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	plan := shoptest.Plan()
	plan.Seats[0].Type, plan.Seats[9].Type = seatmaps.Wheelchair, seatmaps.Wheelchair
	id := venue.AddEvent(shoptest.Event{Slug: "level-floor", Hall: "level", Plan: plan}, shoptest.OnSale())[0]
	venue.Node().Buyer().Hold(id, 9).OK()
	venue.Set("wheelchairsForAccess", true)
	node, grant := withPrivileges(venue)
	customer := node.Customer(asa)

	assert.Equal(t, []int{0}, customer.Hold(id, 1, 0).Refused(409, "access_only").Seats)
	customer.Hold(id, 1).OK()
	grant(asa, line.Access)
	customer.Hold(id, 0).OK()

	pay(t, customer, asa)
	assert.Equal(t, []string{"access"}, required(venue))
}

func TestACodeUnlocksASaleAndAPriceWithinItsScope(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	named, other := advance(venue, "named", "code"), advance(venue, "other", "member")
	lockChild(venue, "code")
	node := venue.Node()
	code := add(node, promotions.Terms{Code: "CHOIR", Priority: true, UnlockedPriceTypeIDs: []string{shoptest.Child}, PerformanceIDs: []string{named}})
	add(node, promotions.Terms{Code: "TEN", Percent: 10})
	buyer := node.Buyer()

	buyer.EnterCode("TEN").OK()
	buyer.Hold(named, 1).Refused(409, "priority_only")
	buyer.EnterCode("CHOIR").OK()
	buyer.Hold(other, 1).Refused(409, "priority_only")
	buyer.HoldAs(shoptest.Child, venue.Concert, 1).Refused(409, "price_type_locked")
	buyer.Hold(venue.Concert, 5).OK()
	assert.EqualValues(t, 325_00, buyer.HoldAs(shoptest.Child, named, 1).OK().Total)
	assert.Equal(t, []string{"code:" + code.ID}, required(venue))

	venue.Unchanged(func() { remove(buyer, "").Refused(409, "promo_code_in_use") })
	buyer.EnterCode("TEN").Refused(409, "promo_code_in_use")
	left := remove(buyer, "?release=true").OK()
	assert.Equal(t, []int{5}, shoptest.SeatsIn(left))
	assert.Nil(t, left.Promo)

	buyer.EnterCode("CHOIR").OK()
	buyer.Hold(named, 1).OK()
	code = change(node, code, func(terms *promotions.Terms) { terms.Paused = true }).OK()
	buyer.Hold(named, 2).Refused(409, "priority_only")
	payAs(buyer, asa).Refused(409, "promo_code_ended")
	change(node, code, func(terms *promotions.Terms) { terms.Paused = false }).OK()
	assert.Equal(t, "CHOIR", buyer.Order(pay(t, buyer, asa)).PromoCode)
}

func TestStaffSayWhoAWindowAndAPriceTypeAreFor(t *testing.T) {
	t.Parallel()
	venue := shoptest.New(t)
	node := venue.Node()
	admin := node.Staff("admin")
	lock := func(id string, privileges ...string) shoptest.Answer[programme.PriceType] {
		return shoptest.Send[programme.PriceType](admin, http.MethodPut, "staff/price-types/"+id, programme.PriceTypeChange{
			Version: 1, NewPriceType: programme.NewPriceType{Name: i18n.Text{"sv": "Vän"}, Modes: []string{"general", "boxOffice"}, OnlyFor: privileges},
		})
	}
	lock(shoptest.Standard, "member").Refused(409, "default_price_type")
	lock(shoptest.Child, "code:1").Refused(422, "invalid_privilege")
	assert.Equal(t, catalogue.Lock{"login", "member:8"}, lock(shoptest.Child, "member:8", "login", "login").OK().OnlyFor)

	before := shoptest.Get[programme.Performance](admin, "staff/performances/"+venue.Concert).OK()
	terms := before.Terms
	terms.PriorityFrom, terms.SaleFrom, terms.PriorityFor = "2020-01-01T10:00", "2090-01-01T10:00", catalogue.Lock{"login"}
	after := shoptest.Send[programme.Performance](admin, http.MethodPut, "staff/performances/"+venue.Concert,
		programme.PerformanceChange{Version: before.Version, Start: "2090-02-01T19:30", Terms: terms}).OK()
	require.Equal(t, catalogue.Lock{"login"}, after.Terms.PriorityFor)

	node.Buyer().Hold(venue.Concert, 1).Refused(409, "priority_only")
	assert.EqualValues(t, 25_00, node.Customer(bo).HoldAs(shoptest.Child, venue.Concert, 1).OK().Total)
}
