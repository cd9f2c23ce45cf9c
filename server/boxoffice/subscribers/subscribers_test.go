package subscribers_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parkett/realtime/wire"
	"parkett/server/access"
	"parkett/server/accounts"
	"parkett/server/boxoffice/door"
	"parkett/server/boxoffice/subscribers"
	"parkett/server/checkout"
	"parkett/server/orders"
	"parkett/server/payments"
	"parkett/server/products/packages"
	"parkett/server/shoptest"
)

func TestMain(m *testing.M) { shoptest.Main(m) }

// house has a series of two concerts, of which the first has another date.
type house struct {
	*shoptest.Venue
	t      *testing.T
	node   *shoptest.Node
	admin  *shoptest.Buyer
	series string
	dates  []string
	other  string
}

func open(t *testing.T) house {
	t.Parallel()
	h := house{Venue: shoptest.Empty(t), t: t}
	h.Set("customerReturns", true)
	first := h.AddConcerts("bach", 10, 11)
	h.dates, h.other = []string{first[0], h.AddConcerts("brahms", 17)[0]}, first[1]
	h.series = h.AddPackage(shoptest.Fixed(packages.Series, 500_00, h.dates...))
	h.node = h.Node()
	h.admin = h.node.Staff(access.Admin)
	return h
}

func (h house) subscriber(name string, seats ...int) (*shoptest.Buyer, checkout.Started) {
	buyer := h.node.Customer(name + "@parkett.example")
	buyer.SetPackage(h.series, h.dates, seats...).OK()
	return buyer, buyer.PayBasket()
}

// oldest returns the subscription that a customer bought first.
func oldest(buyer *shoptest.Buyer) subscribers.Subscription {
	items := shoptest.Get[subscribers.Subscriptions](buyer, "account/subscriptions").OK().Items
	return items[len(items)-1]
}

func (h house) scan(id uuid.UUID, performanceID, number string) shoptest.Answer[door.Verdict] {
	return shoptest.Send[door.Verdict](h.admin, http.MethodPost, "staff/door/scans", door.Scan{ID: id, PerformanceID: performanceID, Door: "North", Number: number})
}

func (h house) outcome(performanceID, number string) door.Outcome {
	return h.scan(uuid.New(), performanceID, number).OK().Outcome
}

func TestACardAdmitsOnceAPerformanceForEachOfItsPlaces(t *testing.T) {
	h := open(t)
	buyer, order := h.subscriber("asa", 0, 1)
	subscription := oldest(buyer)
	card := subscription.Card.Number
	assert.Regexp(t, `^98\d{18}$`, card)
	assert.Equal(t, 1, shoptest.Get[orders.History](buyer, "account/orders").OK().Counts[orders.Subscription])

	id := uuid.New()
	for range 2 {
		verdict := h.scan(id, h.dates[0], card).OK()
		assert.Equal(t, door.Admitted, verdict.Outcome)
		assert.Equal(t, &door.Count{Tickets: 2, Admitted: 1}, verdict.Card, "a repeated scan lets nobody else in")
	}
	assert.Equal(t, door.Admitted, h.outcome(h.dates[0], card))
	assert.Equal(t, door.Used, h.outcome(h.dates[0], card))
	assert.Equal(t, door.Used, h.outcome(h.dates[0], buyer.Tickets(order)[0].Number))
	assert.Equal(t, door.WrongPerformance, h.outcome(h.other, card))

	shoptest.Send[any](buyer, http.MethodPost, "account/subscriptions/"+subscription.ID+"/card", nil).OK()
	assert.Equal(t, door.Unknown, h.outcome(h.dates[1], card))
	card = oldest(buyer).Card.Number
	outcomes := map[door.Outcome]int{}
	for _, answer := range shoptest.Together(6, func(int) shoptest.Answer[door.Verdict] { return h.scan(uuid.New(), h.dates[1], card) }) {
		outcomes[answer.OK().Outcome]++
	}
	assert.Equal(t, map[door.Outcome]int{door.Admitted: 2, door.Used: 4}, outcomes)
}

func TestATicketThatIsPassedOnLeavesTheCard(t *testing.T) {
	h := open(t)
	buyer, order := h.subscriber("asa", 0, 1)
	shoptest.Send[any](buyer, http.MethodPost, "shared-tickets", map[string]string{"number": buyer.Tickets(order)[0].Number}).OK()
	verdict := h.scan(uuid.New(), h.dates[0], oldest(buyer).Card.Number).OK()
	assert.Equal(t, "2", verdict.Ticket.Place.Label)
	assert.Equal(t, &door.Count{Tickets: 1, Admitted: 1}, verdict.Card)
}

func TestAConcertIsExchangedForNothingAndStaysOnTheCard(t *testing.T) {
	h := open(t)
	buyer, order := h.subscriber("asa", 0, 1)
	subscription := oldest(buyer)
	path, key := "account/subscriptions/"+subscription.ID+"/exchanges", subscription.Concerts[0].Key
	offered := func() subscribers.Option {
		return shoptest.Get[subscribers.Options](buyer, path+"?concert="+key).OK().Items[0]
	}
	require.Equal(t, []int{0, 1}, offered().Seats)

	h.node.Buyer().Hold(h.other, 1).OK()
	request := subscribers.Exchange{ID: uuid.New(), Concert: key, PerformanceID: h.other, Seats: []int{0, 1}}
	shoptest.Send[any](buyer, http.MethodPost, path, request).Refused(409, "exchange_changed")
	request.Seats = offered().Seats
	shoptest.Send[any](h.node.Customer("other@parkett.example"), http.MethodPost, path, request).Refused(404, "subscription_not_found")
	for range 2 {
		shoptest.Send[any](buyer, http.MethodPost, path, request).OK()
	}

	assert.ElementsMatch(t, request.Seats, h.Seats(h.other, wire.Sold))
	assert.Empty(t, h.Seats(h.dates[0], wire.Sold))
	assert.Equal(t, []int{1000_00}, shoptest.Column[int](h.Venue, "SELECT sum(amount)::integer FROM ledger_entries WHERE method <> 'exchange'"))
	assert.Equal(t, door.Admitted, h.outcome(h.other, subscription.Card.Number))
	assert.Equal(t, door.WrongPerformance, h.outcome(h.dates[0], subscription.Card.Number))
	buyer.PreviewOwnReturn(order, 2).Refused(409, "nothing_returnable")

	h.Exec("UPDATE performances SET starts_at = now() + interval '23 hours', sale_until = now() WHERE id = $1", h.dates[1])
	for _, concert := range oldest(buyer).Concerts {
		assert.False(t, concert.Exchangeable)
		shoptest.Get[any](buyer, path+"?concert="+concert.Key).Refused(409, "exchange_closed")
	}
}

// nextSeason has its first concert on the series' weekday and on the day before.
func (h house) nextSeason() (id string, dates []string) {
	first, second := h.AddConcerts("mahler", 373, 374), h.AddConcerts("nielsen", 381)
	c := shoptest.Fixed(packages.Series, 600_00)
	c.Concerts, c.PreviousID, c.SaleFrom = [][]string{first, second}, h.series, new(time.Now().AddDate(0, 0, 40))
	return h.AddPackage(c), []string{first[1], second[0]}
}

func (h house) offer(id string) {
	shoptest.Send[any](h.admin, http.MethodPost, "staff/packages/"+id+"/renewals", subscribers.Offer{Until: time.Now().AddDate(0, 0, 30)}).OK()
	shoptest.Eventually(h.t, "all are seated", func() bool { return h.Count("series_renewals WHERE state = 'pending'") == 0 })
}

func (h house) standings(id string) map[string]string {
	standings := map[string]string{}
	for _, row := range shoptest.Get[subscribers.Roll](h.admin, "staff/packages/"+id+"/subscribers").OK().Renewals {
		standings[row.Email] = row.Standing + row.Problem
	}
	return standings
}

func TestSubscribersRenewOrChangeSeatsBeforeAnyoneElseAndStaffSeeWhoHasNot(t *testing.T) {
	h := open(t)
	asa, _ := h.subscriber("asa", 0, 1)
	bo, _ := h.subscriber("bo", 2)
	cia, _ := h.subscriber("cia", 10)
	gone, _ := h.subscriber("dag", 20)
	shoptest.Send[any](gone, http.MethodPost, "account/erasure", accounts.Erasure{CurrentPassword: shoptest.Password}).OK()
	next, dates := h.nextSeason()
	h.node.Buyer().Hold(dates[1], 1).OK()
	h.offer(next)
	h.offer(next)

	assert.Equal(t, []int{0, 1, 2, 10}, h.Seats(dates[0], wire.Sold), "on their weekday")
	assert.Equal(t, []int{0, 2, 10, 11}, h.Seats(dates[1], wire.Sold), "a stand-in is nobody else's own seat")
	assert.Equal(t, 1, oldest(asa).Renewal.Displaced)
	shoptest.Eventually(t, "the subscriber is mailed", func() bool {
		mails := h.Mails("asa@parkett.example")
		return len(mails) == 3 && assert.Contains(t, mails[0].Subject+mails[2].Subject, "The series")
	})
	h.node.Customer("new@parkett.example").SetPackage(next, dates, 5).Refused(409, "package_not_on_sale")

	renewal := oldest(asa).Renewal
	require.EqualValues(t, 1200_00, renewal.Total)
	paying := shoptest.Send[checkout.Started](asa, http.MethodPost, "orders/"+renewal.OrderToken+"/payment", checkout.LinkPayment{AcceptTerms: true, ExpectedTotal: renewal.Total}).OK()
	asa.Settle(paying, payments.Paid).OK()

	bo.AddReserved(oldest(bo).Renewal.OrderToken).OK()
	bo.SetPackage(next, dates, 2, 3).OK()
	bo.SetPackage(next, dates, 3, 4).OK()
	bo.PayBasket()
	standings := h.standings(next)
	assert.Equal(t, []string{"renewed", "renewed", "waiting"}, []string{standings["asa@parkett.example"], standings["bo@parkett.example"], standings["cia@parkett.example"]})
	assert.Equal(t, 1, h.Count("series_renewals WHERE problem = 'no_contact'"))

	h.Exec("UPDATE orders SET hold_until = now() WHERE status = 'reserved'")
	require.NoError(t, h.node.Checkout.ReleaseOverdue(t.Context()))
	assert.Equal(t, "lapsed", oldest(cia).Renewal.Standing)
	shoptest.Eventually(t, "the seats that were left are free", func() bool { return len(h.Seats(dates[0], wire.Sold)) == 4 })
	assert.Equal(t, []int{0, 1, 3, 4}, h.Seats(dates[0], wire.Sold))
}

func TestARenewalNeedsAnEarlierSeasonAndADeadlineBeforeTheFirstConcert(t *testing.T) {
	h := open(t)
	next, _ := h.nextSeason()
	offer := func(id string, days int) shoptest.Answer[any] {
		return shoptest.Send[any](h.admin, http.MethodPost, "staff/packages/"+id+"/renewals", subscribers.Offer{Until: time.Now().AddDate(0, 0, days)})
	}
	offer(h.series, 5).Refused(409, "no_previous_season")
	offer(next, -1).Refused(422, "hold_in_past")
	offer(next, 400).Refused(422, "hold_too_long")
}
