package packages_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/basket"
	"parkett/server/boxoffice/holders"
	"parkett/server/boxoffice/returns"
	"parkett/server/payments"
	"parkett/server/platform/i18n"
	"parkett/server/platform/money"
	"parkett/server/products/packages"
	"parkett/server/shoptest"
)

func TestAPackageOfAThousandOverThreeConcertsComesBackToTheLastOre(t *testing.T) {
	h := open(t)
	id := h.AddPackage(shoptest.Fixed(packages.Set, 1000_00, h.dates[:3]...))
	buyer := h.start()
	assert.EqualValues(t, 1000_00, buyer.SetPackage(id, h.dates[:3], 0).OK().Total, "no booking fee")
	order := buyer.PayBasket()
	assert.Len(t, buyer.Tickets(order), 3)

	admin := h.admin()
	shoptest.Send[any](admin, http.MethodPost, "staff/performances/"+h.dates[0]+"/cancellation", holders.Cancellation{ID: uuid.New(), Fees: true}).OK()
	shoptest.Eventually(t, "the cancelled concert is refunded", func() bool { return h.Count("returns") == 1 })
	assert.Len(t, buyer.Tickets(order), 2)
	for _, position := range []int{1, 2} {
		admin.Return(h.OrderID(order), returns.Wish{Positions: []int{position}}).OK()
	}
	h.AwaitRefunds()
	assert.Equal(t, []int{334_00, 333_00, 333_00}, shoptest.Column[int](h.Venue, "SELECT amount FROM returns ORDER BY created_at"))
	assert.Equal(t, []int{1000_00}, shoptest.Column[int](h.Venue, "SELECT sum(amount)::integer FROM refunds"))
	assert.Contains(t, string(shoptest.Get[any](admin, "staff/reports/packages").Body), "The package")
}

func TestADearerConcertHasALargerShare(t *testing.T) {
	h := open(t)
	h.Exec("UPDATE prices SET amount = amount * 3 WHERE performance_id = $1", h.dates[1])
	id := h.AddPackage(shoptest.Fixed(packages.Series, 1000_00, h.dates[:2]...))
	lines := h.start().SetPackage(id, h.dates[:2], 0, 20).OK().Lines
	var prices []money.Amount
	for _, l := range lines {
		prices = append(prices, l.Price)
	}
	assert.Equal(t, []money.Amount{250_00, 125_00, 750_00, 375_00}, prices)
}

func TestASeriesIsHeldOnAllDatesOrNoneAndANightCanHaveAStandIn(t *testing.T) {
	h := open(t)
	id := h.AddPackage(shoptest.Fixed(packages.Series, 900_00, h.dates...))
	buyer := h.start()
	h.node.Buyer().Hold(h.dates[2], 4, 5).OK()

	buyer.SetPackage(id, h.dates, 3, 4).Refused(409, "seat_taken")
	assert.Equal(t, 2, h.Count("seats WHERE state = 1"))

	standIn := shoptest.Get[packages.StandIn](buyer, fmt.Sprintf("packages/%s/stand-in?performanceId=%s&seat=5", id, h.dates[2])).OK()
	require.Equal(t, 6, standIn.Seat)
	wanted := packages.Seats{PerformanceIDs: h.dates, Places: []packages.Place{{Seat: 5, Instead: map[string]int{h.dates[2]: 6}}}}
	put := func() basket.View {
		return shoptest.Send[basket.View](buyer, http.MethodPut, "basket/packages/"+id+"/seats", wanted).OK()
	}
	view := put()
	assert.Equal(t, []int{5, 5, 6, 5}, shoptest.SeatsIn(view))
	assert.EqualValues(t, 900_00, view.Total)
	h.Unchanged(func() { put() })

	buyer.Hold(h.dates[0], 5).Refused(409, "seat_taken")
	assert.Len(t, buyer.Release(h.dates[0], 5).OK().Lines, 4, "a part is not released by itself")
	assert.Empty(t, remove(buyer, id, h.dates[0]).Lines, "one concert takes the series along")
}

func TestASeriesSpansTwoHallsAndIsNotSoldInPart(t *testing.T) {
	h := open(t)
	plan := shoptest.Plan()
	plan.Bands[0] = "Loge"
	elsewhere := h.AddEvent(shoptest.Event{Slug: "small", Hall: "small", Plan: plan}, shoptest.OnSale())[0]
	all := []string{h.dates[0], h.dates[1], elsewhere}
	id := h.AddPackage(shoptest.Fixed(packages.Series, 900_00, all...))
	buyer := h.start()

	buyer.SetPackage(id, all, 0).Refused(422, "halls_differ")
	buyer.Checkout(buyer.SetPackage(id, all[:2], 0, 1).OK().Total).Refused(409, "package_incomplete")
	buyer.SetPackage(id, all[2:], 0).Refused(422, "invalid_price_type")
	buyer.Checkout(buyer.SetPackage(id, all[2:], 20).OK().Total).Refused(409, "package_incomplete")

	view := best(buyer, id, "A", 2, all...).OK()
	assert.EqualValues(t, 2*(300_00+300_00+150_00), view.Total, "the hall without band A gives band B, at its share")
	assert.Equal(t, h.Seats(all[0], wire.Held), h.Seats(all[1], wire.Held))
	assert.Len(t, buyer.Tickets(buyer.PayBasket()), 6)
}

func TestPlacesAreLimitedApartFromSingleTickets(t *testing.T) {
	h := open(t)
	id := h.AddPackage(shoptest.Fixed(packages.Series, 900_00, h.dates[:3]...))
	h.Exec("INSERT INTO ticket_limits (performance_id, most) VALUES ($1, 9)", h.dates[0])
	h.Set("maxTickets", 2)
	buyer := h.start()
	assert.Equal(t, 9, buyer.SetPackage(id, h.dates[:3], 0, 1, 2, 3, 4, 5, 6, 7, 8, 9).Refused(422, "package_limit").Max)
	buyer.SetPackage(id, h.dates[:3], 0, 1, 2, 3, 4, 5, 6, 7, 8).OK()
	buyer.Checkout(buyer.Hold(h.dates[0], 10, 11).OK().Total).Refused(409, "performance_limit")
}

func TestAFlexDiscountComesWithItsMinimumAndGoesWithIt(t *testing.T) {
	h := open(t)
	id := h.flex(3, 15_00)
	buyer := h.start()
	best(buyer, id, "A", 2, h.dates[0]).OK()
	below := best(buyer, id, "B", 2, h.dates[1]).OK()
	assert.EqualValues(t, 2*(300_00+99_00), below.Total)
	assert.Equal(t, 1, buyer.Checkout(below.Total).Refused(409, "package_minimum").Min)

	uneven := best(buyer, id, "A", 1, h.dates[2]).OK()
	assert.Equal(t, below.Total+300_00, uneven.Total)
	buyer.Checkout(uneven.Total).Refused(409, "package_incomplete")
	assert.EqualValues(t, 2*(255_00+84_15+255_00), best(buyer, id, "A", 2, h.dates[2]).OK().Total)

	assert.Equal(t, below.Total, remove(buyer, id, h.dates[2]).Total)
	best(buyer, id, "A", 2, h.dates[3]).OK()
	assert.Len(t, buyer.Tickets(buyer.PayBasket()), 6)
}

func TestASuperDiscountNeedsItsPackagesInTheBasketAndAfterwards(t *testing.T) {
	h := open(t)
	first := h.AddPackage(shoptest.Fixed(packages.Set, 500_00, h.dates[:2]...))
	second := h.AddPackage(shoptest.Fixed(packages.Series, 400_00, h.dates[2:]...))
	h.AddPackage(packages.Content{Type: packages.Super, Terms: packages.Terms{Least: 2, Discount: 10_00, MemberIDs: []string{first, second}}})
	h.start()
	buyer := h.node.Customer("asa@parkett.example")

	assert.EqualValues(t, 500_00, buyer.SetPackage(first, h.dates[:2], 0).OK().Total)
	assert.EqualValues(t, 700_00, buyer.SetPackage(second, h.dates[2:3], 0).OK().Total, "half a series does not count")
	assert.EqualValues(t, 810_00, buyer.SetPackage(second, h.dates[2:], 0).OK().Total)
	assert.EqualValues(t, 400_00, remove(buyer, first, "").Total)

	buyer.SetPackage(first, h.dates[:2], 0).OK()
	back := buyer.PreviewOwnReturn(buyer.PayBasket(), 0).OK()
	assert.Equal(t, []int{0, 1, 2, 3}, back.Positions, "a customer returns all that had the discount")
	assert.EqualValues(t, 810_00, back.Back)
}

func TestAPackageHasASaleWindowOfItsOwn(t *testing.T) {
	h := open(t)
	h.Exec("UPDATE performances SET sale_from = now() + interval '5 days'")
	now := h.AddPackage(shoptest.Fixed(packages.Series, 500_00, h.dates[:2]...))
	later := shoptest.Fixed(packages.Series, 500_00, h.dates[2:]...)
	later.SaleFrom = new(time.Now().Add(time.Hour))
	closed := h.AddPackage(later)
	buyer := h.start()

	buyer.Hold(h.dates[0], 0).Refused(409, "not_on_sale")
	buyer.SetPackage(closed, h.dates[2:], 0).Refused(409, "package_not_on_sale")
	assert.Equal(t, "later", shoptest.Get[packages.View](buyer, "packages/"+closed).OK().Sale)
	buyer.SetPackage(now, h.dates[1:3], 0).Refused(422, "not_in_package")
	total := buyer.SetPackage(now, h.dates[:2], 0).OK().Total

	h.Exec("UPDATE package_dates SET performance_id = $1 WHERE performance_id = $2", h.dates[2], h.dates[1])
	buyer.Checkout(total).Refused(409, "package_changed")
}

func TestStaffAreToldWhatIsWrongWithAPackage(t *testing.T) {
	h := open(t)
	h.start()
	admin := h.admin()
	add := func(change func(*packages.Content)) shoptest.Answer[packages.Overview] {
		c := shoptest.Fixed(packages.Set, 500_00, h.dates[:2]...)
		c.Name, c.Description, c.Published = i18n.Plain(" Two  evenings "), i18n.Text{}, true
		change(&c)
		return shoptest.Send[packages.Overview](admin, http.MethodPost, "staff/packages", c)
	}
	for code, change := range map[string]func(*packages.Content){
		"too_few_concerts":      func(c *packages.Content) { c.Concerts = c.Concerts[:1] },
		"invalid_dates":         func(c *packages.Content) { c.Concerts[0] = h.dates[2:] },
		"date_repeated":         func(c *packages.Content) { c.Concerts[1] = c.Concerts[0] },
		"performance_not_found": func(c *packages.Content) { c.Concerts[1] = []string{"999"} },
		"prices_required":       func(c *packages.Content) { c.Prices = nil },
		"price_type_not_sold":   func(c *packages.Content) { c.Prices[0].PriceTypeID = "7" },
		"invalid_minimum":       func(c *packages.Content) { c.Type, c.Least, c.Discount = packages.Flex, 3, 10_00 },
		"package_not_found":     func(c *packages.Content) { c.Type, c.MemberIDs = packages.Super, []string{"999"} },
	} {
		add(change).Refused(422, code)
	}

	item := add(func(*packages.Content) {}).OK().Items[0]
	assert.Equal(t, "Two evenings", item.Label)
	shoptest.Send[any](admin, http.MethodDelete, "staff/performances/"+h.dates[0]+"?version=1", nil).Refused(409, "in_package")
	assert.Equal(t, false, shoptest.Get[map[string]any](admin, "staff/performances/"+h.dates[0]+"/deletion").OK()["deletable"])
	shoptest.Send[any](admin, http.MethodPut, "staff/packages/"+item.ID, item.Change).OK()
	shoptest.Send[any](admin, http.MethodPut, "staff/packages/"+item.ID, item.Change).Refused(409, "edit_conflict")
	buyer := h.node.Buyer()
	buyer.Checkout(buyer.SetPackage(item.ID, h.dates[:2], 0).OK().Total).OK()
	shoptest.Send[any](admin, http.MethodDelete, "staff/packages/"+item.ID+"?version=2", nil).Refused(409, "has_sales")
}

// Each names its seats and dates in an order of its own. A deadlock would show as an error.
func TestSeriesBuyersAndSingleBuyersRaceWithoutDeadlockOrPartsOfASeries(t *testing.T) {
	h := open(t)
	id := h.AddPackage(shoptest.Fixed(packages.Series, 900_00, h.dates...))
	nodes := []*shoptest.Node{h.Node(), h.Node()}
	buyers := make([]*shoptest.Buyer, 24)
	for i := range buyers {
		buyers[i] = nodes[i/2%2].Buyer()
		buyers[i].Basket()
	}
	outcomes := shoptest.Together(len(buyers), func(i int) (outcomes []string) {
		random, buyer := rand.New(rand.NewPCG(8, uint64(i))), buyers[i]
		for range 6 {
			dates, seats := slices.Clone(h.dates), random.Perm(12)[:2]
			random.Shuffle(len(dates), func(a, b int) { dates[a], dates[b] = dates[b], dates[a] })
			if i%2 == 0 {
				outcomes = append(outcomes, buyer.SetPackage(id, dates, seats...).Outcome())
			} else {
				outcomes = append(outcomes, buyer.EmptyBasket().Outcome(), buyer.Hold(dates[0], seats...).Outcome())
			}
		}
		return outcomes
	})
	assert.Subset(t, []string{"ok", "409 seat_taken"}, slices.Concat(outcomes...))
	assert.Contains(t, slices.Concat(outcomes...), "409 seat_taken")

	for i, buyer := range buyers {
		if view := buyer.Basket(); i%2 == 0 && len(view.Lines) > 0 {
			assert.Len(t, view.Lines, 2*len(h.dates))
			buyer.Settle(buyer.Checkout(view.Total).OK(), payments.Paid).OK()
		}
	}
}

func TestRivalsForTheBestSeatsAllGetSome(t *testing.T) {
	h := open(t)
	id := h.AddPackage(shoptest.Fixed(packages.Series, 900_00, h.dates...))
	h.start()
	buyers := make([]*shoptest.Buyer, 12)
	for i := range buyers {
		buyers[i] = h.node.Buyer()
	}
	answers := shoptest.Together(len(buyers), func(i int) shoptest.Answer[basket.View] { return best(buyers[i], id, "A", 1, h.dates...) })
	assert.Equal(t, map[string]int{"ok": 12}, shoptest.Tally(answers))
	best(h.node.Buyer(), id, "A", 9, h.dates...).Refused(409, "package_sold_out")
}
